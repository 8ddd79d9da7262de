import numpy as np
import pytest
from sklearn.metrics import f1_score

from comity.evaluation.classification import (
    best_threshold,
    calibration_error,
    macro_f1,
    micro_f1,
    with_no_label,
)


@pytest.mark.parametrize("seed", range(5))
def test_f1_agrees_with_scikit_learn(seed):
    predicted, true = np.random.default_rng(seed).random((2, 30, 6)) < 0.08
    for ours, average in ((micro_f1, "micro"), (macro_f1, "macro")):
        theirs = f1_score(true, predicted, average=average, zero_division=0)
        assert ours(predicted, true) == pytest.approx(theirs)


def test_the_extra_column_marks_cases_without_a_label():
    assert with_no_label(np.array([[True, False], [False, False]]))[:, 2].tolist() == [False, True]


@pytest.mark.parametrize("seed", range(5))
def test_no_threshold_beats_the_best(seed):
    generator = np.random.default_rng(seed)
    scores = generator.random((40, 3)).round(1)  # with many ties
    true = generator.random((40, 3)) < scores
    best = max(micro_f1(scores >= threshold, true) for threshold in np.unique(scores))
    assert micro_f1(scores >= best_threshold(scores, true), true) == pytest.approx(best)


@pytest.mark.parametrize(
    ("probabilities", "true", "expected"),
    [
        ([0.25] * 4, [1, 0, 0, 0], 0),
        ([1.0, 0.0], [1, 0], 0),
        ([0.9, 0.9], [0, 0], 0.9),
        # Errors in different bins do not cancel.
        ([0.2, 0.8], [1, 0], 0.8),
    ],
)
def test_calibration_error(probabilities, true, expected):
    assert calibration_error(np.array(probabilities), np.array(true, bool)) == pytest.approx(
        expected
    )
