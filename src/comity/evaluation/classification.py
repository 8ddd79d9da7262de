"""F1, average precision and calibration for many labels. Arrays are cases by labels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.bool_]
BINS = 10


def f1_by_label(predicted: Labels, true: Labels) -> NDArray[np.float64]:
    """Each label's F1, which is 0 where it is neither true nor predicted of any case."""
    both = np.count_nonzero(predicted & true, axis=0)
    either = np.count_nonzero(predicted, axis=0) + np.count_nonzero(true, axis=0)
    return np.asarray(2 * both / np.maximum(either, 1), dtype=np.float64)


def micro_f1(predicted: Labels, true: Labels) -> float:
    """F1 over all pairs of a case and a label."""
    return float(f1_by_label(predicted.reshape(-1, 1), true.reshape(-1, 1))[0])


def macro_f1(predicted: Labels, true: Labels) -> float:
    """The mean of each label's F1."""
    return float(f1_by_label(predicted, true).mean())


def with_no_label(labels: Labels) -> Labels:
    """Add LexGLUE's derived column, which is set where no other is."""
    return np.column_stack([labels, ~labels.any(axis=1)])


def best_threshold(
    scores: NDArray[np.floating[Any]],
    true: Labels,
    tolerance: float = 0.0,
    weights: NDArray[np.floating[Any]] | None = None,
) -> float:
    """The score from which predicting a label gives the best micro-F1.

    With a `tolerance`, the middle of the scores whose F1 is within that share of the best, which
    carries over better to other cases or labels than the peak does.
    """
    counted = np.ones(scores.shape) if weights is None else weights
    kept = counted > 0
    order = np.argsort(-scores[kept], kind="stable")
    ranked, counted = scores[kept][order], counted[kept][order]
    hits = np.cumsum(counted * true[kept][order])
    if not hits.any():
        return float("inf")
    f1 = 2 * hits / (np.cumsum(counted) + hits[-1])
    f1[:-1][ranked[:-1] == ranked[1:]] = -1  # No threshold falls between equal scores.
    good = np.flatnonzero(f1 >= f1.max() * (1 - tolerance))
    return float(ranked[good[len(good) // 2]])


def average_precision(scores: NDArray[np.float64], true: NDArray[np.bool_]) -> float:
    """The mean precision at the true entries. Equal scores share the rank of the last of them."""
    ranked, hits = np.sort(scores, axis=None), np.sort(scores[true])
    found = len(hits) - np.searchsorted(hits, hits)
    passed = len(ranked) - np.searchsorted(ranked, hits)
    return float((found / passed).mean()) if len(hits) else 0.0


def mean_average_precision(scores: NDArray[np.float64], true: NDArray[np.bool_]) -> float:
    """The mean over those labels, the columns, that are true of any case."""
    columns = np.flatnonzero(true.any(axis=0))
    found = [average_precision(scores[:, column], true[:, column]) for column in columns]
    return float(np.mean(found)) if found else 0.0


def calibration_error(probabilities: NDArray[np.float64], true: NDArray[np.bool_]) -> float:
    """Expected calibration error over bins of equal width, each weighted by its size."""
    bins = np.minimum((probabilities.ravel() * BINS).astype(np.intp), BINS - 1)
    gaps = np.bincount(bins, weights=probabilities.ravel() - true.ravel(), minlength=BINS)
    return float(np.abs(gaps).sum() / max(probabilities.size, 1))
