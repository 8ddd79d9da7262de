"""Any Hugging Face encoder, as a function from texts to the states of their tokens."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from comity.models.pretrained import load_pretrained

PRECISIONS = {"no": torch.float32, "fp16": torch.float16, "bf16": torch.bfloat16}
_LONGEST_WINDOW = 512
# A batch's activations should stay in a processor's cache, and should fill a GPU.
_CPU_BATCH_TOKENS, _GPU_BATCH_TOKENS = 2048, 32768


@dataclass(frozen=True, slots=True)
class Encoding:
    """Everything that the states of a text depend on."""

    name: str
    """A name on the Hugging Face hub, or a folder."""
    max_tokens: int | None = None
    """Read only this many tokens of each text, special ones included. None reads them all."""
    precision: str = "no"
    """A key of `PRECISIONS`: the arithmetic inside the encoder."""


class Encoder(nn.Module):
    """A text longer than the model's window is read in several, whose states are joined."""

    def __init__(self, encoding: Encoding) -> None:
        super().__init__()
        self.encoding = encoding
        self.tokenizer = load_pretrained("AutoTokenizer", encoding.name)
        model = load_pretrained("AutoModel", encoding.name, dtype=PRECISIONS[encoding.precision])
        self.model = model.get_encoder() if model.config.is_encoder_decoder else model
        self.width: int = model.config.hidden_size
        positions = getattr(model.config, "max_position_embeddings", _LONGEST_WINDOW)
        self.window: int = min(self.tokenizer.model_max_length, positions, _LONGEST_WINDOW)
        self.eval()

    def forward(self, texts: Sequence[str]) -> list[Tensor]:
        """For each text, a matrix with a row for each of its tokens."""
        windows, owners = self._windows(texts)
        states: dict[int, Tensor] = {}
        device = self.model.device
        budget = _CPU_BATCH_TOKENS if device.type == "cpu" else _GPU_BATCH_TOKENS
        for batch in batches_by_length(windows, budget):
            rows = [torch.tensor(windows[index]) for index in batch]
            padding = self.tokenizer.pad_token_id or 0
            tokens = nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=padding)
            mask = torch.arange(tokens.shape[1]) < torch.tensor([[len(row)] for row in rows])
            output = self._encode(tokens.to(device), mask.long().to(device))
            for index, row, state in zip(batch, rows, output, strict=True):
                states[index] = state[: len(row)]
        parts: list[list[Tensor]] = [[] for _ in texts]
        for index, owner in enumerate(owners):
            parts[owner].append(states[index])
        return [torch.cat(part)[: self.encoding.max_tokens] for part in parts]

    def save(self, folder: Path) -> None:
        """Write the model and its tokenizer as transformers does."""
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    def _encode(self, tokens: Tensor, mask: Tensor) -> Tensor:
        """In training, activations are recomputed on the way back: whole cases would not fit."""
        run = partial(checkpoint, self.model, use_reentrant=False) if self.training else self.model
        states: Tensor = run(tokens, attention_mask=mask).last_hidden_state
        return states

    def _windows(self, texts: Sequence[str]) -> tuple[list[list[int]], list[int]]:
        """The token numbers of each window, and the index of the text that it is from."""
        limit = self.encoding.max_tokens
        overflows = limit is None or limit > self.window
        found = self.tokenizer(
            list(texts),
            truncation=True,
            max_length=self.window if overflows else limit,
            return_overflowing_tokens=overflows,
            split_special_tokens=True,
        )
        owners = found["overflow_to_sample_mapping"] if overflows else range(len(texts))
        # A tokenizer that adds no special tokens leaves nothing of an empty text.
        return [window or [0] for window in found["input_ids"]], list(owners)


def mean_pool(states: Sequence[Tensor]) -> NDArray[np.float32]:
    """From the token states of each text, their mean at unit length."""
    means = torch.stack([matrix.float().mean(0) for matrix in states])
    return nn.functional.normalize(means).cpu().numpy()


def batches_by_length(items: Sequence[Sized], budget: int) -> Iterator[list[int]]:
    """Indexes in groups of like length, each of which is at most `budget` long once padded."""
    lengths = [len(item) for item in items]
    order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
    start = 0
    while start < len(order):
        size = max(1, budget // lengths[order[start]])
        yield order[start : start + size]
        start += size
