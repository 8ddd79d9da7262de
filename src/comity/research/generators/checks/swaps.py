"""Whether a sentence follows its source, but with one word put in the place of another."""

from collections.abc import Sequence

from comity.research.generators.checks.edits import Edits, content
from comity.text.dates import MONTHS


def swaps_a_word(edits: Edits) -> bool:
    """Such as "the Court held" for "the Board held", though both are named close by."""
    return bool(edits.replaced()) or _reorders_names(edits.own, edits.source)


def in_order(wanted: Sequence[str], source: Sequence[str]) -> bool:
    """Order counts, since it says who did what to whom."""
    remaining = iter(source)
    return all(word in remaining for word in wanted)


def _reorders_names(own: Sequence[str], source: Sequence[str]) -> bool:
    shared = {word for word in content(own) if word[0].isupper()}.intersection(source) - {*MONTHS}
    return not in_order([word for word in dict.fromkeys(own) if word in shared], source)
