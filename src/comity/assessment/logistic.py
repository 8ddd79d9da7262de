"""Penalized logistic regression, by which every assessor is calibrated."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Floats = NDArray[np.floating[Any]]


def fit_logistic(
    design: Floats,
    labels: Floats,
    penalty: Floats,
    weights: Floats | float = 1.0,
    offsets: Floats | float = 0.0,
) -> NDArray[np.float64]:
    """The coefficient of each column of `design`, examples x features, under its own L2 `penalty`.

    `weights` weigh the examples, and `offsets` are added to their logits.
    """

    def loss_and_gradient(solution: Floats) -> tuple[float, Floats]:
        logits = design @ solution + offsets
        loss = (weights * (np.logaddexp(0, logits) - labels * logits)).sum()
        gradient = design.T @ (weights * (expit(logits) - labels))
        return loss + penalty @ solution**2 / 2, gradient + penalty * solution

    def hessian(solution: Floats) -> Floats:
        chances = expit(design @ solution + offsets)
        variances = weights * chances * (1 - chances)
        return np.asarray(design.T * variances @ design + np.diag(penalty))

    start = np.zeros(len(penalty))
    found = minimize(loss_and_gradient, start, jac=True, hess=hessian, method="trust-exact")
    return np.asarray(found.x)
