"""Takes running heads and feet off the pages."""

import re
from collections import defaultdict
from dataclasses import dataclass

from comity.documents.formats.pdf.lines import merge, rows
from comity.documents.formats.pdf.page import MARK, MARK_START, Line, Page
from comity.documents.formats.pdf.pagination import NEIGHBOURS, numbers_in, printed_numbers
from comity.text.courts.furniture import (
    FILING_STAMP,
    JUDGE_IN_HEAD,
    OPINION_HEAD,
    PAGE_NUMBER,
    SLIP_HEAD,
    STAMP,
)

_BAND = 0.25
"""Furniture lies within this share of the page's height from its top or its foot."""
_MARGIN = 0.13
_MOST_ROWS = {True: 10, False: 4}
_NUMBER = re.compile(r"\d{1,6}")

Slots = dict[int, set[tuple[int, str]]]
"""For each height that holds furniture, the size and first letters of the rows there."""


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
    furniture = [_peel(page, index, edges[index], slots) for index, page in enumerate(pages)]
    numbers = printed_numbers([_unstamped(found) for found in furniture])
    for page, found, number in zip(pages, furniture, numbers, strict=True):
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
    for step in NEIGHBOURS:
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


def _slots(edges: list[list[_Row]]) -> Slots:
    """The heights at which most rows repeat. Lines of the body repeat only by chance."""
    at_height = defaultdict(list)
    for page_rows in edges:
        for row in page_rows:
            at_height[_slot(row)].append(row)
    slots = {}
    for height in list(at_height):
        near = [row for step in (-1, 0, 1) for row in at_height.get(height + step, ())]
        repeated = [row for row in near if row.repeats]
        if 2 * len(repeated) >= len(near):
            slots[height] = {(round(row.line.size), row.shape[:4]) for row in repeated}
    return slots


def _peel(page: Page, index: int, page_rows: list[_Row], slots: Slots) -> list[_Row]:
    """The furniture, from each edge inwards as far as the first row of the body."""
    found: list[_Row] = []
    for at_top in (True, False):
        side = [row for row in page_rows if row.at_top == at_top]
        for place, row in enumerate(side):
            slot = slots.get(_slot(row), set())
            if not ((row.repeats and slot) or _is_lone_furniture(side, place, page, index, slot)):
                break
            found.append(row)
    return found


def _is_lone_furniture(
    side: list[_Row], place: int, page: Page, index: int, slot: set[tuple[int, str]]
) -> bool:
    """Furniture that no neighbour shares: on a first page, or in a short opinion or section."""
    row, inner = side[place], side[place + 1 :]
    line, text = row.line, row.line.text
    from_edge = (line.baseline if row.at_top else page.height - line.baseline) / page.height
    if _is_stamp(text) and from_edge < _MARGIN:
        return True
    if row.at_top and _is_known_head(side, place, bool(slot)):
        return True
    gap = abs(inner[0].line.baseline - line.baseline) if inner else page.height
    if gap < 1.4 * line.size or MARK_START in text:
        return False
    is_outermost = from_edge < _MARGIN and all(_is_stamp(outer.line.text) for outer in side[:place])
    if PAGE_NUMBER.fullmatch(text):
        return bool(slot) or is_outermost
    if sum(word.islower() for word in text.split()) > 3 or text.endswith((".", ":")):
        return False  # prose
    numbers = numbers_in([text])
    if numbers and any(size == round(line.size) for size, _ in slot):
        return True
    is_like_others = (round(line.size), row.shape[:4]) in slot
    return index > 0 and (is_like_others or (is_outermost and index + 1 in numbers))


def _is_known_head(side: list[_Row], place: int, is_in_slot: bool) -> bool:
    text = side[place].line.text
    if JUDGE_IN_HEAD.fullmatch(text):
        return any(PAGE_NUMBER.fullmatch(row.line.text) for row in side[place + 1 :])
    if place > 0 and PAGE_NUMBER.fullmatch(text):
        return bool(JUDGE_IN_HEAD.fullmatch(side[place - 1].line.text))
    is_under_slip_head = place > 0 and bool(SLIP_HEAD.fullmatch(side[place - 1].line.text))
    signs = is_in_slot + is_under_slip_head + bool(OPINION_HEAD.fullmatch(text))
    return signs >= 2 or bool(SLIP_HEAD.fullmatch(text))


def _is_stamp(text: str) -> bool:
    return bool(STAMP.fullmatch(text) or FILING_STAMP.fullmatch(text))


def _unstamped(found: list[_Row]) -> list[str]:
    return [MARK.sub("", row.line.text) for row in found if not _is_stamp(row.line.text)]


def _running_head(found: list[_Row], number: str | None) -> str | None:
    """The rows at the top, one a line, without the page number."""
    texts = _unstamped([row for row in found if row.at_top])
    kept = [text for text in texts if not PAGE_NUMBER.fullmatch(text)]
    if number:
        kept = [text.removeprefix(f"{number} ").removesuffix(f" {number}") for text in kept]
    return "\n".join(kept) or None
