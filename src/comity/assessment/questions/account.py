"""Search an account by the word, so that a pattern is tried only on sentences that may match."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache, cached_property
from itertools import accumulate, product
from typing import NamedTuple

from comity.assessment.results import Evidence
from comity.assessment.words import fold, without_marks

# The reader's splitter alone would take longer than all the questions.
_SENTENCE_END = re.compile(
    r"[.!?\n](?:(?<=\n)|(?<!\b[a-z]\.)(?<!\b(?:mr|ms|dr|st|no)\.)(?<!\bsept\.)"
    r"(?<!\b(?:mrs|art|jan|feb|mar|apr|jun|jul|aug|sep|oct|nov|dec)\.)[\"')]? +)"
)
_CLAUSE_END = re.compile(
    r"[;:,\n]|[.!?] | - | (?:and|but|because|although|though|so|after|when|while) "
)
_DENIAL = re.compile(
    r"\b(?:no|not|never|neither|nor|nobody|none|cannot|nothing (?:has|was|is))\b|n't\b"
)
_NO_DENIAL = re.compile(
    r"stop|suspend|halt|prevent|delay|want|doubt|know|why|first time"
    r"|protect|investigat|about|pursue"
)
_NOBODY = ("neither", "nobody has", "no one has", "none of")
_LONGEST_CLAUSE, _LONGEST_SENTENCE, _MOST_SENTENCES = 100, 2000, 200


@cache
def _stems(wanted: str) -> dict[str, list[tuple[str, set[str], str]]]:
    """Each stem, its whole words and its unfinished one, under three letters of its longest."""
    index: dict[str, list[tuple[str, set[str], str]]] = {}
    for choices in wanted.split():
        for words in product(*(word.split("|") for word in choices.split("_"))):
            entry = (" ".join(words), set(words[:-1]), words[-1])
            index.setdefault(max(words, key=len)[:3], []).append(entry)
    return index


def clause(text: str, at: int) -> tuple[str, str]:
    """The words of a clause before the offset `at`, and those from it on."""
    before = _CLAUSE_END.split(text[max(at - _LONGEST_CLAUSE, 0) : at])[-1]
    return before, _CLAUSE_END.split(text[at : at + _LONGEST_CLAUSE], maxsplit=1)[0]


def denies(words: str) -> bool:
    """Whether there is a negative among some words."""
    return bool(_DENIAL.search(words))


def is_denied(before: str) -> bool:
    """Whether a clause's last few words deny what follows. A negative further off seldom does."""
    is_negative = denies(" ".join(before.split()[-4:])) or before.strip().startswith(_NOBODY)
    return is_negative and not _NO_DENIAL.search(before)


class Sentence(NamedTuple):
    """A sentence of an account."""

    start: int
    """Its offset in the account's `text`."""
    text: str
    """In lower-case ASCII."""
    evidence: Evidence

    def affirms(self, pattern: re.Pattern[str]) -> bool:
        """Whether the pattern is found, and not after a negative."""
        return any(
            not denies(clause(self.text, one.start())[0]) for one in pattern.finditer(self.text)
        )


class Account:
    """The paragraphs of some facts, as they stand on the day `today`."""

    def __init__(self, paragraphs: Sequence[Evidence], today: date) -> None:
        self.today = today
        self._paragraphs = paragraphs
        self._paragraph_starts = [0, *accumulate(len(one.text) + 1 for one in paragraphs)]
        self.written = "\n".join(paragraph.text for paragraph in paragraphs)
        self.text = fold(self.written)
        self._plain = f" {without_marks(self.text)} "
        self.counts = Counter(self._plain.split())
        self.vocabulary = sorted(self.counts)
        self._initials = {word[:3] for word in self.vocabulary}

    def mentions(self, stems: str) -> bool:
        """Whether any of the stems is used."""
        return any(" " not in stem or f" {stem}" in self._plain for stem in self._possible(stems))

    def offsets(self, stems: str) -> set[int]:
        """Where words start as any of the stems does.

        In a stem `_` is a space, so "ex_" is a whole word, and `|` is a choice between words, so
        "send|fly_me|us" is four phrases.
        """
        return {at for stem in self._possible(stems) for at in self.find(stem)}

    def find(self, start: str) -> Iterator[int]:
        """Where words start with these letters and spaces."""
        at = -1
        while (at := self._plain.find(f" {start}", at + 1)) >= 0:
            yield at

    def sentences(self, stems: str, last: int = _MOST_SENTENCES) -> list[Sentence]:
        """The last sentences that use any of the stems, in order."""
        indexes = {bisect_right(self._starts, at) - 1 for at in self.offsets(stems)}
        return [self._sentence(index) for index in sorted(indexes)[-last:]]

    def sentence_at(self, offset: int) -> Sentence:
        """The sentence that holds an offset into `text`."""
        return self._sentence(bisect_right(self._starts, offset) - 1)

    def after(self, sentence: Sentence) -> list[Sentence]:
        """The next sentence, if there is one."""
        index = bisect_right(self._starts, sentence.start)
        return [self._sentence(index)] if index < len(self._starts) else []

    def _possible(self, stems: str) -> Iterator[str]:
        """The stems whose words all occur, which saves searching the text for the rest."""
        known, index = self.vocabulary, _stems(stems)
        for initials in index.keys() & self._initials:
            for stem, whole, last in index[initials]:
                if whole <= self.counts.keys():
                    at = bisect_left(known, last)
                    if at < len(known) and known[at].startswith(last):
                        yield stem

    @cached_property
    def _starts(self) -> list[int]:
        ends = (found.end() for found in _SENTENCE_END.finditer(self.text))
        starts = [0]
        for end in (*ends, len(self.text)):  # Text without full stops is cut into lengths.
            starts += [*range(starts[-1] + _LONGEST_SENTENCE, end, _LONGEST_SENTENCE), end]
        return starts[:-1]

    def _sentence(self, index: int) -> Sentence:
        start, *following = self._starts[index : index + 2]
        text = self.text[start : following[0] if following else None].rstrip()
        at = bisect_right(self._paragraph_starts, start) - 1
        whole, first = self._paragraphs[at], start - self._paragraph_starts[at]
        end = first + len(text)
        return Sentence(
            start, text, Evidence(whole.text[first:end], whole.paragraph, whole.number, first, end)
        )
