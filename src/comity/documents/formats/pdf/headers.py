"""Takes running headers and footers off the pages, and reads the printed page numbers in them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher

from comity.documents.formats.pdf.lines import merge, rows
from comity.documents.formats.pdf.page import MARK, MARK_START, Line, Page

_BAND = 0.25
"""Headers and footers lie within this share of the page's height from its top or its foot."""
_MARGIN = 0.13
_MOST_ROWS = {True: 10, False: 4}
_NUMBER = re.compile(r"[0-9][0-9]{0,5}")

Slots = dict[int, set[tuple[int, str]]]
"""For each height that holds headers, the size and first letters of the rows there."""

_NUMBER_IN_HEAD = re.compile(
    r"^(\d{1,4}) (?!of )|(?<![,:] )(?<!of )(?<= )(\d{1,4})$|\bPage:? (\d{1,4})\b"
    r"|[-–] ?(\d{1,4}) ?[-–]",
    re.IGNORECASE,
)
_FILING_STAMP = re.compile(
    r"(?:Appellate |USCA\d{0,2} )?(?:Case|Appeal):? ?#?\d[\w:-]{3,30},? .{0,120}\bPage:? ?\d.{0,60}"
    r"|NYSCEF DOC\. NO\..{0,80}|FILED: .{3,40} COUNTY CLERK .{0,80}"
)
"""What US electronic filing adds at a page's edge. Its page numbers are not the court's."""
_SLIP_HEAD = re.compile(r"(?:\(Slip Opinion\) )?(?:Cite as: .{0,60}|OCTOBER TERM, \d{4}(?: \d+)?)")
"""The first line of the US Supreme Court's head, which an opinion of one page bears only once."""
_JUDGES = r"(?:[A-Z][\w’'-]{1,20},? (?:and )?){1,6}(?:C\. ?)?JJ?\."
_OPINION_HEAD = re.compile(
    rf"Syllabus|Per Curiam|(?:Appendix.{{0,20}} to o|O)pinion of (?:the Court|{_JUDGES})"
    rf"|Statement of {_JUDGES}|{_JUDGES}, (?:concurring|dissenting)(?: in [a-z ,]{{3,50}})?"
)
"""The line of a head that names the opinion."""
_JUDGE_IN_HEAD = re.compile(r"(?:[A-Z][\w'’-]{2,20} ){1,2}A?C?J")
"""The High Court of Australia stacks the authors of each opinion above its page numbers."""
_PAGE_NUMBER = re.compile(
    r"(?:Page|P a g e|Pg\.?|p\.)? ?\|? ?[-–—‐:\[(]{0,2} ?(\d{1,4}) ?[-–—‐.:\])]{0,2}"
    r"(?: ?(?:of|/) ?\d{1,4})?(?: ?\| ?P ?a ?g ?e)?",
    re.IGNORECASE,
)
"""A page number by itself: "7", "- 7 -", "7.", "Page 7 of 19", "7 | Page"."""


@dataclass(slots=True)
class _Row:
    """A row of type near an edge of the page."""

    pieces: list[Line]
    line: Line
    at_top: bool
    shape: str
    """Its text without numbers or spaces."""
    repeats: bool = False


def remove_headers(pages: list[Page]) -> None:
    """Leave each page its body, in which every piece knows the page's number and its head."""
    edges = [_edge_rows(page) for page in pages]
    for index, page_rows in enumerate(edges):
        neighbours = [
            (step, other) for step in _steps(index, len(pages)) for other in edges[index + step]
        ]
        for row in page_rows:
            row.repeats = _repeats(row, neighbours, pages[index].is_from_ocr)
    slots = _slots(edges)
    headers = [_peel(page, index, edges[index], slots) for index, page in enumerate(pages)]
    numbers = _printed_numbers([_unstamped(found) for found in headers])
    for page, found, number in zip(pages, headers, numbers, strict=True):
        page.remove(piece for row in found for piece in row.pieces)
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
            found.append(_Row(pieces, line, at_top, _NUMBER.sub("", line.text).replace(" ", "")))
    return found


def _steps(index: int, count: int) -> list[int]:
    """Facing pages differ, so a page is compared with two on each side."""
    return [step for step in (-2, -1, 1, 2) if 0 <= index + step < count]


def _repeats(row: _Row, neighbours: list[tuple[int, _Row]], is_from_ocr: bool) -> bool:
    """Whether a page nearby has the same row, but for a number that follows the page's."""
    return MARK_START not in row.shape and any(
        _numbers_follow(row, other, step)
        for step, other in neighbours
        if other.shape == row.shape or is_from_ocr
        if abs(other.line.baseline - row.line.baseline) < 4 and _is_alike(row.shape, other.shape)
    )


def _is_alike(one: str, other: str) -> bool:
    """OCR may read a letter or two of the same head differently on each page."""
    return one == other or SequenceMatcher(None, one.lower(), other.lower()).ratio() > 0.9


def _numbers_follow(row: _Row, other: _Row, step: int) -> bool:
    first, second = (list(map(int, _NUMBER.findall(one.line.text))) for one in (row, other))
    # Facing pages put the number at opposite ends.
    return len(first) == len(second) and any(
        all(b - a in (0, step) for a, b in zip(order(first), order(second), strict=True))
        for order in (list, sorted)
    )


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
    """The headers and footers, from each edge inwards as far as the first row of the body."""
    found: list[_Row] = []
    for at_top in (True, False):
        side = [row for row in page_rows if row.at_top == at_top]
        for place, row in enumerate(side):
            slot = slots.get(_slot(row), set())
            if not ((row.repeats and slot) or _is_lone_header(side, place, page, index, slot)):
                break
            found.append(row)
    return found


def _is_lone_header(
    side: list[_Row], place: int, page: Page, index: int, slot: set[tuple[int, str]]
) -> bool:
    """A header that no neighbour shares: on a first page, or in a short opinion or section."""
    row, inner = side[place], side[place + 1 :]
    line, text = row.line, row.line.text
    from_edge = (line.baseline if row.at_top else page.height - line.baseline) / page.height
    if _FILING_STAMP.fullmatch(text) and from_edge < _MARGIN:
        return True
    if row.at_top and _is_known_head(side, place, bool(slot)):
        return True
    gap = abs(inner[0].line.baseline - line.baseline) if inner else page.height
    if gap < 1.4 * line.size or MARK_START in text:
        return False
    is_outermost = from_edge < _MARGIN and all(
        _FILING_STAMP.fullmatch(outer.line.text) for outer in side[:place]
    )
    if _PAGE_NUMBER.fullmatch(text):
        return bool(slot) or is_outermost
    if sum(word.islower() for word in text.split()) > 3 or text.endswith((".", ":")):
        return False  # prose
    numbers = _numbers_in([text])
    if numbers and any(size == round(line.size) for size, _ in slot):
        return True
    is_like_others = (round(line.size), row.shape[:4]) in slot
    return index > 0 and (is_like_others or (is_outermost and index + 1 in numbers))


def _is_known_head(side: list[_Row], place: int, is_in_slot: bool) -> bool:
    text = side[place].line.text
    if _JUDGE_IN_HEAD.fullmatch(text):
        return any(_PAGE_NUMBER.fullmatch(row.line.text) for row in side[place + 1 :])
    if place > 0 and _PAGE_NUMBER.fullmatch(text):
        return bool(_JUDGE_IN_HEAD.fullmatch(side[place - 1].line.text))
    is_under_slip_head = place > 0 and bool(_SLIP_HEAD.fullmatch(side[place - 1].line.text))
    signs = is_in_slot + is_under_slip_head + bool(_OPINION_HEAD.fullmatch(text))
    return signs >= 2 or bool(_SLIP_HEAD.fullmatch(text))


def _unstamped(found: list[_Row]) -> list[str]:
    return [
        MARK.sub("", row.line.text) for row in found if not _FILING_STAMP.fullmatch(row.line.text)
    ]


def _running_head(found: list[_Row], number: str | None) -> str | None:
    """The rows at the top, one a line, without the page number."""
    texts = _unstamped([row for row in found if row.at_top])
    kept = [text for text in texts if not _PAGE_NUMBER.fullmatch(text)]
    if number:
        kept = [text.removeprefix(f"{number} ").removesuffix(f" {number}") for text in kept]
    return "\n".join(kept) or None


def _printed_numbers(headers: list[list[str]]) -> list[str | None]:
    """Each page's number: the one in its heads and feet that keeps step with a neighbour's."""
    candidates = [_numbers_in(texts) for texts in headers]
    # An opinion of one page has no neighbour, but a 1 on every page belongs to the case's name.
    ones_are_pages = sum(1 in found for found in candidates) <= max(1, len(candidates) / 2)
    numbers: list[int | None] = []
    for index, found in enumerate(candidates):
        steps = _steps(index, len(candidates))
        in_step = (n for n in found if any(n + step in candidates[index + step] for step in steps))
        numbers.append(next(in_step, 1 if ones_are_pages and 1 in found else None))
    for index, found in enumerate(candidates):
        if numbers[index] is None:
            following = candidates[index + 1] if index + 1 < len(candidates) else []
            numbers[index] = _implied(numbers[index - 1] if index else None, found, following)
    return [str(number) if number else None for number in numbers]


def _numbers_in(texts: list[str]) -> list[int]:
    """The numbers that may be the page's, those that stand alone first."""
    alone = [int(match[1]) for text in texts if (match := _PAGE_NUMBER.fullmatch(text))]
    matches = (match for text in texts for match in _NUMBER_IN_HEAD.finditer(text))
    return alone + [int(match[match.lastindex or 0]) for match in matches]


def _implied(before: int | None, found: list[int], following: list[int]) -> int | None:
    """A first page seldom shows its number, nor does one with a table set sideways."""
    if before is not None and (before + 2 in following or before + 1 in found):
        return before + 1
    return 1 if following[:1] == [2] and not found else None
