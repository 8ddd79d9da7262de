"""Confidence intervals by resampling cases."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000


def interval(statistic: Callable[[NDArray[np.intp]], float], count: int) -> tuple[float, float]:
    """The 95% percentile interval of `statistic`, which takes the indexes of a resample of cases.

    The seed is fixed, so that systems scored on the same cases meet the same resamples.
    """
    generator = np.random.default_rng(0)
    values = [
        statistic(generator.integers(count, size=count, dtype=np.intp)) for _ in range(RESAMPLES)
    ]
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
