"""A report as HTML, in which each entry is a link to its place in the document."""

from collections.abc import Iterator

from comity.reports.html.marks import Marks
from comity.reports.html.markup import Markup, join, tag
from comity.reports.outline import Entry
from comity.reports.report import REST, Gauge, Report, Section


def summary(report: Report, marks: Marks) -> Iterator[Markup]:
    particulars = tag("p.particulars", report.particulars) if report.particulars else None
    yield tag("header", tag("h1", report.title), particulars)
    for note in report.notes:
        yield tag("p.note", tag("strong", "Note: "), note)
    if report.caveat:
        yield tag("p.caveat", report.caveat)
    for position, section in enumerate(report.sections):
        yield tag(
            "section.finding" if section.gauges else "section" if position else "section.lead",
            tag("h2", section.heading),
            tag("p.verdict", section.verdict) if section.verdict else None,
            *map(_gauge, section.gauges),
            *_remarks(section),
            _entries(report, section, marks),
        )
    if report.rest:
        rows = (_row(report, section, marks) for section in report.rest)
        yield tag("section.rest", tag("h2", REST), *rows)


def _row(report: Report, section: Section, marks: Marks) -> Markup:
    """An article that is not engaged: one bar, which opens on the rest of what is known."""
    first, *others = map(_gauge, section.gauges)
    return tag(
        "details",
        tag("summary", tag("span.article", section.heading), first),
        *others,
        *_remarks(section),
        _entries(report, section, marks),
    )


def _remarks(section: Section) -> list[Markup]:
    lead_in = [tag("p.lead-in", section.lead_in)] if section.lead_in else []
    return [tag("p.remark", remark) for remark in section.remarks] + lead_in


def _gauge(gauge: Gauge) -> Markup:
    """The bar is drawn in SVG, whose lengths are attributes and so need no inline style."""
    bar = [
        tag("rect.track", y="25%", width="100%", height="50%"),
        tag("rect.fill", y="25%", width=f"{gauge.probability:.1%}", height="50%"),
    ]
    if gauge.base_rate is not None:
        bar.append(tag("rect.base", x=f"{gauge.base_rate:.1%}", width="2", height="100%"))
    return tag(
        "span.gauge",
        tag("span.name", gauge.name, " "),
        tag("svg", *bar, aria_hidden="true"),
        tag("strong.figure", gauge.figure, " "),
        tag("span.comparison", gauge.comparison),
    )


def _entries(report: Report, section: Section, marks: Marks) -> Markup | None:
    items = [
        tag("li", _entry(entry, marks), data_quote=report.quote(entry) if entry.quoted else None)
        for entry in section.entries
    ]
    is_quoted = any(entry.quoted for entry in section.entries)
    return tag("ul.quotations" if is_quoted else "ul.index", *items) if items else None


def _entry(entry: Entry, marks: Marks) -> Markup:
    label = tag("span.label", entry.label, " ") if entry.label else None
    pinpoint = tag("span.pinpoint", *_places(entry, marks)) if entry.pinpoint else None
    line = join(label, tag("span.words", entry.text), " ", pinpoint)
    if entry.paragraph is None or entry.places:
        return line
    return _link(line, marks.target(entry, entry.paragraph))


def _places(entry: Entry, marks: Marks) -> Iterator[str]:
    """The pinpoint, with a link for each place that it lists."""
    rest = entry.pinpoint or ""
    for place, paragraph in entry.places:
        before, _, rest = rest.partition(place)
        yield join(before, _link(place, marks.anchor(paragraph)))
    yield rest


def _link(content: str, anchor: str) -> Markup:
    """A link that could be dragged would not let its words be selected."""
    return tag("a", content, href=f"#{anchor}", draggable="false")
