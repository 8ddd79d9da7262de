"""Summarize a judgment chunk by chunk with a sequence-to-sequence model."""

import logging
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from comity.models.pretrained import best_device
from comity.research.generators.chunker import Chunk, Chunker
from comity.research.generators.drafts import ChunkSummary, Review
from comity.research.generators.engines import Engine, TokenBounds, TransformersEngine
from comity.research.generators.recipes import GeneratorRecipe
from comity.summarization.reasons import Reasons

_CONVERTIBLE = ("bart", "pegasus")
_SHORTEST_TOKENS = 56
"""The least that bart-large-cnn was made to write."""
_TOKENS_TO_FINISH = 96
"""Room past a chunk's share in which to end the sentence. A court's are long."""
# Each beam holds the attention keys of its whole chunk.
_CPU_BATCH_TOKENS, _GPU_BATCH_TOKENS = 4096, 16384
_log = logging.getLogger(__name__)


class Generator:
    """A sequence-to-sequence model, ready to summarize judgments."""

    def __init__(self, recipe: GeneratorRecipe, cache: Path | None = None) -> None:
        """`cache` is the folder for CTranslate2's copy of the model."""
        self.chunker = Chunker(recipe)
        self.engine = _fastest_engine(self.chunker, cache)

    def review(self, reasons: Reasons, budget: int) -> Review:
        """Write about `budget` words, and check each sentence against the judgment."""
        return Review(self.draft(reasons.texts, budget), reasons.texts)

    def draft(self, sentences: Sequence[str], budget: int) -> list[ChunkSummary]:
        """What the model writes of each chunk, unchecked: about `budget` words in all."""
        chunks = self.chunker.chunks(sentences)
        if not chunks:
            return []
        inputs = [self.chunker.framed(chunk.tokens) for chunk in chunks]
        outputs = self._generate(inputs, self._length(chunks, sentences, budget))
        return [
            ChunkSummary(self.chunker.decode(tokens), chunk.sentences)
            for tokens, chunk in zip(outputs, chunks, strict=True)
        ]

    def _generate(self, chunks: Sequence[list[int]], length: TokenBounds) -> list[list[int]]:
        tokens = _GPU_BATCH_TOKENS if best_device().type == "cuda" else _CPU_BATCH_TOKENS
        size = max(1, tokens // self.chunker.input_tokens)
        outputs: list[list[int]] = []
        for start in range(0, len(chunks), size):
            _log.info("Generating: %d of %d chunks done", start, len(chunks))
            outputs += self.engine.generate(chunks[start : start + size], length)
        return outputs

    def _length(
        self, chunks: Sequence[Chunk], sentences: Sequence[str], budget: int
    ) -> TokenBounds:
        """The chunks are even, so each gets an equal share, at this judgment's tokens a word."""
        read = {index for chunk in chunks for index in chunk.sentences}
        words = sum(len(sentences[index].split()) for index in read)
        tokens = sum(len(chunk.tokens) for chunk in chunks)
        share = max(round(tokens * min(budget / words, 1) / len(chunks)), _SHORTEST_TOKENS)
        # The decoder's first position holds its start token.
        most = min(share + _TOKENS_TO_FINISH, self.chunker.output_tokens - 1)
        return TokenBounds(min(share, max(most - _TOKENS_TO_FINISH, most // 2)), most)


def _fastest_engine(chunker: Chunker, cache: Path | None) -> Engine:
    if chunker.config.model_type in _CONVERTIBLE and find_spec("ctranslate2"):
        from comity.research.generators.fast import FastEngine, runs_on_gpu

        # Transformers on a GPU is faster than CTranslate2 on the processor beside it.
        if best_device().type == "cpu" or runs_on_gpu():
            return FastEngine(chunker, cache)
    return TransformersEngine(chunker)
