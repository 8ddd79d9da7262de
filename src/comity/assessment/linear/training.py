"""Train the default assessor."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from comity.assessment.linear import training_data
from comity.assessment.linear.arrays import Floats, Indexes
from comity.assessment.linear.calibration import CalibrationSample, fit_gates, fit_rules
from comity.assessment.linear.classifiers import (
    LANDMARKS,
    AccountClassifier,
    CaseClassifier,
    CaseClassifierTrainer,
)
from comity.assessment.linear.features import TermSpace, TextFeatures, fit_space
from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.model import LinearAssessor, Provenance, shipped_lexicon
from comity.assessment.linear.ridge import STEPS
from comity.assessment.linear.signals import KnownProvision, Signals, known_signals
from comity.assessment.linear.training_data import (
    EVERY_FOLD,
    FOLDS,
    Account,
    ShortTexts,
    TrainingLabels,
    gather_labels,
)
from comity.assessment.linear.zero_shot import ZeroShotModel, ZeroShotTrainer
from comity.assessment.provisions import CONVENTION, Provision
from comity.corpora.cases import TASKS, Case, Task
from comity.errors import ComityError

MIN_CASES = 20
BANK = 4000
# A provision is seen if it has labels in 1% of the cases, or in 30; but never on fewer than 5.
_SEEN_SHARE, _SEEN_LABELS = 0.01, (5, 30)
# In years. The case law moves, and so does the way that facts are written up.
_TRAINING_HALF_LIFE, _CALIBRATION_HALF_LIFE = 10, 4
_EXCERPT_WEIGHT = 0.15


@dataclass(frozen=True, slots=True)
class EncodedCorpus:
    """What training needs of the cases whatever the labels, so that several models can share it."""

    cases: Sequence[Case]
    paragraphs: Sequence[Sequence[Indexes]]
    space: TermSpace
    features: TextFeatures


def encode_corpus(cases: Sequence[Case], lexicon: Lexicon | None = None) -> EncodedCorpus:
    """Without a `lexicon`, that of the shipped model is used."""
    lexicon = lexicon or shipped_lexicon()
    encoded = [(case, [lexicon.encode(text) for text in case.facts]) for case in cases]
    encoded = [(case, texts) for case, texts in encoded if any(map(len, texts))]
    if len(encoded) < MIN_CASES:
        raise ComityError(
            f"--train: {len(encoded)} cases in English are too few. Give at least {MIN_CASES}."
        )
    texts = [np.concatenate(paragraphs) for _, paragraphs in encoded]
    space = fit_space(texts, lexicon)
    return EncodedCorpus(
        [case for case, _ in encoded], [p for _, p in encoded], space, TextFeatures(space, texts)
    )


def train_assessor(
    corpus: EncodedCorpus,
    provisions: Sequence[Provision] = CONVENTION,
    articles: Collection[str] | None = None,
    tasks: Collection[Task] = TASKS,
    steps: int = STEPS,
    report: Callable[[str], None] = lambda message: None,
) -> LinearAssessor:
    """Learn `provisions` from the labels of `articles`, or of all. The rest go by their text."""
    labels = gather_labels(corpus.cases, provisions, articles, tasks)
    accounts = training_data.usable_accounts(provisions, articles)
    known = _known_provisions(provisions, labels, accounts)
    ages = _ages(corpus.cases)
    # The latest cases, shuffled so that any first part of them is a fair sample.
    generator = np.random.default_rng(0)
    bank = generator.permutation(np.argsort(ages, kind="stable")[:BANK])
    zero_shot_trainer = ZeroShotTrainer(
        corpus.space, corpus.features.points[bank], labels.alleged[bank], provisions
    )
    zero_shot = zero_shot_trainer.fit(provisions, range(len(provisions)))

    invented = training_data.account_examples(accounts, provisions, corpus.space)
    noise = training_data.noise_examples(invented, corpus.space)
    combined = training_data.combined_examples(invented)
    passages = training_data.passage_examples(corpus.paragraphs, labels, zero_shot, corpus.space)
    examples = (
        invented + noise + passages + training_data.provision_examples(provisions, corpus.space)
    )
    landmarks = corpus.features.meaning[bank[:LANDMARKS]]
    trainer = _FoldTrainer(corpus, labels, known, examples, landmarks, ages, steps)
    classifiers = []
    for fold in range(FOLDS):
        report(f"Cross-validating: fold {fold + 1} of {FOLDS}.")
        classifiers.append(trainer.fit(without=fold))

    recency = 0.5 ** (ages / _CALIBRATION_HALF_LIFE)
    sample = _calibration_sample(
        corpus, labels, recency, invented + noise + combined, known, zero_shot, classifiers
    )
    report("Fitting on all the cases.")
    years = [case.year for case in corpus.cases if case.year]
    provenance = Provenance(
        len(corpus.cases), min(years, default=None), max(years, default=None), labels.tasks
    )
    rules, gates = fit_rules(known, sample), fit_gates(sample)
    return LinearAssessor(
        corpus.space, zero_shot_trainer, known, trainer.fit(), rules, gates, provenance
    )


def _known_provisions(
    provisions: Sequence[Provision], labels: TrainingLabels, accounts: Sequence[Account]
) -> list[KnownProvision]:
    counts = labels.alleged.sum(axis=0)
    enough = np.clip(_SEEN_SHARE * len(labels.alleged), *_SEEN_LABELS)
    if counts.max() < enough:
        raise ComityError(
            f"--train: no provision has {enough:.0f} labelled cases, the least to learn from. Give "
            "more cases, and check that their labels are the ids of the provisions and --articles."
        )
    examples = {label for account in accounts for label in account.labels}
    known = []
    for at, provision in enumerate(provisions):
        taught = bool(counts[at]) or provision.id in examples
        rates = [
            # Half a case is added, since none in a few thousand does not mean never.
            float((true[:, at].sum() + 0.5) / (has[:, at].sum() + 1))
            if taught and task in labels.tasks and has[:, at].any()
            else None
            for task, true, has in zip(
                TASKS,
                (labels.alleged, labels.violated),
                (labels.has_alleged, labels.has_violated),
                strict=True,
            )
        ]
        known.append(
            KnownProvision(provision, bool(counts[at] >= enough), taught, (rates[0], rates[1]))
        )
    return known


def _ages(cases: Sequence[Case]) -> Floats:
    """Years before the latest case. One without a date counts as recent."""
    latest = max(case.year or 0 for case in cases)
    return np.array([latest - (case.year or latest) for case in cases], dtype=float)


class _FoldTrainer:
    """Fits both classifiers, on all their texts or on all but one fold."""

    def __init__(
        self,
        corpus: EncodedCorpus,
        labels: TrainingLabels,
        known: Sequence[KnownProvision],
        examples: ShortTexts,
        landmarks: Floats,
        ages: Floats,
        steps: int,
    ) -> None:
        seen = np.array([item.seen for item in known])
        decided = (labels.alleged & labels.has_violated).sum(axis=1)
        success = labels.violated.sum(axis=1) / decided.clip(1)
        targets = [labels.alleged[:, seen], labels.violated[:, seen], success]
        weights = [labels.has_alleged[:, seen], labels.has_violated[:, seen], decided > 0]
        self._targets = np.column_stack(targets)
        recency = 0.5 ** (ages[:, None] / _TRAINING_HALF_LIFE)
        self._weights = np.column_stack(weights) * recency / recency.mean()
        self._trainer = CaseClassifierTrainer(corpus.features, landmarks, steps)
        self._examples, self._texts = examples, TextFeatures(corpus.space, examples.texts)
        self._steps = steps

    def fit(self, without: int = FOLDS) -> tuple[CaseClassifier, AccountClassifier]:
        cases = np.arange(len(self._targets)) % FOLDS != without
        examples = np.array(self._examples.folds) != without
        return (
            self._trainer.fit(self._targets, self._weights * cases[:, None]),
            AccountClassifier.fit(
                self._texts,
                np.array(self._examples.targets),
                np.array(self._examples.weights) * examples[:, None],
                self._steps,
            ),
        )


def _held_out_signals(
    features: TextFeatures,
    folds: Indexes,
    known: Sequence[KnownProvision],
    zero_shot: ZeroShotModel,
    classifiers: Sequence[tuple[CaseClassifier, AccountClassifier]],
) -> Signals:
    signals: Signals = {}
    for fold, pair in enumerate(classifiers):
        rows = np.flatnonzero(folds == fold)
        for name, values in known_signals(features[rows], known, zero_shot, pair).items():
            signals.setdefault(name, np.zeros((len(folds), len(known))))[rows] = values
    return signals


def _calibration_sample(
    corpus: EncodedCorpus,
    labels: TrainingLabels,
    recency: Floats,
    invented: ShortTexts,
    known: Sequence[KnownProvision],
    zero_shot: ZeroShotModel,
    classifiers: Sequence[tuple[CaseClassifier, AccountClassifier]],
) -> CalibrationSample:
    """The cases, excerpts from them under the same labels, and the invented texts."""
    excerpts, owners = training_data.cut_excerpts(corpus.paragraphs, recency)
    kept = np.flatnonzero(np.array(invented.folds) != EVERY_FOLD)
    short = TextFeatures(corpus.space, [*excerpts, *(invented.texts[at] for at in kept)])
    folds = np.append(owners % FOLDS, np.array(invented.folds)[kept])
    cases = np.arange(len(recency))
    parts = (
        _held_out_signals(corpus.features, cases % FOLDS, known, zero_shot, classifiers),
        _held_out_signals(short, folds, known, zero_shot, classifiers),
    )
    rows = np.append(cases, owners)
    weights = np.append(recency, np.full(len(owners), _EXCERPT_WEIGHT))[:, None]
    targets = np.array(invented.targets)[kept] > 0
    alleged = targets[:, : len(known)]
    sources = ["case"] * len(cases) + ["excerpt"] * len(owners)
    return CalibrationSample(
        {name: np.vstack([part[name] for part in parts]) for name in parts[0]},
        np.vstack([labels.alleged[rows], alleged]),
        np.vstack([labels.violated[rows], np.zeros_like(alleged)]),
        np.vstack([labels.has_alleged[rows] * weights, np.ones(alleged.shape)]),
        np.vstack([labels.has_violated[rows] * weights, np.zeros(alleged.shape)]),
        np.append(sources, np.where(targets[:, -1], "none", "account")),
    )
