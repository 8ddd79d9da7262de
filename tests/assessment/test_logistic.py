"""The logistic regression that calibrates the assessors, against scikit-learn's."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from comity.assessment.logistic import fit_logistic


def test_it_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    design, weights = random.normal(size=(300, 4)), random.uniform(size=300)
    labels = design @ [2, -1, 0, 0.5] + random.logistic(size=300) > 0
    oracle = LogisticRegression(C=0.5, fit_intercept=False, tol=1e-8).fit(design, labels, weights)
    found = fit_logistic(design, labels * 1.0, np.full(4, 2.0), weights)
    assert found == pytest.approx(oracle.coef_[0], abs=1e-4)


def test_an_offset_that_explains_the_labels_leaves_nothing_to_fit():
    labels, design = np.array([1.0, 0, 0, 0]), np.ones((4, 1))
    assert fit_logistic(design, labels, np.ones(1), offsets=np.log(1 / 3)) == pytest.approx([0])
