"""Decide which opinion is the court's, and where each of the others stands."""

import re
from collections import Counter
from collections.abc import Sequence

from comity.documents.bylines import surnames
from comity.documents.judgment import Opinion, OpinionKind, Part
from comity.documents.parts import Division
from comity.documents.passages import Passage
from comity.text.courts import bylines as cues

_EDGE = 1500  # The characters at each end of an opinion in which a judge takes a side.
_FULL_REASONS = 0.15  # An opinion under this share of the longest only adds to another.
_DISSENTS = ("dissent", "partial dissent")


def assign_opinions(divisions: Sequence[Division], front: Sequence[Passage]) -> tuple[Opinion, ...]:
    """Name each opinion's kind, and give its passages their part."""
    texts = [
        " ".join(p.text for p in division.reasons if p.style != "quotation")
        for division in divisions
    ]
    kinds = [division.byline.stated and division.byline.stated.kind for division in divisions]
    if len(divisions) > 1:
        _infer_dissents(divisions, texts, kinds, front)
    lead = _find_lead(divisions, texts, kinds)
    is_seriatim = _is_seriatim(divisions, texts, kinds, lead)
    opinions = []
    for index, (division, stated) in enumerate(zip(divisions, kinds, strict=True)):
        kind: OpinionKind
        part: Part
        if index == lead:
            part = "majority"
            kind = (
                "seriatim" if is_seriatim else "plurality" if stated == "plurality" else "majority"
            )
            kind = stated if stated in _DISSENTS and stated else kind
        elif stated and stated in _DISSENTS:
            part, kind = "dissent", stated
        else:
            part, kind = "concurrence", "seriatim" if is_seriatim else "concurrence"
        opinions.append(Opinion(division.byline.author, kind))
        for passage in division.passages:
            if passage.section == "order":
                passage.opinion = lead
            elif passage.part == "majority":
                passage.part, passage.opinion = part, index
            elif passage.part == "annex":
                passage.opinion = index
    return tuple(opinions)


def _infer_dissents(
    divisions: Sequence[Division],
    texts: Sequence[str],
    kinds: list[OpinionKind | None],
    front: Sequence[Passage],
) -> None:
    """Find the dissents whose bylines do not say so."""
    named = _named_dissenters([*front, *divisions[0].passages[:3]])
    results = [_proposed_result(text) for text in texts]
    courts = _courts_result(divisions, results, kinds, front)
    for index, (division, text) in enumerate(zip(divisions, texts, strict=True)):
        if kinds[index]:
            continue
        names = surnames(division.byline.author or "")
        edges = f"{text[:_EDGE]} {text[-_EDGE:]}"
        result = results[index]
        if listed := next((kind for who, kind in named if names and names <= who), None):
            kinds[index] = listed
        elif result and courts:
            kinds[index] = "dissent" if result != courts else None
        elif cues.SAYS_DISSENT.search(edges) or (
            cues.SAYS_DISAGREEMENT.search(text, 0, _EDGE // 2)
            and not cues.SAYS_AGREEMENT.search(edges)
        ):
            kinds[index] = "dissent"


def _named_dissenters(passages: Sequence[Passage]) -> list[tuple[set[str], OpinionKind]]:
    return [
        (surnames(match["who"]), "partial dissent" if match["partly"] else "dissent")
        for passage in passages
        for found in re.finditer("dissenting", passage.text)
        if (
            match := _last(
                cues.NAMED_DISSENTERS, passage.text[max(0, found.start() - 150) : found.end() + 8]
            )
        )
    ]


def _last(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return next(reversed(list(pattern.finditer(text))), None)


def _proposed_result(text: str) -> str | None:
    """ "allow" or "dismiss", if the judge would do just one of them."""
    for edge in (text[-_EDGE:], text[:_EDGE]):
        if "appeal" in edge and (matches := list(cues.PROPOSED_RESULT.finditer(edge))):
            results = {_result(match["verb"] or match["participle"]) for match in matches}
            is_mixed = len(results) > 1 or any(match["partly"] for match in matches)
            return None if is_mixed else results.pop()
    return None


def _result(verb: str) -> str:
    return "dismiss" if verb.lower() == "dismiss" else "allow"


def _courts_result(
    divisions: Sequence[Division],
    results: Sequence[str | None],
    kinds: Sequence[OpinionKind | None],
    front: Sequence[Passage],
) -> str | None:
    """The result in the court's own order or, without one, that which most judges reach."""
    for passage in (*divisions[-1].passages, *front):
        if passage.section == "order" and (match := cues.COURTS_RESULT.search(passage.text)):
            return _result(match["verb"])
    votes: Counter[str | None] = Counter()
    for division, result, kind in zip(divisions, results, kinds, strict=True):
        if kind in ("majority", "plurality"):
            return result
        if kind not in _DISSENTS:
            votes[result or _agreed_result(division, divisions, results)] += division.byline.judges
    undecided = votes.pop(None, 0)
    (first, most), (_, fewer), *_ = [*votes.most_common(), (None, 0), (None, 0)]
    # Who joins a first opinion that has lost its byline is unknown, so only a landslide outvotes it.
    unknown = 2 if divisions[0].byline.author is None and results[0] != first else 0
    return (
        first
        if most > fewer + undecided + unknown or (most > fewer and results[0] == first)
        else None
    )


def _agreed_result(
    division: Division, divisions: Sequence[Division], results: Sequence[str | None]
) -> str | None:
    """The result of the opinion with which a judge who says little more agrees."""
    text = " ".join(passage.text for passage in division.reasons[:2])[:400]
    if not cues.SAYS_AGREEMENT.search(text):
        return None
    named = surnames(text)
    others = [
        result
        for other, result in zip(divisions, results, strict=True)
        if other is not division and surnames(other.byline.author or "") & named
    ]
    return others[0] if len(set(others)) == 1 else None


def _find_lead(
    divisions: Sequence[Division], texts: Sequence[str], kinds: Sequence[OpinionKind | None]
) -> int:
    for index, kind in enumerate(kinds):
        if kind in ("majority", "plurality"):
            return index
    supporting = [index for index, kind in enumerate(kinds) if kind is None] or [
        index for index, kind in enumerate(kinds) if kind not in _DISSENTS
    ]
    bench = sum(division.byline.judges for division in divisions)
    longest = max((len(texts[index]) for index in supporting), default=0)
    for index in supporting:
        if 2 * divisions[index].byline.judges > bench and divisions[0].byline.author:
            return index
    return next((index for index in supporting if len(texts[index]) >= _FULL_REASONS * longest), 0)


def _is_seriatim(
    divisions: Sequence[Division],
    texts: Sequence[str],
    kinds: Sequence[OpinionKind | None],
    lead: int,
) -> bool:
    """Whether several judges give full reasons for the result, and none speaks for most of them."""
    if kinds[lead] or cues.SAYS_FOR_THE_COURT.search(texts[lead], 0, _EDGE):
        return False
    others = [index for index, kind in enumerate(kinds) if kind is None and index != lead]
    full = [index for index in others if len(texts[index]) >= _FULL_REASONS * len(texts[lead])]
    behind_lead = sum(
        divisions[index].byline.judges for index in (lead, *others) if index not in full
    )
    return bool(full) and 2 * behind_lead <= sum(division.byline.judges for division in divisions)
