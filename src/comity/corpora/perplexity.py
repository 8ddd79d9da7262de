"""How surprising a corpus is to a language model, read through a sliding window."""

import math
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

import torch

from comity.errors import ComityError
from comity.models.cache import cache_folder
from comity.models.pretrained import best_device, fingerprint, load_pretrained

STRIDE = 512


class LanguageModel:
    """A causal language model, which keeps each text's loss on disk."""

    def __init__(self, name: str) -> None:
        self.tokenizer = load_pretrained("AutoTokenizer", name)
        self.network = load_pretrained("AutoModelForCausalLM", name).to(best_device())
        self.window = min(self.network.config.max_position_embeddings, 2 * STRIDE)
        self.losses = cache_folder("perplexity") / fingerprint(name, str(self.window))
        self.losses.mkdir(mode=0o700, parents=True, exist_ok=True)

    def perplexity(self, texts: Iterable[str], most_tokens: int | None = None) -> float:
        """Each token but a text's first is scored once, after half a window or more of context.

        With `most_tokens`, a longer text is read only for that many, from its middle.
        """
        total, count = 0.0, 0
        for text in texts:
            # Line wrapping is layout, and would count as surprise.
            tokens = self.tokenizer(" ".join(text.split()), verbose=False)["input_ids"]
            skipped = max(len(tokens) - most_tokens, 0) // 2 if most_tokens else 0
            read = tokens[skipped:][:most_tokens]
            total, count = total + self._kept_loss(read), count + len(read[1:])
        if not count:
            raise ComityError("the judgments are too short to have a perplexity. Give whole ones.")
        return math.exp(total / count)

    def _kept_loss(self, tokens: list[int]) -> float:
        """A killed run, or the next one with the same sources, reads no text twice."""
        path = self.losses / sha256(str(tokens).encode()).hexdigest()
        with suppress(FileNotFoundError, ValueError):  # A kill may have left it empty.
            return float(path.read_bytes())
        loss = self._loss(torch.tensor(tokens, device=self.network.device))
        path.write_text(repr(loss), encoding="ascii")
        return loss

    @torch.no_grad()
    def _loss(self, ids: torch.Tensor) -> float:
        total, scored, end = 0.0, 1, self.window
        while scored < len(ids):
            window = ids[end - self.window : end]
            new = min(end, len(ids)) - scored
            logits = self.network(window[None, :-1], logits_to_keep=new).logits[0, -new:]
            losses = torch.nn.functional.cross_entropy(logits, window[-new:], reduction="sum")
            total, scored, end = total + losses.item(), scored + new, end + self.window // 2
        return total
