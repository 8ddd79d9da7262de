"""Ridge regression of many labels at once, in time linear in the number of cases."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from comity.assessment.linear.arrays import Floats

STEPS = 40
_TOLERANCE = 1e-4

Blocks = Sequence[Floats | sparse.csr_array]
"""Feature matrices, dense or sparse, that stand side by side."""


@dataclass(frozen=True, slots=True)
class Ridge:
    weights: tuple[Floats, ...]
    """For each block, features by labels."""
    offsets: Floats

    def predict(self, blocks: Blocks) -> Floats:
        scores = self.offsets
        for block, weights in zip(blocks, self.weights, strict=True):
            scores = scores + block @ weights
        return scores


def fit_ridge(
    blocks: Blocks, targets: Floats, weights: Floats, penalty: float, steps: int
) -> Ridge:
    """Solve the dual by conjugate gradients. A weight of 0 marks a label that is not known."""
    offsets = (weights * targets).sum(axis=0) / weights.sum(axis=0).clip(1e-9)
    roots = np.sqrt(weights).astype(np.float32)
    residual = (roots * (targets - offsets)).astype(np.float32)
    solution, direction = np.zeros_like(residual), residual.copy()
    error = start = (residual**2).sum(axis=0)
    for _ in range(steps):
        if (error <= _TOLERANCE * start).all():
            break
        spread = roots * direction
        image = roots * sum(block @ (block.T @ spread) for block in blocks) + penalty * direction
        step = error / (direction * image).sum(axis=0).clip(1e-20)
        solution += step * direction
        residual -= step * image
        error, previous = (residual**2).sum(axis=0), error
        direction = residual + error / previous.clip(1e-20) * direction
    dual = roots * solution
    return Ridge(tuple(block.T @ dual for block in blocks), offsets.astype(np.float32))
