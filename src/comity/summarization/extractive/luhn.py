"""Luhn (1958): a sentence is as good as its densest cluster of repeated words."""

from collections.abc import Sequence

import numpy as np

from comity.summarization.term_weights import best_first, is_content
from comity.text.terms import find_terms

GAP = 4
"""This many other words in a row end a cluster."""


def rank(texts: Sequence[str], budget: int) -> list[int]:
    """Sentence indexes, from the densest cluster down."""
    terms = find_terms(texts)
    significant = is_content(terms) & (np.bincount(terms.tokens) > 1)
    is_word = np.array([stem.isalpha() for stem in terms.stems], bool)[terms.tokens]
    places = np.flatnonzero(significant[terms.tokens[is_word]])
    owners = terms.owners[is_word][places]
    starts = np.flatnonzero((np.diff(places, prepend=0) > GAP) | (np.diff(owners, prepend=-1) > 0))
    sizes = np.diff(starts, append=len(places))
    spans = places[starts + sizes - 1] - places[starts] + 1
    scores = np.zeros(len(texts))
    np.maximum.at(scores, owners[starts], np.where(sizes > 1, sizes**2 / spans, 0))
    return best_first(scores)
