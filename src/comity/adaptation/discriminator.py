"""The domain discriminator (Ganin et al. 2016)."""

from collections.abc import Sequence

from torch import Tensor, nn

from comity.adaptation.layers import feed_forward


class Discriminator(nn.Module):
    """Learns to name the domain that each row of features is from."""

    def __init__(self, width: int, domains: int, hidden: Sequence[int], dropout: float) -> None:
        super().__init__()
        self.layers = feed_forward(width, hidden, domains, dropout)

    def forward(self, features: Tensor, domains: Tensor) -> Tensor:
        """The loss that the discriminator minimizes."""
        return nn.functional.cross_entropy(self.layers(features), domains)
