"""Results as flat rows, for spreadsheets and data frames."""

from collections.abc import Iterator

from comity.assessment.instruments import spelled_out
from comity.assessment.results import Assessment
from comity.reports.assessment import legal_test, shown_in_full, verdict, what_was_read, with_source
from comity.reports.outline import brief_notes, outcome_entry, sentence_entry
from comity.reports.report import evidence_entries, make_report, similar_entries
from comity.results import Row
from comity.summarization.brief import Brief

_CASE = ("id", "title", "citation", "court", "date")
DETAIL_COLUMNS = {
    "summarize": (*_CASE, "section", "label", "text", "pinpoint", "paragraph_index", "error"),
    "assess": (
        *("id", "article", "title", "verdict", "seen"),
        *("alleged_probability", "alleged_predicted", "alleged_base_rate"),
        *("violated_probability", "violated_predicted", "violated_base_rate"),
        *("evidence", "read", "note", "instrument", "test", "similar", "questions", "error"),
    ),
}
DIGEST_COLUMNS = {
    "summarize": (
        *(*_CASE, "result", "outcome", "issue", "holding", "relevance", "on_the_question"),
        *("outcome_pinpoint", "issue_pinpoint", "holding_pinpoint", "also_in", "note", "error"),
    ),
    "assess": (
        *("id", "instrument", "engaged", "violation_likely"),
        *("article", "title", "alleged_probability", "violated_probability"),
        *("questions", "read", "note", "error"),
    ),
}


def detail_rows(result: Brief | Assessment) -> list[Row]:
    """A row for each entry of a brief, or for each provision of an assessment."""
    return list(_entries(result) if isinstance(result, Brief) else _provisions(result))


def digest_row(result: Brief | Assessment) -> Row:
    """The one row of a case or a client, with every column of its job."""
    if isinstance(result, Brief):
        return dict.fromkeys(DIGEST_COLUMNS["summarize"]) | _case(result)
    return dict.fromkeys(DIGEST_COLUMNS["assess"]) | _client(result)


def _particulars(brief: Brief) -> Row:
    return {name: getattr(brief, name) for name in _CASE}


def _entries(brief: Brief) -> Iterator[Row]:
    report, case = make_report(brief), _particulars(brief)
    for note in report.notes:
        yield case | {"section": "Note", "text": note}
    for section in report.sections:
        for entry in section.entries:
            yield case | {
                "section": section.heading,
                "label": entry.label,
                "text": entry.text,
                "pinpoint": entry.pinpoint,
                "paragraph_index": entry.paragraph,
            }


def _provisions(assessment: Assessment) -> Iterator[Row]:
    note, read = _note(assessment), what_was_read(assessment)
    general = (one for one in assessment.questions if one.article is None)
    questions = " | ".join(f"{one.topic.capitalize()}: {with_source(one)}" for one in general)
    for position, article in enumerate(assessment.articles):
        row: Row = {"id": assessment.id, "article": article.article, "title": article.title}
        for name, estimate in (("alleged", article.alleged), ("violated", article.violated)):
            row[f"{name}_probability"] = estimate.probability
            row[f"{name}_predicted"] = estimate.predicted
            row[f"{name}_base_rate"] = estimate.base_rate
        evidence = " | ".join(entry.line for entry in evidence_entries(article.evidence))
        yield row | {
            "verdict": verdict(article),
            "seen": article.seen,
            "evidence": evidence,
            "read": read,
            "note": note,
            "instrument": assessment.instrument,
            "test": legal_test(article, assessment),
            "similar": " | ".join(entry.line for entry in similar_entries(article)) or None,
            "questions": questions if article.alleged.predicted or position == 0 else None,
        }


def _case(brief: Brief) -> Row:
    row = _particulars(brief) | {
        "relevance": brief.relevance,
        "note": " ".join(brief_notes(brief)) or None,
    }
    if outcome := brief.outcome:
        place = outcome_entry(brief)
        row |= {"result": outcome.result, "outcome": place.text, "outcome_pinpoint": place.pinpoint}
    for name, sentence in (("issue", brief.issue), ("holding", brief.holding)):
        if sentence:
            row |= {name: sentence.text, f"{name}_pinpoint": sentence.pinpoint}
    relevant = (sentence_entry(one).line for one in brief.on_question)
    return row | {"on_the_question": " | ".join(relevant) or None}


def _client(assessment: Assessment) -> Row:
    """It quotes nothing, so that a list of clients can be handed round."""
    shown = shown_in_full(assessment)
    engaged = [one for one in shown if one.alleged.predicted]
    likely = (one.article for one in engaged if verdict(one).endswith("is likely"))
    topics = (one.topic for one in assessment.questions if one.article is None)
    row: Row = {
        "id": assessment.id,
        "instrument": assessment.instrument,
        "questions": "; ".join(dict.fromkeys(topics)) or None,
        # With a word before it, a spreadsheet takes no "3, 6" for a number or a date.
        "engaged": "; ".join(spelled_out(one.article) for one in engaged) or None,
        "violation_likely": "; ".join(map(spelled_out, likely)) or None,
        "read": what_was_read(assessment),
        "note": _note(assessment),
    }
    for first in shown[:1]:
        row |= {
            "article": first.article,
            "title": first.title,
            "alleged_probability": first.alleged.probability,
            "violated_probability": first.violated.probability,
        }
    return row


def _note(assessment: Assessment) -> str | None:
    """Every row carries the caveat, since rows get sorted and filtered apart."""
    report = make_report(assessment)
    return " ".join(filter(None, (*report.notes, report.caveat))) or None
