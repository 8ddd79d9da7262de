"""Reports as a Word document, each quotation with a citation that can be pasted as it stands."""

from collections.abc import Callable, Iterable, Iterator
from html import escape, unescape
from typing import TYPE_CHECKING, Any, BinaryIO

from comity.documents.judgment import Judgment
from comity.reports.formats import OutputFormat, sole_title
from comity.reports.outline import Entry
from comity.reports.report import (
    CONTENTS,
    NO_RESULT,
    OTHER_PROVISIONS,
    Report,
    figure_rows,
    make_report,
)
from comity.reports.terminal import one_line
from comity.reports.word_file import write_word_file

if TYPE_CHECKING:
    from comity.reports.digest.ordering import Digest, Listing

_COLUMNS = (3826, 2600, 2600)
"""In twentieths of a point, which fill an A4 page between its margins."""
_TABLE = (
    '<w:tblBorders><w:insideH w:val="single" w:sz="4" w:color="D0CCC2"/></w:tblBorders>'
    '<w:tblLayout w:type="fixed"/>'
    '<w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar>'
)
_NEW_PAGE = "<w:pageBreakBefore/>"
_WITH_NEXT = "<w:keepNext/>"
_HANGING = '<w:ind w:left="560" w:hanging="320"/>'


class WordFormat(OutputFormat):
    """A fragment is WordprocessingML, which `write` streams into an empty, styled document."""

    label = "Word"
    suffixes = (".docx",)
    media_type = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
    binary = True
    menu_position = 10

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return "".join(_blocks(make_report(result)))

    def failure(self, id: str, problem: str) -> str:
        return _title(id) + _note(NO_RESULT, problem)

    def write(self, fragments: Iterable[str], stream: BinaryIO) -> None:
        title, fragments = sole_title(fragments, "<w:t [^>]*>(.*?)</w:t>")
        write_word_file(unescape(title), fragments, stream)

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        write_word_file(digest.title, _digest_blocks(digest), stream)


FORMAT = WordFormat


def _blocks(report: Report) -> Iterator[str]:
    yield _title(report.title)
    if report.particulars:
        yield _paragraph("Particulars", _run(report.particulars))
    yield from (_note("Note", note) for note in report.notes)
    if report.caveat:
        yield _paragraph("Note", _run(report.caveat))
    for section in report.sections:
        yield _paragraph("Heading2", _run(section.heading))
        if section.verdict:
            yield _paragraph("Normal", _run(section.verdict))
        for gauge in section.gauges:
            figure = _run(f"{gauge.name}: {gauge.figure}", "Strong", then=" ")
            yield _paragraph("Normal", figure, _run(f"({gauge.comparison})"))
        yield from (_paragraph("Note", _run(remark)) for remark in section.remarks)
        if section.lead_in:
            yield _paragraph("Normal", _run(section.lead_in, "Strong"))
        yield from (_entry(entry, report.cite) for entry in section.entries)
    if report.other_provisions:
        yield _paragraph("Heading2", _run(OTHER_PROVISIONS))
        yield from _table(figure_rows(report.other_provisions))


def _digest_blocks(digest: "Digest") -> Iterator[str]:
    yield _title(digest.title)
    yield from (_paragraph("Note", _run(remark)) for remark in digest.remarks)
    yield _paragraph("Heading2", _run(CONTENTS))
    for heading, listings in digest.sections():
        yield _paragraph("Contents", _run(heading, "Strong"), properties=_WITH_NEXT)
        for one in listings:
            name = _run(f"{one.number}. {one.title}", "Pinpoint", then=" · " * bool(one.gist))
            link = f'<w:hyperlink w:anchor="item{one.number}">{name}</w:hyperlink>'
            yield _paragraph("Contents", link, _run(one.gist), properties=_HANGING)
    for heading, listings in digest.sections():
        yield _paragraph("Heading2", _run(heading))
        yield from ("".join(_listing(one)) for one in listings)


def _listing(one: "Listing") -> Iterator[str]:
    mark = f'<w:bookmarkStart w:id="{one.number}" w:name="item{one.number}"/>'
    mark += f'<w:bookmarkEnd w:id="{one.number}"/>'
    yield _paragraph("Heading3", mark, _run(f"{one.number}. {one.title}"))
    if one.particulars:
        yield _paragraph("Digest", _run(one.particulars, "Emphasis"), properties=_WITH_NEXT)
    yield from (_entry(line, lambda place: place, "Digest") for line in one.lines)


def _entry(entry: Entry, cite: Callable[[str | None], str | None], style: str = "Normal") -> str:
    text, place = entry.text, entry.pinpoint or entry.url
    if entry.quoted:
        text = f"“{text}”"
        place = cite(place)
    return _paragraph(
        style,
        _run(entry.label, "Strong", then=" — ") if entry.label else "",
        _run(text, then=" " if place else ""),
        _run(f"({place})", "Pinpoint") if place else "",
    )


def _title(title: str) -> str:
    """Each result starts a page. At the top of the document, Word adds none."""
    return _paragraph("Heading1", _run(title), properties=_NEW_PAGE)


def _note(label: str, text: str) -> str:
    return _paragraph("Note", _run(f"{label}:", "Strong", then=" "), _run(text))


def _table(rows: list[list[str]]) -> Iterator[str]:
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in _COLUMNS)
    yield f"<w:tbl><w:tblPr>{_TABLE}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>"
    for position, row in enumerate(rows):
        yield f"<w:tr><w:trPr><w:{'cantSplit' if position else 'tblHeader'}/></w:trPr>"
        for text, width in zip(row, _COLUMNS, strict=True):
            cell = _paragraph("Cell", _run(text, None if position else "Strong"))
            yield f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>{cell}</w:tc>'
        yield "</w:tr>"
    yield f"</w:tbl>{_paragraph('Cell')}"  # A document may not end on a table.


def _paragraph(style: str, *runs: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{"".join(runs)}</w:p>'


def _run(text: str, style: str | None = None, then: str = "") -> str:
    """The one place where a document's text enters the XML."""
    properties = f'<w:rPr><w:rStyle w:val="{style}"/></w:rPr>' if style else ""
    return f'<w:r>{properties}<w:t xml:space="preserve">{escape(one_line(text))}{then}</w:t></w:r>'
