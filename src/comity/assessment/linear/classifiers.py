"""The two classifiers that learn from labels: one reads whole cases, the other short accounts."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from comity.assessment.linear.arrays import Floats, Indexes, Stored, dequantize, quantize
from comity.assessment.linear.features import TermSpace, TextFeatures
from comity.assessment.linear.ridge import Ridge, fit_ridge

LANDMARKS = 1500
_KERNEL_SHARPNESS = 2.0
_KERNEL_WEIGHT = 0.9
_CASE_PENALTY = 1.1
_END_WEIGHT = 0.6
# In known words: about a paragraph, and about a sentence or two.
_CASE_WINDOW, _ACCOUNT_WINDOW = 40, 12
_ACCOUNT_PENALTY = 1.5
_BALANCE = 0.3


@dataclass(frozen=True, slots=True)
class RidgeClassifier:
    """Ridge regression on a text's words, and on further blocks of features."""

    ridge: Ridge

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        *large, small = self.ridge.weights
        arrays = {f"{name}.offsets": self.ridge.offsets, f"{name}.dense": small}
        for index, weights in enumerate(large):
            arrays |= quantize(f"{name}.{index}", weights)
        return arrays


def _restore(name: str, stored: Stored, large: int) -> Ridge:
    weights = [dequantize(f"{name}.{index}", stored) for index in range(large)]
    return Ridge((*weights, stored[f"{name}.dense"]), stored[f"{name}.offsets"])


@dataclass(frozen=True, slots=True)
class CaseClassifier(RidgeClassifier):
    """Reads words, phrases, and how like the case is to each of some past ones, the landmarks."""

    landmarks: Floats

    def score(self, features: TextFeatures) -> Floats:
        similarity = _kernel(features.meaning, self.landmarks)
        return self.ridge.predict([*_term_blocks(features), similarity])

    def score_words(self, features: TextFeatures) -> Floats:
        """What the words alone add to the score."""
        scores: Floats = features.words @ self.ridge.weights[0]
        return scores

    def score_peak(self, text: Indexes, space: TermSpace) -> Floats:
        return _peak(self.ridge.weights[0][text], space.word_idf[text], _CASE_WINDOW)

    @classmethod
    def restore(cls, stored: Stored, landmarks: Floats) -> "CaseClassifier":
        return cls(_restore("case", stored, large=4), landmarks)


class CaseClassifierTrainer:
    """Fits case classifiers to parts of one corpus. The kernel is Nyström's approximation."""

    def __init__(self, features: TextFeatures, landmarks: Floats, steps: int) -> None:
        strengths, directions = np.linalg.eigh(_kernel(landmarks, landmarks))
        self._basis = directions * np.sqrt(_KERNEL_WEIGHT / strengths.clip(1e-2))
        kernel = _kernel(features.meaning, landmarks) @ self._basis
        self._blocks = [*_term_blocks(features), kernel - kernel.mean(axis=0)]
        self._mean, self._landmarks, self._steps = kernel.mean(axis=0), landmarks, steps

    def fit(self, targets: Floats, weights: Floats) -> CaseClassifier:
        rows = np.flatnonzero(weights.any(axis=1))
        blocks = [block[rows] for block in self._blocks]
        ridge = fit_ridge(blocks, targets[rows], weights[rows], _CASE_PENALTY, self._steps)
        *terms, kernel = ridge.weights
        folded = Ridge((*terms, self._basis @ kernel), ridge.offsets - self._mean @ kernel)
        return CaseClassifier(folded, self._landmarks)


def _term_blocks(features: TextFeatures) -> list[sparse.csr_array]:
    ends = [_END_WEIGHT * features.opening, _END_WEIGHT * features.close]
    return [features.words, features.phrases, *ends]


def _peak(scores: Floats, weights: Floats, width: int) -> Floats:
    """The best score of any run of words, since a second complaint is lost in the mean of all."""
    if len(scores) <= width:
        whole: Floats = weights @ scores / max(float(np.linalg.norm(weights)), 1e-9)
        return whole
    sums = np.cumsum(np.column_stack([weights[:, None] * scores, weights**2]), axis=0, dtype=float)
    runs = np.vstack([sums[width - 1], sums[width:] - sums[:-width]])
    best: Floats = (runs[:, :-1] / np.sqrt(runs[:, -1:])).max(axis=0)
    return best


def _kernel(meanings: Floats, landmarks: Floats) -> Floats:
    similarity: Floats = np.exp(_KERNEL_SHARPNESS * (meanings @ landmarks.T - 1))
    return similarity


@dataclass(frozen=True, slots=True)
class AccountClassifier(RidgeClassifier):
    """Leans on what words mean, since a client's are seldom those of the training texts."""

    def score(self, features: TextFeatures) -> Floats:
        return self.ridge.predict([features.plain_words, features.plain_meaning])

    def score_peak(self, text: Indexes, space: TermSpace) -> Floats:
        by_word, by_meaning = self.ridge.weights
        words, places = np.unique(text, return_inverse=True)
        scores = by_word[words] + space.lexicon.vectors[words] @ by_meaning
        return _peak(scores[places], space.plain_idf[text], _ACCOUNT_WINDOW)

    @classmethod
    def fit(
        cls, features: TextFeatures, targets: Floats, weights: Floats, steps: int
    ) -> "AccountClassifier":
        # Labels with few examples are scaled up, or the common ones would always outscore them.
        examples = (targets * weights).sum(axis=0).clip(1)
        scaled = targets * (np.median(examples) / examples) ** _BALANCE
        blocks = [features.plain_words, features.plain_meaning]
        return cls(fit_ridge(blocks, scaled, weights, _ACCOUNT_PENALTY, steps))

    @classmethod
    def restore(cls, stored: Stored) -> "AccountClassifier":
        return cls(_restore("account", stored, large=1))
