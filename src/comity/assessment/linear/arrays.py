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
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9))


def sigmoid(logits: Floats) -> Floats:
    """The logistic function, without the cost of importing `scipy.special`."""
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def quantize(name: str, rows: Floats) -> dict[str, NDArray[Any]]:
    """A matrix as one byte a number, and one byte a row for its scale."""
    largest = np.abs(rows).max(axis=1, keepdims=True, initial=0).clip(1e-9, 1e9)
    # Less a hair, so that packing what was unpacked changes nothing.
    steps = np.ceil(_STEPS_AN_OCTAVE * np.log2(largest) - 1e-3).astype(np.int8)
    return {name: np.rint(rows / _scale(steps)).astype(np.int8), f"{name}.scale": steps}


def dequantize(name: str, stored: Stored) -> Floats:
    """The matrix that `quantize` stored under `name`."""
    return np.asarray(stored[name] * _scale(stored[f"{name}.scale"]))


def _scale(steps: NDArray[np.int8]) -> Floats:
    return np.exp2(steps.astype(np.float32) / _STEPS_AN_OCTAVE) / np.float32(127)
