"""Fit the ranker's weights by gradient descent, one judgment a step."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from comity.summarization.ranker.examples import Example
from comity.summarization.ranker.network import predict
from comity.text.terms import Indexes
from comity.training.gradients import Array, Node, backward, sigmoid
from comity.training.optimizer import Optimizer

SENTENCE_LOSS = 0.5
WORD_DROPOUT = 0.2
BLIND_SHARE = 0.15
"""The share of steps that hide a sentence's words, as a new court's habits of wording would."""


def fit(
    start: Mapping[str, Array],
    examples: Iterable[Example],
    steps: int,
    generator: np.random.Generator,
) -> dict[str, Array]:
    """The weights after one step from `start` on each of the `steps` examples."""
    optimizer = Optimizer(start, steps, layer_rate=2e-3, embedding_rate=0.05, weight_decay=0.02)
    for example in examples:
        optimizer.step(*_gradients(optimizer.weights, example, generator))
    return optimizer.weights


def _gradients(
    weights: Mapping[str, Array], example: Example, generator: np.random.Generator
) -> tuple[dict[str, Array], dict[str, Indexes]]:
    """The gradient of each weight, and the rows of each lexicon that its gradient is for."""
    sentence_words, sentence_rows = _used_columns(example.features.sentence_words)
    pair_words, pair_rows = _used_columns(example.features.pair_words)
    shown = (generator.random(len(sentence_rows)) > WORD_DROPOUT) & (
        generator.random() > BLIND_SHARE
    )
    sentence_words.data = sentence_words.data * shown[sentence_words.indices] / (1 - WORD_DROPOUT)
    touched = {"sentence_words": sentence_rows, "pair_words": pair_rows}
    nodes = {name: Node(array[touched.get(name, ...)]) for name, array in weights.items()}
    features = replace(example.features, sentence_words=sentence_words, pair_words=pair_words)
    prediction = predict(features, nodes, generator)
    gradients = backward(
        {
            prediction.sentences: SENTENCE_LOSS * _error(prediction.sentences, example.sentences),
            prediction.slots: _error(prediction.slots, example.slots),
        }
    )
    return {name: gradients[node] for name, node in nodes.items()}, touched


def _error(logits: Node, targets: Array) -> Array:
    """The gradient of the cross-entropy, scaled so that long and short summaries weigh alike."""
    size = np.float32(7 * (targets.sum() + 0.02 * len(targets) + 1))
    return (sigmoid(logits.value) - targets) / size


def _used_columns(matrix: csr_array) -> tuple[csr_array, Indexes]:
    used = np.zeros(matrix.shape[1], bool)
    used[matrix.indices] = True
    columns = (np.cumsum(used) - 1)[matrix.indices]
    narrowed = csr_array((matrix.data, columns, matrix.indptr), shape=(matrix.shape[0], used.sum()))
    return narrowed, np.flatnonzero(used)
