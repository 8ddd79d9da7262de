"""Cells that try to do better than the paper on articles without labels."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from comity.corpora.cases import TASKS, Task
from comity.evaluation.classification import mean_average_precision
from comity.research.entailment.calibration import Array, Calibration, calibrate
from comity.research.entailment.examples import Examples
from comity.research.entailment.fitting import TransferData
from comity.research.entailment.matching import EmbeddingMatcher, Vectors, embed_all
from comity.research.entailment.settings import NetworkRecipe
from comity.research.experiments.entailment.cells import describe, measure, train_and_predict
from comity.research.experiments.entailment.setup import (
    ALL,
    RELATED,
    UNRELATED,
    ArticleSplit,
    EntailmentSetup,
)
from comity.research.experiments.grid import Cell


def matching_cell(setup: EntailmentSetup, task: Task, split: ArticleSplit) -> Cell:
    """Nearness in the encoder, with no network. Of the target, it knows nothing beforehand."""
    name = f"{task}-{split.name}-matching"
    recipe = setup.recipe(name, task)

    def run(_seed: int, _folder: Path) -> dict[str, float]:
        matching = _Matching(setup, recipe, split)
        test = matching.target(setup.examples(setup.test, ()))
        return _figures(setup, task, split, matching.calibration, matching.target_on_dev, test)

    return Cell(name, setup.record(split, recipe), run, seeded=False)


def left_out_cell(setup: EntailmentSetup, task: Task, split: ArticleSplit) -> Cell:
    """The threshold is chosen on source articles that the network was not trained on."""
    name = f"{task}-{split.name}-left-out"
    recipe = setup.recipe(name, task)
    left_out, kept = split.source[1::2], split.source[::2]

    def run(seed: int, folder: Path) -> dict[str, float]:
        data = setup.transfer_data(ArticleSplit(name, kept, left_out + split.target))
        dev, test = train_and_predict(setup, recipe, data, seed, folder)
        labels = setup.examples(setup.dev, left_out).labels[..., TASKS.index(task)]
        first = len(split.source)
        calibration = calibrate(dev[:, len(kept) : first], labels)
        return _figures(setup, task, split, calibration, dev[:, first:], test[:, first:])

    return Cell(name, describe(setup, split, recipe), run)


def self_training_cell(setup: EntailmentSetup, task: Task, split: ArticleSplit) -> Cell:
    """The network also learns the target articles, from the answers that matching gives."""
    name = f"{task}-{split.name}-self-training"
    recipe = setup.recipe(name, task)

    def run(seed: int, folder: Path) -> dict[str, float]:
        matching, data = _Matching(setup, recipe, split), setup.transfer_data(split)
        train, dev = matching.label(data.train), matching.label(data.dev)
        taught = TransferData(train, dev, [*data.source, *data.target], [])
        on_dev, on_test = train_and_predict(setup, recipe, taught, seed, folder)
        target = slice(len(split.source), None)
        calibration = calibrate(on_dev[:, target], dev.labels[:, target, TASKS.index(task)])
        return _figures(setup, task, split, calibration, on_dev[:, target], on_test[:, target])

    return Cell(name, describe(setup, split, recipe), run)


def relatedness_cell(setup: EntailmentSetup) -> Cell:
    """Between every two of the ten articles, and from Table 5's sources to its target."""
    recipe = setup.recipe("relatedness", "violated")

    def run(_seed: int, _folder: Path) -> dict[str, float]:
        matcher, articles = _fit_matcher(setup, recipe, ALL)
        matrix = 100 * matcher.relatedness(articles)
        figures = {
            f"{first} {second}": float(matrix[row, column])
            for row, first in enumerate(ALL.source)
            for column, second in enumerate(ALL.source)
        }
        for split in (RELATED, UNRELATED):
            pairs = [f"{first} {second}" for first in split.source for second in split.target]
            figures[split.name] = float(np.mean([figures[pair] for pair in pairs]))
        return figures

    return Cell("relatedness", setup.record(ALL, recipe), run, seeded=False)


class _Matching:
    def __init__(self, setup: EntailmentSetup, recipe: NetworkRecipe, split: ArticleSplit) -> None:
        self.reader, self.sources = setup.reader(recipe), len(split.source)
        self.matcher, articles = _fit_matcher(setup, recipe, split)
        self.directions = self.matcher.directions(articles)
        dev = setup.examples(setup.dev, split.source)
        features, labels = self._features(dev), dev.labels_for(recipe.tasks)[..., 0]
        self.calibration = calibrate(features[:, : self.sources], labels)
        self.target_on_dev = features[:, self.sources :]

    def target(self, examples: Examples) -> Array:
        return self._features(examples)[:, self.sources :]

    def label(self, examples: Examples) -> Examples:
        """Add columns for the target articles, with guesses for labels."""
        guesses = self.calibration.unseen(self.target(examples)) >= self.calibration.threshold
        for_tasks = np.repeat(guesses[..., None], len(TASKS), axis=-1)
        return replace(examples, labels=np.hstack([examples.labels, for_tasks]))

    def _features(self, examples: Examples) -> Array:
        self.reader.prepare(examples.facts)
        return self.matcher.features(embed_all(self.reader, examples.facts), self.directions)


def _fit_matcher(
    setup: EntailmentSetup, recipe: NetworkRecipe, split: ArticleSplit
) -> tuple[EmbeddingMatcher, list[Vectors]]:
    reader, facts = setup.reader(recipe), setup.examples(setup.train, ()).facts
    articles = setup.texts(split.articles)
    reader.prepare([*articles, *facts])
    return EmbeddingMatcher.fit(reader, facts, setup.texts(split.source)), embed_all(
        reader, articles
    )


def _figures(
    setup: EntailmentSetup,
    task: Task,
    split: ArticleSplit,
    calibration: Calibration,
    dev: Array,
    test: Array,
) -> dict[str, float]:
    chances, true = calibration.unseen(test), setup.truth(setup.test, split.target, task)
    dev_true = setup.truth(setup.dev, split.target, task)
    return measure(task, "target", chances, chances >= calibration.threshold, true) | {
        f"{task}_target_dev_ap": 100 * mean_average_precision(calibration.unseen(dev), dev_true)
    }
