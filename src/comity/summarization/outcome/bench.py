"""Whose conclusion is the court's, where several judges each state one."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from comity.documents.judgment import Judgment
from comity.summarization.outcome.clauses import Weight
from comity.summarization.outcome.passages import Passage
from comity.text.courts import order_formulas as formulas


def prevailing(
    judgment: Judgment, passages: list[Passage], reported: Passage | None
) -> Passage | None:
    """The conclusion of the lead judgment, or of the first judge who is not outvoted.

    `reported` is the law report's own closing line, which settles the direction of the result.
    """
    outvoted = {p for p in passages if is_outvoted(judgment, p)}
    standing = _with_issues_gathered([p for p in passages if p not in outvoted])
    result = (reported and vote(reported)) or _result(standing, outvoted, len(judgment.opinions))
    if result is None:
        return reported
    losers = {p.opinion for p in standing if result and vote(p) == -result}
    agreeing = [p for p in standing if p.opinion not in losers or vote(p) == result]
    if own := [p for p in agreeing if p.part == "majority"]:
        return _conclusion(_before_others_join(own))
    final = (p for p in agreeing if p.closes or p.lead.main.voice == "i" or p.lead.is_echo)
    others = (p for p in final if vote(p) and p.lead.main.scope != "part")
    return reported or next(others, None)


def _with_issues_gathered(passages: list[Passage]) -> list[Passage]:
    """An opinion that rules issue by issue, and never sums up, has those rulings as its result."""
    gathered = []
    for _, run in groupby(passages, lambda passage: (passage.part, passage.opinion)):
        opinion = list(run)
        appellate = [p for p in opinion if p.lead.main.weight == Weight.APPEAL]
        issues = [p for p in appellate if p.lead.main.scope == "part"]
        on_issues = set(issues)
        gathered += [p for p in opinion if p not in on_issues]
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
        closing = [p for p in passages if p.closes] + fuller[-1:]
        return max(closing or passages, key=lambda p: (p.lead.main.weight, p.lead.position))
    return last


def _result(standing: list[Passage], outvoted: set[Passage], opinions: int) -> int | None:
    """The direction of the result; 0 if nothing turns on it, and None if it cannot be told."""
    voters = [passage for passage in standing if vote(passage)]
    if len({vote(passage) for passage in voters}) < 2:
        return 0
    if not any(p.lead.main.voice == "i" or p.lead.is_echo or p.proposed for p in voters):
        # One bench ruling on several appeals, unless "the appeal" itself goes both ways.
        whole = {
            vote(p) for p in voters if p.lead.main.scope == "whole" and p.lead.main.noun == "appeal"
        }
        return 0 if standing[-1].closes and len(whole) < 2 else None
    # Where the opinions are told apart, each votes once, with its last word.
    if len({p.opinion for p in voters}) > 1:
        voters = list({p.opinion: p for p in voters}.values())
    tally = Counter(vote(passage) for passage in voters)
    tally.update(-vote(passage) for passage in outvoted)
    first = vote(voters[0])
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


def vote(passage: Passage) -> int:
    """Which way the passage decides the case; 0 if it goes both ways or decides none."""
    main = passage.lead.main
    if main.noun == "petition" and main.weight == Weight.PROCEEDING and passage.closes:
        return main.direction
    is_clear = main.scope == "whole" or len(_directions(passage)) == 1
    return main.direction if main.weight == Weight.APPEAL and is_clear else 0


def is_outvoted(judgment: Judgment, passage: Passage) -> bool:
    lead = passage.lead
    around = judgment.paragraphs[max(lead.paragraph - 1, 0) : lead.paragraph + 2]
    return lead.main.voice == "outvoted" or any(
        re.search(formulas.OUTVOTED, paragraph.text.lower())
        for paragraph in around
        if (paragraph.opinion, paragraph.part) == (passage.opinion, passage.part)
    )
