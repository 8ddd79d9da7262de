"""A system on one test set: how it is made, and its summaries, kept case by case."""

import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from comity.models.folder import CONFIG, SHIPPED, WEIGHTS
from comity.research.experiments.options import Options
from comity.research.experiments.summarization.corpus import NAMES, Corpus
from comity.research.generators.drafts import Draft, Review
from comity.research.generators.folder import find_recipe
from comity.research.generators.generator import Generator
from comity.research.generators.recipes import GAMMA, RECIPES, Recipe, Transfer
from comity.research.generators.training import Lesson, train_generator
from comity.research.summarizer_training import Schedule, digest
from comity.research.summarunner import SUMMARUNNER
from comity.research.summarunner.network import HIDDEN
from comity.research.summarunner.training import train_summarunner
from comity.summarization.lines import Line
from comity.summarization.methods import load_method, write_within
from comity.summarization.registry import DEFAULT
from comity.summarization.scoring import ReadCase
from comity.training.resume import count_kept, resumable

Work = Callable[[ReadCase], list[dict[str, Any]]]
"""From a case to its lines or, for a generator, its drafts."""


@dataclass(frozen=True, slots=True)
class Summary:
    case: ReadCase
    lines: list[Line]
    """As the method gave them, unchecked."""
    review: Review | None = None


@dataclass(frozen=True, slots=True)
class Run:
    name: str
    method: str
    corpus: Corpus
    model: Mapping[str, Any] = field(default_factory=dict)
    """All that the model depends on but the seed. Runs with equal values share one."""
    train: Callable[[int, Path], None] | None = None
    start: Recipe | None = None
    """A generator's recipe, which names the checkpoint."""

    @property
    def recipe(self) -> dict[str, Any]:
        return {"test": self.corpus.describe(self.corpus.options.test_cases), **self.model}

    def summaries(self, seed: int, work: Path) -> list[Summary]:
        """Training and summarizing are done once, whichever cell asks first."""
        cases = self.corpus.test
        key = sha256(json.dumps([self.method, self.model, seed]).encode()).hexdigest()[:10]
        folder = work / "models" / f"{self.method}-{key}"
        path = work / "summaries" / f"{self.name}-{digest(cases, key)}.jsonl"
        load = cache(lambda: self._load(seed, folder))
        if count_kept(path) < len(cases):
            load()  # Training draws a progress bar of its own, so it goes first.
        kept = list(resumable(path, cases, lambda case: load()(case), "Summarizing"))
        if "target" in self.model:  # No other run can use it, and it takes gigabytes.
            shutil.rmtree(folder, ignore_errors=True)
        return [self._summary(case, rows) for case, rows in zip(cases, kept, strict=True)]

    def _load(self, seed: int, folder: Path) -> Work:
        if self.train and not (folder / CONFIG).exists():
            self.train(seed, folder)
        if self.start is None:
            system = load_method(self.method, folder if self.train else None)
            return lambda case: [*map(asdict, write_within(system, case.reasons, case.words))]
        if self.train:
            generator = Generator(find_recipe(self.method, folder), cache=folder / "converted")
        else:
            generator = Generator(self.start)
        return lambda case: [*map(asdict, generator.draft(case.reasons.texts, case.words))]

    def _summary(self, case: ReadCase, rows: list[dict[str, Any]]) -> Summary:
        if self.start is None:
            return Summary(case, [Line(**row) for row in rows])
        review = Review([Draft(**row) for row in rows], case.reasons.texts)
        return Summary(case, review.raw(case.words), review)


class Runs:
    """Declares the runs of one command. Nothing is read or loaded until a cell needs it."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.corpora = {key: Corpus(key, options) for key in NAMES}

    def untrained(self, method: str, target: str) -> Run:
        corpus = self.corpora[target]
        if method in RECIPES:
            name = f"{method}-untuned-{target}"
            start = self._recipe(method, name)
            return Run(name, method, corpus, _describe(start), start=start)
        weights = SHIPPED / "summarizer" / WEIGHTS
        model = {"model": sha256(weights.read_bytes()).hexdigest()[:8]} if method == DEFAULT else {}
        return Run(f"{method}-{target}", method, corpus, model)

    def summarunner(self, source: str, target: str) -> Run:
        name, hidden = f"{SUMMARUNNER}-{source}-to-{target}", self.options.hidden or HIDDEN
        corpus, schedule = self.corpora[source], self._schedule(name)

        def train(seed: int, folder: Path) -> None:
            seeded = replace(schedule, seed=seed)
            train_summarunner(corpus.train, (), f"From {corpus.name}.", seeded, folder, hidden)

        model = self._training(corpus, schedule) | {"model": f"GRUs of {hidden}"}
        return Run(name, SUMMARUNNER, self.corpora[target], model, train)

    def tuned(self, method: str, source: str, target: str, transfer: Transfer) -> Run:
        name = f"{method}-{source}-to-{target}-{transfer}"
        start, schedule = self._recipe(method, name), self._schedule(name)
        teacher, pupil = self.corpora[source], self.corpora[target]
        gamma = GAMMA if self.options.gamma is None else self.options.gamma
        adapts = transfer is not Transfer.source

        def train(seed: int, folder: Path) -> None:
            # The target's summaries are never shown.
            unlabelled = [replace(case, summaries=()) for case in (pupil.train if adapts else ())]
            lesson = Lesson(teacher.train, f"From {teacher.name}.", (), unlabelled, transfer)
            seeded = replace(schedule, seed=seed)
            train_generator(method, start, replace(lesson, gamma=gamma), seeded, folder)

        model = self._training(teacher, schedule) | _describe(start)
        if adapts:
            judgments = pupil.describe(self.options.train_cases)
            model |= {"target": f"{judgments}, {transfer}, gamma {gamma}"}
        return Run(name, method, pupil, model, train, start)

    def _recipe(self, method: str, name: str) -> Recipe:
        recipe = RECIPES[method]
        return replace(
            recipe,
            checkpoint=self.options.checkpoint_for(name, recipe.checkpoint),
            encoder=self.options.encoder or recipe.encoder,
        )

    def _schedule(self, name: str) -> Schedule:
        options = self.options
        return Schedule(
            options.steps_for(name, 0) or None, options.learning_rate, options.precision
        )

    def _training(self, corpus: Corpus, schedule: Schedule) -> dict[str, Any]:
        return {
            "train": corpus.describe(self.options.train_cases),
            "steps": schedule.steps or "the method's epochs",
            "learning rate": schedule.learning_rate,
            "precision": schedule.precision.value,
        }


def _describe(recipe: Recipe) -> dict[str, Any]:
    return {"model": recipe.checkpoint, "sentence encoder": recipe.encoder}
