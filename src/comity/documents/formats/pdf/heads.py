"""Takes running heads and feet off the pages, and reads the printed page numbers from them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from comity.documents.formats.pdf.lines import merge, rows
from comity.documents.formats.pdf.page import MARK, MARK_START, Line, Page
from comity.text.courts.furniture import JUDGE_IN_HEAD, OPINION_HEAD, PAGE_NUMBER, SLIP_HEAD, STAMP

_BAND = 0.25
"""Furniture lies within this share of the page's height from its top or its foot."""
_MOST_ROWS = {True: 10, False: 4}
_NEIGHBOURS = (-2, -1, 1, 2)
_NUMBER = re.compile(r"\d{1,6}")
_NUMBER_IN_HEAD = re.compile(
    r"^(\d{1,4}) (?!of )|(?<![,:] )(?<= )(\d{1,4})$|\bPage:? (\d{1,4})\b|[-–] ?(\d{1,4}) ?[-–]",
    re.IGNORECASE,
)


@dataclass(slots=True)
class _Row:
    """A row of type near an edge of the page."""

    pieces: list[Line]
    line: Line
    at_top: bool
    shape: str
    """Its text without numbers or spaces."""
    numbers: list[int]
    repeats: bool = False


def clear_heads(pages: list[Page]) -> None:
    """Leave each page its body, in which every piece knows the page's number and its head."""
    edges = [_edge_rows(page) for page in pages]
    for index, page_rows in enumerate(edges):
        for row in page_rows:
            row.repeats = _repeats(row, index, edges)
    slots = _slots(edges)
    furniture = [
        _peel(page, page_rows, slots) for page, page_rows in zip(pages, edges, strict=True)
    ]
    for page, found, number in zip(pages, furniture, _page_numbers(furniture), strict=True):
        dropped = {piece for row in found for piece in row.pieces}
        page.lines = [piece for piece in page.lines if piece not in dropped]
        head = _running_head(found, number)
        for piece in page.lines:
            piece.page, piece.running_head = number, head


def _edge_rows(page: Page) -> list[_Row]:
    """The rows near the top, downwards, and then those near the foot, upwards."""
    top = rows([piece for piece in page.lines if piece.baseline < _BAND * page.height])
    foot = rows([piece for piece in page.lines if piece.baseline > (1 - _BAND) * page.height])
    found = []
    for at_top, near in ((True, top), (False, foot[::-1])):
        for pieces in near[: _MOST_ROWS[at_top]]:
            line = merge(pieces)
            shape = _NUMBER.sub("", line.text).replace(" ", "")
            numbers = [int(number) for number in _NUMBER.findall(line.text)]
            found.append(_Row(pieces, line, at_top, shape, numbers))
    return found


def _repeats(row: _Row, index: int, edges: list[list[_Row]]) -> bool:
    """Whether a page nearby has the same row, but for a number that follows the page's."""
    if MARK_START in row.shape:
        return False
    for step in _NEIGHBOURS:
        for other in edges[index + step] if 0 <= index + step < len(edges) else ():
            if (
                other.shape == row.shape
                and abs(other.line.baseline - row.line.baseline) < 4
                and len(other.numbers) == len(row.numbers)
                and _numbers_follow(row.numbers, other.numbers, step)
            ):
                return True
    return False


def _numbers_follow(first: list[int], second: list[int], step: int) -> bool:
    # Facing pages put the number at opposite ends.
    pairs = (zip(first, second, strict=True), zip(sorted(first), sorted(second), strict=True))
    return any(all(b - a in (0, step) for a, b in pairing) for pairing in pairs)


def _slot(row: _Row) -> int:
    return round(row.line.baseline / 2)


def _slots(edges: list[list[_Row]]) -> dict[int, set[int]]:
    """The heights at which most rows repeat, with their sizes. Body lines repeat only by chance."""
    at_height = defaultdict(list)
    for page_rows in edges:
        for row in page_rows:
            at_height[_slot(row)].append(row)
    slots = {}
    for height in list(at_height):
        near = [row for step in (-1, 0, 1) for row in at_height.get(height + step, ())]
        repeated = [row for row in near if row.repeats]
        if 2 * len(repeated) >= len(near):
            slots[height] = {round(row.line.size) for row in repeated}
    return slots


def _peel(page: Page, page_rows: list[_Row], slots: dict[int, set[int]]) -> list[_Row]:
    """The furniture, from each edge inwards as far as the first row of the body."""
    found: list[_Row] = []
    for at_top in (True, False):
        side = [row for row in page_rows if row.at_top == at_top]
        for place, row in enumerate(side):
            if not _is_furniture(side, place, page, slots):
                break
            found.append(row)
    return found


def _is_furniture(side: list[_Row], place: int, page: Page, slots: dict[int, set[int]]) -> bool:
    row, outer, inner = side[place], side[place - 1] if place else None, side[place + 1 :]
    line = row.line
    sizes = slots.get(_slot(row), set())
    gap = abs(inner[0].line.baseline - line.baseline) if inner else page.height
    is_set_apart = gap > 1.4 * line.size and MARK_START not in line.text
    if (row.repeats and sizes) or STAMP.fullmatch(line.text):
        return True
    if PAGE_NUMBER.fullmatch(line.text):
        from_edge = line.baseline if row.at_top else page.height - line.baseline
        is_placed = bool(sizes) or (outer is None and from_edge < 0.13 * page.height)
        return row.repeats or (is_placed and is_set_apart)
    if row.at_top and SLIP_HEAD.fullmatch(line.text):
        return True
    signs = (
        bool(sizes),
        OPINION_HEAD.fullmatch(line.text),
        outer and SLIP_HEAD.match(outer.line.text),
    )
    if row.at_top and sum(map(bool, signs)) >= 2:
        return True
    if row.at_top and JUDGE_IN_HEAD.fullmatch(line.text):
        return any(PAGE_NUMBER.fullmatch(other.line.text) for other in inner)
    # A head that no neighbour shares, where the others stand: in a short opinion, or on page 1.
    return round(line.size) in sizes and is_set_apart and bool(_NUMBER_IN_HEAD.search(line.text))


def _page_numbers(furniture: list[list[_Row]]) -> list[str | None]:
    """A number in the furniture is the page's if it keeps step with a neighbour's."""
    candidates = [_candidates(found) for found in furniture]
    numbers: list[int | None] = []
    for index, found in enumerate(candidates):
        steps = [step for step in _NEIGHBOURS if 0 <= index + step < len(candidates)]
        in_step = (n for n in found if any(n + step in candidates[index + step] for step in steps))
        numbers.append(next(in_step, 1 if 1 in found else None))
    for index, number in enumerate(numbers):
        before = numbers[index - 1] if index else None
        after = candidates[index + 1] if index + 1 < len(numbers) else []
        # A first page seldom shows its number, nor does one with a table set sideways.
        if number is None and before is not None and before + 2 in after:
            numbers[index] = before + 1
        elif number is None and after[:1] == [2]:
            numbers[index] = 1
        elif number is None and candidates[index][:1] == [2] and before == 1:
            numbers[index] = 2
    return [str(number) if number else None for number in numbers]


def _candidates(found: list[_Row]) -> list[int]:
    """The numbers that may be the page's, those that stand alone first."""
    texts = [row.line.text for row in found if not STAMP.fullmatch(row.line.text)]
    alone = [int(match[1]) for text in texts if (match := PAGE_NUMBER.fullmatch(text))]
    matches = (match for text in texts for match in _NUMBER_IN_HEAD.finditer(text))
    return alone + [int(match[match.lastindex or 0]) for match in matches]


def _running_head(found: list[_Row], number: str | None) -> str | None:
    """The rows at the top, one a line, without the page number."""
    texts = [MARK.sub("", row.line.text) for row in found if row.at_top]
    kept = [text for text in texts if not PAGE_NUMBER.fullmatch(text) and not STAMP.fullmatch(text)]
    if number:
        kept = [text.removeprefix(f"{number} ").removesuffix(f" {number}") for text in kept]
    return "\n".join(kept) or None
