"""The layers of section 4.1. Each ignores padding, so a score does not depend on its batch."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

_SENTENCES_IN_CPU_CACHE = 32
_ROUND_TOKENS = 128


@dataclass(frozen=True, slots=True)
class SentenceVectors:
    """A vector for each sentence of several documents, padded on the right."""

    vectors: Tensor
    """Documents x sentences x width."""
    mask: Tensor
    """Documents x sentences: true for a sentence, false for padding."""

    @classmethod
    def pad(cls, vectors: Tensor, counts: Sequence[int]) -> "SentenceVectors":
        """From the vectors of all documents end to end, and the number that each has."""
        sizes = torch.tensor(counts, device=vectors.device)
        mask = torch.arange(max(counts), device=vectors.device) < sizes[:, None]
        padded = vectors.new_zeros(*mask.shape, vectors.shape[-1])
        return cls(padded.index_put((mask,), vectors), mask)

    def select(self, documents: Tensor) -> "SentenceVectors":
        """The documents at these indexes, padded only to the longest of them."""
        mask = self.mask[documents]
        longest = int(mask.sum(1).max())
        return SentenceVectors(
            self.vectors[:, :longest].index_select(0, documents), mask[:, :longest]
        )


class _AttentionScore(nn.Module):
    """Equation 1, and the exponent of equation 2: tanh(W z + b) . u."""

    def __init__(self, width: int, context: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, context)
        self.context = nn.Linear(context, 1, bias=False)

    def forward(self, vectors: Tensor) -> Tensor:
        scores: Tensor = self.context(self.project(vectors).tanh_())
        return scores.squeeze(-1).float()


class TokenAttention(nn.Module):
    """Equations 1 and 2: from the token states of each sentence, its vector."""

    def __init__(self, width: int, context: int) -> None:
        super().__init__()
        self.score = _AttentionScore(width, context)

    def forward(self, sentences: Sequence[Tensor]) -> Tensor:
        """From each sentence's tokens x width to sentences x width."""
        device = self.score.project.weight.device
        size = _SENTENCES_IN_CPU_CACHE if device.type == "cpu" else len(sentences)
        starts = range(0, len(sentences), size)
        return torch.cat([self._attend(sentences[at : at + size], device) for at in starts])

    def _attend(self, sentences: Sequence[Tensor], device: torch.device) -> Tensor:
        """The tokens of all sentences lie end to end, so no sentence is padded."""
        counts = [sentence.shape[0] for sentence in sentences]
        total, lengths = sum(counts), torch.tensor(counts, device=device)
        # Half-precision kernels are compiled for each shape, so the shapes are kept few.
        spare = sentences[0].new_zeros(-total % _ROUND_TOKENS, sentences[0].shape[1])
        with torch.autocast("cpu", enabled=False):  # It refuses the cache's float16.
            states = torch.cat([*sentences, spare]).to(device).float()
        scores, owners = self.score(states)[:total], torch.repeat_interleave(lengths)
        peaks = torch.segment_reduce(scores.detach(), "max", lengths=lengths)
        weights = (scores - peaks[owners]).exp()
        weights = weights / torch.zeros_like(peaks).index_add(0, owners, weights)[owners]
        tokens, starts = torch.arange(total, device=device), lengths.cumsum(0) - lengths
        return nn.functional.embedding_bag(
            tokens, states, starts, mode="sum", per_sample_weights=weights
        )


class Standardize(nn.Module):
    """A fixed shift and scale. The next layer could absorb it, so the equations stand.

    Sentence vectors differ little beside what they have in common, and under the balanced sampler
    neither facts nor article alone says anything. Left so, the network sits at chance for long.
    """

    mean: Tensor
    spread: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("spread", torch.ones(()))

    def fit(self, vectors: Tensor) -> None:
        """Take the mean and the spread from `vectors`, sentences x width."""
        self.mean.copy_(vectors.mean(0))
        spread = (vectors - vectors.mean(0)).square().mean().sqrt()
        self.spread.fill_(float(spread) or 1.0)

    def forward(self, vectors: Tensor) -> Tensor:
        """The vectors, shifted and scaled."""
        return (vectors - self.mean) / self.spread


class SentenceAttention(nn.Module):
    """Equation 2 over sentences. Gives each document's vector, and each sentence's weight."""

    def __init__(self, width: int, context: int) -> None:
        super().__init__()
        self.score = _AttentionScore(width, context)

    def forward(self, sentences: SentenceVectors) -> tuple[Tensor, Tensor]:
        """Documents x width, and documents x sentences."""
        weights = _masked_softmax(self.score(sentences.vectors), sentences.mask)
        return (weights[..., None] * sentences.vectors).sum(1), weights


class BiGRU(nn.Module):
    """Gives each sentence its context, in both directions."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.gru = nn.GRU(width, hidden, batch_first=True, bidirectional=True)
        for name, weights in self.gru.named_parameters():
            if name.startswith("weight_ih"):
                nn.init.normal_(weights, std=width**-0.5)
            elif name.startswith("bias"):
                nn.init.zeros_(weights)

    def forward(self, sentences: SentenceVectors, initial: Tensor | None = None) -> SentenceVectors:
        """`initial` has the output's width: half of it starts each direction."""
        if initial is not None:
            initial = torch.stack(initial.float().chunk(2, dim=-1))
        vectors, lengths = sentences.vectors.float(), sentences.mask.sum(1).cpu()
        packed = pack_padded_sequence(vectors, lengths, batch_first=True, enforce_sorted=False)
        with torch.autocast("cpu", enabled=False):  # Rounding errors would add up along a case.
            states, _ = self.gru(packed, initial)
        return SentenceVectors(pad_packed_sequence(states, batch_first=True)[0], sentences.mask)


def initialize_large(layer: nn.Linear) -> None:
    """Start a linear layer large. With PyTorch's defaults the signal fades at every layer."""
    nn.init.normal_(layer.weight, std=2 * layer.in_features**-0.5)
    nn.init.zeros_(layer.bias)


def cross_attend(facts: SentenceVectors, article: SentenceVectors) -> tuple[Tensor, Tensor]:
    """Equations 3 and 4: the article as each fact sees it, and the facts as each clause does."""
    scores = facts.vectors @ article.vectors.mT
    return (
        _masked_softmax(scores, article.mask[:, None]) @ article.vectors,
        _masked_softmax(scores.mT, facts.mask[:, None]) @ facts.vectors,
    )


def _masked_softmax(scores: Tensor, mask: Tensor) -> Tensor:
    return scores.masked_fill(~mask, -torch.inf).softmax(-1)
