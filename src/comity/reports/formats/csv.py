"""Reports as CSV: a row for each entry of a brief, or for each provision of an assessment."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import TYPE_CHECKING, BinaryIO

from comity.assessment.results import Assessment
from comity.documents.judgment import Judgment
from comity.reports.formats import JobName, OutputFormat
from comity.reports.rows import DETAIL_COLUMNS, DIGEST_COLUMNS, detail_rows
from comity.reports.terminal import one_line
from comity.results import Row
from comity.summarization.brief import Brief

if TYPE_CHECKING:
    from comity.reports.digest.ordering import Digest

_SIGNS = "=+\\-@＝＋－＠"
_FORMULA = re.compile(f"[{_SIGNS}]")
# Where Excel splits at semicolons, as in much of Europe, a cell can start inside one of ours.
_AFTER_SEMICOLON = re.compile(f';(?=["{_SIGNS}])')
_MOST_CHARACTERS = 32_000
"""Excel spills what a cell cannot hold into a new row, where it would start a cell unguarded."""


class CsvFormat(OutputFormat):
    """Rows under one header, in which no cell can be taken for a formula."""

    label = "CSV"
    suffixes = (".csv",)
    media_type = "text/csv"
    menu_position = 40

    def __init__(self, job: JobName, several: bool = False) -> None:
        super().__init__(job)
        self.head = _header(DETAIL_COLUMNS[job])

    def fragment(self, result: Brief | Assessment, judgment: Judgment) -> str:
        return _lines(DETAIL_COLUMNS[self.job], detail_rows(result))

    def failure(self, id: str, problem: str) -> str:
        return _lines(DETAIL_COLUMNS[self.job], [{"id": id, "error": problem}])

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        columns = DIGEST_COLUMNS[self.job]
        stream.write(_header(columns).encode())
        stream.writelines(_lines(columns, [row]).encode() for row in digest.rows())


FORMAT = CsvFormat


def _header(columns: Sequence[str]) -> str:
    # Without the byte order mark, Excel would garble § and quotation marks.
    return "\ufeff" + ",".join(columns) + "\r\n"


def _lines(columns: Sequence[str], rows: Iterable[Row]) -> str:
    lines = StringIO()
    writer = csv.DictWriter(lines, columns)
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return lines.getvalue()


def _cell(value: str | float | bool | None) -> str | float | None:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = _AFTER_SEMICOLON.sub("; ", one_line(value))
    if len(text) > _MOST_CHARACTERS:
        text = f"{text[:_MOST_CHARACTERS]} … [cut short to fit a cell]"
    return f"'{text}" if _FORMULA.match(text) else text
