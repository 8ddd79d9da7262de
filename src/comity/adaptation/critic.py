"""The Wasserstein domain critic (Shen et al. 2018), with weight clipping (Arjovsky et al. 2017)."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from comity.adaptation.layers import feed_forward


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
