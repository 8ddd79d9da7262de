"""Reads printed page numbers. They start again in each slip opinion, and may be absent."""

import re

from comity.text.courts.furniture import PAGE_NUMBER

NEIGHBOURS = (-2, -1, 1, 2)
"""Facing pages differ, so a page is compared with two on each side."""

_NUMBER_IN_HEAD = re.compile(
    r"^(\d{1,4}) (?!of )|(?<![,:] )(?<!of )(?<= )(\d{1,4})$|\bPage:? (\d{1,4})\b"
    r"|[-–] ?(\d{1,4}) ?[-–]",
    re.IGNORECASE,
)


def printed_numbers(furniture: list[list[str]]) -> list[str | None]:
    """Each page's number: the one in its heads and feet that keeps step with a neighbour's."""
    candidates = [numbers_in(texts) for texts in furniture]
    # An opinion of one page has no neighbour, but a 1 on every page belongs to the case's name.
    ones_are_pages = sum(1 in found for found in candidates) <= max(1, len(candidates) / 2)
    numbers: list[int | None] = []
    for index, found in enumerate(candidates):
        steps = [step for step in NEIGHBOURS if 0 <= index + step < len(candidates)]
        in_step = (n for n in found if any(n + step in candidates[index + step] for step in steps))
        numbers.append(next(in_step, 1 if ones_are_pages and 1 in found else None))
    for index, found in enumerate(candidates):
        if numbers[index] is None:
            following = candidates[index + 1] if index + 1 < len(candidates) else []
            numbers[index] = _implied(numbers[index - 1] if index else None, found, following)
    return [str(number) if number else None for number in numbers]


def numbers_in(texts: list[str]) -> list[int]:
    """The numbers that may be the page's, those that stand alone first."""
    alone = [int(match[1]) for text in texts if (match := PAGE_NUMBER.fullmatch(text))]
    matches = (match for text in texts for match in _NUMBER_IN_HEAD.finditer(text))
    return alone + [int(match[match.lastindex or 0]) for match in matches]


def _implied(before: int | None, found: list[int], following: list[int]) -> int | None:
    """A first page seldom shows its number, nor does one with a table set sideways."""
    if before is not None and (before + 2 in following or before + 1 in found):
        return before + 1
    return 1 if following[:1] == [2] and not found else None
