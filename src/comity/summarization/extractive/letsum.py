"""LetSum (Farzindar and Lapalme 2004): four themes, each with its share of the budget."""

from collections.abc import Iterator, Sequence

import numpy as np

from comity.summarization.term_weights import best_first, content_counts, tf_idf
from comity.summarization.terms import find_terms
from comity.text.courts.themes import THEME_CUES

TITLE = "LetSum"
SHARES = {"introduction": 0.10, "context": 0.24, "analysis": 0.60, "conclusion": 0.06}


def rank(texts: Sequence[str], budget: int) -> Iterator[int]:
    """Fill each theme's share with its weightiest sentences, and what is left over with any."""
    themes = find_themes(texts)
    room = {theme: share * budget for theme, share in SHARES.items()}
    passed_over = []
    for index in best_first(tf_idf(content_counts(find_terms(texts))).sum(axis=1)):
        length = len(texts[index].split())
        if length <= room[themes[index]]:
            room[themes[index]] -= length
            yield index
        else:
            passed_over.append(index)
    yield from passed_over


def find_themes(texts: Sequence[str]) -> list[str]:
    """The theme with most cues in each sentence. Its place in the text settles a tie."""
    names = list(SHARES)
    places = np.searchsorted(np.cumsum(list(SHARES.values())), np.arange(len(texts)) / len(texts))
    return [
        max(
            names,
            key=lambda name: (sum(cue in text for cue in THEME_CUES[name]), name == names[at]),
        )
        for text, at in zip(map(str.lower, texts), places, strict=True)
    ]
