"""From what a model wrote of each chunk to a summary: checked, corrected and within its budget."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from comity.analysis.readability import has_a_stop, is_citable
from comity.documents.sentences import split_sentences
from comity.research.generators.checker import Checker, Fault, is_copy
from comity.summarization.extractive import mmr_centroid
from comity.summarization.lines import SummaryLine

_OPENING_WORDS = 4
_SPACE_BEFORE_A_MARK = re.compile(r" (?=[,;]|\.$)")


@dataclass(frozen=True, slots=True)
class ChunkSummary:
    """What the model wrote of one chunk."""

    text: str
    sentences: list[int]
    """The chunk's, by index."""


@dataclass(frozen=True, slots=True)
class CheckedSentence:
    """A sentence that the model wrote, its faults, and the index of its chunk."""

    line: SummaryLine
    faults: frozenset[Fault]
    chunk: int


class Review:
    """Every sentence of the drafts, with its support and its faults."""

    def __init__(self, drafts: Sequence[ChunkSummary], source: Sequence[str]) -> None:
        self.source = source
        self._sizes = [sum(_words(source[index]) for index in one.sentences) for one in drafts]
        self.candidates = list(_examine(drafts, source))

    def raw(self, budget: int) -> list[SummaryLine]:
        """The model's own sentences, faults and all, as the paper scores them."""
        return self._fit(self.candidates, budget)

    def corrected(self, budget: int) -> list[SummaryLine]:
        """A line for each support: the model's if it is sound, and otherwise the court's.

        Where not all fit, the model's shortened sentences come first: they say as much in less.
        """
        sound: dict[int, CheckedSentence] = {}
        for one in sorted(self.candidates, key=lambda one: bool(one.faults)):
            line = self._quote(one.line.support) if one.faults else _tidied(one.line)
            if is_citable(line.text):
                sound.setdefault(line.support, replace(one, line=line))
        return self._fit(list(sound.values()), budget, generated_first=True) or [
            self._quote(index) for index in sorted(mmr_centroid.rank(self.source, budget))
        ]

    def _quote(self, index: int) -> SummaryLine:
        return SummaryLine(self.source[index], index)

    def _fit(
        self, candidates: Sequence[CheckedSentence], budget: int, *, generated_first: bool = False
    ) -> list[SummaryLine]:
        """Each chunk's share follows its length. Among equals, the more central sentence wins."""
        first: dict[str, CheckedSentence] = {}
        for one in candidates:
            first.setdefault(one.line.text, one)
        distinct = list(first.values())
        if not distinct:
            return []
        written: Counter[int] = Counter()
        served = []
        for one in distinct:
            waits = generated_first and not one.line.generated
            served.append((waits, written[one.chunk] / self._sizes[one.chunk]))
            written[one.chunk] += _words(one.line.text)
        chosen = []
        for position in sorted(
            mmr_centroid.rank(list(first), written.total()), key=served.__getitem__
        ):
            if (length := _words(distinct[position].line.text)) <= budget:
                budget -= length
                chosen.append(position)
        return sorted((distinct[at].line for at in sorted(chosen)), key=lambda line: line.support)


def _examine(drafts: Sequence[ChunkSummary], source: Sequence[str]) -> Iterator[CheckedSentence]:
    checker = Checker(source)
    for chunk, draft in enumerate(drafts):
        for text in _split(draft.text, [source[index] for index in draft.sentences]):
            found = checker.check(text, draft.sentences)
            own = source[found.support]
            generated = not is_copy(text, own)
            line = SummaryLine(text if generated else own, found.support, generated)
            yield CheckedSentence(line, found.faults, chunk)


def _split(draft: str, read: Sequence[str]) -> Iterator[str]:
    """The draft's sentences. Models trained on news put no stop after a bracket or a quotation.

    So a sentence also starts where one of the court's does, unless the court ran on there too.
    """
    openings = {tuple(text.split()[:_OPENING_WORDS]) for text in read if not text[0].islower()}
    court = " ".join(" ".join(text.split()) + "\n" for text in read)
    for start, end in split_sentences(draft):
        words = draft[start:end].split()
        starts = [
            at
            for at in range(1, len(words))
            if tuple(words[at : at + _OPENING_WORDS]) in openings
            and " ".join(words[at - 1 : at + 2]) not in court
        ]
        for first, last in pairwise([0, *starts, len(words)]):
            text = " ".join(words[first:last])
            yield text + "." if text.endswith((")", '"', "”")) and not has_a_stop(text) else text


def _tidied(line: SummaryLine) -> SummaryLine:
    """Models trained on news leave a space where they cut words out before a mark."""
    return replace(line, text=_SPACE_BEFORE_A_MARK.sub("", line.text)) if line.generated else line


def _words(text: str) -> int:
    return len(text.split())
