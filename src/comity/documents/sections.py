"""Say what each stretch holds, from the court's own headings."""

import re
from collections.abc import Sequence

from comity.documents import phrases
from comity.documents.judgment import Section
from comity.documents.passages import ENUMERATOR, Passage
from comity.jurisdictions import Jurisdiction, SectionHeading

_NUMBER_KINDS = re.compile(r"([IVX]+\.)|([A-Z]\.)|(\d+\.\d)|(\d+\.)|(\(\d)|(\([a-z])")
_BARE_PART = re.compile(r"[IVX]{1,4}\.?")
_THE = r"(?:the )?(?:(?:relevant|applicable|material|essential|brief|agreed|undisputed) )?"
_SECTIONS: dict[Section, re.Pattern[str]] = {
    "facts": re.compile(
        rf"{_THE}(?:facts?\b|factual (?:background|matrix|history|context|and procedural)"
        r"|background(?: facts| and| to the|$)|findings? of fact|statement of (?:the )?(?:facts"
        r"|case)|circumstances of the case)"
    ),
    "procedure": re.compile(
        rf"{_THE}(?:procedural (?:history|background|posture)|(?:judicial|litigation) history"
        r"|history of the (?:proceedings|litigation)|proceedings(?: below| to date| in the|$)"
        r"|(?:decisions?|judgments?|courts?) below)"
    ),
    "law": re.compile(
        rf"{_THE}(?:(?:legal|statutory|legislative|regulatory) (?:framework|provisions|scheme"
        r"|context|background)|legislation$|law$|(?:law|statutes) and regulations)"
    ),
    "complaints": re.compile(r"(?:the )?(?:complaints?|grounds of appeal)$"),
    "reasoning": re.compile(
        r"(?:the court[’']s |our |legal )?(?:discussion|analysis|assessment$|consideration$"
        r"|reasoning$|reasons and bases|conclusions? of law|merits$|conclusions?$)"
    ),
    "order": re.compile(
        r"(?:the |final )?(?:orders?|disposition|disposal|result|outcome)(?: of (?:the )?court)?$"
        r"|conclusions? and (?:orders?|disposition|disposal)|by (?:the )?court$"
    ),
}
"""Matched in lower case, where the legal system has no headings of its own."""


def mark_sections(passages: Sequence[Passage], system: Jurisdiction) -> None:
    """Set the sections of the court's reasons. An order that is already marked stays so."""
    reasons = [p for p in passages if p.part == "majority" and p.section is None]
    if system.sections:
        _mark_by_plan(reasons, system.sections)
    else:
        _mark_by_rank(reasons)


def _mark_by_plan(passages: Sequence[Passage], plan: Sequence[SectionHeading]) -> None:
    """A section lasts until the next heading of the plan. Only the order ends the reasoning."""
    section: Section | None = None
    for passage in passages:
        if _may_open_section(passage):
            title = _title(passage)
            fitting = (one for one in plan if not one.after or section in one.after)
            named = next((one.section for one in fitting if re.match(one.pattern, title)), None)
            if named and (section not in ("reasoning", "order") or named == "order"):
                section = named
                if passage.text.isupper():
                    passage.style = "heading"
        passage.section = section


def _may_open_section(passage: Passage) -> bool:
    if len(passage.text) >= 300 or passage.label_length or passage.style == "quotation":
        return False
    if _title(passage)[:12].isupper() or phrases.OPERATIVE_HEADING.match(passage.text):
        return True
    is_set_apart = passage.style == "heading" or passage.text.endswith("**")  # Markdown's bold
    return is_set_apart and passage.text[0].isupper()


def _mark_by_rank(passages: Sequence[Passage]) -> None:
    """A section lasts until the next heading that is numbered and capitalised like its own."""
    section: Section | None = None
    opened_by: tuple[int, bool] | None = None
    for passage in passages:
        if passage.style == "heading":
            title = _title(passage).lower()
            named = next((name for name, form in _SECTIONS.items() if form.match(title)), None)
            number = _NUMBER_KINDS.match(passage.text)
            shape = (number and number.lastindex) or 0, passage.text.isupper()
            # After an unnumbered "Facts", a bare "II" opens the discussion.
            is_story = section in ("facts", "procedure") and opened_by and not opened_by[0]
            if named and (section != "reasoning" or shape == opened_by or named == "order"):
                section, opened_by = named, shape
            elif shape == opened_by or (is_story and _BARE_PART.fullmatch(passage.text)):
                section = None
        passage.section = section


def _title(passage: Passage) -> str:
    enumerator = ENUMERATOR.match(passage.text)
    return passage.text[enumerator.end() if enumerator else 0 :].rstrip(".:- *").lstrip("*")
