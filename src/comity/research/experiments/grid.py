"""What an experiment declares: cells to run, tables that show their figures, and claims."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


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
class Figure:
    cell: Cell
    metric: str
    paper: float | None = None
    """What the paper reports in this place."""


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    figures: Sequence[Figure | None]


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Row]
    plotted: Sequence[str] = ()
    """The columns that get a panel of the plot."""
    digits: int = 1


@dataclass(frozen=True, slots=True)
class Finding:
    """A claim that in each comparison the first figure is the higher."""

    claim: str
    comparisons: Sequence[tuple[Figure, Figure]]
    noise: float
    """A difference no larger than this counts for neither side."""


@dataclass(frozen=True, slots=True)
class Experiment:
    title: str
    tables: Sequence[Table]
    findings: Sequence[Finding] = ()
    notes: Sequence[str] = ()
    """Paragraphs of Markdown that say how to read the tables."""

    def cells(self) -> list[Cell]:
        figures = [item for table in self.tables for row in table.rows for item in row.figures]
        figures += [item for claim in self.findings for pair in claim.comparisons for item in pair]
        return list({item.cell.name: item.cell for item in figures if item}.values())
