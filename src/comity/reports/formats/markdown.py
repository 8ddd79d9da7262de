"""Reports as Markdown (CommonMark, with GitHub's tables)."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, BinaryIO

from comity.documents.judgment import Judgment
from comity.reports.formats import OutputFormat
from comity.reports.outline import Entry
from comity.reports.report import (
    CONTENTS,
    NO_RESULT,
    OTHER_PROVISIONS,
    Report,
    figure_rows,
    make_report,
)
from comity.reports.tables import markdown_table
from comity.reports.terminal import one_line

if TYPE_CHECKING:
    from comity.reports.digest.ordering import Digest

_MARKUP = re.compile(
    r"""
      (?P<plain> \[ [\d.]{1,12} \] (?! [(\[:{] ) )  # "at [17]" is no link, and reads better bare
    | [\\`*_<>\[\]{}|~$^\#@]
    | & (?= \#? \w )                               # an entity
    | : (?= // | [a-z_+-]{1,40} : )                # an address or an emoji
    | (?<= www ) \.
    | ^ [-+=:]                                     # a list, a rule or an underline
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"^(\d{1,9})([.)])(?= |$)")


class MarkdownFormat(OutputFormat):
    """Headings and lists, with pinpoints."""

    label = "Markdown"
    suffixes = (".md", ".markdown")
    media_type = "text/markdown"
    menu_position = 30

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return "".join(f"{block}\n\n" for block in _blocks(make_report(result)))

    def failure(self, id: str, problem: str) -> str:
        return f"# {escape(id)}\n\n> **{NO_RESULT}:** {escape(problem)}\n\n"

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        stream.writelines(f"{line}\n".encode() for line in _digest_lines(digest))


FORMAT = MarkdownFormat


def escape(text: str) -> str:
    """`text` as Markdown that renders as itself."""
    escaped = _MARKUP.sub(lambda found: found["plain"] or f"\\{found[0]}", one_line(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def _blocks(report: Report) -> Iterator[str]:
    yield f"# {escape(report.title)}"
    if report.particulars:
        yield escape(report.particulars)
    for note in report.notes:
        yield f"> **Note:** {escape(note)}"
    if report.caveat:
        yield f"*{escape(report.caveat)}*"
    for section in report.sections:
        yield f"## {escape(section.heading)}"
        if section.verdict:
            yield escape(section.verdict)
        for gauge in section.gauges:
            yield f"**{escape(gauge.name)}: {escape(gauge.figure)}** ({escape(gauge.comparison)})"
        yield from map(escape, section.remarks)
        if section.lead_in:
            yield section.lead_in
        if section.entries:
            yield "\n".join(map(_item, section.entries))
    if report.other_provisions:
        yield f"## {OTHER_PROVISIONS}"
        head, *rows = (list(map(escape, row)) for row in figure_rows(report.other_provisions))
        yield markdown_table(head, rows)


def _digest_lines(digest: "Digest") -> Iterator[str]:
    yield f"# {digest.title}"
    yield from (f"\n{escape(remark)}" for remark in digest.remarks)
    yield f"\n## {CONTENTS}"
    for heading, listings in digest.sections():
        yield f"\n**{escape(heading)}**\n"
        for one in listings:
            yield f"{one.number}. {escape(' · '.join(filter(None, (one.title, one.gist))))}"
    for heading, listings in digest.sections():
        yield f"\n## {escape(heading)}"
        for one in listings:
            yield f"\n### {one.number}. {escape(one.title)}\n"
            if one.particulars:
                yield f"{escape(one.particulars)}\n"
            yield from map(_item, one.lines)


def _item(entry: Entry) -> str:
    label = f"**{escape(entry.label)}** — " if entry.label else ""
    pinpoint = f" ({escape(entry.pinpoint)})" if entry.pinpoint else ""
    link = f" <{entry.url}>" if entry.url else ""
    return f"- {label}{escape(entry.text)}{pinpoint}{link}"
