"""Array types, and the few operations on rows that every part of the model shares."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Stored = Mapping[str, NDArray[Any]]

_STEPS_AN_OCTAVE = 4


def normalize(rows: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays so."""
    return np.asarray(rows / np.sqrt(np.vecdot(rows, rows) + 1e-18)[..., None])


class Quantized:
    """A matrix that `quantize` stored. A text needs few of its rows, so only those are unpacked."""

    def __init__(self, name: str, stored: Stored) -> None:
        self._values, self._scales = stored[name], _scale(stored[f"{name}.scale"])

    def __getitem__(self, rows: Indexes | slice) -> Floats:
        if isinstance(rows, slice):
            rows = np.arange(len(self._values))[rows]
        found = self._values.take(rows, 0).astype(np.float32)  # Twice as quick as indexing.
        found *= self._scales.take(rows, 0)
        return found


Table = Floats | Quantized
"""A matrix that is read by rows. `table[:]` is all of it."""


def quantize(name: str, table: Table) -> dict[str, NDArray[Any]]:
    """A matrix as one byte a number, and one byte a row for its scale."""
    rows = table[:]
    largest = np.abs(rows).max(axis=1, keepdims=True, initial=0).clip(1e-9, 1e9)
    # Less a hair, so that packing what was unpacked changes nothing.
    steps = np.ceil(_STEPS_AN_OCTAVE * np.log2(largest) - 1e-3).astype(np.int8)
    return {name: np.rint(rows / _scale(steps)).astype(np.int8), f"{name}.scale": steps}


def _scale(steps: NDArray[np.int8]) -> Floats:
    return np.exp2(steps.astype(np.float32) / _STEPS_AN_OCTAVE) / np.float32(127)
