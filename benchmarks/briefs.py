"""Score briefs on the labelled test judgments and on the published files, with issues and tests.

Usage: python -m benchmarks.briefs DATA [MODEL]

The shipped analyzer has learnt from the test judgments, so give one that was trained without them.
"""

import sys
from collections import Counter
from pathlib import Path

import comity
from comity.corpora.briefs import LabelledJudgment, read_labelled
from comity.reports.scores import render_brief_scores
from comity.reports.tables import markdown_table
from comity.summarization.brief_scoring import score_briefs
from labels.build import labelled


def published(data: Path) -> list[LabelledJudgment]:
    return [
        LabelledJudgment(
            comity.read(data / "judgments" / record["id"]),
            [row["text"] for row in record["sentences"]],
            [row["part"] for row in record["sentences"]],
            record["slots"],
            record["result"],
        )
        for record in labelled(data, "judgments")
    ]


def issues_table(data: Path, cases: list[LabelledJudgment], model: Path | None) -> str:
    """How often each statement about issues and tests is made, and how often it is right."""
    records = {record["id"]: record for record in labelled(data, "briefs/test")}
    made, right = Counter[str](), Counter[str]()

    def count(statement: str, holds: object) -> None:
        made[statement] += 1
        right[statement] += bool(holds)

    for case in cases:
        record, brief = records[case.judgment.id], comity.summarize(case.judgment, model=model)
        pairs = [[{case.texts[i] for i in side} for side in pair] for pair in record["pairs"]]
        shown = {one.text for one in brief.sentences}
        is_whole = all(asks & shown and answers & shown for asks, answers in pairs)
        for number in {one.issue for one in brief.sentences} - {None}:
            texts = {one.text for one in brief.sentences if one.issue == number}
            count("a question and its answer", any(q & texts and a & texts for q, a in pairs))
        if brief.other_issues:
            count("issues are left out", len(pairs) > 1 and not is_whole)
        for one in brief.sentences:
            if one.test:
                count("the test", one.text in [case.texts[i] for i in record["slots"]["test"]])
    rows = [[name, str(made[name]), str(right[name])] for name in made]
    return markdown_table(["statement", "made", "right"], rows)


def main(data: Path, model: Path | None = None) -> None:
    test = read_labelled(data / "briefs", "test", print)
    for cases, name in ((test, "test"), (published(data), "files")):
        scores = {f"{name}, {n} words": score_briefs(cases, n, model=model) for n in (300, 150)}
        print(render_brief_scores(scores), end="\n\n")
    print(issues_table(data, test, model))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
