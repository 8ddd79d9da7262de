"""Pages that are pictures of text: read by OCR, named in a note, or a reason to refuse the file."""

import re
from dataclasses import replace
from importlib.util import find_spec
from itertools import groupby
from statistics import median, median_low
from typing import TYPE_CHECKING

from comity.documents.blocks import Block
from comity.documents.formats.pdf.annotations import add_annotations
from comity.documents.formats.pdf.drawings import Drawings
from comity.documents.formats.pdf.extract import open_document
from comity.documents.formats.pdf.glyphs import Glyphs
from comity.documents.formats.pdf.lines import merge, rows
from comity.documents.formats.pdf.page import Page, body_size
from comity.documents.phrases import ANNEX_HEADING, CLOSING
from comity.documents.validation import check_size
from comity.errors import InputError
from comity.runtime.progress import track_steps

if TYPE_CHECKING:
    from comity.documents.formats.pdf.raster import Raster

MAX_SCANNED_PAGES = 1_000
HOW_TO_GET_OCR = (
    'To read scans, in the Comity folder run: pip install ".[ocr]". '
    "Or add the text first, and give the copy: ocrmypdf --force-ocr FILE COPY"
)
_POOR_SCAN = (
    "OCR could not make the print out. Scan it again at 300 dots an inch, "
    "or try another program: ocrmypdf --force-ocr FILE COPY"
)
_ENDING = 800
"""The order, costs and signatures fit in this many characters."""
_MID_SENTENCE = re.compile(r"(?: [a-z]+){3}[,-]?$")
_ORDER = re.compile(
    r"(?i)\b(?:is|are|be|stands?) (?:\w+ly |therefore |hereby )?(?:affirmed|reversed|vacated"
    r"|remanded|dismissed|allowed|granted|denied|refused|quashed|set aside)\b|\bso ordered\b"
    r"|\b(?:I|we) (?:would |\w+ly |therefore ){0,2}(?:affirm|reverse|vacate|dismiss|allow)\b"
    r"|^(?:(?:appeal|application|petition) )?(?:affirmed|reversed|dismissed|allowed|denied)\b"
)

_STRAY_TEXT = 100
"""A scanned page may hold this many characters of text, from a stamp that was added later."""
_SCALE = 200 / 72
_MOST_SLIP = 18
"""How far a sheet may lie from its usual place in a scanner, in points."""


def has_ocr() -> bool:
    """Whether the `ocr` extra is installed."""
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


def find_scans(pages: list[Page]) -> list[int]:
    """The indexes of the pages whose text is not in the file."""
    if not any(page.is_picture or page.is_garbled for page in pages):
        return []
    bare = [page.length < _STRAY_TEXT for page in pages]
    printed = [page for page, is_bare in zip(pages, bare, strict=True) if not is_bare]
    # Where printed pages lie on a picture too, it is a background, and a bare page is blank.
    backed = sum(page.is_picture and not page.is_recognised for page in printed)
    has_background = bool(printed) and backed == len(printed) and 2 * backed > len(pages)
    return [
        index
        for index, page in enumerate(pages)
        if bare[index] and (page.is_garbled or (page.is_picture and not has_background))
    ]


def read_scans(data: bytes, name: str, indexes: list[int], pages: list[Page]) -> None:
    """Put what OCR reads in place of those pages, at the size and margin of any printed ones."""
    from comity.documents.formats.pdf.ocr import recognise  # Slow to import, and an extra.

    check_size(name, len(indexes), MAX_SCANNED_PAGES, "scanned pages")
    printed = [page for n, page in enumerate(pages) if page.lines and n not in indexes]
    for index in track_steps(indexes, "Reading scanned pages"):
        share = pages[index].picture_share
        pages[index] = replace(recognise(_image(data, name, index, _SCALE)), picture_share=share)
    scanned = [pages[index] for index in indexes]
    _even_sizes(scanned, printed)
    _even_places(scanned, printed)


def look_at(data: bytes, name: str, indexes: list[int]) -> dict[int, bool]:
    """Those of the pages that are not blank, each with whether it is a figure rather than print."""
    images = ((index, _image(data, name, index, 1.5)) for index in indexes)
    return {index: image.is_figure() for index, image in images if not image.is_blank()}


def _image(data: bytes, name: str, index: int, scale: float) -> "Raster":
    """The page, with what is marked for redaction blacked out. PDFium is free again afterwards."""
    from comity.documents.formats.pdf.raster import render  # It imports NumPy.

    with open_document(data, name) as document:
        page = document[index]
        glyphs = Glyphs(page)
        marks = Drawings(page, glyphs)
        add_annotations(page, glyphs, marks)
        raster = render(page, scale, glyphs.turns)
    for box in marks.redactions:
        raster.within(box)[:] = 0
    return raster


def _even_sizes(pages: list[Page], printed: list[Page]) -> None:
    """Type that measures nearly alike is of one size, and the body's is that of the print."""
    lines = [line for page in pages for line in page.lines]
    sizes: list[float] = []
    measured = [line.size for line in lines if len(line.text) > 25]
    while measured:
        sizes.append(median_low(measured))
        measured = [size for size in measured if abs(size / sizes[-1] - 1) > 0.04]
    for line in lines:
        nearest = min(sizes or [line.size], key=lambda size: abs(line.size - size))
        line.size = nearest if abs(line.size / nearest - 1) < 0.08 else line.size
    body = body_size(pages)
    ratio = body_size(printed or pages) / min(sizes or [body], key=lambda size: abs(size - body))
    if 0.85 < ratio < 1.15:
        for line in lines:
            line.size *= ratio


def _even_places(pages: list[Page], printed: list[Page]) -> None:
    """Undo each sheet's slip in the scanner, by its left margin and its first line."""
    pages = [page for page in pages if page.lines]
    if not pages:
        return
    left, top = (median(map(edge, printed or pages)) for edge in (_left_margin, _first_baseline))
    for page in pages:
        slips = left - _left_margin(page), top - _first_baseline(page)
        page.move(*(slip if abs(slip) < _MOST_SLIP else 0 for slip in slips))


def _left_margin(page: Page) -> float:
    """Where the leftmost of the long lines that go on with a sentence start."""
    running = [line for line in page.lines if line.text[0].islower() and len(line.text) > 25]
    lefts = sorted(line.left for line in running or page.lines)
    return median(left for left in lefts if left < lefts[0] + 3)


def _first_baseline(page: Page) -> float:
    return min(line.baseline for line in page.lines)


def check_unread(unread: list[int], pages: list[Page], blocks: list[Block], name: str) -> None:
    """Refuse the file, unless the `unread` pages are only a cover, figures or an annex."""
    remedy = _POOR_SCAN if has_ocr() else HOW_TO_GET_OCR
    if unread and all(page.length < _STRAY_TEXT for page in pages):
        is_print = any(pages[index].is_garbled and not pages[index].is_picture for index in unread)
        problem = "its fonts do not say which letters they draw" if is_print else "it is a scan"
        raise InputError(name, f"{problem}, so it has no text to read. {remedy}")
    missing = set(unread) - _figures(unread, pages)
    if len(pages) > 2 and 1 not in missing:
        missing -= {0}
    if missing and not is_after_the_end(min(missing), pages, blocks):
        raise InputError(
            name,
            f"{_name_pages(unread).lower()} scanned (counting from the start of the file), "
            f"and a result from the rest could mislead. {remedy}",
        )


def _figures(unread: list[int], pages: list[Page]) -> set[int]:
    """A figure leaves the margins free. So does a scan that is pasted in, but on many pages."""
    is_searched = has_ocr()  # and OCR found no print in them
    pictures = (index for index in unread if not pages[index].is_garbled)
    figures = {index for index in pictures if is_searched or pages[index].picture_share < 0.8}
    return figures if len(figures) < len(pages) / 5 else set()


def is_after_the_end(index: int, pages: list[Page], blocks: list[Block]) -> bool:
    """Whether an annex has begun by this page, or the text ends before it with an order."""
    tops = (rows(page.lines)[:3] for page in pages[1 : index + 1])
    if any(ANNEX_HEADING.match(merge(row).text) for top in tops for row in top):
        return True
    # Many judgments also give their result at the start, before far more pages of reasons.
    if len(pages) > 3 * index or any(page.length >= _STRAY_TEXT for page in pages[index:]):
        return False
    ending = "\n".join(block.text for block in blocks if block.kind == "body")[-_ENDING:]
    is_cut_short = _MID_SENTENCE.search(ending) is not None
    texts = ending.splitlines()
    return not is_cut_short and any(CLOSING.match(text) or _ORDER.search(text) for text in texts)


def describe(recognised: list[int], unread: list[int]) -> list[str]:
    """The notes that tell the user which pages came from OCR, and which were not read."""
    notes = []
    if recognised:
        notes.append(
            f"{_name_pages(recognised)} read by OCR (counting from the start of the file). "
            "Check names, figures and quotations against the scan."
        )
    if unread:
        notes.append(
            f"{_name_pages(unread)} not read (counting from the start of the file): a scan or a "
            f"picture, with no text that can be read. {'' if has_ocr() else HOW_TO_GET_OCR}".strip()
        )
    return notes


def _name_pages(indexes: list[int]) -> str:
    """The start of a sentence about those pages, such as "Pages 2-3, 5 were"."""
    runs = groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    spans = ([index + 1 for _, index in run] for _, run in runs)
    ranges = ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)
    return f"Pages {ranges} were" if indexes[1:] else f"Page {ranges} was"
