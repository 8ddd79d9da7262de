"""Reports as one HTML file, which sets each result beside its document and needs no script."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from markupsafe import Markup, escape

from comity.documents.judgment import Judgment, Paragraph
from comity.reports.formats import JobName, OutputFormat, sole_title
from comity.reports.highlights import Highlights
from comity.reports.outline import OPINIONS, Entry
from comity.reports.report import (
    CONTENTS,
    NO_RESULT,
    OTHER_PROVISIONS,
    Gauge,
    Report,
    ReportSection,
    figure_rows,
    make_report,
)
from comity.reports.terminal import one_line, printable

if TYPE_CHECKING:
    from comity.reports.digest.ordering import Digest, Listing

STYLE_SHEET = Path(__file__).with_name("report.css").read_text(encoding="utf-8")

_PANES = {"summarize": ("Brief", "Judgment"), "assess": ("Assessment", "Facts")}
_PARTS = {"headnote": "Headnote, not the court’s reasons", "annex": "Annex"}
_TERMS = {
    "Alleged": "the chance that a case with such facts would complain under the article.",
    "Violated": "the chance that a violation of it would be found, if the case is admissible.",
    "Base rate": "how often that was so in past cases, whatever their facts. A tick marks it.",
}
_HEAD = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-{hash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · Comity</title>
<style>{style}</style>
</head>
<body>
<main>
"""


class HtmlFormat(OutputFormat):
    """An article for each input. The file's policy admits its own style sheet and nothing else."""

    label = "Web page"
    suffixes = (".html", ".htm")
    media_type = "text/html"
    menu_position = 20
    tail = "</main>\n</body>\n</html>\n"

    def __init__(self, job: JobName, several: bool = False) -> None:
        super().__init__(job)
        self.head = _head(_PANES[job][0])
        self.binary = not several  # One result's file is titled by it, so its head must wait.

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return side_by_side(make_report(result), DocumentPane(judgment), self.job) + "\n"

    def failure(self, id: str, problem: str) -> str:
        note = _tag("p.note", _tag("strong", f"{NO_RESULT}: "), problem)
        return printable(f"{_tag('article.failure', _tag('h1', id), note)}\n")

    def write(self, fragments: Iterable[str], stream: BinaryIO) -> None:
        title, fragments = sole_title(fragments, "<h1>(.*?)</h1>")
        parts = chain(
            [_head(Markup(title).unescape()) if title else self.head], fragments, [self.tail]
        )
        stream.writelines(part.encode() for part in parts)

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        parts = chain([_head(digest.title)], digest_html(digest), [self.tail])
        stream.writelines(part.encode() for part in parts)


FORMAT = HtmlFormat


def _head(title: str) -> str:
    hashed = b64encode(sha256(STYLE_SHEET.encode()).digest()).decode()
    return _HEAD.format(hash=hashed, title=escape(one_line(title)), style=STYLE_SHEET)


def digest_html(digest: "Digest") -> Iterator[str]:
    """The pieces of one `article`. Each item's `section` has its input's id as `data-id`."""
    remarks = (_tag("p.remark", remark) for remark in digest.remarks)
    yield printable(f'<article class="digest">{_tag("h1", digest.title)}{_join(*remarks)}')
    if digest.job == "assess":
        yield _terms("Alleged", "Violated")
    yield f"<nav>{_tag('h2', CONTENTS)}\n"
    for heading, listings in digest.sections():
        yield printable(f"{_tag('p.group', heading)}<ol>")
        for one in listings:
            link, gist = _link(one.title, f"item-{one.number}"), one.gist and f" · {one.gist}"
            yield printable(f"{_tag('li', link, gist, value=str(one.number))}\n")
        yield "</ol>"
    yield "</nav>"
    for heading, listings in digest.sections():
        yield printable(str(_tag("h2", heading)))
        yield from (printable(f"{_listing(one)}\n") for one in listings)
    yield "</article>\n"


def _listing(one: "Listing") -> Markup:
    return _tag(
        "section",
        _tag("h3", f"{one.number}. {one.title}"),
        _tag("p.particulars", one.particulars) if one.particulars else None,
        *(_tag("p", _line(entry)) for entry in one.lines),
        id=f"item-{one.number}",
        data_id=one.id,
    )


def notebook_html(result: Any) -> str:
    """A result's report alone, with no links, in elements that need no style sheet."""
    report = make_report(result)
    remarks = filter(None, (report.particulars, *report.notes, report.caveat))
    blocks = [_tag("h3", report.title), *(_tag("p", remark) for remark in remarks)]
    for section in report.sections:
        figures = (f"{one.name}: {one.figure} ({one.comparison})" for one in section.gauges)
        lines = filter(None, (section.verdict, *figures, *section.remarks, section.lead_in))
        entries = _tag("ul", *(_tag("li", _line(entry)) for entry in section.entries))
        blocks += [_tag("h4", section.heading), *(_tag("div", line) for line in lines), entries]
    if report.other_provisions:
        table = html_table(figure_rows(report.other_provisions))
        blocks.append(_tag("details", _tag("summary", OTHER_PROVISIONS), table))
    return printable(str(_tag("div", *blocks)))


def html_table(rows: list[list[str]]) -> Markup:
    """A table of text, whose first row is its header."""
    head, *body = rows
    lines = (_tag("tr", *(_tag("td", cell) for cell in row)) for row in body)
    return _tag("table", _tag("tr", *(_tag("th", cell) for cell in head)), *lines)


def _line(entry: Entry) -> Markup:
    label = _tag("strong.label", entry.label, ": ") if entry.label else None
    pinpoint = _tag("span.pinpoint", f" ({entry.pinpoint})") if entry.pinpoint else None
    return _join(label, entry.text, pinpoint)


class DocumentPane:
    """A judgment's paragraphs as HTML, set out once for any number of its reports."""

    def __init__(self, judgment: Judgment) -> None:
        self.judgment = judgment
        # Results are made apart and may share a file, so each takes its anchors from its content.
        content = "\n".join([judgment.id, *(paragraph.text for paragraph in judgment.paragraphs)])
        self.key = "j" + sha256(content.encode(errors="replace")).hexdigest()[:10]
        self._layout = list(_layout(judgment))
        self._plain: dict[int, str] = {}

    def highlights(self, report: Report) -> Highlights:
        """What `report` quotes. Other provisions' evidence as well would mark the whole."""
        entries = (entry for section in report.sections for entry in section.entries)
        return Highlights(self.judgment, self.key, (entry for entry in entries if entry.quoted))

    def passage(self, index: int, marks: Highlights) -> str:
        """The paragraph at `index`, with its highlights."""
        paragraph, is_cited = self.judgment.paragraphs[index], index in marks.spans
        if index in self._plain and not is_cited:
            return self._plain[index]
        passage = _tag(
            f"p.passage.{paragraph.style}.{paragraph.part}{'.cited' * is_cited}",
            _margin(paragraph, self._layout[index][1]),
            *_highlighted(paragraph, index, marks),
            id=marks.anchor(index),
        )
        html = printable(str(passage))
        return html if is_cited else self._plain.setdefault(index, html)

    def html(self, marks: Highlights) -> Markup:
        """Every paragraph, and the captions between them."""
        captions = enumerate(caption for caption, _ in self._layout)
        return Markup("".join([caption + self.passage(at, marks) for at, caption in captions]))


def side_by_side(report: Report, document: DocumentPane, job: JobName) -> str:
    """The report and the whole of its document, as two panes of HTML."""
    marks, (left, right) = document.highlights(report), _PANES[job]
    back = _tag("a.back", f"Back to the {left.lower()}", href=f"#{marks.key}")
    passages = _tag("h2", "Paragraphs cited"), document.html(marks), back
    source = _tag("div.source", *passages, role="region", aria_label=right, tabindex="0")
    return f'<article class="case">{_report_pane(report, marks, job)}{source}</article>'


def replacements(report: Report, document: DocumentPane, job: JobName) -> str:
    """The elements of `side_by_side` that depend on the report, each with its id."""
    marks = document.highlights(report)
    cited = (document.passage(index, marks) for index in marks.spans)
    return "".join([_report_pane(report, marks, job), *cited])


def _report_pane(report: Report, marks: Highlights, job: JobName) -> str:
    name, blocks = _PANES[job][0], _summary(report, marks)
    return printable(_tag("div.summary", *blocks, id=marks.key, role="region", aria_label=name))


def _summary(report: Report, marks: Highlights) -> Iterator[Markup]:
    """The left pane, in which each entry is a link to its place in the document."""
    particulars = _tag("p.particulars", report.particulars) if report.particulars else None
    yield _tag("header", _tag("h1", report.title), particulars)
    for note in report.notes:
        yield _tag("p.note", _tag("strong", "Note: "), note)
    if report.caveat:
        yield _tag("p.caveat", report.caveat)
    first_figures = next((section for section in report.sections if section.gauges), None)
    for position, section in enumerate(report.sections):
        yield _tag(
            "section.finding" if section.gauges else "section" if position else "section.lead",
            _tag("h2", section.heading),
            _tag("p.verdict", section.verdict) if section.verdict else None,
            *map(_gauge, section.gauges),
            _terms(*_TERMS) if section is first_figures else None,
            *_findings(report, section, marks),
        )
    if report.other_provisions:
        rows = (_row(report, section, marks) for section in report.other_provisions)
        yield _tag("section.rest", _tag("h2", OTHER_PROVISIONS), *rows)


def _row(report: Report, section: ReportSection, marks: Highlights) -> Markup:
    """An article that is not engaged: one bar, which opens on the rest of what is known."""
    first, *others = map(_gauge, section.gauges)
    heading = _tag("summary", _tag("span.article", section.heading), first)
    return _tag("details", heading, *others, *_findings(report, section, marks))


def _terms(*names: str) -> Markup:
    """What the figures of these names mean."""
    terms = (_tag("div", _tag("dt", f"{term}: "), _tag("dd", _TERMS[term])) for term in names)
    return _tag("dl.terms", *terms)


def _findings(report: Report, section: ReportSection, marks: Highlights) -> Iterator[Markup]:
    """What follows a section's figures: its remarks, and its entries."""
    yield from (_tag("p.remark", remark) for remark in section.remarks)
    if section.lead_in:
        yield _tag("p.lead-in", section.lead_in)
    items = [
        _tag("li", _entry(entry, marks), data_quote=report.quote(entry) if entry.quoted else None)
        for entry in section.entries
    ]
    if items:
        is_quoted = any(entry.quoted for entry in section.entries)
        yield _tag("ul.quotations" if is_quoted else "ul.index", *items)


def _gauge(gauge: Gauge) -> Markup:
    """The bar is drawn in SVG, whose lengths are attributes and so need no inline style."""
    bar = [
        _tag("rect.track", y="25%", width="100%", height="50%"),
        _tag("rect.fill", y="25%", width=f"{gauge.probability:.1%}", height="50%"),
    ]
    if gauge.base_rate is not None:
        bar.append(_tag("rect.base", x=f"{gauge.base_rate:.1%}", width="2", height="100%"))
    return _tag(
        "span.gauge",
        _tag("span.name", gauge.name, " "),
        _tag("svg", *bar, aria_hidden="true"),
        _tag("strong.figure", gauge.figure, " "),
        _tag("span.comparison", gauge.comparison),
    )


def _entry(entry: Entry, marks: Highlights) -> Markup:
    label = _tag("span.label", entry.label, " ") if entry.label else None
    pinpoint = _tag("span.pinpoint", *_places(entry, marks)) if entry.pinpoint else None
    line = _join(label, _tag("span.words", entry.text), " ", pinpoint)
    if entry.url:
        return _tag("a", line, href=entry.url, rel="noreferrer")
    if entry.paragraph is None or entry.places:
        return line
    return _link(line, marks.target(entry, entry.paragraph))


def _places(entry: Entry, marks: Highlights) -> Iterator[str]:
    """The pinpoint, with a link for each place that it lists."""
    rest = entry.pinpoint or ""
    for place, paragraph in entry.places:
        before, _, rest = rest.partition(place)
        yield _join(before, _link(place, marks.anchor(paragraph)))
    yield rest


def _link(content: str, anchor: str) -> Markup:
    """A link that could be dragged would not let its words be selected."""
    return _tag("a", content, href=f"#{anchor}", draggable="false")


def _layout(judgment: Judgment) -> Iterator[tuple[str, str | None]]:
    """For each paragraph, any caption above it, and the place that the margin last showed."""
    caption = place = None
    captioned = set()
    for paragraph in judgment.paragraphs:
        above = ""
        if paragraph.part == "footnote":
            yield above, None
            continue
        if caption != (caption := _caption(judgment, paragraph)) and caption:
            place = None
            # The court's order may follow the last dissent, and is then no one judge's.
            is_order = caption in captioned and paragraph.section == "order"
            captioned.add(caption)
            above = printable(str(_tag("p.caption", "The court’s order" if is_order else caption)))
        yield above, place
        place = _place(paragraph, len(paragraph.text))


def _caption(judgment: Judgment, paragraph: Paragraph) -> str | None:
    if paragraph.part in _PARTS or paragraph.opinion is None or len(judgment.opinions) < 2:
        return _PARTS.get(paragraph.part)
    opinion = judgment.opinions[paragraph.opinion]
    return " · ".join(filter(None, (OPINIONS[opinion.kind], opinion.author)))


def _place(paragraph: Paragraph, offset: int) -> str | None:
    page = paragraph.page_at(offset)
    return paragraph.number or (f"p. {page}" if page else None)


def _margin(paragraph: Paragraph, place_before: str | None) -> Markup | None:
    """What a pinpoint would cite. The style sheet writes it, lest it be copied with the text.

    A place that still holds is shown again only when the paragraph is looked at by itself.
    """
    if paragraph.part == "footnote" or not (place := _place(paragraph, 0)):
        return None
    return _tag("span.place" + ".again" * (place == place_before), data_place=place)


def _highlighted(paragraph: Paragraph, index: int, marks: Highlights) -> Iterator[str]:
    position = 0
    for start, end in marks.spans.get(index, ()):
        yield from _stretch(paragraph, position, start)
        yield _tag("mark", *_stretch(paragraph, start, end), id=marks.anchor(index, start))
        position = end
    yield from _stretch(paragraph, position, len(paragraph.text))


def _stretch(paragraph: Paragraph, start: int, end: int) -> list[str]:
    pieces: list[str] = []
    for offset, _ in () if paragraph.number else paragraph.page_turns:
        if start <= offset < end:
            turn = _tag("span.place.turn", data_place=_place(paragraph, offset))
            pieces += [paragraph.text[start:offset], turn]
            start = offset
    return [*pieces, paragraph.text[start:end]]


def _tag(name: str, *children: str | None, **attributes: str | None) -> Markup:
    """An element, in which a child is text unless it is `Markup`, and None is left out.

    `name` may carry classes, as "p.note". The attribute `data_x` is written `data-x`.
    """
    element, _, classes = name.partition(".")
    opening = f' class="{classes.replace(".", " ")}"' if classes else ""
    for key, value in attributes.items():
        if value is not None:
            opening += f' {key.replace("_", "-")}="{escape(value)}"'
    return Markup(f"<{element}{opening}>{_escaped(children)}</{element}>")


def _join(*children: str | None) -> Markup:
    return Markup(_escaped(children))


def _escaped(children: Iterable[str | None]) -> str:
    """`Markup.join` gives the same, but copies every child, which took most of a report's time."""
    return "".join([one if isinstance(one, Markup) else escape(one) for one in children if one])
