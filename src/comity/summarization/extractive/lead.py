"""The opening sentences: a baseline."""

from collections.abc import Sequence
from itertools import accumulate

TITLE = "First sentences"


def rank(texts: Sequence[str], budget: int) -> range:
    """As many as fit in a row. Where the very first is too long, any that fit."""
    totals = accumulate(len(text.split()) for text in texts)
    return range(sum(total <= budget for total in totals) or len(texts))
