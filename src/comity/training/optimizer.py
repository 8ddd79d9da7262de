"""Gradient descent for the NumPy networks."""

from collections.abc import Mapping

import numpy as np

from comity.text.terms import Indexes
from comity.training.gradients import Array

WARM_UP = 50


class Optimizer:
    """AdamW moves the layers. Adagrad moves the embeddings, of which a step touches few rows."""

    def __init__(
        self,
        start: Mapping[str, Array],
        steps: int,
        *,
        layer_rate: float,
        embedding_rate: float,
        weight_decay: float,
    ) -> None:
        self.weights = {name: array.copy() for name, array in start.items()}
        self._step, self._steps = 0, steps
        self._rate, self._embedding_rate, self._decay = layer_rate, embedding_rate, weight_decay
        self._means = {name: np.zeros_like(array) for name, array in start.items()}
        self._squares = {name: np.zeros_like(array) for name, array in start.items()}
        self._totals = {name: np.full((len(start[name]), 1), 1e-5, np.float32) for name in start}

    def step(self, gradients: Mapping[str, Array], touched: Mapping[str, Indexes]) -> None:
        """Move `weights`. `touched` has, for each embedding, the rows that its gradient is for."""
        self._step += 1
        pace = min(self._step / WARM_UP, 1, 1.3 * (1 - self._step / (self._steps + 1)))
        for name, gradient in gradients.items():
            weights = self.weights[name]
            if name in touched:
                rows, totals = touched[name], self._totals[name]
                totals[rows] += (gradient**2).mean(axis=1, keepdims=True)
                weights[rows] -= pace * self._embedding_rate * gradient / np.sqrt(totals[rows])
            else:
                mean, square = self._means[name], self._squares[name]
                mean += 0.1 * (gradient - mean)
                square += max(0.01, 1 / self._step) * (gradient**2 - square)
                direction = mean / (np.sqrt(square) + 1e-8)
                weights -= pace * self._rate * (direction + self._decay * weights)
