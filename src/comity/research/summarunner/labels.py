"""Which sentences an abstractive summary draws on, judged by ROUGE (Shukla et al. 2022)."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from comity.text.terms import WORD, stem_words

BEST = 3


def rouge_labels(sentences: Sequence[str], summary: Sequence[str]) -> list[int]:
    """For each sentence of the summary, the three with the best mean ROUGE-1, -2 and -L."""
    own, wanted = ([_stems(text) for text in texts] for texts in (sentences, summary))
    unigrams = _f_measures(wanted, own)
    bigrams = _f_measures(*([list(pairwise(one)) for one in texts] for texts in (wanted, own)))
    chosen: set[int] = set()
    for stems, first, second in zip(wanted, unigrams, bigrams, strict=True):
        # ROUGE-L is slow and never above ROUGE-1, so most sentences are ruled out without it.
        bounds = 2 * first + second
        best: list[tuple[float, int]] = []
        for index in map(int, np.argsort(-bounds, kind="stable")):
            if not bounds[index] or (len(best) == BEST and bounds[index] <= -best[-1][0]):
                break
            longest = 2 * _common_length(stems, own[index]) / (len(stems) + len(own[index]))
            best = sorted([*best, (-(first[index] + second[index] + longest), index)])[:BEST]
        chosen.update(index for _, index in best)
    return sorted(chosen)


def _stems(text: str) -> list[str]:
    return stem_words(WORD.findall(text.lower()))


def _f_measures(
    rows: Sequence[Sequence[Hashable]], columns: Sequence[Sequence[Hashable]]
) -> NDArray[np.float64]:
    """ROUGE-N of every pair. An item's second use is another feature, which clips the counts."""
    features: dict[tuple[Hashable, int], int] = {}
    texts = [*rows, *columns]
    used = [features.setdefault(use, len(features)) for text in texts for use in _uses(text)]
    lengths = np.array([len(text) for text in texts])
    starts = np.concatenate([[0], lengths.cumsum()])
    table = csr_array((np.ones(len(used)), used, starts), shape=(len(texts), len(features) + 1))
    shared = (table[: len(rows)] @ table[len(rows) :].T).toarray()
    return np.asarray(2 * shared / np.maximum(lengths[: len(rows), None] + lengths[len(rows) :], 1))


def _uses(items: Iterable[Hashable]) -> list[tuple[Hashable, int]]:
    return [(item, use) for item, count in Counter(items).items() for use in range(count)]


def _common_length(first: Sequence[str], second: Sequence[str]) -> int:
    """The longest common subsequence, a row of its table being the bits of one integer."""
    places: dict[str, int] = {}
    for position, word in enumerate(first):
        places[word] = places.get(word, 0) | 1 << position
    row = full = (1 << len(first)) - 1
    for word in second:
        matches = row & places.get(word, 0)
        row = ((row + matches) | (row - matches)) & full
    return len(first) - row.bit_count()
