"""What a report says of one result, whichever job made it and whichever format will show it."""

from dataclasses import dataclass, replace

from comity.assessment.instruments import spelled_out
from comity.assessment.results import ArticleAssessment, Assessment, Estimate, Evidence, Question
from comity.reports import assessment as wording
from comity.reports.outline import Entry, brief_notes, masthead, outline
from comity.reports.terminal import one_line
from comity.summarization.brief import Brief

CONTENTS = "Contents"
NO_RESULT = "No result"
OTHER_PROVISIONS = "Other provisions"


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
class ReportSection:
    """A heading of a brief, or an article of an assessment, with what stands under it."""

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
    """A brief or an assessment as `make_report` sets it out for any format."""

    title: str
    particulars: str
    notes: tuple[str, ...]
    """Warnings about this result."""
    sections: tuple[ReportSection, ...]
    citation: str | None = None
    caveat: str | None = None
    """What is true of every result of its kind."""
    other_provisions: tuple[ReportSection, ...] = ()
    """The articles that are not engaged, which get a row each."""

    def cite(self, pinpoint: str | None) -> str:
        """The case and a place in it, ready to paste."""
        cited = ""
        for part in (self.title, self.citation, pinpoint):
            if part:
                glue = " " if part.startswith(("[", "(", "at [")) else ", "
                cited += (glue if cited else "") + part
        return cited

    def quote(self, entry: Entry) -> str:
        """An entry with its citation, and its caution, lest a submission pass for a ruling."""
        label = f" ({entry.caution})" if entry.caution else ""
        return f"“{entry.text}” {self.cite(entry.pinpoint)}{label}"


def figure_rows(sections: tuple[ReportSection, ...]) -> list[list[str]]:
    """A header, and a row of figures for each article."""
    rows = [
        [section.heading, *(f"{gauge.figure} ({gauge.comparison})" for gauge in section.gauges)]
        for section in sections
    ]
    return [["Provision", *(gauge.name for gauge in sections[0].gauges)], *rows]


def clipboard_text(report: Report) -> str:
    """The report as the page copies it: unwrapped, and each quotation with its citation."""
    lines = [report.title, report.particulars, *(f"Note: {note}" for note in report.notes)]
    blocks = [[*lines, report.caveat]]
    for section in report.sections:
        figures = [f"{one.name}: {one.figure} ({one.comparison})" for one in section.gauges]
        entries = [report.quote(entry) if entry.quoted else entry.line for entry in section.entries]
        opening = [section.heading, section.verdict, *figures, *section.remarks]
        blocks.append([*opening, section.lead_in, *entries])
    return "\n\n".join("\n".join(map(one_line, filter(None, block))) for block in blocks) + "\n"


def make_report(result: Brief | Assessment) -> Report:
    """Set a brief or an assessment out as a report, in the words that the terminal uses."""
    if isinstance(result, Assessment):
        return _assessment_report(result)
    sections = (ReportSection(name, tuple(entries)) for name, entries in outline(result).items())
    return Report(*masthead(result), brief_notes(result), tuple(sections), result.citation)


def evidence_entries(evidence: tuple[Evidence, ...]) -> tuple[Entry, ...]:
    """The passages that point to an article or raise a question, as quotations."""
    return tuple(
        Entry(one.text, None, f"[{one.number}]" if one.number else None, one.paragraph, quoted=True)
        for one in evidence
    )


def similar_entries(article: ArticleAssessment) -> tuple[Entry, ...]:
    """The decided cases that are like this one under an article, each with its link."""
    label = spelled_out(article.article)
    return tuple(Entry(wording.similar_case(one), label, url=one.url) for one in article.similar)


def _assessment_report(assessment: Assessment) -> Report:
    """Where there is too little to go on, the figures mean nothing and are not shown."""
    shown = wording.shown_in_full(assessment)
    others = [] if assessment.too_little else [a for a in assessment.articles if a not in shown]
    notes = [assessment.read.warning] if assessment.read.warning else []
    if not (assessment.too_little or any(article.alleged.predicted for article in shown)):
        notes.append(wording.NONE_ENGAGED)
    questions = assessment.questions
    sections = [
        *(_question(one) for one in questions if one.topic == "urgency"),
        *map(_article, shown),
        *(_question(one) for one in questions if one.topic != "urgency"),
    ]
    if similar := tuple(entry for article in shown for entry in similar_entries(article)):
        sections.append(ReportSection(wording.SIMILAR, similar, remarks=(wording.SIMILAR_CAVEAT,)))
    return Report(
        assessment.id,
        f"{wording.instrument_name(assessment)} · {wording.what_was_read(assessment)}",
        tuple(notes),
        tuple(sections),
        caveat=" ".join(wording.caveats(assessment)),
        other_provisions=tuple(map(_other_article, others)),
    )


def _question(question: Question) -> ReportSection:
    """An article's evidence already stands under the article."""
    return ReportSection(
        wording.question_heading(question),
        () if question.article else evidence_entries(question.evidence),
        verdict=question.text,
        remarks=(f"Source: {question.source}.",),
    )


def _article(article: ArticleAssessment) -> ReportSection:
    remarks = (
        None if article.seen else wording.UNSEEN,
        f"In our words: {article.description}" if article.description else None,
    )
    return ReportSection(
        wording.article_name(article),
        evidence_entries(article.evidence),
        (_gauge("Alleged", article.alleged), _gauge("Violated", article.violated)),
        wording.verdict(article).capitalize(),
        tuple(filter(None, remarks)),
    )


def _other_article(article: ArticleAssessment) -> ReportSection:
    """A row has no room for remarks, so its heading tells which figures are the less reliable."""
    section = _article(article)
    heading = section.heading + ("" if article.seen else " (scored from its text)")
    return replace(section, heading=heading)


def _gauge(name: str, estimate: Estimate) -> Gauge:
    figure, comparison = wording.percent(estimate.probability), wording.base_rate(estimate)
    return Gauge(name, estimate.probability, estimate.base_rate, figure, comparison)
