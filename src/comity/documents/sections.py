"""Say what each stretch holds, from the court's own headings."""

import re
from collections.abc import Mapping, Sequence
from typing import cast

from comity.documents import phrases
from comity.documents.judgment import Section
from comity.documents.passages import ENUMERATOR, Passage
from comity.text.courts import headings

_SHAPES = (r"[IVX]+\.", r"[A-Z]\.", r"\d+\.\d", r"\d+\.", r"\(\d", r"\([a-z]")
_BARE_PART = re.compile(r"[IVX]{1,4}\.?")

Shape = tuple[str | None, bool]
"""A heading's kind of number, and whether it is in capitals."""


def mark_sections(passages: Sequence[Passage]) -> None:
    """Set the sections of the court's reasons. An order that is already marked stays so."""
    reasons = [p for p in passages if p.part == "majority" and p.section is None]
    if _is_strasbourg(passages):
        _mark_strasbourg(reasons)
    else:
        _mark_by_rank(reasons)


def _is_strasbourg(passages: Sequence[Passage]) -> bool:
    titles = {passage.text for passage in passages if passage.style == "heading"}
    # An extract may start at the facts.
    is_laid_out = {"THE FACTS", "THE LAW"} <= titles and (
        "PROCEDURE" in titles or any("ALLEGED VIOLATION" in title for title in titles)
    )
    return is_laid_out or any(
        passage.opinion is None and headings.STRASBOURG_COVER.match(passage.text)
        for passage in passages
    )


def _mark_strasbourg(passages: Sequence[Passage]) -> None:
    section: Section | None = None
    for passage in passages:
        if len(passage.text) < 300 and not passage.label_length and passage.style != "quotation":
            named = _strasbourg_section(passage, section)
            if named and (section not in ("reasoning", "order") or named == "order"):
                section = named
                if passage.text.isupper():
                    passage.style = "heading"
        passage.section = section


def _strasbourg_section(passage: Passage, current: Section | None) -> Section | None:
    title = _title(passage)
    if current is None and headings.STRASBOURG_OPENING.match(title):
        return "procedure"
    named = _named(title.upper(), headings.STRASBOURG_SECTIONS)
    if title[:12].isupper() or phrases.OPERATIVE_HEADING.match(title):
        return named
    # Decisions put the domestic law under a lesser heading of the facts.
    is_law = named == "law" and current == "facts" and passage.style == "heading"
    return named if is_law and passage.text[0].isupper() else None


def _mark_by_rank(passages: Sequence[Passage]) -> None:
    """A section lasts until the next heading that looks like the one that opened it."""
    section: Section | None = None
    opened_by: Shape | None = None
    for passage in passages:
        if passage.style == "heading":
            named = _named(_title(passage).lower(), headings.SECTIONS)
            shape = _shape(passage)
            if named and (section != "reasoning" or shape == opened_by or named == "order"):
                section, opened_by = named, shape
            elif shape == opened_by or _leaves_the_story(passage, section, opened_by):
                section = None
        passage.section = section


def _leaves_the_story(heading: Passage, section: Section | None, opened_by: Shape | None) -> bool:
    """After an unnumbered "Facts", a bare "II" opens the discussion."""
    is_unnumbered = opened_by is not None and opened_by[0] is None
    is_story = section in ("facts", "procedure")
    return is_story and is_unnumbered and _BARE_PART.fullmatch(heading.text) is not None


def _title(passage: Passage) -> str:
    enumerator = ENUMERATOR.match(passage.text)
    return passage.text[enumerator.end() if enumerator else 0 :].rstrip(".:- ")


def _named(title: str, sections: Mapping[str, re.Pattern[str]]) -> Section | None:
    name = next((name for name, pattern in sections.items() if pattern.match(title)), None)
    return cast(Section | None, name)


def _shape(passage: Passage) -> Shape:
    enumerator = next((shape for shape in _SHAPES if re.match(shape, passage.text)), None)
    return enumerator, passage.text.isupper()
