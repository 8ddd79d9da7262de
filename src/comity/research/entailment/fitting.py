"""Train one network on source articles. `comity train` and the experiments both start here."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from comity.models.cache import cache_folder
from comity.models.encoder import Encoder, Encoding
from comity.research.entailment.examples import Examples, Text
from comity.research.entailment.objective import AssessorObjective
from comity.research.entailment.predictor import Predictor
from comity.research.entailment.reader import Reader
from comity.research.entailment.settings import Recipe
from comity.training import loop


@dataclass(frozen=True, slots=True)
class Lesson:
    """All that training is shown. The examples hold the labels of `source` alone."""

    train: Examples
    dev: Examples
    source: Sequence[Text]
    target: Sequence[Text]


def open_reader(recipe: Recipe, cache: Path | None) -> Reader:
    loop.start(recipe.training.precision)  # Refuse a precision before hours are encoded in it.
    if not recipe.finetune_encoder:
        encoding = Encoding(recipe.encoder, recipe.max_tokens, recipe.training.precision.value)
        return Reader(Encoder(encoding), cache or cache_folder("states"))
    return Reader(Encoder(Encoding(recipe.encoder, recipe.max_tokens)))


def fit(
    reader: Reader, recipe: Recipe, lesson: Lesson, folder: Path
) -> tuple[Predictor, loop.History]:
    """`folder` gets the metrics log, and a checkpoint that a second call resumes from."""
    train, dev = lesson.train, lesson.dev
    reader.prepare([*lesson.source, *lesson.target, *dev.facts, *train.facts])
    torch.manual_seed(recipe.training.seed)
    tasks = len(recipe.tasks)
    predictor = Predictor(reader, recipe.architecture, recipe.sizes, tasks, lesson.source)
    predictor.to(loop.start().device).centre_on(train.facts)
    objective = AssessorObjective(predictor, recipe, train, dev, lesson.target)
    identity = f"{recipe} {train.digest()} {dev.digest()} {objective.articles}"
    return predictor, loop.train(objective, recipe.training, folder, identity)
