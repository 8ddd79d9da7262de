"""A summary's sentences, whether they are the court's or a model's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from comity.summarization.reasons import Reasons


@dataclass(frozen=True, slots=True)
class SummaryLine:
    """One sentence of a summary."""

    text: str
    support: int
    """The index, in the reasons, of the sentence that this is or that it rests on."""
    generated: bool = False


class Reviewed(Protocol):
    """What a model wrote of one judgment, after the checks."""

    def corrected(self, budget: int) -> list[SummaryLine]:
        """With the court's own sentence in place of each one that has a fault."""

    def raw(self, budget: int) -> list[SummaryLine]:
        """As the model wrote it."""


@dataclass(frozen=True, slots=True)
class Writer:
    """A method that words its own sentences."""

    review: Callable[[Reasons, int], Reviewed]
    checked: bool = True

    def write(self, reasons: Reasons, budget: int) -> list[SummaryLine]:
        """At most `budget` words, in the order of the judgment."""
        reviewed = self.review(reasons, budget)
        return reviewed.corrected(budget) if self.checked else reviewed.raw(budget)

    def checked_and_raw(self) -> tuple["Writer", "Writer"]:
        """Two systems for the cost of one, if both are called on a judgment before the next."""
        once = lru_cache(maxsize=1)(self.review)
        return Writer(once), Writer(once, checked=False)
