"""Run cells one by one, and keep each result as soon as it is known."""

import hashlib
import json
import platform
import re
import shutil
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from comity.errors import ComityError
from comity.research.experiments.grid import Cell, Metric


@dataclass(frozen=True, slots=True)
class CellResult:
    """One run of a cell, as it is stored."""

    cell: str
    seed: int | None
    recipe: dict[str, Any]
    figures: dict[str, float]
    cpu_seconds: float
    hardware: str
    software: str


class ResultStore:
    """The results in a folder. A result is found again only under the recipe that made it."""

    def __init__(
        self, folder: Path, seeds: Sequence[int], reused: Sequence[CellResult] = ()
    ) -> None:
        """`reused` were made elsewhere, and stand in for those that the folder lacks."""
        self.folder = folder
        self.seeds = list(dict.fromkeys(seeds))
        self._reused = reused

    def run(self, cells: Iterable[Cell], tell: Callable[[str], object]) -> None:
        """Run what has no result yet. A cell that was cut short finds its folder as it left it."""
        wanted = ((cell, seed) for cell in cells for seed in self._seeds(cell))
        pending = [run for run in wanted if not self._find(*run)]
        for number, (cell, seed) in enumerate(pending, 1):
            tell(f"Run {number} of {len(pending)}: {cell.name}, seed {seed}")
            self._run(cell, seed)

    def results(self, cell: Cell) -> list[CellResult]:
        """The cell's result under each seed that has been run."""
        return [found for seed in self._seeds(cell) if (found := self._find(cell, seed))]

    def values(self, figure: Metric) -> list[float]:
        """The figure under each seed that has been run."""
        found = (result.figures.get(figure.name) for result in self.results(figure.cell))
        return [value for value in found if value is not None]

    def mean(self, figure: Metric) -> float | None:
        """The figure's mean over those seeds, or None if there are none."""
        values = self.values(figure)
        return fmean(values) if values else None

    def _find(self, cell: Cell, seed: int) -> CellResult | None:
        path = self._path(cell, seed)
        if path.exists():
            return _read(path)
        wanted = (cell.name, seed if cell.seeded else None, cell.recipe)
        return next(
            (one for one in self._reused if (one.cell, one.seed, one.recipe) == wanted), None
        )

    def _run(self, cell: Cell, seed: int) -> None:
        path = self._path(cell, seed)
        scratch = path.with_suffix("")
        scratch.mkdir(parents=True, exist_ok=True)
        started = time.process_time()
        figures = cell.run(seed, scratch)
        result = CellResult(
            cell.name,
            seed if cell.seeded else None,
            dict(cell.recipe),
            {name: round(float(value), 4) for name, value in figures.items()},
            round(time.process_time() - started, 1),
            _describe_hardware(),
            ", ".join(f"{name} {version(name)}" for name in ("comity", "torch", "transformers")),
        )
        staged = scratch / "result.json"
        staged.write_text(json.dumps(asdict(result)), encoding="utf-8")
        staged.replace(path)
        shutil.rmtree(scratch)

    def _seeds(self, cell: Cell) -> Sequence[int]:
        return self.seeds if cell.seeded else [0]

    def _path(self, cell: Cell, seed: int) -> Path:
        recipe = json.dumps(cell.recipe, sort_keys=True).encode()
        return self.folder / f"{cell.name}-{hashlib.sha256(recipe).hexdigest()[:10]}-{seed}.json"


def _read(path: Path) -> CellResult:
    try:
        return CellResult(**json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise ComityError(f"{path}: the result is damaged. Delete it to run it again.") from error


def _describe_hardware() -> str:
    if torch.cuda.is_available():
        return torch.cuda.get_device_name()
    facts = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", facts.read_text()) if facts.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    threads = torch.get_num_threads()
    return f"{processor}, {threads} thread{'s' if threads > 1 else ''}"
