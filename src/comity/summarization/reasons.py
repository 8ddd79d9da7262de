"""A judgment's reasons, as every method of summarizing is given them."""

from collections.abc import Iterable

from comity.documents.judgment import Judgment
from comity.errors import InputError
from comity.summarization.roles import Label, find_labels
from comity.summarization.sentences import court_sentences


class Reasons:
    def __init__(self, judgment: Judgment) -> None:
        self.judgment = judgment
        self.sentences = court_sentences(judgment)
        if not self.sentences:
            raise InputError(
                judgment.id, "it holds no reasons of the court. Give the whole judgment."
            )
        self.texts = [sentence.text for sentence in self.sentences]
        self.lengths = [len(text.split()) for text in self.texts]
        self._labels: dict[int, Label] = {}

    def fill(self, ranking: Iterable[int], budget: int) -> list[int]:
        """Go down a ranking, and take each sentence that still fits."""
        chosen = []
        for index in ranking:
            if self.lengths[index] <= budget:
                budget -= self.lengths[index]
                chosen.append(index)
        return sorted(chosen)

    def labels(self, indexes: Iterable[int]) -> dict[int, Label]:
        """The role and speaker of these sentences. Labelling is slow, so each is labelled once."""
        wanted = sorted(indexes)
        new = [index for index in wanted if index not in self._labels]
        self._labels.update(zip(new, find_labels(self.judgment, self.sentences, new), strict=True))
        return {index: self._labels[index] for index in wanted}
