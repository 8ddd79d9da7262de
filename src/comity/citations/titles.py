"""The titles of legislation in a text, and the short names that stand for them.

A short name whose instrument is in doubt resolves to nothing: a wrong Act is worse than none.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from comity.citations.cases import NAME_STOPS
from comity.jurisdictions import all_jurisdictions
from comity.text.patterns import finder
from comity.text.words import word_set

_KNOWN = {k: v for system in all_jurisdictions().values() for k, v in system.instruments.items()}
_KINDS = (
    "Act|Code|Constitution|Convention|Charter|Ordinance|Treaty|Covenant|Directive|Compact|Rules"
    "|Regulations|Regulation|Order"
)
_KIND = re.compile(rf"(?:{_KINDS})\b(?![’']s)")
_find_kinds = finder(_KIND.pattern, opening=f"A(?:{re.sub('[A-Z]', '', _KINDS)})")
# These may go on: "Code of Civil Procedure", "Convention on the Rights of the Child".
_OPEN_ENDED = word_set("Code Constitution Convention Charter Treaty Covenant Rules")
_LINKS = word_set("of and for from on at against etc etc. &")
_STOPS = NAME_STOPS | word_set("""
    The A An Act Acts Section Sections Schedule Part Chapter Article Rule Preamble Code Rules
    Regulations I II III IV V VI VII VIII
""")
# What any Act may be called, so that with these alone it is not named.
_VAGUE = word_set("amendment amending principal parent central state new old impugned present")
_POSSESSIVES = word_set("Workmen Women Children People Veterans")
# Titles that open on words which would otherwise be taken for the sentence around them.
_OPENINGS = (
    *("Representation of the ", "Truth in ", "Access to ", "Right to ", "Age Discrimination in "),
    *("Americans with ", "Individuals with ", "Rights of Persons with ", "Promotion of Access to "),
    *("Offences against the ", "Offences Against the "),
)
_TITLE_WORD = re.compile(r"\([A-Z][^()\n]{0,60}\)|[^\s()\[\];:“”\"‘„]+|\S")
_SUBJECT = re.compile(
    r" (?:of|on|for|against|relating to) (?:the )?[A-Z][a-z]+"
    r"(?: (?:(?:of|and) (?:the )?)?(?!Art|Sec|(?:Act|Court|Code|The|In)\b|Conv)[A-Z][a-z]+){0,8}"
    r"(?: Court\b)?"
)
_DATE = re.compile(
    r"(?: \((?:EC|EU|EEC)\))?(?: No\.?)? \d{1,4}/\d{1,4}(?:/E[A-Z]{1,2})?"
    r"|,? (?:[Nn]o\.? ?)?(?:\d{1,3}|[IVXLC]{1,7}) of (?:1[6-9]|20)\d\d\b"
    r"|(?: \(No\.? ?\d+\))?(?:, ?| of | )(?:(?:1[6-9]|20)\d\d\b|\((?:1[6-9]|20)\d\d\))"
    r"(?: \((?:Cth|NSW|Vic|Qld|WA|SA|Tas|UK|NZ)\))?"
)
_find_acronyms = finder(
    r"\b([A-Z](?:[A-Z]{1,9}|rPC|r?\.[A-Z]\.[A-Z]\.))(?!\w)(,? \d{4}\b)?",
    opening=r"A(?<!AA)r?(?:A|\.A\.)",
)
# The word is inside a longer title: "Regulation of Ferries Act", "Convention Rights Act".
_GOES_ON = re.compile(
    r"(?: of| and| \(?[A-Z][a-z]+\)?){0,6} (?:Act|Order|Regulations)\b(?! of the)"
)
_NEAR, _FAR, _REACH = 80, 900, 130
_DOMINANCE = 3
_QUOTE = "[“\"‘'„] ?"
_SHORT_NAME = (
    rf"(?:{_QUOTE})?(?:[Tt]he )?(?:said )?(?:{_QUOTE})?"
    r"((?:[A-Z\d][\w&.-]* ){0,4}[A-Z][\w&.]*(?:(?:, ?| of | )\d{4})?)"
)
_CALLED = rf",? (?:[a-z]+,? ){{0,6}}?{_SHORT_NAME}"
_DEFINITIONS = (
    finder(
        rf"[(\[;] ?(?:[a-z ,]{{1,40}}(?={_QUOTE}))?{_SHORT_NAME}[ ”\"’']*(?:for short)?[)\]]",
        opening=r"\((?![a-z0]+[)\]])",
    ),
    re.compile(rf"after(?:(?<=[Hh]ereinafter)|(?<=\b[Hh]ereafter)){_CALLED}").finditer,
    re.compile(rf"short(?:(?<=[Ff]or short)|(?<=[Ii]n short)){_CALLED}").finditer,
)
_NOTE_OPENING = re.compile(r"\d{1,3}\W{1,3}[A-Za-z ]{1,7}")
# The Official Journal's reference ends a title of any length.
_JOURNAL = re.compile(r"\(OJ [^()]{5,40}(?:\) \([^()]{5,50})?\)? ?\Z")
_YEAR = re.compile(r"\d{4}")
_NUMBERS = re.compile(r"^\d{4} |(?:,| of)? ?\(?(?:(?:[Nn]o\.? ?)?\b[\dIVXLC]+ of )?\d{4}.*")
# "Ferries Act 2031 (Commencement) Order 2032" is no Act.
_MADE_UNDER = re.compile(r" \([A-Z][^()\n]{3,150}\) (?:Order|Regulations)\b")
_LIST = re.compile(r"(?<=the )[A-Z][a-z]+, \w+ and ")  # "Tribunals, Courts and Enforcement Act"


class _Name(NamedTuple):
    """What two spellings of one name share: its letters in any order, and its year or number."""

    letters: str
    year: str


@dataclass(slots=True)
class TitleMention:
    """A title or a short name, where it stands in the text."""

    start: int
    end: int
    written: str
    kind: str
    """As "Act" or "Code"; empty for an acronym."""
    title: str | None = None
    """That of the instrument meant, spelt one way throughout the text, unless it is in doubt."""

    @property
    def name(self) -> _Name:
        """What other spellings of it have in common."""
        return _name(self.written)


def find_titles(text: str, local: Mapping[str, str]) -> list[TitleMention]:
    """Each mention of an instrument, in order. `local` says what names mean in this court."""
    mentions = sorted([*_titles(text), *_acronyms(text)], key=lambda mention: mention.start)
    defined, mentions = _definitions(text, mentions)
    meant, titles = [], []
    for mention in mentions:
        if meanings := defined.get(mention.name):  # A name may be defined again later on.
            meant.append(meanings[max(bisect_left(meanings, (mention.start,)) - 1, 0)][1])
        else:
            mention.written = local.get(mention.written, mention.written)
            meant.append(mention.name)
            titles += [mention] if _is_title(mention.written, mention.kind) else []
    instruments = _Instruments(titles, meant)
    named: dict[str, dict[_Name, int]] = defaultdict(dict)
    for mention, name in zip(mentions, meant, strict=True):
        instrument, is_defined = instruments.usual(name), mention.name in defined
        if mention.written == mention.kind != "Constitution":
            instrument = _in_context(text, mention, instrument, named[mention.kind], is_defined)
        elif instrument:
            of_its_kind = named[instruments.kinds[instrument]]
            of_its_kind.pop(instrument, None)
            of_its_kind[instrument] = mention.end
        if instrument:
            mention.title = instruments.title(instrument)
        elif mention.written == "Constitution":  # A court has but one, and need not name it.
            mention.title = mention.written
    return [mention for mention in mentions if mention.kind or mention.title]


def _in_context(
    text: str, mention: TitleMention, usual: _Name | None, named: dict[_Name, int], is_defined: bool
) -> _Name | None:
    """What a bare "the Act" means, given where each Act was last named, the latest last."""
    latest = next(reversed(named), None)
    before = text[max(mention.start - 6, 0) : mention.start].lower()
    if before.endswith("that ") or (before.endswith(("said ", "same ")) and not is_defined):
        return latest
    if before.endswith(("this ", "these ")):  # in a quotation, of whichever Act
        return usual if usual == latest else None
    if is_defined or mention.kind == "Order":
        return usual if is_defined else None
    if latest is None or len(named) == 1:
        return latest
    has_rival = usual != latest and text.find("\n", named[latest], mention.start) < 0
    return usual if usual in named and not has_rival else None


class _Instruments:
    """The instruments that a text names, each known by the fullest of its names."""

    def __init__(self, titles: list[TitleMention], meant: list[_Name]) -> None:
        self.kinds = {mention.name: mention.kind for mention in titles}
        self._spellings: dict[_Name, Counter[str]] = defaultdict(Counter)
        for mention in titles:
            self._spellings[mention.name][mention.written] += 1
        # A shorter name has fewer letters or no year, so that `_fit` never goes round in a circle.
        self._shorter = {
            name: {
                short
                for short in _shortenings(next(iter(self._spellings[name])), kind)
                if (len(short.letters), short.year) < (len(name.letters), name.year)
            }
            for name, kind in self.kinds.items()
        }
        self._fuller: dict[_Name, list[_Name]] = defaultdict(list)
        for name, shorter in self._shorter.items():
            for short in shorter:
                self._fuller[short].append(name)
        self._fitting = cache(self._fit)
        self.usual, self.title = cache(self._choose), cache(self._spell)
        self._counts = Counter(fit[0] for fit in map(self._fitting, meant) if len(fit) == 1)

    def _fit(self, name: _Name) -> list[_Name]:
        """The instruments that a name may stand for: those with just its words, if any."""
        fuller = self._fuller.get(name, [])
        fuller = [one for one in fuller if one.letters == name.letters] or fuller
        fullest = [root for one in fuller for root in self._fitting(one)]
        return list(dict.fromkeys(fullest)) if fullest or name not in self.kinds else [name]

    def _choose(self, name: _Name) -> _Name | None:
        """The one that fits, or that is named far more often; or else a title as it is written."""
        fit = sorted(self._fitting(name), key=self._counts.__getitem__, reverse=True)
        if len(fit) == 1 or (fit and self._counts[fit[0]] >= _DOMINANCE * self._counts[fit[1]]):
            return fit[0]
        return name if name in self.kinds else None

    def _spell(self, name: _Name) -> str:
        """The usual spelling, which may be that of a shorter title if that has the year."""
        spellings = self._spellings[name].copy()
        for short in sorted(self._shorter[name] & self.kinds.keys()):
            if short.year and self._fitting(short) == [name]:
                spellings += self._spellings[short]
        return max(spellings, key=len if "/" in name.year else spellings.__getitem__)


@lru_cache(maxsize=8192)
def _name(written: str) -> _Name:
    if "/" in written and (number := re.search(r"\d+/\d+", written)):
        return _Name("".join(_KIND.findall(written)[-1:]).rstrip("s"), number[0])
    year, letters = _YEAR.search(written), "".join(_words(written))
    in_order = letters if written.isupper() else sorted(letters)  # An acronym keeps its order.
    return _Name("".join(in_order), year[0] if year else "")


def _words(written: str) -> list[str]:
    undated = _NUMBERS.sub("", written) if _YEAR.search(written) else written
    words = re.findall("[a-z]+", undated.lower())
    return [word for word in words if word not in _LINKS and word != "the"]


@lru_cache(maxsize=1024)
def _is_title(written: str, kind: str) -> bool:
    """Whether the words could tell the instrument from any other."""
    is_telling = set(_words(written)) - _VAGUE - {kind.lower()} or "/" in written
    return bool(kind and is_telling and (_name(written).year or kind != "Order"))


def _shortenings(title: str, kind: str) -> set[_Name]:
    """The title without its year, its first words, its subject, or all that follows its "and"."""
    name, year = _NUMBERS.sub("", title), _name(title).year
    words = name.split()
    if "Amendment" in name:
        shorts = {name, f"Amendment {kind}", f"Amending {kind}"}
    else:
        shorts = {name, kind, re.sub(r" (?:of|on) .*", "", name)}
        shorts.add(f"{name.partition(' and ')[0]} {kind}")
        shorts.update(" ".join(words[start:]) for start in range(1, len(words) - 1))
        shorts = {short for short in shorts if kind in short}
    initials = "".join(word[0] for word in words if word[0].isupper())
    dated = {f"{short} {year}" for short in (*shorts, kind, initials) if year.isdecimal()}
    unbracketed = [] if "Amendment" in name else [re.sub(r" \(.*\)", "", name)]
    return set(map(_name, (*shorts, *dated, *unbracketed)))


def _definitions(
    text: str, mentions: list[TitleMention]
) -> tuple[dict[_Name, list[tuple[int, _Name]]], list[TitleMention]]:
    """Where each short name is defined and as what, and the mentions outside the definitions."""
    defined: dict[_Name, list[tuple[int, _Name]]] = defaultdict(list)
    starts = [mention.start for mention in mentions]
    inside: set[int] = set()
    matches = (match for find in _DEFINITIONS for match in find(text))
    for match in sorted(matches, key=re.Match.start):
        at = bisect_left(starts, match.start())
        near = range(max(bisect_left(starts, match.start() - _FAR), at - 30), at)
        title = _defined(text, match, [mentions[i] for i in near if i not in inside])
        if title and title.name != _name(match[1]):
            defined[_name(match[1])].append((match.start(), title.name))
            inside.update(range(at, bisect_left(starts, match.end())))
    return defined, [mention for at, mention in enumerate(mentions) if at not in inside]


def _defined(text: str, match: re.Match[str], before: list[TitleMention]) -> TitleMention | None:
    """The title, of those just before, for which `match` defines a short name."""
    start, short = match.start(), match[1]
    titles = [title for title in before if _is_title(title.written, title.kind)]
    line = text.rfind("\n", max(start - _FAR, 0), start) + 1 or max(start - _FAR, 0)
    if _NOTE_OPENING.fullmatch(text, line, start):  # Its mark is lost, so only one title may fit.
        fitting = {title.name: title for title in titles if _is_short_for(short, title)}
        return fitting.popitem()[1] if len(fitting) == 1 else None
    titles = [title for title in titles if title.start >= line]
    if text.startswith(" (OJ ", match.end()) or _JOURNAL.search(
        text, max(start - 110, line), start
    ):
        return next((title for title in reversed(titles) if "/" in title.written), None)
    is_near = titles and start - titles[-1].end < _NEAR
    return titles[-1] if is_near and _is_short_for(short, titles[-1]) else None


def _is_short_for(short: str, title: TitleMention) -> bool:
    """Whether it has the title's kind or its initials, and no other year: "the 1998 Act", "HRA"."""
    initials = iter(re.findall(r"\b[A-Z]", title.written.upper()))
    letters = re.findall(r"[A-Z]", short)
    is_acronym = len(letters) > 1 and all(letter in initials for letter in letters)
    return (title.kind in short or is_acronym) and _name(short).year in title.name.year


def _titles(text: str) -> Iterator[TitleMention]:
    reached = 0
    for kind in _find_kinds(text):
        if kind.start() < reached:
            continue
        start, end = _title_start(text, kind.start(), reached), kind.end()
        if kind[0] in _OPEN_ENDED and (subject := _SUBJECT.match(text, end)):
            end = subject.end()
        date = found[0] if (found := _DATE.match(text, end)) else ""
        # A European instrument's number is part of the title of those that amend it.
        is_inner = "/" in date and text.endswith(
            ("amending ", "repealing ", "amended by "), 0, start
        )
        if order := _MADE_UNDER.match(text, end + len(date)):
            kind = _KIND.search(text, order.end() - len("Regulations")) or kind
            end, date = order.end(), found[0] if (found := _DATE.match(text, order.end())) else ""
        if (date and not is_inner) or not (date or _GOES_ON.match(text, end)):
            name, reached = text[start:end], end + len(date)
            known = _KNOWN.get(name.removesuffix(" and Fundamental Freedoms"))
            yield TitleMention(start, reached, known or name + date, kind[0])


def _acronyms(text: str) -> Iterator[TitleMention]:
    for acronym in _find_acronyms(text):
        title = _KNOWN.get(acronym[1])
        if title is None:
            yield TitleMention(*acronym.span(), acronym[0], "")
        elif not acronym[2] or "," in acronym[2]:  # "ECHR 2001" is a law report.
            yield TitleMention(*acronym.span(), title, _KIND.findall(title)[-1])


def _title_start(text: str, end: int, floor: int) -> int:
    if text.endswith((" the ", " that ", " this ", " an ", " a ", "The "), 0, end):
        return end
    window = max(end - _REACH, floor, text.rfind("\n", max(end - _REACH, 0), end) + 1)
    start = end
    for token in reversed(list(_TITLE_WORD.finditer(text, window, end))):
        word, at = token[0], token.start()
        if len(word) == 4 and word.isdecimal():  # "the 2031 Act", "the 2031 Ferries Act"
            return at if start == end or text.endswith("he ", 0, at) else start
        is_closed = word[-1] in ".," and word != "etc." and not _LIST.match(text, at, end)
        if is_closed or word.rstrip(",") in _STOPS or word.startswith("No."):
            break
        if (word[0].isupper() and not word.endswith(("’s", "'s"))) or word[:-2] in _POSSESSIVES:
            start = at
        elif not (word[0] == "(" and len(word) > 1) and (word not in _LINKS or start == end):
            break
    return start - len(next((words for words in _OPENINGS if text.endswith(words, 0, start)), ""))
