"""Quicker ways to use a regular expression: compile it late, and try it in few places."""

import re
from collections.abc import Callable, Iterator
from string import ascii_uppercase, digits
from typing import Any, cast

Finder = Callable[[str], Iterator[re.Match[str]]]
"""A pattern's `finditer`."""

_FOLD = bytes.maketrans(f"{ascii_uppercase}{digits}[;".encode(), b"A" * 26 + b"0" * 10 + b"((")


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        # The method is kept, so that later calls cost what a compiled pattern's do.
        found = self.__dict__[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`, for a pattern that many documents never need. Use it by its methods."""
    return cast(re.Pattern[str], _LazyPattern(pattern, flags))


def finder(pattern: str, *, opening: str) -> Finder:
    """The `finditer` of a pattern that starts on a class of characters, which `re` seeks slowly.

    `opening` starts on one character, which `re` seeks ten times as fast, and the pattern is tried
    only where it matches. It sees each capital as `A`, each digit as `0`, `[` and `;` as `(`, and
    whatever is not ASCII as `?`.
    """
    whole, openings = lazy_pattern(pattern), re.compile(opening.encode())

    def finditer(text: str) -> Iterator[re.Match[str]]:
        folded, reached = text.encode("ascii", "replace").translate(_FOLD), 0
        while start := openings.search(folded, reached):
            match = whole.match(text, start.start())
            reached = match.end() if match else start.start() + 1
            if match:
                yield match

    return finditer
