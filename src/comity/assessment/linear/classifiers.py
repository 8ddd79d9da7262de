"""The two ridge classifiers that learn from labels: one reads cases, the other short accounts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from comity.assessment.linear.arrays import Floats, Quantized, Stored, Table, quantize
from comity.assessment.linear.features import TermWeights, TextFeatures

STEPS = 40
_TOLERANCE = 1e-4
_KERNEL_SHARPNESS = 2.0
_KERNEL_WEIGHT = 0.9
_CASE_PENALTY = 1.8
# The first words say who the parties are, and the last how the case ended at home.
_ENDS, _END_WEIGHT = (slice(70), slice(-140, None)), 0.6
# In known words: about a paragraph, and about a sentence or two.
_CASE_WINDOW, _ACCOUNT_WINDOW = 40, 12
_ACCOUNT_PENALTY = 1.5
_BALANCE = 0.3


class Ridge(NamedTuple):
    """A linear model of many labels, over blocks of features."""

    weights: tuple[Table, ...]
    """For each block, features by labels."""
    offsets: Floats

    def predict(self, blocks: Sequence[TermWeights], dense: Floats) -> Floats:
        """Texts by labels."""
        scores = self.offsets + dense @ self.weights[-1][:]
        for block, weights in zip(blocks, self.weights[:-1], strict=True):
            scores = scores + block @ weights
        return scores

    def arrays(self, name: str) -> Stored:
        """What to store under `name`. All blocks but the last are large, and are quantized."""
        arrays = {f"{name}.offsets": self.offsets, f"{name}.dense": self.weights[-1][:]}
        for index, weights in enumerate(self.weights[:-1]):
            arrays |= quantize(f"{name}.{index}", weights)
        return arrays

    @classmethod
    def restore(cls, stored: Stored, name: str, blocks: int) -> "Ridge":
        """The inverse of `arrays`."""
        large = [Quantized(f"{name}.{index}", stored) for index in range(blocks - 1)]
        return cls((*large, stored[f"{name}.dense"]), stored[f"{name}.offsets"])


def fit_ridge(
    blocks: Sequence[Floats | sparse.csr_array],
    targets: Floats,
    weights: Floats,
    penalty: float,
    steps: int,
) -> Ridge:
    """Solve the dual by conjugate gradients. A weight of 0 marks a label that is not known."""
    offsets = (weights * targets).sum(axis=0) / weights.sum(axis=0).clip(1e-9)
    roots = np.sqrt(weights).astype(np.float32)
    residual = (roots * (targets - offsets)).astype(np.float32)
    solution, direction = np.zeros_like(residual), residual.copy()
    error = start = (residual**2).sum(axis=0)
    for _ in range(steps):
        if (error <= _TOLERANCE * start).all():
            break
        spread = roots * direction
        image = roots * sum(block @ (block.T @ spread) for block in blocks) + penalty * direction
        step = error / (direction * image).sum(axis=0).clip(1e-20)
        solution += step * direction
        residual -= step * image
        error, previous = (residual**2).sum(axis=0), error
        direction = residual + error / previous.clip(1e-20) * direction
    dual = roots * solution
    return Ridge(tuple(block.T @ dual for block in blocks), offsets.astype(np.float32))


class CaseClassifier(NamedTuple):
    """Reads words, phrases, and how like the case is to each of some past ones, the landmarks."""

    ridge: Ridge
    landmarks: Floats

    def score(self, features: TextFeatures) -> Floats:
        """Texts by columns: each seen provision alleged, then each violated, then success."""
        similarity = _kernel(features.meaning, self.landmarks)
        return self.ridge.predict(_term_blocks(features), similarity)

    def score_words(self, features: TextFeatures) -> Floats:
        """What the words alone add to the score."""
        return features.words @ self.ridge.weights[0]

    def score_peak(self, features: TextFeatures) -> Floats:
        """Each column's score for the passage of each text that is best for it."""
        scores = self.ridge.weights[0][features.counts.terms]
        return _peaks(features, scores, features.space.word_idf, _CASE_WINDOW)


class CaseClassifierTrainer:
    """Fits case classifiers to parts of one corpus. The kernel is Nyström's approximation."""

    def __init__(
        self, features: TextFeatures, landmarks: Floats, steps: int, prior: Ridge | None = None
    ) -> None:
        """With a `prior`, only what it gets wrong is learnt, and added to it."""
        strengths, directions = np.linalg.eigh(_kernel(landmarks, landmarks))
        self._basis = directions * np.sqrt(_KERNEL_WEIGHT / strengths.clip(1e-2))
        kernel = _kernel(features.meaning, landmarks) @ self._basis
        words, phrases = len(features.space.word_idf), len(features.space.phrase_idf)
        terms = map(TermWeights.widen, _term_blocks(features), (words, phrases, words, words))
        self._blocks = [*terms, kernel - kernel.mean(axis=0)]
        self._mean, self._landmarks, self._steps = kernel.mean(axis=0), landmarks, steps
        self._prior = prior
        self._expected = CaseClassifier(prior, landmarks).score(features) if prior else 0

    def fit(self, targets: Floats, weights: Floats) -> CaseClassifier:
        """From arrays of cases by columns. A case whose weights are all 0 is left out."""
        rows = np.flatnonzero(weights.any(axis=1))
        blocks, errors = [block[rows] for block in self._blocks], (targets - self._expected)[rows]
        ridge = fit_ridge(blocks, errors, weights[rows], _CASE_PENALTY, self._steps)
        *terms, kernel = (block[:] for block in ridge.weights)
        found, offsets = (*terms, self._basis @ kernel), ridge.offsets - self._mean @ kernel
        if prior := self._prior:
            found = tuple(new + old[:] for new, old in zip(found, prior.weights, strict=True))
            offsets = offsets + prior.offsets
        return CaseClassifier(Ridge(found, offsets), self._landmarks)


def _term_blocks(features: TextFeatures) -> list[TermWeights]:
    ends = (
        TermWeights(one.terms, _END_WEIGHT * one.matrix) for one in map(features.stretch, _ENDS)
    )
    return [features.words, features.phrases, *ends]


def _peaks(features: TextFeatures, scores: Floats, idf: Floats, width: int) -> Floats:
    """The best score of any run of words, since a second complaint is lost in the mean of all."""
    weights = idf[features.counts.terms, None]
    rows, peaks = np.hstack([weights * scores, weights**2]), []
    for places in features.counts.places():
        words = rows.take(places, 0)
        runs = _run_sums(words, width) if len(words) > width else words.sum(axis=0, keepdims=True)
        peaks.append(np.divide(runs.T[:-1], np.sqrt(runs[:, -1] + 1e-18), order="C").max(axis=1))
    return np.array(peaks)


def _run_sums(rows: Floats, width: int) -> Floats:
    """The sum of each run of `width` rows, from those of runs half as long."""
    if not (half := width // 2):
        return rows
    halves = _run_sums(rows, half)
    sums = halves[:-half] + halves[half:]
    return sums[:-1] + rows[width - 1 :] if width % 2 else sums


def _kernel(meanings: Floats, landmarks: Floats) -> Floats:
    return np.asarray(np.exp(_KERNEL_SHARPNESS * (meanings @ landmarks.T - 1)))


class AccountClassifier(NamedTuple):
    """Leans on what words mean, since a client's are seldom those of the training texts."""

    ridge: Ridge

    def score(self, features: TextFeatures) -> Floats:
        """Texts by columns: each known provision, then "lay" and "no case"."""
        return self.ridge.predict([features.plain_words], features.plain_meaning)

    def score_peak(self, features: TextFeatures) -> Floats:
        """Each column's score for the sentence or two that are best for it."""
        by_word, by_meaning = self.ridge.weights
        scores = by_word[features.counts.terms] + features.vectors @ by_meaning[:]
        return _peaks(features, scores, features.space.plain_idf, _ACCOUNT_WINDOW)

    @classmethod
    def fit(
        cls, features: TextFeatures, targets: Floats, weights: Floats, steps: int
    ) -> "AccountClassifier":
        """From arrays of texts by columns."""
        # Labels with few examples are scaled up, or the common ones would always outscore them.
        examples = (targets * weights).sum(axis=0).clip(1)
        scaled = targets * (np.median(examples) / examples) ** _BALANCE
        blocks = [features.plain_words.widen(len(features.space.lexicon)), features.plain_meaning]
        return cls(fit_ridge(blocks, scaled, weights, _ACCOUNT_PENALTY, steps))


Classifiers = tuple[CaseClassifier, AccountClassifier]
