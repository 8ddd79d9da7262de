"""The two classifiers that learn from labels: one reads whole cases, the other short accounts."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from comity.assessment.linear.arrays import Floats, Stored, pack, unpack
from comity.assessment.linear.ridge import Ridge, fit_ridge
from comity.assessment.linear.space import Features

LANDMARKS = 1500
_KERNEL_SHARPNESS = 2.0
_KERNEL_WEIGHT = 0.6
_CASE_PENALTY = 1.4
_MEANING_WEIGHT = 1.5
_ACCOUNT_PENALTY = 1.5


@dataclass(frozen=True, slots=True)
class Expert:
    """Ridge regression on a text's words, and on further blocks of features."""

    ridge: Ridge

    def arrays(self, name: str) -> dict[str, NDArray[Any]]:
        *large, small = self.ridge.weights
        arrays = {f"{name}.offsets": self.ridge.offsets, f"{name}.dense": small}
        for index, weights in enumerate(large):
            arrays |= pack(f"{name}.{index}", weights)
        return arrays


def _restore(name: str, stored: Stored, large: int) -> Ridge:
    weights = [unpack(f"{name}.{index}", stored) for index in range(large)]
    return Ridge((*weights, stored[f"{name}.dense"]), stored[f"{name}.offsets"])


@dataclass(frozen=True, slots=True)
class CaseExpert(Expert):
    """Reads words, phrases, and how like the case is to each of some past ones, the landmarks."""

    landmarks: Floats

    def score(self, features: Features) -> Floats:
        likeness = _likeness(features.meaning, self.landmarks)
        return self.ridge.predict([features.words, features.phrases, likeness])

    def score_terms(self, features: Features) -> Floats:
        """What the words and phrases alone add to the score."""
        words, phrases, _ = self.ridge.weights
        scores: Floats = features.words @ words + features.phrases @ phrases
        return scores

    @classmethod
    def restore(cls, stored: Stored, landmarks: Floats) -> "CaseExpert":
        return cls(_restore("case", stored, large=2), landmarks)


class CaseLearner:
    """Fits case experts to parts of one corpus. The kernel is Nyström's approximation."""

    def __init__(self, features: Features, landmarks: Floats, steps: int) -> None:
        strengths, directions = np.linalg.eigh(_likeness(landmarks, landmarks))
        self._basis = directions * np.sqrt(_KERNEL_WEIGHT / strengths.clip(1e-2))
        kernel = _likeness(features.meaning, landmarks) @ self._basis
        self._blocks = [features.words, features.phrases, kernel - kernel.mean(axis=0)]
        self._mean, self._landmarks, self._steps = kernel.mean(axis=0), landmarks, steps

    def fit(self, targets: Floats, weights: Floats) -> CaseExpert:
        rows = np.flatnonzero(weights.any(axis=1))
        blocks = [block[rows] for block in self._blocks]
        ridge = fit_ridge(blocks, targets[rows], weights[rows], _CASE_PENALTY, self._steps)
        words, phrases, kernel = ridge.weights
        folded = Ridge((words, phrases, self._basis @ kernel), ridge.offsets - self._mean @ kernel)
        return CaseExpert(folded, self._landmarks)


def _likeness(meanings: Floats, landmarks: Floats) -> Floats:
    likeness: Floats = np.exp(_KERNEL_SHARPNESS * (meanings @ landmarks.T - 1))
    return likeness


@dataclass(frozen=True, slots=True)
class AccountExpert(Expert):
    """Leans on what words mean, since a client's are seldom those of the training texts."""

    def score(self, features: Features) -> Floats:
        return self.ridge.predict([features.words, _MEANING_WEIGHT * features.meaning])

    @classmethod
    def fit(
        cls, features: Features, targets: Floats, weights: Floats, steps: int
    ) -> "AccountExpert":
        blocks = [features.words, _MEANING_WEIGHT * features.meaning]
        return cls(fit_ridge(blocks, targets, weights, _ACCOUNT_PENALTY, steps))

    @classmethod
    def restore(cls, stored: Stored) -> "AccountExpert":
        return cls(_restore("account", stored, large=1))
