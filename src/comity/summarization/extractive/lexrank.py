"""LexRank (Erkan and Radev 2004): centrality in the graph of similar sentences."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from comity.summarization.term_weights import best_first, content_counts, products, unit_rows
from comity.text.terms import find_terms

TITLE = "LexRank"
THRESHOLD = 0.1
TOLERANCE = 0.1


def rank(texts: Sequence[str], budget: int) -> list[int]:
    """Sentence indexes, from the most central down."""
    counts = content_counts(find_terms(texts))
    vectors = unit_rows(csr_array(counts * np.log(len(texts) / (1 + counts.sign().sum(axis=0)))))
    # A bit a link, since a text that repeats itself links nearly every pair of sentences.
    links = [
        (rows, np.packbits(cosines > THRESHOLD, axis=1)) for rows, cosines in products(vectors)
    ]
    scores = np.full(len(texts), 1 / len(texts))
    while True:
        following = np.zeros(len(texts))
        for rows, packed in links:
            block = np.unpackbits(packed, axis=1, count=len(texts))
            following += (scores[rows] / np.maximum(block.sum(axis=1), 1)) @ block
        following /= np.linalg.norm(following) or 1
        if np.linalg.norm(following - scores) <= TOLERANCE:
            return best_first(following)
        scores = following
