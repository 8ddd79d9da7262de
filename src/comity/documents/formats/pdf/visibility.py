"""Keeps a page's text to what it shows: nothing cut off, struck out or redacted, and fields filled.

Geometry finds the few pages that may hide text. Only those are rendered, by `concealment`.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

import pypdfium2 as pdfium

from comity.documents.formats.pdf.drawings import Cover, Drawings
from comity.documents.formats.pdf.glyphs import Character, Glyphs, Repairs
from comity.documents.formats.pdf.page import MOST_COMPARISONS, Box, Line, Rule, set_in_box

CUT = "\n"
"""In place of a character, it parts the text before from the text after."""
_NOTHING = "\u200b"
"""In place of a character, it leaves the line whole."""
_BLANKS = "_.…☐□❑"


def keep_to_visible(
    page: pdfium.PdfPage, glyphs: Glyphs, drawings: Drawings, lines: list[Line]
) -> list[Line]:
    """Overwrite the characters that are not to be read, and give the pieces to add to the page.

    `lines` are the page's pieces as the file has them.
    """
    width, height = glyphs.width, glyphs.height
    strikes = _strikes(drawings.rules, lines)
    drawings.covers = _live_covers(drawings, lines)
    boxes = [cover.box for cover in drawings.covers] + [box for box, _ in drawings.fields]
    boxes += drawings.redactions + drawings.deletions
    heights = drawings.clipped + [rule.y for rule in strikes]
    for line in lines:
        if line.left < 0 or line.right > width or not line.size < line.baseline < height:
            heights.append(line.baseline)
    bands = [(box.top, box.bottom) for box in boxes] + [(y, y) for y in heights]
    if not bands:
        return []

    characters = glyphs.characters(at for line in _near(bands, lines) for at in range(*line.span))
    changes = {one.at: CUT for one in characters if _is_cropped(one, glyphs, drawings)}
    for box, _ in drawings.fields:
        changes |= _blank_under(box, characters, glyphs.text)
    changes |= {c.at: _NOTHING for c in characters if _is_struck(c, strikes, drawings.deletions)}
    drawings.rules = [rule for rule in drawings.rules if rule not in strikes]
    added = [
        piece
        for box, value in drawings.fields
        if 0 <= box.left + box.right <= 2 * width and 0 <= box.top + box.bottom <= 2 * height
        for piece in _field_pieces(box, value, lines)
    ]
    if drawings.covers or drawings.redactions:
        from comity.documents.formats.pdf.concealment import conceal  # It imports NumPy.

        shown = [character for character in characters if character.at not in changes]
        hidden, added = conceal(page, glyphs, drawings, shown, lines, added)
        changes |= dict.fromkeys(hidden, CUT)
    for piece in added:
        changes |= dict.fromkeys(_gap_for(piece, characters), CUT)
    glyphs.overwrite(changes)
    return added


def _live_covers(drawings: Drawings, lines: list[Line]) -> list[Cover]:
    """Those that may hide a line, or be a black bar from under which the text was removed."""
    if len(drawings.covers) * (len(lines) + len(drawings.texts)) > 10 * MOST_COMPARISONS:
        return drawings.covers
    live = [
        cover
        for cover in drawings.covers
        if (cover.box.crosses(lines) and (not cover.is_shading or drawings.hides_text(cover)))
        or (cover.may_be_black and cover.box.may_be_a_bar(lines))
    ]
    # Print shows through a watermark, though not through many laid on each other.
    return live if math.prod(1 - cover.opacity for cover in live) < 0.5 else []


def _near(bands: list[tuple[float, float]], lines: list[Line]) -> Iterator[Line]:
    """The lines that reach into any of the bands, each given by its top and bottom."""
    for line in lines:
        is_near = (top - line.size < line.baseline < bottom + line.size for top, bottom in bands)
        if len(bands) * len(lines) > MOST_COMPARISONS or any(is_near):
            yield line


def _is_cropped(character: Character, glyphs: Glyphs, drawings: Drawings) -> bool:
    clips = drawings.clips.get(glyphs.text_object(character.at), [])
    sheet = Box(0, 0, glyphs.width, glyphs.height)
    return not all(box.holds(*character.centre) for box in (sheet, *clips))


def _strikes(rules: list[Rule], lines: list[Line]) -> set[Rule]:
    """Rules through the small letters of a row. One that reaches past the text is a border."""
    if len(rules) * len(lines) > MOST_COMPARISONS:
        return set()  # a chart
    found = set()
    for rule in rules:
        level = [p for p in lines if rule.y < p.baseline and _is_through(rule, p)]
        starts = any(p.left - p.size < rule.left for p in level)
        if starts and any(rule.right < p.right + p.size for p in level):
            found.add(rule)
    return found


def _is_through(rule: Rule, text: Line | Character) -> bool:
    is_level = 0.12 * text.size < text.baseline - rule.y < 0.48 * text.size
    return is_level and rule.left < text.right and text.left < rule.right


def _is_struck(character: Character, rules: set[Rule], boxes: list[Box]) -> bool:
    x, y = character.centre
    is_ruled = any(rule.left < x < rule.right and _is_through(rule, character) for rule in rules)
    return is_ruled or any(box.holds(x, y) for box in boxes)


def _blank_under(field: Box, characters: list[Character], text: str) -> Repairs:
    """The printed line of dots or underscores on which a field's value is written."""
    under = [
        one.at
        for one in characters
        if text[one.at] in _BLANKS and field.holds(one.centre[0], one.baseline - 1)
    ]
    if not under:
        return {}
    start = len(text[: under[0]].rstrip(text[under[0]]))
    end = len(text) - len(text[under[-1] + 1 :].lstrip(text[under[0]]))
    return {at: CUT for at in range(start, end) if text[at] in _BLANKS}


def _field_pieces(box: Box, value: str, lines: list[Line]) -> Iterator[Line]:
    """A piece for each line of the value, spread down the field."""
    texts = [text for text in value.split("\n") if text]
    step = box.height / len(texts)
    for place, text in enumerate(texts):
        top = box.top + place * step
        piece = set_in_box(text, box._replace(top=top, bottom=top + step), lines)
        piece.right = min(piece.right, piece.left + len(text) * piece.size / 2)
        yield piece


def _gap_for(piece: Line, characters: list[Character]) -> Iterator[int]:
    """The spaces of a line that runs on past both ends of the piece."""
    middle = (piece.left + piece.right) / 2
    for before, after in pairwise(characters):
        if before.left < middle < after.left and abs(after.baseline - piece.baseline) < 2:
            yield from range(before.at + 1, after.at)
