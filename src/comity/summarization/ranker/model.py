"""The trained ranker, and the folder that holds it."""

from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from comity.models.folder import read_model, write_model
from comity.models.scores import check_finite
from comity.summarization.ranker.coverage import Coverage
from comity.summarization.ranker.features import describe
from comity.summarization.ranker.network import predict
from comity.summarization.ranker.vocabulary import Vocabulary
from comity.summarization.reasons import Reasons
from comity.summarization.selection import select
from comity.training.gradients import Array, Node, mix, no_gradients, sigmoid

KIND = "summarizer"
SENTENCE_WORTH = 0.5
"""What a word of a sentence that a summary would keep whole is worth, beside a covered pair."""


@dataclass(frozen=True)
class Ranker:
    """A vocabulary, and the weights of the network that predicts what a headnote keeps."""

    vocabulary: Vocabulary
    weights: dict[str, Array]

    @cached_property
    def _nodes(self) -> dict[str, Node]:
        return {name: Node(array) for name, array in self.weights.items()}

    def choose(self, reasons: Reasons, budget: int) -> list[int]:
        """The indexes, in order, of the sentences that best fill `budget` words."""
        return select(reasons, self.coverage(reasons, budget), budget)

    def coverage(self, reasons: Reasons, budget: int) -> Coverage:
        """What each sentence would add to a headnote of `budget` words."""
        features = describe(reasons, budget, self.vocabulary)
        with no_gradients():
            prediction = predict(features, self._nodes, look_up=partial(reasons.prepare, _look_up))
        check_finite("summarizer", prediction.sentences.value, prediction.slots.value)
        kept, used = (
            sigmoid(node.value[:, 0]) for node in (prediction.sentences, prediction.slots)
        )
        kept[: len(reasons.lengths)] *= SENTENCE_WORTH * np.array(reasons.lengths)
        return Coverage(features.pairs, used, kept)

    def save(self, folder: Path, card: str) -> None:
        arrays = {name: array.astype(np.float16) for name, array in self.weights.items()}
        write_model(
            folder,
            KIND,
            {"method": "ranker", "words": " ".join(self.vocabulary.words)},
            {**arrays, "rarity": self.vocabulary.rarity, "pairs": self.vocabulary.pairs},
            card,
        )


def _look_up(reasons: Reasons, words: csr_array, lexicon: Node) -> Node:
    return mix(words, lexicon)


def load_ranker(folder: Path) -> Ranker:
    """The ranker in a model folder."""
    stored = read_model(folder, KIND)
    arrays = dict(stored.arrays)
    vocabulary = Vocabulary(
        stored.config["words"].split(), arrays.pop("rarity"), arrays.pop("pairs")
    )
    return Ranker(vocabulary, {name: array.astype(np.float32) for name, array in arrays.items()})
