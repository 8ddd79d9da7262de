"""The article-aware entailment network of Santosh, Ichim and Grabmair, and its baseline."""

from pathlib import Path

from comity.assessment.scorer import Scorer
from comity.research import require_neural


def load(folder: Path) -> Scorer:
    """The way in for `load_scorer`: without the extra, a message and not a failed import."""
    require_neural()
    from comity.research.entailment.model import load_network

    return load_network(folder)
