"""Sentences at random: a baseline."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

TITLE = "Random sentences"


def rank(texts: Sequence[str], budget: int) -> list[int]:
    """The text is its own seed, so that a result depends on nothing else."""
    seed = crc32(" ".join(texts).encode(errors="replace"))
    return [int(index) for index in np.random.default_rng(seed).permutation(len(texts))]
