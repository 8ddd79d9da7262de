"""Train the default assessor."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from comity.assessment.linear import short_texts
from comity.assessment.linear.accounts import Account
from comity.assessment.linear.arrays import Floats, Indexes
from comity.assessment.linear.calibration import Sample, fit_gates, fit_rules
from comity.assessment.linear.card import Provenance
from comity.assessment.linear.experts import LANDMARKS, AccountExpert, CaseExpert, CaseLearner
from comity.assessment.linear.features import Features
from comity.assessment.linear.labels import Labels, gather_labels
from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.matching import Matcher, Probes
from comity.assessment.linear.model import LinearAssessor, shipped_lexicon
from comity.assessment.linear.ridge import STEPS
from comity.assessment.linear.short_texts import EVERY_FOLD, FOLDS, Lessons
from comity.assessment.linear.signals import Known, Signals, known_signals
from comity.assessment.linear.space import Space, fit_space
from comity.assessment.provisions import CONVENTION, Provision
from comity.corpora.cases import TASKS, Case, Task
from comity.errors import ComityError

MIN_CASES = 20
BANK = 4000
# A provision is seen if it has labels in 1% of the cases, or in 30; but never on fewer than 5.
_SEEN_SHARE, _SEEN_LABELS = 0.01, (5, 30)
# In years. The case law moves, and so does the way that facts are written up.
_EXPERT_HALF_LIFE, _CALIBRATION_HALF_LIFE = 10, 4
_EXCERPT_WEIGHT = 0.15


@dataclass(frozen=True, slots=True)
class Corpus:
    """What training needs of the cases whatever the labels, so that several models can share it."""

    cases: Sequence[Case]
    paragraphs: Sequence[Sequence[Indexes]]
    space: Space
    features: Features


def prepare(cases: Sequence[Case], lexicon: Lexicon | None = None) -> Corpus:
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
    return Corpus(
        [case for case, _ in encoded], [p for _, p in encoded], space, Features(space, texts)
    )


def train_assessor(
    corpus: Corpus,
    provisions: Sequence[Provision] = CONVENTION,
    articles: Collection[str] | None = None,
    tasks: Collection[Task] = TASKS,
    steps: int = STEPS,
    report: Callable[[str], None] = lambda message: None,
) -> LinearAssessor:
    """Learn `provisions` from the labels of `articles`, or of all. The rest go by their text."""
    labels = gather_labels(corpus.cases, provisions, articles, tasks)
    accounts = short_texts.usable_accounts(provisions, articles)
    known = _know(provisions, labels, accounts)
    ages = _ages(corpus.cases)
    # The latest cases, shuffled so that any first part of them is a fair sample.
    generator = np.random.default_rng(0)
    bank = generator.permutation(np.argsort(ages, kind="stable")[:BANK])
    matcher = Matcher(corpus.space, corpus.features.points[bank], labels.alleged[bank], provisions)
    probes = matcher.probes(provisions, range(len(provisions)))

    invented = short_texts.account_lessons(accounts, provisions, corpus.space)
    jumbles = short_texts.jumble_lessons(invented, corpus.space)
    combined = short_texts.combined_lessons(invented)
    passages = short_texts.passage_lessons(corpus.paragraphs, labels, probes, corpus.space)
    lessons = invented + jumbles + passages + short_texts.text_lessons(provisions, corpus.space)
    landmarks = corpus.features.meaning[bank[:LANDMARKS]]
    school = _School(corpus, labels, known, lessons, landmarks, ages, steps)
    experts = []
    for fold in range(FOLDS):
        report(f"Cross-validating: fold {fold + 1} of {FOLDS}.")
        experts.append(school.fit(without=fold))

    recency = 0.5 ** (ages / _CALIBRATION_HALF_LIFE)
    sample = _sample(corpus, labels, recency, invented + jumbles + combined, known, probes, experts)
    report("Fitting on all the cases.")
    years = [case.year for case in corpus.cases if case.year]
    provenance = Provenance(
        len(corpus.cases), min(years, default=None), max(years, default=None), labels.tasks
    )
    rules, gates = fit_rules(known, sample), fit_gates(sample)
    return LinearAssessor(corpus.space, matcher, known, school.fit(), rules, gates, provenance)


def _know(
    provisions: Sequence[Provision], labels: Labels, accounts: Sequence[Account]
) -> list[Known]:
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
        known.append(Known(provision, bool(counts[at] >= enough), taught, (rates[0], rates[1])))
    return known


def _ages(cases: Sequence[Case]) -> Floats:
    """Years before the latest case. One without a date counts as recent."""
    latest = max(case.year or 0 for case in cases)
    return np.array([latest - (case.year or latest) for case in cases], dtype=float)


class _School:
    """Fits both experts, on all their texts or on all but one fold."""

    def __init__(
        self,
        corpus: Corpus,
        labels: Labels,
        known: Sequence[Known],
        lessons: Lessons,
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
        recency = 0.5 ** (ages[:, None] / _EXPERT_HALF_LIFE)
        self._weights = np.column_stack(weights) * recency / recency.mean()
        self._learner = CaseLearner(corpus.features, landmarks, steps)
        self._lessons, self._texts = lessons, Features(corpus.space, lessons.texts)
        self._steps = steps

    def fit(self, without: int = FOLDS) -> tuple[CaseExpert, AccountExpert]:
        cases = np.arange(len(self._targets)) % FOLDS != without
        lessons = np.array(self._lessons.folds) != without
        return (
            self._learner.fit(self._targets, self._weights * cases[:, None]),
            AccountExpert.fit(
                self._texts,
                np.array(self._lessons.targets),
                np.array(self._lessons.weights) * lessons[:, None],
                self._steps,
            ),
        )


def _held_out_signals(
    features: Features,
    folds: Indexes,
    known: Sequence[Known],
    probes: Probes,
    experts: Sequence[tuple[CaseExpert, AccountExpert]],
) -> Signals:
    signals: Signals = {}
    for fold, pair in enumerate(experts):
        rows = np.flatnonzero(folds == fold)
        for name, values in known_signals(features[rows], known, probes, pair).items():
            signals.setdefault(name, np.zeros((len(folds), len(known))))[rows] = values
    return signals


def _sample(
    corpus: Corpus,
    labels: Labels,
    recency: Floats,
    invented: Lessons,
    known: Sequence[Known],
    probes: Probes,
    experts: Sequence[tuple[CaseExpert, AccountExpert]],
) -> Sample:
    """The cases, excerpts from them under the same labels, and the invented texts."""
    excerpts, owners = short_texts.cut_excerpts(corpus.paragraphs, recency)
    kept = np.flatnonzero(np.array(invented.folds) != EVERY_FOLD)
    short = Features(corpus.space, [*excerpts, *(invented.texts[at] for at in kept)])
    folds = np.append(owners % FOLDS, np.array(invented.folds)[kept])
    cases = np.arange(len(recency))
    parts = (
        _held_out_signals(corpus.features, cases % FOLDS, known, probes, experts),
        _held_out_signals(short, folds, known, probes, experts),
    )
    rows = np.append(cases, owners)
    weights = np.append(recency, np.full(len(owners), _EXCERPT_WEIGHT))[:, None]
    targets = np.array(invented.targets)[kept] > 0
    alleged = targets[:, : len(known)]
    sources = ["case"] * len(cases) + ["excerpt"] * len(owners)
    return Sample(
        {name: np.vstack([part[name] for part in parts]) for name in parts[0]},
        np.vstack([labels.alleged[rows], alleged]),
        np.vstack([labels.violated[rows], np.zeros_like(alleged)]),
        np.vstack([labels.has_alleged[rows] * weights, np.ones(alleged.shape)]),
        np.vstack([labels.has_violated[rows] * weights, np.zeros(alleged.shape)]),
        np.append(sources, np.where(targets[:, -1], "none", "account")),
    )
