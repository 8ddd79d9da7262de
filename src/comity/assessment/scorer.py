"""What `assess` and `evaluate` need of a model, whatever its method."""

from collections.abc import Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from comity.assessment.provisions import Provision
from comity.errors import ComityError
from comity.models.cache import cache_models
from comity.models.folder import SHIPPED, read_config

SHIPPED_ASSESSOR, SHIPPED_COVENANT = SHIPPED / "assessor", SHIPPED / "iccpr"
# The module whose `load(folder) -> Scorer` reads each kind of model folder.
_LOADERS = {
    "assessor": "comity.assessment.linear.model",
    "neural-assessor": "comity.research.entailment",
}


class CaseScores(NamedTuple):
    """One case against some provisions. Arrays of two columns follow `corpora.cases.TASKS`."""

    probabilities: NDArray[np.float64]
    """Provisions by tasks."""
    thresholds: NDArray[np.float64]
    """Provisions by tasks: the probability from which a label is predicted."""
    base_rates: NDArray[np.float64]
    """Provisions by tasks; NaN where unknown."""
    seen: NDArray[np.bool_]
    evidence: NDArray[np.floating[Any]]
    """Paragraphs by provisions: how far each points to each. A denial has minus infinity."""
    too_little: bool = False
    refusal: str = ""
    """Why there is too little, where the model has a reason of its own."""

    @property
    def predicted(self) -> NDArray[np.bool_]:
        """Provisions by tasks. No violation is predicted of a provision that is not engaged."""
        passed = (self.probabilities >= self.thresholds) & (not self.too_little)
        return np.logical_and.accumulate(passed, axis=1)


class Scorer(Protocol):
    """A loaded model that assesses facts."""

    @property
    def provisions(self) -> tuple[Provision, ...]:
        """Those known at training time, which are scored where the user gives none."""

    @property
    def last_year(self) -> int | None:
        """The year of the latest training case."""

    def score(self, paragraphs: Sequence[str], provisions: tuple[Provision, ...]) -> CaseScores:
        """Score the paragraphs of one case against each of the provisions."""


def load_scorer(model: str | PathLike[str] | None = None, treaty: str | None = None) -> Scorer:
    """The model in a folder, or the one shipped for a treaty. A process reads each model once."""
    shipped = SHIPPED_COVENANT if treaty == "iccpr" else SHIPPED_ASSESSOR
    return _load(shipped if model is None else Path(model))


@cache_models()
def _load(folder: Path) -> Scorer:
    kind = read_config(folder).get("kind")
    if not isinstance(kind, str) or kind not in _LOADERS:
        raise ComityError(
            f"{folder}: this model's kind is {kind!r}, which cannot assess facts. "
            "Give a folder that `comity train assessor` wrote."
        )
    return cast(Scorer, import_module(_LOADERS[kind]).load(folder))
