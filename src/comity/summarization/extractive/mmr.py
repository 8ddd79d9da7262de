"""Maximal marginal relevance (Carbonell and Goldstein 1998; for judgments, Zhong et al. 2019)."""

from collections.abc import Iterator, Sequence

import numpy as np

from comity.summarization.term_weights import content_counts, tf_idf
from comity.text.terms import find_terms

TITLE = "MMR"
RELEVANCE = 0.6


def rank(texts: Sequence[str], budget: int) -> Iterator[int]:
    """Pick next what is most like the whole document, and least like any sentence picked."""
    vectors = tf_idf(content_counts(find_terms(texts)))
    centroid = vectors.sum(axis=0)
    relevance = vectors @ centroid / (np.linalg.norm(centroid) or 1)
    redundancy = np.zeros(len(texts))
    lengths = np.array([len(text.split()) for text in texts])
    available = lengths <= budget
    while available.any():
        scores = RELEVANCE * relevance - (1 - RELEVANCE) * redundancy
        pick = int(np.where(available, scores, -np.inf).argmax())
        yield pick
        budget -= lengths[pick]
        available &= lengths <= budget
        available[pick] = False
        redundancy = np.maximum(redundancy, vectors @ vectors[[pick]].toarray()[0])
