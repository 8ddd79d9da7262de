"""What a sentence adds to a summary, given the sentences already in it."""

import numpy as np

from comity.summarization.ranker.pairs import Pairs
from comity.text.terms import Floats


class Coverage:
    """A word pair is worth less with each use, so a sentence that repeats others earns little."""

    def __init__(self, pairs: Pairs, slot_worth: Floats, sentence_worth: Floats) -> None:
        self._pairs, self._slot_worth, self._sentence_worth = pairs, slot_worth, sentence_worth
        order = np.lexsort((pairs.kinds, pairs.owners))
        self._kinds, owners = pairs.kinds[order], pairs.owners[order]
        codes = owners * len(pairs.uses) + self._kinds
        self._repeats = np.arange(len(codes)) - np.searchsorted(codes, codes)
        self._bounds = np.searchsorted(owners, np.arange(len(sentence_worth) + 1)).tolist()
        self._next_slots = pairs.first_slots()
        worth = slot_worth[self._next_slots[self._kinds] + self._repeats]
        self.first_gains = np.bincount(owners, worth, len(sentence_worth)) + sentence_worth
        """The gain of each sentence when none is taken, which is the most that it can be."""

    def gain(self, sentence: int) -> float:
        span = self._span(sentence)
        slots = self._next_slots[self._kinds[span]] + self._repeats[span]
        return float(self._slot_worth[slots].sum() + self._sentence_worth[sentence])

    def take(self, sentence: int) -> None:
        np.add.at(self._next_slots, self._kinds[self._span(sentence)], 1)

    def _span(self, sentence: int) -> slice:
        return slice(self._bounds[sentence], self._bounds[sentence + 1])
