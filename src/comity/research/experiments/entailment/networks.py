"""Cells that train a network and score it on source and target articles."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from comity.corpora.cases import TASKS, Task
from comity.evaluation.classification import micro_f1
from comity.evaluation.ranking import mean_average_precision
from comity.research.adaptation import Adaptation, Method, Setting
from comity.research.entailment.calibration import Array, calibrate
from comity.research.entailment.fitting import Lesson, fit
from comity.research.entailment.settings import Architecture, Recipe
from comity.research.experiments.entailment.bench import Bench
from comity.research.experiments.entailment.measures import measure
from comity.research.experiments.entailment.transfers import Transfer
from comity.research.experiments.grid import Cell
from comity.training.loop import start


def adaptation_of(bench: Bench, setting: Setting, method: Method) -> Adaptation:
    adaptation = Adaptation(method, setting, weigh_loss=bench.options.lambda_twice)
    gamma = bench.options.gamma
    return adaptation if gamma is None else replace(adaptation, gamma=gamma)


def network_cell(
    bench: Bench,
    task: Task,
    transfer: Transfer,
    adaptation: Adaptation | None = None,
    architecture: Architecture = Architecture.entailment,
    encoder: str | None = None,
) -> Cell:
    name = f"{task}-{transfer.name}-{_label(adaptation) if adaptation else architecture}"
    name += f"-{encoder.rpartition('/')[2]}" if encoder else ""
    recipe = bench.recipe(name, task, adaptation, architecture, encoder)

    def run(seed: int, folder: Path) -> dict[str, float]:
        lesson = bench.lesson(transfer)
        dev, test = train_and_answer(bench, recipe, lesson, seed, folder)
        figures = _source_figures(bench, task, transfer, lesson, dev, test)
        if transfer.target:
            figures |= _target_figures(bench, task, transfer, lesson, dev, test)
        return figures

    return Cell(name, describe(bench, transfer, recipe), run)


def train_and_answer(
    bench: Bench, recipe: Recipe, lesson: Lesson, seed: int, folder: Path
) -> tuple[Array, Array]:
    """Logits on dev and on test: cases x articles x 1, the source articles first."""
    recipe = replace(recipe, training=replace(recipe.training, seed=seed))
    reader, test = bench.reader(recipe), bench.examples(bench.test, ()).facts
    reader.prepare(test)
    predictor, _ = fit(reader, recipe, lesson, folder)
    articles = [*lesson.source, *lesson.target]
    with start(recipe.training.precision).autocast():
        return predictor.logits(lesson.dev.facts, articles), predictor.logits(test, articles)


def describe(bench: Bench, transfer: Transfer, recipe: Recipe) -> dict[str, Any]:
    adaptation = recipe.adaptation
    return bench.record(transfer, recipe) | {
        "hidden": recipe.sizes.hidden,
        "steps": recipe.training.steps,
        "learning rate": recipe.training.learning_rate,
        "gamma": adaptation.gamma if adaptation else None,
    }


def _label(adaptation: Adaptation) -> str:
    label = f"{adaptation.setting}-{adaptation.method}-gamma{adaptation.gamma:g}"
    return f"{label}-twice" if adaptation.weigh_loss else label


def _source_figures(
    bench: Bench, task: Task, transfer: Transfer, lesson: Lesson, dev: Array, test: Array
) -> dict[str, float]:
    source, column = slice(len(transfer.source)), TASKS.index(task)
    labels, rates = lesson.dev.labels[..., column], lesson.train.rates()[:, column]
    calibration = calibrate(dev[:, source], labels, rates)
    true, chances = (
        bench.truth(bench.test, transfer.source, task),
        calibration.seen(test[:, source]),
    )
    on_dev = calibration.seen(dev[:, source]) >= calibration.threshold
    return measure(task, "source", chances, chances >= calibration.threshold, true) | {
        f"{task}_source_uncalibrated_micro": 100 * micro_f1(test[:, source, 0] > 0, true),
        f"{task}_source_dev_micro": 100 * micro_f1(on_dev, labels == 1),
    }


def _target_figures(
    bench: Bench, task: Task, transfer: Transfer, lesson: Lesson, dev: Array, test: Array
) -> dict[str, float]:
    """Target labels are read here for the first time, and only to score."""
    source, target = slice(len(transfer.source)), slice(len(transfer.source), None)
    labels = lesson.dev.labels[..., TASKS.index(task)]
    true, dev_true = (
        bench.truth(cases, transfer.target, task) for cases in (bench.test, bench.dev)
    )
    figures = {
        f"{task}_target_uncalibrated_micro": 100 * micro_f1(test[:, target, 0] > 0, true),
        f"{task}_target_dev_ap": 100 * mean_average_precision(dev[:, target, 0], dev_true),
    }
    for side, mean, spread in [
        ("target", 0.0, 1.0),
        ("standardized", dev.mean(axis=0), dev.std(axis=0) + 1e-9),
    ]:
        calibration = calibrate(((dev - mean) / spread)[:, source], labels)
        chances = calibration.unseen(((test - mean) / spread)[:, target])
        figures |= measure(task, side, test[:, target, 0], chances >= calibration.threshold, true)
    return figures
