"""How to train and how to adapt. Importing this does not import PyTorch."""

from dataclasses import dataclass
from enum import StrEnum


class Method(StrEnum):
    discriminator = "discriminator"
    wasserstein = "wasserstein"


class Setting(StrEnum):
    uda = "uda"
    """Unsupervised domain adaptation: the target's inputs are known, and its labels are not."""
    ada = "ada"
    """Any-domain adaptation: nothing of the target is known."""


class Precision(StrEnum):
    no = "no"
    fp16 = "fp16"
    bf16 = "bf16"


@dataclass(frozen=True, slots=True)
class Adaptation:
    method: Method = Method.discriminator
    setting: Setting = Setting.uda
    gamma: float = 0.1
    """How fast lambda rises. It ends at 1 with a gamma of 10, and at 0.05 with one of 0.1."""
    weigh_loss: bool = False
    """Multiply the adversary's loss by lambda too, so that the features feel its square."""
    hidden: tuple[int, ...] = (200, 100)
    """The adversary's hidden layers. With none, it is linear."""
    dropout: float = 0.1
    clip: float = 0.02
    """The bound on the critic's weights."""


@dataclass(frozen=True, slots=True)
class Training:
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
