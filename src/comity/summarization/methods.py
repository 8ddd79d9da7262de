"""The ways of choosing sentences, by name."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from importlib import import_module
from pathlib import Path

from comity.errors import ComityError
from comity.models.folder import SHIPPED, WEIGHTS
from comity.summarization.lines import Line, Writer
from comity.summarization.neural import NEURAL, load_neural, neural_method_of
from comity.summarization.ranker.model import load_ranker
from comity.summarization.reasons import Reasons

Choose = Callable[[Reasons, int], list[int]]
"""From sentences and a budget of words to the indexes of those chosen, in order."""
System = Choose | Writer

DEFAULT = "ranker"
BASELINES = ("lead", "random")
UNSUPERVISED = ("lexrank", "reduction", "lsa", "luhn", "letsum", "casesummarizer", "mmr")
METHODS = (DEFAULT, *UNSUPERVISED, *BASELINES)
"""Those that need no extra, no download and no model of the user's."""


def load_method(method: str = DEFAULT, model: Path | None = None) -> System:
    """A model's folder knows its own method, so it needs none named."""
    if method == DEFAULT and model is not None:
        method = neural_method_of(model) or DEFAULT
    if method in NEURAL:
        return load_neural(method, model)
    if method not in METHODS:
        known = ", ".join(METHODS + NEURAL)
        raise ComityError(f"there is no method {method!r}. Choose from: {known}.")
    if method == DEFAULT:
        folder = (model or SHIPPED / "summarizer").resolve()
        weights = folder / WEIGHTS
        return _ranker(folder, weights.stat().st_mtime_ns if weights.exists() else 0)
    if model is not None:
        raise ComityError(f"the method {method} takes no model. Leave out one or the other.")
    return load_unsupervised(method)


def load_unsupervised(method: str) -> Choose:
    if method not in UNSUPERVISED + BASELINES:
        known = ", ".join(UNSUPERVISED)
        raise ComityError(f"there is no unsupervised method {method!r}. Choose from: {known}.")
    return partial(_fill, import_module(f"comity.summarization.extractive.{method}").rank)


def choose_within(choose: Choose, reasons: Reasons, budget: int) -> list[int]:
    """Every sentence where all fit, and otherwise the method's choice."""
    if sum(reasons.lengths) <= budget:
        return list(range(len(reasons.texts)))
    return choose(reasons, budget)


def write_within(system: System, reasons: Reasons, budget: int) -> list[Line]:
    """The summary's sentences, whether the method chooses them or words them."""
    if not isinstance(system, Writer):
        return [Line(reasons.texts[at], at) for at in choose_within(system, reasons, budget)]
    if sum(reasons.lengths) <= budget:
        return [Line(text, index) for index, text in enumerate(reasons.texts)]
    return system.write(reasons, budget)


@lru_cache(maxsize=4)
def _ranker(folder: Path, written: int) -> Choose:
    """`written` is in the cache's key, so that a retrained model is read again."""
    return load_ranker(folder).choose


def _fill(
    rank: Callable[[Sequence[str], int], Iterable[int]], reasons: Reasons, budget: int
) -> list[int]:
    return reasons.fill(rank(reasons.texts, budget), budget)
