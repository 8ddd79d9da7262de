"""A document's sentences as arrays of tokens and stems, on which every model computes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
import Stemmer
from numpy.typing import NDArray
from scipy.sparse import csr_array

Indexes = NDArray[np.intp]
Floats = NDArray[np.floating]

WORD = re.compile(r"[^\W_]+")
TOKEN = re.compile(rf"{WORD.pattern}|\S")
END = "<end>"
"""The token that follows each sentence, and so also marks the start of the next."""
_BASE = 0x9E3779B97F4A7C15
"""Of the 64-bit hash that tells tokens apart."""


@dataclass(frozen=True, slots=True)
class Terms:
    """Sentences as stems."""

    stems: list[str]
    """The document's distinct stems, in order of first use."""
    tokens: Indexes
    """For each word of the document, its index in `stems`."""
    owners: Indexes
    """For each word of the document, the index of its sentence."""
    sentence_count: int

    def tally(self, items: Indexes, owners: Indexes, kinds: int) -> csr_array:
        """How often each sentence (a row) holds each kind of item (a column)."""
        codes, uses = np.unique(owners * kinds + items, return_counts=True)
        starts = np.searchsorted(codes, np.arange(self.sentence_count + 1) * kinds)
        columns = codes - np.repeat(np.arange(self.sentence_count) * kinds, np.diff(starts))
        return csr_array((uses.astype(np.float32), columns, starts), (self.sentence_count, kinds))

    def counts(self) -> csr_array:
        """How often each sentence holds each stem."""
        return self.tally(self.tokens, self.owners, len(self.stems))

    def lengths(self) -> Indexes:
        """The number of tokens in each sentence."""
        return np.bincount(self.owners, minlength=self.sentence_count)

    def pair_starts(self) -> Indexes:
        """The positions of the words that have a next word in their sentence."""
        return np.flatnonzero(self.owners[:-1] == self.owners[1:])

    def words_of(self, sentences: Sequence[int]) -> "Terms":
        """The terms of these sentences, in this order, without punctuation."""
        lengths, rows = self.lengths(), np.array(sentences, np.intp)
        owners = np.repeat(np.arange(len(rows)), lengths[rows])
        shifts = np.cumsum(lengths)[rows] - np.cumsum(lengths[rows])
        tokens = self.tokens[np.arange(len(owners)) + shifts[owners]]
        is_used = np.strings.isalnum(np.array(self.stems, "U1"))
        is_used &= np.bincount(tokens, minlength=len(self.stems)) > 0
        kept = np.flatnonzero(is_used[tokens])
        stems = list(compress(self.stems, is_used.tolist()))
        return Terms(stems, (np.cumsum(is_used) - 1)[tokens[kept]], owners[kept], len(rows))


@dataclass(frozen=True, slots=True)
class Tokens:
    """Sentences as they are written, marks included. A type is a distinct token."""

    types: list[str]
    indexes: Indexes
    """For each token, its index in `types`."""
    stem_of: Indexes
    """For each type, its index in `terms.stems`."""
    terms: Terms
    words: Indexes
    """For each sentence, its length as a budget counts it: in runs between spaces."""


def stem_words(words: Sequence[str]) -> list[str]:
    """The Snowball stem of each lower-case word."""
    # A stemmer is not thread-safe, and is cheap to make.
    stems: list[str] = Stemmer.Stemmer("english", 0).stemWords(words)
    return stems


def tokenize(texts: Sequence[str]) -> Tokens:
    """What `TOKEN` finds in these sentences, with `END` after each.

    The characters are read as an array, so that only each distinct token becomes a string.
    """
    encoded = "\n".join([*texts, ""]).encode("utf-32-le", "replace")
    text, codes = encoded.decode("utf-32-le"), np.frombuffer(encoded, "<u4").astype(np.intp)
    alphabet = np.arange(codes.max(initial=0) + 1, dtype=np.uint32).view("U1")
    is_space, is_letter = np.strings.isspace(alphabet)[codes], np.strings.isalnum(alphabet)[codes]
    is_cut = np.concatenate([[True], ~(is_letter[1:] & is_letter[:-1]), [True]])
    is_token = ~is_space
    is_token[np.cumsum([len(one) + 1 for one in texts], dtype=np.intp) - 1] = True
    starts, ends = np.flatnonzero(is_token & is_cut[:-1]), np.flatnonzero(is_token & is_cut[1:]) + 1

    found = group(_hash_spans(codes, starts, ends))
    by_use = np.argsort(found.firsts)
    firsts, indexes = found.firsts[by_use], np.argsort(by_use)[found.kinds]
    spans = zip(starts[firsts].tolist(), ends[firsts].tolist(), strict=True)
    types = [text[start:end] for start, end in spans]
    is_end = is_space[starts]
    for index in np.flatnonzero(is_end[firsts]):
        types[index] = END
    stems: dict[str, int] = {}
    of_types = stem_words(list(map(str.lower, types)))
    stem_of = np.array([stems.setdefault(stem, len(stems)) for stem in of_types], np.intp)
    owners: Indexes = np.cumsum(is_end) - is_end
    words = np.bincount(owners[is_space[starts - 1] & ~is_end], minlength=len(texts))
    terms = Terms(list(stems), stem_of[indexes], owners, len(texts))
    return Tokens(types, indexes, stem_of, terms, words)


def find_terms(texts: Sequence[str]) -> Terms:
    """The stemmed words of these sentences."""
    return tokenize(texts).terms.words_of(range(len(texts)))


def _hash_spans(codes: Indexes, starts: Indexes, ends: Indexes) -> NDArray[np.uint64]:
    """A polynomial hash of each span of `codes`, from running sums that wrap round."""
    powers = np.full(len(codes) + 1, _BASE, np.uint64).cumprod()
    sums = np.zeros_like(powers)
    np.cumsum(codes.view(np.uint64) * powers[1:], out=sums[1:])
    hashes: NDArray[np.uint64] = (sums[ends] - sums[starts]) * powers[::-1][starts]
    return hashes


@dataclass(frozen=True, slots=True)
class Groups:
    """Items grouped by their codes. A kind is a distinct code."""

    kinds: Indexes
    """For each item, its kind. Kinds are numbered in the order of their codes."""
    firsts: Indexes
    """For each kind, the place of its first item."""
    uses: Indexes
    """For each kind, its number of items."""

    def repeats(self) -> tuple[NDArray[np.bool_], Indexes]:
        """For each item, whether it is the first of its kind, and how many that kind has."""
        return self.firsts[self.kinds] == np.arange(len(self.kinds)), self.uses[self.kinds]


def group(codes: NDArray[np.integer]) -> Groups:
    """As `np.unique`, but quicker, since each place is sorted in the same 64 bits as its code.

    Codes are told apart by the bits that are left: 44 for a million items.
    """
    bits, places = len(codes).bit_length(), np.arange(len(codes), dtype=np.uint64)
    keys = np.sort(codes.view(np.uint64) << bits | places)
    order, kinds = (keys & (1 << bits) - 1).view(np.intp), np.empty(len(codes), np.intp)
    keys >>= bits
    starts = np.flatnonzero(np.append(len(codes) > 0, keys[1:] != keys[:-1]))
    uses = np.diff(starts, append=len(codes))
    kinds[order] = np.repeat(np.arange(len(starts)), uses)
    return Groups(kinds, order[starts], uses)


def cosines(topics: csr_array, row: int) -> NDArray[np.float32]:
    """How like each of these rows of unit length is to one of them."""
    # Indexing a sparse matrix by row would take longer than the product.
    span, vector = slice(*topics.indptr[row : row + 2]), np.zeros(topics.shape[1], np.float32)
    vector[topics.indices[span]] = topics.data[span]
    alike: NDArray[np.float32] = topics @ vector
    return alike


def neighbour_cosines(topics: csr_array) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """How like each of these rows of unit length is to the next, and to the one before."""
    shape = topics.shape[0] + 1, topics.shape[1]
    # The same rows with an empty one after them, and before them. Slices would be copies.
    upper, lower = (
        csr_array((topics.data, topics.indices, starts), shape)
        for starts in (np.append(topics.indptr, topics.nnz), np.append(0, topics.indptr))
    )
    alike = (upper * lower) @ np.ones(shape[1], topics.dtype)
    return alike[1:], alike[:-1]


def weigh_topics(counts: csr_array, weights: Floats) -> csr_array:
    """Rows of unit length, from the root of each count times its column's weight."""
    values = np.sqrt(counts.data) * weights.astype(np.float32)[counts.indices]
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    values /= np.sqrt(np.bincount(rows, values**2) + 1e-12)[rows]
    return csr_array((values, counts.indices, counts.indptr), counts.shape)
