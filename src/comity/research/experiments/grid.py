"""What an experiment declares: cells to run, tables that show their figures, and claims."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from comity.errors import ComityError
from comity.research.options import ExperimentOptions

GRIDS = (
    *(f"entailment-table{number}" for number in (1, 2, 3, 4, 5)),
    *("entailment-lambda", "entailment-unseen"),
    *(f"summarization-table{number}" for number in (4, 5, 6)),
)
"""`entailment-lambda` is the function `entailment_lambda` in `entailment/tables.py`, and so on."""


@dataclass(frozen=True, slots=True, eq=False)
class Cell:
    """One run. Tables that declare the same name and recipe share its result."""

    name: str
    """Fit for a file name. `--only` and `--steps` match their patterns against it."""
    recipe: Mapping[str, Any]
    """All that the figures depend on but the seed, as JSON: data, encoder, steps and so on."""
    run: Callable[[int, Path], Mapping[str, float]]
    """From a seed and a folder for checkpoints, the figures by name."""
    seeded: bool = True
    """False where the seed changes nothing, so that one run serves for all."""


@dataclass(frozen=True, slots=True)
class Metric:
    """One of a cell's figures, by its name."""

    cell: Cell
    name: str
    paper: float | None = None
    """What the paper reports in this place."""


Rows = dict[str, Sequence[Metric | None]]
"""For each row's label, what stands in each column."""


@dataclass(frozen=True, slots=True)
class ResultTable:
    """A table of a report: for each row's label, what stands in each column."""

    title: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Metric | None]]
    plotted: Sequence[str] = ()
    """The columns that get a panel of the plot."""
    digits: int = 1


@dataclass(frozen=True, slots=True)
class Claim:
    """A claim that in each comparison the first figure is the higher."""

    text: str
    comparisons: Sequence[tuple[Metric, Metric]]
    noise: float
    """A difference no larger than this counts for neither side."""


@dataclass(frozen=True, slots=True)
class Experiment:
    """One report: its tables, and the claims that are checked against them."""

    title: str
    tables: Sequence[ResultTable]
    claims: Sequence[Claim] = ()
    notes: Sequence[str] = ()
    """Paragraphs of Markdown that say how to read the tables."""

    def cells(self) -> list[Cell]:
        """Each cell that a table or a claim needs, once."""
        figures = [item for table in self.tables for row in table.rows.values() for item in row]
        figures += [item for claim in self.claims for pair in claim.comparisons for item in pair]
        return list({item.cell.name: item.cell for item in figures if item}.values())


def find_grid(name: str) -> Callable[[ExperimentOptions], Experiment]:
    """The function that declares an experiment. Its module is imported only now."""
    if name not in GRIDS:
        raise ComityError(f"{name}: no such experiment. Choose from {', '.join(GRIDS)}.")
    tables = import_module(f"comity.research.experiments.{name.partition('-')[0]}.tables")
    grid: Callable[[ExperimentOptions], Experiment] = getattr(tables, name.replace("-", "_"))
    return grid
