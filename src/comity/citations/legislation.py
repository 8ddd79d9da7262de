"""Mentions of legislation, with short forms resolved to the titles that they stand for."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from comity.text.courts import authorities as known

_KIND = re.compile("(?:" + "|".join(sorted(known.INSTRUMENTS, reverse=True)) + r")\b(?![’']s)")
_TITLE_WORD = re.compile(r"\([A-Z][^()\n]{0,60}\)|[^\s()\[\];:“”\"‘]+|\S")
_SUBJECT = re.compile(
    r" (?:of|on|for|against|relating to) (?:the )?[A-Z][a-z]+"
    r"(?: (?:(?:of|and) (?:the )?)?(?!Art|Sec|Act\b|Court\b|Code\b|Conv|The\b"
    r"|In\b)[A-Z][a-z]+){0,8}"
)
_DATE = re.compile(
    r"(?: \((?:EC|EU|EEC)\))?(?: No\.?)? \d{2,4}/\d{1,4}(?:/E[A-Z]{1,2})?"
    r"| \d{1,3} of (?:1[6-9]|20)\d\d\b"
    r"|(?:,| of)? \(?(?:1[6-9]|20)\d\d\b(?:(?<=\(\d{4})\))?"
    r"(?: \((?:Cth|NSW|Vic|Qld|WA|SA|Tas|UK|NZ)\))?"
)
_ALIAS = re.compile(
    r"(?:,? \([^()\n]{1,30}\)|, [RS]\.[^()\n]{1,40}?)?,? [(\[][^()\n]{0,50}?[“\"‘']?"
    r"(?:the )?[“\"‘']?"
    r"((?:[A-Z\d][\w&.]* ){0,3}[A-Z][\w&.]*(?: \d{4})?)[”\"’']?[)\]]"
)
# A number after what may be the last letter of a unit; the unit itself is then looked up.
_PROVISION = re.compile(
    r"(?P<number>[0-9](?:(?<=[nsetg.] .)|(?<=\..))[0-9]{0,3}[A-Z]{0,2})\b"
    r"(?: ?\(\w{1,4}\)| §§? ?\d| para\. \d| \(art\. [\d-]+\)){0,5}"
    r"(?P<protocol> of (?:the First Protocol|Protocol (?:No\.? ?)?\d{1,2}))?"
)
_OF = re.compile(
    r"(?:(?:,| and| or| to) \d[\w()]{0,12}){0,5},? (?:of )?(?:the |that |this )?(?:said )?"
)
_CODE = re.compile(
    r"(U\. ?S\. ?C\.(?: ?A\.)?|USC|C\. ?F\. ?R\.|CFR) ?(?:[§\ufffd]{1,2} ?)?"
    r"(\d{1,5}[a-z]?(?:\.\d{1,4})?)"
)
_AMENDMENT = re.compile(r" Amendment\b")
# Not where it is being defined, nor where it is a law report's: "ECHR 2001".
_ACRONYM = re.compile(r"[A-Z](?:[A-Z]{2,9}|rPC|r?\.[A-Z]\.[A-Z]\.)(?![\w)”\"]|’\)| \d{4})")
# The word is inside a longer title: "Regulation of Ferries Act", "Convention Rights Act".
_GOES_ON = re.compile(
    r"(?: of| and| \(?[A-Z][a-z]+\)?){0,6} (?:Act|Order|Regulations)\b(?! of the)"
)
_REACH = 130


@dataclass(frozen=True, slots=True)
class LegislationMention:
    title: str
    provision: str | None
    """As "section 3" or "Article 8", without subdivisions."""
    start: int


@dataclass(slots=True)
class _Names:
    """What the text has so far called its instruments."""

    titles: dict[str, str] = field(default_factory=lambda: dict(known.KNOWN_INSTRUMENTS))
    defined: set[str] = field(default_factory=set)
    counts: Counter[str] = field(default_factory=Counter)

    def resolve(self, name: str, date: str, kind: str) -> str | None:
        """The title for a name as written, which later short forms may then refer to."""
        name = name.removesuffix(" and Fundamental Freedoms")
        title = known.KNOWN_INSTRUMENTS.get(name) or self.titles.get(name + date)
        if title:
            if name != kind:
                self._shorten(kind, title)
            return title
        year = re.search(r"\d{4}", date)
        if name == kind and "/" not in date:
            by_year = self.titles.get(f"{year[0]} {kind}") if year else None
            return by_year or (kind if kind == "Constitution" else None)
        if name[0].isdecimal():
            return name
        title = (year and self.titles.get(f"{name} {year[0]}")) or name + date
        self.titles[name + date] = self.titles[name] = title
        if year:
            self.titles[f"{name} {year[0]}"] = self.titles[f"{year[0]} {kind}"] = title
        self._shorten(kind, title)
        return title

    def define(self, alias: str, title: str) -> None:
        self.titles[alias] = title
        self.defined.add(alias)

    def _shorten(self, kind: str, title: str) -> None:
        """A bare "the Act" is the one so defined, or else the one most often named."""
        self.counts[title] += 1
        is_chief = self.counts[title] >= self.counts[self.titles.get(kind, "")]
        if is_chief and kind not in self.defined | known.NEED_YEAR and "Amendment" not in title:
            self.titles[kind] = title


def find_legislation(text: str, convention: bool = False) -> list[LegislationMention]:
    """Every mention of an instrument or of one of its provisions, in order.

    `convention` says that a bare "Article 8" is the European Convention's, as in Strasbourg.
    """
    names = _Names()
    if convention:
        names.define("Convention", known.CONVENTION)
    titles = dict(_titles(text, names))
    for acronym in _ACRONYM.finditer(text):
        if title := names.titles.get(acronym[0]):
            titles.setdefault(acronym.start(), title)
    mentions = list(_provisions(text, titles, convention or known.CONVENTION in titles.values()))
    mentions += [LegislationMention(title, None, start) for start, title in titles.items()]
    return sorted([*mentions, *_american(text)], key=lambda mention: mention.start)


def _titles(text: str, names: _Names) -> Iterator[tuple[int, str]]:
    reached = 0
    for kind in _KIND.finditer(text):
        if kind.start() < reached:
            continue
        start, end = _title_start(text, kind.start(), reached), kind.end()
        if kind[0] in known.OPEN_ENDED and (subject := _SUBJECT.match(text, end)):
            end = subject.end()
        date = _DATE.match(text, end)
        if not date and (kind[0] in known.NEED_YEAR or _GOES_ON.match(text, end)):
            continue
        title = names.resolve(text[start:end], date[0] if date else "", kind[0])
        reached = date.end() if date else end
        if title is None:
            continue
        alias = _ALIAS.match(text, reached) if (start, reached) != kind.span() else None
        if alias and _shortens(alias[1], title, kind[0]):
            names.define(alias[1], title)
            reached = alias.end()
        yield start, title


def _shortens(alias: str, title: str, kind: str) -> bool:
    """Whether words in brackets after a title are a name for it: "the 1998 Act", "HRA"."""
    initials = iter(re.sub(r"[^A-Z]", "", title) + "A")
    letters = re.sub(r"[^A-Z]", "", alias)
    found = sum(letter in title for letter in letters)
    return kind in alias or (letters[:1] in initials and found >= len(letters) - 1 > 0)


def _title_start(text: str, end: int, floor: int) -> int:
    if text.endswith((" the ", " that ", " this ", " an ", " a ", "The "), 0, end):
        return end
    window = max(end - _REACH, floor, text.rfind("\n", max(end - _REACH, 0), end) + 1)
    start = end
    for token in reversed(list(_TITLE_WORD.finditer(text, window, end))):
        word = token[0]
        if start == end and len(word) == 4 and word.isdecimal():
            return token.start()
        if (
            word in known.NAME_STOPS
            or word in known.TITLE_STOPS
            or (word[-1] in ".," and word != "etc.")
        ):
            break
        if (word[0].isupper() and not word.endswith(("’s", "'s"))) or word[
            :-2
        ] in known.TITLE_POSSESSIVES:
            start = token.start()
        elif not (word[0] == "(" and len(word) > 1) and (
            word not in known.TITLE_LINKS or start == end
        ):
            break
    opening = next((words for words in known.TITLE_OPENINGS if text.endswith(words, 0, start)), "")
    return start - len(opening)


def _provisions(
    text: str, titles: dict[int, str], convention: bool
) -> Iterator[LegislationMention]:
    """A bare "section 3" belongs to the instrument last, or else first, named with that section.

    A title that follows a provision is taken out of `titles`, so that it counts once.
    """
    found: list[tuple[str, int, str | None]] = []
    for match in _PROVISION.finditer(text):
        before = text[max(match.start() - 14, 0) : match.start()]
        word = before.removesuffix(" ").rpartition(" ")[2].rpartition("\n")[2].lstrip("(")
        unit = known.UNITS.get(word.lower())
        if unit is None or word in ("S.", "S", "Rules", "Regulations"):  # A report, or a title.
            continue
        provision, start = (
            f"{unit} {match['number']}",
            match.start() - len(before) + before.rfind(word),
        )
        link = _OF.match(text, match.end())
        title = titles.pop(link.end(), None) if link else None
        if match["protocol"]:
            number = (re.findall(r"\d+", match["protocol"]) or ["1"])[0]
            provision, title = f"{provision} of Protocol No. {number}", known.CONVENTION
        if title or not text.startswith(" of ", match.end()):
            found.append((provision, start, title))
    owners = {provision: title for provision, _, title in reversed(found) if title}
    for provision, start, title in found:
        if title:
            owners[provision] = title
        unit, _, number = provision.partition(" ")
        is_right = unit == "Article" and number.isdecimal() and int(number) <= known.LAST_RIGHT
        owner = owners.get(provision) or (known.CONVENTION if convention and is_right else None)
        if owner:
            yield LegislationMention(owner, provision, start)


def _american(text: str) -> Iterator[LegislationMention]:
    """Sections of the federal codes, and amendments to the Constitution."""
    sections: dict[str, str] = {}
    if any(code in text for code in ("S.C.", "S. C.", "F.R.", "F. R.", "USC", "CFR")):
        for code in _CODE.finditer(text):
            if volume := re.search(
                r"\b(\d{1,2}) ?\Z", text[max(code.start() - 4, 0) : code.start()]
            ):
                series = "U.S.C." if code[1][0] == "U" else "C.F.R."
                sections[code[2]] = f"{volume[1]} {series} § {code[2]}"
                yield LegislationMention(sections[code[2]], None, code.start())
    for bare in re.finditer(r"§ ?(\d{1,5}[a-z]?(?:\.\d{1,4})?)", text) if sections else ():
        if bare[1] in sections and not text[max(bare.start() - 4, 0) : bare.start()].rstrip(
            " §"
        ).endswith(("C.", "R.", "A.", "SC", "FR")):
            yield LegislationMention(sections[bare[1]], None, bare.start())
    is_american = any(sign in text for sign in ("United States", "U.S.", "U. S."))
    for amendment in _AMENDMENT.finditer(text) if is_american else ():
        ordinal = text[max(amendment.start() - 12, 0) : amendment.start()].rpartition(" ")[2]
        if ordinal in known.AMENDMENTS and not text.startswith((" Act", ")"), amendment.end()):
            yield LegislationMention(
                known.US_CONSTITUTION, f"{ordinal} Amendment", amendment.start() - len(ordinal)
            )
