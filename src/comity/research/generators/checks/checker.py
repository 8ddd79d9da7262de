"""Check a generated sentence against the judgment, and find the sentence that it rests on."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from comity.analysis.readability import has_a_stop, is_citable
from comity.research.generators.checks.alterations import garbles, in_order, swaps_a_word
from comity.research.generators.checks.edits import Edits
from comity.research.generators.checks.framing import (
    drops_attribution,
    drops_condition,
    shortens_a_rule,
)
from comity.research.generators.checks.negation import flips_negation
from comity.research.generators.checks.particulars import Kind, SourceText
from comity.research.generators.checks.qualifiers import drops_a_qualifier
from comity.research.generators.checks.words import (
    COMPLETIONS,
    DANGLING,
    MODALS,
    OPENERS,
    PARTIES,
    RESULTS,
)
from comity.text.terms import WORD, stem_words

_Meaning = Literal[
    "negation", "modal", "attribution", "condition", "rule", "qualifier", "swap", "party or result"
]
Fault = Kind | _Meaning | Literal["unfinished", "garbled", "unsupported"]

NEIGHBOURS = 2
"""Sentences on either side of the support in which numbers and negations are also looked up."""
_DECISIVE = frozenset(stem_words(sorted(PARTIES | RESULTS)))


@dataclass(frozen=True, slots=True)
class CheckResult:
    """The index of the sentence that a generated one rests on, and the checks that it fails."""

    support: int
    faults: frozenset[Fault]


class Checker:
    """Checks generated sentences against the sentences of one judgment."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self.sentences = sentences
        self._whole = SourceText("\n".join(sentences))
        self._terms = [_terms(text) for text in sentences]
        self._spread = Counter(term for terms in self._terms for term in terms)

    def check(self, sentence: str, read: Sequence[int] | None = None) -> CheckResult:
        """`read` are the sentences that the model saw, among which the support must be."""
        support = self._nearest(sentence, read or range(len(self.sentences)))
        if sentence.split() == self.sentences[support].split():
            return CheckResult(support, frozenset())
        return CheckResult(support, frozenset(self._faults(sentence, support)))

    def _nearest(self, sentence: str, among: Sequence[int]) -> int:
        """The one that shares the most and the rarest words and pairs; of equals, the shortest."""
        wanted = _terms(sentence)

        def likeness(index: int) -> tuple[float, int]:
            shared = wanted & self._terms[index]
            weights = (math.log(1 + len(self.sentences) / self._spread[term]) for term in shared)
            return math.fsum(weights), -len(self._terms[index]) if shared else 0

        return max(among, key=likeness)

    def _faults(self, sentence: str, index: int) -> Iterator[Fault]:
        support = self.sentences[index]
        around = self.sentences[max(index - NEIGHBOURS, 0) : index + NEIGHBOURS + 1]
        passage = "\n".join(around)
        if _is_unfinished(sentence, support):
            yield "unfinished"
        near = SourceText(passage)
        for particular in self._whole.particulars_of(sentence):
            # A date or a sum from elsewhere in the judgment is as wrong here as an invented one.
            source = near if particular.kind in ("number", "citation") else self._whole
            if not source.holds(particular):
                yield particular.kind
        if flips_negation(sentence, support, around):
            yield "negation"
        if not MODALS.intersection(WORD.findall(sentence)) <= set(WORD.findall(support.lower())):
            yield "modal"
        if drops_attribution(sentence, support):
            yield "attribution"
        if drops_condition(sentence, support):
            yield "condition"
        if shortens_a_rule(sentence, support):
            yield "rule"
        edits = Edits(sentence, support)
        if drops_a_qualifier(edits):
            yield "qualifier"
        if swaps_a_word(edits):
            yield "swap"
        if not in_order(_decisive(sentence), _decisive(support)):
            yield "party or result"
        if garbles(edits):
            yield "garbled"
        if edits.added():
            yield "unsupported"


def _is_unfinished(sentence: str, support: str) -> bool:
    words = WORD.findall(sentence)
    if not (words and has_a_stop(sentence) and is_citable(sentence)):
        return True
    if words[-1:] == WORD.findall(support)[-1:] and not has_a_stop(support):
        return True  # The court goes on, with a list or a quotation.
    if words[-1] in DANGLING or (words[-1].lower() in DANGLING and len(words[-1]) > 1):
        return True
    if any(sentence.count(left) != sentence.count(right) for left, right in ("()", "[]")):
        return True
    breaks = (pair for pair in pairwise(sentence.split()) if _is_break(*pair))
    if any(" ".join(pair) not in support for pair in breaks):
        return True
    return _stops_short(words, WORD.findall(support))


def _is_break(before: str, word: str) -> bool:
    """A new sentence with no stop before it, or a stop with no new sentence after it."""
    if before.endswith("."):
        return before[:-1].isalpha() and before.islower() and word.islower()
    if before.endswith(":"):  # The number of a list's first item, without the item.
        return word.endswith(".") and word[:-1].isdecimal()
    if before.endswith(")"):  # Models trained on news leave out the stop after a bracket.
        return word[0].isupper()
    return before.isalpha() and word in OPENERS


def _stops_short(words: Sequence[str], source: Sequence[str]) -> bool:
    """Whether the source goes on, from the sentence's last two words, with what completes it."""
    following = [
        after
        for first, second, after in zip(source, source[1:], [*source[2:], ""], strict=False)
        if [first, second] == words[-2:]
    ]
    return bool(following) and all(word in COMPLETIONS for word in following)


def _decisive(text: str) -> list[str]:
    return [stem for stem in stem_words(WORD.findall(text.lower())) if stem in _DECISIVE]


def _terms(text: str) -> frozenset[str]:
    stems = stem_words(WORD.findall(text.lower()))
    return frozenset([*stems, *map(" ".join, pairwise(stems))])
