"""Removes what is printed beside or across the text: watermarks, signatures and line numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low

from comity.documents.formats.pdf.page import MARK, MARK_END, MARK_START, Line, Page

_FEWEST_LINE_NUMBERS = 10
_SIGNATURE_REACH = 75.0
_SIGNATURE = re.compile(r"Signature (?:Not Verified|valid)|Digitally signed\b", re.IGNORECASE)
"""Opens a digital signature's block, which is printed in tiny type over the margin."""
_STAMP = re.compile(
    r"(?i:\((?:footnote )?(?:continue[sd]|cont'?’?d)(?: on next page| from previous page)?"
    r"[ .…]{0,7}\))|Indian Kanoon - http.{0,80}|::: (?:Uploaded|Downloaded) on .{0,100}"
    r"|(?:Signed by|Retrieved from) \w{2,5}LII.{0,60}|\w{2,5}LII Note: .{0,200}"
    r"|(?:https?://|WWW\.)[A-Z][A-Z.]+\.[A-Z]{2,4}(?: .{0,60})?"  # a site's name, in capitals
)
"""A whole line that a database or a typist adds, even if it stands on one page only."""
_STAR_PAGE = re.compile(rf"\[{MARK_START}?\*{MARK_END}?\d{{1,4}}\] ?")
"""Opens a page's first line, so that its number survives in a database's copy."""


def clear_margins(pages: list[Page], body_size: float) -> None:
    """Take watermarks, stamps, star pages, signatures and line numbers out of the pages."""
    _drop_watermarks(pages, body_size)
    for page in pages:
        _drop_signatures(page, body_size)
        for piece in page.lines:
            if piece.text[0] == "[" and (star := _STAR_PAGE.match(piece.text)):
                piece.text, piece.label = piece.text[star.end() :], None
        page.lines = [p for p in page.lines if p.text and not _STAMP.fullmatch(p.text)]
    _drop_line_numbers(pages)


def _drop_watermarks(pages: list[Page], body_size: float) -> None:
    """The same words at the same spot on most pages, in large type or in the middle of the page."""
    fewest = max(2, 0.7 * len(pages))
    texts = Counter([piece.text for page in pages for piece in page.lines])
    common = {text for text, count in texts.items() if count >= fewest and len(text) > 3}
    spots = [
        {
            piece: (piece.text, round(piece.left / 4), round(piece.baseline / 4))
            for piece in page.lines
            if piece.text in common
            and (piece.size > 1.8 * body_size or 0.25 < piece.baseline / page.height < 0.75)
        }
        for page in pages
    ]
    counts = Counter(spot for found in spots for spot in set(found.values()))
    for page, found in zip(pages, spots, strict=True):
        page.remove(piece for piece, spot in found.items() if counts[spot] >= fewest)


def _drop_signatures(page: Page, body_size: float) -> None:
    small = 0.85 * body_size
    for first in [p for p in page.lines if p.size < small and _SIGNATURE.match(p.text)][:8]:
        page.remove(
            piece
            for piece in page.lines
            if piece.size <= min(small, 1.3 * first.size)
            and abs(piece.left - first.left) <= 30
            and -12 < piece.baseline - first.baseline < _SIGNATURE_REACH
        )


def _drop_line_numbers(pages: list[Page]) -> None:
    """A column that counts the lines of many pages is dropped from all, however few they have."""
    columns = Counter(edge for page in pages for edge in _counting_columns(page))
    edges = [edge for edge, count in columns.items() if count >= len(pages) / 8]
    if edges and columns.total() >= len(pages) / 3:
        for page in pages:
            page.remove(p for p in _counters(page) if any(abs(_centre(p) - x) <= 8 for x in edges))


def _counters(page: Page) -> list[Line]:
    return [piece for piece in page.lines if len(piece.text) <= 5 and _count(piece) is not None]


def _counting_columns(page: Page) -> Iterator[int]:
    columns: list[list[Line]] = []
    for piece in sorted(_counters(page), key=_centre):
        if columns and _centre(piece) - _centre(columns[-1][0]) < 8:
            columns[-1].append(piece)
        else:
            columns.append([piece])
    for column in columns:
        if len(column) > 2 and _counts_lines(
            sorted(column, key=lambda piece: piece.baseline), page
        ):
            yield 2 * round(_centre(column[len(column) // 2]) / 2)


def _counts_lines(column: list[Line], page: Page) -> bool:
    """Paragraph numbers also count down a margin, but at uneven steps."""
    counts = [_count(piece) or 0 for piece in column]
    stride = median_low([after - before for before, after in pairwise(counts)])
    is_lettered = column[0].text.isalpha()
    fewest = 3 if stride == 5 else 7 if is_lettered else _FEWEST_LINE_NUMBERS
    if len(column) < fewest or stride not in (1, 5):
        return False
    steps = sorted(
        column[at + 1].baseline - column[at].baseline
        for at in range(len(column) - 1)
        if counts[at + 1] - counts[at] == stride
    )
    if len(steps) < 0.8 * (len(column) - 1) or sum(steps) < 0.3 * page.height:
        return False
    is_even = steps[-1] < 1.1 * steps[0]
    is_dense = steps[len(steps) // 2] < 2.8 * column[0].size
    return is_even or (is_dense and (counts[0] == 1 or sum(steps) > 0.5 * page.height))


def _count(piece: Line) -> int | None:
    """A line's number, or its letter in the margin of a law report or a Hong Kong judgment."""
    text = MARK.sub(r"\1", piece.text)
    if len(text) == 1 and "A" <= text <= "V":
        return ord(text)
    return int(text) if text.isdecimal() else None


def _centre(piece: Line) -> float:
    return (piece.left + piece.right) / 2
