"""Array types, and the few operations on rows that every part of the model shares."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Stored = Mapping[str, NDArray[Any]]


def unit(rows: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays so."""
    scaled: Floats = rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-9)
    return scaled


def sigmoid(logits: Floats) -> Floats:
    squashed: Floats = 0.5 + 0.5 * np.tanh(logits / 2)
    return squashed


def pack(name: str, rows: Floats) -> dict[str, NDArray[Any]]:
    """A matrix as one byte a number and one scale a row."""
    scale = np.maximum(np.abs(rows).max(axis=1, keepdims=True, initial=0), 1e-12) / 127
    return {name: np.rint(rows / scale).astype(np.int8), f"{name}.scale": scale.astype(np.float32)}


def unpack(name: str, stored: Stored) -> Floats:
    rows: Floats = stored[name] * stored[f"{name}.scale"]
    return rows
