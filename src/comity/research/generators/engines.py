"""Beam search over batches of chunks, with transformers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import torch
from torch import Tensor

from comity.models.pretrained import best_device, check_memory, load_pretrained
from comity.research.generators.chunker import Chunker

BEAMS = 4
LENGTH_PENALTY = 2.0
NO_REPEAT = 16
"""Tokens. No run of this length is written twice in one chunk's summary, which ends a loop.

The usual 3 forbids a second "Court of Appeal", so the model misspells it or breaks off."""
_BYTES_A_WEIGHT = 6


@dataclass(frozen=True, slots=True)
class TokenBounds:
    """The bounds on one chunk's summary, in tokens."""

    least: int
    most: int


class Engine(Protocol):
    """A way to run the beam search."""

    def generate(self, chunks: Sequence[list[int]], length: TokenBounds) -> list[list[int]]:
        """The tokens of each chunk's summary, in one batch. The chunks have special tokens."""


class TransformersEngine:
    """The `Engine` that works for every model."""

    def __init__(self, chunker: Chunker) -> None:
        self.chunker = chunker
        name, device = chunker.recipe.checkpoint, best_device()
        check_memory(name, chunker.config, _BYTES_A_WEIGHT, device)
        precision = half_precision(chunker) if device.type == "cuda" else "float32"
        self.network = load_pretrained("AutoModelForSeq2SeqLM", name, dtype=precision).to(device)
        # With these, the search is CTranslate2's, and in full precision gives the same tokens.
        self.network.generation_config.update(renormalize_logits=True, forced_eos_token_id=None)

    def generate(self, chunks: Sequence[list[int]], length: TokenBounds) -> list[list[int]]:
        """The tokens of each chunk's summary."""
        opening = self.chunker.opening
        summaries: list[list[int]] = self.network.generate(
            **encoder_inputs(self.network, chunks),
            num_beams=BEAMS,
            do_sample=False,
            early_stopping=True,
            length_penalty=LENGTH_PENALTY,
            no_repeat_ngram_size=NO_REPEAT,
            min_new_tokens=length.least,
            max_new_tokens=length.most,
            forced_bos_token_id=opening[0] if opening else None,
        ).tolist()
        return summaries


def half_precision(chunker: Chunker) -> str:
    """Transformers does not support Pegasus in float16. Bfloat16 has the range of float32."""
    return "bfloat16" if chunker.config.model_type == "pegasus" else "float16"


def encoder_inputs(network: Any, chunks: Sequence[list[int]]) -> dict[str, Tensor]:
    """A batch of chunks as the network's keyword arguments, on its device."""
    inputs = {
        "input_ids": padded(chunks, network.config.pad_token_id),
        "attention_mask": padded([[1] * len(chunk) for chunk in chunks], 0),
    }
    if network.config.model_type == "led":
        # LED's attention is local, but for the first token's, which gathers the whole text.
        inputs["global_attention_mask"] = torch.zeros_like(inputs["input_ids"])
        inputs["global_attention_mask"][:, 0] = 1
    return {name: tensor.to(network.device) for name, tensor in inputs.items()}


def padded(rows: Sequence[list[int]], filler: int) -> Tensor:
    """The rows as one matrix, filled out on the right."""
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])
