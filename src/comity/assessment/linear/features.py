"""Words, phrases and topics: what unlabelled cases teach of them, and a text in their terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from comity.assessment.linear.arrays import (
    Floats,
    Indexes,
    Quantized,
    Stored,
    Table,
    normalize,
    quantize,
)
from comity.assessment.linear.lexicon import Lexicon

PHRASES = 40_000
TOPICS = 40
_MIN_PHRASE_CASES = 3
_PROFILE_RIDGE = 0.005
_EXACT = ("phrase_keys", "word_idf", "phrase_idf", "mean_meaning", "mean_topics")


@dataclass(frozen=True)
class TermSpace:
    """A phrase is two known words in a row, such as "fair trial"."""

    lexicon: Lexicon
    phrase_keys: Indexes
    word_idf: Floats
    phrase_idf: Floats
    word_topics: Table
    """Latent semantic analysis of the cases: words by topics."""
    phrase_topics: Table
    """What the cases that use each phrase are about: phrases by topics."""
    mean_meaning: Floats
    mean_topics: Floats

    @cached_property
    def plain_idf(self) -> Floats:
        """Nearly flat: an everyday word may be rare in judgments and yet say little."""
        return np.asarray(self.word_idf.clip(max=4) + 2)

    def find_phrases(self, text: Indexes) -> Indexes:
        """The indexes of the known phrases in an encoded text."""
        return _find(self.phrase_keys, _pairs(text, len(self.lexicon)))

    def arrays(self) -> Stored:
        """What to store, the lexicon's too."""
        return {
            **self.lexicon.arrays(),
            **{name: getattr(self, name) for name in _EXACT},
            **quantize("word_topics", self.word_topics),
            **quantize("phrase_topics", self.phrase_topics),
        }

    @classmethod
    def restore(cls, stored: Stored, lexicon: Lexicon) -> "TermSpace":
        """The inverse of `arrays`."""
        return cls(
            lexicon,
            word_topics=Quantized("word_topics", stored),
            phrase_topics=Quantized("phrase_topics", stored),
            **{name: stored[name] for name in _EXACT},
        )


def fit_space(texts: Sequence[Indexes], lexicon: Lexicon) -> TermSpace:
    """Learn the phrases, rarities and topics of some encoded cases."""
    pairs = [_pairs(text, len(lexicon)) for text in texts]
    keys, cases = np.unique(np.concatenate([np.unique(row) for row in pairs]), return_counts=True)
    common = np.argsort(-cases, kind="stable")[:PHRASES]
    keys = np.sort(keys[common[cases[common] >= _MIN_PHRASE_CASES]])
    word_counts = count_terms(texts, len(lexicon))
    phrase_counts = count_terms([_find(keys, row) for row in pairs], len(keys))
    idfs = find_idf(word_counts), find_idf(phrase_counts)
    words = tf_idf(word_counts, idfs[0])
    word_topics = main_directions(words, TOPICS)
    topics = words @ word_topics
    profiles = _profiles(
        phrase_counts, normalize(topics - topics.mean(axis=0)), word_counts.sum(axis=1)
    )
    means = normalize(words @ lexicon.vectors[:]).mean(axis=0), topics.mean(axis=0)
    return TermSpace(lexicon, keys, *idfs, word_topics, profiles, *means)


def count_terms(rows: Sequence[Indexes], width: int) -> sparse.csr_array:
    """Texts by terms: how often each row holds each index below `width`."""
    owners = np.repeat(np.arange(len(rows)) * width, [len(row) for row in rows])
    cells, counts = np.unique(owners + np.concatenate([owners[:0], *rows]), return_counts=True)
    starts = np.searchsorted(cells, np.arange(len(rows) + 1) * width).astype(np.int32)
    columns = (cells % max(width, 1)).astype(np.int32)
    return sparse.csr_array((counts.astype(np.float32), columns, starts), shape=(len(rows), width))


def tf_idf(counts: sparse.csr_array, idf: Floats) -> sparse.csr_array:
    """Sublinear TF-IDF, each row of length 1."""
    values = (1 + np.log(counts.data)) * idf[counts.indices]
    rows = np.repeat(np.arange(counts.shape[0]), np.diff(counts.indptr))
    lengths = np.sqrt(np.bincount(rows, weights=values**2)).clip(1e-9)
    scaled = (values / lengths[rows]).astype(np.float32)
    return sparse.csr_array((scaled, counts.indices, counts.indptr), shape=counts.shape)


def _pairs(text: Indexes, words: int) -> Indexes:
    return np.asarray(text[:-1].astype(np.uint32) * np.uint32(words) + text[1:].astype(np.uint32))


def _find(keys: Indexes, wanted: Indexes) -> Indexes:
    if not len(keys):
        return np.empty(0, np.int32)
    wanted = np.sort(wanted)  # A search for each then starts from the last.
    places = np.searchsorted(keys, wanted)
    return np.asarray(places[keys.take(places, mode="clip") == wanted])


def find_idf(counts: sparse.csr_array) -> Floats:
    """The smoothed inverse document frequency of each term."""
    cases = np.bincount(counts.indices, minlength=counts.shape[1])
    return np.asarray((1 + np.log((counts.shape[0] + 1) / (cases + 1))).astype(np.float32))


def main_directions(rows: sparse.csr_array, count: int) -> Floats:
    """A randomised truncated SVD, less its first direction, which is only the mean case."""
    sketch = np.random.default_rng(0).standard_normal((rows.shape[0], 2 * count), np.float32)
    for _ in range(4):
        sketch = np.linalg.qr(rows @ (rows.T @ sketch))[0]
    directions: Floats = np.linalg.svd(rows.T @ sketch, full_matrices=False)[0][:, 1 : count + 1]
    return np.ascontiguousarray(directions)


def _profiles(counts: sparse.csr_array, topics: Floats, lengths: Floats) -> Floats:
    """For each phrase, the ridge regression of its use on a case's topics."""
    use = sparse.diags_array((lengths + 100) ** -0.35) @ counts.log1p()
    centred = topics - topics.mean(axis=0)
    gram = centred.T @ centred + _PROFILE_RIDGE * len(centred) * np.eye(centred.shape[1])
    return np.asarray(((use.T @ centred) @ np.linalg.inv(gram)).astype(np.float32))


class TermWeights(NamedTuple):
    """Texts by terms. It has columns only for the `terms` that are used."""

    terms: Indexes
    matrix: Floats | sparse.csr_array

    def __matmul__(self, table: Table) -> Floats:
        product: Floats = self.matrix @ table[self.terms]
        return product

    def widen(self, width: int) -> sparse.csr_array:
        """The same, with a column for every term below `width`."""
        own = sparse.csr_array(self.matrix)
        columns = self.terms[own.indices]
        return sparse.csr_array((own.data, columns, own.indptr), (own.shape[0], width))


class TermCounts:
    """The distinct `terms` of some texts, and how often each text has each."""

    def __init__(self, texts: Sequence[Indexes]) -> None:
        self._texts = texts
        self.terms, totals = np.unique(np.concatenate(texts), return_counts=True)
        # To make a sparse matrix of one text would take longer than to score it.
        self.matrix = count_terms(self.places(), len(self.terms)) if texts[1:] else totals[None]

    def places(self) -> list[Indexes]:
        """Each text as indexes into `terms`."""
        place = np.empty(self.terms.max(initial=0) + 1, np.intp)
        place[self.terms] = np.arange(len(self.terms))
        return list(map(place.take, self._texts))

    def tf_idf(self, idf: Floats) -> TermWeights:
        """Sublinear TF-IDF, each row of length 1."""
        if sparse.issparse(self.matrix):
            return TermWeights(self.terms, tf_idf(self.matrix, idf.take(self.terms)))
        weights = 1 + np.log(self.matrix, dtype=np.float32)
        return TermWeights(self.terms, normalize(weights * idf.take(self.terms)))


class TextFeatures:
    """Each view has a row of length 1 for each text, and is made when it is first asked for."""

    def __init__(self, space: TermSpace, texts: Sequence[Indexes]) -> None:
        self.space, self.texts = space, texts
        self.lengths = np.array([len(text) for text in texts])
        self.counts = TermCounts(texts)

    def joined(self) -> "TextFeatures":
        """All the texts as one."""
        whole = TextFeatures(self.space, [np.concatenate(self.texts)])
        self.vectors = whole.vectors  # They use the same words.
        return whole

    @cached_property
    def vectors(self) -> Floats:
        """The vector of each word that is used."""
        return self.space.lexicon.vectors[self.counts.terms]

    @cached_property
    def words(self) -> TermWeights:
        """TF-IDF of the words."""
        return self.counts.tf_idf(self.space.word_idf)

    @cached_property
    def plain_words(self) -> TermWeights:
        """The same with a nearly flat IDF, for everyday accounts."""
        return self.counts.tf_idf(self.space.plain_idf)

    @cached_property
    def phrases(self) -> TermWeights:
        """TF-IDF of the phrases."""
        found = [self.space.find_phrases(text) for text in self.texts]
        return TermCounts(found).tf_idf(self.space.phrase_idf)

    def stretch(self, words: slice) -> TermWeights:
        """TF-IDF of some of each text's words."""
        return TermCounts([text[words] for text in self.texts]).tf_idf(self.space.word_idf)

    @cached_property
    def meaning(self) -> Floats:
        """The mean of the word vectors, as seen from the mean case."""
        return self._embed(self.words)

    @cached_property
    def plain_meaning(self) -> Floats:
        """The same, weighted as `plain_words`."""
        return self._embed(self.plain_words)

    @cached_property
    def points(self) -> Floats:
        """The meaning, and beside it the topics."""
        topics = normalize(self.words @ self.space.word_topics - self.space.mean_topics)
        return np.hstack([self.meaning, topics])

    def _embed(self, words: TermWeights) -> Floats:
        return normalize(normalize(words.matrix @ self.vectors) - self.space.mean_meaning)
