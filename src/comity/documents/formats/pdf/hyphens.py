"""Tells a hyphen that only breaks a word at a line's end from one that belongs to the word."""

import re
from itertools import pairwise

from comity.documents.formats.characters import COMPOUND_OPENERS
from comity.documents.formats.pdf.page import Line

_PUNCTUATION = ".,;:?!()[]“”‘’\"'"
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = ("s", "es", "d", "ed", "ing", "ly")


class Dehyphenator:
    """Judges by how the document spells its words elsewhere, so it needs no dictionary."""

    def __init__(self, lines: list[Line]) -> None:
        texts = [line.text for line in lines]
        # Joined so that the halves of broken words do not count as words.
        tokens = set("\n".join(texts).replace("-\n", "\0").replace("—", " ").split())
        self._words = {token.strip(_PUNCTUATION).lower().removesuffix("’s") for token in tokens}
        self._words |= {
            f"{first}-{second}"
            for word in self._words
            if "-" in word
            for first, second in pairwise(word.split("-"))
        }
        broken = [
            "".join(halves).lower()
            for before, after in pairwise(texts)
            if before[-1] == "-" and (halves := _halves(before, after))
        ]
        # Most word processors break lines only at hyphens that are already there.
        self._breaks_words = 3 * sum(word in self._words for word in broken) >= len(broken)

    def join(self, before: str, after: str) -> str:
        """The line `before` as it must end for the line `after` to follow it."""
        if before[-1] not in "-–—/" or before[-2:-1] in (" ", ""):
            return before if after[0] == "—" and after[1:2] != " " else f"{before} "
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
        is_closed, is_hyphenated = self._knows(first + second), self._knows(f"{first}-{second}")
        if is_closed or is_hyphenated:
            return is_closed and (self._breaks_words or not is_hyphenated)
        if not self._breaks_words or second in ("and", "or"):
            return False
        if first in COMPOUND_OPENERS:
            return len(first) < 3 and not self._knows(second)  # "ex-plained", but "ex-wife"
        return min(len(first), len(second)) < 4 or not {first, second} <= self._words

    def _knows(self, word: str) -> bool:
        stems = {word, *map(word.removesuffix, _ENDINGS)}
        return not self._words.isdisjoint([*stems, *[f"{stem}s" for stem in stems]])


def _halves(before: str, after: str) -> tuple[str, str] | None:
    first, second = _WORD.match(before[-2:-31:-1]), _WORD.match(after)
    return (first[0][::-1], second[0]) if first and second and before[-1] == "-" else None
