"""The paper's equation 1: the summary's loss, and a discriminator's behind a gradient reversal."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor

from comity.research.adaptation import Adaptation
from comity.research.adversaries import Adversary
from comity.research.generators.engines import encoder_inputs, padded
from comity.research.generators.pairs import Pair
from comity.training.objective import Objective, Step, Validation

_IGNORED = -100


class Summarizing(Objective):
    """With no `target` it is plain fine-tuning; where its pairs have summaries, they are learnt."""

    def __init__(
        self,
        network: Any,
        source: Sequence[Pair],
        target: Sequence[Pair],
        dev: Sequence[Pair],
        batch: int,
        gamma: float,
    ) -> None:
        super().__init__()
        self.network, self.batch = network, batch
        self.source, self.target, self.dev = source, target, dev
        linear = Adaptation(gamma=gamma, weigh_loss=True, hidden=())
        self.adversary = Adversary(linear, network.config.hidden_size, 1, 1) if target else None

    def forward(self, step: Step) -> Mapping[str, Tensor]:
        loss, source = self._summarize(self._draw(self.source, step))
        losses = {"source": loss}
        if self.adversary is None:
            return losses
        drawn = self._draw(self.target, step)
        if drawn[0].summary:
            losses["target"], target = self._summarize(drawn)
        else:
            target = self._encode(drawn)
        domains = torch.tensor([0] * len(source) + [1] * len(target), device=source.device)
        losses["domain"] = self.adversary(torch.cat([source, target]), domains, step.progress)
        return losses

    def validate(self) -> Validation | None:
        if not self.dev:
            return None
        loss = sum(self._summarize([pair])[0].item() for pair in self.dev) / len(self.dev)
        return Validation(loss, -loss)

    def _draw(self, pairs: Sequence[Pair], step: Step) -> list[Pair]:
        return [pairs[index] for index in step.random.integers(len(pairs), size=self.batch)]

    def _summarize(self, pairs: Sequence[Pair]) -> tuple[Tensor, Tensor]:
        """The loss, and each chunk's mean encoder state."""
        inputs = encoder_inputs(self.network, [pair.chunk for pair in pairs])
        labels = padded([pair.summary for pair in pairs], _IGNORED).to(self.network.device)
        output = self.network(**inputs, labels=labels, use_cache=False)
        return output.loss, _mean(output.encoder_last_hidden_state, inputs["attention_mask"])

    def _encode(self, pairs: Sequence[Pair]) -> Tensor:
        inputs = encoder_inputs(self.network, [pair.chunk for pair in pairs])
        states = self.network.get_encoder()(**inputs).last_hidden_state
        return _mean(states, inputs["attention_mask"])


def _mean(states: Tensor, mask: Tensor) -> Tensor:
    return (states * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True)
