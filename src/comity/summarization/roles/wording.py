"""A sentence's words and pairs of words, as columns of a vocabulary."""

import string
from collections.abc import Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

Indexes = NDArray[np.int64]

_LONGEST = 600
"""Characters read of a sentence."""
_KEPT = {
    **{ord(letter): ord(letter) for letter in string.ascii_letters},
    **{ord(digit): ord("0") for digit in string.digits},
}
_SPLIT = bytes(_KEPT.get(byte, ord(" ")) for byte in range(256))
START = b"^"


def spaced_words(text: str) -> bytes:
    """The words, with each digit as 0. Corpora differ in their punctuation, so it is dropped."""
    return text[:_LONGEST].encode(errors="ignore").translate(_SPLIT)


class Vocabulary:
    """Known words, then known pairs. Word 0 is any unknown word, which is what a name becomes."""

    def __init__(self, words: Sequence[bytes], pairs: Indexes) -> None:
        self.words = words
        self.pairs = pairs
        """Sorted codes: the first word's number times the number of words, plus the second's."""
        self._pairs_and_end = np.append(pairs, -1)
        self._numbers = {word: number for number, word in enumerate(words)}

    def __len__(self) -> int:
        return len(self.words) + len(self.pairs)

    def number(self, texts: Sequence[str]) -> tuple[Indexes, Indexes]:
        """Each word's number and each word's text. Every text opens with the word `START`."""
        words = (b" " + START + b" ").join([b"", *map(spaced_words, texts)]).lower().split()
        numbers = np.fromiter(map(self._numbers.get, words, repeat(0)), np.int64, len(words))
        return numbers, np.cumsum(numbers == self._numbers[START]) - 1

    def pair_codes(self, numbers: Indexes, rows: Indexes) -> tuple[Indexes, Indexes]:
        within = rows[1:] == rows[:-1]
        return (numbers[:-1] * len(self.words) + numbers[1:])[within], rows[1:][within]

    def terms(self, texts: Sequence[str]) -> tuple[Indexes, Indexes, NDArray[np.float64]]:
        """The rows, columns and values of a matrix whose rows are texts, each of length one."""
        numbers, rows = self.number(texts)
        codes, pair_rows = self.pair_codes(numbers, rows)
        places = np.searchsorted(self.pairs, codes)
        known = self._pairs_and_end[places] == codes
        rows = np.concatenate([rows, pair_rows[known]])
        columns = np.concatenate([numbers, places[known] + len(self.words)])
        cells = np.sort(rows * len(self) + columns)
        rows, columns = np.divmod(cells[np.diff(cells, prepend=-1) > 0], len(self))
        return rows, columns, 1 / np.sqrt(np.bincount(rows))[rows]
