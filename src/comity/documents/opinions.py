"""Decide which opinion is the court's, and where each of the others stands."""

from collections.abc import Sequence

from comity.documents.bylines import surnames
from comity.documents.dissents import infer_dissents
from comity.documents.judgment import Opinion, OpinionKind, Part
from comity.documents.parts import Division
from comity.documents.passages import Passage
from comity.text.courts.stances import ADOPTS, DEFERS, SAYS_FOR_THE_COURT

_FULL_REASONS = 0.15  # An opinion under this share of another's length only adds to it.
_A_FEW_WORDS = 2500  # Characters. Too few to be reasons of one's own.
_OPENING = 600


def assign_opinions(divisions: Sequence[Division], front: Sequence[Passage]) -> tuple[Opinion, ...]:
    """Name each opinion's kind, and give its passages their part."""
    if len(divisions) > 1:
        infer_dissents(divisions, front)
        if all(division.dissents for division in divisions):
            longest = max(divisions, key=lambda division: len(division.reasons))
            longest.kind = longest.byline.kind  # Some judge must be for the result.
    lead = _find_lead(divisions)
    lead_kind = _lead_kind(divisions, lead) if lead else None
    lead_index = next((at for at, division in enumerate(divisions) if division is lead), None)
    opinions = []
    for index, division in enumerate(divisions):
        kind: OpinionKind
        part: Part
        if division is lead and lead_kind:
            part, kind = "majority", lead_kind
        elif division.kind and division.dissents:
            part, kind = "dissent", division.kind
        else:
            part, kind = "concurrence", "seriatim" if lead_kind == "seriatim" else "concurrence"
        opinions.append(Opinion(division.byline.author, kind))
        for passage in division.passages:
            if passage.section == "order":
                passage.opinion = lead_index
            elif passage.part == "majority":
                passage.part, passage.opinion = part, index
            elif passage.part == "annex":
                passage.opinion = index
    return tuple(opinions)


def _find_lead(divisions: Sequence[Division]) -> Division | None:
    """The opinion for the court, or else that of most judges, or else the first full reasons."""
    standing = [division for division in divisions if not division.dissents]
    size = max((len(division.reasons) for division in standing), default=0)
    # Reporters give "the judgment of the Court" even to a judge who only agrees with a later one.
    own = [
        one
        for one in standing
        if not (len(one.reasons) < size / 2 and DEFERS.search(one.reasons[:200]))
    ]
    for division in own:
        if division.kind in ("majority", "plurality"):
            return division
    supporting = [division for division in own if division.kind is None] or own
    longest = max((len(division.reasons) for division in supporting), default=0)
    full = [one for one in supporting if len(one.reasons) >= _FULL_REASONS * longest]
    # A first opinion that has lost its byline may have any number of judges behind it.
    bench = _judges(divisions)
    most = [one for one in full if 2 * one.byline.judges > bench and divisions[0].byline.author]
    return next(iter(most or full), None)


def _lead_kind(divisions: Sequence[Division], lead: Division) -> OpinionKind:
    if lead.kind or SAYS_FOR_THE_COURT.search(lead.reasons[:1000]):
        return "plurality" if lead.kind == "plurality" else "majority"
    unstated = [division for division in divisions if division.kind is None]
    rivals = [one for one in unstated if one is not lead and not _joins(one, lead)]
    if not rivals or 2 * (_judges(unstated) - _judges(rivals)) > _judges(divisions):
        return "majority"
    is_largest = all(lead.byline.judges > rival.byline.judges for rival in rivals)
    return "plurality" if is_largest else "seriatim"


def _joins(division: Division, lead: Division) -> bool:
    """Whether a judge adopts the lead's reasons, and does not only reach the same result."""
    reasons = division.reasons
    is_short = len(reasons) < _FULL_REASONS * len(lead.reasons)
    if is_short and (len(reasons) < _A_FEW_WORDS or not lead.byline.author):
        return True
    names = surnames(lead.byline.author or "")
    # Further on, a bare "I agree" answers some one point.
    return any(
        names & surnames(found["whose"]) if found["whose"] else found.start() < _OPENING
        for found in ADOPTS.finditer(reasons if is_short else reasons[:_OPENING])
    )


def _judges(divisions: Sequence[Division]) -> int:
    return sum(division.byline.judges for division in divisions)
