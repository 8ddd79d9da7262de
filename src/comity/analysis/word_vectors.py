"""Word vectors from the company that words keep in judgments, which need no labels."""

from collections.abc import Iterable
from itertools import islice

import numpy as np
from scipy.sparse import csr_array, hstack

from comity.analysis.vocabulary import TokenVocabulary
from comity.text.terms import tokenize
from comity.training.gradients import Array

DISTANCES = ((1,), (2,), (3, 4, 6))
"""Each group of distances, to the left and to the right, is a kind of context."""
_AT_ONCE = 500


def learn_word_vectors(texts: Iterable[str], vocabulary: TokenVocabulary, width: int) -> Array:
    """A row for each word, by the SVD of positive PMI with its contexts (Levy et al. 2015)."""
    size, texts = len(vocabulary.words), iter(texts)
    counts = [csr_array((size, size), dtype=np.float32) for _ in DISTANCES]
    while batch := list(islice(texts, _AT_ONCE)):
        tokens = tokenize(batch)
        words = vocabulary.find(tokens.types)[tokens.indexes]
        for kind, distances in enumerate(DISTANCES):
            for distance in distances:
                pairs = words[:-distance], words[distance:]
                counts[kind] += csr_array((np.ones(len(pairs[0]), np.float32), pairs), (size, size))
    contexts = hstack([_positive_pmi(side) for one in counts for side in (one, one.T)], "csr")
    # Subspace iteration is quicker than ARPACK here and, unlike it, repeats exactly.
    basis = np.random.default_rng(0).standard_normal((size, 2 * width), np.float32)
    for _ in range(5):
        basis, _ = np.linalg.qr(contexts @ (contexts.T @ basis))
    turn, values, _ = np.linalg.svd((contexts.T @ basis).T, full_matrices=False)
    left, values = basis @ turn[:, :width], values[:width]
    vectors = np.pad(left * np.sqrt(values), ((0, 0), (0, width - len(values))))
    vectors -= vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    return np.asarray(vectors * np.sqrt(width) / 2, np.float32)


def _positive_pmi(counts: csr_array) -> csr_array:
    pairs = counts.tocoo()
    contexts = counts.sum(axis=0) ** 0.75
    expected = counts.sum(axis=1)[pairs.row] * contexts[pairs.col] / contexts.sum()
    pmi = csr_array((np.log(pairs.data / expected).clip(0), (pairs.row, pairs.col)), counts.shape)
    pmi.eliminate_zeros()
    return pmi
