"""Mentions of cases merged into one tally a case."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from comity.citations.cases import (
    COMMON_PARTIES,
    JUDICIAL_SUFFIXES,
    NAME_STOPS,
    CaseMention,
    find_cases,
)
from comity.citations.grammar import find_citations
from comity.jurisdictions import get_jurisdiction
from comity.jurisdictions.united_states import STATES
from comity.text.words import word_set

_VERSUS = re.compile(r" (?:vs?\.?|versus) ", re.IGNORECASE)
_WORD = re.compile(r"[A-ZÀ-ÞĀ-Ž][\w-]+")
_MOST_PARALLEL = 2
_NOTE_LABEL = 8
_MOST_NAMESAKES = 8
# A name with one of these words, and no "v", is that of a court or a judge.
_BENCH_WORDS = word_set("Court House Tribunal Division Judge Lord Lady J LJ LJJ JJ CJ")
# Before or after a surname these mean a person, and not the case that bears the name.
_TITLES = word_set(
    "Mr Mr. Mrs Mrs. Ms Ms. Miss Dr Dr. Lord Lady Sir Justice Judge Professor Baroness Viscount"
)
# Nobody shortens a name to a place, which a judgment mentions for many other reasons.
_PLACES = STATES | word_set("""
    Chicago England Scotland Wales Ireland France Germany Italy Spain Austria Belgium Cyprus Greece
    Poland Russia Turkey Ukraine Alberta Manitoba Saskatchewan Victoria Queensland Bombay Madras
    Calcutta Delhi Punjab Bihar Kerala Gujarat Maharashtra Rajasthan
""")
_NO_SHORT_NAMES = COMMON_PARTIES | _PLACES
_CONTEXT = 300
_HISTORY = re.compile(
    r"(?:primary|trial) judge|courts? below|(?:decision|judgment) (?:below|under appeal)"
    r"|at first instance|[Oo]n remand|Full Court|District Court|(?:prior|earlier|first) appeal"
)
_RELATOR = r" ex rel(?!.* v\.? ).*"


class Tally(NamedTuple):
    """One authority, with the offset of each of its mentions."""

    name: str
    citation: str | None
    offsets: list[int]


@dataclass(eq=False, slots=True)
class _Case:
    name: str = ""
    citations: dict[str, str] = field(default_factory=dict)
    year: str | None = None
    is_case_name: bool = False
    jurisdiction: str | None = None
    aliases: list[str] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)

    def add(self, mention: CaseMention) -> None:
        # A name with both parties is best, and surest where a citation marks its end.
        new = bool(_VERSUS.search(mention.name or "")), bool(mention.citations)
        old = bool(_VERSUS.search(self.name)), bool(self.citations)
        if mention.name and (new > old or not self.name):
            self.name = mention.name
        for citation in mention.citations:
            self.jurisdiction = self.jurisdiction or citation.jurisdiction
            if not citation.is_short:
                self.citations.setdefault(citation.key, citation.text)
        self.is_case_name |= mention.is_case_name
        self.year = self.year or mention.year
        self.aliases += [mention.alias] if mention.alias else []
        self.offsets.append(mention.start)

    def citation(self) -> str | None:
        texts = list(self.citations.values())[:_MOST_PARALLEL]
        year = f" ({self.year})" if self.year and self.year not in "".join(texts) else ""
        return ", ".join(texts) + year if texts else None


def tally_cases(
    text: str, notes: Mapping[int, int], title: str | None, history: str
) -> list[Tally]:
    """The cases cited in `text`, less those with this title or with a citation in `history`.

    `notes` maps the offset of each footnote to that of the paragraph that calls it.
    """
    mentions = _with_footnoted_citations(find_cases(text), notes)
    own_citations = {one.key for one in find_citations(history) if one.identifies}
    own_words = set(re.findall(r"[^\W\d]+", (title or "").lower()))
    own_words |= {"s"} if "state" in own_words else set()  # as South Africa writes it
    named = [case for case in _once_each(_merged(mentions)) if _is_case_name(case)]
    litigants = Counter(party for case in named for party in _parties(case.name))

    def is_own(case: _Case) -> bool:
        """With both parties, or with one that is seldom in court, where the history is told."""
        parties = _parties(re.sub(_RELATOR, "", case.name))
        shared = own_words.intersection(parties)
        if shared.issuperset(parties) or not own_citations.isdisjoint(case.citations):
            return True
        line = text.rfind("\n", 0, case.offsets[0]) + 1
        start = notes.get(line, max(line, case.offsets[0] - _CONTEXT))
        is_told = _HISTORY.search(text, start, min(start + 2 * _CONTEXT, case.offsets[0]))
        rare = {party.title() for party in shared if litigants[party] < 3}
        return bool(is_told and rare - _NO_SHORT_NAMES)

    cases = [case for case in named if not is_own(case)]
    _add_short_forms(text, cases, mentions, own_words)
    return [Tally(case.name, case.citation(), sorted(case.offsets)) for case in cases]


def _is_case_name(case: _Case) -> bool:
    """What stands before a citation may be a court or a judge, where the case is not named."""
    if _VERSUS.search(case.name):
        return True
    is_named = case.is_case_name or len(case.offsets) > 1
    is_bench = not _BENCH_WORDS.isdisjoint(re.findall(r"\w+", case.name))
    return is_named and bool(case.citations) and not is_bench


def _with_footnoted_citations(
    mentions: list[CaseMention], notes: Mapping[int, int]
) -> list[CaseMention]:
    """Pair the names in a paragraph with the bare citations in its footnotes, if they tally."""
    starts = [mention.start for mention in mentions]
    bare: dict[int, list[int]] = {}
    first_note: dict[int, int] = {}
    for start, caller in notes.items():
        first_note.setdefault(caller, start)
        at = bisect_left(starts, start)
        if at < len(starts) and starts[at] - start <= _NOTE_LABEL and mentions[at].name is None:
            bare.setdefault(caller, []).append(at)
    first_named: dict[tuple[str, ...], int] = {}
    for at, mention in enumerate(mentions) if bare else ():
        first_named.setdefault(_parties(mention.name or ""), at)
    paired: list[CaseMention | None] = list(mentions)
    for caller, cited in bare.items():
        in_body = range(bisect_left(starts, caller), bisect_left(starts, first_note[caller]))
        named = [at for at in in_body if not mentions[at].citations]
        if len(named) > len(cited):
            named = [at for at in named if first_named[_parties(mentions[at].name or "")] == at]
        if len(named) == len(cited):
            for name, note in zip(named, cited, strict=True):
                paired[name] = replace(mentions[name], citations=mentions[note].citations)
                paired[note] = None
    return [mention for mention in paired if mention]


@lru_cache(maxsize=1024)
def _parties(name: str) -> tuple[str, ...]:
    """A word for each party, by which two spellings of a name are known to be one case."""
    keys = []
    for party in _VERSUS.split(name, maxsplit=1):
        words = re.findall(r"[^\W\d]+", party.removeprefix("The "))
        telling = [w for w in words if w[0].isupper() and COMMON_PARTIES.isdisjoint((w, w.title()))]
        keys.append("".join((telling or words)[:1]).lower())
    number = re.search(r"\([Nn]o\.? ?(\d+)\)", name)
    return (*keys, number[1]) if number else tuple(keys)


def _merged(mentions: list[CaseMention]) -> list[_Case]:
    """Mentions are of one case if they share a citation, or a name and no rival citation."""
    cases: list[_Case] = []
    by_citation: dict[str, _Case] = {}
    by_name: dict[tuple[str, ...], _Case] = {}
    by_volume: dict[str, _Case] = {}
    for mention in mentions:
        keys = [citation.key for citation in mention.citations if citation.identifies]
        parties = _parties(mention.name) if mention.name else ()
        volumes = [re.sub(r"\W|(?:\bat )?\d+$", "", c.text) for c in mention.citations]
        case = next((by_citation[key] for key in keys if key in by_citation), None)
        namesake = by_name.get(parties)
        if case is None and namesake and not (keys and _is_rival(mention, namesake)):
            case = namesake
        if case is None and mention.citations and mention.citations[0].is_short:
            case = by_volume.get(volumes[0])
        if case is None:
            case = _Case()
            cases.append(case)
        case.add(mention)
        by_citation.update(dict.fromkeys(keys, case))
        by_volume.update(dict.fromkeys(volumes, case))
        if len(parties) > 1:
            by_name[parties] = by_name[parties[:1]] = case
            by_name.setdefault(parties[1:2], case)
        elif parties:
            by_name.setdefault(parties, case)
    return cases


def _once_each(cases: list[_Case]) -> list[_Case]:
    """The named cases. One with no citation joins a namesake, as its name may have grown since."""
    first: dict[tuple[str, ...], _Case] = {}
    for case in sorted(cases, key=lambda case: not case.citations):
        namesake = first.setdefault(_parties(case.name), case)
        if namesake is not case and not case.citations:
            namesake.offsets, case.name = sorted(namesake.offsets + case.offsets), ""
    return [case for case in cases if case.name]


def _is_rival(mention: CaseMention, case: _Case) -> bool:
    """Whether the same name with a new citation is another decision, such as the one appealed."""
    years = {case.year, *case.citations.values()}
    cited = re.search(r"\d{4}", mention.year or mention.citations[0].text)
    return bool(case.citations) and not (cited and any(cited[0] in text for text in years if text))


def _short_names(case: _Case) -> list[list[str]]:
    """The runs of words by which a court may call the case, each from its first telling word."""
    parties = _VERSUS.split(case.name, maxsplit=1)
    called_by = get_jurisdiction(case.jurisdiction).short_names
    runs = []
    for party in parties[:1] if called_by == "first party" else parties:
        words = _WORD.findall(party)
        if words[:1] and words[0] in COMMON_PARTIES:
            marked = re.search(
                r"\b(?:[Rr]e|[Ee]x p(?:arte)?\.?|application of|Matter of|The|Smt\.|Shri|M/s\.?) "
                r"(.*)|^R \((.*)",
                party,
            )
            words = _WORD.findall(marked[1] or marked[2]) if marked else []
        runs.append(words)
    runs = [words for words in runs if words and words[0] not in _NO_SHORT_NAMES]
    aliases = [_WORD.findall(alias) for alias in case.aliases]
    return aliases + (runs if called_by == "either party" else runs[:1])


def _add_short_forms(
    text: str, cases: list[_Case], mentions: list[CaseMention], own_words: set[str]
) -> None:
    """Count "Quill" as Quill v Marsh, from where that case is first named."""
    bearers: dict[str, list[tuple[_Case, list[str]]]] = {}
    for case in cases:
        for words in _short_names(case):
            if words and words[0].lower() not in own_words:
                bearers.setdefault(words[0], []).append((case, words))
    spans = iter([(mention.start, mention.end) for mention in mentions])
    span = (0, 0)
    found: list[tuple[str, _Case, int]] = []
    early: Counter[str] = Counter()
    for word in _WORD.finditer(text) if bearers else ():
        if word[0] not in bearers:
            continue
        while span[1] <= word.start():
            span = next(spans, (len(text), len(text)))
        if span[0] <= word.start():
            continue
        fitting = [
            case
            for case, words in bearers[word[0]][:_MOST_NAMESAKES]
            if case.offsets[0] < word.start() and _stands_alone(text, word, words)
        ]
        if fitting:
            found.append((word[0], max(fitting, key=lambda case: len(case.offsets)), word.start()))
        elif word.start() < bearers[word[0]][0][0].offsets[0]:
            early[word[0]] += 1
    # A word already in use before the case is named belongs to a party, a place or a thing.
    totals = Counter(key for key, _, _ in found)
    for key, case, offset in found:
        if early[key] <= 1 + totals[key] // 10:
            case.offsets.append(offset)


def _stands_alone(text: str, word: re.Match[str], name: list[str]) -> bool:
    """Whether the word is the case's name, and not part of a person's or of some other name."""
    before = text[max(word.start() - 20, 0) : word.start()].rpartition("\n")[2]
    previous = before.split()[-1] if before.endswith(" ") and before.strip() else ""
    is_in_name = previous[:1].isupper() and previous[-1].isalpha() and previous not in NAME_STOPS
    if is_in_name or previous in _TITLES or before[-1:].isalnum():
        return False
    after = text[word.end() : word.end() + 20]
    following = after.split(" ")[1].rstrip(",") if after.startswith(" ") else ""
    next_word = _WORD.match(following)
    is_name = not next_word or next_word[0] in (*name, "Court", "Lord", "Lady")
    return is_name and following not in JUDICIAL_SUFFIXES
