"""The rows that every table has: always yes, and Comity's default assessor."""

import hashlib
from pathlib import Path

import numpy as np

from comity.assessment.evaluate import predict
from comity.assessment.linear.training import train_assessor
from comity.assessment.scorer import SHIPPED_ASSESSOR, Scorer, load_scorer
from comity.corpora.cases import TASKS
from comity.evaluation.classification import Labels
from comity.models.folder import WEIGHTS
from comity.research.entailment.calibration import Array
from comity.research.experiments.entailment.bench import Bench
from comity.research.experiments.entailment.measures import measure
from comity.research.experiments.entailment.transfers import Transfer
from comity.research.experiments.grid import Cell


def baselines(bench: Bench, transfer: Transfer) -> dict[str, Cell]:
    """By the label of the row. Each cell has the figures of both tasks."""
    rows = {"Always yes": _always_yes(bench, transfer)}
    if not transfer.target:
        return rows | {"Shipped default": _shipped(bench, transfer)}
    return rows | {
        "Default, retrained on the source": _retrained(bench, transfer),
        "Shipped default (knows the target)": _shipped(bench, transfer),
    }


def _always_yes(bench: Bench, transfer: Transfer) -> Cell:
    def run(_seed: int, _folder: Path) -> dict[str, float]:
        shape = (len(bench.test), len(transfer.articles), len(TASKS))
        return _figures(bench, transfer, np.ones(shape), np.ones(shape, dtype=bool))

    return Cell(f"{transfer.name}-always-yes", bench.record(transfer), run, seeded=False)


def _shipped(bench: Bench, transfer: Transfer) -> Cell:
    def run(_seed: int, _folder: Path) -> dict[str, float]:
        return _score(bench, transfer, load_scorer())

    digest = hashlib.sha256((SHIPPED_ASSESSOR / WEIGHTS).read_bytes()).hexdigest()[:12]
    record = bench.record(transfer) | {"shipped weights": digest}
    return Cell(f"{transfer.name}-shipped", record, run, seeded=False)


def _retrained(bench: Bench, transfer: Transfer) -> Cell:
    def run(_seed: int, _folder: Path) -> dict[str, float]:
        provisions = [bench.provisions[id] for id in transfer.articles]
        scorer = train_assessor(bench.default_corpus, provisions, transfer.source)
        return _score(bench, transfer, scorer)

    return Cell(f"{transfer.name}-retrained", bench.record(transfer), run, seeded=False)


def _score(bench: Bench, transfer: Transfer, scorer: Scorer) -> dict[str, float]:
    """The default reads each case whole."""
    found = predict(scorer, bench.test, scorer.provisions, transfer.articles)
    assert found.probabilities is not None
    return _figures(bench, transfer, found.probabilities, found.predicted)


def _figures(
    bench: Bench, transfer: Transfer, chances: Array, predicted: Labels
) -> dict[str, float]:
    """The arrays are cases x articles x tasks."""
    figures: dict[str, float] = {}
    for side, articles in (("source", transfer.source), ("target", transfer.target)):
        columns = [transfer.articles.index(id) for id in articles]
        for index, task in enumerate(TASKS if articles else ()):
            true = bench.truth(bench.test, articles, task)
            found = chances[:, columns, index], predicted[:, columns, index]
            figures |= measure(task, side, *found, true)
    return figures
