"""How far probabilities stand from the frequencies that they promise."""

import numpy as np
from numpy.typing import NDArray

BINS = 10


def calibration_error(probabilities: NDArray[np.float64], true: NDArray[np.bool_]) -> float:
    """Expected calibration error over bins of equal width, each weighted by its size."""
    bins = np.minimum((probabilities.ravel() * BINS).astype(np.intp), BINS - 1)
    gaps = np.bincount(bins, weights=probabilities.ravel() - true.ravel(), minlength=BINS)
    return float(np.abs(gaps).sum() / max(probabilities.size, 1))
