"""Sentence-BERT vectors, and the two things that the paper does with them."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from numpy.typing import NDArray

from comity.models.encoder import Encoder, Encoding
from comity.models.pretrained import best_device

Vectors = NDArray[np.float32]

_CLUSTERING_ROUNDS = 10


class Embedder:
    """The encoder is loaded when it is first needed, which for a short judgment is never."""

    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(Encoding(self.name)).to(best_device())

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> Vectors:
        """The mean of each text's token states, at unit length."""
        means = torch.stack([states.mean(dim=0) for states in self.encoder(texts)])
        return torch.nn.functional.normalize(means).float().cpu().numpy()


def nearest(queries: Vectors, candidates: Vectors) -> list[int]:
    """For each query, the candidate with the highest cosine."""
    return [int(index) for index in (queries @ candidates.T).argmax(axis=1)]


def condense(vectors: Vectors, lengths: Sequence[int], words: int) -> list[int]:
    """BERT-BART's first stage: the sentence at the centre of each cluster, within `words`.

    Spherical k-means, started from evenly spaced sentences so that the result is repeatable.
    """
    count = min(len(lengths), max(1, len(lengths) * words // sum(lengths)))
    centres = vectors[np.linspace(0, len(lengths) - 1, count).astype(int)]
    for _ in range(_CLUSTERING_ROUNDS):
        sums = np.zeros_like(centres)
        np.add.at(sums, nearest(vectors, centres), vectors)
        norms = np.linalg.norm(sums, axis=1, keepdims=True)
        centres = np.divide(sums, norms, out=centres, where=norms > 0)
    sizes = np.bincount(nearest(vectors, centres), minlength=count)
    # Central sentences run long, so the smallest clusters may find no room.
    central = nearest(centres[np.argsort(-sizes, kind="stable")], vectors)
    kept = []
    for index in dict.fromkeys(central):
        if lengths[index] <= words:
            words -= lengths[index]
            kept.append(index)
    return sorted(kept or central[:1])
