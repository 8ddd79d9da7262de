"""Refuse a file of several judgments, whose result would mix one's title with another's outcome."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from textwrap import shorten
from typing import NamedTuple

from comity.documents import phrases
from comity.documents.blocks import Draft
from comity.documents.particulars import Particulars, find_particulars
from comity.documents.passages import Passage
from comity.errors import InputError
from comity.text.patterns import lazy_pattern
from comity.text.words import word_set

_COURT_WORD = re.compile(r"COURTS?\b|TRIBUNAL|COMMISSION$|SECTION$|CHAMBER$")
_OPENING = re.compile(
    r"\(?(?:In [Tt]he )?(?:[A-Z][\w-]+ ){0,4}(?:Court|Tribunal)\b"
    r"|(?:.{0,25}(?:Term|:) )?\[?\d{4}\]? [A-Z]{2}|(?i:between|communication no)\b"
)
_VERSUS = re.compile(r" [vV][sS]?\b\.?(?: [^\d]*)?$")
_NAME = lazy_pattern(r"[A-Z](?:(?<=[a-z,] .)|(?<=M[rs]\. .))[a-z]{2,}")
_WORD = lazy_pattern(r"[A-Z][A-Za-z]+")
_COVER_LINE = lazy_pattern(
    r"(?i)(?:between|before|coram|case of|in case|docket)\b.*|[\w( ]{0,25}\bno\. ?\w*\d.{0,30}"
    r"|.*\b(?:appell(?:ant|ee)|respondent|defendant|petitioner)s?[.,)]?"
    rf"|{phrases.JUDGMENT_HEADING.pattern.removeprefix('(?i)')}"
)
"""Another sort of line that a cover has, and that a cited case does not."""
_AUTHORITIES = lazy_pattern(r"(?i)authorities|cases? (?:cited|referred)|^footnotes")
_CITED = lazy_pattern(r" v\.? .{2,120}[\[(]\d{4}[\])]")
_LONGEST_LINE, _SHORTEST_JUDGMENT = 160, 40  # In characters, and in words.
_ABOVE_COURT, _COVER_LINES, _NEAR, _ENDING = 6, 80, 8, 20  # In passages.
_LONGEST_COVER = 600  # In words.
_MOST_BREAKS, _FEWEST_NAMES = 30, 15
_SHARED_WITH_COVER, _SHARED_WITHOUT = 0.45, 0.2
"""Two cases have less than this share of their mentions of names in common."""
_ANY_PARTY = word_set("""
    the of and others another anor ors et al re in matter ltd limited inc co company mr
""")


class _Break(NamedTuple):
    """A run of short lines between two texts, where another judgment might begin."""

    top: int
    end: int
    has_cover: bool


def refuse_second_judgment(passages: Sequence[Passage], start: int, name: str) -> None:
    """Refuse if another case follows the reasons. A repeated cover or an annex passes.

    `start` is where the first cover seems to end.
    """
    breaks = list(islice(_breaks(passages), _MOST_BREAKS))
    if other := _another_cover(passages, start, breaks) or _another_subject(passages, breaks):
        raise InputError(
            name,
            f"it holds more than one judgment: another begins at “{other}”. "
            "Split it into one file, or one JSON Lines record, a judgment.",
        )


def _another_cover(passages: Sequence[Passage], start: int, breaks: list[_Break]) -> str | None:
    """The title or citation of a later cover that is not the first judgment's."""
    first, cover = None, ""
    for top, end, _ in (one for one in breaks if one.has_cover):
        labels = (label.value for p in passages[end : end + _NEAR] if (label := p.first_number))
        if next(labels, 1) > 2:
            continue
        if first is None:
            if top < start:  # A short first judgment may have passed for a cover.
                start = next(at for at in range(top) if _is_reasons(passages[at]))
            first = find_particulars(Draft([]), passages[:top], start)
            cover = _text(passages[:start])
        second = find_particulars(Draft([]), passages[top : end + _NEAR], end - top)
        if not (first.title or first.citation):
            first, cover = second, f"{cover} {_text(passages[top:end])}"
        elif _is_another_case(first, second, cover, _text(passages[top:end])):
            return second.title or second.citation
    return None


def _another_subject(passages: Sequence[Passage], breaks: list[_Break]) -> str | None:
    """The first words after a break, if the texts on its two sides name other people and places."""
    if not breaks:
        return None
    distinct = set(" ".join(passage.text for passage in passages).split())
    common = set(re.findall(r"\b[a-z]+", " ".join(distinct)))
    names = [
        (at, name.lower())
        for at, passage in enumerate(passages)
        if _is_reasons(passage)
        for name in _NAME.findall(passage.text)
        if name.lower() not in common
    ]
    words = [(one.lower(), at) for at, p in enumerate(passages) for one in _WORD.findall(p.text)]
    first, last = dict(reversed(words)), dict(words)
    for top, end, has_cover in breaks:
        before = [last.get(name, 0) >= top for at, name in names if at < top]
        after = [first.get(name, top) < top for at, name in names if at >= top]
        if sum(p.words for p in passages[:top] if _is_reasons(p)) < _LONGEST_COVER:
            continue
        most = _SHARED_WITH_COVER if has_cover else _SHARED_WITHOUT
        if all(len(one) > _FEWEST_NAMES and sum(one) < most * len(one) for one in (before, after)):
            return shorten(_text(passages[top : end + 1]), 80, placeholder="…")
    return None


def _breaks(passages: Sequence[Passage]) -> Iterator[_Break]:
    """Each later cover, and each paragraph 1 that follows an order."""
    for top, end in _gaps(passages):
        opening = next((at for at in range(top, end) if _opens_cover(passages[at])), None)
        if opening is None:
            if _starts_again(passages, top, end):
                yield _Break(end - 1, end, False)
        elif _is_cover(passages, top, opening, end):
            lines = range(max(top, opening - _ABOVE_COURT), opening)
            closed = (at + 1 for at in lines if passages[at].is_prose)
            yield _Break(max(closed, default=lines.start), end, True)


def _gaps(passages: Sequence[Passage]) -> Iterator[tuple[int, int]]:
    """The runs of other lines between the reasons that might open a cover, or precede a 1."""
    end = 0
    for at, (passage, following) in enumerate(pairwise(passages)):
        is_sign = _is_first(following) or _opens_cover(passage)
        if at >= end and is_sign and not _is_reasons(passage):
            top = next((one + 1 for one in range(at, -1, -1) if _is_reasons(passages[one])), 0)
            later = (one for one in range(at, len(passages)) if _is_reasons(passages[one]))
            end = next(later, len(passages))
            if top and end < len(passages):
                yield top, end


def _is_first(passage: Passage) -> bool:
    return passage.first_number is not None and passage.first_number.value == 1


def _is_reasons(passage: Passage) -> bool:
    return passage.words > 12 and passage.is_prose


def _opens_cover(passage: Passage) -> bool:
    """Whether it names a court or the parties. One pattern for all would be slow to search."""
    text = passage.text
    if len(text) > _LONGEST_LINE or passage.kind == "quotation":
        return False
    return bool(_OPENING.match(text) or _COURT_WORD.search(text) or _VERSUS.search(f" {text}"))


def _is_cover(passages: Sequence[Passage], top: int, opening: int, end: int) -> bool:
    lines, before = passages[top:end], passages[max(top - _COVER_LINES, 0) : top]
    if not any(_COVER_LINE.fullmatch(line.text[-_LONGEST_LINE:]) for line in lines):
        return False
    is_over = any(phrases.ENDING.search(p.text) for p in (*before, *lines[:_NEAR]))
    is_listed = any(_AUTHORITIES.search(line.text[:80]) for line in passages[top:opening][-_NEAR:])
    return (
        (is_over or sum(passage.words for passage in before) > _LONGEST_COVER)
        and not (is_listed or sum(bool(_CITED.search(line.text)) for line in lines) > 2)
        and not _is_introduced(passages, top, end)
        and sum(passage.words for passage in passages[end:][:_COVER_LINES]) > _SHORTEST_JUDGMENT
    )


def _starts_again(passages: Sequence[Passage], top: int, end: int) -> bool:
    """Whether a paragraph 1 follows an order, and the text that it opens has an order too."""
    if not _is_first(passages[end]) or passages[end].part == "annex":
        return False
    endings = passages[max(end - _ENDING, 0) : end], passages[max(end, len(passages) - _ENDING) :]
    has_orders = all(any(phrases.RESULT_WORD.search(p.text) for p in one) for one in endings)
    return has_orders and not _is_introduced(passages, top, end)


def _is_introduced(passages: Sequence[Passage], top: int, end: int) -> bool:
    """Whether what follows is a quotation or an annex."""
    is_quoted = any(line.leads_in and line.is_prose for line in passages[top - 1 : top + 3])
    return is_quoted or any(phrases.ANNEX_HEADING.match(line.text) for line in passages[top:end])


def _is_another_case(first: Particulars, second: Particulars, cover: str, later: str) -> bool:
    """The decision below has another court and a party in common. A repeated cover has all."""
    sides = _sides(second)
    shared = [not side.isdisjoint(_words(later)) for side in _sides(first) if side]
    # After a headnote, the caption may give in full the names that the title gave in short.
    is_same = not first.title or all(shared)
    known = _words(f"{cover} {first.title}")
    is_new = [not is_same and 2 * len(side - known) > len(side) for side in sides]
    courts = sorted((first.court or "", second.court or ""), key=len)
    if not (second.court and courts[1].startswith(courts[0])):
        return (
            bool(second.court or second.citation)
            and any(is_new)
            and not any(side & other for side in sides for other in _sides(first))
        )
    # The same court's citation with other figures is of another decision, if only in the same case.
    forms = {re.sub(r"\d+", "", one or "") for one in (first.citation, second.citation)}
    return any(is_new) or (len(forms) == 1 and first.citation != second.citation)


def _sides(particulars: Particulars) -> list[set[str]]:
    return [_words(side) for side in re.split(r" v\.? ", particulars.title or "")]


def _text(passages: Sequence[Passage]) -> str:
    return " ".join(passage.text for passage in passages[:_COVER_LINES])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - _ANY_PARTY
