"""A trained SummaRuNNer, and its folder."""

from collections.abc import Sequence
from pathlib import Path

import torch

from comity.errors import ComityError
from comity.models.folder import read_model, write_model
from comity.research.summarunner import SUMMARUNNER
from comity.research.summarunner.network import Network
from comity.summarization.reasons import Reasons
from comity.summarization.terms import WORD

UNKNOWN = 0
_MOST_WORDS = 50
"""The network judges a sentence by this many of its words, as published."""


class SummaRuNNer:
    def __init__(self, words: Sequence[str], hidden: int) -> None:
        self.numbers = {word: number for number, word in enumerate(words, UNKNOWN + 1)}
        self.network = Network(len(words) + 1, hidden)

    def encode(self, sentences: Sequence[str]) -> list[list[int]]:
        found = (WORD.findall(text.lower())[:_MOST_WORDS] or [""] for text in sentences)
        return [[self.numbers.get(word, UNKNOWN) for word in words] for words in found]

    @torch.no_grad()
    def choose(self, reasons: Reasons, budget: int) -> list[int]:
        logits = self.network(self.encode(reasons.texts))
        return reasons.fill(logits.argsort(descending=True, stable=True).tolist(), budget)

    def save(self, folder: Path, card: str) -> None:
        config = {"method": SUMMARUNNER, "hidden": self.network.hidden, "words": [*self.numbers]}
        arrays = {name: value.cpu().numpy() for name, value in self.network.state_dict().items()}
        write_model(folder, SUMMARUNNER, config, arrays, card)


def load_summarunner(folder: Path) -> SummaRuNNer:
    stored = read_model(folder, SUMMARUNNER)
    try:
        model = SummaRuNNer(stored.config["words"], stored.config["hidden"])
        weights = {name: torch.tensor(array) for name, array in stored.arrays.items()}
        model.network.load_state_dict(weights)
    except (KeyError, TypeError, RuntimeError) as error:
        raise ComityError(
            f"{folder}: its files are not those of one model. Copy the folder again, or retrain."
        ) from error
    return model
