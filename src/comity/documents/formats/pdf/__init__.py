"""PDF. A page holds only placed characters, so paragraphs and notes are found by geometry."""

from itertools import groupby

from comity.documents.blocks import Draft
from comity.documents.formats.pdf.extract import read_pages
from comity.documents.formats.pdf.footnotes import NoteFinder, take_marks
from comity.documents.formats.pdf.headers import remove_headers
from comity.documents.formats.pdf.hyphens import Dehyphenator
from comity.documents.formats.pdf.lines import columns, take_rules
from comity.documents.formats.pdf.margins import clear_margins
from comity.documents.formats.pdf.page import Page, align, body_size, measure_body
from comity.documents.formats.pdf.paragraphs import compose, group
from comity.errors import InputError

_STRAY_TEXT = 100
"""A scanned page may hold this many characters of text, from a stamp that was added later."""


def read(data: bytes, name: str) -> Draft:
    """The blocks of a PDF, with a warning for pages that have no text."""
    pages = read_pages(data, name)
    size = body_size(pages)
    for page in pages:
        take_rules(page)
    clear_margins(pages, size)
    remove_headers(pages)
    warnings = _unread_pages(pages, name)
    align(pages)
    frames = [frame for page in pages for frame in columns(page)]
    finder = NoteFinder(size)
    for index, frame in enumerate(frames):
        finder.take(frame, index)
    cited = take_marks(frames, finder.notes)
    body = measure_body(frames, size)
    lines = [line for frame in frames for line in frame.lines]
    lines += [line for note in finder.notes for line in note.lines]
    return Draft(compose(group(frames, body), cited, body, Dehyphenator(lines)), warnings=warnings)


def _unread_pages(pages: list[Page], name: str) -> list[str]:
    """Refuse a file that is all pictures of text, and name such pages in any other."""
    bare = [sum(len(line.text) for line in page.lines) < _STRAY_TEXT for page in pages]
    printed = [page for page, is_bare in zip(pages, bare, strict=True) if not is_bare]
    # Where printed pages lie on a picture too, it is a background, and a bare page is blank.
    backed = sum(page.is_picture and not page.is_recognised for page in printed)
    has_background = bool(printed) and backed == len(printed) and 2 * backed > len(pages)
    unread = [
        number
        for number, page in enumerate(pages, 1)
        if bare[number - 1] and (page.is_garbled or (page.is_picture and not has_background))
    ]
    if not unread:
        return []
    is_garbled = any(page.is_garbled for page in pages)
    if not all(bare):
        which = f"Pages {_ranges(unread)} were" if unread[1:] else f"Page {unread[0]} was"
        option = "--force-ocr" if is_garbled else "--redo-ocr"
        return [
            f"{which} not read (counting from the start of the file): a scan or a picture, with no "
            f"text that can be read. If it holds words, run: ocrmypdf {option} FILE COPY"
        ]
    problem = "its fonts do not say which letters they draw" if is_garbled else "it is a scan"
    raise InputError(
        name,
        f"{problem}, so it has no text to read. "
        "Add the text with OCR, and give the copy: ocrmypdf --force-ocr FILE COPY",
    )


def _ranges(numbers: list[int]) -> str:
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)
