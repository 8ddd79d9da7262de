"""Divide what follows the cover into opinions, the court's closing order, annexes and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from comity.documents import bylines, phrases
from comity.documents.attachments import counsel_speaks, mark_attachments
from comity.documents.judgment import OpinionKind
from comity.documents.passages import Byline, Passage
from comity.text.patterns import lazy_pattern

PROPOSED_RESULT = lazy_pattern(
    r"(?i)\b(?:I|we),? (?:[\w,]+ ){0,4}?would,? (?:[\w,]+ ){0,6}?(?P<verb>allow|dismiss|uphold"
    r"|upheld)(?:ed)? (?:the|this|these|both|each|all) (?:[\w’']+ ){0,2}appeals?\b"
    r"(?P<partly> in part| to (?:the|that|this))?"
    r"|\b(?:the|this|these|both) appeals? (?:should|must|ought to) (?:[\w,]+ ){0,2}?be "
    r"(?P<participle>allow|dismiss|upheld)"
)
_PROPOSES = lazy_pattern(r"\b(?:I|would|should|propose)\b")
"""Marks an order as one that a judge would make, and not one that the court has made."""
_REPORTED_RESULT = lazy_pattern(
    r"(?:Cross-a|A)ppeals? (?:allowed|dismissed)[^.]{0,120}?(?:\b(?:C\.)?JJ?\.[^.]{0,80}){1,3}"
    r"dissenting(?: in part)?\."
)
"""The line with which a Canadian report closes, after the last opinion."""
_BARE_RESULT = lazy_pattern(
    r"(?:[A-Z.]{2,9} )?(?:Appeal|Petition)s? (?:\w+ly )?(?:allowed|dismissed)[\w ]{0,25}\."
)
"""The same line in other reports. India's put the reporter's initials before it."""
_JUDGE_ROW = lazy_pattern(r"[A-Z][\w’' -]{2,25} A?C?JA?")
_LONGEST_HEADING = 100
_REHEARING = re.compile(
    r"(?i)(?:opinion )?(?:up)?on (?:(?:petition|motion|application) for )?rehearing\.?"
)
_GRANTED = lazy_pattern(r"(?i)rehearing (?:is |are )?(?:hereby )?granted|opinion is withdrawn")
_WEAK_HEADING = re.compile(
    r"(?i:(?:[IVX]+\. |[A-Z]\. )?(?:separate )?(?:(?P<dissent>dissent(?:ing)?|minority)|concurring"
    r"|concurrence|separate)(?: (?:judge?ment|opinion|reasons|decision|view|ruling)s?)?)"
    r"(?: (?i:of|by) (?P<who>[A-Z][^:]{2,60}?))?[:.]?"
)
_ANSWERS = lazy_pattern(
    r"\b(?:I|[Ww]e) (?:\w+ ){0,4}?(?:read|reading|dissent|disagree|differ|concur|unable to agree"
    r"|cannot agree|not agree|agree with (?:my|the majority|the (?:result|order|outcome)))\b"
    r"|\bmy (?:learned )?(?:colleague|brother|sister)"
)
_HAS_READ = re.compile(
    r"I have (?:had the \w+ (?:of reading|to read)|read)\b[^.]{0,40}? (?:judgment|reasons|opinion)"
    r"(?P<whose>[^.]{0,100})"
)
_LEAD_JUDGMENT = lazy_pattern(r"\b(?:majority|first|main|lead(?:ing)?) judgment|of the majority")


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
    is_collective = bylines.COLLECTIVE_BYLINE.match(body[0].text)
    first = _in_running_head(body) or _on_cover(passages[:start])
    divisions = [Division(Byline(None) if body[0].byline else first)]
    later = (at for at in range(len(body) // 3, len(body)) if body[at].label_length)
    discussion = next((at for at in later if counsel_speaks(body[at])), len(body))
    for at, passage in enumerate(body):
        current, byline = divisions[-1], None
        if at < discussion:
            if passage.byline or passage.opens:
                byline = _opening(body, at, bench)
            if not byline and len(current.passages) > 2:
                byline = _unheaded_opening(body, at, current.byline)
        if byline and is_collective and at and not bylines.SEPARATE_OPINION.match(passage.text):
            byline = None  # A national judge, whom Strasbourg quotes.
        if byline and (passage.byline or (byline.kind and not passage.opens)):
            passage.style = "heading"
        passage.byline = byline if passage.byline else None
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


def _in_running_head(body: Sequence[Passage]) -> Byline | None:
    """The High Court of Australia heads each page with its authors, a row each."""
    rows = next((p.running_head for p in body[:8] if p.running_head), "").splitlines()
    if rows and all(map(_JUDGE_ROW.fullmatch, rows)):
        return Byline(", ".join(rows), judges=len(rows))
    return None


def _on_cover(cover: Sequence[Passage]) -> Byline:
    """The author of a first opinion that has no byline, if the cover names just one judge."""
    named = [
        passage.byline.author
        for at, passage in enumerate(cover)
        if passage.byline
        and passage.byline.author
        and passage.byline.judges == 1
        and not passage.byline.is_doubtful
        and not any("from" in before.text.lower() for before in cover[max(0, at - 2) : at])
    ]
    return Byline(named[0] if len(set(named)) == 1 else None)


def _opening(body: Sequence[Passage], at: int, bench: set[str]) -> Byline | None:
    """The passage's byline, if an opinion really starts there."""
    passage = body[at]
    byline = passage.byline
    if passage.opens:
        return _merge(Byline(passage.opens.author, passage.opens.kind), byline or Byline(None))
    if byline is None or at == 0:
        return byline
    if passage.style == "quotation" and not byline.kind:
        return None
    is_on_bench = bylines.surnames(byline.author or "") & bench
    if byline.is_doubtful and not (is_on_bench or body[at - 1].byline):
        return None
    # Strasbourg's long headings go on in the next line.
    if byline.kind and bylines.SEPARATE_OPINION.match(passage.text) and at + 1 < len(body):
        names = body[at + 1].text
        is_unfinished = byline.author is None or passage.text.endswith((",", " AND", " BY"))
        if names[:12].isupper() and (is_unfinished or names.startswith(("AND ", "JOINED "))):
            author = f"{byline.author or ''} {names.removeprefix('OF ')}"
            byline = replace(byline, author=author.strip())
    for following in body[at + 1 : at + 40]:
        if following.label_length:
            return byline
        if following.byline:
            return byline if bylines.ANNOUNCEMENT.match(passage.text) else None
        if phrases.CLOSING.match(following.text):
            return None
        if following.is_prose:
            return None if not byline.kind and _numbers_resume(body, at) else byline
    return None


def _unheaded_opening(body: Sequence[Passage], at: int, current: Byline) -> Byline | None:
    """An opinion whose heading names no judge, or which has none, but opens as an answer does."""
    passage = body[at]
    text = passage.text
    if passage.style == "quotation" or body[at - 1].leads_in:
        return None
    if len(text) < _LONGEST_HEADING:
        if _REHEARING.fullmatch(text) and phrases.ENDING.search(_text(body, at - 4, at)):
            # An opinion that grants a rehearing takes the place of the first.
            is_granted = _GRANTED.search(_text(body, at, at + 200))
            return Byline(None, "majority" if is_granted else "rehearing")
        heading = _WEAK_HEADING.fullmatch(text)
        # The same heading may stand over an account of the minority in the court below.
        if heading and _ANSWERS.search(_text(body, at + 1, at + 3)):
            return Byline(heading["who"], "dissent" if heading["dissent"] else "concurrence")
    if read := _HAS_READ.match(text, passage.label_length):
        # No judge has the advantage of reading his or her own judgment.
        is_own = bylines.surnames(read["whose"]) & bylines.surnames(current.author or "")
        is_first = not current.author and _LEAD_JUDGMENT.search(read[0])
        return Byline(None) if is_own or is_first else None
    return None


def _text(body: Sequence[Passage], start: int, end: int) -> str:
    return " ".join(passage.text for passage in body[max(start, 0) : end])


def _numbers_resume(body: Sequence[Passage], at: int) -> bool:
    """Whether this stands inside a numbered paragraph, as a quoted judge's name does."""
    marked = next((p for p in body[at + 1 : at + 60] if p.byline or p.label_length), None)
    return marked is not None and not marked.byline and marked.number not in ("1", "2")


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
            if result.end() < len(passage.text):
                passages.insert(at + 1, passage.cut(result.end()))
            if result.start() > passage.label_length:
                passages.insert(at + 1, passage.cut(result.start()))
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
