"""How often the outcome is found, and how often it is wrong, on whole corpora.

Usage: python benchmarks/outcomes.py DATA [--split train|test] [--most N]
"""

import argparse
import re
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from comity.analysis.authorities import find_authorities
from comity.analysis.results import ArticleResult, Outcome
from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text
from comity.summarization.outcome import find_outcome

# The check reads directions with its own plain patterns, and shares no code with what it checks.
SUCCESS = re.compile(
    r"\b(?:allow(?:s|ed)?|succeeds?|accept(?:ed)?|granted|set aside|reversed?|quash(?:ed)?)\b", re.I
)
FAILURE = re.compile(
    r"\b(?:dismiss(?:es|ed)?|fails?|reject(?:s|ed)?|denied|refused?|affirm(?:ed)?)\b", re.I
)
REPORTERS_LINE = re.compile(r"(?:Appeals?|Petitions?) (allowed|dismissed)\W*\Z")
RULING_LABELS = {"RPC", "Ruling by Present Court"}
VIOLATIONS = {"violation", "would be a violation"}

Case = tuple[str, str, int | None]
"""An id, a text, and the direction of the true result where the reference gives it."""


def records(path: Path) -> Iterator[dict]:
    return (fields for _, fields in read_json_lines(path))


def direction(text: str) -> int | None:
    """+1 or -1 if the text goes one way, 0 if both, and None if neither."""
    success, failure = bool(SUCCESS.search(text)), bool(FAILURE.search(text))
    return success - failure if success or failure else None


def uk_cases(data: Path, split: str) -> Iterator[Case]:
    """The press summary says "The Supreme Court unanimously allows the appeal"."""
    for record in records(data / f"summaries/uk-abs/{split}.jsonl.xz"):
        results = re.findall(r"\b(allow|dismiss)e?s\b[^.]{0,60}appeal", record["summaries"][0])
        truth = {"allow": 1, "dismiss": -1}[results[0]] if len(set(results)) == 1 else None
        yield record["id"], record["text"], truth


def indian_cases(data: Path, split: str) -> Iterator[Case]:
    """The reporter's closing "Appeal allowed." is the reference, and is cut from the text."""
    for record in records(data / f"summaries/in-abs/{split}.jsonl.xz"):
        if line := REPORTERS_LINE.search(record["text"][-40:]):
            yield record["id"], record["text"][: -len(line[0])], direction(line[1])


def veterans_cases(data: Path, split: str) -> Iterator[Case]:
    """The reference is the paragraph under the heading ORDER. A remand has none."""
    for record in records(data / f"summaries/bva-ext/{split}.jsonl.xz"):
        order = re.search(r"^\s*ORDER\s*$\s*(.+?)\n\s*\n", record["text"], re.M | re.S)
        yield record["id"], record["text"], direction(order[1]) if order else None


def verdict(outcome: Outcome | None, truth: int | None) -> str:
    if outcome is None:
        return "not found"
    found = direction(outcome.text)
    if not truth or not found:
        return "not compared"
    return "agrees" if found == truth else "contradicts"


def directions_table(data: Path, split: str, most: int | None) -> None:
    print("| corpus | judgments | outcome found | compared | contradicts the reference |")
    print("| --- | --- | --- | --- | --- |")
    for name, cases in ("UK-Abs", uk_cases), ("IN-Abs", indian_cases), ("BVA", veterans_cases):
        verdicts = Counter(
            verdict(find_outcome(read_text(text, case)), truth)
            for case, text, truth in islice(cases(data, split), most)
        )
        total, wrong = verdicts.total(), verdicts["contradicts"]
        found, compared = 1 - verdicts["not found"] / total, verdicts["agrees"] + wrong
        print(f"| {name} {split} | {total} | {found:.1%} | {compared} | {wrong} |")


def rulings_table(data: Path) -> None:
    """Whether the outcome starts in a sentence that the corpus labels as this court's ruling."""
    print("| corpus | judgments | outcome found | in a sentence labelled as the ruling |")
    print("| --- | --- | --- | --- |")
    for name in "uk-marro", "in-marro", "in-build-dev", "in-bhattacharya":
        hits: list[bool | None] = []
        for record in records(data / f"roles/{name}.jsonl.xz"):
            sentences = record["sentences"]
            outcome = find_outcome(read_text("\n".join(s["text"] for s in sentences), name))
            rulings = letters(" ".join(s["text"] for s in sentences if s["label"] in RULING_LABELS))
            hits.append(outcome and letters(outcome.text)[:40] in rulings)
        print(f"| {name} | {len(hits)} | {len(hits) - hits.count(None)} | {hits.count(True)} |")


def letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())


def is_held_out(case: str) -> bool:
    return zlib.crc32(case.encode()) % 3 == 0


def violated(rows: tuple[ArticleResult, ...]) -> set[str]:
    return {row.article for row in rows if row.article and row.result in VIOLATIONS}


def strasbourg_table(data: Path) -> None:
    counts = {"development": Counter[str](), "held out": Counter[str]()}
    for record in records(data / "echr/full-judgments.jsonl.xz"):
        outcome = find_outcome(read_text(record["text"], record["id"]))
        rows = outcome.articles if outcome else ()
        agrees = violated(rows) == set(record["violated"])
        counts["held out" if is_held_out(record["id"]) else "development"].update(
            cases=1, agree=agrees, with_rows=bool(rows), rows_agree=bool(rows) and agrees
        )
    counts["all"] = counts["development"] + counts["held out"]
    print("| Strasbourg | judgments | agree with `violated` | have rows | of those, agree |")
    print("| --- | --- | --- | --- | --- |")
    for part, count in counts.items():
        agree = f"{count['agree']} ({count['agree'] / count['cases']:.1%})"
        cells = part, count["cases"], agree, count["with_rows"], count["rows_agree"]
        print("|", " | ".join(map(str, cells)), "|")


def speed_table(data: Path) -> None:
    judgments = [read_text(text, case) for case, text, _ in uk_cases(data, "test")]
    words = sum(len(p.text.split()) for judgment in judgments for p in judgment.paragraphs)
    print(f"| UK-Abs test, {words // len(judgments):,} words a judgment | CPU ms |\n| --- | --- |")
    for step in find_outcome, find_authorities:
        started = time.process_time()
        for judgment in judgments:
            step(judgment)
        print(
            f"| `{step.__name__}` | {(time.process_time() - started) / len(judgments) * 1e3:.1f} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", choices=("train", "test"), default="test")
    parser.add_argument("--most", type=int, help="judgments to take from each corpus")
    options = parser.parse_args()
    directions_table(options.data, options.split, options.most)
    print()
    rulings_table(options.data)
    print()
    strasbourg_table(options.data)
    print()
    speed_table(options.data)


if __name__ == "__main__":
    main()
