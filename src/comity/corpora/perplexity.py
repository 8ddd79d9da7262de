"""How surprising a corpus is to a language model, read through a sliding window."""

import math
from collections.abc import Iterable

import torch

from comity.errors import ComityError
from comity.models.pretrained import best_device, load_pretrained

STRIDE = 512


class LanguageModel:
    def __init__(self, name: str) -> None:
        self.tokenizer = load_pretrained("AutoTokenizer", name)
        self.network = load_pretrained("AutoModelForCausalLM", name).to(best_device())
        self.window = min(self.network.config.max_position_embeddings, 2 * STRIDE)

    @torch.no_grad()
    def perplexity(self, texts: Iterable[str], most_tokens: int | None = None) -> float:
        """Each token but a text's first is scored once, after half a window or more of context.

        With `most_tokens`, a longer text is read only for that many, from its middle.
        """
        total, count = 0.0, 0
        for text in texts:
            # Line wrapping is layout, and would count as surprise.
            tokens = self.tokenizer(" ".join(text.split()), verbose=False)["input_ids"]
            skipped = max(len(tokens) - most_tokens, 0) // 2 if most_tokens else 0
            ids = torch.tensor(tokens[skipped:][:most_tokens], device=self.network.device)
            scored, end = 1, self.window
            while scored < len(ids):
                window = ids[end - self.window : end]
                new = min(end, len(ids)) - scored
                logits = self.network(window[None, :-1], logits_to_keep=new).logits[0, -new:]
                losses = torch.nn.functional.cross_entropy(logits, window[-new:], reduction="sum")
                total, count = total + losses.item(), count + new
                scored, end = scored + new, end + self.window // 2
        if not count:
            raise ComityError("the judgments are too short to have a perplexity. Give whole ones.")
        return math.exp(total / count)
