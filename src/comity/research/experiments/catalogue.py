"""The experiments by name. A grid's module is imported only when it is asked for."""

from collections.abc import Callable
from importlib import import_module

from comity.errors import ComityError
from comity.research.experiments.grid import Experiment
from comity.research.experiments.options import Options

# Each is a function, in a module of this package, from `Options` to an `Experiment`.
GRIDS = {
    "entailment-table1": "entailment.tables:table1",
    "entailment-table2": "entailment.tables:table2",
    "entailment-table3": "entailment.tables:table3",
    "entailment-table4": "entailment.tables:table4",
    "entailment-table5": "entailment.tables:table5",
    "entailment-lambda": "entailment.studies:reversal",
    "entailment-unseen": "entailment.studies:unseen",
    "summarization-table4": "summarization.tables:table4",
    "summarization-table5": "summarization.tables:table5",
    "summarization-table6": "summarization.tables:table6",
}


def find_grid(name: str) -> Callable[[Options], Experiment]:
    if name not in GRIDS:
        raise ComityError(f"{name}: no such experiment. Choose from {', '.join(GRIDS)}.")
    module, _, function = GRIDS[name].partition(":")
    grid: Callable[[Options], Experiment] = getattr(
        import_module(f"comity.research.experiments.{module}"), function
    )
    return grid
