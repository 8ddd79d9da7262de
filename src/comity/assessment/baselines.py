"""The systems that any assessor has to beat."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from comity.corpora.cases import TASKS, Case, label_table
from comity.errors import import_extra
from comity.evaluation.classification import best_threshold, micro_f1

_COSTS = (0.3, 1.0, 3.0)
_MAX_TERMS = 200_000
_FOLDS = 5


def tuned_svm(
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


def cross_validated_svm(cases: Sequence[Case], articles: Sequence[str]) -> NDArray[np.bool_]:
    """The same where there is no training set: each fifth of the cases is scored by the rest."""
    predictions = np.zeros((len(cases), len(articles), len(TASKS)), bool)
    for fold in range(_FOLDS):
        rest = [case for at, case in enumerate(cases) if at % _FOLDS != fold]
        predictions[fold::_FOLDS] = tuned_svm(rest, [], cases[fold::_FOLDS], articles)
    return predictions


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
