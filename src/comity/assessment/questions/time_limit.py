"""When the time to apply runs out, counted from the dates that the account gives."""

from datetime import date
from itertools import islice
from typing import NamedTuple

from comity.assessment.questions.account import Account, Sentence
from comity.assessment.questions.days import When, dated_events, latest_past
from comity.assessment.questions.other_procedures import Petition
from comity.assessment.questions.remedies import Remedies
from comity.assessment.questions.tables import question
from comity.assessment.results import Question
from comity.text.patterns import lazy_pattern

_FOUR_MONTHS_FROM = date(2022, 2, 1)
_WON = "won_ awarded in_my|our|his|her_favo final_judg|ruling"
_UNENFORCED = """unenforced not|never|t_enforced|paid|pay not|never|t_been_enforced|paid unpaid
    paid_nothing a_penny|cent_ not|t_received_any"""
_STILL_UNENFORCED = "Is the judgment still unenforced? While it is, the time may not have begun."
_SERVED = lazy_pattern(r"\b(?:served|received|notified|reached|got (?:it|the|a copy))\b")
_SAME_DECISION = lazy_pattern(
    r"(?:that|this|it) was\b|(?:the|that|its) (?:decision|judge?ment|ruling)"
)
_CONTINUING = "since still remain continu ongoing has|have_been_held|kept|waiting"


class _Start(NamedTuple):
    """What the time may run from."""

    told: str
    taken: When
    known: When
    """When the applicant learnt of it, which is `taken` unless the account says otherwise."""
    sentences: tuple[Sentence, ...]


def ask_time_limit(
    account: Account, treaty: str, remedies: Remedies, petitions: list[Petition], is_urgent: bool
) -> Question | None:
    """The last day or, failing a date, what it depends on. Nothing once the case is lodged."""
    if any(one.treaty == treaty and not one.is_concluded for one in petitions):
        return None
    if account.mentions(_WON) and account.mentions(_UNENFORCED):
        return question("time limit", treaty, _STILL_UNENFORCED, account.sentences(_UNENFORCED, 1))
    start = _decision(account, remedies) or _event(account, remedies)
    months = 4 if treaty == "echr" else 60
    if treaty == "iccpr" and (abroad := _other_procedure(account, petitions)):
        start, months = abroad, 36
    if start is None:
        return question("time limit", treaty, _undated(remedies), remedies.sentences[:1])
    end = start.known.plus_months(months)
    if treaty == "echr" and start.taken.first < _FOUR_MONTHS_FROM:
        longer = start.known.plus_months(6)
        end = longer if start.taken.last < _FOUR_MONTHS_FROM else When(end.first, longer.last)
    text = _dated(start, end, treaty, account.today)
    if is_urgent and end.last < account.today:
        text += " While the harm is still to come, the time may not have begun."
    return question("time limit", treaty, text, start.sentences)


def _undated(remedies: Remedies) -> str:
    if remedies.stage == "pending":
        return "When the pending proceedings end, on what day is the decision served?"
    if remedies.stage in ("final", "decided"):
        return "On what day, and in what year, was the last decision taken, and when was it served?"
    return (
        "When was the last decision or, if there is no remedy, when did this happen, "
        "or is it still going on?"
    )


def _dated(start: _Start, end: When, treaty: str, today: date) -> str:
    """It counts no days from today, so that a stored result stays true."""
    if end.last < today:
        verb, asks = "ran out", "Was anything sent by then, or is the wrong still going on?"
        if treaty == "iccpr":
            asks = "What explains the delay?"
    else:
        verb, asks = "runs out", "Can the complete papers be sent before then?"
    if end.first != end.last:
        asks = f"What was the exact day? {asks}"
    if treaty == "echr" and start.known == start.taken and "decision" in start.told:
        asks += " Was the decision served later? If so, count from that day."
    period = "the time" if treaty == "echr" else "the time allowed without an explanation"
    return f"{start.told}, {period} {verb} {end}. {asks}"


def _decision(account: Account, remedies: Remedies) -> _Start | None:
    if remedies.stage not in ("final", "decided"):
        return None
    sentence = remedies.sentences[0]
    following = [
        one
        for one in account.after(sentence)
        if _SERVED.search(one.text) or _SAME_DECISION.match(one.text)
    ]
    text = " ".join(one.text for one in (sentence, *following))
    if not (known := latest_past(text, account.today)):
        return None
    taken = known
    if served := _SERVED.search(text):
        # "On 9 May I received it" has its date before the verb, so cut where that clause starts.
        cut = max(0, *(text.rfind(mark, 0, served.start()) for mark in (". ", " and ")))
        days = (latest_past(text[:end], account.today) for end in (cut, served.start()))
        taken = next(filter(None, days), known)
    told = f"If the final decision was the one taken {taken}"
    told += f" and served {known}" * (known != taken)
    return _Start(told, taken, known, (sentence, *following))


def _event(account: Account, remedies: Remedies) -> _Start | None:
    """With no decision to count from, time runs from the act, if that is over and has its month.

    A bare year is nearly always when a lasting wrong began, and not when it ended.
    """
    if remedies.stage in ("final", "decided", "pending"):
        return None
    for when, sentence in islice(dated_events(account, latest_first=True), 1):
        is_vague = (when.last - when.first).days > 31
        goes_on = any(at >= sentence.start for at in account.offsets(_CONTINUING))
        if not is_vague and not (goes_on and when.plus_months(4).last < account.today):
            told = f"If there is no effective remedy, and the matter ended {when}"
            return _Start(told, when, when, (sentence,))
    return None


def _other_procedure(account: Account, petitions: list[Petition]) -> _Start | None:
    for petition in reversed(petitions):
        if petition.is_concluded and (when := latest_past(petition.sentence.text, account.today)):
            told = f"If the other international procedure ended {when}"
            return _Start(told, when, when, (petition.sentence,))
    return None
