"""Say what each stretch holds, from the court's own headings."""

import re
from collections.abc import Mapping, Sequence
from typing import cast

from comity.documents.judgment import Section
from comity.documents.passages import Passage
from comity.documents.styles import ENUMERATOR
from comity.text.courts import headings

_SHAPES = (r"[IVX]+\.", r"[A-Z]\.", r"\d+\.\d", r"\d+\.", r"\(\d", r"\([a-z]")


def mark_sections(passages: Sequence[Passage]) -> None:
    """Set the sections of the court's reasons. An order that is already marked stays so."""
    reasons = [p for p in passages if p.part == "majority" and p.section is None]
    if _is_strasbourg(passages):
        _mark_strasbourg(reasons)
    else:
        _mark_by_rank(reasons)


def _is_strasbourg(passages: Sequence[Passage]) -> bool:
    lines = [p.text for p in passages if p.part == "front" or p.style == "heading"]
    front = [p.text for p in passages if p.part == "front"]
    return any(map(headings.STRASBOURG_COURT.search, lines)) and (
        any(map(headings.STRASBOURG_APPLICATION.search, front))
        or {"PROCEDURE", "THE LAW"} <= set(lines)
    )


def _mark_strasbourg(passages: Sequence[Passage]) -> None:
    section: Section | None = None
    for passage in passages:
        if len(passage.text) < 300 and not passage.label_length and passage.style != "quotation":
            title = _title(passage)
            named = _named(title.upper(), headings.STRASBOURG_SECTIONS)
            is_main = title[:12].isupper() or named == "order" and section == "reasoning"
            # Decisions put the domestic law under a lesser heading of the facts.
            is_law = named == "law" and section == "facts" and passage.style == "heading" and passage.text[0].isupper()
            if named and (is_main or is_law) and (section not in ("reasoning", "order") or named == "order"):
                section = named
                passage.style = "heading" if is_main and title.isupper() else passage.style
        passage.section = section


def _mark_by_rank(passages: Sequence[Passage]) -> None:
    """A section lasts until the next heading that looks like the one that opened it."""
    section: Section | None = None
    opened_by: object = None
    for passage in passages:
        if passage.style == "heading":
            named = _named(_title(passage).lower(), headings.SECTIONS)
            shape = _shape(passage)
            if named and (section != "reasoning" or shape == opened_by or named == "order"):
                section, opened_by = named, shape
            elif shape == opened_by:
                section = None
        passage.section = section


def _title(passage: Passage) -> str:
    enumerator = ENUMERATOR.match(passage.text)
    return passage.text[enumerator.end() if enumerator else 0 :].rstrip(".:- ")


def _named(title: str, sections: Mapping[str, re.Pattern[str]]) -> Section | None:
    name = next((name for name, pattern in sections.items() if pattern.match(title)), None)
    return cast(Section | None, name)


def _shape(passage: Passage) -> tuple[str | None, bool]:
    enumerator = next((shape for shape in _SHAPES if re.match(shape, passage.text)), None)
    return enumerator, passage.text.isupper()
