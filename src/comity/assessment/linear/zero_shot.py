"""Score a provision from its text, with no labels of its own.

A provision is short and abstract, and facts seldom use its words. So its text first picks out
likely cases from a bank of past ones, and a classifier is then fitted to that guess. It takes
milliseconds, and so works as well for a text first met at query time.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from comity.assessment.linear.arrays import Flags, Floats, Table, normalize
from comity.assessment.linear.features import TermSpace, TextFeatures, count_terms, tf_idf
from comity.assessment.provisions import Provision
from comity.training.gradients import sigmoid

_LANDMARKS = 1500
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


@dataclass(frozen=True)
class CaseBank:
    """Past cases, as `points` of `TextFeatures`, and `labels` of the known provisions alleged."""

    space: TermSpace
    points: Table
    labels: Flags

    @cached_property
    def centred(self) -> tuple[Floats, Floats]:
        """The points less their mean, and that mean."""
        points = self.points[:]
        mean = points.mean(axis=0)
        return points - mean, mean

    def landmarks(self) -> Floats:
        """The meanings of the first cases, with which the case classifier compares a text."""
        return np.ascontiguousarray(self.points[:_LANDMARKS][:, : len(self.space.mean_meaning)])


class ZeroShotModel:
    """Scores cases against some provisions. Most accounts need little of it, so it is lazy."""

    def __init__(
        self, bank: CaseBank, provisions: Sequence[Provision], known: "ZeroShotModel | None" = None
    ) -> None:
        """Without `known`, these are the provisions of the bank's labels. None reads its own.

        The known provisions show what any provision looks like, which is then discounted.
        """
        self.bank, self._known = bank, known or self
        self._titles = [" ".join(_heading(one).lower().split()) for one in provisions]
        self._texts = [" ".join(one.text.lower().split()) for one in provisions]

    def guess(self, features: TextFeatures) -> Floats:
        """Texts by provisions: the logarithm of a rough chance."""
        weights, offsets = self._regression
        return np.asarray(np.log((features.points @ weights + offsets).clip(0) + 0.01))

    def nearness(self, features: TextFeatures) -> Floats:
        """Texts by provisions: how near the nearer words of each are."""
        near = (features.vectors @ self.meanings - _NEAR).clip(0)
        return np.asarray(features.plain_words.matrix @ near)

    @cached_property
    def meanings(self) -> Floats:
        """Dimensions by provisions."""
        known = self._known._wording
        own = normalize(self._wording - known.sum(axis=0) / (len(known) + 2))
        return np.asarray(own.T * self._wording.any(axis=1))

    @cached_property
    def matches(self) -> Floats:
        """The bank's cases by provisions: how well each matches, standardised."""
        known = self._known._match[0]
        return _standardise(
            self._match[0] - known.sum(axis=1, keepdims=True) / (known.shape[1] + 3)
        )

    @cached_property
    def _wording(self) -> Floats:
        space, vectors = self.bank.space, self.bank.space.lexicon.vectors
        titles, texts = (
            TextFeatures(
                space, [space.lexicon.encode(_STOCK_WORDING.sub(" ", one)) for one in some]
            )
            for some in (self._titles, self._texts)
        )
        return normalize(titles.plain_words @ vectors + texts.plain_words @ vectors)

    @cached_property
    def _phrases(self) -> sparse.csr_array:
        space = self.bank.space
        return _TITLE_WEIGHT * _phrases(self._titles, space) + _phrases(self._texts, space)

    @cached_property
    def _match(self) -> tuple[Floats, Floats]:
        """Each bank case's match, and each provision's breadth.

        Cases vary more along a provision that many of them raise, so the logarithm of that
        spread stands in for the rate that no label gives.
        """
        meanings, topics = np.hsplit(self.bank.centred[0], [len(self.meanings)])
        by_meaning = meanings @ self.meanings
        uses = (self._known._phrases != 0).sum(axis=0).clip(1)
        by_phrase = topics @ ((self._phrases / uses) @ self.bank.space.phrase_topics[:]).T
        trust = ((self._phrases != 0).sum(axis=1) / 3).clip(max=1)
        matches = _standardise(by_meaning) + _PHRASE_WEIGHT * trust * _standardise(by_phrase)
        return _standardise(matches), np.log(by_meaning.std(axis=0) + 1e-3)

    @cached_property
    def _regression(self) -> tuple[Floats, Floats]:
        breadths = self._match[1] - self._known._match[1].mean()
        guesses = sigmoid(_SHARPNESS * self.matches + _BREADTH * breadths + _OFFSET)
        # Every case alleged something, so one with no known label raised some other provision.
        labels, (points, mean) = self.bank.labels, self.bank.centred
        if 1 - labels.any(axis=1).mean() >= _MIN_UNEXPLAINED:  # Or else the labels say nothing.
            others = labels.sum(axis=1, keepdims=True) - (labels if self._known is self else 0)
            guesses = guesses * np.where(others, _EXPLAINED_WEIGHT, 1.0)
        gram = points.T @ points + _RIDGE * np.eye(len(mean), dtype=np.float32)
        weights = np.linalg.solve(gram, points.T @ guesses.astype(np.float32))
        return weights, guesses.mean(axis=0) - mean @ weights


def _heading(provision: Provision) -> str:
    """Where there is no title, as in the UN covenants, the first sentence states the right."""
    return provision.title or re.split(r"(?<=[^\W\d]{2})[.:;]", provision.text, maxsplit=1)[0]


def _phrases(texts: Sequence[str], space: TermSpace) -> sparse.csr_array:
    rows = [space.find_phrases(space.lexicon.encode(text)) for text in texts]
    rarity = space.phrase_idf - 1
    return tf_idf(count_terms(rows, len(rarity)).sign(), rarity) @ sparse.diags_array(rarity)


def _standardise(columns: Floats) -> Floats:
    return np.asarray((columns - columns.mean(axis=0)) / (columns.std(axis=0) + 1e-9))
