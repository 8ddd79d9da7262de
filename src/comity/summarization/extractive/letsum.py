"""LetSum (Farzindar and Lapalme 2004): four themes, each with its share of the budget."""

from collections.abc import Iterator, Sequence

import numpy as np

from comity.summarization.term_weights import best_first, content_counts, tf_idf
from comity.text.terms import find_terms

_THEME_CUES = {
    "introduction": (
        "this appeal", "this is an appeal", "this is an application", "this case concerns",
        "on appeal from", "comes before", "special leave", "judicial review of", "the question is",
        "the issue", "entitlement to", "the petitioner seeks", "the applicant seeks",
    ),
    "context": (
        "the facts", "was born", "was appointed", "was arrested", "was charged", "was convicted",
        "was employed", "entered into", "filed a", "applied for", "at the time", "at trial",
        "testified", "dated", "thereafter", "subsequently", "the trial", "served from",
    ),
    "analysis": (
        "in my view", "in our view", "in my opinion", "in our opinion", "in my judgment",
        "it is clear", "it follows", "provides that", "pursuant to", "in accordance with",
        "the principle", "the test", "held that", "finds that", "submitted", "contended", "argues",
    ),
    "conclusion": (
        "for these reasons", "for the foregoing reasons", "in the result", "is dismissed",
        "is allowed", "dismiss the appeal", "allow the appeal", "is affirmed", "is reversed",
        "is granted", "is denied", "is remanded", "set aside", "as to costs", "with costs",
    ),
}  # fmt: skip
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
            key=lambda name: (sum(cue in text for cue in _THEME_CUES[name]), name == names[at]),
        )
        for text, at in zip(map(str.lower, texts), places, strict=True)
    ]
