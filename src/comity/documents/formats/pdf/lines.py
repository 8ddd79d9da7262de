"""Puts a page's pieces of text in reading order, whatever order the file draws them in."""

import re
from bisect import insort
from dataclasses import replace
from operator import attrgetter

from comity.documents.formats.pdf.page import (
    LABEL,
    MOST_COMPARISONS,
    REDACTED,
    Line,
    Page,
    Rule,
    as_mark,
)

RAISED_MARK = re.compile(r"\d{1,4}|[ivx]{1,6}|[*†‡]{1,3}")
_TYPED_RULE = re.compile(r"[-_—–―=─ ]{5,}")
_FEWEST_COLUMN_LINES = 6
_LONGEST_ROW = 200


def rows(pieces: list[Line]) -> list[list[Line]]:
    """The pieces that share a baseline, from the top of the page, each row from the left."""
    found: list[list[Line]] = []
    anchor = None
    for piece in sorted(pieces, key=attrgetter("baseline")):
        if anchor and _share_a_row(anchor, piece) and len(found[-1]) < _LONGEST_ROW:
            if not any(_is_overprint(piece, other) for other in found[-1]):
                insort(found[-1], piece, key=attrgetter("left"))
            anchor = piece if len(piece.text) > len(anchor.text) else anchor
        else:
            found.append([piece])
            anchor = piece
    return found


def _share_a_row(upper: Line, lower: Line) -> bool:
    drop = lower.baseline - upper.baseline
    if drop >= 0.55 * upper.size and drop >= 0.55 * lower.size:
        return False
    return drop < 2 or min(upper.right, lower.right) - max(upper.left, lower.left) < lower.size


def _is_overprint(piece: Line, other: Line) -> bool:
    """Some producers make bold type by printing it twice."""
    return piece.text == other.text and abs(piece.left - other.left) < 2


def merge(row: list[Line]) -> Line:
    """One line made of the pieces in a row."""
    if len(row) == 1:
        return row[0]
    main = max(row, key=lambda piece: len(piece.text) * piece.size)
    texts = [_as_written(piece, main) for piece in row]
    text = texts[0]
    for before, piece, written in zip(row, row[1:], texts[1:], strict=False):
        if not (written == REDACTED and text.endswith(REDACTED)):
            text += (" " if _is_spaced(before, piece, main.size) else "") + written
    line = Line(text, row[0].left, max(piece.right for piece in row), main.baseline, main.size)
    line.page, line.running_head = main.page, main.running_head
    line.emphasised = main.emphasised and all(p.emphasised or len(p.text) < 8 for p in row)
    if LABEL.fullmatch(texts[0]) and row[1].left - row[0].right > 0.5 * main.size:
        line.label, line.text_left = texts[0], row[1].left
    return line


def _is_spaced(before: Line, after: Line, size: float) -> bool:
    """A black box or a form's field is often drawn over the spaces beside it."""
    if before.is_boxed or after.is_boxed:
        return before.text[-1] not in "([“‘" and after.text[0] not in ".,;:?!)]”’"
    return after.left - before.right > 0.15 * size


def _as_written(piece: Line, main: Line) -> str:
    if main.baseline - piece.baseline > 0.18 * main.size and RAISED_MARK.fullmatch(piece.text):
        return as_mark(piece.text)
    return piece.text


def take_rules(page: Page) -> None:
    """Make rules of typed dashes, and emphasis of the rules that underline a whole piece."""
    if len(page.rules) * len(page.lines) > MOST_COMPARISONS:
        page.rules = []  # a chart or a large table
    underlines = set()
    for piece in page.lines if page.rules else ():
        top, bottom = piece.baseline, piece.baseline + 0.35 * piece.size
        start, end = piece.left - piece.size, piece.right + piece.size
        if under := [
            r for r in page.rules if top <= r.y < bottom and start < r.left < r.right < end
        ]:
            underlines.update(under)
            piece.emphasised |= sum(r.right - r.left for r in under) > 0.8 * (
                piece.right - piece.left
            )
    page.rules = [rule for rule in page.rules if rule not in underlines]
    if typed := [piece for piece in page.lines if _TYPED_RULE.fullmatch(piece.text)]:
        page.rules += [Rule(one.left, one.right, one.baseline - one.size / 3) for one in typed]
        page.remove(typed)


def columns(page: Page) -> list[Page]:
    """The page as one or more frames of merged lines. A right column is moved over the left."""
    gutter = _gutter(page.lines)
    if gutter is None:
        return [_merged(page)]
    # Whatever crosses the gutter, such as a title, parts the columns above from those below.
    bands: list[tuple[bool, list[Line]]] = []
    for row in rows(page.lines):
        crosses = any(piece.left < gutter < piece.right for piece in row)
        if not bands or bands[-1][0] != crosses:
            bands.append((crosses, []))
        bands[-1][1].extend(row)
    shift = min(p.left for p in page.lines if p.left >= gutter) - min(p.left for p in page.lines)
    frames = []
    for crosses, pieces in bands:
        left = replace(page, lines=[], rules=[r for r in page.rules if r.left < gutter])
        right = replace(page, lines=[], rules=[r for r in page.rules if r.left >= gutter])
        for piece in pieces:
            (left if crosses or piece.left < gutter else right).lines.append(piece)
        right.move(-shift)
        frames += [_merged(side) for side in (left, right) if side.lines]
    return frames


def _merged(page: Page) -> Page:
    return replace(page, lines=list(map(merge, rows(page.lines))))


def _gutter(pieces: list[Line]) -> float | None:
    """The middle of the text, where prose runs down both sides of it and little crosses it."""
    prose = [piece for piece in pieces if len(piece.text) > 25]
    if len(prose) < 2 * _FEWEST_COLUMN_LINES:
        return None
    start, end = min(map(attrgetter("left"), prose)), max(map(attrgetter("right"), prose))
    middle, wide = (start + end) / 2, 0.38 * (end - start)
    halves = [p for p in prose if not p.left <= middle <= p.right and p.right - p.left > wide]
    left = sum(piece.right < middle for piece in halves)
    is_split = min(left, len(halves) - left) >= _FEWEST_COLUMN_LINES
    return middle if is_split and len(halves) > 0.5 * len(prose) else None
