"""Divide what follows the cover into opinions, the court's closing order, annexes and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from comity.documents import bylines, phrases
from comity.documents.attachments import counsel_speaks, mark_attachments
from comity.documents.judgment import OpinionKind
from comity.documents.passages import Byline, Passage

PROPOSED_RESULT = re.compile(
    r"(?i)\b(?:I|we),? (?:[\w,]+ ){0,4}?would,? (?:[\w,]+ ){0,6}?(?P<verb>allow|dismiss|uphold"
    r"|upheld)(?:ed)? "
    r"(?:the|this|these|both|each|all) (?:[\w’']+ ){0,2}appeals?\b(?P<partly> in part| to (?:the"
    r"|that|this))?"
    r"|\b(?:the|this|these|both) appeals? (?:should|must|ought to) (?:[\w,]+ ){0,2}?be "
    r"(?P<participle>allow|dismiss|upheld)"
)
_BY_MAJORITY = re.compile(r"(?:In accordance with|In view of|Following|By) .{0,40}majority")
"""Opens the order that a divided bench makes after its opinions."""
_PROPOSES = re.compile(r"\b(?:I|would|should|propose)\b")
"""Marks an order as one that a judge would make, and not one that the court has made."""
_REPORTED_RESULT = re.compile(
    r"(?:Cross-a|A)ppeals? (?:allowed|dismissed)[^.]{0,120}?(?:\b(?:C\.)?JJ?\.[^.]{0,80}){1,3}"
    r"dissenting(?: in part)?\."
)
"""The line with which a Canadian report closes, after the last opinion."""
_BARE_RESULT = re.compile(
    r"(?:[A-Z.]{2,9} )?(?:Appeal|Petition)s? (?:\w+ly )?(?:allowed|dismissed)[\w ]{0,25}\."
)
"""The same line in other reports. India's put the reporter's initials before it."""


@dataclass(slots=True)
class Division:
    """One opinion's passages, with those that are attached to it."""

    byline: Byline
    passages: list[Passage] = field(default_factory=list)
    kind: OpinionKind | None = None
    """None until something says where the opinion stands."""
    reasons: str = ""
    """Its author's own words."""

    @property
    def dissents(self) -> bool:
        """Whether it dissents, in whole or in part."""
        return self.kind in ("dissent", "partial dissent")


def divide(passages: list[Passage], start: int) -> list[Division]:
    """The opinions in order. Passages that are not an opinion's reasons are given their part."""
    _cut_reported_result(passages)
    bench = bylines.surnames(" ".join(p.text[:300] for p in passages[:start]))
    body = passages[start:]
    is_numbered = any(passage.label_length for passage in body)
    is_collective = bylines.COLLECTIVE_BYLINE.match(body[0].text)
    divisions = [Division(Byline(None) if body[0].byline else _on_cover(passages[:start]))]
    discussion = next(
        (at for at in range(len(body) // 3, len(body)) if counsel_speaks(body[at])), len(body)
    )
    for at, passage in enumerate(body):
        byline = _opening(body, at, bench, is_numbered) if at < discussion else None
        if is_collective and at and not bylines.SEPARATE_OPINION.match(passage.text):
            byline = None  # A national judge, whom Strasbourg quotes.
        if byline and passage.byline:
            passage.style = "heading"
        passage.byline = byline if passage.byline else None
        current = divisions[-1]
        if byline and (passage.opens or not _repeats(byline, current.byline)):
            if any(p.style != "heading" for p in reversed(current.passages)):
                divisions.append(Division(byline))
            else:
                current.byline = _merge(current.byline, byline)
        divisions[-1].passages.append(passage)
    for division in divisions:
        mark_attachments(division.passages, is_last=division is divisions[-1])
    if len(divisions) > 1:
        _mark_order(divisions[-1].passages)
    for division in divisions:
        division.kind = division.byline.kind
        division.reasons = " ".join(
            passage.text
            for passage in division.passages
            if passage.part == "majority" and passage.style == "body" and not passage.section
        )
    return divisions


def _repeats(byline: Byline, current: Byline) -> bool:
    """A running head that was left in the text names the judge who is already writing."""
    names = bylines.surnames(byline.author or "")
    writing = bylines.surnames(current.author or "")
    is_same = names <= writing if byline.is_doubtful else names == writing
    return bool(names) and is_same and byline.kind in (None, current.kind)


def _on_cover(cover: Sequence[Passage]) -> Byline:
    """The author of a first opinion that has no byline, if the cover names just one judge."""
    named = [
        passage.byline.author
        for at, passage in enumerate(cover)
        if passage.byline
        and passage.byline.author
        and not passage.byline.is_doubtful
        and not any("from" in before.text.lower() for before in cover[max(0, at - 2) : at])
    ]
    return Byline(named[0] if len(set(named)) == 1 else None)


def _opening(body: Sequence[Passage], at: int, bench: set[str], is_numbered: bool) -> Byline | None:
    """The passage's byline, if an opinion really starts there."""
    passage = body[at]
    byline = passage.byline
    if passage.opens:
        return _merge(Byline(passage.opens.author, passage.opens.kind), byline or Byline(None))
    if byline is None or at == 0:
        return byline
    if passage.style == "quotation" and not byline.kind:
        return None
    if (
        byline.is_doubtful
        and not body[at - 1].byline
        and not bylines.surnames(byline.author or "") & bench
    ):
        return None
    # Strasbourg's long headings go on in the next line.
    if byline.kind and bylines.SEPARATE_OPINION.match(passage.text) and at + 1 < len(body):
        names = body[at + 1].text
        is_unfinished = byline.author is None or passage.text.endswith((",", " AND", " BY"))
        if names[:12].isupper() and (is_unfinished or names.startswith(("AND ", "JOINED "))):
            byline = replace(
                byline, author=f"{byline.author or ''} {names.removeprefix('OF ')}".strip()
            )
    for following in body[at + 1 : at + 40]:
        if following.label_length:
            return byline
        if following.byline:
            return byline if bylines.ANNOUNCEMENT.match(passage.text) else None
        if phrases.CLOSING.match(following.text):
            return None
        if following.is_prose:
            resumes = is_numbered and not byline.kind and _numbers_resume(body, at)
            is_tally = byline.author is None and _BY_MAJORITY.match(following.text)
            return None if resumes or is_tally else byline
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
    kind = (second.kind or first.kind) if first.kind == "majority" else (first.kind or second.kind)
    return Byline(author, kind, max(first.judges, second.judges))


def _cut_reported_result(passages: list[Passage]) -> None:
    for at in range(max(0, len(passages) - 40), len(passages)):
        passage = passages[at]
        result = "dissenting" in passage.text and _REPORTED_RESULT.search(passage.text)
        if result and passage.part == "majority":
            pieces = [passage]
            if result.end() < len(passage.text):
                pieces.append(passage.cut(result.end()))
            if result.start() > passage.label_length:
                pieces.insert(1, passage.cut(result.start()))
            passages[at : at + 1] = pieces
            return


def _mark_order(last_opinion: Sequence[Passage]) -> None:
    """What the whole court orders, after the last judge has spoken, is not that judge's."""
    reasons = [passage for passage in last_opinion if passage.part == "majority"]
    words = 0
    for at in range(len(reasons) - 1, 1, -1):
        passage = reasons[at]
        words += passage.words
        if words > 400:
            return
        is_reported = not passage.label_length and _BARE_RESULT.fullmatch(passage.text)
        if is_reported and at == len(reasons) - 1:
            passage.section = "order"
        if phrases.ORDER_HEADING.match(passage.text) or _REPORTED_RESULT.match(passage.text):
            if _is_courts_order(reasons[at:]):
                for ordered in reasons[at:]:
                    ordered.section = "order"
            return


def _is_courts_order(passages: Sequence[Passage]) -> bool:
    """A judge also ends under the heading "Orders", with those that he or she would make."""
    text = " ".join(passage.text for passage in passages)
    if not any(passage.label_length for passage in passages):
        return not PROPOSED_RESULT.search(text) and " I " not in text
    return not _PROPOSES.search(text) and (text[:5].isupper() or "majority" in text)
