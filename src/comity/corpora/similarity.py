"""How alike two courts' corpora are, and which makes the better source for a target."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from comity.corpora.statistics import SummaryStatistics, summary_statistics, tokenize
from comity.corpora.summaries import SummarizedCase
from comity.text.words import STOP_WORDS

VOCABULARY = 1000
FEWEST = 20
SIMILAR = 0.35
"""The overlap from which a source counts as similar: midway between the pairs that the paper
calls similar and dissimilar, as measured here."""
EXTRACTIVE = 0.1
"""The novelty below which summaries count as extractive."""
_WORD = re.compile(r"[^\W\d_]{2,}")


@dataclass(frozen=True, slots=True)
class CorpusProfile:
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
        if self.measured >= FEWEST and len(self.vocabulary) == VOCABULARY:
            return None
        return (
            f"with {self.measured} judgments and {len(self.vocabulary):,} words to go on, its "
            f"overlaps read low. {FEWEST} or more whole judgments give surer ones."
        )


@dataclass(frozen=True, slots=True)
class SourceChoice:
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
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(_WORD.findall(text.lower()))
    ranked = (word for word, _ in counts.most_common() if word not in STOP_WORDS)
    return frozenset(word for word, _ in zip(ranked, range(VOCABULARY), strict=False))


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
