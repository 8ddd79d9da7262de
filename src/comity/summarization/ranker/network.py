"""The ranker's network. It predicts what a summary of a given length would take from a document.

Sentences are read in the light of their neighbours and of sentences on the same topic. Their
salience then flows to the word pairs that they hold, and each pair gets the chance that a summary
would use it once, twice, and so on.
"""

from __future__ import annotations  # To name `np.random` would import it.

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from comity.summarization.ranker.features import Features
from comity.training import gradients as op
from comity.training.gradients import Array, Node

LEXICONS = {"sentence_words": 16, "pair_words": 8}
WIDTH = 48
PAIR_WIDTH = 32
SALIENCES = 6
MANNERS = 4
WINDOWS = ((-1, -1), (1, 1), (-6, -2), (2, 6), (-30, -7), (7, 30))
CONTEXT_LAYERS = ("context1", "context2")
DROPOUT = 0.1


@dataclass(frozen=True, slots=True)
class Prediction:
    """Logits, each a column."""

    sentences: Node
    """For each sentence, the share of its own wording that a summary would keep."""
    slots: Node
    """For each pair's nth use, that a summary would use the pair at least n times."""


def initial_weights(example: Features, generator: np.random.Generator) -> dict[str, Array]:
    """Random weights, sized for features like `example`."""
    layers = {
        "sentence": (example.sentence_numbers.shape[1] + LEXICONS["sentence_words"], WIDTH),
        **dict.fromkeys(CONTEXT_LAYERS, (WIDTH * (len(WINDOWS) + 3), WIDTH)),
        "kept": (WIDTH, 1),
        "salience": (WIDTH, SALIENCES),
        "manner": (WIDTH, MANNERS),
        "pair": (
            example.pair_numbers.shape[1] + LEXICONS["pair_words"] + 3 * SALIENCES + MANNERS,
            PAIR_WIDTH,
        ),
        "once": (PAIR_WIDTH, 1),
        "decay": (PAIR_WIDTH, 1),
    }
    rows = example.sentence_words.shape[1]
    weights = {name: np.zeros((rows, width), np.float32) for name, width in LEXICONS.items()}
    for name, shape in layers.items():
        weights[name] = generator.normal(0, (2 * shape[0]) ** -0.5, shape).astype(np.float32)
        weights[f"{name}_bias"] = np.zeros(shape[1], np.float32)
    return weights


def predict(
    features: Features,
    weights: Mapping[str, Node],
    noise: np.random.Generator | None = None,
    look_up: Callable[[csr_array, Node], Node] = op.mix,
) -> Prediction:
    """Run the network. Training passes `noise`, for dropout. `look_up` may remember."""
    layer = partial(op.layer, weights)
    thinned = partial(op.dropout, share=DROPOUT, noise=noise)
    topics, by_stem, pairs = features.topics, features.topics.T, features.pairs
    ones = np.ones((topics.shape[0], 1), np.float32)
    kinship = 1 / np.maximum(topics @ (by_stem @ ones), 1)

    words = look_up(features.sentence_words, weights["sentence_words"])
    state = op.relu(layer("sentence", Node(features.sentence_numbers), thinned(words)))
    for name in CONTEXT_LAYERS:
        kindred = op.scale(op.mix(topics, op.mix(by_stem, state)), kinship)
        nearby = op.window(state, *WINDOWS)
        update = layer(name, state, kindred, op.overall_mean(state), *nearby)
        state = op.add(state, thinned(op.relu(update)))

    salience = op.softplus(layer("salience", state))
    of_pairs = op.mix(op.picker(pairs.kinds, len(pairs.uses)).T, op.pick(salience, pairs.owners))
    of_stems = op.log(op.mix(by_stem.sign(), salience), 0.02)
    manner = op.overall_mean(layer("manner", state))
    pair_state = op.relu(
        layer(
            "pair",
            Node(features.pair_numbers),
            look_up(features.pair_words, weights["pair_words"]),
            op.pick(manner, np.zeros_like(pairs.uses)),
            op.log(of_pairs, 0.02),
            *(op.pick(of_stems, stems) for stems in (pairs.first, pairs.second)),
        )
    )
    kinds, uses = pairs.slots()
    decay = op.pick(op.softplus(layer("decay", pair_state)), kinds)
    slots = op.add(
        op.pick(layer("once", pair_state), kinds),
        op.scale(decay, -np.log(uses, dtype=np.float32)[:, None]),
    )
    return Prediction(layer("kept", state), slots)
