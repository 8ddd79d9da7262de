"""The views of a text that the parts of the model read."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from comity.assessment.linear.arrays import Floats, Indexes, unit
from comity.assessment.linear.space import Space, count, weigh

_OPENING, _CLOSE = 70, 140


class Features:
    """Each view has a row of length 1 for each text, and is made when it is first asked for."""

    def __init__(self, space: Space, texts: Sequence[Indexes]) -> None:
        self.space, self.texts = space, texts

    def __getitem__(self, rows: Indexes) -> "Features":
        part = Features(self.space, [self.texts[row] for row in rows])
        made = vars(self).keys() - vars(part).keys()
        vars(part).update({name: getattr(self, name)[rows] for name in made})
        return part

    @cached_property
    def lengths(self) -> Indexes:
        return np.array([len(text) for text in self.texts])

    @cached_property
    def words(self) -> sparse.csr_array:
        return weigh(self._counts, self.space.word_idf)

    @cached_property
    def plain_words(self) -> sparse.csr_array:
        return weigh(self._counts, self.space.plain_idf)

    @cached_property
    def phrases(self) -> sparse.csr_array:
        found = [self.space.find_phrases(text) for text in self.texts]
        return weigh(count(found, len(self.space.phrase_keys)), self.space.phrase_idf)

    @cached_property
    def opening(self) -> sparse.csr_array:
        """The first words, which say who the parties are."""
        return Features(self.space, [text[:_OPENING] for text in self.texts]).words

    @cached_property
    def close(self) -> sparse.csr_array:
        """The last words, which say how the case ended at home."""
        return Features(self.space, [text[-_CLOSE:] for text in self.texts]).words

    @cached_property
    def meaning(self) -> Floats:
        """The mean of the word vectors, as seen from the mean case."""
        return self._embed(self.words)

    @cached_property
    def plain_meaning(self) -> Floats:
        return self._embed(self.plain_words)

    @cached_property
    def points(self) -> Floats:
        """The meaning, and beside it the topics."""
        topics = unit(self.words @ self.space.word_topics - self.space.mean_topics)
        return np.hstack([self.meaning, topics])

    @cached_property
    def _counts(self) -> sparse.csr_array:
        return count(self.texts, len(self.space.lexicon))

    def _embed(self, words: sparse.csr_array) -> Floats:
        return unit(unit(words @ self.space.lexicon.vectors) - self.space.mean_meaning)
