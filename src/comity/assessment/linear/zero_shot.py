"""Score a provision from its text, with no labels of its own.

A provision is short and abstract, and facts seldom use its words. So its text first picks out
likely cases from a bank of past ones, and a classifier is then fitted to that guess. It takes
milliseconds, and so works as well for a text first met at query time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from comity.assessment.linear.arrays import Flags, Floats, normalize, sigmoid
from comity.assessment.linear.features import TermSpace, TextFeatures, count_terms, tf_idf
from comity.assessment.provisions import Provision

_TITLE_WEIGHT = 1.5
# The drafting that bills of rights share, above all in their limitation clauses.
_STOCK_WORDING = re.compile(
    r"\b(?:national security|public (?:safety|order|interest|authority|health)|democratic society"
    r"|health or morals|disorder or crime|rights and freedoms|high contracting part(?:y|ies)"
    r"|states? part(?:y|ies)|present covenant|rights?|freedoms?|everyone|anyone|nobody|article"
    r"|section|convention|protocol|provisions?|paragraph|law|prescribed|accordance|necessary"
    r"|protection|prohibition|interests|persons?|people|states?|exercise|restrictions?|subject"
    r"|one|no|not|only)\b"
)
# The guess: how fast a case's chance rises with its match, and with the provision's breadth.
_SHARPNESS, _BREADTH, _OFFSET = 1.2, 5.0, -2.5
_PHRASE_WEIGHT = 1.5
_EXPLAINED_WEIGHT = 0.1
_MIN_UNEXPLAINED = 0.05
_RIDGE = 10.0
_NEAR = 0.2


@dataclass(frozen=True, slots=True)
class _Queries:
    """A row for each provision."""

    meaning: Floats
    phrases: sparse.csr_array


def _make_queries(provisions: Sequence[Provision], space: TermSpace) -> _Queries:
    titles = [" ".join(_heading(provision).lower().split()) for provision in provisions]
    texts = [" ".join(provision.text.lower().split()) for provision in provisions]
    words = _words(titles, space) + _words(texts, space)
    phrases = _TITLE_WEIGHT * _phrases(titles, space) + _phrases(texts, space)
    return _Queries(normalize(words @ space.lexicon.vectors), phrases)


def _heading(provision: Provision) -> str:
    """Where there is no title, as in the UN covenants, the first sentence states the right."""
    return provision.title or re.split(r"(?<=[^\W\d]{2})[.:;]", provision.text, maxsplit=1)[0]


def _words(texts: Sequence[str], space: TermSpace) -> sparse.csr_array:
    rows = [space.lexicon.encode(_STOCK_WORDING.sub(" ", text)) for text in texts]
    return tf_idf(count_terms(rows, len(space.lexicon)), space.plain_idf)


def _phrases(texts: Sequence[str], space: TermSpace) -> sparse.csr_array:
    rows = [space.find_phrases(space.lexicon.encode(text)) for text in texts]
    rarity = space.phrase_idf - 1
    return tf_idf(count_terms(rows, len(rarity)).sign(), rarity) @ sparse.diags_array(rarity)


@dataclass(frozen=True, slots=True)
class ZeroShotModel:
    """What scores cases against some provisions. The last axis runs over the provisions."""

    weights: Floats
    offsets: Floats
    meanings: Floats
    nearness: Floats
    """How near each word of the lexicon is to the provision."""
    matches: Floats
    """How well each case of the bank matches it, standardised."""

    def signals(self, features: TextFeatures) -> dict[str, Floats]:
        """Three measures of how well each text matches each provision: texts by provisions."""
        guess = features.points @ self.weights + self.offsets
        return {
            "guess": np.log(guess.clip(0) + 0.01),
            "meaning": features.plain_meaning @ self.meanings,
            "near": features.plain_words @ self.nearness,
        }


class CaseBank:
    """Past cases, on which a `ZeroShotModel` is fitted for any provisions."""

    def __init__(
        self, space: TermSpace, points: Floats, labels: Flags, known: Sequence[Provision]
    ) -> None:
        """`points` are as in `TextFeatures`. `labels` say which of `known` each case alleged."""
        self.points, self.labels = points, labels
        self._space = space
        self._centred = points - points.mean(axis=0)
        gram = self._centred.T @ self._centred + _RIDGE * np.eye(points.shape[1], dtype=np.float32)
        self._inverse = np.linalg.inv(gram)
        # The known provisions show what any provision looks like, which is then discounted.
        queries = _make_queries(known, space)
        self._phrase_uses = np.asarray((queries.phrases != 0).sum(axis=0)).clip(1)
        self._common_meaning = queries.meaning.sum(axis=0) / (len(known) + 2)
        matches, breadths = self._match(queries)
        self._common_match = matches.sum(axis=1, keepdims=True) / (len(known) + 3)
        self._common_breadth = breadths.mean()

    def fit(self, provisions: Sequence[Provision], own: Sequence[int | None]) -> ZeroShotModel:
        """`own` gives each provision's column of the labels, if it has one. That is never read."""
        queries = _make_queries(provisions, self._space)
        matches, breadths = self._match(queries)
        matches = _standardise(matches - self._common_match)
        logits = _SHARPNESS * matches + _BREADTH * (breadths - self._common_breadth) + _OFFSET
        guesses = sigmoid(logits) * np.column_stack(
            [self._unexplained_weights(column) for column in own]
        )
        weights = self._inverse @ (self._centred.T @ guesses.astype(np.float32))
        meanings = self._meanings(queries).T
        return ZeroShotModel(
            weights,
            guesses.mean(axis=0) - self.points.mean(axis=0) @ weights,
            meanings,
            (self._space.lexicon.vectors @ meanings - _NEAR).clip(0),
            matches,
        )

    def _meanings(self, queries: _Queries) -> Floats:
        readable = queries.meaning.any(axis=1, keepdims=True)
        return normalize(queries.meaning - self._common_meaning) * readable

    def _match(self, queries: _Queries) -> tuple[Floats, Floats]:
        """Each bank case's match, and each provision's breadth.

        Cases vary more along a provision that many of them raise, so the logarithm of that
        spread stands in for the rate that no label gives.
        """
        width = queries.meaning.shape[1]
        by_meaning = self._centred[:, :width] @ self._meanings(queries).T
        phrases = queries.phrases @ sparse.diags_array(1 / self._phrase_uses)
        by_phrase = self._centred[:, width:] @ (phrases @ self._space.phrase_topics).T
        trust = (np.asarray((queries.phrases != 0).sum(axis=1)) / 3).clip(max=1)
        matches = _standardise(by_meaning) + _PHRASE_WEIGHT * trust * _standardise(by_phrase)
        return _standardise(matches), np.log(by_meaning.std(axis=0) + 1e-3)

    def _unexplained_weights(self, own: int | None) -> Floats:
        """Every case alleged something, so one with no known label raised some other provision."""
        explained = self.labels.any(axis=1)
        if 1 - explained.mean() < _MIN_UNEXPLAINED:
            return np.ones(len(self.labels))  # The labels cover nearly all, and so say nothing.
        if own is not None:
            explained = np.delete(self.labels, own, axis=1).any(axis=1)
        return np.where(explained, _EXPLAINED_WEIGHT, 1.0)


def _standardise(columns: Floats) -> Floats:
    return np.asarray((columns - columns.mean(axis=0)) / (columns.std(axis=0) + 1e-9))
