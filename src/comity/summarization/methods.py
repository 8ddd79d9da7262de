"""The ways of choosing sentences, by name."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path

from comity.errors import ComityError
from comity.models.folder import SHIPPED, WEIGHTS
from comity.summarization.ranker.model import load_ranker
from comity.summarization.reasons import Reasons

Choose = Callable[[Reasons, int], list[int]]
"""From sentences and a budget of words to the indexes of those chosen, in order."""

DEFAULT = "ranker"
BASELINES = ("lead", "random")
UNSUPERVISED = ("lexrank", "reduction", "lsa", "luhn", "letsum", "casesummarizer", "mmr")
METHODS = (DEFAULT, *UNSUPERVISED, *BASELINES)


def load_method(method: str = DEFAULT, model: Path | None = None) -> Choose:
    if method not in METHODS:
        raise ComityError(f"there is no method {method!r}. Choose from: {', '.join(METHODS)}.")
    if method == DEFAULT:
        folder = (model or SHIPPED / "summarizer").resolve()
        weights = folder / WEIGHTS
        return _ranker(folder, weights.stat().st_mtime_ns if weights.exists() else 0)
    if model is not None:
        raise ComityError(f"the method {method} takes no model. Leave out one or the other.")
    return partial(_fill, import_module(f"comity.summarization.extractive.{method}").rank)


def choose_within(choose: Choose, reasons: Reasons, budget: int) -> list[int]:
    """Every sentence where all fit, and otherwise the method's choice."""
    if sum(reasons.lengths) <= budget:
        return list(range(len(reasons.texts)))
    return choose(reasons, budget)


@lru_cache(maxsize=4)
def _ranker(folder: Path, written: int) -> Choose:
    """`written` is in the cache's key, so that a retrained model is read again."""
    return load_ranker(folder).choose


def _fill(
    rank: Callable[[Sequence[str], int], Iterable[int]], reasons: Reasons, budget: int
) -> list[int]:
    """Go down a ranking, and take each sentence that still fits."""
    chosen = []
    for index in rank(reasons.texts, budget):
        if reasons.lengths[index] <= budget:
            budget -= reasons.lengths[index]
            chosen.append(index)
    return sorted(chosen)
