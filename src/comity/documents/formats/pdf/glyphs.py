"""A page's characters, and what their geometry shows: marks, accents and ligatures.

Each question is a call to PDFium, so callers ask about few characters.
"""

import ctypes
import math
import re
import struct
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from comity.documents.formats.pdf import calls
from comity.documents.formats.pdf.page import Box, as_mark

_EMPHATIC_FONT = re.compile(rb"bold|ital|obli|black|demi|-(?:bd|it)\b", re.IGNORECASE)
_NAME_LENGTH = ctypes.c_ulong(128)
_ITALIC_FLAG = 1 << 6
_COMMON = bytes(set(range(32, 127)) - set(b"`^~")) + b"\r\n"
_DIRECTIONS = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
"""For each turn of the text, the signs of the PDF's axes that run across it and down it."""
Repairs = dict[int, str]
"""What to write in place of the character at an index."""

_FIGURES = re.compile(r"[0-9ivx](?:(?<=[0-9])[0-9]*|[ivx]*+(?![\w\ufffe]))")
"""Digits, or the i, ii, iii of Word's endnotes. One opening class makes the search quick."""
_STARS = re.compile(r"(?<=[^\s*†‡(\[])[*†‡]{1,3}(?![\w*])|^[*†‡]{1,3}(?= ?[A-Z“\"])")
_LONGEST_MARK = 4
_ACCENTS = {c: unicodedata.normalize("NFKD", c)[-1] for c in "´˜¯˘˙¨˚˝¸˛"}
"""Each accent that stands by itself, with the form that joins the letter before it."""
_ACCENTS |= zip("`^ˆ~ˉˇ", "\u0300\u0302\u0302\u0303\u0304\u030c", strict=True)
_ACCENT = re.compile(f"[{re.escape(''.join(_ACCENTS))}\u0300-\u0328]")
_ACCENT_REACH = 150
_LACKS_AN_I = re.compile(r"f(?:[cdgnvx]|r[ms])")
# Read with the ligature as a bare f: "fat" is flat and "refect" reflect, but "feld" is field.
_HIDES_AN_L = re.compile(
    r"(?!(?<=de|is)f(?:e[sd]\b|an))(?:(?<!i)f(?:[aouy]|e(?!ld|nd|rc|ry|f))|fi)"
    r"|(?<=\bri)f|(?<=\b(?:tr|st)i)f"
)


class Character(NamedTuple):
    """The place of one character."""

    at: int
    """Its index in the page's text."""
    left: float
    right: float
    baseline: float
    size: float

    @property
    def centre(self) -> tuple[float, float]:
        """The middle of a small letter in its place."""
        return (self.left + self.right) / 2, self.baseline - 0.25 * self.size

    def is_level_with(self, after: "Character") -> bool:
        """Whether `after` goes on with the same line."""
        return abs(after.baseline - self.baseline) < 0.6 * self.size and after.right > self.left


class Glyphs:
    """The characters of one page, placed as if its text ran upright."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        x, y, self._flags = ctypes.c_double(), ctypes.c_double(), ctypes.c_int()
        self._floats = (ctypes.c_float * 6)()
        """Where PDFium writes a matrix, or a box's left, top, right and bottom."""
        self._font_name = ctypes.create_string_buffer(_NAME_LENGTH.value)
        self._to_x, self._to_y = ctypes.byref(x), ctypes.byref(y)
        self._to_flags, self._to_floats = ctypes.byref(self._flags), ctypes.byref(self._floats)
        self.count: int = self._text_page.count_chars()
        self.text = self._read_text()
        """Holds each character at PDFium's index for it."""
        self.rare = self.text.encode().translate(None, _COMMON).decode()
        """The few that are not plain ASCII. A search of these spares one of the whole text."""
        left, bottom, right, top = page.get_bbox()
        self.turns = self._usual_turns()
        """The quarter turns, anticlockwise, by which the text is set."""
        self._sideways = self.turns % 2
        corners = [(left, top), (bottom, left), (right, bottom), (top, right)]
        self._left, self._top = map(float, corners[self.turns])
        self._rightwards, self._downwards = _DIRECTIONS[self.turns]
        self._across, self._down = (y, x) if self._sideways else (x, y)
        sides = (right - left, top - bottom)
        self.width, self.height = sides[::-1] if self._sideways else sides

    def place_box(self, x0: float, y0: float, x1: float, y1: float) -> Box:
        """A rectangle of the PDF, given by opposite corners."""
        if self._sideways:
            x0, y0, x1, y1 = y0, x0, y1, x1
        x0, x1 = self._rightwards * (x0 - self._left), self._rightwards * (x1 - self._left)
        y0, y1 = self._downwards * (y0 - self._top), self._downwards * (y1 - self._top)
        x0, x1 = (x0, x1) if x0 < x1 else (x1, x0)
        return Box(x0, y0, x1, y1) if y0 < y1 else Box(x0, y1, x1, y0)

    def characters(self, indexes: Iterable[int]) -> list[Character]:
        """Those that are neither spaces nor set aslant. Each costs four calls."""
        found = []
        for at in indexes:
            if not self.text[at].isspace() and (size := self.size(at)):
                left, baseline = self.origin(at)
                found.append(Character(at, left, self.right(at), baseline, size))
        return found

    def overwrite(self, characters: Repairs) -> None:
        """Change characters of `text`, one for one."""
        text = list(self.text)
        for at, character in characters.items():
            text[at] = character
        self.text = "".join(text)
        self.rare += "".join(set(characters.values()))

    def ink(self, index: int) -> Box:
        """The smallest box around the character's strokes."""
        edges = [ctypes.c_double() for _ in range(4)]
        raw.FPDFText_GetCharBox(self._handle, index, *edges)
        left, right, bottom, top = (edge.value for edge in edges)
        return self.place_box(left, bottom, right, top)

    def text_object(self, index: int) -> int:
        """The address of the page object that draws the character, or 0."""
        item = calls.get_text_object(self._handle, index)
        return ctypes.addressof(item.contents) if item else 0

    def origin(self, index: int) -> tuple[float, float]:
        """Where the character starts, on its baseline."""
        calls.get_char_origin(self._handle, index, self._to_x, self._to_y)
        left = self._rightwards * (self._across.value - self._left)
        return left, self._downwards * (self._down.value - self._top)

    def baseline(self, index: int) -> float:
        """How far down the page the character stands."""
        calls.get_char_origin(self._handle, index, self._to_x, self._to_y)
        return self._downwards * (self._down.value - self._top)

    def right(self, index: int) -> float:
        """Where the character ends."""
        calls.get_loose_char_box(self._handle, index, self._to_floats)
        edge: float = self._floats[(2 - self.turns) % 4]
        return self._rightwards * (edge - self._left)

    def size(self, index: int) -> float:
        """The size of the type, or 0 where it is set aslant, as watermarks are."""
        matrix, sideways = self._floats, self._sideways
        calls.get_char_matrix(self._handle, index, self._to_floats)
        slant = matrix[1 - sideways]
        if slant and abs(slant) > 0.1 * abs(matrix[sideways]):
            return 0.0
        size: float = abs(calls.get_font_size(self._handle, index) * matrix[3 - sideways])
        return size

    def is_emphatic(self, index: int) -> bool:
        """Whether the character is bold or italic."""
        self._font_name.value = b""
        calls.get_font_info(self._handle, index, self._font_name, _NAME_LENGTH, self._to_flags)
        return bool(self._flags.value & _ITALIC_FLAG) or _is_emphatic_font(self._font_name.value)

    def is_invisible(self, index: int) -> bool:
        """Whether the character is not drawn, as in the layer that OCR adds."""
        mode = calls.get_render_mode(calls.get_text_object(self._handle, index))
        return bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def is_guessed(self, index: int) -> bool:
        """Whether a space is not in the file: PDFium put it in for a gap."""
        is_space = self.text[index : index + 1] == " "
        return is_space and bool(raw.FPDFText_IsGenerated(self._handle, index))

    def _read_text(self) -> str:
        text: str = self._text_page.get_text_range(errors="replace")
        if len(text) == self.count:
            return text
        # PDFium left out a control code, or counts a character twice, so the indexes have slipped.
        codes = map(calls.get_unicode, repeat(self._handle), range(self.count))
        text = struct.pack(f"<{self.count}I", *codes).decode("utf-32-le", "replace")
        return text.replace("\x02", "\ufffe")  # a hyphen at a line's end

    def _usual_turns(self) -> int:
        turns = []
        for index in range(0, self.count, self.count // 7 + 1):
            if not self.text[index].isspace():
                calls.get_char_matrix(self._handle, index, self._to_floats)
                turns.append(round(math.atan2(self._floats[1], self._floats[0]) / math.pi * 2) % 4)
        return max(range(4), key=turns.count)


@lru_cache(256)
def _is_emphatic_font(name: bytes) -> bool:
    return _EMPHATIC_FONT.search(name) is not None


def find_marks(glyphs: Glyphs, start: int, end: int, baseline: float, size: float) -> Repairs:
    """Write the raised figures and the stars of one line as marks."""
    text = glyphs.text
    spans = []
    for figures in _FIGURES.finditer(text, start, end):
        first = last = figures.end()
        # The mark may follow a figure of the text, as in "in 1973" with note 5.
        while first > figures.start() and baseline - glyphs.baseline(first - 1) > 0.18 * size:
            first -= 1
        if 0 < last - first <= _LONGEST_MARK:
            beside = _beside(text, start, end, first, last)
            # On a page that was scanned askew, one end of every line is higher than its middle.
            if glyphs.baseline(beside) - glyphs.baseline(first) > 0.15 * size:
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
        repairs[first] = as_mark(label)
    return repairs


def _beside(text: str, start: int, end: int, first: int, last: int) -> int:
    """The index of the line's nearest character to a mark that is no part of a mark."""
    before = text[max(start, first - 20) : first]
    if words := before.rstrip(" ,[]0123456789"):
        return first - len(before) + len(words) - 1
    after = text[last : min(end, last + 20)]
    words = after.lstrip(" ]")
    return last + len(after) - len(words) if words else first


def find_repairs(glyphs: Glyphs, loses_ligatures: bool) -> Repairs:
    """The page's accents, and its ligatures if the document `shows_lost_ligatures`."""
    repairs = _find_accents(glyphs) if _ACCENT.search(glyphs.rare) else {}
    # Some fonts, as in the United States Reports, give their fi and fl as a wide f.
    for letter in re.finditer(r"f(?=[a-z\ufffe])", glyphs.text) if loses_ligatures else ():
        if _is_ligature(glyphs, at := letter.start()):
            repairs[at] = "fl" if _HIDES_AN_L.match(glyphs.text, at) else "fi"
    return repairs


def _find_accents(glyphs: Glyphs) -> Repairs:
    """Join each accent that is drawn by itself to the letter that it stands over or under."""
    text = glyphs.text
    repairs: Repairs = {}
    for accent in _ACCENT.finditer(text):
        at = accent.start()
        letter = _accented_letter(glyphs, at)
        if letter is None:
            continue  # It may stand for an apostrophe, as in "O´Brien".
        base = repairs.get(letter, text[letter]).replace("ı", "i")
        repairs[letter] = unicodedata.normalize("NFC", base + _ACCENTS.get(accent[0], accent[0]))
        repairs[at] = ""
        # PDFium guesses a space where the pen moves to the accent and back.
        for space in filter(glyphs.is_guessed, (at - 1, at + 1)):
            before, after = (at - 2, at + 1) if space < at else (at - 1, at + 2)
            gap = glyphs.origin(after)[0] - glyphs.right(before)
            if abs(gap) < 0.1 * glyphs.size(letter):
                repairs[space] = ""
    return repairs


def _accented_letter(glyphs: Glyphs, at: int) -> int | None:
    """The accent may be drawn before its letter, after it, or after the rest of the line."""
    ink = glyphs.ink(at)
    x, y = (ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2
    near = range(max(at - _ACCENT_REACH, 0), min(at + 3, glyphs.count))
    for index in reversed(near):
        if glyphs.text[index].isalpha() and glyphs.text[index] not in _ACCENTS:
            left, baseline = glyphs.origin(index)
            if left < x < glyphs.right(index) and -0.3 < (baseline - y) / _em(glyphs, index) < 1.05:
                return index
    return None


def shows_lost_ligatures(glyphs: Glyphs) -> bool:
    """Whether words such as "frst" and "fnd" are written with a glyph that is too wide for an f."""
    return any(_is_ligature(glyphs, word.start()) for word in _LACKS_AN_I.finditer(glyphs.text))


def _is_ligature(glyphs: Glyphs, index: int) -> bool:
    width = _width(glyphs, index)
    following = (index + n for n, c in enumerate(glyphs.text[index : index + 8]) if c.isalpha())
    # A typewriter's letters are all as wide.
    if not 0.5 < width < 0.8 or all(abs(_width(glyphs, at) - width) < 0.02 for at in following):
        return False
    # The letters of a ligature that is properly spelled out all start at one place.
    before, start, after = (glyphs.origin(index + step)[0] for step in (-1, 0, 1))
    return before != start and after - start > 0.48 * glyphs.size(index)


def _width(glyphs: Glyphs, index: int) -> float:
    return (glyphs.right(index) - glyphs.origin(index)[0]) / _em(glyphs, index)


def _em(glyphs: Glyphs, index: int) -> float:
    return glyphs.size(index) or 1
