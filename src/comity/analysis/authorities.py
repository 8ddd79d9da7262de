"""Ranking the authorities of a judgment, and placing each mention."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

from comity.analysis.cited_cases import Tally, tally_cases
from comity.citations.legislation import LegislationMention, find_legislation
from comity.documents.judgment import Judgment, Paragraph
from comity.jurisdictions import get_jurisdiction

Kind = Literal["case", "legislation"]

_MOST_CASES = 8
_MOST_LEGISLATION = 5
_MOST_PROVISIONS = 3
_CITED_BY_ARTICLE = ("Convention", "Constitution", "Treaty")
# Markdown's links and italics, which part a case's name from its citation.
_MARKUP = re.compile(
    r"\[([^\[\]]{1,80})\]\(http[^()\s]{1,300}\)|_(?<![\w].)(?=[^\W_])|_(?<=[^\s_].)(?!\w)"
)
_APPEAL_FROM = re.compile(r"(?i)appeals? from|lower court|court below|certiorari to")


@dataclass(frozen=True, slots=True)
class Place:
    """Where an authority is mentioned."""

    paragraph: int
    """An index into the judgment's paragraphs."""
    number: str | None
    page: str | None


@dataclass(frozen=True, slots=True)
class Authority:
    """A case or a piece of legislation that the court cites."""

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
    texts = [_MARKUP.sub(r"\1", text) if "_" in text or "](" in text else text for text in texts]
    starts = [0, *accumulate(len(text) + 1 for text in texts)]
    text = "\n".join(texts)

    def authority(kind: Kind, tally: Tally) -> Authority:
        places: dict[object, Place] = {}
        for offset in tally.offsets:
            at = bisect_right(starts, offset) - 1
            paragraph = judgment.paragraphs[indexes[at]]
            place = Place(indexes[at], paragraph.number, paragraph.page_at(offset - starts[at]))
            places.setdefault(place.number or (place.page and (place.page,)) or place, place)
        return Authority(
            kind, tally.name, tally.citation, len(tally.offsets), tuple(places.values())
        )

    notes, caller = {}, 0
    for index, start in zip(indexes, starts, strict=False):
        if judgment.paragraphs[index].part == "footnote":
            notes[start] = caller
        else:
            caller = start
    cases = tally_cases(text, notes, judgment.title, _history(judgment))
    legislation = _once_each(list(_tally_legislation(text, judgment.jurisdiction)))
    found = [authority("case", tally) for tally in _most_cited(cases, _MOST_CASES)]
    found += [authority("legislation", t) for t in _most_cited(legislation, _MOST_LEGISLATION)]
    return tuple(sorted(found, key=lambda one: -one.count))


def _history(judgment: Judgment) -> str:
    """The judgment's own citation, and the cover's lines on the decision under appeal."""
    cover = [p.text[:400] for p in judgment.paragraphs if p.part in ("front", "headnote")]
    below = (
        line
        for before, line in pairwise(["", *cover])
        if _APPEAL_FROM.search(line[:80]) or _APPEAL_FROM.search(before[-20:])
    )
    return "\n".join([judgment.citation or "", *below])


def _tally_legislation(text: str, jurisdiction: str | None) -> Iterator[Tally]:
    """One tally an instrument, or an article of a basic law."""
    own_procedure = re.compile(get_jurisdiction(jurisdiction).own_procedure)
    mentions = find_legislation(text, jurisdiction)
    by_article = {
        m.title for m in mentions if m.provision and any(k in m.title for k in _CITED_BY_ARTICLE)
    }
    groups: dict[tuple[str, str | None], list[LegislationMention]] = defaultdict(list)
    for mention in mentions:
        if mention.provision or mention.title not in by_article:
            groups[
                mention.title, mention.provision if mention.title in by_article else None
            ].append(mention)
    for (title, article), cited in groups.items():
        in_passing = len(cited) == 1 and not cited[0].provision and not re.search(r"\d", title)
        if not (in_passing or own_procedure.match(f"{title}, {article}")):
            yield Tally(title, article or _provisions(cited), [one.start for one in cited])


def _provisions(cited: list[LegislationMention]) -> str | None:
    """The provisions cited most, as "sections 3, 6"."""
    counts = Counter(mention.provision for mention in cited if mention.provision)
    most = [provision.split(" ", 1) for provision, _ in counts.most_common(_MOST_PROVISIONS)]
    numbers = [number for unit, number in most if unit == most[0][0]]
    return f"{most[0][0]}{'s' * (len(numbers) > 1)} {', '.join(numbers)}" if most else None


def _once_each(tallies: list[Tally]) -> list[Tally]:
    """A title without its year is left out beside those with one, of which it must be one."""
    dated = {
        found[1] for one in tallies if (found := re.match(r"(\D+?),? (?:of )?\d{4}", one.name))
    }
    return [tally for tally in tallies if tally.name not in dated]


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
