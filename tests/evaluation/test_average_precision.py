import numpy as np
import pytest

from comity.evaluation.classification import average_precision, mean_average_precision


@pytest.mark.parametrize("seed", range(5))
def test_average_precision_agrees_with_scikit_learn_even_on_ties(seed):
    metrics = pytest.importorskip("sklearn.metrics")
    random = np.random.default_rng(seed)
    scores, true = random.integers(6, size=40).astype(float), random.random(40) < 0.3
    assert average_precision(scores, true) == pytest.approx(
        metrics.average_precision_score(true, scores)
    )


def test_always_yes_scores_the_rate_and_a_label_that_is_never_true_is_passed_over():
    true = np.array([[True, False], [False, False], [False, False], [False, False]])
    assert mean_average_precision(np.ones((4, 2)), true) == 0.25
