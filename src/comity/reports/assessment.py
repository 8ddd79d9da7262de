"""An assessment in words, and as terminal text."""

import textwrap

from comity.assessment.results import ArticleAssessment, Assessment, Estimate, Evidence
from comity.reports.articles import spelled_out
from comity.reports.terminal import printable, wrap

_EXCERPT = 280
_WORTH_A_LOOK, _MOST_TO_LOOK_AT = 0.1, 3
NONE_ENGAGED = "No provision is engaged."
UNSEEN = "Scored from its text, for lack of labelled cases, and so less reliable."
_PARAPHRASED = "Descriptions are Comity's own words, not the official text."


def article_name(article: ArticleAssessment) -> str:
    """Such as "Article 1 of Protocol No. 1: Protection of property"."""
    name = spelled_out(article.article)
    return f"{name}: {article.title}" if article.title else name


def verdict(article: ArticleAssessment) -> str:
    if not article.alleged.predicted:
        return "not clearly engaged"
    if article.violated.predicted and article.violated.probability >= 0.5:
        return "engaged; a violation is likely"
    return "engaged; a violation is " + (
        "possible" if article.violated.predicted else "less likely"
    )


def percent(probability: float) -> str:
    """Never 0% or 100%, which no pattern in past cases can support."""
    if probability < 0.005:
        return "under 1%"
    return "over 99%" if probability >= 0.995 else f"{probability:.0%}"


def shown_in_full(assessment: Assessment) -> tuple[ArticleAssessment, ...]:
    """The articles engaged or, if there are none, the nearest."""
    if assessment.too_little:
        return ()
    engaged = tuple(article for article in assessment.articles if article.alleged.predicted)
    return engaged or tuple(_worth_a_look(assessment)[:1])


def what_was_read(assessment: Assessment) -> str:
    read = assessment.read
    count = f"{read.paragraphs:,} paragraph{'s' * (read.paragraphs != 1)}"
    size = f"{count}, {read.words:,} word{'s' * (read.words != 1)}"
    if not read.left_out:
        return f"Read in full: {size}."
    span = f", numbered {read.first} to {read.last}" if read.first != read.last else ""
    opening = "Read" if read.warning else "Read the facts"
    return f"{opening}: {size}{span}. Left out: {', '.join(read.left_out)}."


def caveats(assessment: Assessment) -> tuple[str, ...]:
    paraphrased = any(article.description for article in shown_in_full(assessment))
    remarks = (assessment.read.warning, assessment.note, _PARAPHRASED if paraphrased else None)
    return tuple(remark for remark in remarks if remark)


def render_assessment(assessment: Assessment) -> str:
    """The articles engaged, then those worth a look, then what was read and what it all means."""
    shown = shown_in_full(assessment)
    blocks = [[wrap(printable(assessment.id))]]
    if not any(article.alleged.predicted for article in shown):
        blocks.append([NONE_ENGAGED + " The nearest is:" * bool(shown)])
    blocks += [_in_full(article, assessment) for article in shown]
    others = [article for article in _worth_a_look(assessment) if article not in shown]
    if others:
        lines = [
            f"{article_name(a)} (alleged {percent(a.alleged.probability)}; {base_rate(a.alleged)})"
            for a in others[:_MOST_TO_LOOK_AT]
        ]
        blocks.append(["Also worth a look", *(wrap(printable(line), "  ") for line in lines)])
    blocks.append(
        [wrap(printable(line)) for line in (what_was_read(assessment), *caveats(assessment))]
    )
    return "\n\n".join("\n".join(block) for block in blocks)


def _worth_a_look(assessment: Assessment) -> list[ArticleAssessment]:
    articles = () if assessment.too_little else assessment.articles
    return [article for article in articles if article.alleged.probability >= _WORTH_A_LOOK]


def _in_full(article: ArticleAssessment, assessment: Assessment) -> list[str]:
    lines = [wrap(printable(f"{article_name(article)} ({verdict(article)})"))]
    for task, estimate in (("alleged", article.alleged), ("violated", article.violated)):
        lines.append(f"  {task:<9}{percent(estimate.probability):>8}   {base_rate(estimate)}")
    if not article.seen:
        lines.append(wrap(UNSEEN, "  "))
    if article.description:
        lines.append(wrap(printable(article.description), "  In our words: "))
    for item in article.evidence:
        if len(item.text.split()) < assessment.read.words:  # To repeat the whole tells nothing.
            lines.append(wrap(printable(_excerpt(item)), _place(item)))
    return lines


def base_rate(estimate: Estimate) -> str:
    rate = estimate.base_rate
    return "no base rate known" if rate is None else f"base rate {percent(rate)}"


def _place(evidence: Evidence) -> str:
    return printable(f"  [{evidence.number}] " if evidence.number else "  - ")


def _excerpt(evidence: Evidence) -> str:
    return textwrap.shorten(evidence.text[: 4 * _EXCERPT], _EXCERPT, placeholder=" …")
