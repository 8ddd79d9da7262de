"""What the tables have in common: their rows, their columns and how to read them."""

from collections.abc import Mapping, Sequence

from comity.corpora.cases import Task
from comity.research.adaptation import Method, Setting
from comity.research.experiments.entailment import paper
from comity.research.experiments.entailment.bench import Bench
from comity.research.experiments.entailment.networks import adaptation_of, network_cell
from comity.research.experiments.entailment.transfers import Transfer
from comity.research.experiments.grid import Cell, Figure, Row, Table

Reported = Sequence[tuple[float, float]]

NOISE = 2.0
"""Points of F1 that some 500 test cases cannot tell from chance."""

METHODS = {
    paper.UDA_DISCRIMINATOR: (Setting.uda, Method.discriminator),
    paper.UDA_WASSERSTEIN: (Setting.uda, Method.wasserstein),
    paper.ADA_DISCRIMINATOR: (Setting.ada, Method.discriminator),
    paper.ADA_WASSERSTEIN: (Setting.ada, Method.wasserstein),
}
MEASURES = {"macro": "macro-F1", "micro": "micro-F1", "ap": "AP"}

BESIDE_THE_PAPER = (
    "Figures in brackets are the paper's, on LexGLUE with Legal-BERT. Unless the runs below name "
    "the same, ours are on other data with another encoder: compare the order of the rows, not "
    "the levels."
)
READING = (
    "All figures are percentages on the test cases. AP is average precision, the mean over "
    "articles, and needs no threshold. Thresholds are chosen on the dev labels of source articles "
    "alone. The JSON file adds 95% intervals, and F1 at the network's raw threshold of one half. "
    f"Differences of {NOISE:g} points or less count as noise."
)


def adapted_cells(
    bench: Bench, task: Task, transfer: Transfer, encoder: str | None = None
) -> dict[str, Cell]:
    """By the label of the row."""
    return {
        label: network_cell(bench, task, transfer, adaptation_of(bench, *how), encoder=encoder)
        for label, how in METHODS.items()
    }


def columns(*groups: str) -> list[str]:
    return [f"{group} {name}" for group in groups for name in MEASURES.values()]


def figures(cell: Cell, prefix: str, reported: tuple[float, float] | None = None) -> list[Figure]:
    """Macro-F1, micro-F1 and AP, of which the paper gives the first two."""
    theirs = dict(zip(MEASURES, reported or (), strict=False))
    return [Figure(cell, f"{prefix}_{name}", theirs.get(name)) for name in MEASURES]


def transfer_table(
    title: str, task: Task, cells: Mapping[str, Cell], reported: Mapping[str, Reported]
) -> Table:
    rows = []
    for label, cell in cells.items():
        source, target = reported.get(label, (None, None))
        found = figures(cell, f"{task}_source", source) + figures(cell, f"{task}_target", target)
        rows.append(Row(label, found))
    return Table(title, columns("source", "target"), rows, ["target micro-F1", "target AP"])
