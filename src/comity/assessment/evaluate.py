"""Score an assessor on labelled cases, beside the baselines that it has to beat."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from comity.assessment.provisions import Provision
from comity.assessment.scorer import Scorer
from comity.corpora.cases import TASKS, Case, label_table
from comity.corpora.echr import read_cases
from comity.errors import import_extra
from comity.evaluation.classification import (
    Labels,
    best_threshold,
    calibration_error,
    f1_by_label,
    micro_f1,
    with_no_label,
)
from comity.evaluation.statistics import interval

ALWAYS_YES = "always yes"
NOT_VIOLATED = "alleged but not violated"
_COSTS = (0.3, 1.0, 3.0)
_MAX_TERMS = 200_000
_FOLDS = 5
_FEWEST_FOR_SVM = 10


@dataclass(frozen=True, slots=True)
class Predictions:
    """Cases by articles by tasks."""

    predicted: Labels
    probabilities: NDArray[np.float64] | None = None
    seen: Labels | None = None
    """For each article, whether the model learnt it from labels."""


@dataclass(frozen=True, slots=True)
class MetricInterval:
    """A measure's value, with its 95% bootstrap interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class SystemResult:
    """One system on one task. Every F1 runs from 0 to 1."""

    system: str
    micro: MetricInterval
    macro: MetricInterval
    micro_with_no_label: MetricInterval
    """LexGLUE's convention: one more column, set where no article is."""
    macro_with_no_label: MetricInterval
    calibration_error: MetricInterval | None
    micro_unseen: MetricInterval | None
    """Over the articles that the first system did not learn from labels, if there are any."""
    by_article: dict[str, float]
    by_state: dict[str, float]


@dataclass(frozen=True, slots=True)
class TaskResults:
    """Every system's result on one task, with the counts of what was scored."""

    task: str
    cases: int
    labels_by_article: dict[str, int]
    cases_by_state: dict[str, int]
    unseen: tuple[str, ...]
    systems: tuple[SystemResult, ...]


def predict(
    scorer: Scorer,
    cases: Iterable[Case],
    provisions: tuple[Provision, ...],
    articles: Sequence[str],
) -> Predictions:
    """Score all the provisions, as `assess` would, and keep those among `articles`."""
    ids = [provision.id for provision in provisions]
    columns = [ids.index(article) for article in articles]
    predicted, probabilities, seen = [], [], None
    for case in cases:
        scores = scorer.score(case.facts, provisions)
        predicted.append(scores.predicted[columns])
        probabilities.append(scores.probabilities[columns])
        seen = scores.seen[columns]
    return Predictions(np.array(predicted), np.array(probabilities), seen)


def write_predictions(
    path: Path, cases: Sequence[Case], articles: Sequence[str], answers: Predictions
) -> None:
    """Write each case's labels, answers and probabilities as a line of JSON."""
    chances = np.asarray(answers.probabilities).round(4)
    with path.open("w", encoding="utf-8") as file:
        for row, case in enumerate(cases):
            record: dict[str, object] = {"id": case.id, "respondent": case.respondent}
            for at, task in enumerate(TASKS):
                labels = case.labels(task)
                record[task] = {
                    "true": None if labels is None else [a for a in articles if a in labels],
                    "predicted": list(compress(articles, answers.predicted[row, :, at])),
                    "probability": dict(zip(articles, chances[row, :, at].tolist(), strict=True)),
                }
            file.write(json.dumps(record) + "\n")


def evaluate(
    systems: Mapping[str, Predictions], cases: Sequence[Case], articles: Sequence[str]
) -> list[TaskResults]:
    """The systems beside "always yes", on each task that the cases have labels for."""
    yes = Predictions(np.ones((len(cases), len(articles), len(TASKS)), bool))
    systems = {**systems, ALWAYS_YES: yes}
    seen = next(iter(systems.values())).seen
    unseen = np.zeros(len(articles), bool) if seen is None else ~seen
    unseen_ids = tuple(compress(articles, unseen))
    tables = {str(task): label_table(cases, articles, task) for task in TASKS}
    (alleged, has_alleged), (violated, has_violated) = tables.values()
    tables[NOT_VIOLATED] = (alleged & ~violated, has_alleged & has_violated)
    results = []
    for task, (true, known) in tables.items():
        rows = np.flatnonzero(known.all(axis=1))
        if not len(rows):
            continue
        states = _states([cases[row] for row in rows.tolist()])
        scored = (
            _result(name, *_answers(system, task, rows), true[rows], articles, unseen, states)
            for name, system in systems.items()
        )
        labels = dict(zip(articles, true[rows].sum(axis=0).tolist(), strict=True))
        sizes = {state: len(members) for state, members in states.items()}
        results.append(TaskResults(task, len(rows), labels, sizes, unseen_ids, tuple(scored)))
    return results


def _answers(
    system: Predictions, task: str, rows: NDArray[np.intp]
) -> tuple[Labels, NDArray[np.float64] | None]:
    predicted = system.predicted[rows]
    chances = None if system.probabilities is None else system.probabilities[rows]
    if task != NOT_VIOLATED:
        at = list(map(str, TASKS)).index(task)
        return predicted[..., at], None if chances is None else chances[..., at]
    # Saying yes to everything means saying yes here too, not saying that all was violated.
    rejected = predicted[..., 0] & (~predicted[..., 1] | predicted.all())
    return rejected, None if chances is None else chances[..., 0] - chances[..., 1]


def _states(cases: Sequence[Case]) -> dict[str, list[int]]:
    """The cases against each state, the most often sued first. One may be against several."""
    states: dict[str, list[int]] = {}
    for row, case in enumerate(cases):
        for state in filter(None, (case.respondent or "").split(";")):
            states.setdefault(state.strip(), []).append(row)
    return dict(sorted(states.items(), key=lambda item: (-len(item[1]), item[0])))


def _result(
    system: str,
    predicted: Labels,
    chances: NDArray[np.float64] | None,
    true: Labels,
    articles: Sequence[str],
    unseen: Labels,
    states: Mapping[str, list[int]],
) -> SystemResult:
    wide = with_no_label(predicted), with_no_label(true)
    return SystemResult(
        system,
        _figure(micro_f1, predicted, true),
        _macro_figure(predicted, true),
        _figure(micro_f1, *wide),
        _macro_figure(*wide),
        None if chances is None else _figure(calibration_error, chances, true),
        _figure(micro_f1, predicted[:, unseen], true[:, unseen]) if unseen.any() else None,
        dict(zip(articles, f1_by_label(predicted, true).tolist(), strict=True)),
        {state: micro_f1(predicted[rows], true[rows]) for state, rows in states.items()},
    )


def _figure(
    measure: Callable[[NDArray[Any], Labels], float], answers: NDArray[Any], true: Labels
) -> MetricInterval:
    low, high = interval(lambda rows: measure(answers[rows], true[rows]), len(true))
    return MetricInterval(measure(answers, true), low, high)


def _macro_figure(predicted: Labels, true: Labels) -> MetricInterval:
    """An article that a resample lacks keeps its F1. To count it as 0 would sink the interval."""
    whole = f1_by_label(predicted, true)

    def resampled(predicted: Labels, true: Labels) -> float:
        is_drawn = (predicted | true).any(axis=0)
        return float(np.where(is_drawn, f1_by_label(predicted, true), whole).mean())

    return _figure(resampled, predicted, true)


def svm_baseline(
    train: Sequence[str],
    dev: Sequence[str],
    cases: Sequence[Case],
    articles: Sequence[str],
    report: Callable[[str], None],
) -> dict[str, Predictions]:
    """The SVM's answers by its name, from the corpora `train` and `dev` or cross-validated."""
    if train:
        report(f"Fitting the SVM to {', '.join(train)}.")
        scored = {case.facts for case in cases}
        fit, tune = (
            [case for case in read_cases(sources, split, report) if case.facts not in scored]
            for sources, split in ((train, "train"), (dev, "validation"))
        )
        if len(fit) >= _FEWEST_FOR_SVM:
            return {"TF-IDF SVM": Predictions(_tuned_svm(fit, tune, cases, articles))}
    if len(cases) < _FEWEST_FOR_SVM:
        report("There are too few cases to fit the SVM baseline. Give --train.")
        return {}
    report("With no --train, the SVM is cross-validated on the cases scored, and so is weaker.")
    predicted = np.zeros((len(cases), len(articles), len(TASKS)), bool)
    for fold in range(_FOLDS):
        rest = [case for at, case in enumerate(cases) if at % _FOLDS != fold]
        predicted[fold::_FOLDS] = _tuned_svm(rest, [], cases[fold::_FOLDS], articles)
    return {"TF-IDF SVM, cross-validated": Predictions(predicted)}


def _tuned_svm(
    train: Sequence[Case], dev: Sequence[Case], test: Sequence[Case], articles: Sequence[str]
) -> NDArray[np.bool_]:
    """Cases by articles by tasks, from a class-balanced linear SVM on TF-IDF of 1-2-grams.

    Its cost and its one threshold are chosen on `dev` or, if that is empty, on a fifth of `train`.
    """
    if not dev:
        train, dev = [case for at, case in enumerate(train) if at % _FOLDS], train[::_FOLDS]
    text = import_extra("sklearn.feature_extraction.text", "train")
    vectorizer = text.TfidfVectorizer(
        ngram_range=(1, 2), sublinear_tf=True, max_features=_MAX_TERMS, dtype=np.float32
    )
    fitted = vectorizer.fit_transform(" ".join(case.facts) for case in train)
    others = vectorizer.transform(" ".join(case.facts) for case in (*dev, *test))
    predictions = []
    for task in TASKS:
        labels, known = label_table(train, articles, task)
        true, checked = label_table(dev, articles, task)
        trials = []
        for cost in _COSTS:
            columns = zip(labels.T, known.T, strict=True)
            scores = np.column_stack(
                [_decide(fitted[rows], column[rows], others, cost) for column, rows in columns]
            )
            on_dev, on_test = np.split(scores, [len(dev)])
            threshold = best_threshold(on_dev[checked], true[checked])
            trials.append((micro_f1((on_dev >= threshold) & checked, true), on_test >= threshold))
        predictions.append(max(trials, key=lambda trial: trial[0])[1])
    return np.stack(predictions, axis=-1)


def _decide(
    train: NDArray[np.float32], labels: NDArray[np.bool_], others: NDArray[np.float32], cost: float
) -> NDArray[np.float64]:
    if labels.all() or not labels.any():
        return np.full(others.shape[0], 9.0 if labels.any() else -9.0)
    svm = import_extra("sklearn.svm", "train").LinearSVC(
        C=cost, class_weight="balanced", dual=True, tol=0.05, random_state=0
    )
    scores: NDArray[np.float64] = svm.fit(train, labels).decision_function(others)
    return scores
