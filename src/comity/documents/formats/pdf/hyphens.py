"""Tells a hyphen that only breaks a word at a line's end from one that belongs to the word."""

import re
from itertools import pairwise

from comity.documents.formats.pdf.page import Line
from comity.text.courts.matter import COMPOUND_OPENERS

_PUNCTUATION = ".,;:?!()[]“”‘’\"'"
_LAST_WORD = re.compile(r"[^\W\d_]+(?=-$)")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = ("s", "es", "d", "ed", "ing", "ly")
# These are words, but more often the last syllables of longer ones.
_SUFFIXES = frozenset(
    ["able", "age", "ally", "ate", "ever", "fore", "ful", "hood", "less", "ness", "self", "ship", "side", "some", "stand", "standing", "thing", "ward", "wards", "ways", "where", "wise", "with", "withstanding", "out", "over", "time", "times"]
)
_PREFIXES = frozenset(
    ["after", "any", "con", "counter", "every", "for", "here", "how", "inter", "not", "other", "out", "over", "pro", "some", "sub", "super", "there", "under", "what", "when", "where", "with"]
)


class Speller:
    """Judges by how the document spells its words elsewhere, so it needs no dictionary."""

    def __init__(self, lines: list[Line]) -> None:
        texts = [line.text for line in lines]
        # Joined so that the halves of broken words do not count as words.
        tokens = set("\n".join(texts).lower().replace("-\n", "\0").replace("—", " ").split())
        self._words = {token.strip(_PUNCTUATION).removesuffix("’s") for token in tokens}
        self._words |= {
            f"{first}-{second}"
            for word in self._words
            if "-" in word
            for first, second in pairwise(word.split("-"))
        }
        broken = [
            "".join(halves).lower()
            for before, after in pairwise(texts)
            if before.endswith("-") and (halves := _halves(before, after))
        ]
        # Most word processors break lines only at hyphens that are already there.
        self._breaks_words = 3 * sum(word in self._words for word in broken) >= len(broken)

    def join(self, before: str, after: str) -> str:
        """The line `before` as it must end for the line `after` to follow it."""
        if before[-1] not in "-–—/" or before[-2:-1] in (" ", ""):
            return before if after[0] == "—" else f"{before} "
        halves = _halves(before, after)
        if halves is None:
            return f"{before} " if before.endswith(("/-", ":-")) else before
        if self._is_one_word(*halves):
            return before[:-1]
        return f"{before} " if after.startswith(("and ", "or ")) else before

    def _is_one_word(self, first: str, second: str) -> bool:
        is_same_case = second.islower() or (first + second).isupper()
        first, second = first.lower(), second.lower()
        if not is_same_case:
            return first in ("mc", "mac")
        if self._knows(f"{first}-{second}"):
            return False
        if self._knows(first + second):
            return True
        if not self._breaks_words or first in COMPOUND_OPENERS or second in ("and", "or"):
            return False
        is_compound = min(len(first), len(second)) > 3 and {first, second} <= self._words
        return not is_compound or first in _PREFIXES or second in _SUFFIXES

    def _knows(self, word: str) -> bool:
        stems = (word, *(word.removesuffix(ending) for ending in _ENDINGS))
        return any(stem + ending in self._words for stem in set(stems) for ending in ("", "s"))


def _halves(before: str, after: str) -> tuple[str, str] | None:
    first, second = _LAST_WORD.search(before[-30:]), _FIRST_WORD.match(after)
    return (first[0], second[0]) if first and second else None
