"""Statistics of corpora (the paper's table 1), and which is the better source for a target."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean

from comity.corpora.summaries import SummarizedCase
from comity.text.words import STOP_WORDS

_TOKEN = re.compile(r"\w+|[^\w\s]")
_MOST_STARTS = 1000
"""Places tried for one fragment. Only a text of endless repeats has more for a pair of tokens."""
VOCABULARY = 1000
FEWEST = 20
SIMILAR = 0.35
"""The overlap from which a source counts as similar: midway between the pairs that the paper
calls similar and dissimilar, as measured here."""
EXTRACTIVE = 0.1
"""The novelty below which summaries count as extractive."""
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True, slots=True)
class SummaryStatistics:
    """Means over pairs of a judgment and a summary."""

    tokens: float
    compression: float
    """The summary's length over the judgment's."""
    coverage: float
    """The share of the summary that lies in fragments of the judgment (Grusky et al. 2018)."""
    density: float
    """The length of the fragment that the mean token of the summary is in."""
    copy_length: float
    """The mean length of a fragment."""
    novelty: float
    """The share of the summary's 3-grams that the judgment lacks."""
    repetition: float
    """The share of the summary's 2-grams that it has used before."""


def tokenize(text: str) -> list[str]:
    """Words and punctuation marks, in lower case."""
    return _TOKEN.findall(text.lower())


def summary_statistics(cases: Sequence[SummarizedCase]) -> SummaryStatistics | None:
    """None where no case has a summary."""
    rows = [row for case in cases if case.summaries for row in _rows(case)]
    return SummaryStatistics(*map(fmean, zip(*rows, strict=True))) if rows else None


def fragment_lengths(summary: Sequence[str], document: Sequence[str]) -> list[int]:
    """Go through the summary, each time taking the longest run that the document also has."""
    known, starts = set(document), defaultdict(list)
    for position, pair in enumerate(_grams(document, 2)):
        starts[pair].append(position)
    lengths, at = [], 0
    while at < len(summary):
        longest = int(summary[at] in known)
        for start in starts.get(tuple(summary[at : at + 2]), [])[:_MOST_STARTS]:
            length, room = 2, min(len(summary) - at, len(document) - start)
            while length < room and summary[at + length] == document[start + length]:
                length += 1
            longest = max(longest, length)
        lengths += [longest] if longest else []
        at += max(longest, 1)
    return lengths


def _rows(case: SummarizedCase) -> Iterator[tuple[float, ...]]:
    document = tokenize(case.text)
    known = set(_grams(document, 3))
    for summary in map(tokenize, case.summaries):
        fragments = fragment_lengths(summary, document)
        pairs, triples = list(_grams(summary, 2)), list(_grams(summary, 3))
        yield (
            len(summary),
            len(summary) / len(document),
            sum(fragments) / len(summary),
            sum(length**2 for length in fragments) / len(summary),
            fmean(fragments or [0]),
            sum(triple not in known for triple in triples) / max(len(triples), 1),
            (len(pairs) - len(set(pairs))) / max(len(pairs), 1),
        )


def _grams(tokens: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*(tokens[offset:] for offset in range(size)), strict=False)


@dataclass(frozen=True, slots=True)
class CorpusProfile:
    """The figures of one corpus that `comity compare` shows."""

    name: str
    judgments: int
    summarized: int
    measured: int
    """The size of the sample that the figures below are from."""
    tokens: float
    summaries: SummaryStatistics | None
    perplexity: float | None
    vocabulary: frozenset[str] = field(repr=False)

    @property
    def caveat(self) -> str | None:
        """A warning, if the sample is too small to compare well."""
        if self.measured >= FEWEST and len(self.vocabulary) == VOCABULARY:
            return None
        return (
            f"with {self.measured} judgments and {len(self.vocabulary):,} words to go on, its "
            f"overlaps read low. {FEWEST} or more whole judgments give surer ones."
        )


@dataclass(frozen=True, slots=True)
class SourceChoice:
    """A corpus as a source for one target: how near it is, and how to adapt from it."""

    source: CorpusProfile
    overlap: float
    perplexity_gap: float | None
    silver: bool
    """Whether to add silver summaries to gradient reversal."""
    reason: str


def draw(cases: Sequence[SummarizedCase], most: int) -> list[SummarizedCase]:
    """The same sample every time."""
    return random.Random(0).sample(list(cases), min(most, len(cases)))


def profile(
    name: str,
    cases: Sequence[SummarizedCase],
    most: int,
    perplexity: Callable[[Sequence[str]], float] | None = None,
) -> CorpusProfile:
    """`perplexity` is given the sampled judgments, in a random order."""
    sample = draw(cases, most)
    return CorpusProfile(
        name,
        len(cases),
        sum(bool(case.summaries) for case in cases),
        len(sample),
        fmean(len(tokenize(case.text)) for case in sample),
        summary_statistics(draw([case for case in cases if case.summaries], most)),
        perplexity([case.text for case in sample]) if perplexity else None,
        top_words(text for case in sample for text in (case.text, *case.summaries)),
    )


def top_words(texts: Iterable[str]) -> frozenset[str]:
    """The commonest words that are not stop words (Gururangan et al. 2020)."""
    counts = Counter(word for text in texts for word in _WORD.findall(text.lower()))
    ranked = (word for word, _ in counts.most_common() if word not in STOP_WORDS)
    return frozenset(islice(ranked, VOCABULARY))


def overlap(first: frozenset[str], second: frozenset[str]) -> float:
    """The share of all their words that both have."""
    return len(first & second) / max(len(first | second), 1)


def rank_sources(target: CorpusProfile, sources: Iterable[CorpusProfile]) -> list[SourceChoice]:
    """The most alike in vocabulary first. Size plays no part, as the paper advises."""
    choices = [_choice(target, source) for source in sources]
    return sorted(choices, key=lambda one: (-one.overlap, one.perplexity_gap or 0))


def _choice(target: CorpusProfile, source: CorpusProfile) -> SourceChoice:
    """The recipe is that of the paper's sections 7 and 9."""
    shared = overlap(target.vocabulary, source.vocabulary)
    gap = None
    if target.perplexity is not None and source.perplexity is not None:
        gap = abs(target.perplexity - source.perplexity)
    if shared < SIMILAR:
        return SourceChoice(source, shared, gap, True, "the vocabularies are far apart")
    if target.summaries and target.summaries.novelty < EXTRACTIVE:
        return SourceChoice(source, shared, gap, True, "the target's summaries are extractive")
    return SourceChoice(source, shared, gap, False, "the vocabularies are close")
