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
from comity.research.entailment.examples import Examples, clauses
from comity.research.entailment.fitting import TransferData, fit, open_reader
from comity.research.entailment.matching import EmbeddingMatcher, embed_all
from comity.research.entailment.model import NetworkConfig
from comity.research.entailment.network import Predictor
from comity.research.entailment.settings import NetworkRecipe
from comity.training import loop
from comity.training.loop import METRICS, History

MIN_CASES = 20
_DEV_SHARE, _MOST_DEV_CASES = 0.1, 1000
# As for the default: labels in 1% of the cases, or in 30; but never fewer than 5.
_SEEN_SHARE, _SEEN_LABELS = 0.01, (5, 30)


def train_network(
    train: Sequence[Case],
    dev: Sequence[Case],
    provisions: Sequence[Provision],
    articles: Collection[str] | None,
    recipe: NetworkRecipe,
    folder: Path,
    cache: Path | None = None,
    report: Callable[[str], None] = lambda message: None,
) -> None:
    """Learn from the labels of `articles`, or of all; the other provisions are the target.

    Without `dev`, a tenth of `train` is held out. A killed run resumes when it is repeated.
    """
    train, dev = _split_off_dev(train, dev)
    allowed = [item for item in provisions if articles is None or item.id in articles]
    recipe = replace(recipe, tasks=_labelled_tasks(train, allowed, recipe.tasks))
    source = _source_provisions(train, allowed, recipe.tasks)
    target = [item for item in provisions if item not in source]
    if recipe.adaptation:
        check_domains(recipe.adaptation, len(source), len(target))
    data = TransferData(
        Examples.of(train, source, recipe.max_paragraphs),
        Examples.of(dev, source, recipe.max_paragraphs),
        list(map(clauses, source)),
        list(map(clauses, target)),
    )
    _check_dev(data.dev, recipe.tasks)
    prepare_folder(folder)
    accelerator = loop.start_accelerator(recipe.training.precision)
    if accelerator.is_main_process:
        ids = ", ".join(item.id for item in source)
        report(f"Training on {len(train):,} cases, with {len(dev):,} for dev. Articles: {ids}.")
    predictor, history = fit(open_reader(recipe, cache), recipe, data, folder)
    if not accelerator.is_main_process:
        return
    matcher = EmbeddingMatcher.fit(predictor.reader, data.train.facts, data.source)
    columns = [TASKS.index(task) for task in recipe.tasks]
    rare = _rare_provisions([item for item in allowed if item not in source], train, recipe.tasks)
    config = model.NetworkConfig(
        recipe.architecture,
        recipe.tasks,
        str(Path(recipe.encoder).resolve()) if Path(recipe.encoder).is_dir() else recipe.encoder,
        recipe.finetune_encoder,
        recipe.sizes,
        tuple(provisions),
        [item.id for item in source],
        [item.id for item in rare],
        Examples.of(train, source + rare).rates()[:, columns].tolist(),
        *_calibrate(predictor, matcher, recipe, data),
        adapted=recipe.adaptation is not None,
        last_year=max((case.year for case in train if case.year), default=None),
    )
    model.save_network(
        folder, config, predictor, matcher, model_card(config, recipe, len(train), history)
    )
    (folder / loop.CHECKPOINT).unlink()
    report(f"Wrote {folder}.")


def _split_off_dev(
    train: Sequence[Case], dev: Sequence[Case]
) -> tuple[Sequence[Case], Sequence[Case]]:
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


def _source_provisions(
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


def _rare_provisions(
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
    predictor: Predictor, matcher: EmbeddingMatcher, recipe: NetworkRecipe, data: TransferData
) -> tuple[list[Calibration], list[Calibration]]:
    """For each task: for the source articles, and for any other."""
    reader, facts = predictor.reader, data.dev.facts
    logits, rates = predictor.logits(facts, data.source), data.train.rates()
    directions = matcher.directions(embed_all(reader, data.source))
    nearness = matcher.features(embed_all(reader, facts), directions)
    seen, unseen = [], []
    for output, task in enumerate(map(TASKS.index, recipe.tasks)):
        own, labels = logits[..., output, None], data.dev.labels[..., task]
        seen.append(calibrate(own, labels, rates[:, task]))
        unseen.append(calibrate(own if recipe.adaptation else nearness, labels))
    return seen, unseen


def model_card(config: NetworkConfig, recipe: NetworkRecipe, cases: int, history: History) -> str:
    adaptation = recipe.adaptation
    unseen = (
        f"the network, adapted in the {adaptation.setting.upper()} setting ({adaptation.method})"
        if adaptation
        else "the nearness of their text to the facts, in the encoder"
    )
    encoder = (
        "fine-tuned, and kept in this folder" if config.finetuned else "frozen, and not kept here"
    )
    return f"""\
# Comity {config.architecture} network

From the facts of a case, it gives the probability that each provision is alleged and that it is
found to be violated. Use it with `comity assess FACTS --model FOLDER`, which needs the `neural`
extra. The architecture is that of Santosh, Ichim and Grabmair, "Zero Shot Transfer of Legal
Judgement Prediction as Article-aware Entailment for the European Court of Human Rights".

- Trained on {cases:,} cases (labels: {" and ".join(config.tasks)}), with seed \
{recipe.training.seed}.
- The weights are those of step {history.best_step:,} of {history.step:,}, whose average precision \
on dev was {history.best_score:.3f}; see `{METRICS}`.
- Learnt from labels: {", ".join(config.source)}.
- Other provisions are scored by {unseen}.
- Encoder: {config.encoder} ({encoder}).

## Terms

The weights take on the terms of the cases that they learnt from, and those of the encoder.

## Limits

The probabilities are patterns in decided cases, whose facts the Court wrote up knowing the result.
They are not legal advice. The network reads names, states and years, and may lean on them. It
learnt from whole cases, and is not calibrated for short accounts. Evidence is the paragraphs that
it attends to most, which may speak for a provision or against it.
"""
