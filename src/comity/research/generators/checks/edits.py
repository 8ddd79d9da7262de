"""What a generated sentence puts into the sentence that it rests on, and what it takes out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import groupby, pairwise

from comity.research.generators.checks.words import ARGUING, HOLDING, INSISTING, NUMBER_WORDS
from comity.text.terms import WORD, stem_words
from comity.text.words import STOP_WORDS

_LONGEST_SWAP = 3
"""Words that the sentence puts in. More are a clause from elsewhere, which other checks judge."""
_SYNONYMS = {
    stem: name
    for name, words in (("hold", HOLDING), ("argu", ARGUING | INSISTING))
    for stem in stem_words(sorted(words))
}
_SPELLINGS = (
    (re.compile(r"(?<=\d)(?:st|nd|rd|th)\b"), ""),
    (re.compile(r"(?<=\d),(?=\d{2,3}\b)"), ""),
    (re.compile(r"(?<=\b[A-Z])\.(?=[A-Z]\b)"), ""),
    (re.compile(r"n['’]t\b"), " not"),
)
"""So that "4th", "1,200", "I.P.C." and "don't" are no edits of "4", "1200", "IPC" and "do not"."""


@dataclass(frozen=True, slots=True)
class Cut:
    """Words of the support that the sentence leaves out, with the marks on either side."""

    before: str
    """The support up to the last word before the cut. Empty if the cut opens the support."""
    text: str
    after: str


class Edits:
    """A sentence aligned, stem by stem, with the sentence that supports it."""

    def __init__(self, sentence: str, support: str) -> None:
        self.support = _respelt(support)
        self._places = list(WORD.finditer(self.support))
        self.sentence = _respelt(sentence)
        self.own = WORD.findall(self.sentence)
        self.source = [place[0] for place in self._places]
        matcher = SequenceMatcher(None, _stems(self.own), _stems(self.source), autojunk=False)
        self._steps = matcher.get_opcodes()

    def added(self) -> list[str]:
        """The stems of content words that the sentence has more often than the support."""
        return list(Counter(_senses(content(self.own))) - Counter(_senses(self.source)))

    def replaced(self) -> list[str]:
        """Content words of the support that others have replaced, and that have not just moved."""
        kept, found = set(_senses(self.own)), []
        for kind, start, end, first, last in self._steps:
            put_in, taken_out = content(self.own[start:end]), content(self.source[first:last])
            is_swap = kind == "replace" and put_in and end - start <= _LONGEST_SWAP
            if is_swap and not kept.issuperset(_senses(taken_out)):
                found += taken_out
        return found

    def kept(self) -> Iterator[tuple[str, str]]:
        """Each word and the support's of the same stem, without a capital that only opens."""
        for own, source in self._pairs():
            words = self.own[own], self.source[source]
            yield words if own and source else (_uncapped(words[0]), _uncapped(words[1]))

    def marks(self) -> Iterator[tuple[str, str]]:
        """What stands between two words that are neighbours in both, here and in the support."""
        own, source = WORD.split(self.sentence), WORD.split(self.support)
        for before, after in pairwise(self._pairs()):
            if after == (before[0] + 1, before[1] + 1):
                yield own[after[0]], source[after[1]]

    def put_in(self) -> list[list[str]]:
        """The runs of words that the support lacks in that place."""
        return [self.own[start:end] for kind, start, end, _, _ in self._steps if kind != "equal"]

    @cached_property
    def cuts(self) -> list[Cut]:
        """The runs of the support's words that are left out, and have not just moved."""
        changes = [step for step in self._steps if step[0] != "equal"]
        moved = {
            sense
            for _, start, end, _, _ in changes
            for sense in _senses(content(self.own[start:end]))
        }
        senses = _senses(self.source)
        lost = {
            at
            for *_, first, last in changes
            for at in range(first, last)
            if senses[at] not in moved
        }
        runs = (list(run) for gone, run in groupby(range(len(senses)), lost.__contains__) if gone)
        return [self._cut(run[0], run[-1] + 1) for run in runs]

    def _pairs(self) -> Iterator[tuple[int, int]]:
        for kind, start, end, first, last in self._steps:
            if kind == "equal":
                yield from zip(range(start, end), range(first, last), strict=True)

    def _cut(self, first: int, last: int) -> Cut:
        start = self._places[first - 1].end() if first else 0
        end = self._places[last].start() if last < len(self._places) else len(self.support)
        return Cut(self.support[:start], self.support[start:end], self.support[end:])


def content(words: Sequence[str]) -> list[str]:
    """Single capitals stay, since they may be initials."""
    return [word for word in words if word.lower() not in STOP_WORDS or word.isupper()]


def has_phrase(words: Sequence[str], phrase: Sequence[str]) -> bool:
    """In any letter case."""
    return f" {' '.join(phrase)} ".lower() in f" {' '.join(words)} ".lower()


def is_reporting(word: str) -> bool:
    """One of the verbs of holding or arguing, which may stand for each other."""
    return _stems([word])[0] in _SYNONYMS


def _uncapped(word: str) -> str:
    return word[0].lower() + word[1:]


def _senses(words: Sequence[str]) -> list[str]:
    return [_SYNONYMS.get(stem, stem) for stem in _stems(words)]


def _respelt(text: str) -> str:
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    return text


def _stems(words: Sequence[str]) -> list[str]:
    return stem_words([NUMBER_WORDS.get(word.lower(), word.lower()) for word in words])
