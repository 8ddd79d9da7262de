"""Reports as a Word document, each quotation with a citation that can be pasted as it stands."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO
from xml.sax.saxutils import escape

from comity.documents.judgment import Judgment
from comity.reports.compose import make_report
from comity.reports.formats import ReportFormat, Result, one_line
from comity.reports.outline import Entry
from comity.reports.report import NO_RESULT, REST, Report, tabulate

_COLUMNS = (3826, 2600, 2600)
"""In twentieths of a point, which fill an A4 page between its margins."""
_RULES = '<w:tblBorders><w:insideH w:val="single" w:sz="4" w:color="D0CCC2"/></w:tblBorders>'
_NEW_PAGE = "<w:pageBreakBefore/>"


class Word(ReportFormat):
    """A fragment is WordprocessingML, which `write` streams into an empty, styled document."""

    suffix = ".docx"
    media_type = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
    binary = True

    def fragment(self, result: Result, judgment: Judgment) -> str:
        return "".join(_blocks(make_report(result)))

    def failure(self, id: str, problem: str) -> str:
        return _title(id) + _note(NO_RESULT, problem)

    def write(self, fragments: Iterable[str], stream: BinaryIO) -> None:
        # Making a fragment, as a worker does, should not wait for python-docx to load.
        from comity.reports.word.package import write_package

        write_package(fragments, stream)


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
        yield from (_entry(report, entry) for entry in section.entries)
    if report.rest:
        yield _paragraph("Heading2", _run(REST))
        yield _table(tabulate(report.rest))


def _entry(report: Report, entry: Entry) -> str:
    text, place = entry.text, entry.pinpoint
    if entry.quoted:
        text = f"“{text}”"
        place = report.cite(place, short=True) if report.citation else place
    return _paragraph(
        "Normal",
        _run(entry.label, "Strong", then=" — ") if entry.label else "",
        _run(text, then=" " if place else ""),
        _run(f"({place})", "Pinpoint") if place else "",
    )


def _title(title: str) -> str:
    """Each result starts a page. At the top of the document, Word adds none."""
    return _paragraph("Heading1", _run(title), properties=_NEW_PAGE)


def _note(label: str, text: str) -> str:
    return _paragraph("Note", _run(f"{label}:", "Strong", then=" "), _run(text))


def _table(rows: list[list[str]]) -> str:
    header, *body = rows
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in _COLUMNS)
    return (
        f'<w:tbl><w:tblPr>{_RULES}<w:tblLayout w:type="fixed"/></w:tblPr>'
        f"<w:tblGrid>{grid}</w:tblGrid>"
        f"<w:tr><w:trPr><w:tblHeader/></w:trPr>{_cells(header, 'Strong')}</w:tr>"
        + "".join(f"<w:tr><w:trPr><w:cantSplit/></w:trPr>{_cells(row)}</w:tr>" for row in body)
        + f"</w:tbl>{_paragraph('Cell')}"  # A document may not end on a table.
    )


def _cells(row: list[str], style: str | None = None) -> str:
    return "".join(
        f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>'
        f"{_paragraph('Cell', _run(text, style))}</w:tc>"
        for text, width in zip(row, _COLUMNS, strict=True)
    )


def _paragraph(style: str, *runs: str, properties: str = "") -> str:
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{"".join(runs)}</w:p>'


def _run(text: str, style: str | None = None, then: str = "") -> str:
    """The one place where a document's text enters the XML."""
    properties = f'<w:rPr><w:rStyle w:val="{style}"/></w:rPr>' if style else ""
    return f'<w:r>{properties}<w:t xml:space="preserve">{escape(one_line(text))}{then}</w:t></w:r>'
