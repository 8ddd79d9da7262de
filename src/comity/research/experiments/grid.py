"""What an experiment declares: cells to run, tables that show their figures, and claims."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from comity.errors import ComityError
from comity.research.options import ExperimentOptions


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
    cell: Cell
    name: str
    paper: float | None = None
    """What the paper reports in this place."""


Rows = dict[str, Sequence[Metric | None]]
"""For each row's label, what stands in each column."""


@dataclass(frozen=True, slots=True)
class ResultTable:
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
    title: str
    tables: Sequence[ResultTable]
    claims: Sequence[Claim] = ()
    notes: Sequence[str] = ()
    """Paragraphs of Markdown that say how to read the tables."""

    def cells(self) -> list[Cell]:
        figures = [item for table in self.tables for row in table.rows.values() for item in row]
        figures += [item for claim in self.claims for pair in claim.comparisons for item in pair]
        return list({item.cell.name: item.cell for item in figures if item}.values())


# Each is a function, in a module of this package, from `ExperimentOptions` to an `Experiment`.
GRIDS = {
    "entailment-table1": "entailment.tables:table1",
    "entailment-table2": "entailment.tables:table2",
    "entailment-table3": "entailment.tables:table3",
    "entailment-table4": "entailment.tables:table4",
    "entailment-table5": "entailment.tables:table5",
    "entailment-lambda": "entailment.tables:reversal",
    "entailment-unseen": "entailment.tables:unseen",
    "summarization-table4": "summarization.tables:table4",
    "summarization-table5": "summarization.tables:table5",
    "summarization-table6": "summarization.tables:table6",
}


def find_grid(name: str) -> Callable[[ExperimentOptions], Experiment]:
    if name not in GRIDS:
        raise ComityError(f"{name}: no such experiment. Choose from {', '.join(GRIDS)}.")
    module, _, function = GRIDS[name].partition(":")
    grid: Callable[[ExperimentOptions], Experiment] = getattr(
        import_module(f"comity.research.experiments.{module}"), function
    )
    return grid
