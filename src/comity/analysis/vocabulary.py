"""The words and marks that the analyzer knows. A name is known only by its shape."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from comity.text.terms import END, TOKEN, Indexes
from comity.training.gradients import Array

SHAPES = (END, "<mark>", "<number>", "<year>", "<caps>", "<name>", "<ed>", "<ing>", "<word>")
FEWEST_JUDGMENTS = 3
LOWER_CASE_SHARE = 0.15
MOST_WORDS = 12_000


class TokenVocabulary:
    """`words` is the shapes, then lower-case tokens. `rarity` is the IDF of each."""

    def __init__(self, words: list[str], rarity: Array) -> None:
        self.words, self.rarity = words, rarity
        self._index = {word: position for position, word in enumerate(words)}

    def find(self, tokens: Iterable[str]) -> Indexes:
        """The index of each token, or else of its shape."""
        index = self._index
        return np.array([index.get(one.lower()) or index[_shape(one)] for one in tokens], np.intp)


def build_token_vocabulary(texts: Sequence[str]) -> TokenVocabulary:
    """The commonest tokens of these judgments, among those that are often in lower case."""
    in_lower_case: Counter[str] = Counter()
    in_any_case: Counter[str] = Counter()
    weights: Counter[str] = Counter()
    for text in texts:
        tokens = set(TOKEN.findall(text))
        lowered = {token.lower() for token in tokens if token.isalpha() or not token.isalnum()}
        # "Mr", "J" and their like are never in lower case, and are too short to be names.
        in_lower_case.update({one for one in lowered if one in tokens or len(one) <= 2})
        in_any_case.update(lowered)
        weights.update(dict.fromkeys(lowered, len(text)))
    words = [
        word
        for word in sorted(weights, key=lambda word: (-weights[word], word))
        if in_lower_case[word] >= max(FEWEST_JUDGMENTS, LOWER_CASE_SHARE * in_any_case[word])
    ][:MOST_WORDS]
    rarity = np.log(sum(map(len, texts)) / np.array([weights[word] for word in words]))
    of_shapes = [0, 0, 2, 2] + [5] * (len(SHAPES) - 4)
    return TokenVocabulary([*SHAPES, *words], np.append(of_shapes, rarity).astype(np.float32))


def _shape(token: str) -> str:
    if token == END:
        return END
    if not token.isalnum():
        return "<mark>"
    if not token.isalpha():
        return "<year>" if len(token) == 4 and token.isdigit() else "<number>"
    if token[0].isupper():
        return "<caps>" if token.isupper() else "<name>"
    return "<ed>" if token.endswith("ed") else "<ing>" if token.endswith("ing") else "<word>"
