"""How well scores rank the true cases first, whatever the threshold."""

import numpy as np
from numpy.typing import NDArray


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
