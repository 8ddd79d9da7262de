"""What a sentence adds to a summary, given the sentences already in it."""

import numpy as np
from scipy.sparse import csr_array

from comity.summarization.ranker.pairs import Pairs
from comity.text.terms import Floats


class Coverage:
    """A word pair is worth less with each use, so a sentence that repeats others earns little."""

    def __init__(self, pairs: Pairs, slot_worth: Floats, sentence_worth: Floats) -> None:
        self._slot_worth, self._sentence_worth = slot_worth.astype(np.float32), sentence_worth
        kinds, repeats = pairs.by_sentence
        self._firsts = pairs.first_slots()[kinds]
        self._lasts = self._firsts + pairs.uses[kinds] - 1
        starts = np.searchsorted(pairs.owners, np.arange(len(sentence_worth) + 1))
        # A sentence that has a pair twice would fill the first two of its free slots.
        self._fills = csr_array(
            (np.ones(len(kinds), np.float32), self._firsts + repeats, starts),
            (len(sentence_worth), len(kinds)),
        )

    def gains(self) -> Floats:
        """What each sentence that is not yet taken would add now."""
        gains: Floats = self._fills @ self._slot_worth + self._sentence_worth
        return gains

    def take(self, sentence: int) -> None:
        """Use up a slot for each pair in this sentence. The pair's other slots move up."""
        span, worth = slice(*self._fills.indptr[sentence : sentence + 2]), self._slot_worth
        for first, last in zip(
            self._firsts[span].tolist(), self._lasts[span].tolist(), strict=True
        ):
            if first < last:
                worth[first:last] = worth[first + 1 : last + 1]
