"""What the ranker should have predicted for a judgment, given its summaries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from comity.summarization.ranker.features import Features, describe
from comity.summarization.ranker.vocabulary import Vocabulary
from comity.summarization.scoring import ReadCase
from comity.text.terms import find_terms
from comity.training.gradients import Array


@dataclass(frozen=True, slots=True)
class Example:
    """A judgment's features, and the ranker's targets for it."""

    features: Features
    sentences: Array
    """For each sentence, the share of its distinctive pairs that the summaries keep."""
    slots: Array
    """For each pair's nth use, the share of the summaries that use the pair n times or more."""


def make_example(case: ReadCase, vocabulary: Vocabulary) -> Example:
    """The example that a judgment and its summaries give."""
    features = describe(case.reasons, case.words, vocabulary)
    pairs, count = features.pairs, len(features.sentence_numbers)
    names = [
        (pairs.stems[first], pairs.stems[second])
        for first, second in zip(pairs.first.tolist(), pairs.second.tolist(), strict=True)
    ]
    used = np.array([_uses(names, summary) for summary in case.summaries])
    kinds, nth = pairs.slots()
    # A pair that the judgment repeats says little about which sentence a summary drew on.
    distinctive = 1 / pairs.uses[pairs.kinds]
    kept = np.bincount(pairs.owners, distinctive * (used > 0).mean(axis=0)[pairs.kinds], count)
    sentences = kept / (np.bincount(pairs.owners, distinctive, count) + 0.5)
    slots = (used[:, kinds] >= nth).mean(axis=0)
    return Example(
        features, sentences.astype(np.float32)[:, None], slots.astype(np.float32)[:, None]
    )


def _uses(pairs: Sequence[tuple[str, str]], summary: str) -> list[int]:
    terms = find_terms([summary])
    tally = Counter(pairwise(terms.stems[token] for token in terms.tokens))
    return [tally.get(pair, 0) for pair in pairs]
