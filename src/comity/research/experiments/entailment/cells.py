"""Cells that score a network, a baseline or a method beyond the paper on one split of articles."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from comity.assessment.evaluate import predict
from comity.assessment.linear.training import train_assessor
from comity.assessment.scorer import SHIPPED_ASSESSOR, Scorer, load_scorer
from comity.corpora.cases import TASKS, Task
from comity.evaluation import classification as metrics
from comity.evaluation.statistics import interval
from comity.models.folder import weights_digest
from comity.research.adaptation import Adaptation
from comity.research.entailment.calibration import Array, Calibration, calibrate
from comity.research.entailment.examples import Examples, TransferData
from comity.research.entailment.fitting import fit
from comity.research.entailment.matching import EmbeddingMatcher, Vectors, embed_all
from comity.research.entailment.settings import Architecture, NetworkRecipe
from comity.research.experiments.entailment import paper
from comity.research.experiments.entailment.setup import (
    RELATED,
    UNRELATED,
    ArticleSplit,
    EntailmentSetup,
)
from comity.research.experiments.grid import Cell
from comity.research.options import ADAPTING
from comity.training.loop import start_accelerator

Figures = dict[str, float]
"""In percent, each named `task_side_measure`."""
Train = Callable[[TransferData], tuple[Array, Array]]
"""Trains a network, and gives its logits on dev and on test: cases x articles x 1, source first."""


class SplitCells:
    """Declares the cells of one task on one split of the articles."""

    def __init__(self, setup: EntailmentSetup, task: Task, split: ArticleSplit) -> None:
        self.setup, self.task, self.split = setup, task, split
        self._source, self._target = slice(len(split.source)), slice(len(split.source), None)
        sides = {"source": () if setup.covenant else split.source, "target": split.target}
        self._sides = {side: articles for side, articles in sides.items() if articles}
        """The articles that the test cases have labels for."""

    def network(
        self,
        adaptation: Adaptation | None = None,
        architecture: Architecture = Architecture.entailment,
        encoder: str | None = None,
    ) -> Cell:
        """The paper's network, trained on the source articles and scored on both sides."""
        label = str(architecture)
        if adaptation:
            label = "-".join([adaptation.setting, *adaptation.label.replace(",", "").split()])
        label += f"-{encoder.rpartition('/')[2]}" if encoder else ""

        def score(train: Train) -> Figures:
            data = self.setup.transfer_data(self.split)
            dev, test = train(data)
            figures = self._uncalibrated(test)
            if "source" in self._sides:
                figures |= self._source_figures(data, dev, test)
            if "target" in self._sides:
                figures |= self._target_figures(self._calibrate(dev), dev, test)
            return figures

        return self._trained(
            label, score, encoder, adaptation=adaptation, architecture=architecture
        )

    def adapted(self, encoder: str | None = None) -> dict[str, Cell]:
        """The network under each of the paper's four ways to adapt, by the label of its row."""
        shared = self.setup.options.given(*ADAPTING)
        return {
            label: self.network(Adaptation(*how, **shared), encoder=encoder)
            for label, how in paper.ADAPTATIONS.items()
        }

    def baselines(self) -> dict[str, Cell]:
        """Always yes and the default assessor, by the label of the row. Each has both tasks."""
        setup, split = self.setup, self.split

        def cell(label: str, load: Callable[[], Scorer | None], **record: str) -> Cell:
            name, recipe = f"{split.name}-{label}", setup.record(split) | record
            return Cell(name, recipe, lambda *_: self._baseline_figures(load()), seeded=False)

        def retrain() -> Scorer:
            ids = split.source if setup.covenant else split.articles
            provisions = [setup.provisions[id] for id in ids]
            return train_assessor(setup.default_corpus, provisions, split.source)

        rows = {"Always yes": cell("always-yes", lambda: None)}
        # A new default assessor ships new weights, so they date a retrained one too.
        weights = {"shipped weights": weights_digest(SHIPPED_ASSESSOR)[:12]}
        shipped = cell("shipped", load_scorer, **weights)
        if not split.target:
            return rows | {"Shipped default": shipped}
        rows["Default, retrained on the source"] = cell("retrained", retrain, **weights)
        # The model that ships for the Covenant has learnt from its test cases.
        known = "the Convention's model" if setup.covenant else "knows the target"
        return rows | {f"Shipped default ({known})": shipped}

    def matching(self) -> Cell:
        """Nearness in the encoder, with no network. Of the target, it knows nothing beforehand."""
        setup, recipe = self.setup, self.setup.recipe("matching", self.task)

        def run(_seed: int, _folder: Path) -> Figures:
            calibration, features = self._match()
            dev, test = (features(setup.examples(cases)) for cases in (setup.dev, setup.test))
            return self._target_figures(calibration, dev, test)

        return Cell(self._name("matching"), setup.record(self.split, recipe), run, seeded=False)

    def self_training(self) -> Cell:
        """The network also learns the target articles, from the answers that matching gives."""
        target = self._target

        def score(train: Train) -> Figures:
            (matching, features), data = self._match(), self.setup.transfer_data(self.split)

            def with_guesses(examples: Examples) -> Examples:
                guesses = matching.unseen(features(examples)[:, target]) >= matching.threshold
                for_tasks = np.repeat(guesses[..., None], len(TASKS), axis=-1)
                return replace(examples, labels=np.hstack([examples.labels, for_tasks]))

            articles = [*data.source, *data.target]
            data = TransferData(with_guesses(data.train), with_guesses(data.dev), articles, [])
            dev, test = train(data)
            labels = data.dev.labels[:, target, TASKS.index(self.task)]
            return self._target_figures(calibrate(dev[:, target], labels), dev, test)

        return self._trained("self-training", score)

    def relatedness(self) -> Cell:
        """Between every two of the split's articles, and from Table 5's sources to its target."""
        recipe, ids = self.setup.recipe("relatedness", self.task), self.split.articles

        def run(_seed: int, _folder: Path) -> Figures:
            matcher, articles = self._fit_matcher(recipe)
            matrix = 100 * matcher.relatedness(articles)
            figures = {f"{ids[i]} {ids[j]}": float(x) for (i, j), x in np.ndenumerate(matrix)}
            for split in (RELATED, UNRELATED):
                pairs = [f"{first} {second}" for first in split.source for second in split.target]
                figures[split.name] = float(np.mean([figures[pair] for pair in pairs]))
            return figures

        return Cell("relatedness", self.setup.record(self.split, recipe), run, seeded=False)

    def _name(self, label: str) -> str:
        return f"{self.task}-{self.split.name}-{label}"

    def _trained(
        self, label: str, score: Callable[[Train], Figures], encoder: str | None = None, **more: Any
    ) -> Cell:
        recipe = replace(self.setup.recipe(self._name(label), self.task, encoder), **more)

        def train(data: TransferData, seed: int, folder: Path) -> tuple[Array, Array]:
            seeded = replace(recipe, training=replace(recipe.training, seed=seed))
            reader, test = self.setup.reader(recipe), self.setup.examples(self.setup.test).facts
            reader.prepare(test)
            predictor = fit(reader, seeded, data, folder).predictor
            articles = [*data.source, *data.target]
            with start_accelerator(recipe.training.precision).autocast():
                return predictor.logits(data.dev.facts, articles), predictor.logits(test, articles)

        record = self.setup.record(self.split, recipe) | {
            "hidden": recipe.sizes.hidden,
            "steps": recipe.training.steps,
            "learning rate": recipe.training.learning_rate,
            "adversary": recipe.adaptation.label if recipe.adaptation else None,
        }
        return Cell(self._name(label), record, lambda *run: score(lambda data: train(data, *run)))

    def _fit_matcher(self, recipe: NetworkRecipe) -> tuple[EmbeddingMatcher, list[Vectors]]:
        reader, facts = self.setup.reader(recipe), self.setup.examples(self.setup.train).facts
        articles = self.setup.texts(self.split.articles)
        reader.prepare([*articles, *facts])
        matcher = EmbeddingMatcher.fit(reader, facts, self.setup.texts(self.split.source))
        return matcher, embed_all(reader, articles)

    def _match(self) -> tuple[Calibration, Callable[[Examples], Array]]:
        """Matching's calibration on the source, and the function that gives cases' features."""
        recipe = self.setup.recipe("matching", self.task)
        reader, (matcher, articles) = self.setup.reader(recipe), self._fit_matcher(recipe)

        def features(examples: Examples) -> Array:
            reader.prepare(examples.facts)
            return matcher.features(embed_all(reader, examples.facts), matcher.directions(articles))

        return self._calibrate(features(self.setup.examples(self.setup.dev))), features

    def _calibrate(self, dev: Array, rates: Array | None = None) -> Calibration:
        labels = self.setup.examples(self.setup.dev, self.split.source).labels_for([self.task])
        return calibrate(dev[:, self._source], labels[..., 0], rates)

    def _source_figures(self, data: TransferData, dev: Array, test: Array) -> Figures:
        calibration = self._calibrate(dev, data.train.rates()[:, TASKS.index(self.task)])
        true = self.setup.truth(self.setup.test, self.split.source, self.task)
        chances = calibration.seen(test[:, self._source])
        return _measure(f"{self.task}_source", chances, chances >= calibration.threshold, true)

    def _target_figures(self, calibration: Calibration, dev: Array, test: Array) -> Figures:
        """Target labels are read here for the first time, and only to score."""
        setup, prefix = self.setup, f"{self.task}_target"
        on_dev, chances = (calibration.unseen(one[:, self._target]) for one in (dev, test))
        true = setup.truth(setup.test, self.split.target, self.task)
        figures = _measure(prefix, chances, chances >= calibration.threshold, true)
        if not setup.covenant:  # The dev cases are Strasbourg's.
            true = setup.truth(setup.dev, self.split.target, self.task)
            figures[f"{prefix}_dev_ap"] = 100 * metrics.mean_average_precision(on_dev, true)
        return figures

    def _uncalibrated(self, test: Array) -> Figures:
        """Micro-F1 at the network's raw threshold of one half."""
        figures, columns = {}, {"source": self._source, "target": self._target}
        for side, articles in self._sides.items():
            true = self.setup.truth(self.setup.test, articles, self.task)
            f1 = metrics.micro_f1(test[:, columns[side], 0] > 0, true)
            figures[f"{self.task}_{side}_uncalibrated_micro"] = 100 * f1
        return figures

    def _baseline_figures(self, scorer: Scorer | None) -> Figures:
        """With no scorer, the answer is always yes. A scorer reads each case whole."""
        setup, sides = self.setup, self._sides
        ids = [setup.provisions[article].id for side in sides.values() for article in side]
        chances = np.ones((len(setup.test), len(ids), len(TASKS)))
        predicted = chances > 0
        if scorer:
            found = predict(scorer, setup.test, setup.covenant or scorer.provisions, ids)
            chances, predicted = np.asarray(found.probabilities), found.predicted
        figures: Figures = {}
        for side, articles in sides.items():
            columns = [ids.index(setup.provisions[article].id) for article in articles]
            for at, task in enumerate(TASKS):
                true = setup.truth(setup.test, articles, task)
                answers = chances[:, columns, at], predicted[:, columns, at]
                figures |= _measure(f"{task}_{side}", *answers, true)
        return figures


def _measure(
    prefix: str, scores: Array, predicted: metrics.Labels, true: metrics.Labels
) -> Figures:
    """The arrays are cases x articles."""
    low, high = interval(lambda cases: metrics.micro_f1(predicted[cases], true[cases]), len(true))
    ap = metrics.mean_average_precision(scores, true)
    views = {"{}": (predicted, true)}
    if prefix.endswith("source"):
        views["{}_with_no_label"] = metrics.with_no_label(predicted), metrics.with_no_label(true)
    if true.shape[1] == 1:
        # For a single article, the paper's figures evidently average over "yes" and "no".
        views["two_class_{}"] = np.hstack([predicted, ~predicted]), np.hstack([true, ~true])
    figures = {"micro_low": low, "micro_high": high, "ap": ap}
    for name, view in views.items():
        figures[name.format("macro")] = metrics.macro_f1(*view)
        figures[name.format("micro")] = metrics.micro_f1(*view)
    return {f"{prefix}_{name}": 100 * value for name, value in figures.items()}
