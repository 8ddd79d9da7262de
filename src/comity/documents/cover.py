"""Find where the court's own words begin, and sort what stands before them."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from comity.documents import bylines, phrases
from comity.documents.passages import Passage

_COVER_WORDS = 250  # The most prose that a cover holds when it has no headnote.
_LONGEST_HEADNOTE = 2500
_COVER_PASSAGES = 150
_FIRST_HEADINGS = 5  # The most that stand between a byline and its first paragraph.
_COVER_WORD = re.compile(
    r"(?i)\b(?:court|tribunal|judge?ment|opinion|vs?|versus|appeals?|citation|docket|nos?\. ?\d+"
    r"|jurisdiction|justice|judge|petitions?|[12]\d{3}\] \w+)\b"
)
"""Every cover has one of these. Lines without any, such as a client's notes, are no cover."""


def mark_front(passages: Sequence[Passage], runs: Sequence[Sequence[Passage]]) -> int:
    """Mark the cover and the headnote, and return the index of the first passage after them."""
    start = _find_start(passages, runs)
    in_headnote = in_order = False
    for at, passage in enumerate(passages[:start]):
        if phrases.ORDER_HEADING.fullmatch(passage.text):
            in_headnote, in_order = False, True
        elif _opens_headnote(passage):
            in_headnote, in_order = True, False
        elif (
            phrases.JUDGMENT_HEADING.fullmatch(passage.text)
            or _names_counsel(passage)
            or passage.text.startswith(("NOTICE:", "Notice:"))
            or phrases.COURT_LINE.fullmatch(passage.text)
        ):
            in_headnote = in_order = False
        elif passage.style == "heading" and passages[at - 1].is_prose:
            in_order = False
        is_headnote = passage.marked_part == "headnote" or (in_headnote and not passage.marked_part)
        passage.part = "headnote" if is_headnote else "front"
        passage.section = "order" if in_order else None
        passage.number, passage.label_length = None, 0
    return start


def _opens_headnote(passage: Passage) -> bool:
    is_syllabus = "syllabus" in (passage.running_head or "").lower()
    return bool(phrases.HEADNOTE_OPENING.match(passage.text)) or (is_syllabus and passage.is_prose)


def _names_counsel(passage: Passage) -> bool:
    return (
        passage.words < 120
        and not passage.is_prose
        and bool(phrases.APPEARANCE.search(passage.text))
    )


def _find_start(passages: Sequence[Passage], runs: Sequence[Sequence[Passage]]) -> int:
    for at, passage in enumerate(passages):
        if passage.opens or passage.marked_part == "majority":
            return at
    earliest = 0
    while earliest < len(passages) - 1 and passages[earliest].marked_part in ("front", "headnote"):
        earliest += 1
    numbered = _start_of_numbers(passages, runs)
    byline = _first_byline(passages, earliest, numbered)
    if byline is not None and not _is_past_reasons(passages, earliest, byline):
        return byline
    if numbered is not None and not _is_past_reasons(passages, earliest, numbered):
        return _back_over_headings(passages, numbered, earliest)
    return _back_over_headings(passages, _first_prose(passages, earliest), earliest)


def _is_past_reasons(passages: Sequence[Passage], earliest: int, start: int) -> bool:
    """Endnotes have numbers too, and signatures look like bylines, but a cover is short."""
    after = sum(passage.words for passage in passages[start:])
    before = sum(passage.words for passage in passages[earliest:start] if passage.words > 30)
    if before <= max(4 * _COVER_WORDS, 2 * after):
        return False
    byline = passages[start].byline
    return not (byline and byline.kind)


def _start_of_numbers(passages: Sequence[Passage], runs: Sequence[Sequence[Passage]]) -> int | None:
    """The first paragraph of the first run of numbers that is not a short order on the cover."""
    sizes = [sum(passage.words for passage in run) for run in runs]
    longest, whole = max(sizes, default=0), sum(passage.words for passage in passages)
    for run, size in zip(runs, sizes, strict=True):
        at = next(at for at, passage in enumerate(passages) if passage is run[0])
        is_order = any(phrases.ORDER_HEADING.match(p.text) for p in passages[max(0, at - 2) : at])
        if size > 0.1 * (whole if is_order else longest):
            break
    else:
        return None
    has_headnote = any(map(_opens_headnote, passages[:at]))
    prose = [before for before in range(at) if passages[before].is_prose]
    if sum(passages[before].words for before in prose) > 4 * _COVER_WORDS and not (
        has_headnote or any(map(_names_counsel, passages[:at]))
    ):
        return None  # The numbers begin only in a later opinion.
    # Take in what the court says before its first number, such as "Leave granted."
    for before in range(at - 1, max(at - 12, -1), -1):
        if passages[before].byline or phrases.JUDGMENT_HEADING.fullmatch(passages[before].text):
            return next((one for one in prose if one > before), at)
    while at and passages[at - 1].is_prose and not has_headnote and run[0].number != "1":
        at -= 1
    return at


def _first_byline(passages: Sequence[Passage], earliest: int, numbered: int | None) -> int | None:
    """The byline of the first opinion, unless that opinion has none."""
    if numbered is not None:
        for at in range(numbered - 1, earliest - 1, -1):
            is_near = numbered - at <= _FIRST_HEADINGS  # Or else a table of contents is between.
            if byline := passages[at].byline:
                if is_near or not (byline.is_doubtful or passages[at - 1].byline):
                    return _back_over_announcement(passages, at)
                break
            if passages[at].is_prose or _names_counsel(passages[at]):
                break
    prose, has_headnote = 0, False
    for at in range(earliest, len(passages)):
        passage = passages[at]
        if passage.byline is None:
            if prose > _LONGEST_HEADNOTE or (prose >= _COVER_WORDS and not has_headnote):
                continue
            has_headnote = has_headnote or (prose < _COVER_WORDS and _opens_headnote(passage))
            if passage.is_prose:
                # A judge who has begun to speak is past the cover, however little is said.
                prose += _COVER_WORDS if passage.text.startswith("I ") else passage.words
        elif _has_reasons(passages, at):
            stated = passage.byline.kind
            if stated in ("majority", "plurality"):
                is_first = numbered is None or at < numbered or has_headnote
            elif numbered is not None and at < numbered:
                continue
            elif stated or numbered is not None:
                is_first = prose < 30
            else:
                follows_counsel = any(map(_names_counsel, passages[max(0, at - 6) : at]))
                is_first = follows_counsel or prose < (
                    _LONGEST_HEADNOTE if has_headnote else _COVER_WORDS
                )
            return _back_over_announcement(passages, at) if is_first else None
    return None


def _has_reasons(passages: Sequence[Passage], at: int) -> bool:
    """Whether a judge's prose follows, as it does not in a list of the bench."""
    for passage in passages[at + 1 : at + 1 + _FIRST_HEADINGS]:
        if passage.byline or _opens_headnote(passage) or _names_counsel(passage):
            return False
        if phrases.ORDER_HEADING.fullmatch(passage.text):
            return False
        if passage.label_length or passage.is_prose:
            return not bylines.LINE_UP.search(passage.text[:80])
    return False


def _back_over_announcement(passages: Sequence[Passage], at: int) -> int:
    is_announced = (
        at > 0 and passages[at - 1].byline and bylines.ANNOUNCEMENT.match(passages[at - 1].text)
    )
    return at - 1 if is_announced else at


def _first_prose(passages: Sequence[Passage], earliest: int) -> int:
    cover = range(earliest, min(len(passages), earliest + _COVER_PASSAGES))
    # A summary that the court's staff wrote ends where the heading "OPINION" stands.
    for at in dropwhile(lambda at: not _opens_headnote(passages[at]), cover):
        if phrases.JUDGMENT_HEADING.fullmatch(passages[at].text) and at + 1 < len(passages):
            return at + 1
    first = next((at for at in cover if _is_sentence(passages[at])), earliest)
    has_cover = any(_COVER_WORD.search(p.text) for p in passages[earliest:first])
    return first if has_cover else earliest


def _is_sentence(passage: Passage) -> bool:
    """Prose, or a sentence that was typed without its full stop."""
    if passage.is_closed or phrases.PARTICULAR.match(passage.text):
        return passage.is_prose
    return passage.is_prose or (
        passage.lower_case_share >= 0.6 and bool(phrases.FINITE_VERB.search(passage.text))
    )


def _back_over_headings(passages: Sequence[Passage], at: int, earliest: int) -> int:
    """A first heading belongs to the reasons, but the cover's last line looks much the same."""
    for before in range(at - 1, max(at - 4, earliest - 1), -1):
        passage = passages[before]
        if passage.style != "heading":
            break
        title = passage.text.split(". ", 1)[-1]
        if phrases.PLAIN_HEADING.fullmatch(title) or passage.text in ("PROCEDURE", "I"):
            at = before
    return at
