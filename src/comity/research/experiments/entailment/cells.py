"""Cells that score a network or a baseline on source and target articles."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from comity.assessment.evaluate import predict
from comity.assessment.linear.training import train_assessor
from comity.assessment.scorer import SHIPPED_ASSESSOR, Scorer, load_scorer
from comity.corpora.cases import TASKS, Task
from comity.evaluation.classification import (
    Labels,
    macro_f1,
    mean_average_precision,
    micro_f1,
    with_no_label,
)
from comity.evaluation.statistics import interval
from comity.models.folder import WEIGHTS
from comity.research.adaptation import Adaptation, AdaptationSetting, AdversaryKind
from comity.research.entailment.calibration import Array, calibrate
from comity.research.entailment.fitting import TransferData, fit
from comity.research.entailment.settings import Architecture, NetworkRecipe
from comity.research.experiments.entailment.setup import ArticleSplit, EntailmentSetup
from comity.research.experiments.grid import Cell
from comity.training.loop import start_accelerator


def measure(
    task: Task, side: str, scores: NDArray[np.float64], predicted: Labels, true: Labels
) -> dict[str, float]:
    """The arrays are cases x articles."""
    low, high = interval(lambda cases: micro_f1(predicted[cases], true[cases]), len(true))
    figures = {
        "macro": macro_f1(predicted, true),
        "micro": micro_f1(predicted, true),
        "micro_low": low,
        "micro_high": high,
        "ap": mean_average_precision(scores, true),
    }
    if side == "source":
        figures["macro_with_no_label"] = macro_f1(with_no_label(predicted), with_no_label(true))
        figures["micro_with_no_label"] = micro_f1(with_no_label(predicted), with_no_label(true))
    if true.shape[1] == 1:
        # For a single article, the paper's figures evidently average over "yes" and "no".
        classes = np.hstack([predicted, ~predicted]), np.hstack([true, ~true])
        figures |= {"two_class_macro": macro_f1(*classes), "two_class_micro": micro_f1(*classes)}
    return {f"{task}_{side}_{name}": 100 * value for name, value in figures.items()}


def adaptation_of(
    setup: EntailmentSetup, setting: AdaptationSetting, method: AdversaryKind
) -> Adaptation:
    adaptation = Adaptation(method, setting, weigh_loss=setup.options.lambda_twice)
    gamma = setup.options.gamma
    return adaptation if gamma is None else replace(adaptation, gamma=gamma)


def network_cell(
    setup: EntailmentSetup,
    task: Task,
    split: ArticleSplit,
    adaptation: Adaptation | None = None,
    architecture: Architecture = Architecture.entailment,
    encoder: str | None = None,
) -> Cell:
    name = f"{task}-{split.name}-{_label(adaptation) if adaptation else architecture}"
    name += f"-{encoder.rpartition('/')[2]}" if encoder else ""
    recipe = setup.recipe(name, task, adaptation, architecture, encoder)

    def run(seed: int, folder: Path) -> dict[str, float]:
        data = setup.transfer_data(split)
        dev, test = train_and_predict(setup, recipe, data, seed, folder)
        figures = _source_figures(setup, task, split, data, dev, test)
        if split.target:
            figures |= _target_figures(setup, task, split, data, dev, test)
        return figures

    return Cell(name, describe(setup, split, recipe), run)


def train_and_predict(
    setup: EntailmentSetup, recipe: NetworkRecipe, data: TransferData, seed: int, folder: Path
) -> tuple[Array, Array]:
    """Logits on dev and on test: cases x articles x 1, the source articles first."""
    recipe = replace(recipe, training=replace(recipe.training, seed=seed))
    reader, test = setup.reader(recipe), setup.examples(setup.test, ()).facts
    reader.prepare(test)
    predictor, _ = fit(reader, recipe, data, folder)
    articles = [*data.source, *data.target]
    with start_accelerator(recipe.training.precision).autocast():
        return predictor.logits(data.dev.facts, articles), predictor.logits(test, articles)


def describe(setup: EntailmentSetup, split: ArticleSplit, recipe: NetworkRecipe) -> dict[str, Any]:
    adaptation = recipe.adaptation
    return setup.record(split, recipe) | {
        "hidden": recipe.sizes.hidden,
        "steps": recipe.training.steps,
        "learning rate": recipe.training.learning_rate,
        "gamma": adaptation.gamma if adaptation else None,
    }


def _label(adaptation: Adaptation) -> str:
    label = f"{adaptation.setting}-{adaptation.method}-gamma{adaptation.gamma:g}"
    return f"{label}-twice" if adaptation.weigh_loss else label


def _source_figures(
    setup: EntailmentSetup,
    task: Task,
    split: ArticleSplit,
    data: TransferData,
    dev: Array,
    test: Array,
) -> dict[str, float]:
    source, column = slice(len(split.source)), TASKS.index(task)
    labels, rates = data.dev.labels[..., column], data.train.rates()[:, column]
    calibration = calibrate(dev[:, source], labels, rates)
    true, chances = (
        setup.truth(setup.test, split.source, task),
        calibration.seen(test[:, source]),
    )
    on_dev = calibration.seen(dev[:, source]) >= calibration.threshold
    return measure(task, "source", chances, chances >= calibration.threshold, true) | {
        f"{task}_source_uncalibrated_micro": 100 * micro_f1(test[:, source, 0] > 0, true),
        f"{task}_source_dev_micro": 100 * micro_f1(on_dev, labels == 1),
    }


def _target_figures(
    setup: EntailmentSetup,
    task: Task,
    split: ArticleSplit,
    data: TransferData,
    dev: Array,
    test: Array,
) -> dict[str, float]:
    """Target labels are read here for the first time, and only to score."""
    source, target = slice(len(split.source)), slice(len(split.source), None)
    labels = data.dev.labels[..., TASKS.index(task)]
    true, dev_true = (setup.truth(cases, split.target, task) for cases in (setup.test, setup.dev))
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


def baselines(setup: EntailmentSetup, split: ArticleSplit) -> dict[str, Cell]:
    """By the label of the row. Each cell has the figures of both tasks."""
    rows = {"Always yes": _always_yes(setup, split)}
    if not split.target:
        return rows | {"Shipped default": _shipped(setup, split)}
    return rows | {
        "Default, retrained on the source": _retrained(setup, split),
        "Shipped default (knows the target)": _shipped(setup, split),
    }


def _always_yes(setup: EntailmentSetup, split: ArticleSplit) -> Cell:
    def run(_seed: int, _folder: Path) -> dict[str, float]:
        shape = (len(setup.test), len(split.articles), len(TASKS))
        return _figures(setup, split, np.ones(shape), np.ones(shape, dtype=bool))

    return Cell(f"{split.name}-always-yes", setup.record(split), run, seeded=False)


def _shipped(setup: EntailmentSetup, split: ArticleSplit) -> Cell:
    def run(_seed: int, _folder: Path) -> dict[str, float]:
        return _score(setup, split, load_scorer())

    digest = hashlib.sha256((SHIPPED_ASSESSOR / WEIGHTS).read_bytes()).hexdigest()[:12]
    record = setup.record(split) | {"shipped weights": digest}
    return Cell(f"{split.name}-shipped", record, run, seeded=False)


def _retrained(setup: EntailmentSetup, split: ArticleSplit) -> Cell:
    def run(_seed: int, _folder: Path) -> dict[str, float]:
        provisions = [setup.provisions[id] for id in split.articles]
        scorer = train_assessor(setup.default_corpus, provisions, split.source)
        return _score(setup, split, scorer)

    return Cell(f"{split.name}-retrained", setup.record(split), run, seeded=False)


def _score(setup: EntailmentSetup, split: ArticleSplit, scorer: Scorer) -> dict[str, float]:
    """The default reads each case whole."""
    found = predict(scorer, setup.test, scorer.provisions, split.articles)
    assert found.probabilities is not None
    return _figures(setup, split, found.probabilities, found.predicted)


def _figures(
    setup: EntailmentSetup, split: ArticleSplit, chances: Array, predicted: Labels
) -> dict[str, float]:
    """The arrays are cases x articles x tasks."""
    figures: dict[str, float] = {}
    for side, articles in (("source", split.source), ("target", split.target)):
        columns = [split.articles.index(id) for id in articles]
        for index, task in enumerate(TASKS if articles else ()):
            true = setup.truth(setup.test, articles, task)
            found = chances[:, columns, index], predicted[:, columns, index]
            figures |= measure(task, side, *found, true)
    return figures
