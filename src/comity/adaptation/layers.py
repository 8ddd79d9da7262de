"""The feed-forward network that classifiers, discriminators and critics are made of."""

from collections.abc import Sequence
from itertools import pairwise

from torch import nn


def feed_forward(width: int, hidden: Sequence[int], outputs: int, dropout: float) -> nn.Sequential:
    """A rectified layer for each size in `hidden`, then a linear one."""
    sizes = [width, *hidden]
    layers: list[nn.Module] = []
    for before, after in pairwise(sizes):
        layers += [nn.Linear(before, after), nn.ReLU(), nn.Dropout(dropout)]
    return nn.Sequential(*layers, nn.Linear(sizes[-1], outputs))
