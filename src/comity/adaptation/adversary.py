"""A discriminator or a critic behind a gradient reversal layer, in either setting."""

from torch import Tensor, nn

from comity.adaptation.critic import Critic
from comity.adaptation.discriminator import Discriminator
from comity.adaptation.reversal import reversal_strength, reverse_gradient
from comity.adaptation.settings import Adaptation, Method, Setting
from comity.errors import ComityError


class Adversary(nn.Module):
    """Its loss trains it to tell domains apart, and trains the features to hide them.

    Domains are numbered from 0, the sources first and then the targets.
    """

    def __init__(self, adaptation: Adaptation, width: int, sources: int, targets: int) -> None:
        super().__init__()
        check_domains(adaptation, sources, targets)
        self.adaptation = adaptation
        hidden, dropout = adaptation.hidden, adaptation.dropout
        with_targets = adaptation.setting is Setting.uda
        self.judge: Discriminator | Critic
        if adaptation.method is Method.discriminator:
            domains = sources + targets if with_targets else sources
            self.judge = Discriminator(width, domains, hidden, dropout)
        else:
            first_target = sources if with_targets else None
            self.judge = Critic(width, first_target, hidden, dropout, adaptation.clip)

    def forward(self, features: Tensor, domains: Tensor, progress: float) -> Tensor:
        """The term to add to the task's loss. `progress` runs from 0 to 1 over the training."""
        strength = reversal_strength(progress, self.adaptation.gamma)
        loss: Tensor = self.judge(reverse_gradient(features, strength), domains)
        return strength * loss if self.adaptation.weigh_loss else loss

    def constrain(self) -> None:
        """Call it after every update."""
        if isinstance(self.judge, Critic):
            self.judge.clip()


def check_domains(adaptation: Adaptation, sources: int, targets: int) -> None:
    """Refuse a setting that would have nothing to align."""
    if adaptation.setting is Setting.uda and not targets:
        raise ComityError("the UDA setting needs a target without labels. Give one, or use ADA.")
    if adaptation.setting is Setting.ada and sources < 2:
        raise ComityError("the ADA setting needs two sources or more. Give another, or use UDA.")
