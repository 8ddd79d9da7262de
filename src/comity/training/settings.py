"""How to train. Importing this does not import PyTorch."""

from dataclasses import dataclass
from enum import StrEnum


class Precision(StrEnum):
    """The arithmetic of mixed-precision training, as Accelerate names it."""

    no = "no"
    fp16 = "fp16"
    bf16 = "bf16"


@dataclass(frozen=True, slots=True)
class TrainingSettings:
    """The length, rates and stopping rule of one run of the loop."""

    steps: int
    learning_rate: float = 1e-3
    validate_every: int = 500
    """Steps between validations. Each also writes a checkpoint."""
    patience: int = 5
    """Stop after this many validations without a better score."""
    plateau: int = 2
    """Halve the learning rate after this many validations without a lower loss."""
    averaging: float = 0.0
    """The decay of a moving average of the weights, which is what is validated and kept."""
    precision: Precision = Precision.no
    seed: int = 0
