import json
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from strasbourg import EVENTS, invent_cases

from comity.assessment.evaluate import ALWAYS_YES, NOT_VIOLATED, Predictions, evaluate, predict
from comity.assessment.linear.classifiers import _run_sums, fit_ridge
from comity.assessment.linear.training import encode_corpus, train_assessor
from comity.assessment.provisions import Provision
from comity.assessment.scorer import load_scorer
from comity.corpora.cases import Case
from comity.errors import ComityError

PROVISIONS = (
    Provision("3", "Torture", "Nobody shall be tortured or treated in a degrading way."),
    Provision("6", "Fair trial", "Everyone shall have a public hearing before a tribunal."),
    Provision("10", "Expression", "Everyone may publish opinions, and the press shall be free."),
    Provision("P1-1", "Property", "Nobody shall lose land or other property without compensation."),
)
TEST = invent_cases(40, seed=1)


@pytest.fixture(scope="module")
def corpus():
    return encode_corpus(invent_cases(120))


@pytest.fixture(scope="module")
def model(corpus):
    return train_assessor(corpus, PROVISIONS)


def micro(model, articles, task=0):
    answers = predict(model, TEST, PROVISIONS, articles)
    return evaluate({"model": answers}, TEST, articles)[task].systems[0].micro.value


def chances(model):
    return predict(model, TEST, PROVISIONS, list(EVENTS)).probabilities


def test_it_learns_both_tasks(model):
    assert micro(model, list(EVENTS)) > 0.95
    assert micro(model, list(EVENTS), task=1) > 0.9


@pytest.mark.parametrize(
    "known", [PROVISIONS, PROVISIONS[:2]], ids=["in training", "at query time"]
)
def test_articles_without_labels_are_found_from_their_text(corpus, known):
    model = train_assessor(corpus, known, articles=["3", "6"])
    assert model.score(TEST[0].facts, PROVISIONS).seen.tolist() == [True, True, False, False]
    assert micro(model, ["10", "P1-1"]) > 0.7  # "Always yes" scores 0.4.


def test_labels_outside_the_chosen_articles_are_never_read(corpus):
    swap = {"10": "P1-1", "P1-1": "10"}
    cases = [
        replace(
            case,
            alleged=frozenset(swap.get(id, id) for id in case.alleged),
            violated=case.violated - set(swap),
        )
        for case in corpus.cases
    ]
    first, second = (
        train_assessor(version, PROVISIONS, articles=["3", "6"])
        for version in (corpus, replace(corpus, cases=cases))
    )
    assert np.array_equal(chances(first), chances(second))


@pytest.mark.parametrize("task", ["alleged", "violated"])
def test_one_task_is_enough(corpus, task):
    model = train_assessor(corpus, PROVISIONS, tasks=[task])
    at = ["alleged", "violated"].index(task)
    assert micro(model, list(EVENTS), at) > 0.9
    assert np.isnan(model.score(TEST[0].facts, PROVISIONS).base_rates[:, 1 - at]).all()


def test_a_saved_model_gives_the_same_answers(model, tmp_path):
    model.save(tmp_path)
    assert chances(load_scorer(tmp_path)) == pytest.approx(chances(model), abs=0.02)


def test_a_damaged_model_is_refused(model, tmp_path):
    model.save(tmp_path)
    config = json.loads((tmp_path / "config.json").read_text())
    del config["rules"]
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(ComityError, match="incomplete or damaged"):
        load_scorer(tmp_path)


def test_too_little_to_train_on_is_refused(corpus):
    with pytest.raises(ComityError, match="too few"):
        encode_corpus(invent_cases(3))
    with pytest.raises(ComityError, match="no provision has"):
        train_assessor(corpus, [Provision("99", "", "Everyone shall have water.")])


def test_ridge_matches_the_closed_form_and_ignores_unknown_labels():
    generator = np.random.default_rng(0)
    features, targets = generator.normal(size=(30, 5)), generator.normal(size=(30, 1))
    weights = (np.arange(30) < 20)[:, None] * 1.0
    blocks = [features[:, :2], sparse.csr_array(features[:, 2:])]
    ridge = fit_ridge(blocks, targets, weights, penalty=20, steps=50)
    known, centred = features[:20], targets[:20] - targets[:20].mean()
    exact = np.linalg.solve(known.T @ known + 20 * np.eye(5), known.T @ centred)
    assert np.vstack(ridge.weights) == pytest.approx(exact, abs=0.01)


def test_evaluation_by_hand():
    cases = [
        Case("a", ("",), frozenset("36"), frozenset("3"), "AAA"),
        Case("b", ("",), frozenset("6"), frozenset(), "AAA;BBB"),
    ]
    # Cases by articles by tasks: all allegations right; one violation too many, in case b.
    flags = np.array([[[1, 1], [1, 0]], [[0, 0], [1, 1]]], bool)
    alleged, violated, rejected = evaluate({"system": Predictions(flags)}, cases, ["3", "6"])
    assert [(s.system, s.micro.value) for s in alleged.systems] == [
        ("system", 1),
        (ALWAYS_YES, 6 / 7),
    ]
    system = violated.systems[0]
    assert (system.micro.value, system.macro.value) == (2 / 3, 0.5)
    assert system.micro_with_no_label.value == 0.5
    assert (system.by_article, system.by_state) == ({"3": 1, "6": 0}, {"AAA": 2 / 3, "BBB": 0})
    assert (rejected.task, rejected.systems[0].micro.value) == (NOT_VIOLATED, 2 / 3)


def test_runs_of_any_width_are_summed():
    rows = np.random.default_rng(0).random((60, 3))
    for width in range(1, 61):
        runs = np.lib.stride_tricks.sliding_window_view(rows, width, axis=0)
        assert _run_sums(rows, width) == pytest.approx(runs.sum(axis=-1))
