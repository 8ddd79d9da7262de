"""The analyzer's network, which reads a judgment twice.

A convolution reads each sentence's tokens, and recurrent layers read the sentences in order. The
second reading is told what the first found, and how like each sentence is to the likely issue,
holding and order.
"""

from __future__ import annotations  # To name `np.random` would import it.

from collections.abc import Mapping
from functools import partial

import numpy as np

from comity.analysis.features import WINDOW, JudgmentFeatures, likeness, standardize
from comity.corpora.briefs import OPTIONAL_SLOTS, PARTS, RESULTS, SLOTS
from comity.training import gradients as op
from comity.training.gradients import Array, Node, sigmoid, softmax

ALL_SLOTS = SLOTS + OPTIONAL_SLOTS
PART_COLUMNS = slice(0, len(PARTS))
SLOT_COLUMNS = slice(len(PARTS), -len(RESULTS))
RESULT_COLUMNS = slice(-len(RESULTS), None)
OUTPUTS = len(PARTS) + len(ALL_SLOTS) + len(RESULTS)

EMBEDDING, CHANNELS, WIDTH = 96, 96, 80
READINGS = (("context1", "context2"), ("context3",))
DROPOUT = 0.2
_RANKED = len(SLOTS) + 1
_TRACKED_PARTS = [list(PARTS).index(part) for part in "FBAR"]


def initial_layers(example: JudgmentFeatures, generator: np.random.Generator) -> dict[str, Array]:
    """Random weights for all but the embedding."""
    found = _findings(example, np.zeros((len(example.lengths), OUTPUTS), np.float32))
    shapes = {
        "types": (example.type_numbers.shape[1], EMBEDDING),
        "convolution": (EMBEDDING, WINDOW * CHANNELS),
        "sentence": (2 * CHANNELS + example.sentence_numbers.shape[1], WIDTH),
        "heading": (WIDTH, WIDTH),
        "findings": (found.shape[1], WIDTH),
        **{f"output{reading}": (WIDTH, OUTPUTS) for reading in range(len(READINGS))},
    }
    for name in sum(READINGS, ()):
        shapes |= {f"{name}_{step}": (3 * WIDTH, WIDTH) for step in ("gates", "inputs", "hidden")}
        shapes[f"{name}_update"] = (WIDTH, WIDTH)
    weights = op.random_layers(shapes, generator)
    for reading in range(len(READINGS)):
        weights[f"output{reading}_bias"][SLOT_COLUMNS] = -4
    return weights


def read_sentences(
    features: JudgmentFeatures,
    embedded: Node,
    weights: Mapping[str, Node],
    noise: np.random.Generator | None = None,
) -> list[Node]:
    """The logits of each reading, (sentences, OUTPUTS), from a vector for each of the types.

    Training passes `noise`, for dropout.
    """
    layer = partial(op.layer, weights)
    lengths, count = features.lengths, len(features.lengths)
    # Each type is projected once, which costs far less than projecting each token.
    table = layer("convolution", op.add(embedded, layer("types", Node(features.type_numbers))))
    by_place = op.reshape(table, table.value.shape[1] // WINDOW)
    wording = op.convolve(by_place, features.windows, lengths)
    state = layer("sentence", op.dropout(wording, DROPOUT, noise), Node(features.sentence_numbers))
    state = op.add(state, layer("heading", op.mix(features.headings, state)))

    sides = [np.clip(np.arange(count) + step, 0, count - 1) for step in (-1, 1)]
    to_paragraphs = op.averager(np.bincount(features.paragraphs))
    outputs: list[Node] = []
    for reading, names in enumerate(READINGS):
        if outputs:
            state = op.add(state, layer("findings", Node(_findings(features, outputs[-1].value))))
        for name in names:
            own = op.dropout(op.normalize(state), DROPOUT / 2, noise)
            near = op.join(own, *(op.pick(own, side) for side in sides))
            running = op.recur(layer(f"{name}_gates", near), layer(f"{name}_inputs", near))
            paragraph = op.pick(op.mix(to_paragraphs, own), features.paragraphs)
            hidden = op.relu(layer(f"{name}_hidden", own, running, paragraph))
            state = op.add(state, op.dropout(layer(f"{name}_update", hidden), DROPOUT, noise))
        outputs.append(layer(f"output{reading}", op.normalize(state)))
    return outputs


def _findings(features: JudgmentFeatures, logits: Array) -> Array:
    """What one reading tells the next about each sentence."""
    parts, slots = softmax(logits[:, PART_COLUMNS], 1), logits[:, SLOT_COLUMNS][:, :_RANKED]
    shares, chances, tracked = softmax(slots, 0), sigmoid(slots), parts[:, _TRACKED_PARTS]
    groups = np.hstack([shares, tracked / (tracked.sum(axis=0) + 1)])
    alike = likeness(features.topics, groups)
    results = shares[:, SLOTS.index("order")] @ softmax(logits[:, RESULT_COLUMNS], 1)
    overall = np.tile(np.append(chances.max(axis=0), results), (len(logits), 1))
    ranks = [chances, 2 * np.sqrt(shares), shares / shares.max(axis=0), groups.cumsum(axis=0)]
    return np.hstack([parts, *ranks, 3 * alike, standardize(alike), overall])
