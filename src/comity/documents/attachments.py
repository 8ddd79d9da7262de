"""Mark what is attached to an opinion: captions, signatures, annexes and notes."""

import re
from collections.abc import Sequence
from functools import cache

from comity.documents import phrases
from comity.documents.judgment import Part
from comity.documents.passages import Passage
from comity.text.patterns import lazy_pattern

_FIRST_NOTE = re.compile(r"\[ ?(?:Footnote |FN ?)?[1*] ?\] ?\S|FN1\b")
_CLOSING_WORDS = 400
_CERTIFICATE_WORDS = 150
_CAPTION_LINES = 12
_SIGNATORY = lazy_pattern(r"\b(?:Judge|Member|Chair\w*|President)\b")
_COVER_HEADING = re.compile(r"REPRESENTATION$|WITNESS(?:ES)? AT HEARING|ATTORNEYS? FOR THE [A-Z]+$")
"""A tribunal's cover goes on after its statement of the issue, under these headings."""
_COUNSEL_SPEAKS = lazy_pattern(r"(?:MR|MS|MISS|MRS|DR) (?!JUSTICE)[A-Z][A-Z’'-]+(?: [A-Z’'-]+)?: ")
"""A turn in the discussion that a transcript records after the judgment."""


def mark_attachments(passages: Sequence[Passage], is_last: bool) -> None:
    """Give a part to each of one opinion's passages that is not its author's reasoning."""
    _mark_own_cover(passages)
    last_number = max((at for at, p in enumerate(passages) if p.label_length), default=None)
    order_at = cache(lambda: _last_order(passages))  # Slow to find, and seldom needed.
    total, seen = sum(passage.words for passage in passages), 0
    end = len(passages)
    part: Part | None = None
    keeps_numbers = True
    for at, passage in enumerate(passages):
        text = passage.text
        is_late = seen > 0.4 * total if last_number is None else at > last_number
        closes = part is None and is_late and _closes(passages, at, last_number, total - seen)
        if passage.marked_part == "annex" or (
            phrases.ANNEX_HEADING.match(text)
            and part != "annex"
            and _opens_annex(passages, at, last_number, seen / total)
        ):
            part = "annex"
        elif is_late and total - seen < _CERTIFICATE_WORDS and _certifies(passages, at):
            part = "front"
        elif passage.style == "quotation":
            pass
        elif is_late and _opens_notes(passages, at, last_number):
            part = "footnote"
        # A rule, unlike the other closing lines, may also stand between two parts of the reasons.
        elif closes and (text[0].isalpha() or at > order_at() or _is_signed(passages, at)):
            part = "front"
        elif part is None and seen > 0.3 * total and counsel_speaks(passage):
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
        (at for at, p in enumerate(passages) if p.label_length or (p.is_prose and not p.byline)), 0
    )
    if first > 6 and passages[0].byline:
        for passage in passages[1 : first - (passages[first - 1].style == "heading")]:
            passage.part = "front"
    for at, passage in enumerate(passages[:20]):
        if _COVER_HEADING.match(passage.text):
            for line in passages[at : at + 2]:
                line.part = "front"


def _opens_annex(
    passages: Sequence[Passage], at: int, last_number: int | None, share_before: float
) -> bool:
    """A statute's schedule, quoted in the reasons, has the same heading as the court's own."""
    if not at or passages[at].style == "quotation" or passages[at - 1].leads_in:
        return False
    if last_number is None:
        return share_before > 0.4 and not passages[at].text.upper().startswith("SCHEDULE")
    later = (passages[index] for index in range(at, last_number + 1))
    return next((passage.number for passage in later if passage.label_length), "1") == "1"


def _opens_notes(passages: Sequence[Passage], at: int, last_number: int | None) -> bool:
    text = passages[at].text
    if passages[at - 1].leads_in:
        return False
    if phrases.NOTES_HEADING.fullmatch(text):
        return True
    if last_number is not None:
        return bool(_FIRST_NOTE.match(text))
    # With nothing else to show that the reasons are over, the first note must follow the order.
    is_first = _FIRST_NOTE.match(text) or (
        text.startswith("1 ") and any(p.text.startswith("2 ") for p in passages[at + 1 : at + 8])
    )
    return bool(is_first) and any(
        passage.part != "majority" or phrases.ENDING.search(passage.text[-200:])
        for passage in passages[max(0, at - 3) : at]
    )


def _closes(passages: Sequence[Passage], at: int, last_number: int | None, words_left: int) -> bool:
    """Where no number shows that the reasons are over, the line must be signed or near the end."""
    if not phrases.CLOSING.match(passages[at].text):
        return False
    return last_number is not None or words_left < _CLOSING_WORDS or _is_signed(passages, at)


def _certifies(passages: Sequence[Passage], at: int) -> bool:
    return bool(phrases.CERTIFICATE.match(passages[at].text)) and not passages[at - 1].leads_in


def _is_signed(passages: Sequence[Passage], at: int) -> bool:
    return any(
        passage.words < 25 and _SIGNATORY.search(passage.text) and not passage.is_prose
        for passage in passages[at : at + 3]
    )


def _last_order(passages: Sequence[Passage]) -> int:
    backwards = reversed(list(enumerate(passages)))
    return next((at for at, p in backwards if phrases.RESULT_WORD.search(p.text) and p.is_prose), 0)


def counsel_speaks(passage: Passage) -> bool:
    """Whether a transcript has gone on to the discussion that follows an oral judgment."""
    start = passage.label_length
    return bool(start and _COUNSEL_SPEAKS.match(passage.text, start))


def _opens_caption(passages: Sequence[Passage], at: int) -> bool:
    """The next opinion's caption starts with the court's name."""
    is_court = passages[at].text.isupper() and phrases.COURT_LINE.fullmatch(passages[at].text)
    return bool(is_court) and not any(passage.is_prose for passage in passages[at:])


def _is_caption(passage: Passage) -> bool:
    if passage.label_length or passage.style == "quotation" or passage.words > 60:
        return False
    text = passage.text
    is_order = phrases.RESULT_WORD.search(text) or phrases.OPERATIVE_HEADING.match(text)
    return passage.lower_case_share < 0.4 and not is_order
