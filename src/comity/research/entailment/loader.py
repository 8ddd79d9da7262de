"""The way in for `load_scorer`: without the extra, a message and not a failed import."""

from pathlib import Path

from comity.assessment.scorer import Scorer
from comity.errors import import_extra


def require_extra() -> None:
    for module in ("torch", "transformers", "accelerate"):
        import_extra(module, "neural")


def load(folder: Path) -> Scorer:
    require_extra()
    from comity.research.entailment import model

    return model.load(folder)
