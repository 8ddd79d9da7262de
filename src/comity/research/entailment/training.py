"""`comity train assessor --method entailment|classifier`: from cases to a model folder."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from comity.assessment.provisions import CONVENTION, Provision
from comity.corpora.cases import TASKS, Case, Task
from comity.errors import ComityError
from comity.models.folder import prepare_folder
from comity.research.adversaries import check_domains
from comity.research.entailment import model
from comity.research.entailment.calibration import Calibration, calibrate
from comity.research.entailment.card import model_card
from comity.research.entailment.examples import Examples, clauses
from comity.research.entailment.fitting import Lesson, fit, open_reader
from comity.research.entailment.matching import Matcher, embed_all
from comity.research.entailment.predictor import Predictor
from comity.research.entailment.settings import Recipe
from comity.training import loop

MIN_CASES = 20
_DEV_SHARE, _MOST_DEV_CASES = 0.1, 1000
# As for the default: labels in 1% of the cases, or in 30; but never fewer than 5.
_SEEN_SHARE, _SEEN_LABELS = 0.01, (5, 30)


def train_network(
    train: Sequence[Case],
    dev: Sequence[Case],
    provisions: Sequence[Provision],
    articles: Collection[str] | None,
    recipe: Recipe,
    folder: Path,
    cache: Path | None = None,
    report: Callable[[str], None] = lambda message: None,
) -> None:
    """Learn from the labels of `articles`, or of all; the other provisions are the target.

    Without `dev`, a tenth of `train` is held out. A killed run resumes when it is repeated.
    """
    train, dev = _apart(train, dev)
    allowed = [item for item in provisions if articles is None or item.id in articles]
    recipe = replace(recipe, tasks=_labelled_tasks(train, allowed, recipe.tasks))
    source = _well_labelled(train, allowed, recipe.tasks)
    target = [item for item in provisions if item not in source]
    if recipe.adaptation:
        check_domains(recipe.adaptation, len(source), len(target))
    lesson = Lesson(
        Examples.of(train, source, recipe.max_paragraphs),
        Examples.of(dev, source, recipe.max_paragraphs),
        list(map(clauses, source)),
        list(map(clauses, target)),
    )
    _check_dev(lesson.dev, recipe.tasks)
    prepare_folder(folder)
    accelerator = loop.start(recipe.training.precision)
    if accelerator.is_main_process:
        ids = ", ".join(item.id for item in source)
        report(f"Training on {len(train):,} cases, with {len(dev):,} for dev. Articles: {ids}.")
    predictor, history = fit(open_reader(recipe, cache), recipe, lesson, folder)
    if not accelerator.is_main_process:
        return
    matcher = Matcher.fit(predictor.reader, lesson.train.facts, lesson.source)
    columns = [TASKS.index(task) for task in recipe.tasks]
    rare = _labelled([item for item in allowed if item not in source], train, recipe.tasks)
    config = model.Config(
        recipe.architecture,
        recipe.tasks,
        str(Path(recipe.encoder).resolve()) if Path(recipe.encoder).is_dir() else recipe.encoder,
        recipe.finetune_encoder,
        recipe.sizes,
        tuple(provisions),
        [item.id for item in source],
        [item.id for item in rare],
        Examples.of(train, source + rare).rates()[:, columns].tolist(),
        *_calibrate(predictor, matcher, recipe, lesson),
        adapted=recipe.adaptation is not None,
        last_year=max((case.year for case in train if case.year), default=None),
    )
    model.save(folder, config, predictor, matcher, model_card(config, recipe, len(train), history))
    (folder / loop.CHECKPOINT).unlink()
    report(f"Wrote {folder}.")


def _apart(train: Sequence[Case], dev: Sequence[Case]) -> tuple[Sequence[Case], Sequence[Case]]:
    """No dev case is trained on."""
    if not dev:
        count = min(round(_DEV_SHARE * len(train)), _MOST_DEV_CASES)
        dev = [train[at] for at in np.random.default_rng(0).permutation(len(train))[:count]]
    held_out = {case.facts for case in dev}
    train = [case for case in train if case.facts not in held_out]
    if len(train) < MIN_CASES:
        raise ComityError(
            f"--train: {len(train)} cases, apart from those for dev, are too few. "
            f"Give at least {MIN_CASES}."
        )
    return train, dev


def _labelled_tasks(
    train: Sequence[Case], provisions: Sequence[Provision], tasks: Sequence[Task]
) -> tuple[Task, ...]:
    labels = Examples.of(train, provisions).labels_for(tasks)
    found = tuple(task for at, task in enumerate(tasks) if (labels[..., at] == 1).any())
    if not found:
        raise ComityError(
            f"--train: no case has any of the provisions among its {' or '.join(tasks)} articles. "
            "Check --task, and that the labels are the ids of the provisions and --articles."
        )
    return found


def _well_labelled(
    train: Sequence[Case], provisions: Sequence[Provision], tasks: Sequence[Task]
) -> list[Provision]:
    counts = (Examples.of(train, provisions).labels_for(tasks) == 1).any(axis=-1).sum(axis=0)
    enough = np.clip(_SEEN_SHARE * len(train), *_SEEN_LABELS)
    if counts.max() < enough:
        raise ComityError(
            f"--train: no provision has {enough:.0f} labelled cases, the least to learn from. "
            "Give more cases."
        )
    return [item for item, count in zip(provisions, counts, strict=True) if count >= enough]


def _labelled(
    provisions: Sequence[Provision], train: Sequence[Case], tasks: Sequence[Task]
) -> list[Provision]:
    """A user's provision that the corpus never names may be new, which is not to be rare."""
    labels = Examples.of(train, provisions).labels_for(tasks)
    covered = np.count_nonzero(np.isfinite(labels), axis=0).min(axis=1) > 0
    named = np.nansum(labels, axis=(0, 2)) > 0
    return [
        item
        for at, item in enumerate(provisions)
        if covered[at] and (named[at] or item in CONVENTION)
    ]


def _check_dev(dev: Examples, tasks: Sequence[Task]) -> None:
    for task in tasks:
        if not (dev.labels_for([task]) == 1).any():
            raise ComityError(
                f"--dev: no held-out case has a source article among its {task} ones, so nothing "
                "can be calibrated. Give --dev more cases, with the labels that --train has."
            )


def _calibrate(
    predictor: Predictor, matcher: Matcher, recipe: Recipe, lesson: Lesson
) -> tuple[list[Calibration], list[Calibration]]:
    """For each task: for the source articles, and for any other."""
    reader, facts = predictor.reader, lesson.dev.facts
    logits, rates = predictor.logits(facts, lesson.source), lesson.train.rates()
    directions = matcher.directions(embed_all(reader, lesson.source))
    nearness = matcher.features(embed_all(reader, facts), directions)
    seen, unseen = [], []
    for output, task in enumerate(map(TASKS.index, recipe.tasks)):
        own, labels = logits[..., output, None], lesson.dev.labels[..., task]
        seen.append(calibrate(own, labels, rates[:, task]))
        unseen.append(calibrate(own if recipe.adaptation else nearness, labels))
    return seen, unseen
