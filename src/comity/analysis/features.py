"""What the analyzer sees of a judgment: its tokens, their repetition, and the layout."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from comity.analysis.vocabulary import TokenVocabulary
from comity.documents.judgment import Judgment, Section, Sentence
from comity.text.terms import Indexes, Terms, Tokens, group, neighbour_cosines, weigh_topics
from comity.training.gradients import Array, picker

WINDOW = 3
"""The tokens that the network reads at once."""
_PARTS = ("front", "headnote", "majority", "concurrence", "dissent", "annex")

Column = NDArray[Any]


@dataclass(frozen=True, slots=True)
class JudgmentFeatures:
    """A type is a distinct token of the judgment, as it is written."""

    words: Indexes
    """For each type, its index in the vocabulary."""
    type_numbers: Array
    windows: Indexes
    """For each token, the types around it, each as `type * WINDOW + place`: (tokens, WINDOW)."""
    lengths: Indexes
    """For each sentence, its number of tokens."""
    sentence_numbers: Array
    topics: csr_array
    """Each sentence's TF-IDF vector, of unit length."""
    paragraphs: Indexes
    """For each sentence, the rank of its paragraph."""
    headings: csr_array
    """For each sentence, the heading that it stands under: (sentences, sentences)."""
    in_quotation_marks: NDArray[np.bool_]


def describe_judgment(
    judgment: Judgment, sentences: Sequence[Sentence], tokens: Tokens, vocabulary: TokenVocabulary
) -> JudgmentFeatures:
    """The features of `sentences`, which are `judgment.sentences()`, given their tokens."""
    types, stem_of, terms = tokens.types, tokens.stem_of, tokens.terms
    words, counts, lengths = vocabulary.find(types), terms.counts(), terms.lengths()

    rarity = np.full(len(terms.stems), 4, np.float32)
    np.minimum.at(rarity, stem_of, vocabulary.rarity[words])
    keyness = np.minimum(rarity / 3, 1)
    spread = np.bincount(counts.indices, minlength=len(terms.stems))
    weights = np.log((len(sentences) + 1) / spread) * np.sqrt(rarity + 0.02)
    topics = weigh_topics(counts, weights)

    layout = _layout(judgment, sentences)
    own = layout["majority"]
    size = lengths @ own
    after = size - np.cumsum(lengths * own)
    before = size - after - lengths * own
    regions = _table(
        own,
        *(own & (side < reach) for side in (before, after) for reach in (200, 800)),
        *(layout[name] for name in ("front", "headnote", "heading")),
        layout["concurrence"] | layout["dissent"],
    )
    uses = counts.T @ regions
    per_stem = np.log1p(_table(*uses.T, uses[:, 0] * 3000 / (size + 500))) * keyness[:, None]

    order = np.arange(len(sentences))
    paragraphs = np.cumsum(layout["opens paragraph"]) - 1
    sentence_numbers = _table(
        *layout.values(),
        np.log(np.bincount(paragraphs))[paragraphs] / 2,
        np.log(lengths / 25),
        np.full(len(order), np.log((size + 100) / 5000)),
        2 * before / (size + 1) - 1,
        2 * order / len(order) - 1,
        *(np.exp(-side / reach) for side in (before, after) for reach in (60, 300, 1500)),
        np.exp(-order[::-1] / 4),
        *standardize(likeness(topics, regions)).T,
        *(3 * side for side in neighbour_cosines(topics)),
        *_repetition(terms, own, np.log(spread) * keyness),
    )
    last_heading = np.maximum.accumulate(order * layout["heading"])
    return JudgmentFeatures(
        words=words,
        type_numbers=_table(
            *per_stem[stem_of].T,
            keyness[stem_of],
            np.strings.isupper(np.array(types, "U1")),
            np.fromiter(map(str.isupper, types), bool),
        ),
        windows=_windows(tokens.indexes),
        lengths=lengths,
        sentence_numbers=sentence_numbers,
        topics=topics,
        paragraphs=paragraphs,
        headings=picker(last_heading, len(order)) * layout["heading"],
        in_quotation_marks=layout["in quotation marks"],
    )


def likeness(topics: csr_array, groups: Array) -> Array:
    """How like each sentence is to the others of each group, given as a column of weights."""
    alike: Array = np.sqrt(np.maximum(topics @ (topics.T @ groups) - groups, 0))
    return alike


def standardize(values: Array) -> Array:
    """Each column in standard deviations from its mean, up to 4."""
    scores: Array = (values - values.mean(axis=0)) / (values.std(axis=0) + 1e-3)
    return scores.clip(-4, 4)


def _in_quotation_marks(sentences: Sequence[Sentence]) -> NDArray[np.bool_]:
    """For each sentence, whether a quotation is open at both its ends."""
    inside, depth, paragraph = [], 0, -1
    for one in sentences:
        depth = depth if one.paragraph == paragraph else 0
        opens = depth > 0 or one.text.startswith("“")
        depth, paragraph = depth + one.text.count("“") - one.text.count("”"), one.paragraph
        inside.append(opens and (depth > 0 or one.text.rstrip(".").endswith("”")))
    return np.array(inside, bool)


def _table(*columns: Column) -> Array:
    return np.array(columns, np.float32).T


def _layout(judgment: Judgment, sentences: Sequence[Sentence]) -> dict[str, NDArray[np.bool_]]:
    """What the reader found of each sentence's paragraph."""
    indexes = np.array([one.paragraph for one in sentences])
    parts, styles, sections, numbers = np.array(
        [(one.part, one.style, one.section, one.number) for one in judgment.paragraphs], object
    ).T
    numbers = numbers[indexes]
    opens = np.append(True, indexes[1:] != indexes[:-1])
    return {
        **{part: (parts == part)[indexes] for part in _PARTS},
        **{style: (styles == style)[indexes] for style in ("heading", "quotation")},
        **{section: (sections == section)[indexes] for section in get_args(Section)},
        "numbered": numbers.astype(bool),
        "new number": np.append(False, numbers[1:] != numbers[:-1]),
        "opens paragraph": opens,
        "closes paragraph": np.append(opens[1:], True),
        "in quotation marks": _in_quotation_marks(sentences),
    }


def _windows(tokens: Indexes) -> Indexes:
    shifted = [np.roll(tokens, WINDOW // 2 - at) * WINDOW + at for at in range(WINDOW)]
    return np.column_stack(shifted)


def _repetition(terms: Terms, own: NDArray[np.bool_], keyness: Column) -> list[Column]:
    """Whether a sentence brings in or winds up key words, and how much of its phrasing recurs."""
    tokens, owners, lengths = terms.tokens, terms.owners, terms.lengths()
    first, last = np.full((2, len(terms.stems)), -1)
    stems, places = tokens[own[owners]], owners[own[owners]]
    last[stems], first[stems[::-1]] = places, places[::-1]
    keys = keyness[tokens]
    topical = [
        np.bincount(owners, keys * (side[tokens] == owners)) ** 0.5 for side in (first, last)
    ]

    pairs = tokens * len(terms.stems) + np.roll(tokens, -1)
    is_first, uses = group(pairs * 1_000_003 + np.roll(pairs, -2)).repeats()
    recurring = [is_first & (uses > 1), ~is_first]
    return [
        *standardize(_table(*topical, np.bincount(owners, keys) / lengths)).T,
        *(2 * np.bincount(owners, column) / lengths for column in recurring),
    ]
