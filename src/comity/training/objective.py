"""What a job gives the training loop."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from torch import Tensor, nn


@dataclass(frozen=True, slots=True)
class Step:
    random: np.random.Generator
    """Draw the batch with this alone. It is seeded by the step and the process, so that each
    process has a batch of its own, and a resumed run has those of an unbroken one."""
    progress: float
    """The share of the training's steps that are done."""


@dataclass(frozen=True, slots=True)
class Validation:
    loss: float
    """When it stops falling, the learning rate is lowered."""
    score: float
    """Higher is better. It chooses the weights to keep, and stops the training early."""


class Objective(nn.Module, ABC):
    """A network together with its data, its losses and any adversary."""

    @abstractmethod
    def forward(self, step: Step) -> Mapping[str, Tensor]:
        """Draw a batch and give its losses by name. Their sum is minimized; each is logged."""

    @abstractmethod
    def validate(self) -> Validation | None:
        """Score held-out source data. With None, the last weights are kept."""

    def constrain(self) -> None:
        """Called after every update, as for clipping a critic."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        """The optimizer's groups. One may have its own `lr` or `weight_decay`."""
        return [{"params": [weights for weights in self.parameters() if weights.requires_grad]}]
