"""Divide what follows the cover into opinions, the court's closing order, annexes and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from comity.documents.bylines import surnames
from comity.documents.passages import Byline, Passage
from comity.text.courts import bylines, matter

_FIRST_NOTE = re.compile(r"\[1\] ?\S")


@dataclass(slots=True)
class Division:
    """One opinion's passages, with those that are attached to it."""

    byline: Byline
    passages: list[Passage] = field(default_factory=list)

    @property
    def reasons(self) -> list[Passage]:
        """Its author's own words. Valid until the passages are given the opinion's part."""
        return [p for p in self.passages if p.part == "majority" and not p.byline and not p.section]


def divide(passages: list[Passage], start: int) -> list[Division]:
    """The opinions in order. Passages that are not an opinion's reasons are given their part."""
    _cut_reported_result(passages)
    bench = surnames(" ".join(p.text[:300] for p in passages[:start]))
    body = passages[start:]
    is_numbered = any(passage.label_length for passage in body)
    divisions = [Division(Byline(None))]
    for at, passage in enumerate(body):
        byline = _opening(body, at, bench, is_numbered)
        passage.byline = byline
        if byline:
            current = divisions[-1]
            if any(p.style != "heading" and not p.byline for p in current.passages):
                divisions.append(Division(byline))
            else:
                current.byline = _merge(current.byline, byline)
        divisions[-1].passages.append(passage)
    for division in divisions:
        _mark_attachments(division.passages, is_last=division is divisions[-1])
        for passage in division.passages:
            if passage.byline and passage.opens is None or passage.byline and passage.words < 12 and not passage.is_prose:
                passage.style = "heading"
    if len(divisions) > 1:
        _mark_order(divisions[-1].passages, passages)
    return divisions


def _opening(body: Sequence[Passage], at: int, bench: set[str], is_numbered: bool) -> Byline | None:
    """The passage's byline, if an opinion really starts there."""
    passage = body[at]
    byline = passage.byline
    if passage.opens:
        return _merge(Byline(passage.opens.author, passage.opens), byline or Byline(None))
    if byline is None or at == 0:
        return byline
    if passage.style == "quotation" and not byline.stated:
        return None
    if byline.is_doubtful and not body[at - 1].byline and not surnames(byline.author or "") & bench:
        return None
    # Strasbourg's long headings go on in the next line.
    if byline.stated and byline.author is None and at + 1 < len(body):
        names = body[at + 1].text.removeprefix("OF ")
        if names.startswith("JUDGE"):
            byline = replace(byline, author=names)
    for following in body[at + 1 : at + 40]:
        if following.label_length:
            return byline
        if following.byline:
            return byline if bylines.ANNOUNCEMENT.match(passage.text) else None
        if matter.CLOSING.match(following.text):
            return None
        if following.is_prose:
            resumes = is_numbered and not byline.stated and _numbers_resume(body, at)
            return None if resumes else byline
    return None


def _numbers_resume(body: Sequence[Passage], at: int) -> bool:
    """Whether this stands inside a numbered paragraph, as a quoted judge's name does."""
    for passage in body[at + 1 : at + 60]:
        if passage.byline:
            return False
        if passage.label_length:
            return passage.number not in ("1", "2")
    return False


def _merge(first: Byline, second: Byline) -> Byline:
    """An announcement and the name after it are one byline."""
    author = first.author or second.author
    stated = first.stated or second.stated
    if first.stated and second.stated and first.stated.kind == "majority":
        stated = second.stated
    return Byline(author, stated, max(first.judges, second.judges))


def _cut_reported_result(passages: list[Passage]) -> None:
    for at in range(max(0, len(passages) - 40), len(passages)):
        passage = passages[at]
        result = "dissenting" in passage.text and matter.REPORTED_RESULT.search(passage.text)
        if result and passage.part == "majority":
            pieces = [passage]
            if result.end() < len(passage.text):
                pieces.append(passage.cut(result.end()))
            if result.start():
                pieces.insert(1, passage.cut(result.start()))
            passages[at : at + 1] = pieces
            return


def _mark_attachments(passages: Sequence[Passage], is_last: bool) -> None:
    """Mark what follows an opinion's reasons: signatures, annexes, notes and the next caption."""
    last_number = max((at for at, p in enumerate(passages) if p.label_length), default=-1)
    total, seen = sum(passage.words for passage in passages), 0
    restarts = False
    end, part = len(passages), None
    for at, passage in enumerate(passages):
        text = passage.text
        is_short = len(text) < 200 and passage.style != "quotation"
        is_late = at > last_number if last_number >= 0 else seen > 0.8 * total
        if passage.marked_part == "annex" or (
            is_short and seen and matter.ANNEX_HEADING.match(text) and _is_annex(passages, at, seen / total)
        ):
            part = "annex"
        elif is_late and seen and is_last and (matter.NOTES_HEADING.fullmatch(text) or _FIRST_NOTE.match(text)):
            part = "footnote"
        elif part is None and is_late and seen and matter.CLOSING.match(text):
            part = "front"
        elif part is None and is_last and seen > 0.3 * total and _counsel_speaks(passage):
            part = "annex"
        if part:
            end = min(end, at)
            passage.part = part
            if part != "annex" or restarts or passage.number == "1":
                restarts = True
                passage.number, passage.label_length = None, 0
        elif passage.marked_part in ("front", "headnote"):
            passage.part = passage.marked_part
        elif 0 < at < 20 and any(matter.COVER_HEADING.match(p.text) for p in passages[at - 1 : at + 1]):
            passage.part = "front"
        seen += passage.words
    while end > 1 and _is_caption(passages[end - 1]):
        end -= 1
        passages[end].part = "front"


def _is_annex(passages: Sequence[Passage], at: int, share_before: float) -> bool:
    """A statute's schedule, quoted in the reasons, has the same heading."""
    if passages[at - 1].text.endswith((":", ":-")):
        return False
    following = next((p.number for p in passages[at:] if p.label_length), None)
    is_schedule = passages[at].text[0] == "S"
    if any(passage.label_length for passage in passages[:at]):
        return following in (None, "1") or not is_schedule and passages[at].text.isupper() and share_before > 0.6
    return not is_schedule and share_before > 0.4


def _counsel_speaks(passage: Passage) -> bool:
    return bool(passage.label_length and matter.COUNSEL_SPEAKS.match(passage.text, passage.label_length))


def _is_caption(passage: Passage) -> bool:
    if passage.label_length or passage.style == "quotation" or passage.opens or passage.words > 60:
        return False
    if passage.words < 20 and matter.RESULT_WORD.search(passage.text):
        return False
    return passage.lower_case_share < 0.4 or bool(matter.PARTICULAR.match(passage.text))


def _mark_order(last_opinion: Sequence[Passage], passages: Sequence[Passage]) -> None:
    """What the whole court orders, after the last judge has spoken, is not that judge's."""
    reasons = [passage for passage in last_opinion if passage.part == "majority"]
    words = 0
    for at in range(len(reasons) - 1, 1, -1):
        passage = reasons[at]
        words += passage.words
        if words > 400:
            return
        if matter.ORDER_HEADING.match(passage.text) or matter.REPORTED_RESULT.match(passage.text):
            order = " ".join(p.text for p in reasons[at:])
            if not bylines.PROPOSED_RESULT.search(order) and " I " not in order:
                for ordered in reasons[at:]:
                    ordered.section = "order"
            return
