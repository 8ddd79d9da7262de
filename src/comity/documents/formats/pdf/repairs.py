"""Finds, by their geometry, what a page's characters hide: marks, ligatures and false spaces."""

import re

from comity.documents.formats.pdf.glyphs import Glyphs
from comity.documents.formats.pdf.page import MARK_END, MARK_START

Repairs = dict[int, str]
"""What to write in place of the character at an index."""

_FIGURES = re.compile(r"\d+")
_STARS = re.compile(r"(?<=[^\s*†‡(\[])[*†‡]{1,3}(?![\w*])|^[*†‡]{1,3}(?= ?[A-Z“\"])")
_SPACE_IN_WORD = re.compile(r" (?=[a-z])(?<=[A-Za-z] )")
_LONGEST_MARK = 4
_LACKS_AN_I = re.compile(r"f(?:[cdgnvx]|r[ms])")
# Read with the ligature as a bare f: "fat" is flat and "refect" reflect, but "feld" is field.
_HIDES_AN_L = re.compile(
    r"(?!(?<=de|is)f(?:e[sd]\b|an))(?:(?<!i)f(?:[aouy]|e(?!ld|nd|rc|ry|f))|fi)"
    r"|(?<=\bri)f|(?<=\b(?:tr|st)i)f"
)


def find_marks(glyphs: Glyphs, start: int, end: int, baseline: float, size: float) -> Repairs:
    """Set the raised figures and the stars of one line between MARK_START and MARK_END."""
    text = glyphs.text
    spans = []
    for figures in _FIGURES.finditer(text, start, end):
        first = last = figures.end()
        # The mark may follow a figure of the text, as in "in 1973" with note 5.
        while first > figures.start() and baseline - glyphs.origin(first - 1)[1] > 0.18 * size:
            first -= 1
        if 0 < last - first <= _LONGEST_MARK:
            height = (
                glyphs.origin(_beside(text, start, end, first, last))[1] - glyphs.origin(first)[1]
            )
            # On a page that was scanned askew, one end of every line is higher than its middle.
            if height > 0.15 * size:
                spans.append((first, last))
    line = text[start:end]
    if "*" in line or "†" in line or "‡" in line:
        spans += [(start + star.start(), start + star.end()) for star in _STARS.finditer(line)]
    repairs: Repairs = {}
    for first, last in spans:
        label = text[first:last]
        if start < first and last < end and text[first - 1] + text[last] == "[]":
            first, last = first - 1, last + 1
        repairs |= dict.fromkeys(range(first, last), "")
        repairs[first] = MARK_START + label + MARK_END
    return repairs


def _beside(text: str, start: int, end: int, first: int, last: int) -> int:
    """The index of the line's nearest character to a mark that is no part of a mark."""
    before = text[max(start, first - 20) : first]
    if words := before.rstrip(" ,[]0123456789"):
        return first - len(before) + len(words) - 1
    after = text[last : min(end, last + 20)]
    words = after.lstrip(" ]")
    return last + len(after) - len(words) if words else first


def find_false_spaces(glyphs: Glyphs) -> Repairs:
    """PDFium guesses a space wherever letters stand a little apart, even inside a word."""
    repairs = {}
    for index in glyphs.guessed([space.start() for space in _SPACE_IN_WORD.finditer(glyphs.text)]):
        gap = glyphs.origin(index + 1)[0] - glyphs.right(index - 1)
        if -0.5 < gap < 0.6 and not _overhangs(glyphs, index - 1):
            repairs[index] = ""
    return repairs


def _overhangs(glyphs: Glyphs, index: int) -> bool:
    """The box of an f, or of any italic letter, reaches into the space after it."""
    return glyphs.text[index] == "f" or glyphs.is_emphatic(index)


def shows_lost_ligatures(glyphs: Glyphs) -> bool:
    """Whether words such as "frst" and "fnd" are written with a glyph that is too wide for an f."""
    return any(_is_ligature(glyphs, word.start()) for word in _LACKS_AN_I.finditer(glyphs.text))


def find_lost_ligatures(glyphs: Glyphs) -> Repairs:
    """Some fonts, as in the United States Reports, give their fi and fl as a wide f."""
    text = glyphs.text
    return {
        letter.start(): "fl" if _HIDES_AN_L.match(text, letter.start()) else "fi"
        for letter in re.finditer(r"f(?=[a-z\ufffe])", text)
        if _is_ligature(glyphs, letter.start())
    }


def _is_ligature(glyphs: Glyphs, index: int) -> bool:
    width = _width(glyphs, index)
    following = range(index + 1, min(index + 8, glyphs.count))
    is_typewritten = all(
        abs(_width(glyphs, at) - width) < 0.02 for at in following if glyphs.text[at].isalpha()
    )
    if is_typewritten or not 0.5 < width < 0.8:
        return False
    # The letters of a ligature that is properly spelled out all start at one place.
    before, start, after = (glyphs.origin(index + step)[0] for step in (-1, 0, 1))
    return before != start and after - start > 0.48 * glyphs.size(index)


def _width(glyphs: Glyphs, index: int) -> float:
    return (glyphs.right(index) - glyphs.origin(index)[0]) / (glyphs.size(index) or 1)
