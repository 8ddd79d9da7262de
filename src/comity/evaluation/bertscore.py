"""BERTScore (Zhang et al. 2020), for texts of any length."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor

from comity.models.pretrained import best_device, load_pretrained

MODEL = "FacebookAI/roberta-large"
# The layers that its authors found to agree best with people. Other models use their last.
_LAYERS = {
    "roberta-large": 17,
    "roberta-base": 10,
    "bert-base-uncased": 9,
    "distilbert-base-uncased": 5,
}
_LONGEST_WINDOW = 512
_REFERENCES_KEPT = 128
"""A test set's worth, at about 6 MB each: every system is scored against the same ones."""


class _States(NamedTuple):
    vectors: Tensor
    """One of unit length for each token, the special ones too."""
    is_text: Tensor


class BertScorer:
    """Without idf weights or rescaling, as the bert-score package has it by default.

    A long text is read in windows of even length, and every token is matched against the whole
    of the other text. With `truncate`, only the first window counts, as in that package.
    """

    def __init__(self, model: str = MODEL, truncate: bool = False) -> None:
        self.truncate = truncate
        self.tokenizer = load_pretrained("AutoTokenizer", model)
        layers = _LAYERS.get(model.rpartition("/")[2])
        depth = {"num_hidden_layers": layers} if layers else {}
        self.network = load_pretrained("AutoModel", model, **depth).to(best_device())
        positions = getattr(self.network.config, "max_position_embeddings", _LONGEST_WINDOW)
        self.room = min(self.tokenizer.model_max_length, positions, _LONGEST_WINDOW) - 2
        self._reference = lru_cache(_REFERENCES_KEPT)(self._states)

    def score(self, summary: str, references: Sequence[str]) -> float:
        """The mean F1 over the references."""
        own = self._states(summary)
        return fmean(_match(own, self._reference(reference)) for reference in references)

    @torch.no_grad()
    def _states(self, text: str) -> _States:
        first, *tokens, last = self.tokenizer(text.strip(), verbose=False)["input_ids"]
        tokens = tokens[: self.room] if self.truncate else tokens
        count = max(1, math.ceil(len(tokens) / self.room))
        windows, is_text = [], []
        for window in torch.tensor(tokens, dtype=torch.long).tensor_split(count):
            ids = torch.tensor([[first, *window.tolist(), last]], device=self.network.device)
            states = self.network(ids).last_hidden_state[0].float()
            windows.append(torch.nn.functional.normalize(states))
            is_text += [False, *[True] * len(window), False]
        return _States(torch.cat(windows), torch.tensor(is_text, device=self.network.device))


def _match(summary: _States, reference: _States) -> float:
    """A special token is not scored, but may be another token's best match."""
    if not (summary.is_text.any() and reference.is_text.any()):
        return 0.0
    cosines = summary.vectors @ reference.vectors.T
    precision = cosines.amax(dim=1)[summary.is_text].mean().item()
    recall = cosines.amax(dim=0)[reference.is_text].mean().item()
    return 2 * precision * recall / (precision + recall)
