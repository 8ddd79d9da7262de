"""Opens a PDF, and takes from each page the text and rules that a reader of it would see."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from comity.documents.formats.pdf.annotations import add_annotations
from comity.documents.formats.pdf.drawings import Cover, Drawings
from comity.documents.formats.pdf.glyphs import Glyphs, shows_lost_ligatures
from comity.documents.formats.pdf.page import Box, Line, Page
from comity.documents.formats.pdf.pieces import UNREADABLE, Cutter
from comity.documents.formats.pdf.visibility import CUT, keep_to_visible
from comity.documents.validation import MAX_CHARACTERS, check_size
from comity.errors import InputError

MAX_PAGES = 10_000

PDFIUM_LOCK = threading.Lock()
"""PDFium is not thread-safe."""
_GARBLED_STAMP = 40


def read_pages(data: bytes, name: str) -> list[Page]:
    """The text and rules on each page. A damaged or encrypted file is refused."""
    with open_document(data, name) as document:
        check_size(name, len(document), MAX_PAGES, "pages")
        return list(_pages(document, name))


@contextmanager
def open_document(data: bytes, name: str) -> Iterator[pdfium.PdfDocument]:
    """The document, while no other thread uses PDFium."""
    with PDFIUM_LOCK:
        try:
            document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            raise InputError(name, _why_unopened(error)) from error
        try:
            document.init_forms()
            yield document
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
        loses_ligatures = loses_ligatures or shows_lost_ligatures(glyphs)
        yield _page(page, glyphs, loses_ligatures)
        page.close()


def _page(page: pdfium.PdfPage, glyphs: Glyphs, loses_ligatures: bool) -> Page:
    def cut() -> list[Line]:
        return Cutter(glyphs, loses_ligatures).pieces()

    drawings = Drawings(page, glyphs)
    add_annotations(page, glyphs, drawings)
    found = Page(glyphs.width, glyphs.height, picture_share=drawings.picture_share)
    found.is_garbled = len(UNREADABLE.findall(glyphs.rare)) > 0.2 * glyphs.count + _GARBLED_STAMP
    found.lines = [] if found.is_garbled else cut()
    if drawings.has_invisible_text:
        unseen = [piece for piece in found.lines if glyphs.is_invisible(piece.span[0])]
        # Invisible text is what OCR lays over a scan. Beside print, it is something rubbed out.
        found.is_recognised = 2 * sum(len(piece.text) for piece in unseen) > found.length
        if found.is_recognised:
            drawings.covers.append(Cover(Box(0, 0, glyphs.width, glyphs.height), 0, False))
        elif unseen:
            glyphs.overwrite({at: CUT for piece in unseen for at in range(*piece.span)})
            found.lines = cut()
    if not found.is_garbled:
        text = glyphs.text
        added = keep_to_visible(page, glyphs, drawings, found.lines)
        found.lines = (found.lines if glyphs.text == text else cut()) + added
    found.rules = [rule for rule in drawings.rules if rule.right - rule.left > 20]
    return found
