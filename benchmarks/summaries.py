"""ROUGE-2 of the default summarizer: as shipped, on a court left out of training, and adapted.

Usage: python benchmarks/summaries.py DATA MODELS [TABLE...]

TABLE is shipped, unseen or adapted; all three by default. MODELS is a folder that keeps the
rankers trained without each court, so that a second run does not train them again.
"""

import sys
from functools import cache
from pathlib import Path
from random import Random

from comity.corpora.summaries import SummarizedCase, read_summary_corpus
from comity.summarization.methods import METHODS, System, load_method
from comity.summarization.ranker.adapting import fine_tune
from comity.summarization.ranker.model import Ranker, load_ranker
from comity.summarization.ranker.training import train_ranker
from comity.summarization.scoring import ReadCase, read_cases, score_systems

DATA, MODELS = map(Path, sys.argv[1:3])
COURTS = ("uk-abs", "in-abs", "bva-ext")
SUMMARIES = (5, 20, 100)


@cache
def training_cases(court: str) -> list[SummarizedCase]:
    return read_summary_corpus(DATA / "summaries" / court, "train", print)


@cache
def scored_cases(court: str) -> list[ReadCase]:
    return list(read_cases(read_summary_corpus(DATA / "summaries" / court, "test", print), print))


def without(court: str) -> Ranker:
    folder = MODELS / f"without-{court}"
    if not folder.exists():
        others = [training_cases(other) for other in COURTS if other != court]
        train_ranker(others, print).save(folder, f"Trained without {court}.\n")
    return load_ranker(folder)


def adapted(court: str, summaries: int) -> Ranker:
    cases = training_cases(court)
    picked = Random(0).sample(cases, min(summaries, len(cases)))
    return fine_tune(without(court), list(read_cases(picked, print)))


def cell(system: System, court: str, words: int | None = None, interval: bool = True) -> str:
    [scores] = score_systems({"": system}, scored_cases(court), words, ["rouge2"])
    found = scores.measures["rouge2"]
    spread = f" ({found.low:.3f}-{found.high:.3f})" if interval else ""
    return f"{found.mean:.3f}{spread}".replace("0.", ".")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def shipped_table() -> None:
    courts = (*COURTS, "in-ext")
    for words, title in ((None, "the reference's length"), (300, "300 words")):
        head(title, *courts)
        for method in METHODS:
            system = load_method(method)
            row(method, *(cell(system, court, words, method == METHODS[0]) for court in courts))


def unseen_table() -> None:
    head("trained without the court", *COURTS)
    for words, title in ((None, "the reference's length"), (300, "300 words")):
        row(title, *(cell(without(court).choose, court, words) for court in COURTS))


def adapted_table() -> None:
    head("summaries", *COURTS)
    for count in SUMMARIES:
        row(str(count), *(cell(adapted(c, count).choose, c, interval=False) for c in COURTS))


if __name__ == "__main__":
    tables = {"shipped": shipped_table, "unseen": unseen_table, "adapted": adapted_table}
    for name in sys.argv[3:] or tables:
        tables[name]()
