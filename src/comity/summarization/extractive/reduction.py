"""Reduction (after Mihalcea and Tarau 2004): a sentence's total overlap with all the others."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from comity.summarization.term_weights import best_first, content_counts
from comity.text.terms import find_terms


def rank(texts: Sequence[str], budget: int) -> list[int]:
    """Sentence indexes, from the greatest overlap down."""
    counts = content_counts(find_terms(texts))
    # An edge's divisor depends only on two lengths, so sentences of one length are summed first.
    lengths, groups = np.unique(np.maximum(counts.sum(axis=1), 1), return_inverse=True)
    sentences = np.arange(len(texts))
    members = csr_array((np.ones(len(texts)), (sentences, groups)))
    overlaps = (counts @ (counts.T @ members)).toarray()
    overlaps[sentences, groups] -= (counts * counts).sum(axis=1)
    divisors = np.log(lengths)[groups, None] + np.log(lengths)
    return best_first((overlaps / np.where(divisors > 0, divisors, np.inf)).sum(axis=1))
