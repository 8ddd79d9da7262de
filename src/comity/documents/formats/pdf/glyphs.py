"""Asks PDFium about single characters. A call costs a microsecond, so callers ask about few."""

import ctypes
import math
import re
from itertools import compress, repeat

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_EMPHATIC_FONT = re.compile(rb"bold|ital|obli|black|demi|-(?:bd|it)\b", re.IGNORECASE)
_ITALIC_FLAG = 1 << 6
_LINE_END_HYPHEN = "\ufffe"


class Glyphs:
    """The characters of one page, placed as if its text ran upright."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        self._x, self._y, self._flags = ctypes.c_double(), ctypes.c_double(), ctypes.c_int()
        self._box, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._font_name = ctypes.create_string_buffer(128)
        self.count: int = self._text_page.count_chars()
        self.text = self._read_text()
        """Holds each character at PDFium's index for it."""
        left, bottom, right, top = page.get_bbox()
        self.turns = self._usual_turns()
        """The quarter turns, anticlockwise, by which the text is set."""
        self._edges = [(left, top), (bottom, left), (right, bottom), (top, right)][self.turns]
        sides = (right - left, top - bottom)
        self.width, self.height = sides[::-1] if self.turns % 2 else sides

    def place(self, x: float, y: float) -> tuple[float, float]:
        """A point of the PDF as its distances from the left and the top."""
        left, top = self._edges
        if self.turns == 0:
            return x - left, top - y
        if self.turns == 2:
            return left - x, y - top
        return (y - left, x - top) if self.turns == 1 else (left - y, top - x)

    def origin(self, index: int) -> tuple[float, float]:
        """Where the character starts, on its baseline."""
        raw.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self.place(self._x.value, self._y.value)

    def right(self, index: int) -> float:
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        if self.turns == 0:
            return float(box.right - self._edges[0])
        return max(self.place(box.left, box.bottom)[0], self.place(box.right, box.top)[0])

    def size(self, index: int) -> float:
        """The size of the type, or 0 where it is set aslant, as watermarks are."""
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._handle, index, matrix)
        nominal: float = abs(raw.FPDFText_GetFontSize(self._handle, index))
        along, across = (matrix.b, matrix.a) if self.turns % 2 else (matrix.a, matrix.b)
        if abs(across) > 0.1 * abs(along):
            return 0.0
        return nominal * abs(float(matrix.c if self.turns % 2 else matrix.d))

    def is_emphatic(self, index: int) -> bool:
        self._font_name.value = b""
        raw.FPDFText_GetFontInfo(self._handle, index, self._font_name, 128, self._flags)
        return bool(
            self._flags.value & _ITALIC_FLAG or _EMPHATIC_FONT.search(self._font_name.value)
        )

    def is_invisible(self, index: int) -> bool:
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(self._handle, index))
        return bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def guessed(self, indexes: list[int]) -> list[int]:
        """Those of the spaces that are not in the file: PDFium put them in for a gap."""
        return list(compress(indexes, map(raw.FPDFText_IsGenerated, repeat(self._handle), indexes)))

    def _read_text(self) -> str:
        text: str = self._text_page.get_text_range(errors="replace")
        if len(text) == self.count:
            return text
        # PDFium left out a control code, or counts a character twice, so the indexes have slipped.
        codes = map(raw.FPDFText_GetUnicode, repeat(self._handle), range(self.count))
        return "".join(
            _LINE_END_HYPHEN
            if code == 2
            else chr(code)
            if code < 0xD800 or 0xE000 <= code < 0xFFFE
            else "\ufffd"
            for code in codes
        )

    def _usual_turns(self) -> int:
        turns = []
        for index in range(0, self.count, self.count // 7 + 1):
            if not self.text[index].isspace():
                raw.FPDFText_GetMatrix(self._handle, index, self._matrix)
                turns.append(round(math.atan2(self._matrix.b, self._matrix.a) / math.pi * 2) % 4)
        return max(range(4), key=turns.count)
