"""Any Hugging Face encoder, as a function from texts to the states of their tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from comity.errors import ComityError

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
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(encoding.name)
            model = AutoModel.from_pretrained(encoding.name, dtype=PRECISIONS[encoding.precision])
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise ComityError(
                f"{encoding.name}: cannot load this encoder ({cause}). Give --encoder a folder, "
                "or the name of a model that this machine can download from Hugging Face."
            ) from error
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
        for batch in _batches([len(window) for window in windows], device):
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


def _batches(lengths: Sequence[int], device: torch.device) -> Iterator[list[int]]:
    """Indices in groups of like length, so that little is spent on padding."""
    budget = _CPU_BATCH_TOKENS if device.type == "cpu" else _GPU_BATCH_TOKENS
    order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
    start = 0
    while start < len(order):
        size = max(1, budget // lengths[order[start]])
        yield order[start : start + size]
        start += size
