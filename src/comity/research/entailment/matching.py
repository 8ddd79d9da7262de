"""Score a provision that has no labels by how near its text lies to the facts, in the encoder.

The network learns to recognise its few source articles, and says little of another. Similarity
learns nothing of any one article, so what is fitted on the sources carries over.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from comity.models.encoder import mean_pool
from comity.research.entailment.examples import Text
from comity.research.entailment.token_states import StateReader

Vectors = NDArray[np.float32]

_REFERENCE_CASES = 1000
_BEST_PARAGRAPHS = 3
_STRANGEST_SHARE = 0.01


@torch.no_grad()
def embed_all(reader: StateReader, texts: Sequence[Text]) -> list[Vectors]:
    """For each text, a unit vector for each of its sentences."""
    found: dict[int, Vectors] = {}
    for batch, documents in reader.in_batches(texts):
        found.update(zip(batch, map(mean_pool, documents), strict=True))
    return [found[index] for index in range(len(texts))]


@dataclass(frozen=True, slots=True)
class EmbeddingMatcher:
    """What a paragraph of facts and a provision are like in general. It is fitted on no labels."""

    mean: Vectors
    covariance: Vectors
    centre: Vectors
    """The mean of the provisions known in training: the legal language that all share."""
    least_likeness: Vectors
    """One number: the likeness to `mean` below which text is taken to be no case at all."""

    @classmethod
    def fit(
        cls, reader: StateReader, facts: Sequence[Text], provisions: Sequence[Text]
    ) -> "EmbeddingMatcher":
        """Measure a sample of `facts`, and the provisions known in training."""
        sample = facts[:: -(-len(facts) // _REFERENCE_CASES)]
        paragraphs = np.vstack(embed_all(reader, sample))
        mean = paragraphs.mean(axis=0)
        known = _provision_vectors(embed_all(reader, provisions))
        return cls(
            mean,
            (paragraphs - mean).T @ (paragraphs - mean) / np.float32(len(paragraphs)),
            # Shrunk, so that a lone provision is not its own centre.
            known.sum(axis=0) / np.float32(len(known) + 1),
            np.quantile(paragraphs @ mean, [_STRANGEST_SHARE]).astype(np.float32),
        )

    def directions(self, provisions: Sequence[Vectors]) -> Vectors:
        """For each provision, an axis on which paragraphs at large have a deviation of 1."""
        axes = _provision_vectors(provisions) - self.centre
        spread = np.sqrt(((axes @ self.covariance) * axes).sum(axis=1, keepdims=True).clip(1e-12))
        return np.asarray(axes / spread)

    def nearness(self, paragraphs: Vectors, directions: Vectors) -> NDArray[np.float64]:
        """Paragraphs x provisions."""
        return ((paragraphs - self.mean) @ directions.T).astype(np.float64)

    def features(self, cases: Sequence[Vectors], directions: Vectors) -> NDArray[np.float64]:
        """Cases x provisions x 2: the mean nearness of all paragraphs, and of the nearest.

        A few ordinary paragraphs are added to every case, so that one alone cannot settle it.
        """
        ordinary = np.zeros((_BEST_PARAGRAPHS, len(directions)))
        ranked = (np.sort([*self.nearness(case, directions), *ordinary], axis=0) for case in cases)
        found = [(near.mean(axis=0), near[-_BEST_PARAGRAPHS:].mean(axis=0)) for near in ranked]
        return np.array(found).swapaxes(1, 2)

    def is_out_of_domain(self, paragraphs: Vectors) -> bool:
        """Whether no paragraph is like the facts of a case."""
        return bool((paragraphs @ self.mean).max() < self.least_likeness[0])

    def relatedness(self, provisions: Sequence[Vectors]) -> NDArray[np.float64]:
        """The measure that section 5.5 asks for, between every two provisions, from -1 to 1.

        It is the correlation, over paragraphs of facts, of their nearness to the one and to the
        other: provisions are related where the same facts call both to mind.
        """
        directions = self.directions(provisions)
        return (directions @ self.covariance @ directions.T).astype(np.float64)


def _provision_vectors(provisions: Sequence[Vectors]) -> Vectors:
    """The first clause, as a rule the title, counts for half: later ones are often exceptions."""
    gists = np.array([clauses[0] + clauses.mean(axis=0) for clauses in provisions])
    return np.asarray(gists / np.linalg.norm(gists, axis=1, keepdims=True))
