"""The role classifier: a linear model of wording, and a second that weighs it in context."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from comity.corpora.roles import ROLES
from comity.models.folder import SHIPPED, read_model, write_model
from comity.summarization.roles.context import Floats, context_features, windows
from comity.summarization.roles.wording import Vocabulary
from comity.summarization.sentences import Sentence
from comity.summarization.speakers import Voice

KIND = "roles"


@dataclass(frozen=True, slots=True)
class RoleModel:
    vocabulary: Vocabulary
    wording: NDArray[np.floating]
    """A row for each term and a column for each role."""
    context: Floats
    """A row for each feature of the context, then one for the intercept."""

    def log_odds(
        self, sentences: Sequence[Sentence], chosen: Sequence[int], voices: Sequence[Voice]
    ) -> Floats:
        """A row for each chosen sentence, whose voice is given, and a column for each role."""
        indexes = np.asarray(chosen, dtype=np.int64)
        is_needed = np.zeros(len(sentences), bool)
        is_needed[windows(indexes, len(sentences))] = True
        needed = np.flatnonzero(is_needed).tolist()
        rows, columns, values = self.vocabulary.terms([sentences[index].text for index in needed])
        starts = np.searchsorted(rows, np.arange(len(needed)))
        wording = np.zeros((len(sentences), len(ROLES)))
        wording[needed] = np.add.reduceat(self.wording[columns] * values[:, None], starts)
        features = context_features(wording, indexes, voices)
        scores: Floats = features @ self.context[:-1] + self.context[-1]
        return scores

    def save(self, folder: Path, card: str) -> None:
        arrays: dict[str, NDArray[np.generic]] = {
            "words": np.frombuffer(b" ".join(self.vocabulary.words), np.uint8),
            "pairs": self.vocabulary.pairs.astype(np.uint32),
            "wording": self.wording.astype(np.float16),
            "context": self.context.astype(np.float32),
        }
        write_model(folder, KIND, {"roles": ROLES}, arrays, card)


def load_role_model(folder: Path) -> RoleModel:
    arrays = read_model(folder, KIND).arrays
    vocabulary = Vocabulary(arrays["words"].tobytes().split(), arrays["pairs"].astype(np.int64))
    return RoleModel(
        vocabulary, arrays["wording"].astype(np.float32), arrays["context"].astype(float)
    )


@cache
def shipped_role_model() -> RoleModel:
    return load_role_model(SHIPPED / KIND)
