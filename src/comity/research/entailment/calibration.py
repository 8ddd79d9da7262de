"""From scores to probabilities and a decision, fitted on source articles alone.

The sampler shows every article as often true as false, so a raw logit of 0 is far too ready a yes.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from comity.assessment.logistic import fit_logistic
from comity.evaluation.classification import best_threshold

Array = NDArray[np.float64]

_SHARED_PENALTY, _ARTICLE_PENALTY = 0.1, 4.0
_THRESHOLD_TOLERANCE = 0.01


@dataclass(frozen=True, slots=True)
class Calibration:
    """A logistic regression for one task: shared slopes, and an offset for each source article."""

    slopes: tuple[float, ...]
    offsets: tuple[float, ...]
    threshold: float

    def seen(self, scores: Array, articles: NDArray[np.intp] | slice = slice(None)) -> Array:
        """Probabilities, from scores by source articles by features."""
        return np.asarray(expit(scores @ self.slopes + np.array(self.offsets)[articles]))

    def unseen(self, scores: Array) -> Array:
        """An article without labels gets the mean offset."""
        return np.asarray(expit(scores @ self.slopes + np.mean(self.offsets)))


def calibrate(scores: Array, labels: Array, rates: Array | None = None) -> Calibration:
    """Fit to `scores`, cases x articles x features, and `labels`, cases x articles (NaN: unknown).

    With the articles' `rates` in training, each has its own offset, held near the log odds of its
    rate. Without them all share one, and the threshold is that for an article without labels.
    """
    known = np.isfinite(labels)
    articles = np.nonzero(known)[1]
    count, features = scores.shape[1:]
    priors = np.zeros(count) if rates is None else logit(rates)
    own = np.zeros((count, 0)) if rates is None else np.eye(count)
    design = np.column_stack([scores[known], np.ones(len(articles)), own[articles]])
    penalty = np.repeat([_SHARED_PENALTY, _ARTICLE_PENALTY], [features + 1, own.shape[1]])
    weights = fit_logistic(design, labels[known], penalty, offsets=priors[articles])
    fitted = expit(design @ weights + priors[articles])
    return Calibration(
        tuple(weights[:features].tolist()),
        tuple((priors + weights[features] + own @ weights[features + 1 :]).tolist()),
        best_threshold(fitted, labels[known] == 1, _THRESHOLD_TOLERANCE),
    )
