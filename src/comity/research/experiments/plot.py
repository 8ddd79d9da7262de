"""An experiment's main columns as bars, with the paper's figures marked on them."""

import math
from pathlib import Path
from statistics import fmean, pstdev

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from comity.research.experiments.grid import Experiment, ResultTable
from comity.research.experiments.runner import ResultStore

_PANELS_A_ROW = 2


def draw(experiment: Experiment, store: ResultStore, path: Path) -> bool:
    """False, and no file, where no column is plotted."""
    panels = [(table, column) for table in experiment.tables for column in table.plotted]
    if not panels:
        return False
    across = min(len(panels), _PANELS_A_ROW)
    down = math.ceil(len(panels) / across)
    height = 1.0 + 0.28 * max(len(table.rows) for table, _ in panels)
    canvas = Figure(figsize=(5.5 * across, height * down + 0.3), layout="constrained")
    legend: dict[str, Artist] = {}
    for index, (table, column) in enumerate(panels, 1):
        axes = canvas.add_subplot(down, across, index)
        _panel(axes, table, column, store)
        handles, labels = axes.get_legend_handles_labels()
        legend.update(zip(labels, handles, strict=True))
    if legend:
        canvas.legend(legend.values(), legend, loc="outside lower center", ncols=2, frameon=False)
    canvas.savefig(path, dpi=80, metadata={"Software": None})
    return True


def _panel(axes: Axes, table: ResultTable, column: str, store: ResultStore) -> None:
    index = table.columns.index(column)
    rows = [(row.label, figure) for row in table.rows if (figure := row.figures[index])]
    for place, (_, figure) in enumerate(rows):
        if values := store.values(figure):
            spread = pstdev(values) or None
            axes.barh(place, fmean(values), xerr=spread, color="#4878a8", label="measured here")
        else:
            axes.annotate("not run", (0, place), (4, -3), textcoords="offset points", color="grey")
        if figure.paper is not None:
            axes.plot(figure.paper, place, "D", color="#d1603d", label="the paper, on its own data")
    axes.set_yticks(range(len(rows)), [label for label, _ in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.set_xlim(left=0)
    axes.set_title(f"{table.title}\n{column}", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
