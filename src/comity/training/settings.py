"""How to train. Importing this does not import PyTorch."""

from dataclasses import dataclass
from enum import StrEnum


class Precision(StrEnum):
    no = "no"
    fp16 = "fp16"
    bf16 = "bf16"


@dataclass(frozen=True, slots=True)
class TrainingSettings:
    steps: int
    learning_rate: float = 1e-3
    validate_every: int = 500
    """Steps between validations. Each also writes a checkpoint."""
    patience: int = 5
    """Stop after this many validations without a better score."""
    plateau: int = 2
    """Halve the learning rate after this many validations without a lower loss."""
    accumulate: int = 1
    """Batches to a step, in each process."""
    max_gradient_norm: float = 1.0
    averaging: float = 0.0
    """The decay of a moving average of the weights, which is what is validated and kept."""
    precision: Precision = Precision.no
    seed: int = 0
