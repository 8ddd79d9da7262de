"""Which of the passages that make orders is the court's."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from comity.documents.judgment import Judgment
from comity.summarization.outcome.clauses import Weight
from comity.summarization.outcome.passages import Passage, lead_of
from comity.summarization.outcome.words import own_words
from comity.text.courts import order_formulas as formulas
from comity.text.courts import orders as forms

_REPEATED_WORDS = 6
_SHORT_SENTENCE = 30


def choose_passage(judgment: Judgment, passages: list[Passage]) -> Passage | None:
    """The formal order if there is one, else the conclusion of the opinion that prevails."""
    reasons = [p for p in passages if p.part in ("majority", "concurrence") and _is_firm(p)]
    return (
        _by_majority(passages)
        or _formal(judgment, passages, reasons)
        or _prevailing(judgment, reasons, _reporters_line(passages))
    )


def _is_firm(passage: Passage) -> bool:
    """Whether the passage can be the result, given where it stands and how it is put."""
    clause, text = passage.lead.main, passage.lead.text
    if passage.closes or (clause.voice != "bare" and re.search(formulas.SHOUTED, text)):
        return True
    if clause.weight < (Weight.PROCEEDING if passage.opens else Weight.APPEAL):
        return False
    if clause.voice == "bare":
        return clause.noun == "judgment" and len(text.split()) < _REPEATED_WORDS
    if clause.voice != "passive":
        return True
    # In the midst of the reasons, "should be set aside" is most often said of some other case.
    words = own_words(text)
    is_drawn = not (forms.CONCLUSIVE | forms.OWN_VOICE).isdisjoint(words)
    return is_drawn and (clause.noun in forms.CASES or len(words) <= _SHORT_SENTENCE)


def _by_majority(passages: list[Passage]) -> Passage | None:
    """As in "In accordance with the opinion of the majority, the appeal is allowed"."""
    for passage in reversed(passages):
        for at, order in enumerate(passage.orders if passage.closes else ()):
            if order.main.voice != "outvoted" and re.search(
                formulas.BY_MAJORITY, order.text.lower()
            ):
                return replace(passage, orders=passage.orders[at:], lead=order)
    return None


def _formal(judgment: Judgment, passages: list[Passage], reasons: list[Passage]) -> Passage | None:
    """The order under its own heading, before the reasons or after them."""
    formal = [
        passage
        for passage in passages
        if passage.labelled
        and passage.lead.main.voice != "i"
        and not _is_outvoted(judgment, passage)
    ]
    for passage in formal:
        is_first = passage is passages[0] and passage.opens
        under_heading = judgment.paragraphs[passage.lead.paragraph].section == "order"
        if passage.part == "front" or (is_first and under_heading):
            # The reasons often repeat it, and there it has a paragraph number.
            repeats = (p for p in reversed(reasons) if _ending(p) == _ending(passage))
            return next((p for p in repeats if p.part == "majority"), passage)
    for passage in reversed(formal):
        later = [p for p in reasons if p.lead.paragraph > passage.orders[-1].paragraph]
        # The court's order may be printed at the foot of a dissent, but then goes against it.
        is_last = passage.closes and passage is passages[-1]
        is_rival = {_vote(p) for p in reasons} - {0} == {-_vote(passage)}
        if passage.part == "dissent" and (is_rival or not is_last):
            continue
        if passage.part != "annex" and all(p.lead.main.weight == Weight.CONSEQUENCE for p in later):
            return passage
    return None


def _ending(passage: Passage) -> list[str]:
    return own_words(passage.lead.text)[-_REPEATED_WORDS:]


def _reporters_line(passages: list[Passage]) -> Passage | None:
    """The "Appeal dismissed." with which a law report ends, after all the opinions."""
    if (
        passages
        and passages[-1].closes
        and passages[-1].part != "front"
        and not passages[-1].proposed
    ):
        bare = [
            o for o in passages[-1].orders if o.main.voice == "bare" and o.main.noun in forms.CASES
        ]
        if bare:
            return replace(passages[-1], orders=tuple(bare), lead=lead_of(bare))
    return None


def _prevailing(
    judgment: Judgment, passages: list[Passage], reported: Passage | None
) -> Passage | None:
    """The conclusion of the lead judgment, or of the first judge who is not outvoted."""
    outvoted = [p for p in passages if _is_outvoted(judgment, p)]
    standing = _with_issues_gathered([p for p in passages if p not in outvoted])
    result = (reported and _vote(reported)) or _result(standing, outvoted, len(judgment.opinions))
    if result is None:
        return reported
    losers = {p.opinion for p in standing if result and _vote(p) == -result}
    agreeing = [p for p in standing if p.opinion not in losers or _vote(p) == result]
    if own := [p for p in agreeing if p.part == "majority"]:
        return _conclusion(_before_others_join(own))
    others = (p for p in agreeing if _vote(p) and p.lead.main.scope != "part")
    return reported or next(others, None)


def _with_issues_gathered(passages: list[Passage]) -> list[Passage]:
    """An opinion that rules issue by issue, and never sums up, has those rulings as its result."""
    gathered = []
    for _, run in groupby(passages, lambda passage: (passage.part, passage.opinion)):
        opinion = list(run)
        appellate = [p for p in opinion if p.lead.main.weight == Weight.APPEAL]
        issues = [p for p in appellate if p.lead.main.scope == "part"]
        gathered += [p for p in opinion if p not in issues]
        if issues and (issues == appellate or (issues[-1] is appellate[-1] and issues[-1].closes)):
            orders = tuple(order for passage in issues for order in passage.orders)
            gathered.append(replace(issues[-1], orders=orders))
    return gathered


def _before_others_join(passages: list[Passage]) -> list[Passage]:
    """Where opinions are not told apart, the lead judgment ends before the first "I agree"."""
    for at, (earlier, passage) in enumerate(pairwise(passages), 1):
        if passage.lead.is_echo and earlier.lead.main.weight == Weight.APPEAL:
            return passages[:at]
    return passages


def _conclusion(passages: list[Passage]) -> Passage:
    """The last passage, unless it is a bare line or a lesser order and an earlier says more."""
    last = passages[-1]
    fuller = [
        p for p in passages if p.lead.main.weight == Weight.APPEAL and p.lead.main.voice != "bare"
    ]
    if last.lead.main.voice == "bare":
        return next((p for p in reversed(fuller) if _directions(p) == _directions(last)), last)
    if last.lead.main.weight < Weight.APPEAL:
        closing = [p for p in passages if p.closes or p in fuller]
        return max(reversed(closing or passages), key=lambda p: p.lead.main.weight)
    return last


def _result(standing: list[Passage], outvoted: list[Passage], opinions: int) -> int | None:
    """The direction of the result; 0 if nothing turns on it, and None if it cannot be told."""
    voters = [passage for passage in standing if _vote(passage)]
    if len({_vote(passage) for passage in voters}) < 2:
        return 0
    if not any(p.lead.main.voice == "i" or p.lead.is_echo or p.proposed for p in voters):
        # One bench ruling on several appeals, unless "the appeal" itself goes both ways.
        whole = {
            _vote(p)
            for p in voters
            if p.lead.main.scope == "whole" and p.lead.main.noun == "appeal"
        }
        return 0 if standing[-1].closes and len(whole) < 2 else None
    # Where the opinions are told apart, each votes once, with its last word.
    if len({p.opinion for p in voters}) > 1:
        voters = list({p.opinion: p for p in voters}.values())
    tally = Counter(_vote(passage) for passage in voters)
    tally.update(-_vote(passage) for passage in outvoted)
    first = _vote(voters[0])
    margin = tally[first] - tally[-first]
    if margin >= 0:
        return first
    # Judges who only agree cast no vote here, so it takes a clear count to outvote the first.
    return -first if margin < -1 or 1 < opinions < 2 * tally[-first] else None


def _directions(passage: Passage) -> set[int]:
    return {
        clause.direction
        for order in passage.orders
        for clause in order.clauses
        if clause.weight == Weight.APPEAL and clause.noun != "cross-appeal"
    }


def _vote(passage: Passage) -> int:
    """Which way the passage decides the appeal; 0 if it goes both ways or decides none."""
    main = passage.lead.main
    is_clear = main.scope == "whole" or len(_directions(passage)) == 1
    return main.direction if main.weight == Weight.APPEAL and is_clear else 0


def _is_outvoted(judgment: Judgment, passage: Passage) -> bool:
    lead = passage.lead
    around = judgment.paragraphs[max(lead.paragraph - 1, 0) : lead.paragraph + 2]
    return lead.main.voice == "outvoted" or any(
        re.search(formulas.OUTVOTED, paragraph.text.lower())
        for paragraph in around
        if (paragraph.opinion, paragraph.part) == (passage.opinion, passage.part)
    )
