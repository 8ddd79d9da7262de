"""Time `comity summarize` beside sumy's LexRank, and on longer and longer documents.

Usage: python benchmarks/summary_speed.py DATA

Each command is a fresh process that may use one core, timed in CPU seconds with its start-up and
its children. sumy is given Comity's sentences ready split, so that its time is its ranking alone.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from comity.corpora.summaries import read_summary_corpus
from comity.documents.read import read_text
from comity.summarization.reasons import Reasons

COMITY = [sys.executable, "-m", "comity", "summarize", "--format", "jsonl"]
SUMY = """
import json, re, sys
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

class Words:
    to_words = staticmethod(re.compile(r"[^\\W\\d_]+").findall)

summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
for line in open(sys.argv[1]):
    sentences = [Sentence(text, Words) for text in json.loads(line)]
    summarizer(ObjectDocumentModel([Paragraph(sentences)]), 10)
"""
SIZES = (13_000, 32_500, 65_000, 130_000)


def measure(command: list[str]) -> tuple[float, float]:
    """CPU seconds, and the peak memory in MB of the largest process."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def prepare(data: Path, folder: Path) -> None:
    cases = read_summary_corpus(data / "summaries" / "uk-abs", "test", print)
    with (folder / "sentences.jsonl").open("w") as whole, (folder / "own.jsonl").open("w") as own:
        reasons = []
        for case in cases:
            judgment = read_text(case.text, case.id)
            spans = [(p.text, span) for p in judgment.paragraphs for span in p.sentences]
            print(json.dumps([text[start:end] for text, (start, end) in spans]), file=whole)
            print(json.dumps({"id": case.id, "text": case.text, "words": case.words}), file=own)
            reasons += Reasons(judgment).texts
    # Only majority reasons are joined, so that the ranker has to read all of a long document.
    for size in SIZES:
        words = 0
        lines = [text for text in reasons if (words := words + len(text.split())) <= size]
        (folder / f"{size}.txt").write_text("\n".join(lines), encoding="utf-8")


def main() -> None:
    data = Path(sys.argv[1])
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    with TemporaryDirectory() as name:
        folder = Path(name)
        # Apart, since a child's peak memory starts from that of its parent.
        subprocess.run([sys.executable, __file__, str(data), name], check=True)
        print("| one document | CPU seconds | peak MB |\n| --- | --- | --- |")
        for size in SIZES:
            seconds, memory = measure([*COMITY, str(folder / f"{size}.txt")])
            print(f"| {size:,} words | {seconds:.2f} | {memory:.0f} |", flush=True)
        ours = {
            "Comity, 300 words": [*COMITY, str(data / "summaries/uk-abs/test.jsonl.xz")],
            "Comity, the reference's length": [*COMITY, str(folder / "own.jsonl")],
        }
        times = {label: measure(command)[0] for label, command in ours.items()}
        peer, _ = measure([sys.executable, "-c", SUMY, str(folder / "sentences.jsonl")])
    print("\n| UK-Abs test set | CPU seconds | times faster |\n| --- | --- | --- |")
    for label, seconds in {"sumy's LexRank": peer, **times}.items():
        print(f"| {label} | {seconds:.1f} | {peer / seconds:.1f} |")


if __name__ == "__main__":
    prepare(*map(Path, sys.argv[1:])) if len(sys.argv) > 2 else main()
