"""ROUGE-2 of the default summarizer: as shipped, on a court left out of training, and adapted.

Usage: python benchmarks/summaries.py DATA MODELS [TABLE...]

TABLE is shipped, unseen or adapted; all three by default. MODELS is a folder that keeps the
rankers trained without each court, so that a second run does not train them again. The
adapted table is also drawn there, as adaptation.png.
"""

import sys
from functools import cache
from pathlib import Path
from random import Random

from comity.corpora.summaries import SummarizedCase, read_summary_corpus
from comity.evaluation.rouge import MeanInterval
from comity.summarization.methods import System, load_method
from comity.summarization.ranker.adapting import fine_tune
from comity.summarization.ranker.model import Ranker, load_ranker
from comity.summarization.ranker.training import train_ranker
from comity.summarization.registry import CORE_METHODS, DEFAULT
from comity.summarization.scoring import ReadCase, read_cases, score_systems

DATA, MODELS = map(Path, sys.argv[1:3])
COURTS = ("uk-abs", "in-abs", "bva-ext")
SUMMARIES = (0, 5, 20, 100)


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
    if not summaries:
        return without(court)
    cases = training_cases(court)
    picked = Random(0).sample(cases, min(summaries, len(cases)))
    return fine_tune(without(court), list(read_cases(picked, print)))


def rouge2(system: System, court: str, words: int | None = None) -> MeanInterval:
    [scores] = score_systems({"": system}, scored_cases(court), words, ["rouge2"])
    return scores.measures["rouge2"]


def cell(system: System, court: str, words: int | None = None, interval: bool = True) -> str:
    found = rouge2(system, court, words)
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
        for method in CORE_METHODS:
            system = load_method(method)
            row(method, *(cell(system, court, words, method == DEFAULT) for court in courts))


def unseen_table() -> None:
    head("trained without the court", *COURTS)
    for words, title in ((None, "the reference's length"), (300, "300 words")):
        row(title, *(cell(without(court).choose, court, words) for court in COURTS))


def adapted_table() -> None:
    head("summaries", *COURTS)
    curve = []
    for count in SUMMARIES:
        curve.append([rouge2(adapted(court, count).choose, court).mean for court in COURTS])
        row(str(count), *(f"{score:.3f}".replace("0.", ".") for score in curve[-1]))
    plot_curve(curve, MODELS / "adaptation.png")


def plot_curve(curve: list[list[float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3), layout="constrained")
    panels = figure.subplots(1, len(COURTS))
    for panel, court, scores in zip(panels, COURTS, zip(*curve, strict=True), strict=True):
        counts = [str(min(count, len(training_cases(court)))) for count in SUMMARIES]
        panel.plot(counts, scores, marker="o", label="adapted")
        shipped = rouge2(load_method(), court).mean
        panel.axhline(shipped, color="grey", linestyle="--", label="shipped")
        panel.set(title=court, xlabel="summaries from the court")
    panels[0].set_ylabel("ROUGE-2")
    panels[-1].legend()
    figure.savefig(path, dpi=100)


if __name__ == "__main__":
    tables = {"shipped": shipped_table, "unseen": unseen_table, "adapted": adapted_table}
    for name in sys.argv[3:] or tables:
        tables[name]()
