"""What the ranker sees of a document: its words, their order and their repetition.

Layout and letter case are left out, since they differ more between files than between courts.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from comity.summarization.ranker.pairs import Pairs, find_pairs
from comity.summarization.ranker.vocabulary import SHAPES, Vocabulary
from comity.summarization.reasons import Reasons
from comity.text.terms import Floats, Indexes, Terms, group, neighbour_cosines, weigh_topics
from comity.training.gradients import Array, picker

OPENING_WORDS = 2
COMMON = 0.1  # The rarity below which a word is in nine documents out of ten.
END_WORDS = (150, 600)

Column = NDArray[Any]


@dataclass(frozen=True, slots=True)
class Features:
    """The ranker's inputs for one judgment."""

    pairs: Pairs
    sentence_numbers: Array
    sentence_words: csr_array
    """Each sentence's words, then its opening words, then its pairs, by their vocabulary index."""
    topics: csr_array
    """Each sentence's TF-IDF vector, of unit length."""
    pair_numbers: Array
    pair_words: csr_array
    """Each distinct pair's first word, then its second, then the pair, by vocabulary index."""


def describe(reasons: Reasons, budget: int, vocabulary: Vocabulary) -> Features:
    """The ranker's inputs for a summary of `budget` words."""
    return reasons.prepare(_describer, vocabulary)(budget)


def _describer(reasons: Reasons, vocabulary: Vocabulary) -> Callable[[int], Features]:
    """Separate opinions follow the court's sentences, since what they take up again matters."""
    rows = reasons.rows + reasons.rows_of("concurrence", "dissent")
    texts, word_counts = reasons.texts_and_lengths(rows)
    own, lengths = np.arange(len(rows)) < len(reasons.rows), np.array(word_counts)
    terms = reasons.terms(rows)
    pairs = find_pairs(terms)
    # Phrases of four words.
    phrases = group(pairs.kinds * len(pairs.uses) + np.roll(pairs.kinds, -2)).repeats()
    words = vocabulary.find_words(terms.stems)
    known_pairs = vocabulary.find_pairs(words[pairs.first], words[pairs.second])
    rarity = vocabulary.rarity[words]

    counts = terms.counts()
    spread = np.bincount(counts.indices, minlength=len(words))
    weights = np.log((len(texts) + 1) / spread) * np.sqrt(np.minimum(rarity, 4) + 0.05)
    topics = weigh_topics(counts, weights)

    total, own_total = lengths.sum(), sum(reasons.lengths)
    per_sentence = [
        *_centrality(topics, lengths * own),
        *_wording(terms, counts, words, rarity),
        *_repetition(terms, pairs, phrases),
        *_punctuation(texts),
    ]
    per_pair = [
        *_pair_numbers(terms, pairs, np.log(phrases[1]), rarity, spread),
        *_means(pairs.kinds, len(pairs.uses), [~own[pairs.owners]]),
    ]
    size = len(vocabulary.words)
    sentence_words = _sentence_words(terms, pairs, words, known_pairs, vocabulary)
    pair_words = picker(
        np.column_stack([words[pairs.first], size + words[pairs.second], 2 * size + known_pairs]),
        lexicon_size(vocabulary),
    )

    def at_length(budget: int) -> Features:
        sizes = np.log([total / 4000, budget / 600, min(budget / total, 1) * 6, own_total / total])
        places = np.hstack([_place(lengths[side], budget) for side in (own, ~own) if side.any()])
        sentence_numbers = _table([~own, *places, *per_sentence], sizes)
        pair_numbers = _table([*_pair_uses(pairs, budget), *per_pair], sizes)
        return Features(pairs, sentence_numbers, sentence_words, topics, pair_numbers, pair_words)

    return at_length


def lexicon_size(vocabulary: Vocabulary) -> int:
    """The rows of an embedding: each word in two places, each pair, and the unknown pair."""
    return 2 * len(vocabulary.words) + len(vocabulary.pairs) + 1


def _table(columns: Sequence[Column], constants: Floats) -> Array:
    count = len(columns[0])
    return np.array([*columns, *(np.full(count, one) for one in constants)], np.float32).T


def _standardized(values: Floats) -> Floats:
    """Each row in standard deviations from its mean, up to 4."""
    mean, deviation = values.mean(-1, keepdims=True), values.std(-1, keepdims=True)
    scores: Floats = (values - mean) / (deviation + 1e-6)
    return scores.clip(-4, 4)


def _place(lengths: Indexes, budget: int) -> list[Column]:
    after = lengths.sum() - np.cumsum(lengths)
    before = np.cumsum(lengths) - lengths
    order = np.arange(len(lengths))
    return [
        4 * before / lengths.sum() - 2,
        *(np.log(side / 1000 + 0.03) / 2 for side in (before, after)),
        *(2 * np.exp(-side / budget) for side in (before, after)),
        *(2 * np.exp(-side / 3) for side in (order, order[::-1])),
        np.log(lengths / 25),
        _standardized(np.log(lengths)),
    ]


def _centrality(topics: csr_array, lengths: Indexes) -> list[Column]:
    """Each sentence's likeness to the rest of the whole, of the opening and of the close.

    A sentence with a length of 0 belongs to neither end.
    """
    before = np.cumsum(lengths) - lengths
    after = lengths.sum() - np.cumsum(lengths)
    ends = [(side < size) & (lengths > 0) for side in (before, after) for size in END_WORDS]
    regions = np.array([before >= 0, *ends])
    own = np.diff(topics.indptr) > 0
    likeness = (topics @ (topics.T @ regions.T)).T - own * regions
    return [
        *_standardized(np.sqrt(np.maximum(likeness, 0))),
        *(4 * side for side in neighbour_cosines(topics)),
    ]


def _means(owners: Indexes, count: int, columns: Sequence[Column]) -> Floats:
    sizes = np.maximum(np.bincount(owners, minlength=count), 1)
    means: Floats = np.array([np.bincount(owners, column, count) for column in columns]) / sizes
    return means


def _wording(terms: Terms, counts: csr_array, words: Indexes, rarity: Array) -> list[Column]:
    """How rare a sentence's words are, and whether it brings in or winds up a topic."""
    tokens, owners = terms.tokens, terms.owners
    uses = np.log(np.bincount(tokens, minlength=len(words)))
    first, last = np.empty((2, len(words)), np.intp)
    last[tokens], first[tokens[::-1]] = owners, owners[::-1]
    content, keyness = rarity > COMMON, uses * np.minimum(rarity, 3)
    shapes = [3.0 * (words == shape) for shape in range(len(SHAPES))]
    of_stems = [*shapes, content, rarity, keyness, uses * content, (last - first) * content]
    means = (counts @ np.transpose(of_stems)).T / np.maximum(terms.lengths(), 1)
    brought_in, wound_up, keys = first[tokens] == owners, last[tokens] == owners, keyness[tokens]
    turns = [brought_in & wound_up, brought_in * keys, wound_up * keys]
    topical = [*means[len(SHAPES) : -1], *_means(owners, terms.sentence_count, turns), means[-1]]
    return [*means[: len(SHAPES)], *_standardized(np.array(topical))]


def _repetition(terms: Terms, pairs: Pairs, phrases: tuple[Column, Column]) -> list[Column]:
    """How much of a sentence's phrasing the court uses again, before it or after it."""
    columns: list[Column] = [np.log(pairs.uses)[pairs.kinds]]
    for is_first, uses in (pairs.repeats(), phrases):
        columns += [(uses > 1) & is_first, ~is_first, uses > 2]
    means = _means(pairs.owners, terms.sentence_count, columns)
    return [*_standardized(means), *3 * means[-3:]]


def _punctuation(texts: Sequence[str]) -> list[Column]:
    marks = [
        (
            text.endswith("?"),
            text.endswith("."),
            text.count(","),
            text.count("("),
            ";" in text,
            ":" in text,
        )
        for text in texts
    ]
    return list(np.log1p(np.array(marks, np.float32)).T)


def _pair_uses(pairs: Pairs, budget: int) -> list[Column]:
    in_budget = pairs.uses * budget / max(len(pairs.kinds), 1)
    return [np.log(pairs.uses), pairs.uses == 1, np.log(in_budget) / 2]


def _pair_numbers(
    terms: Terms, pairs: Pairs, phrase_uses: Floats, rarity: Array, spread: Indexes
) -> list[Column]:
    kinds, count = pairs.kinds, len(pairs.uses)
    first, last = np.empty((2, count))
    place = pairs.owners / terms.sentence_count
    last[kinds], first[kinds[::-1]] = place, place[::-1]
    return [
        2 * first - 1,
        2 * (last - first),
        *_means(kinds, count, [phrase_uses, np.roll(phrase_uses, 2)]),
        *((np.log(spread) / 2 - 1)[word] for word in (pairs.first, pairs.second)),
        *((np.sqrt(rarity) - 1)[word] for word in (pairs.first, pairs.second)),
    ]


def _sentence_words(
    terms: Terms, pairs: Pairs, words: Indexes, known_pairs: Indexes, vocabulary: Vocabulary
) -> csr_array:
    size, lengths = len(vocabulary.words), terms.lengths()
    tokens = words[terms.tokens]
    opens = np.arange(len(tokens)) - (np.cumsum(lengths) - lengths)[terms.owners] < OPENING_WORDS
    items = [tokens, size + tokens[opens], 2 * size + known_pairs[pairs.kinds]]
    owners = [terms.owners, terms.owners[opens], pairs.owners]
    held = terms.tally(np.concatenate(items), np.concatenate(owners), lexicon_size(vocabulary))
    held.data[:] = 1
    return weigh_topics(held, np.ones(held.shape[1], np.float32))
