"""What a report says of one result, whichever job made it and whichever format will show it."""

from dataclasses import dataclass

from comity.reports.formats import one_line
from comity.reports.outline import Entry

NO_RESULT = "No result"
REST = "Other provisions"


@dataclass(frozen=True, slots=True)
class Gauge:
    """A probability, beside how often the same was true of decided cases."""

    name: str
    probability: float
    base_rate: float | None
    figure: str
    """The probability as it is printed."""
    comparison: str
    """The base rate as it is printed, or why there is none."""


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    entries: tuple[Entry, ...]
    gauges: tuple[Gauge, ...] = ()
    verdict: str | None = None
    remarks: tuple[str, ...] = ()

    @property
    def lead_in(self) -> str | None:
        """The words above the entries, where figures have come between them and the heading."""
        return "The facts that point to it:" if self.gauges and self.entries else None


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    particulars: str
    notes: tuple[str, ...]
    """Warnings about this result."""
    sections: tuple[Section, ...]
    citation: str | None = None
    caveat: str | None = None
    """What is true of every result of its kind."""
    rest: tuple[Section, ...] = ()
    """The articles that are not engaged, which get a row each."""

    def cite(self, pinpoint: str | None, *, short: bool = False) -> str:
        """The case and a place in it, ready to paste. `short` drops a name that a citation has."""
        cited = ""
        for part in (None if short and self.citation else self.title, self.citation, pinpoint):
            if part:
                glue = " " if part.startswith(("[", "(", "at [")) else ", "
                cited += (glue if cited else "") + part
        return cited

    def quote(self, entry: Entry) -> str:
        """An entry with its citation. Its label goes along, lest a submission pass for a ruling."""
        label = f" ({entry.label})" if entry.label else ""
        return f"“{entry.text}” {self.cite(entry.pinpoint)}{label}"


def tabulate(sections: tuple[Section, ...]) -> list[list[str]]:
    """A header, and a row of figures for each article."""
    rows = [
        [section.heading, *(f"{gauge.figure} ({gauge.comparison})" for gauge in section.gauges)]
        for section in sections
    ]
    return [["Provision", *(gauge.name for gauge in sections[0].gauges)], *rows]


def as_text(report: Report) -> str:
    """The report for the clipboard: unwrapped, and each quotation with its citation."""
    lines = [report.title, report.particulars, *(f"Note: {note}" for note in report.notes)]
    blocks = [[*lines, report.caveat]]
    for section in report.sections:
        figures = [f"{one.name}: {one.figure} ({one.comparison})" for one in section.gauges]
        entries = [report.quote(entry) if entry.quoted else entry.line for entry in section.entries]
        blocks.append(
            [
                section.heading,
                section.verdict,
                *figures,
                *section.remarks,
                section.lead_in,
                *entries,
            ]
        )
    return "\n\n".join("\n".join(map(one_line, filter(None, block))) for block in blocks) + "\n"
