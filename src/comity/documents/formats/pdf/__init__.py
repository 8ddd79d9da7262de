"""PDF. A page holds only placed characters, so paragraphs and notes are found by geometry."""

from comity.documents.blocks import Block, Draft
from comity.documents.formats.pdf import scans
from comity.documents.formats.pdf.endnotes import find_endnotes
from comity.documents.formats.pdf.extract import read_pages
from comity.documents.formats.pdf.footnotes import NoteFinder, take_marks
from comity.documents.formats.pdf.headers import remove_headers
from comity.documents.formats.pdf.hyphens import Dehyphenator
from comity.documents.formats.pdf.lines import columns, take_rules
from comity.documents.formats.pdf.margins import clear_margins
from comity.documents.formats.pdf.page import Page, align, body_size, measure_body
from comity.documents.formats.pdf.paragraphs import compose, group


def read(data: bytes, name: str) -> Draft:
    """The blocks of a PDF, with a warning that names any pages read by OCR or not read."""
    pages = read_pages(data, name)
    blocks = _blocks(pages)
    # Which pages need OCR shows once their stamps and heads are off.
    is_figure = scans.look_at(data, name, scans.find_scans(pages))
    scanned = list(is_figure)
    if not scanned:
        return Draft(blocks)
    # Pictures after the judgment's end are not worth loading OCR.
    are_figures = scanned[0] > 0 and all(is_figure.values())
    if scans.has_ocr() and not (are_figures and scans.is_after_the_end(scanned[0], pages, blocks)):
        pages = read_pages(data, name)  # afresh, since heads are found by comparing all the pages
        scans.read_scans(data, name, scanned, pages)
        blocks = _blocks(pages)
    recognised = [index for index in scanned if pages[index].is_from_ocr and pages[index].lines]
    unread = [index for index in scanned if index not in recognised]
    scans.check_unread(unread, pages, blocks, name)
    return Draft(blocks, warnings=scans.describe(recognised, unread))


def _blocks(pages: list[Page]) -> list[Block]:
    """The paragraphs and notes. The pages lose their margins, heads and feet."""
    size = body_size(pages)
    for page in pages:
        take_rules(page)
    clear_margins(pages, size)
    remove_headers(pages)
    align(pages)
    frames = [frame for page in pages for frame in columns(page)]
    finder = NoteFinder(size)
    for index, frame in enumerate(frames):
        finder.add(find_endnotes(frames, index, finder.waiting, size))
        finder.take(frame, index)
    cited = take_marks(frames, finder.notes)
    body = measure_body(frames, size)
    lines = [line for frame in frames for line in frame.lines]
    lines += [line for note in finder.notes for line in note.lines]
    return compose(group(frames, body), cited, body, Dehyphenator(lines))
