"""Cells that try to do better than the paper on articles without labels."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from comity.corpora.cases import TASKS, Task
from comity.evaluation.ranking import mean_average_precision
from comity.research.entailment.calibration import Array, Calibration, calibrate
from comity.research.entailment.examples import Examples
from comity.research.entailment.fitting import Lesson
from comity.research.entailment.matching import Matcher, Vectors, embed_all
from comity.research.entailment.settings import Recipe
from comity.research.experiments.entailment.bench import Bench
from comity.research.experiments.entailment.measures import measure
from comity.research.experiments.entailment.networks import describe, train_and_answer
from comity.research.experiments.entailment.transfers import ALL, RELATED, UNRELATED, Transfer
from comity.research.experiments.grid import Cell


def matching_cell(bench: Bench, task: Task, transfer: Transfer) -> Cell:
    """Nearness in the encoder, with no network. Of the target, it knows nothing beforehand."""
    name = f"{task}-{transfer.name}-matching"
    recipe = bench.recipe(name, task)

    def run(_seed: int, _folder: Path) -> dict[str, float]:
        matching = _Matching(bench, recipe, transfer)
        test = matching.target(bench.examples(bench.test, ()))
        return _figures(bench, task, transfer, matching.calibration, matching.target_on_dev, test)

    return Cell(name, bench.record(transfer, recipe), run, seeded=False)


def left_out_cell(bench: Bench, task: Task, transfer: Transfer) -> Cell:
    """The threshold is chosen on source articles that the network was not trained on."""
    name = f"{task}-{transfer.name}-left-out"
    recipe = bench.recipe(name, task)
    left_out, kept = transfer.source[1::2], transfer.source[::2]

    def run(seed: int, folder: Path) -> dict[str, float]:
        lesson = bench.lesson(Transfer(name, kept, left_out + transfer.target))
        dev, test = train_and_answer(bench, recipe, lesson, seed, folder)
        labels = bench.examples(bench.dev, left_out).labels[..., TASKS.index(task)]
        first = len(transfer.source)
        calibration = calibrate(dev[:, len(kept) : first], labels)
        return _figures(bench, task, transfer, calibration, dev[:, first:], test[:, first:])

    return Cell(name, describe(bench, transfer, recipe), run)


def self_training_cell(bench: Bench, task: Task, transfer: Transfer) -> Cell:
    """The network also learns the target articles, from the answers that matching gives."""
    name = f"{task}-{transfer.name}-self-training"
    recipe = bench.recipe(name, task)

    def run(seed: int, folder: Path) -> dict[str, float]:
        matching, lesson = _Matching(bench, recipe, transfer), bench.lesson(transfer)
        train, dev = matching.label(lesson.train), matching.label(lesson.dev)
        taught = Lesson(train, dev, [*lesson.source, *lesson.target], [])
        on_dev, on_test = train_and_answer(bench, recipe, taught, seed, folder)
        target = slice(len(transfer.source), None)
        calibration = calibrate(on_dev[:, target], dev.labels[:, target, TASKS.index(task)])
        return _figures(bench, task, transfer, calibration, on_dev[:, target], on_test[:, target])

    return Cell(name, describe(bench, transfer, recipe), run)


def relatedness_cell(bench: Bench) -> Cell:
    """Between every two of the ten articles, and from Table 5's sources to its target."""
    recipe = bench.recipe("relatedness", "violated")

    def run(_seed: int, _folder: Path) -> dict[str, float]:
        matcher, articles = _fit_matcher(bench, recipe, ALL)
        matrix = 100 * matcher.relatedness(articles)
        figures = {
            f"{first} {second}": float(matrix[row, column])
            for row, first in enumerate(ALL.source)
            for column, second in enumerate(ALL.source)
        }
        for transfer in (RELATED, UNRELATED):
            pairs = [f"{first} {second}" for first in transfer.source for second in transfer.target]
            figures[transfer.name] = float(np.mean([figures[pair] for pair in pairs]))
        return figures

    return Cell("relatedness", bench.record(ALL, recipe), run, seeded=False)


class _Matching:
    def __init__(self, bench: Bench, recipe: Recipe, transfer: Transfer) -> None:
        self.reader, self.sources = bench.reader(recipe), len(transfer.source)
        self.matcher, articles = _fit_matcher(bench, recipe, transfer)
        self.directions = self.matcher.directions(articles)
        dev = bench.examples(bench.dev, transfer.source)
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


def _fit_matcher(bench: Bench, recipe: Recipe, transfer: Transfer) -> tuple[Matcher, list[Vectors]]:
    reader, facts = bench.reader(recipe), bench.examples(bench.train, ()).facts
    articles = bench.texts(transfer.articles)
    reader.prepare([*articles, *facts])
    return Matcher.fit(reader, facts, bench.texts(transfer.source)), embed_all(reader, articles)


def _figures(
    bench: Bench, task: Task, transfer: Transfer, calibration: Calibration, dev: Array, test: Array
) -> dict[str, float]:
    chances, true = calibration.unseen(test), bench.truth(bench.test, transfer.target, task)
    dev_true = bench.truth(bench.dev, transfer.target, task)
    return measure(task, "target", chances, chances >= calibration.threshold, true) | {
        f"{task}_target_dev_ap": 100 * mean_average_precision(calibration.unseen(dev), dev_true)
    }
