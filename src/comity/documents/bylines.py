"""Find the lines that open opinions, and give each a passage of its own."""

import re
from dataclasses import replace
from itertools import pairwise

from comity.documents.judgment import OpinionKind
from comity.documents.labels import read_label
from comity.documents.passages import Byline, Passage
from comity.text.courts import bylines as cues

_REACH = 600
_TRAILING_LABEL = re.compile(r" \d{1,4}\.$")
_AFTER_A_SENTENCE = re.compile(
    r"[.”:] (?=L(?:ORD|ADY) [A-Z]{3}|[A-Z][A-Za-z ]{3,25},? (?:C\. ?)?J\.)"
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_SEPARATOR = re.compile(r"(?i),? (?:and|&) |, ")


def mark_bylines(passages: list[Passage]) -> list[Passage]:
    """The passages, cut so that each possible byline stands alone. Some will open no opinion."""
    marked: list[Passage] = []
    for passage in passages:
        if passage.kind == "quotation" or passage.marked_part == "headnote":
            marked.append(passage)
            continue
        for piece in _cut_before_bylines(passage):
            marked += _cut_after_byline(piece)
    for passage, following in pairwise(marked):
        if passage.byline and not following.byline:
            _pass_label_on(passage, following)
    return marked


def surnames(names: str) -> set[str]:
    """The words of `names` that tell one judge from another, in lower case."""
    return {word for word in _WORD.findall(names.lower()) if word not in cues.TITLE_WORDS}


def _pass_label_on(byline: Passage, following: Passage) -> None:
    """In "35. LORD JUSTICE ROE: I agree.", paragraph 35 is what the judge says."""
    label = read_label(byline.text)
    # The number before a law report's announcement is that of a page.
    if label and not read_label(following.text) and not cues.ANNOUNCEMENT.search(byline.text):
        following.prefix(byline.text[: label.length].strip())
        byline.drop(label.length)


def _cut_before_bylines(passage: Passage) -> list[Passage]:
    """Text that lost its line ends has bylines in the middle of paragraphs."""
    text = passage.text
    if " deli" in text:
        for announcement in cues.ANNOUNCEMENT.finditer(text):
            if _announced(text, announcement):
                is_inside = announcement.start() > _label_length(text)
                return [passage, passage.cut(announcement.start())] if is_inside else [passage]
    if "LORD " in text or "LADY " in text or " J." in text:
        for stop in _AFTER_A_SENTENCE.finditer(text, 12):
            is_initial = text[stop.start() - 2] in " ." and text[stop.start() - 1] not in "J "
            found = None if is_initial else _match(text[stop.end() :])
            if found and (
                (text.startswith(("LORD ", "LADY "), stop.end()) and stop[0] != ": ")
                or text.startswith(" I ", stop.end() + found[0])
                or cues.LINE_UP.search(text, max(0, stop.start() - 40), stop.end())
            ):
                return [passage, passage.cut(stop.end())]
    return [passage]


def _cut_after_byline(passage: Passage) -> list[Passage]:
    start = _label_length(passage.text)
    text = passage.text[start:]
    found = _match(_TRAILING_LABEL.sub("", text) if len(text) < _REACH else text)
    if found is None:
        return [passage]
    length, byline = found
    runs_on = length < len(text) and not _TRAILING_LABEL.fullmatch(text, length)
    if start and not runs_on and byline.is_doubtful:
        return [passage]
    passage.byline = replace(byline, is_doubtful=byline.is_doubtful and not runs_on)
    if not runs_on:
        return [passage]
    return [passage, passage.cut(start + length)]


def _label_length(text: str) -> int:
    label = read_label(text)
    return label.length if label else 0


def _match(text: str) -> tuple[int, Byline] | None:
    """The length of the byline with which `text` starts, and what it says."""
    if cues.COLLECTIVE_BYLINE.match(text):
        return len(text), Byline(None, "majority")
    if " deli" in text and (announcement := cues.ANNOUNCEMENT.match(text)):
        return _announced(text, announcement)
    if not cues.BYLINE_HINT.search(text, 0, 70):
        return None
    for pattern in cues.BYLINES:
        match = pattern.match(text, 0, _REACH)
        if match is None or _REACH == match.end() < len(text):
            continue
        who = match["who"] or ""
        goes_on = text[match.end() : match.end() + 2].strip().islower()
        if not goes_on and (not who or _is_name(who)):
            return match.end(), _describe(match[0], who)
    return None


def _is_name(who: str) -> bool:
    if cues.OFFICE_ALONE.fullmatch(who):
        return True
    name = re.sub(r"(?i)^(?:the )?(?:(?:rt\.?|right) )?(?:hon\S* )?|\bthe chief", "", who)
    return bool(surnames(name)) and not cues.NOT_A_NAME.search(name)


def _announced(text: str, announcement: re.Match[str]) -> tuple[int, Byline] | None:
    """A judge who writes that a judgment "was delivered by Roe LJ" is describing another."""
    name = cues.ANNOUNCED_NAME.match(text, announcement.end(), announcement.end() + _REACH)
    if name is None and announcement.end() < len(text):
        return None
    end = name.end() if name else len(text)
    if cues.LINE_UP.search(text, end, end + 80):
        return None  # It goes on to list the other opinions, which may come first.
    byline = _describe(text[announcement.start() : end], name["who"] if name else "")
    judges = max(byline.judges, _count(announcement["bench"] or ""))
    return end - announcement.start(), replace(byline, judges=judges, is_doubtful=False)


def _describe(line: str, who: str) -> Byline:
    joiners = [match["after"] or match["before"] for match in cues.JOINERS.finditer(line)]
    kind = _stated_kind(cues.JOINERS.sub("", line))
    author = " ".join(who.strip(" ,:").split()) if surnames(who) else None
    if cues.OFFICE_ALONE.fullmatch(who):
        author = None if cues.FOR_THE_COURT.match(who) or who[0] == "H" else who
    is_bare = line.rstrip(".") == who.rstrip(".") and not who.isupper() and ", " not in who
    return Byline(
        author,
        kind,
        max(1, _count(who)) + sum(map(_count, joiners)),
        is_bare,
    )


def _stated_kind(line: str) -> OpinionKind | None:
    kinds: tuple[tuple[re.Pattern[str], OpinionKind], ...] = (
        (cues.PLURALITY, "plurality"),
        (cues.PARTIAL_DISSENT, "partial dissent"),
        (cues.DISSENT, "dissent"),
        (cues.FOR_THE_COURT, "majority"),
        (cues.CONCURRENCE, "concurrence"),
    )
    return next((kind for pattern, kind in kinds if pattern.search(line)), None)


def _count(names: str) -> int:
    return sum(bool(surnames(name)) for name in _SEPARATOR.split(names))
