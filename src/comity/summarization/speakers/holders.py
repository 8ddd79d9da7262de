"""Whose view a report gives, now that its subject and its surroundings are known."""

from typing import Literal, NamedTuple

from comity.summarization.speakers import stance
from comity.summarization.speakers.cast import Cast
from comity.summarization.speakers.reports import Report
from comity.text.courts import voices

Holder = Literal["court", "party", "court_below", "authority", "dissenter"]
"""An `authority` is an earlier case as this court tells it. A `dissenter` sits on this bench."""
_COURTS = ("court_below", "authority")


class Setting(NamedTuple):
    running: Holder
    """Whose view the last sentence gave."""
    last_reported: Holder | None
    """Whom "he" or "the court" would mean."""
    in_history: bool
    """The court's headings put this among the facts or the earlier proceedings."""
    in_facts: bool


def holder_of(report: Report, text: str, setting: Setting, cast: Cast) -> Holder | None:
    """None where the report is only an event or a piece of evidence."""
    kind = report.subject.kind
    if kind == "witness":
        return None
    if report.act == "complains":  # Elsewhere, one complains of pain or of a neighbour.
        return "party" if cast.is_international and not setting.in_facts else None
    # A court that is said to follow an authority is still itself: only an earlier name counts.
    named = report.subject.name and kind in ("lower", "party")
    lead = text.partition(report.subject.name)[0] if named else text
    earlier_case = report.past and (
        cast.names_an_authority(lead)
        or cast.names_an_authority(text.partition(" that ")[0].partition(",")[0])
        or (_still_on_an_authority(report, setting) and not stance.names_the_case_in_hand(text))
    )
    if kind == "court":
        return "authority" if earlier_case and report.subject.name != "I" else "court"
    if kind in ("party", "person", "unknown"):
        if _is_a_submission(report, setting, cast):
            return "authority" if earlier_case and kind != "person" else "party"
        is_a_finding = kind == "unknown" and report.act == "holds" and report.past
        return "court_below" if is_a_finding and setting.running == "court_below" else None
    if earlier_case and not (kind == "judge" and cast.sat_below(report.subject.name)):
        return "authority"
    if kind == "pronoun":
        return _antecedent(report, setting)
    return _court(report, setting, cast)


def _still_on_an_authority(report: Report, setting: Setting) -> bool:
    if setting.last_reported != "authority" or setting.in_history:
        return False
    return report.subject.name.lower() not in voices.IN_THIS_CASE


def _is_a_submission(report: Report, setting: Setting, cast: Cast) -> bool:
    subject = report.subject
    if report.act in ("argues", "disposes"):
        return report.act == "argues"
    if report.act == "insists":
        named = subject.kind == "unknown" and subject.name[:1].isupper()
        return named or subject.kind == "party" or cast.argues(subject.name)
    if subject.kind != "party" and not cast.argues(subject.name):
        return subject.kind == "person" and not report.past and report.act == "says"
    if setting.running == "party" or not report.past:
        return report.act == "says" or cast.is_international
    # What a party "said" or "found" is mostly part of the story. What counsel said is not.
    speaks_in_court = subject.kind == "person" or subject.name.lower() in ("counsel", "qc", "kc")
    return (speaks_in_court or cast.is_international) and not setting.in_history


def _antecedent(report: Report, setting: Setting) -> Holder | None:
    if report.act == "argues":
        below = setting.running == "court_below" and report.subject.name == "It"
        return "court_below" if below else "party"
    if report.act == "insists" and setting.running == "court":
        return "party" if setting.last_reported == "party" or not report.past else None
    if not report.past and setting.running in ("court", "authority"):
        is_someone = report.subject.name.lower() != "it"
        return "party" if is_someone and report.act == "says" else None
    if report.act in ("holds", "disposes") and setting.last_reported in _COURTS:
        return setting.last_reported
    if setting.running == "court":
        said_below = setting.last_reported == "court_below" and report.opens_a_run
        return "court_below" if said_below else None
    return None if report.act == "disposes" else setting.running


def _court(report: Report, setting: Setting, cast: Cast) -> Holder | None:
    """Which court or judge is meant: this one, the one below, or that of an earlier case."""
    kind, name = report.subject.kind, report.subject.name
    history = setting.in_history or setting.running == "court_below"
    if kind == "dissenter" or (kind == "judge" and cast.dissents(name)):
        return "court_below" if report.past and kind == "dissenter" else "dissenter"
    if kind == "judge":
        return "court_below" if history or cast.sat_below(name) else "authority"
    if kind == "some_court":
        return _unnamed_court(report, setting, cast)
    if cast.is_not_below(name) and not history:
        return "authority" if report.past else "court"
    if not report.past and not setting.in_history:
        return None  # "A judge who finds that ..." states the law
    if kind == "higher" and not (setting.in_history or cast.is_international):
        return "authority"
    return "court_below"


def _unnamed_court(report: Report, setting: Setting, cast: Cast) -> Holder | None:
    name = report.subject.name
    if not report.past and name != "majority":
        return None if name == "it" else "court"
    if name == "Court" and cast.is_international:
        return "authority"
    if setting.last_reported in _COURTS:
        return setting.last_reported
    if name == "Court" and not setting.in_history:
        return "authority"
    return "court_below" if setting.in_history or name in ("court", "majority") else None
