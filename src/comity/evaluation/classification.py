"""F1 for labels of which a case may have any number. Arrays are cases by labels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.bool_]


def f1_by_label(predicted: Labels, true: Labels) -> NDArray[np.float64]:
    """Each label's F1, which is 0 where it is neither true nor predicted of any case."""
    both = np.count_nonzero(predicted & true, axis=0)
    either = np.count_nonzero(predicted, axis=0) + np.count_nonzero(true, axis=0)
    return np.asarray(2 * both / np.maximum(either, 1), dtype=np.float64)


def micro_f1(predicted: Labels, true: Labels) -> float:
    return float(f1_by_label(predicted.reshape(-1, 1), true.reshape(-1, 1))[0])


def macro_f1(predicted: Labels, true: Labels) -> float:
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
