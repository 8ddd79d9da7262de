"""Train an analyzer on labelled judgments."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from comity.analysis import network
from comity.analysis.features import JudgmentFeatures, describe_judgment
from comity.analysis.model import Analyzer
from comity.analysis.network import ALL_SLOTS, PART_COLUMNS, RESULT_COLUMNS, SLOT_COLUMNS
from comity.analysis.vocabulary import TokenVocabulary, build_token_vocabulary
from comity.analysis.word_vectors import learn_word_vectors
from comity.corpora.briefs import PARTS, RESULTS, LabelledJudgment
from comity.runtime.progress import progress_bar
from comity.text.terms import Indexes, tokenize
from comity.training import gradients as op
from comity.training.gradients import Array, Node, sigmoid, softmax
from comity.training.optimizer import Optimizer

PASSES = 5
"""Over every labelling."""
FEWEST_STEPS = 300
LAYER_RATE, EMBEDDING_RATE = 3e-3, 0.05
WORD_DROPOUT = 0.1
LONGEST_GRADIENT = 2.0
SLOT_LOSS, RANKING_LOSS, RESULT_LOSS = 0.012, 0.07, 0.3
ORDER_LOSS = 3
"""Times that of another slot, since a wrong outcome does the most harm."""
_ORDER, _HOLDING, _LEANS = map(ALL_SLOTS.index, ("order", "holding", "leans"))


@dataclass(frozen=True, slots=True)
class AnalyzerExample:
    """The mean of a judgment's labellings. Each array has a row for each sentence."""

    features: JudgmentFeatures
    parts: Array
    """All 0 for a sentence that was not labelled."""
    slots: Array
    known: Array
    """1 where `slots` was labelled."""
    ranking: Array
    """Each slot's sentences, the better ones weighing more. A column sums to 1 or 0."""
    results: Array
    """The case's result, weighted by how plainly the sentence gives it."""


def fit_analyzer(
    cases: Sequence[LabelledJudgment], unlabelled: Sequence[str] = (), max_steps: int | None = None
) -> Analyzer:
    """Cases with one text are its labellings. `unlabelled` texts only teach the word vectors.

    The same inputs always give the same analyzer.
    """
    labellings = defaultdict(list)
    for case in cases:
        labellings[" ".join(one.text for one in case.judgment.paragraphs)].append(case)
    vocabulary = build_token_vocabulary(list(labellings))
    words = learn_word_vectors([*labellings, *unlabelled], vocabulary, network.EMBEDDING)
    examples = []
    for same in labellings.values():
        examples += [make_analyzer_example(same, vocabulary)] * len(same)
    steps = max(PASSES * len(examples), FEWEST_STEPS)
    steps = min(steps, max_steps or steps)
    return Analyzer(vocabulary, _fit(examples, words, steps))


def make_analyzer_example(
    labellings: Sequence[LabelledJudgment], vocabulary: TokenVocabulary
) -> AnalyzerExample:
    """Carry labels over to the sentences as Comity splits them, where the texts are the same."""
    judgment = labellings[0].judgment
    sentences = judgment.sentences()
    texts = [sentence.text for sentence in sentences]
    parts = np.zeros((len(texts), len(PARTS)), np.float32)
    slots, known, ranking = np.zeros((3, len(texts), len(ALL_SLOTS)), np.float32)
    result = np.zeros(len(RESULTS), np.float32)
    for case in labellings:
        matcher = SequenceMatcher(None, case.texts, texts, False)
        rows = {a + i: b + i for a, b, size in matcher.get_matching_blocks() for i in range(size)}
        for index, row in rows.items():
            parts[row, list(PARTS).index(case.parts[index])] += 1
        named = [rows[i] for indexes in case.slots.values() for i in indexes if i in rows]
        for name, indexes in case.slots.items():
            column = ALL_SLOTS.index(name)
            listed = [rows[index] for index in indexes if index in rows]
            # Only the sentences of the other slots are checked for leaning.
            known[named if column == _LEANS else list(rows.values()), column] += 1
            slots[listed, column] += 1
            ranking[listed, column] += (column != _LEANS) / (1 + 0.25 * np.arange(len(listed)))
        result += [case.result == name for name in RESULTS]
    ranking = _shares(ranking, 0)
    return AnalyzerExample(
        features=describe_judgment(judgment, sentences, tokenize(texts), vocabulary),
        parts=_shares(parts, 1),
        slots=np.divide(slots, np.maximum(known, 1), dtype=np.float32),
        known=np.minimum(known, 1),
        ranking=ranking,
        results=np.outer(ranking[:, _ORDER] + 0.5 * ranking[:, _HOLDING], _shares(result, 0)),
    )


def _shares(values: Array, axis: int) -> Array:
    shares: Array = values / np.maximum(values.sum(axis, keepdims=True), 1e-6)
    return shares


def _fit(examples: Sequence[AnalyzerExample], words: Array, steps: int) -> dict[str, Array]:
    """The network's weights, after a step on each of `steps` judgments."""
    generator = np.random.default_rng(0)
    start = network.initial_layers(examples[0].features, generator) | {"words": words}
    optimizer = Optimizer(
        start, steps, layer_rate=LAYER_RATE, embedding_rate=EMBEDDING_RATE, weight_decay=0.05
    )
    passes = [generator.permutation(len(examples)) for _ in range(0, steps, len(examples))]
    with progress_bar("Training", steps) as advance:
        for index in np.concatenate(passes)[:steps]:
            optimizer.step(*_gradients(optimizer.weights, examples[index], generator))
            advance(1)
    return optimizer.weights


def _gradients(
    weights: dict[str, Array], example: AnalyzerExample, noise: np.random.Generator
) -> tuple[dict[str, Array], dict[str, Indexes]]:
    """The clipped gradient of each weight, and the rows of the embedding that its own is for."""
    rows, types = np.unique(example.features.words, return_inverse=True)
    nodes = {
        name: Node(array[rows] if name == "words" else array) for name, array in weights.items()
    }
    shown = (noise.random((len(rows), 1)) > WORD_DROPOUT).astype(np.float32) / (1 - WORD_DROPOUT)
    embedded = op.mix(op.picker(types, len(rows)), op.scale(nodes["words"], shown))
    first, second = network.read_sentences(example.features, embedded, nodes, noise)
    errors = {one: _error(one.value, example) for one in (first, second)}
    errors[first] /= 2
    found = op.backward(errors)
    length = sum(np.vdot(found[node], found[node]) for node in nodes.values()) ** 0.5
    excess = max(length / LONGEST_GRADIENT, 1)
    return {name: found[node] / excess for name, node in nodes.items()}, {"words": rows}


def _error(logits: Array, example: AnalyzerExample) -> Array:
    """The gradient of the loss: cross-entropies of the parts, slots, their rankings and result."""

    def of_softmax(columns: slice, targets: Array, axis: int) -> Array:
        error: Array = softmax(logits[:, columns], axis) * targets.sum(axis, keepdims=True)
        return error - targets

    slots = (sigmoid(logits[:, SLOT_COLUMNS]) - example.slots) * example.known
    slots[:, _ORDER] *= ORDER_LOSS
    return np.hstack(
        [
            of_softmax(PART_COLUMNS, example.parts, 1) / max(len(logits), 100),
            SLOT_LOSS * slots + RANKING_LOSS * of_softmax(SLOT_COLUMNS, example.ranking, 0),
            RESULT_LOSS * of_softmax(RESULT_COLUMNS, example.results, 1),
        ]
    )
