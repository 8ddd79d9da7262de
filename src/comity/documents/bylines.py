"""Find the lines that open opinions, and give each a passage of its own.

Each pattern of a byline has the group `who`, and matches none of the text that runs on after it.
"""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from comity.documents.judgment import OpinionKind
from comity.documents.passages import Byline, Passage
from comity.text.patterns import lazy_pattern
from comity.text.words import word_set

# "’" stands apart, since a class of three ranges that goes beyond Latin-1 is slow to compile.
_UPPER = "[A-ZÀ-Ž]"
_NAME_WORD = rf"{_UPPER}(?:[^\W\d_]|['.-]|’){{0,24}}"
_NAME = rf"{_NAME_WORD}(?: (?:{_NAME_WORD}|van|der|de|du|la|le|of)){{0,4}}?"
_CAPITALS_WORD = rf"(?:Ma?c|De|Di|La|Le)?{_UPPER}(?:[^\W\d_a-zß-ÿ]|['.-]|’){{0,24}}"
_CAPITALS = rf"{_CAPITALS_WORD}(?: {_CAPITALS_WORD}){{0,4}}?"
_RANK = (
    r"(?:C\. ?J\.(?: ?[A-Z]\.){0,3}|A\.C\.J\.(?:[A-Z]\.)?|JJ?\. ?A\.|P\. ?J\.|J\.S\.C\.|JJ?\."
    r"|(?:CJI|(?:A-?|D)?CJ|A?JJ?A|AJ|A?DP|A?JP|LJJ?|JJ?|SCJ|JSC|FCJ|N?PJ|MR|LCJ)\b\.?)"
)
_OFFICE = (
    r"(?:(?:Chief|Senior|Associate|Presiding|Acting|Vice|Circuit|District|Magistrate|Bankruptcy"
    r"|United States) ){0,4}(?:Judge|Justice)s?"
)
_TITLE = (
    r"(?:(?:the )?(?:rt\.? |right )?hon(?:ourable|[’']ble|\.)? )?"
    r"(?:lords?|lady|baroness|sir|dame|(?:mrs?|ms|madam)\.? justice|h(?:is|er) honour judge|hhj"
    r"|(?:district|upper tribunal) judge|master|sheriff)"
)
_HEAD_OF_COURT = (
    r"(?:(?:lord |lady )?chief justice|master of the rolls|(?:vice[ -])?chancellor"
    r"|(?:senior |vice[ -])?president(?: of the [\w ’']{3,14} division| of tribunals)?)"
)
_NOTES = lazy_pattern(
    r"[ (](?i:(?<=\()([^()]{0,200}?(?:agree|concur|dissent|with whom|deliver|oral|for )[^()]{0,200}"
    r"\))|(?<= )(?=[wjscd])(?:(?:with )?whom (?:[^.:—]|(?<=\b[A-Z])\.|(?<=mr)\.){3,220} (?:join"
    r"|agree|concur)s?\b(?: (?:as to|except|in)\b[^.:,]{0,60})?"
    r"|joined by [^.:—]{3,200}(?=, (?:concurr|dissent)ing)"
    r"|(?:specially )?(?:concurr|dissent)ing(?:[,;]? (?:(?:concurr|dissent)ing|in|part|parts|and"
    r"|the|judgment|result|opinion|as|to|with|from|only|all|but|except|specially|separately|denial"
    r"|of|rehearing|en|banc|certiorari|[IVX]+(?:[-–][A-D])?)\b){0,24}))"
)
"""Who joins a judge, and on which side. This long pattern is compiled once: the others see each
note masked, by U+0001 if it is in brackets and otherwise by U+0000.
"""
_STANCE, _BRACKETS = "(?:,?\0++)", "(?::? ?\1++)"
_NOTE = f"{_STANCE}*{_BRACKETS}*"
_PAUSE = r" ?(?::-?|\.? ?[—–]|\.?-(?<=\.-)(?![A-Z]\.)| -(?= |$))"
_STOP = rf"(?:{_PAUSE}|\.?$)"
_AND = r"(?:,? (?:AND|and|&)|,)"

SEPARATE_OPINION = re.compile(
    r"(?=[A-Z]|.{0,40}OPINION)(?i:(?:(?:joint|partly|partially|in part|and|concurring|dissenting"
    r"|separate),? ){1,7}"
    r"opinion(?: of| by)?|(?:declaration|statement of dissent) (?:of|by)(?= judge))"
    r"(?:$| (?P<who>(?i:judges?|mrs?|sir|the)\b.{0,300}(?<![a-z][.;]))$)"
)
"""Strasbourg's "JOINT PARTLY DISSENTING OPINION OF JUDGES ROE AND DOE"."""

_BYLINES = tuple(
    lazy_pattern(pattern)
    for pattern in (
        # "JUSTICE ROE delivered the opinion of the Court.", "Justice Doe, dissenting."
        rf"(?P<who>(?i:(?:mr\. |the )?(?:chief |presiding )?(?:justice|judge))(?: {_NAME})?"
        rf"(?:{_AND} (?i:justice) {_NAME}){{0,4}})(?:(?:{_STANCE}+,?|,? \(?after [a-z ]{{9,60}}[,)]"
        r"|,)? (?:delivered|announced) the "
        rf"(?:opinion|judgment) of the [Cc]ourt(?:(?!conclud)[^.:]|(?<=\b[A-Z])\.){{0,400}}[.:]"
        rf"|{_STANCE}+(?:[.:]|$)|{_BRACKETS}+[.:]?)",
        rf"(?P<who>{_NAME},? {_RANK}),? (?i:delivered the opinion of|for) the (?i:court)[.:]",
        rf"(?i:(?:dissenting |concurring )?opinion by) (?P<who>(?i:justice |judge ){_NAME}){_STOP}",
        rf"(?P<who>(?:CHIEF )?JUSTICE {_CAPITALS})[.:]$",
        # Scotland: "OPINION OF LADY ROE", "delivered by THE LORD JUSTICE CLERK".
        r"(?:OPINION OF|(?:OPINION OF THE COURT )?delivered by) (?P<who>(?:THE )?(?:LORD"
        rf"|LADY) {_CAPITALS})"
        r"(?:, the Lord \w+(?: \w+)?)?$",
        rf"(?P<who>{_NAME}) \(?(?i:sitting as a (?:deputy )?(?:high court )?judge)[^:.]{{0,60}}:",
        # "ROE, Circuit Judge:", "Doe, Justice, dissenting."
        rf"(?P<who>{_NAME}(?:, (?:Jr|JR|Sr|SR|II+)\.?)?, (?i:{_OFFICE})){_NOTE}(?:[.:]|$)",
        # "LORD ROE: (with whom Lady Doe agrees)", "Mr Justice Poe:"
        rf"(?P<who>(?i:{_TITLE}) {_NAME}(?:{_AND} (?i:{_TITLE}) {_NAME}){{0,8}}"
        rf"(?:,? (?:[A-Z]{{1,4}}|C\.J\.|M\.R\.))?)"
        rf"(?i:,? \(?(?:the )?{_HEAD_OF_COURT}[^():.]{{0,60}}\)?)?"
        rf"(?:{_BRACKETS}+:?|{_STANCE}*{_STOP})",
        # "Roe JA (Doe and Poe JJA concurring):", "Roe J. —", "B.R. ROE, J."
        rf"(?P<who>(?:{_NAME}(?:,? {_RANK})?{_AND} ){{0,7}}{_NAME},? {_RANK}){_NOTE}{_STOP}",
        # "ROE CJ, DOE AND POE JJ. The appellant ...", where only the capitals set the names apart.
        rf"(?P<who>(?:{_CAPITALS}(?: {_RANK})?(?:, | AND )){{0,7}}{_CAPITALS},? {_RANK})"
        rf"{_NOTE}\.?(?<=\.)(?= (?:[A-Z][a-z ]|[A-Z]{{2,5}}(?:[’']s)? [a-z]|[“\"(]))",
        rf"(?P<who>{_NAME}, (?:C\. ?)?J\.)(?= I [a-z])",
        rf"(?P<who>(?i:per curiam)){_NOTE}[.:]?(?=$| [A-Z])",
        r"(?P<who>THE COURT(?=[.:])|The Court(?= ?[:—])|H(?:IS|ER) HONOUR"
        rf"|(?i:the {_HEAD_OF_COURT})){_NOTE}(?:{_PAUSE}|\.)",
        r"(?i:(?:dissenting |concurring )?reasons for judgment of the honourable) "
        r"(?P<who>[^:]{4,80}):$",
    )
)

_SPEAKER = lazy_pattern(r"(?i)(?:the (?:witness|defendant)|\[?\w+ counsel\]?|m[rs]+\.? \w+): ")
_BENCH = re.compile(r"(?i)(?:b ?e ?f ?o ?r ?e|coram|present|panel|tribunal|members?) ?(?::|$)")
_AFTER_BENCH = lazy_pattern(
    r"(?i)^b ?e ?t ?w|appell|claimant|plaintiff|applicant|counsel|appearan|\bv\b"
)
_MEMBER = lazy_pattern(rf"(?P<who>{_NAME}(?:,? [A-Z][A-Z.]{{1,4}})?){_NOTE}:?(?<=[:\0\1])")

_BYLINE_HINT = re.compile(
    r"J\b|J[AIPS]|DP\b|MR\b|Judge|Justice|JUDGE|JUSTICE|OPINION|Opinion|opinion|LORD|Lord|LADY"
    r"|Lady|SIR|Sir|Sheriff|DAME|Dame|BARONESS|Baroness|MASTER|Master|PRESIDENT|President"
    r"|CHANCELLOR|Chancellor|C(?:URIAM|uriam)|COURT|Court ?[:—]|HONOUR|De(?:livers|cides)"
)
"""A quick test: the start of every byline holds one. Each opens on a literal, for speed."""

ANNOUNCEMENT = lazy_pattern(
    r"(?:(?:The|English version of the) (?:following )?(?:[Jj]udgments?|[Oo]rder|[Oo]pinion"
    r"|reasons) (?:of (?P<bench>.{3,200}?),? )?(?:was |were |(?<=reasons )|(?<=JJ\. )|(?<= J\. )"
    r"|(?<=Court ))deli ?vere?d(?: orally)? by|The following (?:is|are) the (?:reasons|judgment) "
    r"delivered(?: orally)? by|The Court delivered (?:the following )?[Jj]udgment(?: as follows)?)"
    r"[ ,:]*(?:\d{1,4} )?"
)
"""A law report's sentence before the author's name."""

_ANNOUNCED_NAME = lazy_pattern(
    rf"(?P<who>{_CAPITALS},? ?(?:CJ\.|{_RANK})|(?:(?:{_NAME}(?: {_RANK})?{_AND} ){{0,4}}{_NAME},? "
    rf"{_RANK}|The Chief Justice|The Court)(?={_NOTE}{_PAUSE})){_NOTE}(?:{_PAUSE})?"
)

COLLECTIVE_BYLINE = re.compile(r"Delivers the following judgment\b|Decides as follows:$")
"""The last line of Strasbourg's cover."""

_NOT_A_NAME = re.compile(
    r"(?i)\b(?:the|before|coram|per|says|said|see|in|judgment|decision|reasons?|view|approach|opinion|speech"
    r"|analysis|dissent|appendix|annex|part|schedule|exhibit|section|ground|hon)\b|[’']s\b"
)
_OFFICE_ALONE = lazy_pattern(rf"(?i)the (?:{_HEAD_OF_COURT}|court)|per curiam|h(?:is|er) honour")
_TITLE_WORDS = word_set("""
    the rt right hon honourable honble lord lords lady baroness sir dame mr mrs ms dr madam
    justice justices judge judges his her honour hhj chief senior associate presiding acting
    vice circuit district magistrate united states master sheriff and of court per curiam joined
    by jr sr cj cji acj dcj ja jja aja ajja aj dp adp jp lj ljj jj scj jsc psc dpsc kc qc cbe
    dbe professor prof member commissioner tribunal employment deputy president chair with
    whom agree agrees concur concurs concurring join joins dissenting
""")

_PARTIAL_DISSENT = re.compile(
    r"(?i)part(?:ly|ially) dissent|dissent\w* (?:in part|on|in the|as to|from (?:the )?part)"
    r"|concurring,? and dissenting|in part dissenting"
)
_DISSENT = re.compile(r"(?i)dissent")
_CONCURRENCE = re.compile(r"(?i)concurring|\(agrees with|\(agreeing")
_PLURALITY = re.compile(r"(?i)announced the judgment|plurality")
_FOR_THE_COURT = re.compile(
    r"(?i)(?:(?:opinion|judgments?|order) of|for) the court|per curiam|^the court"
)
_JOINERS = lazy_pattern(
    r"(?i)(?:whom|joined by) (?P<after>[^()]{3,250}?)(?: (?:agree|join|concur)s?\b|\)|$"
    r"|, (?=concurring|dissenting))"
    r"|\((?P<before>[^()]{3,200}?) (?:concurring|agreeing)(?: in the [^()]{3,40})?(?=[);])"
)

LINE_UP = lazy_pattern(
    r"(?:filed|wrote|delivered) (?:an?|the) (?:separate )?(?:dissenting "
    r"|concurring )?(?:[Oo]pinion|judgment)"
)
"""A report's sentence on who else wrote an opinion."""
_REACH, _HINT_REACH = 600, 75
_TRAILING_LABEL = re.compile(r" \d{1,4}\.$")
_AFTER_A_SENTENCE = re.compile(
    r"[.”:] (?=L(?:ORD|ADY) [A-Z]{3}|[A-Z][A-Za-z ]{3,25},? (?:C\. ?)?J\.)"
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_SEPARATOR = re.compile(r"(?i),? (?:and|&) |, ")


def mark_bylines(passages: list[Passage]) -> list[Passage]:
    """The passages, cut so that each possible byline stands alone. Some will open no opinion."""
    marked: list[Passage] = []
    for at, passage in enumerate(passages):
        if _may_hold_byline(passage) and not _is_turn(passages, at):
            for piece in _cut_before_bylines(passage):
                marked += _cut_after_byline(piece)
        else:
            marked.append(passage)
    _mark_members(marked)
    for passage, following in pairwise(marked):
        if passage.byline and not following.byline:
            _pass_label_on(passage, following)
    return marked


def surnames(names: str) -> set[str]:
    """The words of `names` that tell one judge from another, in lower case."""
    return {word for word in _WORD.findall(names.lower()) if word not in _TITLE_WORDS}


def _may_hold_byline(passage: Passage) -> bool:
    """A quick test, which few passages pass."""
    text = passage.text
    is_inside = " deli" in text or "LORD " in text or "LADY " in text or " J." in text
    has_hint = is_inside or _BYLINE_HINT.search(text, 0, _HINT_REACH) is not None
    return has_hint and passage.kind != "quotation" and passage.marked_part != "headnote"


def _is_turn(passages: list[Passage], at: int) -> bool:
    """Whether "THE COURT:" is a turn in a quoted transcript."""
    return passages[at].text.startswith(("THE COURT:", "The Court:")) and any(
        _SPEAKER.match(passage.text) for passage in passages[max(at - 1, 0) : at + 2]
    )


def _mark_members(passages: list[Passage]) -> None:
    """A member of the bench who has no judge's title is known from the cover: "Dr Roe:"."""
    start = next((at for at, p in enumerate(passages[:60]) if _BENCH.match(p.text)), None)
    if start is None:
        return
    listed = takewhile(lambda p: not _AFTER_BENCH.search(p.text), passages[start + 1 : start + 8])
    bench = surnames(" ".join(p.text[:200] for p in (passages[start], *listed)))
    for passage in passages[start + 8 :]:
        if passage.byline or len(passage.text) > 150 or not passage.text.endswith((":", ")", "g")):
            continue
        match = _MEMBER.fullmatch(_masked(passage.text))
        if match and " " in (who := match["who"]) and _is_name(who) and surnames(who) <= bench:
            passage.byline = _describe(passage.text, who)


def _pass_label_on(byline: Passage, following: Passage) -> None:
    """In "35. LORD JUSTICE ROE: I agree.", paragraph 35 is what the judge says."""
    label = byline.first_number
    # The number before a law report's announcement is that of a page.
    if label and not following.first_number and not ANNOUNCEMENT.search(byline.text):
        following.prefix(byline.text[: label.length].strip())
        byline.drop(label.length)


def _cut_before_bylines(passage: Passage) -> list[Passage]:
    """Text that lost its line ends has bylines in the middle of paragraphs."""
    text = passage.text
    if " deli" in text:
        for announcement in ANNOUNCEMENT.finditer(text):
            if _announced(text, announcement):
                is_inside = announcement.start() > _label_length(passage)
                return [passage, passage.cut(announcement.start())] if is_inside else [passage]
    if "LORD " in text or "LADY " in text or " J." in text:
        for stop in _AFTER_A_SENTENCE.finditer(text, 12):
            is_initial = text[stop.start() - 2] in " ." and text[stop.start() - 1] not in "J "
            found = None if is_initial else _match(text[stop.end() :])
            if found and (
                (text.startswith(("LORD ", "LADY "), stop.end()) and stop[0] != ": ")
                or text.startswith(" I ", stop.end() + found[0])
                or LINE_UP.search(text, max(0, stop.start() - 40), stop.end())
            ):
                return [passage, passage.cut(stop.end())]
    return [passage]


def _cut_after_byline(passage: Passage) -> list[Passage]:
    start = _label_length(passage)
    text = passage.text[start:]
    label = _TRAILING_LABEL.search(text, len(text) - 6) if len(text) < _REACH else None
    found = _match(text[: label.start()] if label else text)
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


def _label_length(passage: Passage) -> int:
    return passage.first_number.length if passage.first_number else 0


def _match(text: str) -> tuple[int, Byline] | None:
    """The length of the byline with which `text` starts, and what it says."""
    if COLLECTIVE_BYLINE.match(text):
        return len(text), Byline(None, "majority")
    if " deli" in text and (announcement := ANNOUNCEMENT.match(text)):
        return _announced(text, announcement)
    if not _BYLINE_HINT.search(text, 0, _HINT_REACH):
        return None
    if heading := SEPARATE_OPINION.match(text):
        who = heading["who"] or ""
        return (len(text), _describe(text, who)) if not who or _is_name(who) else None
    opening = _masked(text)
    for pattern in _BYLINES:
        match = pattern.match(opening)
        if match is None or _REACH == match.end() < len(text):
            continue
        who = text[slice(*match.span("who"))]
        goes_on = text[match.end() : match.end() + 2].strip().islower()
        if not goes_on and _is_name(who):
            return match.end(), _describe(text[: match.end()], who)
    return None


def _masked(text: str) -> str:
    """The opening of a text, with each note masked by as many marks as it has characters."""
    return _NOTES.sub(lambda note: "\0\1"[bool(note[1])] * len(note[0]), text[:_REACH])


def _is_name(who: str) -> bool:
    if _OFFICE_ALONE.fullmatch(who):
        return True
    name = re.sub(r"(?i)^(?:the )?(?:(?:rt\.?|right) )?(?:hon\S* )?|\bthe chief", "", who)
    return bool(surnames(name)) and not _NOT_A_NAME.search(name)


def _announced(text: str, announcement: re.Match[str]) -> tuple[int, Byline] | None:
    """A judge who writes that a judgment "was delivered by Roe LJ" is describing another."""
    name = _ANNOUNCED_NAME.match(_masked(text[announcement.end() :]))
    if name is None and announcement.end() < len(text):
        return None
    end = announcement.end() + name.end() if name else len(text)
    if LINE_UP.search(text, end, end + 80):
        return None  # It goes on to list the other opinions, which may come first.
    byline = _describe(text[announcement.start() : end], name["who"] if name else "")
    judges = max(byline.judges, _count(announcement["bench"] or ""))
    return end - announcement.start(), replace(byline, judges=judges, is_doubtful=False)


def _describe(line: str, who: str) -> Byline:
    joiners = [match["after"] or match["before"] for match in _JOINERS.finditer(line)]
    kind = _stated_kind(_JOINERS.sub("", line))
    author = " ".join(who.strip(" ,:").split()) if surnames(who) else None
    if _OFFICE_ALONE.fullmatch(who):
        author = None if _FOR_THE_COURT.match(who) or who[0] == "H" else who
    is_bare = line.rstrip(".") == who.rstrip(".") and not who.isupper() and ", " not in who
    return Byline(
        author,
        kind,
        max(1, _count(who)) + sum(map(_count, joiners)),
        is_bare,
    )


def _stated_kind(line: str) -> OpinionKind | None:
    kinds: tuple[tuple[re.Pattern[str], OpinionKind], ...] = (
        (_PLURALITY, "plurality"),
        (_PARTIAL_DISSENT, "partial dissent"),
        (_DISSENT, "dissent"),
        (_FOR_THE_COURT, "majority"),
        (_CONCURRENCE, "concurrence"),
    )
    return next((kind for pattern, kind in kinds if pattern.search(line)), None)


def _count(names: str) -> int:
    return sum(bool(surnames(name)) for name in _SEPARATOR.split(names))
