"""Decide which opinion is the court's, and find the dissents whose bylines do not say so."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from comity.documents.bylines import surnames
from comity.documents.judgment import Opinion, OpinionKind, Part
from comity.documents.parts import PROPOSED_RESULT, Division
from comity.documents.passages import Passage
from comity.text.patterns import lazy_pattern

_FULL_REASONS = 0.15  # An opinion under this share of another's length only adds to it.
_A_FEW_WORDS = 2500  # Characters. Too few to be reasons of one's own.
_OPENING = 600
_EDGE = 1500  # The characters at each end of an opinion in which a judge takes a side.
_NAMED_DISSENTERS = lazy_pattern(
    r"(?:^|[,;(] ?|\. |Per )(?P<who>(?:[^\s,;()]{2,25}(?:,| and)? ){1,8}(?:C\. ?J\.|JJ?\.(?:A\.)?"
    r"|JJ?A?|CJ)),? (?:\(?dissenting\b|(?:filed|delivered|wrote) a dissenting)(?P<partly> in part)?"
)
"""A cover's or a headnote's statement of who dissents."""
_SAYS_DISSENT = lazy_pattern(
    r"(?i)\b(?:I|we) (?:(?:must|would|therefore|thus|accordingly|respectfully"
    r"|regretfully),? ){0,3}dissent\b"
    r"|\b(?:I am|find myself|we are) in (?:a|the) minority|\bthis (?:is a )?(?:dissenting"
    r"|minority) (?:judgment|opinion)"
    r"|\b(?:my|our) (?:respectful )?dissent\b|\b(?:mine|my view) is a minority"
    r"|\bhad I commanded|\bI would have (?:allowed|upheld|dismissed) the appeal(?: with costs)?\."
)
_SAYS_DISAGREEMENT = lazy_pattern(
    r"(?i)\b(?:I|we) (?:have )?(?:regret\w* )?(?:\w+ ){0,6}?(?:unable to agree|inability to agree"
    r"|cannot agree|do not agree"
    r"|disagree|differ|reached a different conclusion|come to a different conclusion|part company)"
    r"(?: \w+){0,8}? (?:majority|colleagues?|brothers?|brethren|other members|first judgment"
    r"|main judgment)"
)
_SAYS_AGREEMENT = lazy_pattern(
    r"(?i)\b(?:I|we),? (?:(?:also|too|entirely|fully|respectfully|would|therefore),? ){0,3}"
    r"(?:agree|concur)\b|\b(?:for|with) the reasons (?:\w+ ){0,3}(?:given|gives|set out|stated)"
    r"|\bin (?:\w+ )?agreement with"
)
_DEFERS = lazy_pattern(
    r"\bI (?:\w+ly |too |also )?(?:agree|concur|have (?:had the \w+ of|read|perused|gone through))"
)
"""At an opinion's start, shows that it is written in answer to another."""
_ADOPTS = lazy_pattern(
    r"\b(?:I|[Ww]e),? (?:(?:also|too|entirely|fully|respectfully),? ){0,2}(?:agree|concur)\."
    r"|(?:\b(?:I|[Ww]e),? (?:(?!not|cannot)\w+,? ){0,2}agree (?:\w+ly )?with(?! [^.]{0,60} that )"
    r"|\bin (?:\w+ )?agreement with|\b[Ff]or the (?:same )?reasons (?:\w+ ){0,2}?(?:given|which"
    r"|that|stated|set out|explained))(?P<whose> [^.]{1,100})"
)
"""A judge takes another's reasons as his or her own. With no name, they are the lead's."""
_COURTS_RESULT = lazy_pattern(
    r"(?i)\bappeals? (?:is |are |be |stands? )?(?:\w+ly )?(?P<verb>allow|dismiss|upheld)"
)
_VERB = r"(?P<verb>allow|grant|uph[eo]ld|dismiss|refus|den[yi]|affirm|revers)"
_MATTER = r"(?P<matter>appeal|application|petition|claim|motion|complaint|action|judgment)"
_MADE_ORDER = lazy_pattern(rf"(?i)\b{_MATTER}s?(?: of [\w ]{{3,40}}?)? (?:is|are) (?:\w+ )?{_VERB}")
_WOULD_ORDER = lazy_pattern(
    rf"(?i)\bI,? (?:[\w,]+ ){{0,3}}?would,? (?:[\w,]+ ){{0,3}}?{_VERB}\w*"
    rf"(?: (?:the|this) (?:[\w’']+ )?{_MATTER})?"
)
_IN_PART = lazy_pattern(r"(?i)\bin part\b|\bpartly\b|\bto the extent\b")


def assign_opinions(divisions: Sequence[Division], front: Sequence[Passage]) -> tuple[Opinion, ...]:
    """Name each opinion's kind, and give its passages their part."""
    if divisions[0].kind == "rehearing":
        divisions[0].kind = None  # With no earlier opinion, this is the decision.
    heard = [division for division in divisions if division.kind != "rehearing"]
    if len(heard) > 1:
        _infer_dissents(heard, front)
        if all(division.dissents for division in heard):
            longest = max(heard, key=lambda division: len(division.reasons))
            longest.kind = longest.byline.kind  # Some judge must be for the result.
    lead = _find_lead(heard)
    lead_kind = _lead_kind(heard, lead) if lead else None
    lead_index = next((at for at, division in enumerate(divisions) if division is lead), None)
    opinions = []
    for index, division in enumerate(divisions):
        kind: OpinionKind
        part: Part
        if division is lead and lead_kind:
            part, kind = "majority", lead_kind
        elif division.kind == "rehearing":
            part, kind = "annex", division.kind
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
        if not (len(one.reasons) < size / 2 and _DEFERS.search(one.reasons[:200]))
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
    if lead.kind:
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
        for found in _ADOPTS.finditer(reasons if is_short else reasons[:_OPENING])
    )


def _judges(divisions: Sequence[Division]) -> int:
    return sum(division.byline.judges for division in divisions)


def _infer_dissents(divisions: Sequence[Division], front: Sequence[Passage]) -> None:
    """Go by the headnote or the running heads, then by each judge's result, then by the words."""
    named = dict(_named_dissenters([*front, *divisions[0].passages[:3]]))
    results = [_proposed_result(division.reasons) for division in divisions]
    courts = _ordered_result([*divisions[-1].passages, *front]) or _most_judges(divisions, results)
    made = _made_order(divisions[0])
    for division, result in zip(divisions, results, strict=True):
        if division.kind:
            continue
        names = surnames(division.byline.author or "")
        if names and names <= named.keys():
            division.kind = named[min(names)]
        elif _is_headed_dissent(division):
            division.kind = "dissent"
        elif result and courts:
            division.kind = None if result == courts else "dissent"
        elif _says_so(division.reasons) or (made and _would_not(division.reasons, *made)):
            division.kind = "dissent"


def _made_order(first: Division) -> tuple[str, bool] | None:
    """What the first opinion decides and whether it succeeds, if it speaks for the court."""
    ending = first.reasons[-_OPENING:]
    orders = {_decided(order) for order in _MADE_ORDER.finditer(ending)}
    return orders.pop() if len(orders) == 1 and not _IN_PART.search(ending) else None


def _would_not(reasons: str, matter: str, succeeds: bool) -> bool:
    """Whether the judge would decide the same matter the other way."""
    proposed = {_decided(order) for order in _WOULD_ORDER.finditer(reasons[-_EDGE:])}
    return (matter, not succeeds) in proposed and (matter, succeeds) not in proposed


def _decided(order: re.Match[str]) -> tuple[str, bool]:
    verb, matter = order["verb"].lower(), (order["matter"] or "").lower()
    if verb in ("affirm", "revers"):
        return "appeal", verb == "revers"
    return matter, verb in ("allow", "grant", "uphold", "upheld")


def _named_dissenters(passages: Sequence[Passage]) -> Iterator[tuple[str, OpinionKind]]:
    for passage in passages:
        for word in re.finditer("dissenting", passage.text):
            context = passage.text[max(0, word.start() - 150) : word.end() + len(" in part")]
            for match in list(_NAMED_DISSENTERS.finditer(context))[-1:]:
                for name in surnames(match["who"]):
                    yield name, "partial dissent" if match["partly"] else "dissent"


def _is_headed_dissent(division: Division) -> bool:
    heads = [(passage.running_head or "").lower() for passage in division.passages]
    return 2 * sum("dissenting" in head for head in heads) > len(heads)


def _says_so(reasons: str) -> bool:
    edges = f"{reasons[:_EDGE]} {reasons[-_EDGE:]}"
    disagrees = _SAYS_DISAGREEMENT.search(reasons, 0, _EDGE // 2)
    return bool(_SAYS_DISSENT.search(edges) or (disagrees and not _SAYS_AGREEMENT.search(edges)))


def _proposed_result(reasons: str) -> str | None:
    """Whether the judge would allow or dismiss the appeal, if just one of the two."""
    for edge in (reasons[-_EDGE:], reasons[:_EDGE]):
        if "appeal" in edge and (matches := list(PROPOSED_RESULT.finditer(edge))):
            results = {_result(match["verb"] or match["participle"]) for match in matches}
            is_mixed = len(results) > 1 or any(match["partly"] for match in matches)
            return None if is_mixed else results.pop()
    return None


def _result(verb: str) -> str:
    return "dismiss" if verb.lower() == "dismiss" else "allow"


def _ordered_result(passages: Sequence[Passage]) -> str | None:
    """The result in the court's own order. Any later words of it are the order put in its place."""
    for passage in passages:
        if passage.section == "order" and (match := _COURTS_RESULT.search(passage.text)):
            return None if _IN_PART.search(passage.text) else _result(match["verb"])
    return None


def _most_judges(divisions: Sequence[Division], results: Sequence[str | None]) -> str | None:
    """The result that most of the bench reaches, if enough of the judges say."""
    by_judge = {
        name: result
        for division, result in zip(divisions, results, strict=True)
        for name in surnames(division.byline.author or "")
    }
    votes: Counter[str | None] = Counter()
    for division, result in zip(divisions, results, strict=True):
        if division.kind in ("majority", "plurality"):
            return result
        if not division.dissents:
            votes[result or _agreed_result(division, by_judge)] += division.byline.judges
    undecided = votes.pop(None, 0)
    leading = max(("allow", "dismiss"), key=votes.__getitem__)
    margin = 2 * votes[leading] - votes.total()
    if results[0] == leading:
        return leading if margin > 0 else None
    # Who joins a first opinion that has lost its byline is unknown, so only a landslide beats it.
    return leading if margin > undecided + (0 if divisions[0].byline.author else 2) else None


def _agreed_result(division: Division, by_judge: Mapping[str, str | None]) -> str | None:
    """The result of the judge with whom this one begins by agreeing."""
    opening = division.reasons[:400]
    if not _SAYS_AGREEMENT.search(opening):
        return None
    named = surnames(opening) - surnames(division.byline.author or "")
    results = {by_judge[name] for name in named if name in by_judge}
    return results.pop() if len(results) == 1 else None
