"""Check a generated sentence against the judgment, and find the sentence that it rests on.

A sentence passes if it is one of the court's, less words that do not change its sense. Since it
may add or move no word, it cannot have a number, name, citation, party or result of its own.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal

from comity.analysis.readability import has_a_stop, is_citable
from comity.research.generators.omissions import Cut, Omission, find_omission
from comity.text.terms import WORD, stem_words
from comity.text.words import word_set

Fault = Omission | Literal["unfinished", "altered"]

# A number is one word, with its subsections. So is a sign such as "£", "%" or "-".
_WORD = re.compile(r"\d+(?:[.,]\d+)*\w*(?:\(\w{1,4}\))*|[^\W_]+|[^\w\s.,;:()\"'“”‘’]")
_FREE_MARKS = frozenset(", \n\"'“”‘’")
_NUMBERING = re.compile(r"^\(?\d+[.)] ")
_DANGLING = word_set("a an the and or but of to v vs mr mrs ms dr whether because if than their")


@dataclass(frozen=True, slots=True)
class CheckResult:
    """The index of the sentence that a generated one rests on, and the checks that it fails."""

    support: int
    faults: frozenset[Fault]


class Checker:
    """Checks generated sentences against the sentences of one judgment."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self.sentences = sentences
        self._terms = [_terms(text) for text in sentences]
        self._spread = Counter(term for terms in self._terms for term in terms)

    def check(self, sentence: str, read: Sequence[int] | None = None) -> CheckResult:
        """`read` are the sentences that the model saw, among which the support must be."""
        support = self._nearest(sentence, read or range(len(self.sentences)))
        own = self.sentences[support]
        if is_copy(sentence, own):
            return CheckResult(support, frozenset())
        return CheckResult(support, frozenset(_faults(sentence, own)))

    def _nearest(self, sentence: str, among: Sequence[int]) -> int:
        """The one that shares the most and the rarest words and pairs; of equals, the shortest."""
        wanted = _terms(sentence)

        def likeness(index: int) -> tuple[float, int]:
            shared = wanted & self._terms[index]
            weights = (math.log(1 + len(self.sentences) / self._spread[term]) for term in shared)
            return math.fsum(weights), -len(self._terms[index]) if shared else 0

        return max(among, key=likeness)


def is_copy(sentence: str, support: str) -> bool:
    """Whether the two differ only in their marks, capitals or numbering."""
    return _words(_NUMBERING.sub("", sentence)) == _words(_NUMBERING.sub("", support))


def _faults(sentence: str, support: str) -> Iterator[Fault]:
    own, source = map(_words, (sentence, support))
    if not own or _is_unfinished(sentence, own[-1]):
        yield "unfinished"
    elif own[-1:] == source[-1:] and not has_a_stop(support):
        yield "unfinished"  # The court goes on, with a list or a quotation.
    places = [word.span() for word in _WORD.finditer(support)]
    own_marks, marks = _WORD.split(sentence), _WORD.split(support)
    for kind, start, end, first, last in SequenceMatcher(None, own, source, False).get_opcodes():
        if kind == "equal":
            pairs = zip(own_marks[start + 1 : end], marks[first + 1 : last], strict=True)
            if any(set(ours) - set(theirs) - _FREE_MARKS for ours, theirs in pairs):
                yield "altered"
        elif own[start:end] not in ([], ["the"]):
            yield "altered"
        elif first < last:
            left = places[first - 1][1] if first else 0
            right = places[last][0] if last < len(places) else len(support)
            cut = Cut(support[:left], support[left:right], support[right:])
            if cut.before and cut.after and set(own_marks[start]) - set(cut.text) - _FREE_MARKS:
                yield "altered"
            if omission := find_omission(cut, sentence):
                yield omission


def _words(text: str) -> list[str]:
    """A model is careless of first capitals, which change no meaning."""
    return [word[0].lower() + word[1:] for word in _WORD.findall(text)]


def _is_unfinished(sentence: str, last_word: str) -> bool:
    if not (has_a_stop(sentence) and is_citable(sentence)) or last_word in _DANGLING:
        return True
    return sentence.count("(") != sentence.count(")") or sum(map(sentence.count, '"“”')) % 2 == 1


def _terms(text: str) -> frozenset[str]:
    stems = stem_words(WORD.findall(text.lower()))
    return frozenset([*stems, *map(" ".join, pairwise(stems))])
