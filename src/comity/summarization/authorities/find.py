"""Ranking the authorities of a judgment, and placing each mention."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from comity.documents.judgment import Judgment, Paragraph
from comity.summarization.authorities.cases import tally_cases
from comity.summarization.authorities.legislation import tally_legislation
from comity.summarization.authorities.tally import Tally

Kind = Literal["case", "legislation"]

MOST_CASES = 8
MOST_LEGISLATION = 5


@dataclass(frozen=True, slots=True)
class Place:
    paragraph: int
    """An index into the judgment's paragraphs."""
    number: str | None
    page: str | None


@dataclass(frozen=True, slots=True)
class Authority:
    kind: Kind
    name: str
    citation: str | None
    """A case's citations, or the provisions of an instrument that are cited most."""
    count: int
    """How often it is mentioned, short forms included."""
    places: tuple[Place, ...]
    """Where, in order: one place for each distinct pinpoint."""


def find_authorities(judgment: Judgment) -> tuple[Authority, ...]:
    """What the court's own reasons and their footnotes cite most, most cited first."""
    indexes = _court_paragraphs(judgment)
    texts = [judgment.paragraphs[index].text for index in indexes]
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    text = "\n".join(texts)

    def authority(kind: Kind, tally: Tally) -> Authority:
        places: dict[object, Place] = {}
        for offset in tally.offsets:
            at = bisect_right(starts, offset) - 1
            paragraph = judgment.paragraphs[indexes[at]]
            place = Place(indexes[at], paragraph.number, paragraph.page_at(offset - starts[at]))
            places.setdefault(
                place.number or (place.page,) if place.number or place.page else place, place
            )
        return Authority(
            kind, tally.name, tally.citation, len(tally.offsets), tuple(places.values())
        )

    notes, caller = {}, 0
    for index, start in zip(indexes, starts, strict=False):
        if judgment.paragraphs[index].part == "footnote":
            notes[start] = caller
        else:
            caller = start
    cases = tally_cases(text, notes, judgment.title, judgment.citation)
    legislation = tally_legislation(text, "Human Rights" in (judgment.court or ""))
    found = [authority("case", tally) for tally in _most_cited(cases, MOST_CASES)]
    found += [authority("legislation", t) for t in _most_cited(legislation, MOST_LEGISLATION)]
    return tuple(sorted(found, key=lambda one: -one.count))


def _most_cited(tallies: list[Tally], most: int) -> list[Tally]:
    """Among equals, one with a citation comes first, and then the first cited."""
    return sorted(tallies, key=lambda t: (-len(t.offsets), not t.citation, t.offsets[0]))[:most]


def _court_paragraphs(judgment: Judgment) -> list[int]:
    paragraphs = judgment.paragraphs
    own = {paragraph.opinion for paragraph in paragraphs if paragraph.part == "majority"}
    if len(judgment.opinions) < 2:
        own.add(None)

    def is_courts(paragraph: Paragraph) -> bool:
        if paragraph.part == "footnote":
            return paragraph.opinion in own
        return paragraph.part == "majority" and paragraph.style != "heading"

    return [index for index, paragraph in enumerate(paragraphs) if is_courts(paragraph)]
