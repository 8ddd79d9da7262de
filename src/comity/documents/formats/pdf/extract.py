"""Takes the pieces of text and the rules from each page. Only this stage touches PDFium."""

import ctypes
import re
import threading
from bisect import bisect_left
from collections.abc import Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from comity.documents.formats.characters import plain_characters
from comity.documents.formats.pdf.glyphs import (
    Glyphs,
    Repairs,
    find_false_spaces,
    find_lost_ligatures,
    find_marks,
    shows_lost_ligatures,
)
from comity.documents.formats.pdf.page import LABEL, Line, Page, Rule
from comity.documents.validation import MAX_CHARACTERS, check_size
from comity.errors import InputError

MAX_PAGES = 10_000

_PDFIUM = threading.Lock()
"""PDFium is not thread-safe."""
_STRETCH = re.compile(r"[^\s\ufffe](?:[^\r\n\ufffe]*[^\s\ufffe])?\ufffe?")
_WORD = re.compile(r"\S+")
_LETTERS = re.compile(r"[^\W\d_]")
_LONG_WORD = re.compile(r"[^\W\d_]{2,}")
_UNUSUAL = re.compile("[^ -~\xa1-\xac\xae-\u024f\u2012-\u2027]|  ")
_UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_BULLET = re.compile("^[\uf0a7\uf0b7\uf0d8\uf076\uf0fc]")
_GARBLED_STAMP = 40
_TAB = 0.7
"""A gap of this many ems after a label is a tab, not a space."""


def read_pages(data: bytes, name: str) -> list[Page]:
    """The text and rules on each page. A damaged or encrypted file is refused."""
    with _PDFIUM:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            raise InputError(name, _why_unopened(error)) from error
        try:
            check_size(name, len(document), MAX_PAGES, "pages")
            return list(_pages(document, name))
        finally:
            document.close()


def _why_unopened(error: pdfium.PdfiumError) -> str:
    if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
        return (
            "it is encrypted. Save a copy without the password, "
            "or run: qpdf --password=PASSWORD --decrypt FILE COPY"
        )
    return "the PDF is damaged or cut short. Download it again."


def _pages(document: pdfium.PdfDocument, name: str) -> Iterator[Page]:
    characters, loses_ligatures = 0, False
    for index in range(len(document)):
        try:
            page = document[index]
            glyphs = Glyphs(page)
        except pdfium.PdfiumError as error:
            problem = f"page {index + 1} of the PDF is damaged. Download it again."
            raise InputError(name, problem) from error
        characters += glyphs.count
        check_size(name, characters, MAX_CHARACTERS, "characters")
        rules, is_picture = _drawings(page, glyphs)
        is_garbled = len(_UNREADABLE.findall(glyphs.text)) > 0.2 * glyphs.count + _GARBLED_STAMP
        loses_ligatures = loses_ligatures or shows_lost_ligatures(glyphs)
        repairs = find_false_spaces(glyphs) | (
            find_lost_ligatures(glyphs) if loses_ligatures else {}
        )
        lines, is_recognised = ([], False) if is_garbled else _Cutter(glyphs, repairs).pieces()
        yield Page(
            width=glyphs.width,
            height=glyphs.height,
            lines=lines,
            rules=rules,
            is_picture=is_picture,
            is_garbled=is_garbled,
            is_recognised=is_recognised,
        )
        page.close()


class _Cutter:
    """Cuts a page's text into pieces that each stand on one baseline."""

    def __init__(self, glyphs: Glyphs, repairs: Repairs) -> None:
        self._glyphs = glyphs
        self._text = glyphs.text
        self._repairs = repairs
        self._repaired = sorted(self._repairs)

    def pieces(self) -> tuple[list[Line], bool]:
        """The pieces, and whether they come from OCR."""
        visible: list[Line] = []
        invisible: list[Line] = []
        for stretch in _STRETCH.finditer(self._text):
            start, end = stretch.span()
            found = invisible if self._glyphs.is_invisible(start) else visible
            for span in self._on_one_baseline(start, end):
                found += self._with_label_apart(*span)
        # Invisible text is what OCR lays over a scan. Beside print, it is something rubbed out.
        is_recognised = _length(invisible) > _length(visible)
        shown = visible + invisible if is_recognised else visible
        return [piece for piece in shown if piece.text], is_recognised

    def _on_one_baseline(self, start: int, end: int) -> list[tuple[int, int]]:
        """PDFium runs lines together now and then, as where one starts with a raised figure."""
        glyphs = self._glyphs
        if abs(glyphs.origin(start)[1] - glyphs.origin(end - 1)[1]) < 1:
            return [(start, end)]
        spans: list[tuple[int, int]] = []
        last_x = last_y = last_size = 0.0
        for word in _WORD.finditer(self._text, start, end):
            (x, y), size = glyphs.origin(word.start()), glyphs.size(word.start())
            if spans and x > last_x and abs(y - last_y) < 0.6 * max(size, last_size):
                spans[-1] = spans[-1][0], word.end()
            else:
                spans.append(word.span())
            last_x, last_y, last_size = x, y, size
        return spans

    def _with_label_apart(self, start: int, end: int) -> list[Line]:
        """There may be several, as where a line's number stands before a paragraph's."""
        pieces = []
        while label := LABEL.match(self._text, start, end):
            rest = _WORD.search(self._text, label.end(), end)
            if rest is None or not self._is_tab(label.end(), rest, end):
                break
            pieces += self._piece(start, label.end())
            start = rest.start()
        return pieces + self._piece(start, end)

    def _is_tab(self, label_end: int, word: re.Match[str], end: int) -> bool:
        glyphs = self._glyphs
        gap, em = (
            glyphs.origin(word.start())[0] - glyphs.right(label_end - 1),
            glyphs.size(word.start()),
        )
        if not _TAB * em < gap < 3 * em:
            return gap > _TAB * em
        # Justifying a line widens all of its spaces alike.
        following = _WORD.search(self._text, word.end(), end)
        space = following and glyphs.origin(following.start())[0] - glyphs.right(word.end() - 1)
        return not space or abs(gap - space) > 0.2 * em

    def _piece(self, start: int, end: int) -> list[Line]:
        glyphs, text = self._glyphs, self._text
        # Letters are measured, since figures may be raised; two, since capitals may be small.
        first = letter.start() if (letter := _LETTERS.search(text, start, end)) else start
        letter = _LETTERS.search(text, (start + end) // 2, end)
        middle = letter.start() if letter else first
        size, baseline = max(
            (glyphs.size(first), glyphs.origin(first)[1]),
            (glyphs.size(middle), glyphs.origin(middle)[1]),
        )
        if not size:
            return []
        marks = find_marks(glyphs, start, end, baseline, size)
        emphasised = glyphs.is_emphatic(first) and self._is_emphatic_throughout(start, end)
        left, right = glyphs.origin(start)[0], glyphs.right(end - 1)
        return [Line(self._words(start, end, marks), left, right, baseline, size, emphasised)]

    def _is_emphatic_throughout(self, start: int, end: int) -> bool:
        words = _LONG_WORD.finditer(self._text, start, end)
        return all(self._glyphs.is_emphatic(word.start()) for word in words)

    def _words(self, start: int, end: int, marks: Repairs) -> str:
        text = self._text[start:end]
        mended = self._repaired[
            bisect_left(self._repaired, start) : bisect_left(self._repaired, end)
        ]
        if marks or mended:
            characters = list(text)
            for index, written in ({at: self._repairs[at] for at in mended} | marks).items():
                characters[index - start] = written
            text = "".join(characters)
        if text.endswith(("\ufffe", "\xad")):
            text = text[:-1] + "-"
        if _UNUSUAL.search(text):
            text = plain_characters(_UNREADABLE.sub("", _BULLET.sub("•", text))).strip()
        return text


def _length(lines: list[Line]) -> int:
    return sum(len(line.text) for line in lines)


def _drawings(page: pdfium.PdfPage, glyphs: Glyphs) -> tuple[list[Rule], bool]:
    """The page's horizontal rules, and whether it is mostly a picture."""
    handle, rules, covered, shapes = page.raw, [], 0.0, 0
    box = [ctypes.c_float() for _ in range(4)]
    for index in range(raw.FPDFPage_CountObjects(handle)):
        item = raw.FPDFPage_GetObject(handle, index)
        kind = raw.FPDFPageObj_GetType(item)
        if kind == raw.FPDF_PAGEOBJ_TEXT or not raw.FPDFPageObj_GetBounds(item, *box):
            continue
        x0, y0 = glyphs.place(box[0].value, box[1].value)
        x1, y1 = glyphs.place(box[2].value, box[3].value)
        width, height = abs(x1 - x0), abs(y1 - y0)
        if height < 3 and width > 20:
            rules.append(Rule(min(x0, x1), max(x0, x1), (y0 + y1) / 2))
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            shapes += 1
        elif _holds_an_image(item):
            covered += width * height
    # Some printer drivers draw every letter as a shape.
    return rules, covered > 0.4 * glyphs.width * glyphs.height or shapes > 300


def _holds_an_image(item: object) -> bool:
    """Stamping a page often wraps what it held in a form. PDFium bounds the depth of forms."""
    if raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_IMAGE:
        return True
    inside = range(raw.FPDFFormObj_CountObjects(item))
    return any(_holds_an_image(raw.FPDFFormObj_GetObject(item, index)) for index in inside)
