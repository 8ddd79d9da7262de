"""Find the dissents whose bylines do not say so."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from comity.documents.bylines import surnames
from comity.documents.judgment import OpinionKind
from comity.documents.parts import Division
from comity.documents.passages import Passage
from comity.text.courts import stances

_EDGE = 1500  # The characters at each end of an opinion in which a judge takes a side.


def infer_dissents(divisions: Sequence[Division], front: Sequence[Passage]) -> None:
    """Go by the headnote or the running heads, then by each judge's result, then by the words."""
    named = dict(_named_dissenters([*front, *divisions[0].passages[:3]]))
    results = [_proposed_result(division.reasons) for division in divisions]
    courts = _ordered_result([*divisions[-1].passages, *front]) or _most_judges(divisions, results)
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
        elif _says_so(division.reasons):
            division.kind = "dissent"


def _named_dissenters(passages: Sequence[Passage]) -> Iterator[tuple[str, OpinionKind]]:
    for passage in passages:
        for word in re.finditer("dissenting", passage.text):
            context = passage.text[max(0, word.start() - 150) : word.end() + len(" in part")]
            for match in list(stances.NAMED_DISSENTERS.finditer(context))[-1:]:
                for name in surnames(match["who"]):
                    yield name, "partial dissent" if match["partly"] else "dissent"


def _is_headed_dissent(division: Division) -> bool:
    heads = [(passage.running_head or "").lower() for passage in division.passages]
    return 2 * sum("dissenting" in head for head in heads) > len(heads)


def _says_so(reasons: str) -> bool:
    edges = f"{reasons[:_EDGE]} {reasons[-_EDGE:]}"
    disagrees = stances.SAYS_DISAGREEMENT.search(reasons, 0, _EDGE // 2)
    return bool(
        stances.SAYS_DISSENT.search(edges)
        or (disagrees and not stances.SAYS_AGREEMENT.search(edges))
    )


def _proposed_result(reasons: str) -> str | None:
    """Whether the judge would allow or dismiss the appeal, if just one of the two."""
    for edge in (reasons[-_EDGE:], reasons[:_EDGE]):
        if "appeal" in edge and (matches := list(stances.PROPOSED_RESULT.finditer(edge))):
            results = {_result(match["verb"] or match["participle"]) for match in matches}
            is_mixed = len(results) > 1 or any(match["partly"] for match in matches)
            return None if is_mixed else results.pop()
    return None


def _result(verb: str) -> str:
    return "dismiss" if verb.lower() == "dismiss" else "allow"


def _ordered_result(passages: Sequence[Passage]) -> str | None:
    """The result in the court's own order. Any later words of it are the order put in its place."""
    for passage in passages:
        if passage.section == "order" and (match := stances.COURTS_RESULT.search(passage.text)):
            return None if stances.IN_PART.search(passage.text) else _result(match["verb"])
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
    if not stances.SAYS_AGREEMENT.search(opening):
        return None
    named = surnames(opening) - surnames(division.byline.author or "")
    results = {by_judge[name] for name in named if name in by_judge}
    return results.pop() if len(results) == 1 else None
