"""Set a brief or an assessment out as a report, in the words that the terminal uses."""

from dataclasses import replace

from comity.assessment.results import ArticleAssessment, Assessment, Estimate
from comity.reports.assessment import (
    NONE_ENGAGED,
    UNSEEN,
    article_name,
    base_rate,
    caveats,
    percent,
    shown_in_full,
    verdict,
    what_was_read,
)
from comity.reports.outline import Entry, masthead, outline
from comity.reports.report import Gauge, Report, Section
from comity.summarization.brief import Brief


def make_report(result: Brief | Assessment) -> Report:
    return _brief(result) if isinstance(result, Brief) else _assessment(result)


def evidence_entries(article: ArticleAssessment) -> tuple[Entry, ...]:
    return tuple(
        Entry(one.text, None, f"[{one.number}]" if one.number else None, one.paragraph, quoted=True)
        for one in article.evidence
    )


def _brief(brief: Brief) -> Report:
    sections = tuple(Section(name, tuple(entries)) for name, entries in outline(brief).items())
    return Report(*masthead(brief), brief.warnings, sections, brief.citation)


def _assessment(assessment: Assessment) -> Report:
    """Where there is too little to go on, the figures mean nothing and are not shown."""
    shown = shown_in_full(assessment)
    others = [] if assessment.too_little else [a for a in assessment.articles if a not in shown]
    notes = [assessment.read.warning] if assessment.read.warning else []
    caveat = " ".join(remark for remark in caveats(assessment) if remark not in notes)
    if not any(article.alleged.predicted for article in shown):
        notes.append(NONE_ENGAGED)
    return Report(
        assessment.id,
        what_was_read(assessment),
        tuple(notes),
        tuple(map(_article, shown)),
        caveat=caveat,
        rest=tuple(map(_other_article, others)),
    )


def _article(article: ArticleAssessment) -> Section:
    remarks = (
        None if article.seen else UNSEEN,
        f"In our words: {article.description}" if article.description else None,
    )
    return Section(
        article_name(article),
        evidence_entries(article),
        (_gauge("Alleged", article.alleged), _gauge("Violated", article.violated)),
        verdict(article).capitalize(),
        tuple(filter(None, remarks)),
    )


def _other_article(article: ArticleAssessment) -> Section:
    """A row has no room for remarks, so its heading tells which figures are the less reliable."""
    section = _article(article)
    heading = section.heading + ("" if article.seen else " (scored from its text)")
    return replace(section, heading=heading)


def _gauge(name: str, estimate: Estimate) -> Gauge:
    figure = percent(estimate.probability)
    return Gauge(name, estimate.probability, estimate.base_rate, figure, base_rate(estimate))
