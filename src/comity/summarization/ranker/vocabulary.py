"""The words and word pairs that the ranker knows: common ones, and never a name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from comity.text.terms import WORD, Indexes, Terms, find_terms

# Every word outside the vocabulary is known only by one of these shapes.
SHAPES = ("<word>", "<initials>", "<number>", "<year>", "<code>")
MOST_WORDS = 6000
MOST_PAIRS = 40_000
FEWEST_DOCUMENTS = 4
LOWER_CASE_SHARE = 0.2

Item = TypeVar("Item", str, int)


@dataclass(frozen=True)
class Vocabulary:
    """The stems and pairs of stems that have weights of their own."""

    words: list[str]
    """The shapes, then the stems."""
    rarity: NDArray[np.float32]
    """For each word, the log of the inverse share of documents that hold it."""
    pairs: NDArray[np.int64]
    """The known pairs, sorted, each as `first * len(words) + second`."""
    index: dict[str, int] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "index", {word: i for i, word in enumerate(self.words)})

    def find_words(self, stems: Sequence[str]) -> Indexes:
        index = self.index
        return np.array([index.get(stem) or index[_shape(stem)] for stem in stems], np.intp)

    def find_pairs(self, first: Indexes, second: Indexes) -> Indexes:
        """The index of each pair of words, or `len(pairs)` for one that is not known."""
        codes = first * len(self.words) + second
        order, places = np.argsort(codes), np.empty(len(codes), np.intp)
        places[order] = np.searchsorted(self.pairs, codes[order])  # Far quicker in order.
        return np.where(np.append(self.pairs, -1)[places] == codes, places, len(self.pairs))


def _shape(stem: str) -> str:
    if stem.isalpha():
        return "<initials>" if len(stem) <= 3 else "<word>"
    if stem.isdigit():
        return "<year>" if len(stem) == 4 and stem[0] in "12" else "<number>"
    return "<code>"


def build_vocabulary(corpora: Sequence[Sequence[Sequence[str]]]) -> Vocabulary:
    """Choose the vocabulary from corpora of documents of sentences. Each corpus counts equally."""
    documents = [
        (1 / (len(corpus) * len(corpora)), *_terms_with_case(sentences))
        for corpus in corpora
        for sentences in corpus
    ]
    shares = _common(
        (weight, {terms.stems[i] for i in np.unique(terms.tokens[lower])}, terms.stems)
        for weight, terms, lower in documents
    )
    stems = [stem for stem in shares if stem.isalpha()][:MOST_WORDS]
    words = [*SHAPES, *stems]
    rarest = min((shares[stem] for stem in stems), default=1.0)
    rarity = -np.log([rarest] * len(SHAPES) + [shares[stem] for stem in stems])
    singles = Vocabulary(words, np.maximum(rarity, 0).astype(np.float32), np.zeros(0, np.int64))

    def pairs_of(terms: Terms, lower: NDArray[np.bool_]) -> tuple[set[int], set[int]]:
        known, starts = singles.find_words(terms.stems)[terms.tokens], terms.pair_starts()
        codes = known[starts] * len(words) + known[starts + 1]
        # Two common words with capitals may be a name, as in "Lord Hope".
        return set(codes[lower[starts] | lower[starts + 1]].tolist()), set(codes.tolist())

    pairs = _common((weight, *pairs_of(terms, lower)) for weight, terms, lower in documents)
    return Vocabulary(words, singles.rarity, np.sort(np.array(list(pairs)[:MOST_PAIRS], np.int64)))


def _terms_with_case(sentences: Sequence[str]) -> tuple[Terms, NDArray[np.bool_]]:
    """The stemmed words, and for each whether it is in lower case."""
    lower = [word.islower() for sentence in sentences for word in WORD.findall(sentence)]
    return find_terms(sentences), np.array(lower, bool)


def _common(documents: Iterable[tuple[float, Iterable[Item], Iterable[Item]]]) -> dict[Item, float]:
    """Each item that is often written in lower case, with its share of documents, commonest first.

    A document is its weight, the items that it has in lower case, and all its items.
    """
    in_lower_case: Counter[Item] = Counter()
    in_any_case: Counter[Item] = Counter()
    shares: defaultdict[Item, float] = defaultdict(float)
    for weight, lower, every in documents:
        in_lower_case.update(lower)
        in_any_case.update(every)
        for item in every:
            shares[item] += weight
    return {
        item: shares[item]
        for item in sorted(shares, key=lambda item: (-shares[item], item))
        if in_lower_case[item] >= max(FEWEST_DOCUMENTS, LOWER_CASE_SHARE * in_any_case[item])
    }
