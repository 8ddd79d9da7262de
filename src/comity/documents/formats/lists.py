"""The automatic numbers of lists. Word and OpenDocument store only the rules that count them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from comity.documents.formats.numerals import Numeral, spell

_PLACEHOLDER = re.compile(r"%(\d\d?)%")
_LONGEST_TEMPLATE = 255


class Level(NamedTuple):
    """How one level of a list is labelled and set."""

    template: str = ""
    """Such as "%1%.%2%", where %1% stands for the count of the first level."""
    numeral: Numeral | None = "1"
    start: int = 1
    restarts_after: int = 10
    """The level starts again after any of this many top levels."""
    legal: bool = False
    """Shows every count in Arabic numerals."""
    properties: Mapping[str, str] = {}


Levels = dict[int, Level]
Counts = dict[int, int]
"""How far a list has counted. Both are by level, and the top one is 0."""

PLAIN_LEVEL = Level()


def advance(counts: Counts, levels: Levels, depth: int, start: int | None = None) -> str:
    """Count one more item at this depth, or start there again from `start`, and give its label."""
    level = levels.get(depth, PLAIN_LEVEL)
    for above in range(depth):
        counts.setdefault(above, levels.get(above, PLAIN_LEVEL).start)
    counts[depth] = counts.get(depth, level.start - 1) + 1 if start is None else start
    for below in [below for below in counts if below > depth]:
        if depth < levels.get(below, PLAIN_LEVEL).restarts_after:
            del counts[below]

    def count(placeholder: re.Match[str]) -> str:
        place = int(placeholder[1]) - 1
        shown = levels.get(place, PLAIN_LEVEL)
        if shown.numeral is None:
            return ""
        return spell(counts.get(place, shown.start), "1" if level.legal else shown.numeral)

    return _PLACEHOLDER.sub(count, level.template[:_LONGEST_TEMPLATE])
