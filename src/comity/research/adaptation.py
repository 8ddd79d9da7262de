"""The settings of adversarial domain adaptation. Importing this does not import PyTorch."""

from dataclasses import dataclass
from enum import StrEnum


class AdversaryKind(StrEnum):
    """What learns to tell the domains apart: a classifier, or a Wasserstein critic."""

    discriminator = "discriminator"
    wasserstein = "wasserstein"


class AdaptationSetting(StrEnum):
    """What training may know of the target."""

    uda = "uda"
    """Unsupervised domain adaptation: the target's inputs are known, and its labels are not."""
    ada = "ada"
    """Any-domain adaptation: nothing of the target is known."""


@dataclass(frozen=True, slots=True)
class Adaptation:
    """An adversary and its schedule, with the entailment paper's defaults."""

    method: AdversaryKind = AdversaryKind.discriminator
    setting: AdaptationSetting = AdaptationSetting.uda
    gamma: float = 0.1
    """How fast lambda rises. It ends at 1 with a gamma of 10, and at 0.05 with one of 0.1."""
    weigh_loss: bool = False
    """Multiply the adversary's loss by lambda too, so that the features feel its square."""
    hidden: tuple[int, ...] = (200, 100)
    """The adversary's hidden layers. With none, it is linear."""
    dropout: float = 0.1
    clip: float = 0.02
    """The bound on the critic's weights."""
