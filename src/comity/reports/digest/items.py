"""What a digest says of one input."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from comity.assessment.results import Assessment
from comity.documents.judgment import Judgment
from comity.reports import assessment as wording
from comity.reports.digest.same_case import CaseIdentity, identify
from comity.reports.formats.jsonl import as_object
from comity.reports.outline import ON_THE_QUESTION, RESULTS, Entry, outcome_entry, sentence_entry
from comity.reports.report import make_report
from comity.reports.rows import digest_row
from comity.results import Failure, Row
from comity.summarization.brief import SPEAKS, Brief, says_nothing

_ENOUGH_OF_ORDER = re.compile(r"(.{150,}?[a-z)]{4}\.) (?=[A-Z(…\d]).{60}")
"""A long order is cut at a sentence's end, since half a sentence could mislead."""
MOST_ON_THE_QUESTION = 2


@dataclass(frozen=True, slots=True)
class DigestItem:
    """One case, client or failed input. `row` is for tables, and the rest for documents."""

    row: Row
    gist: str | None = None
    """The result in a word or two, for the contents."""
    lines: list[Entry] = field(default_factory=list)
    section: str | None = None
    """The court, or the instrument."""
    caveat: str | None = None
    """What is true of every item of its kind, and so is said once."""
    about: str | None = None
    is_relevant: bool = False
    identity: CaseIdentity | None = None

    def cell(self, column: str) -> str:
        """A cell of `row` as text, which is empty where there is none."""
        return str(self.row.get(column) or "")

    def to_json(self) -> str:
        """The item as a batch keeps it until all have come."""
        return json.dumps(self, default=as_object)

    @classmethod
    def from_json(cls, text: str) -> "DigestItem":
        """The inverse of `to_json`."""
        fields = json.loads(text)
        fields["lines"] = [Entry(**line) for line in fields["lines"]]
        fields["identity"] = fields["identity"] and CaseIdentity(**fields["identity"])
        return cls(**fields)


def make_item(result: Brief | Assessment | Failure, judgment: Judgment | None = None) -> DigestItem:
    """The item of one result. Only with its `judgment` can a case be told to be another's copy."""
    if isinstance(result, Failure):
        return DigestItem(result.row(), lines=[Entry(result.error, "Cause")])
    row, report = digest_row(result), make_report(result)
    notes = [Entry(note, "Note") for note in report.notes]
    if isinstance(result, Assessment):
        instrument = wording.instrument_name(result)
        if result.too_little:
            return DigestItem(row, "too little to go on", [Entry(result.note, "Note")], instrument)
        gist = str(row["engaged"] or "nothing engaged")
        return DigestItem(row, gist, [*_client_lines(result, row), *notes], instrument, result.note)
    notes = [note for note in notes if note.text != says_nothing(result.about or "")]
    return DigestItem(
        row,
        gist=_gist(result),
        lines=[*_case_lines(result), *notes],
        section=result.court,
        about=result.about,
        is_relevant=(result.relevance or 0) >= SPEAKS,
        identity=identify(judgment) if judgment else None,
    )


def _gist(brief: Brief) -> str | None:
    """Strasbourg neither allows nor dismisses, so its findings stand for the result."""
    if not brief.outcome:
        return None
    findings = dict.fromkeys(row.result for row in brief.outcome.articles)
    return ", ".join(findings).capitalize() or RESULTS.get(brief.outcome.result or "")


def _case_lines(brief: Brief) -> Iterator[Entry]:
    """Where the issue or the holding is not known, a line that claims less takes its place."""
    order = outcome_entry(brief)
    if order.quoted and (opening := _ENOUGH_OF_ORDER.match(order.text)):
        order = replace(order, text=f"{opening[1]} …")
    yield replace(order, label=order.label or "Outcome")
    own = [one for one in brief.sentences if one.speaker == "court" and not one.continues]
    own.sort(key=lambda one: not one.answers)
    facts = next((one for one in own if one.role in ("facts", "history")), None)
    reasoning = next((one for one in own if one.role == "reasoning"), None)
    relevant = [one for one in brief.on_question if not one.continues][:MOST_ON_THE_QUESTION]
    shown = [order.text]
    for label, sentence in (
        ("Issue", brief.issue) if brief.issue else ("Facts", facts),
        ("Held", brief.holding) if brief.holding else ("Reasoning", reasoning),
        *((ON_THE_QUESTION, one) for one in relevant),
    ):
        if sentence and not any(sentence.text in text for text in shown):
            shown.append(sentence.text)
            entry = sentence_entry(sentence)
            yield replace(entry, label=label + (f" ({entry.caution})" if entry.caution else ""))


def _client_lines(assessment: Assessment, row: Row) -> Iterator[Entry]:
    for article in wording.shown_in_full(assessment):
        figures = (
            f"{name} {wording.percent(estimate.probability)}"
            for name, estimate in (("alleged", article.alleged), ("violated", article.violated))
        )
        text = f"{wording.verdict(article).capitalize()} ({', '.join(figures)})."
        unseen = "" if article.seen else f" {wording.UNSEEN}"
        yield Entry(text + unseen, wording.article_name(article).replace(": ", ", ", 1))
    if row["questions"]:
        yield Entry(f"{row['questions']}.", "To ask about")
