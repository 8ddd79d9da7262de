"""The gradient reversal layer and its schedule (Ganin and Lempitsky 2015)."""

import math

from torch import Tensor


def reverse_gradient(features: Tensor, strength: float) -> Tensor:
    """The identity on the way forward; on the way back, the gradient times `-strength`."""
    fixed = features.detach()
    return fixed - strength * (features - fixed)


def reversal_strength(progress: float, gamma: float) -> float:
    """Lambda = 2 / (1 + exp(-gamma p)) - 1, where p runs from 0 to 1 over the training."""
    return 2 / (1 + math.exp(-gamma * progress)) - 1
