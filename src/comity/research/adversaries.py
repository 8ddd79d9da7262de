"""Adversarial domain adaptation: a discriminator or a critic behind a gradient reversal layer."""

import math
from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn

from comity.errors import ComityError
from comity.research.adaptation import Adaptation, AdaptationSetting, AdversaryKind


def reverse_gradient(features: Tensor, strength: float) -> Tensor:
    """The identity on the way forward; on the way back, the gradient times `-strength`."""
    fixed = features.detach()
    return fixed - strength * (features - fixed)


def reversal_strength(progress: float, gamma: float) -> float:
    """Lambda = 2 / (1 + exp(-gamma p)) - 1, where p runs from 0 to 1 over the training."""
    return 2 / (1 + math.exp(-gamma * progress)) - 1


def feed_forward(width: int, hidden: Sequence[int], outputs: int, dropout: float) -> nn.Sequential:
    """A rectified layer for each size in `hidden`, then a linear one."""
    sizes = [width, *hidden]
    layers: list[nn.Module] = []
    for before, after in pairwise(sizes):
        layers += [nn.Linear(before, after), nn.ReLU(), nn.Dropout(dropout)]
    return nn.Sequential(*layers, nn.Linear(sizes[-1], outputs))


class Discriminator(nn.Module):
    """Learns to name the domain that each row of features is from."""

    def __init__(self, width: int, domains: int, hidden: Sequence[int], dropout: float) -> None:
        super().__init__()
        self.layers = feed_forward(width, hidden, domains, dropout)

    def forward(self, features: Tensor, domains: Tensor) -> Tensor:
        """The loss that the discriminator minimizes."""
        return nn.functional.cross_entropy(self.layers(features), domains)


class Critic(nn.Module):
    """Learns a score whose mean differs between domains as much as its bounded weights allow.

    Domains from `first_target` on are targets, and the distance is from the sources to them.
    Where it is None, the distance is the mean over all pairs of domains.
    """

    def __init__(
        self,
        width: int,
        first_target: int | None,
        hidden: Sequence[int],
        dropout: float,
        bound: float,
    ) -> None:
        super().__init__()
        self.layers = feed_forward(width, hidden, 1, dropout)
        self.first_target = first_target
        self.bound = bound
        self.clip()

    def forward(self, features: Tensor, domains: Tensor) -> Tensor:
        """The loss that the critic minimizes: the estimated distance, negated."""
        scores: Tensor = self.layers(features).squeeze(-1).float()
        groups = domains if self.first_target is None else domains >= self.first_target
        means = torch.stack([scores[groups == group].mean() for group in groups.unique()])
        if len(means) < 2:
            return 0 * means.sum()
        if self.first_target is not None:
            return means[1] - means[0]
        # Source domains have no order, so the critic may score either of a pair the higher.
        return -(means[:, None] - means).abs().sum() / (len(means) * (len(means) - 1))

    @torch.no_grad()
    def clip(self) -> None:
        """Keep the score Lipschitz continuous. Call it after every update."""
        for weights in self.parameters():
            weights.clamp_(-self.bound, self.bound)


class Adversary(nn.Module):
    """Its loss trains it to tell domains apart, and trains the features to hide them.

    Domains are numbered from 0, the sources first and then the targets.
    """

    def __init__(self, adaptation: Adaptation, width: int, sources: int, targets: int) -> None:
        super().__init__()
        check_domains(adaptation, sources, targets)
        self.adaptation = adaptation
        hidden, dropout = adaptation.hidden, adaptation.dropout
        with_targets = adaptation.setting is AdaptationSetting.uda
        self.network: Discriminator | Critic
        if adaptation.method is AdversaryKind.discriminator:
            domains = sources + targets if with_targets else sources
            self.network = Discriminator(width, domains, hidden, dropout)
        else:
            first_target = sources if with_targets else None
            self.network = Critic(width, first_target, hidden, dropout, adaptation.clip)

    def forward(self, features: Tensor, domains: Tensor, progress: float) -> Tensor:
        """The term to add to the task's loss. `progress` runs from 0 to 1 over the training."""
        strength = reversal_strength(progress, self.adaptation.gamma)
        loss: Tensor = self.network(reverse_gradient(features, strength), domains)
        return strength * loss if self.adaptation.weigh_loss else loss

    def constrain(self) -> None:
        """Call it after every update."""
        if isinstance(self.network, Critic):
            self.network.clip()


def check_domains(adaptation: Adaptation, sources: int, targets: int) -> None:
    """Refuse a setting that would have nothing to align."""
    if adaptation.setting is AdaptationSetting.uda and not targets:
        raise ComityError("the UDA setting needs a target without labels. Give one, or use ADA.")
    if adaptation.setting is AdaptationSetting.ada and sources < 2:
        raise ComityError("the ADA setting needs two sources or more. Give another, or use UDA.")
