"""Train the default assessor."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.linalg import block_diag

from comity.assessment.linear import training_data
from comity.assessment.linear.arrays import Flags, Floats, Indexes
from comity.assessment.linear.calibration import SIGNALS, CalibrationSample, fit_gates, fit_rules
from comity.assessment.linear.card import Provenance
from comity.assessment.linear.classifiers import (
    STEPS,
    AccountClassifier,
    CaseClassifierTrainer,
    Classifiers,
    Ridge,
)
from comity.assessment.linear.features import TextFeatures, fit_space
from comity.assessment.linear.lexicon import Lexicon, shipped_lexicon
from comity.assessment.linear.model import LinearAssessor
from comity.assessment.linear.signals import KnownProvision, known_signals
from comity.assessment.linear.training_data import EVERY_FOLD, FOLDS
from comity.assessment.linear.zero_shot import CaseBank, ZeroShotModel
from comity.assessment.provisions import CONVENTION, Provision
from comity.corpora.cases import MIN_CASES, TASKS, Case, Task, has_enough_labels
from comity.errors import ComityError

BANK = 4000
# In years. The case law moves, and so does the way that facts are written up.
_TRAINING_HALF_LIFE, _CALIBRATION_HALF_LIFE = 10, 4
_MOST_SCARCE = 5
"""A year of few cases counts for as much as the busiest, with each case counted up to so often."""
_EXCERPT_WEIGHT = 0.15
_CARRIED_OVER = 0.7


@dataclass(frozen=True, slots=True)
class EncodedCorpus:
    """What training needs of the cases whatever the labels, so that several models can share it."""

    cases: Sequence[Case]
    paragraphs: Sequence[Sequence[Indexes]]
    features: TextFeatures
    base: LinearAssessor | None = None
    """A model of the Convention, from whose articles those of the Covenant start."""


def encode_corpus(
    cases: Sequence[Case], lexicon: Lexicon | None = None, base: LinearAssessor | None = None
) -> EncodedCorpus:
    """The cases in the terms of a `base` model, or in their own over a `lexicon` or the shipped."""
    lexicon = base.bank.space.lexicon if base else lexicon or shipped_lexicon()
    encoded = [(case, [lexicon.encode(text) for text in case.facts]) for case in cases]
    encoded = [(case, texts) for case, texts in encoded if any(map(len, texts))]
    if len(encoded) < MIN_CASES:
        raise ComityError(
            f"--train: {len(encoded)} cases in English are too few. Give at least {MIN_CASES}."
        )
    texts = [np.concatenate(paragraphs) for _, paragraphs in encoded]
    features = TextFeatures(base.bank.space if base else fit_space(texts, lexicon), texts)
    return EncodedCorpus([case for case, _ in encoded], [p for _, p in encoded], features, base)


def train_assessor(
    corpus: EncodedCorpus,
    provisions: Sequence[Provision] = CONVENTION,
    articles: Collection[str] | None = None,
    tasks: Collection[Task] = TASKS,
    steps: int = STEPS,
    report: Callable[[str], None] = lambda message: None,
) -> LinearAssessor:
    """Learn `provisions` from the labels of `articles`, or of all. The rest go by their text."""
    trainer = _Trainer(corpus, provisions, articles, tasks, steps)
    by_fold = []
    for fold in range(FOLDS):
        report(f"Cross-validating: fold {fold + 1} of {FOLDS}.")
        by_fold.append(trainer.fit(without=fold))
    sample, known = trainer.calibration_sample(by_fold), trainer.known
    report("Fitting on all the cases.")
    years = [case.year for case in corpus.cases if case.year]
    period = min(years, default=None), max(years, default=None)
    provenance = Provenance(len(corpus.cases), *period, trainer.labels.tasks)
    rules, gates = fit_rules(known, sample), fit_gates(sample)
    return LinearAssessor(trainer.bank, known, trainer.fit(), rules, gates, provenance)


def _carry_over(base: LinearAssessor, known: Sequence[KnownProvision], links: Flags) -> Ridge:
    """The weights of `base`, each moved to the provisions that `links` joins its own to."""
    seen = links[[item.seen for item in base.known]][:, [item.seen for item in known]]
    # The columns are the allegations, the violations, and success.
    moves = (_CARRIED_OVER * block_diag(seen, seen, 0)).astype(np.float32)
    ridge = base.classifiers[0].ridge
    return Ridge(tuple(block[:] @ moves for block in ridge.weights), ridge.offsets @ moves)


class _Trainer:
    """Holds all that is learnt from, and fits the classifiers on it or on all but one fold."""

    def __init__(
        self,
        corpus: EncodedCorpus,
        provisions: Sequence[Provision],
        articles: Collection[str] | None,
        tasks: Collection[Task],
        steps: int,
    ) -> None:
        features, space = corpus.features, corpus.features.space
        labels = training_data.gather_labels(corpus.cases, provisions, articles, tasks)
        self.corpus, self.labels, self.steps = corpus, labels, steps
        accounts = training_data.usable_accounts(provisions, articles)
        self.known = self._describe(provisions, {id for one in accounts for id in one.labels})
        # Years before the latest case. One without a date counts as recent.
        latest = max(case.year or 0 for case in corpus.cases)
        self.ages = np.array([latest - (case.year or latest) for case in corpus.cases])
        cases_that_year = np.bincount(self.ages)[self.ages]
        self.scarcity = (cases_that_year.max() / cases_that_year).clip(max=_MOST_SCARCE)
        prior = None
        if base := corpus.base:
            links = training_data.link_articles(base.provisions, provisions)
            self.bank = CaseBank(space, base.bank.points, base.bank.labels @ links)
            prior = _carry_over(base, self.known, links)
        else:
            # The latest cases, shuffled so that any first part of them is a fair sample.
            rows = np.random.default_rng(0).permutation(np.argsort(self.ages, kind="stable")[:BANK])
            self.bank = CaseBank(space, features.points[rows], labels.alleged[rows])
        self.zero_shot = ZeroShotModel(self.bank, provisions)
        self.by_case = CaseClassifierTrainer(features, self.bank.landmarks(), steps, prior)

        invented = list(training_data.account_examples(accounts, provisions, space))
        with_noise = [*invented, *training_data.noise_examples(invented, space)]
        joined = [*with_noise, *training_data.combined_examples(invented)]
        self.invented = [one for one in joined if one.fold != EVERY_FOLD]
        passages = training_data.passage_examples(corpus.paragraphs, labels, self.zero_shot, space)
        self.short = [*with_noise, *passages, *training_data.provision_examples(provisions, space)]
        self.short_features = TextFeatures(space, [one.text for one in self.short])

    def fit(self, without: int = FOLDS) -> Classifiers:
        labels, seen = self.labels, np.array([item.seen for item in self.known])
        decided = (labels.alleged & labels.has_violated).sum(axis=1)
        success = labels.violated.sum(axis=1) / decided.clip(1)
        targets = np.column_stack([labels.alleged[:, seen], labels.violated[:, seen], success])
        has = [labels.has_alleged[:, seen], labels.has_violated[:, seen], decided > 0]
        recency = (self.scarcity * 0.5 ** (self.ages / _TRAINING_HALF_LIFE))[:, None]
        kept = np.arange(len(targets))[:, None] % FOLDS != without
        by_case = self.by_case.fit(targets, np.column_stack(has) * recency / recency.mean() * kept)
        targets = np.array([one.targets for one in self.short])
        weights = np.array([one.weights * (one.fold != without) for one in self.short])
        return by_case, AccountClassifier.fit(self.short_features, targets, weights, self.steps)

    def calibration_sample(self, by_fold: Sequence[Classifiers]) -> CalibrationSample:
        """The cases, excerpts from them under the same labels, and the invented texts."""
        features, labels, invented = self.corpus.features, self.labels, self.invented
        recency = self.scarcity * 0.5 ** (self.ages / _CALIBRATION_HALF_LIFE)
        excerpts, owners = training_data.cut_excerpts(self.corpus.paragraphs, recency)
        texts = [*features.texts, *excerpts, *(one.text for one in invented)]
        cases = np.arange(len(recency))
        rows = np.append(cases, owners)
        folds = np.append(rows % FOLDS, [one.fold for one in invented])
        weights = np.append(recency, np.full(len(owners), _EXCERPT_WEIGHT))[:, None]
        targets = np.array([one.targets > 0 for one in invented])
        alleged = targets[:, : len(self.known)]
        sources = ["case"] * len(cases) + ["excerpt"] * len(owners)
        return CalibrationSample(
            self._held_out_signals(texts, folds, by_fold),
            np.vstack([labels.alleged[rows], alleged]),
            np.vstack([labels.violated[rows], np.zeros_like(alleged)]),
            np.vstack([labels.has_alleged[rows] * weights, np.ones(alleged.shape)]),
            np.vstack([labels.has_violated[rows] * weights, np.zeros(alleged.shape)]),
            np.append(sources, np.where(targets[:, -1], "none", "account")),
        )

    def _held_out_signals(
        self, texts: Sequence[Indexes], folds: Indexes, by_fold: Sequence[Classifiers]
    ) -> Mapping[str, Floats]:
        signals = {name: np.zeros((len(texts), len(self.known))) for name in SIGNALS}
        for fold, classifiers in enumerate(by_fold):
            rows = np.flatnonzero(folds == fold)
            features = TextFeatures(self.bank.space, [texts[row] for row in rows.tolist()])
            found = known_signals(features, self.known, self.zero_shot, classifiers)
            for name, values in signals.items():
                values[rows] = found[name]
        return signals

    def _describe(self, provisions: Sequence[Provision], told: set[str]) -> list[KnownProvision]:
        """`told` are the ids of those that have invented accounts."""
        labels, known = self.labels, []
        true = np.stack([labels.alleged, labels.violated], axis=-1).sum(axis=0)
        given = np.stack([labels.has_alleged, labels.has_violated], axis=-1).sum(axis=0)
        given *= np.isin(TASKS, labels.tasks)
        # Half a case is added, since none in a few thousand does not mean never.
        rates = np.where(given > 0, (true + 0.5) / (given + 1), 0).tolist()
        for at, seen in enumerate(has_enough_labels(labels.alleged).tolist()):
            taught = bool(true[at, 0]) or provisions[at].id in told
            own = [rate if taught and rate else None for rate in rates[at]]
            known.append(KnownProvision(provisions[at], seen, taught, own))
        return known
