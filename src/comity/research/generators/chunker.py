"""Cut a judgment into chunks that a generator can read, at sentence ends, losing nothing."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import torch
from numpy.typing import NDArray

from comity.errors import ComityError
from comity.models.encoder import Encoder, Encoding, mean_pool
from comity.models.pretrained import best_device, load_pretrained
from comity.research.generators.recipes import GeneratorRecipe

Vectors = NDArray[np.float32]

_CLUSTERING_ROUNDS = 10


@dataclass(frozen=True, slots=True)
class Chunk:
    """As much of a judgment as a model reads at once."""

    tokens: list[int]
    sentences: list[int]
    """Indexes. A sentence too long for any chunk is in several."""


def cut_chunks(sentences: dict[int, list[int]], limit: int) -> list[Chunk]:
    """As few chunks of `limit` tokens as will hold these sentences' tokens, and as even as can be.

    Even chunks deserve summaries of one length, and so can be generated in one batch.
    """
    pieces = [
        (index, tokens[start : start + limit])
        for index, tokens in sentences.items()
        for start in range(0, len(tokens), limit)
    ]
    if not pieces:
        return []
    sizes = [len(tokens) for _, tokens in pieces]
    fewest = len(_starts(sizes, limit))
    tightest = bisect_left(
        range(limit + 1), True, lo=max(sizes), key=lambda cap: len(_starts(sizes, cap)) <= fewest
    )
    return [
        Chunk(
            [token for _, tokens in pieces[start:end] for token in tokens],
            [index for index, _ in pieces[start:end]],
        )
        for start, end in pairwise([*_starts(sizes, tightest), len(pieces)])
    ]


def _starts(sizes: Sequence[int], limit: int) -> list[int]:
    starts, used = [0], 0
    for position, size in enumerate(sizes):
        if used + size > limit:
            starts.append(position)
            used = 0
        used += size
    return starts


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


class Chunker:
    """A generator's tokenizer and limits, which cut a judgment into what it can read."""

    def __init__(self, recipe: GeneratorRecipe) -> None:
        self.recipe = recipe
        self.config = load_pretrained("AutoConfig", recipe.checkpoint)
        if not self.config.is_encoder_decoder:
            raise ComityError(
                f"{recipe.checkpoint}: this is a {self.config.model_type} model, which cannot "
                "write summaries. Give a sequence-to-sequence one, such as BART, Pegasus or LED."
            )
        self.tokenizer = load_pretrained("AutoTokenizer", recipe.checkpoint)
        self.input_tokens = self._within_positions(recipe.input_tokens, "encoder")
        self.output_tokens = self._within_positions(recipe.output_tokens, "decoder")
        frame = self.tokenizer("")["input_ids"]
        self.opening: list[int] = frame[:-1]
        """The special tokens that start a text: one for BART and LED, none for Pegasus."""
        self.closing: list[int] = frame[-1:]

    def chunks(self, sentences: Sequence[str]) -> list[Chunk]:
        """The sentences as chunks, condensed first if the recipe says so."""
        kept: Sequence[int] = range(len(sentences))
        lengths = [len(text.split()) for text in sentences]
        if self.recipe.condense_to and sum(lengths) > self.recipe.condense_to:
            kept = condense(self.embed(sentences), lengths, self.recipe.condense_to)
        tokens = self.encode([sentences[index] for index in kept])
        room = self.input_tokens - len(self.framed([]))
        return cut_chunks(dict(zip(kept, tokens, strict=True)), room)

    def encode(self, sentences: Sequence[str]) -> list[list[int]]:
        """Each sentence's tokens as they are in running text, after a space."""
        found = self.tokenizer(
            [f" {text}" for text in sentences], add_special_tokens=False, split_special_tokens=True
        )
        tokens: list[list[int]] = found["input_ids"]
        return tokens

    def framed(self, tokens: Sequence[int]) -> list[int]:
        """The tokens, between the special ones that start and end a text."""
        return [*self.opening, *tokens, *self.closing]

    def decode(self, tokens: Sequence[int]) -> str:
        """The text of these tokens, on one line."""
        text = self.tokenizer.decode(
            tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        # Pegasus writes a line break as <n>.
        return " ".join(text.replace("<n>", " ").split())

    @torch.no_grad()
    def embed(self, sentences: Sequence[str]) -> Vectors:
        """Each sentence's Sentence-BERT vector, at unit length."""
        return mean_pool(self._sentence_encoder(sentences))

    @cached_property
    def _sentence_encoder(self) -> Encoder:
        """It is loaded when it is first needed, which for a short judgment is never."""
        return Encoder(Encoding(self.recipe.encoder)).to(best_device())

    def _within_positions(self, tokens: int, side: str) -> int:
        shared = getattr(self.config, "max_position_embeddings", tokens)
        return int(min(tokens, getattr(self.config, f"max_{side}_position_embeddings", shared)))
