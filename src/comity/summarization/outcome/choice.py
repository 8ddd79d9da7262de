"""Which of the passages that make orders is the court's."""

import re
from collections import Counter
from dataclasses import replace

from comity.documents.judgment import Judgment
from comity.summarization.outcome.clauses import Weight
from comity.summarization.outcome.passages import Passage
from comity.text.courts import orders as forms

_CONTEXT = 600


def choose_passage(judgment: Judgment, passages: list[Passage]) -> Passage | None:
    """The formal order if there is one, else the conclusion of the opinion that prevails."""
    reasons = [p for p in passages if p.part in ("majority", "concurrence") and _is_firm(p)]
    return (
        _by_majority(passages)
        or _formal(passages, reasons)
        or _prevailing(judgment, reasons, _reporters_line(passages))
    )


def _by_majority(passages: list[Passage]) -> Passage | None:
    """Such as "In accordance with the opinion of the majority, the appeal is allowed"."""
    for passage in reversed(passages):
        for at, order in enumerate(passage.orders if passage.closes else ()):
            if re.search(forms.BY_MAJORITY, order.text.lower()):
                return replace(passage, orders=passage.orders[at:])
    return None


def _formal(passages: list[Passage], reasons: list[Passage]) -> Passage | None:
    """The order under its own heading, after the reasons or before them."""
    formal = [p for p in passages if p.labelled and p.lead.main.voice not in ("i", "outvoted")]
    last_reasons = reasons[-1].lead.position if reasons else 0
    for passage in reversed(formal):
        if passage.closes and passage.lead.position >= last_reasons and passage.part != "annex":
            return passage if passage.part != "front" or not reasons else None
    for passage in formal:
        if passage.part == "front" or (passage.opens and passage is passages[0]):
            # The reasons often repeat it, and there it has a paragraph number.
            words = passage.lead.text.split()[-6:]
            repeats = (p for p in reversed(reasons) if p.lead.text.split()[-6:] == words)
            return next(repeats, passage)
    return None


def _reporters_line(passages: list[Passage]) -> Passage | None:
    """The "Appeal dismissed." with which a law report ends, after all the opinions."""
    if passages and passages[-1].closes and passages[-1].part != "front":
        last = passages[-1].orders[-1]
        if last.main.voice == "bare" and last.main.noun != "judgment":
            return replace(passages[-1], orders=(last,))
    return None


def _is_firm(passage: Passage) -> bool:
    """Whether the passage can be the result, given where it stands and how it is put."""
    clause = passage.lead.main
    if passage.closes:
        return True
    if clause.weight < Weight.PROCEEDING or clause.voice == "bare":
        return False
    if clause.voice != "passive":
        return clause.weight == Weight.APPEAL or passage.opens
    words = re.findall(r"\w+", passage.lead.text.lower())
    is_drawn = not forms.CONCLUSIVE.isdisjoint(words) or "i" in words or "we" in words
    return is_drawn and (clause.weight == Weight.APPEAL or passage.opens)


def _prevailing(
    judgment: Judgment, passages: list[Passage], reported: Passage | None
) -> Passage | None:
    outvoted = [p for p in passages if _is_outvoted(judgment, p)]
    standing = [p for p in passages if p not in outvoted]
    result = _result(standing, outvoted, reported)
    if result is None:
        return reported
    agreeing = [p for p in standing if _vote(p) != -result or not result]
    if len(agreeing) < len(standing):
        agreeing = [p for p in agreeing if _vote(p) == result]
    own = [p for p in agreeing if p.part == "majority"] or agreeing
    # Whatever follows the first judge who merely agrees is not the lead judgment.
    joined = next((at for at, p in enumerate(own) if at and _is_echo(p)), len(own))
    own = own[:joined]
    if not own:
        return reported
    if own[-1].lead.main.weight == Weight.CONSEQUENCE or own[-1].lead.main.voice == "bare":
        fuller = [
            p for p in own if p.lead.main.weight == Weight.APPEAL and p.lead.main.voice != "bare"
        ]
        if fuller and own[-1].lead.main.voice == "bare":
            return fuller[-1]
    return own[-1]


def _result(
    standing: list[Passage], outvoted: list[Passage], reported: Passage | None
) -> int | None:
    """The direction of the result; 0 if nothing turns on it, and None if it cannot be told."""
    if reported and reported.lead.main.direction and reported.lead.main.weight == Weight.APPEAL:
        return reported.lead.main.direction
    votes = [vote for passage in standing if (vote := _vote(passage))]
    if len(set(votes)) < 2:
        lost = {_vote(passage) for passage in outvoted if passage.lead.main.voice == "i"}
        return None if votes and votes[0] in lost and len(votes) < 2 else 0
    if not any(p.lead.main.voice == "i" or _is_echo(p) for p in standing):
        return 0 if standing[-1].closes else None  # One bench, ruling on several appeals.
    tally = Counter(votes)
    for passage in outvoted:
        tally[-_vote(passage)] += 1
    margin = tally[votes[0]] - tally[-votes[0]]
    return votes[0] if margin >= 0 else -votes[0] if margin < -1 else None


def _vote(passage: Passage) -> int:
    """Which way the passage decides the appeal; 0 if it goes both ways or decides none."""
    directions = {
        clause.direction
        for order in passage.orders
        for clause in order.clauses
        if clause.weight == Weight.APPEAL and clause.noun != "cross-appeal"
    }
    return passage.lead.main.direction if len(directions) == 1 else 0


def _is_echo(passage: Passage) -> bool:
    return bool(re.search(forms.ECHO, passage.lead.text.lower()))


def _is_outvoted(judgment: Judgment, passage: Passage) -> bool:
    lead = passage.lead
    if lead.main.voice == "outvoted":
        return True
    around = judgment.paragraphs[max(lead.paragraph - 1, 0) : lead.paragraph + 2]
    return any(
        re.search(forms.OUTVOTED, paragraph.text.lower())
        for paragraph in around
        if paragraph.opinion == passage.opinion and paragraph.part == passage.part
    )
