"""A judgment's title, citation, court and date, chosen from its cover by a learnt model.

Dates and citations are found by their grammars. The model says which is the judgment's own, and
where names start and end. Where it is unsure, there is no answer.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import repeat
from math import exp
from typing import NamedTuple

from comity.citations.grammar import cited_court, find_citations
from comity.documents.blocks import Draft
from comity.documents.particulars import checks, features, names
from comity.documents.particulars.features import Candidates
from comity.documents.particulars.tokens import Cover, read_cover
from comity.documents.passages import Passage
from comity.jurisdictions import all_jurisdictions, find_jurisdiction, get_jurisdiction
from comity.models.folder import SHIPPED, read_config
from comity.text.dates import find_dates

Weights = Mapping[str, Mapping[str, float]]
"""For each choice, the weight of each feature."""

NONE = "none"
"""The one feature of choosing no candidate."""
SURE = {"title": 0.6, "citation": 0.5, "court": 0.45, "date": 0.6}
"""The least probability at which each is given."""
_OPENING = 30
_UNLIKELY = 0.03
_OTHERS = re.compile(
    r"(?i),?\s(?:(?:and|&)\s(?:others|another|ors|anr|anor)\b|et al\b\.?"
    r"|\(on the application of [^()]{1,80}\))"
)
_SUBJECT = re.compile(r"(?: \([^()\n]{1,60}\)){1,3}")
_LAST_STOP = re.compile(r"(?<=\w{5})\.$|(?<=\))\.$|(?<=[A-Z]\.)\d$")
_YEAR = re.compile(r" \(\d{4}\)")
_SMALL_WORDS = ("of", "the", "for", "in", "at", "and")


class Particulars(NamedTuple):
    """The fields of a `Judgment` that its cover gives."""

    title: str | None
    citation: str | None
    court: str | None
    date: str | None
    jurisdiction: str | None


class _Title(NamedTuple):
    text: str
    clarity: float
    """The probability that its names start and end where they should."""
    words: set[str]


def find_particulars(
    draft: Draft, passages: Sequence[Passage], start: int, weights: Weights | None = None
) -> Particulars:
    """What the markup states, or else the cover, which is the passages before `start`."""
    cover, weights = read_cover(passages, start), weights or _shipped_weights()
    citation = draft.citation or _find_citation(cover, weights)
    court = cited_court(citation or "") or draft.court or _find_court(cover, weights)
    opening = [passage.text[:300] for passage in passages[:_OPENING] if passage.part == "front"]
    jurisdiction = find_jurisdiction(court, citation, opening, [p.text for p in passages])
    day_first = get_jurisdiction(jurisdiction).day_first
    date = draft.date or _find_date(cover, citation, day_first, weights)
    title = draft.title or _find_title(cover, weights)
    return Particulars(title, citation, court, date, jurisdiction)


@cache
def _shipped_weights() -> Weights:
    weights: Weights = read_config(SHIPPED / "covers")["weights"]
    return weights


def _find_title(cover: Cover, weights: Weights) -> str | None:
    """The first party on each side, or the name of a matter. Titles that agree add up."""
    pivots = _chances(names.pivots(cover), weights["pivot"])
    likely = {at: _title_at(cover, at, weights) for at in pivots if pivots[at] > _UNLIKELY}
    titles = {at: title for at, title in likely.items() if title}

    def chance(title: _Title) -> float:
        return title.clarity * sum(pivots[at] for at in titles if _agree(title, titles[at]))

    best = max(titles.values(), key=chance, default=None)
    if best is None or chance(best) < SURE["title"]:
        return None
    # The short title that a court prints first is the one to cite.
    return next(
        one.text
        for one in titles.values()
        if one.words <= best.words and 2 * chance(one) > chance(best)
    )


def _find_citation(cover: Cover, weights: Weights) -> str | None:
    """The judgment's own citation, and not that of the decision under appeal."""
    chances = _chances(features.citations(cover), weights["citation"])
    # Whichever of its parallel citations is taken, it is the judgment's own.
    if sum(chances.values()) < SURE["citation"]:
        return None
    neutral = [
        at
        for at in chances
        if chances[at] > 0.1
        and any(one.is_neutral for one in find_citations(cover.written(at, at)))
    ]
    at = max(neutral or chances, key=chances.__getitem__)
    year = _YEAR.match(cover.text, cover.tokens[at].end)
    return cover.written(at, at) + (year[0] if year else "")


def _find_court(cover: Cover, weights: Weights) -> str | None:
    for system in all_jurisdictions().values():
        for opening, court in system.courts_on_cover.items():
            if any(map(re.compile(opening).match, cover.lines)):
                return court
    found: dict[str, float] = defaultdict(float)
    for start, chance in _chances(names.court_starts(cover), weights["court start"]).items():
        if chance > _UNLIKELY:
            end, clarity = _end(cover, names.court_ends(cover, start), weights["court end"])
            if end and checks.is_court(cover, start, end):
                found[_in_title_case(cover.written(start, end).rstrip("."))] += chance * clarity
    best = max(found, key=found.__getitem__, default="")
    chance = sum(found[name] for name in found if name in best or best in name)
    best = next((name for name in found if name.startswith((f"{best} of", f"{best} for"))), best)
    return best if chance >= SURE["court"] else None


def _find_date(
    cover: Cover, citation: str | None, day_first: bool | None, weights: Weights
) -> str | None:
    """The day on which the decision was given, as YYYY-MM-DD."""
    days: dict[str | None, float] = defaultdict(float)
    day_first = _puts_day_first(cover) if day_first is None else day_first
    for at, chance in _chances(features.dates(cover, citation), weights["date"]).items():
        found = find_dates(cover.written(at, at), day_first)
        days[next((day for _, _, day in found), None)] += chance
    return next((day for day, chance in days.items() if chance >= SURE["date"]), None)


def _puts_day_first(cover: Cover) -> bool | None:
    """Whether the cover's other dates show it to. One with full stops is never American."""
    for at in features.dates_of(cover):
        written = cover.written(at, at)
        opening = re.match(r"(\d\d?)(?:\.\d|\D)", written)
        if opening and (int(opening[1]) > 12 or opening[0][-1] not in "/-"):
            return True
    return None


def _title_at(cover: Cover, pivot: int, weights: Weights) -> _Title | None:
    is_matter = cover.kinds[pivot] == "matter"
    clear, spans = 1.0, []
    for choice, starts in (
        *([] if is_matter else [("first start", names.first_starts(cover, pivot))]),
        ("second start", names.second_starts(cover, pivot)),
    ):
        chances = _chances(starts, weights[choice])
        start = max(chances, key=chances.__getitem__, default=0)
        ends = names.party_ends(cover, start, pivot) if start else {}
        end, clarity = _end(cover, ends, weights["party end"])
        if not (end and checks.is_party(cover, start, end, pivot)):
            return None
        clear *= chances[start] * clarity
        spans.append((start, end))
    sides = [_name(cover, *span) for span in spans]
    if is_matter:
        subject = _SUBJECT.match(cover.text, cover.tokens[spans[0][1]].end)
        title = f"{cover.written(pivot, pivot)} {sides[0]}{subject[0] if subject else ''}"
        return _Title(title, clear, _words(sides))
    is_one_line = len({cover.tokens[at].line for at in (spans[0][1], pivot, spans[1][0])}) == 1
    has_stop = is_one_line and cover.written(pivot, pivot).lower() == "v."
    return _Title((" v. " if has_stop else " v ").join(sides), clear, _words(sides))


def _name(cover: Cover, start: int, end: int) -> str:
    others = _OTHERS.match(cover.text, cover.tokens[end].end)
    name = cover.written(start, end) + (others[0].replace("\n", " ") if others else "")
    return _LAST_STOP.sub("", name)


def _words(sides: list[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(sides).lower())) - {"and", "others", "et", "al"}


def _agree(title: _Title, other: _Title) -> bool:
    """Whether they share a word of some party's name, as a short title and a caption do."""
    shared = title.words & other.words - {"the", "state", "limited"}
    return title.words == other.words or any(len(word) > 2 for word in shared)


def _chances(candidates: Candidates, weights: Mapping[str, float]) -> dict[int, float]:
    """The probability of each candidate. What is left over is that of none."""
    scores = {at: sum(map(weights.get, one, repeat(0.0))) for at, one in candidates.items()}
    none = weights[NONE]
    top = max([none, *scores.values()])
    total = exp(none - top) + sum(exp(score - top) for score in scores.values())
    return {at: exp(score - top) / total for at, score in scores.items()}


def _end(cover: Cover, ends: Candidates, weights: Mapping[str, float]) -> tuple[int, float]:
    """The likeliest end of a name, or 0, and the probability that the name ends on that line."""
    chances = _chances(ends, weights)
    end = max(chances, key=chances.__getitem__, default=0)
    # A name is as right with what follows it on its line ("Ltd", "(a minor)") as without.
    line = cover.tokens[end].line
    return end, sum(chances[at] for at in chances if cover.tokens[at].line == line)


def _in_title_case(name: str) -> str:
    words = (word.lower() if word.lower() in _SMALL_WORDS else word for word in name.split())
    name = " ".join(word.title() if word.isupper() else word for word in words)
    return re.sub(r"(?<=\w['’])S\b", "s", name)
