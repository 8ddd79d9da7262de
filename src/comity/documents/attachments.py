"""Mark what is attached to an opinion but is not its reasons: captions, signatures, annexes, notes."""

import re
from collections.abc import Sequence

from comity.documents.judgment import Part
from comity.documents.passages import Passage
from comity.text.courts import matter
from comity.text.courts.covers import COURT_LINE

_FIRST_NOTE = re.compile(r"\[1\] ?\S")
_CLOSING_WORDS = 400
_CAPTION_LINES = 12


def mark_attachments(passages: Sequence[Passage], is_last: bool) -> None:
    """Give a part to each of one opinion's passages that is not its author's reasoning."""
    _mark_own_cover(passages)
    last_number = max((at for at, p in enumerate(passages) if p.label_length), default=None)
    total, seen = sum(passage.words for passage in passages), 0
    end = len(passages)
    part: Part | None = None
    keeps_numbers = True
    for at, passage in enumerate(passages):
        is_late = seen > 0.5 * total if last_number is None else at > last_number
        if passage.marked_part == "annex" or (at and _opens_annex(passages, at, seen / total)):
            part = "annex"
        elif passage.style == "quotation":
            pass
        elif is_late and is_last and _opens_notes(passage):
            part = "footnote"
        elif part is None and is_late and _closes(passages, at, last_number, total - seen):
            part = "front"
        elif part is None and is_last and seen > 0.3 * total and _counsel_speaks(passage):
            part = "annex"
        elif not is_last and len(passages) - at < _CAPTION_LINES and _opens_caption(passages, at):
            part = "front"
        if part:
            end, passage.part = min(end, at), part
            keeps_numbers = keeps_numbers and passage.number != "1"
            if part != "annex" or not keeps_numbers:
                passage.number, passage.label_length = None, 0
        elif passage.marked_part in ("front", "headnote"):
            passage.part = passage.marked_part
        seen += passage.words
    if any(passage.is_prose for passage in passages[:end]):
        while _is_caption(passages[end - 1]):
            end -= 1
            passages[end].part = "front"


def _mark_own_cover(passages: Sequence[Passage]) -> None:
    """Scottish opinions each have a cover after the byline, and tribunals one after the issue."""
    first = next(
        (at for at, p in enumerate(passages) if p.label_length or p.is_prose and not p.byline), 0
    )
    if first > 6 and passages[0].byline:
        for passage in passages[1 : first - (passages[first - 1].style == "heading")]:
            passage.part = "front"
    for at, passage in enumerate(passages[:20]):
        if matter.COVER_HEADING.match(passage.text):
            for line in passages[at : at + 2]:
                line.part = "front"


def _opens_annex(passages: Sequence[Passage], at: int, share_before: float) -> bool:
    """A statute's schedule, quoted in the reasons, has the same heading as the court's own."""
    text = passages[at].text
    if len(text) > 200 or not matter.ANNEX_HEADING.match(text):
        return False
    if passages[at].style == "quotation" or passages[at - 1].text.endswith((":", ":-")):
        return False
    is_schedule = text.upper().startswith("SCHEDULE")
    if not any(passage.label_length for passage in passages):
        return not is_schedule and share_before > 0.4
    following = next((p.number for p in passages[at:] if p.label_length), None)
    return following in (None, "1") or (not is_schedule and text.isupper() and share_before > 0.6)


def _opens_notes(passage: Passage) -> bool:
    return bool(matter.NOTES_HEADING.fullmatch(passage.text) or _FIRST_NOTE.match(passage.text))


def _closes(passages: Sequence[Passage], at: int, last_number: int | None, words_left: int) -> bool:
    """Without numbers to show where the reasons end, a closing line must be near the end or signed."""
    if not matter.CLOSING.match(passages[at].text):
        return False
    is_signed = any(
        passage.words < 25 and matter.SIGNATORY.search(passage.text) and not passage.is_prose
        for passage in passages[at : at + 3]
    )
    is_rule = not passages[at].text[0].isalpha()
    has_order = is_rule and any(
        passage.is_prose and matter.RESULT_WORD.search(passage.text) for passage in passages[at:]
    )
    return is_signed or (not has_order and (last_number is not None or words_left < _CLOSING_WORDS))


def _counsel_speaks(passage: Passage) -> bool:
    start = passage.label_length
    return bool(start and matter.COUNSEL_SPEAKS.match(passage.text, start))


def _opens_caption(passages: Sequence[Passage], at: int) -> bool:
    """The next opinion's caption starts with the court's name."""
    is_court = passages[at].text.isupper() and COURT_LINE.fullmatch(passages[at].text)
    return bool(is_court) and not any(passage.is_prose for passage in passages[at:])


def _is_caption(passage: Passage) -> bool:
    if passage.label_length or passage.style == "quotation" or passage.words > 60:
        return False
    if passage.is_prose or (passage.words < 20 and matter.RESULT_WORD.search(passage.text)):
        return False
    return passage.lower_case_share < 0.4 or bool(matter.PARTICULAR.match(passage.text))
