"""A document's sentences as arrays of word stems, on which every method computes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import Stemmer
from numpy.typing import NDArray
from scipy.sparse import csr_array

Indexes = NDArray[np.intp]
Floats = NDArray[np.floating]

WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, slots=True)
class Terms:
    stems: list[str]
    """The document's distinct stems, in order of first use."""
    tokens: Indexes
    """For each word of the document, its index in `stems`."""
    owners: Indexes
    """For each word of the document, the index of its sentence."""
    sentence_count: int

    def tally(self, items: Indexes, owners: Indexes, kinds: int) -> csr_array:
        """How often each sentence (a row) holds each kind of item (a column)."""
        ones = np.ones(len(items), np.float32)
        return csr_array((ones, (owners, items)), shape=(self.sentence_count, kinds))

    def counts(self) -> csr_array:
        """How often each sentence holds each stem."""
        return self.tally(self.tokens, self.owners, len(self.stems))

    def lengths(self) -> Indexes:
        return np.bincount(self.owners, minlength=self.sentence_count)

    def pair_starts(self) -> Indexes:
        """The positions of the words that have a next word in their sentence."""
        return np.flatnonzero(self.owners[:-1] == self.owners[1:])


def stem_words(words: Sequence[str]) -> list[str]:
    # A stemmer is not thread-safe, and is cheap to make.
    stems: list[str] = Stemmer.Stemmer("english", 0).stemWords(words)
    return stems


def find_terms(texts: Sequence[str]) -> Terms:
    sentences = [WORD.findall(text.lower()) for text in texts]
    words = [word for sentence in sentences for word in sentence]
    distinct = list(dict.fromkeys(words))
    stems: dict[str, int] = {}
    index = {
        word: stems.setdefault(stem, len(stems))
        for word, stem in zip(distinct, stem_words(distinct), strict=True)
    }
    return Terms(
        list(stems),
        np.fromiter(map(index.__getitem__, words), np.intp, len(words)),
        np.repeat(np.arange(len(texts)), [len(sentence) for sentence in sentences]),
        len(texts),
    )


def unit_rows(matrix: csr_array) -> csr_array:
    """Scale each row to unit length, so that products of rows are cosines."""
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return csr_array(matrix * (1 / np.where(lengths > 0, lengths, 1))[:, None])
