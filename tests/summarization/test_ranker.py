import json

import numpy as np
import pytest
from invented_summaries import CUE, SAMPLE, case

import comity
from comity.corpora.summaries import SummarizedCase
from comity.documents.read import read_text
from comity.models.folder import SHIPPED
from comity.summarization.ranker.adapting import adapt_ranker
from comity.summarization.ranker.coverage import Coverage
from comity.summarization.ranker.examples import make_example
from comity.summarization.ranker.model import load_ranker
from comity.summarization.ranker.network import initial_weights, predict
from comity.summarization.ranker.pairs import find_pairs
from comity.summarization.ranker.training import train_ranker
from comity.summarization.ranker.vocabulary import build_vocabulary
from comity.summarization.reasons import Reasons
from comity.summarization.scoring import read_cases
from comity.summarization.selection import select
from comity.text.terms import find_terms
from comity.training.gradients import Node, backward

SHIPPED_RANKER = SHIPPED / "summarizer"


def corpus(seeds):
    records = map(case, seeds)
    return [SummarizedCase(one["id"], one["text"], tuple(one["summaries"])) for one in records]


def read(seeds):
    return list(read_cases(corpus(seeds), pytest.fail))


def share_with_the_cue(ranker):
    texts = [
        one.reasons.texts[index]
        for one in read(range(100, 110))
        for index in ranker.choose(one.reasons, one.words)
    ]
    return np.mean([text.startswith(CUE) for text in texts])


@pytest.fixture(scope="module")
def trained():
    return train_ranker([corpus(range(20))], pytest.fail, max_steps=150)


def test_training_learns_what_the_summaries_keep(trained):
    assert share_with_the_cue(trained) > 0.9


def test_a_saved_ranker_chooses_as_before(trained, tmp_path):
    trained.save(tmp_path, "card")
    [one] = read([200])
    assert load_ranker(tmp_path).choose(one.reasons, 60) == trained.choose(one.reasons, 60)


def test_training_is_repeatable():
    first, second = (train_ranker([corpus(range(5))], pytest.fail, max_steps=5) for _ in range(2))
    assert all((first.weights[name] == second.weights[name]).all() for name in first.weights)


def test_every_gradient_matches_a_finite_difference(trained):
    generator = np.random.default_rng(0)
    features = make_example(read([0])[0], trained.vocabulary).features
    shapes = initial_weights(features, generator)
    weights = {name: generator.normal(0, 0.1, array.shape) for name, array in shapes.items()}

    def total(weights):
        prediction = predict(features, {name: Node(array) for name, array in weights.items()})
        return prediction.sentences.value.sum() + prediction.slots.value.sum()

    nodes = {name: Node(array) for name, array in weights.items()}
    prediction = predict(features, nodes)
    gradients = backward(
        {one: np.ones_like(one.value) for one in (prediction.sentences, prediction.slots)}
    )
    for name, array in weights.items():
        step = generator.normal(0, 1e-8, array.shape)
        change = total(weights | {name: array + step}) - total(weights | {name: array - step})
        assert (gradients[nodes[name]] * step).sum() == pytest.approx(change / 2, rel=1e-3), name


def test_the_vocabulary_keeps_no_name():
    sentences = ["Lord Hope heard Quillfeather at the harbour.", "The lord had no hope of it."]
    vocabulary = build_vocabulary([[sentences] * 5])
    lord, hope, name, harbour, the = vocabulary.find_words(
        ["lord", "hope", "quillfeath", "harbour", "the"]
    )
    assert [vocabulary.words[index] for index in (hope, name)] == ["hope", "<word>"]
    pairs = vocabulary.find_pairs(np.array([lord, the]), np.array([hope, harbour]))
    assert list(pairs < len(vocabulary.pairs)) == [False, True]


def test_the_shipped_ranker_is_small_and_holds_only_lower_case_stems():
    assert sum(file.stat().st_size for file in SHIPPED_RANKER.iterdir()) < 15_000_000
    words = json.loads((SHIPPED_RANKER / "config.json").read_bytes())["words"].split()
    assert "appeal" in words
    assert not {"singh", "john", "kumar", "denning", "neuberg", "sumption"} & set(words)


def chosen(texts, worth, budget):
    """What is chosen where each sentence has the given worth, and a pair's second use has none."""
    reasons = Reasons(read_text("\n\n".join(texts)))
    pairs = find_pairs(find_terms(reasons.texts))
    return select(reasons, Coverage(pairs, 1.0 * (pairs.slots()[1] == 1), np.array(worth)), budget)


NOTICE = "The notice was served on the wrong harbour office."
FAILS = "That argument fails."
RENT = "The rent was paid late in every winter month."


@pytest.mark.parametrize(
    ("texts", "worth", "budget", "expected"),
    [
        # A near repeat adds little.
        (
            [NOTICE, "Plainly the notice was served on the wrong harbour.", RENT],
            [14, 9, 8],
            18,
            [0, 2],
        ),
        # A repeat is never given, whatever it is worth.
        ([NOTICE, RENT, NOTICE], [90, 0, 80], 18, [0, 1]),
        # A leaning sentence brings its support, or stays out.
        ([NOTICE, FAILS, RENT], [0, 90, 9], 12, [0, 1]),
        ([NOTICE, FAILS, RENT], [0, 90, 9], 9, [2]),
        # A bare citation stays out.
        ([RENT, "See Orlop v Tarn [1999] 2 ELR 14.", NOTICE], [9, 90, 0], 9, [0]),
    ],
)
def test_selection(texts, worth, budget, expected):
    assert chosen(texts, worth, budget) == expected


def test_adapting_learns_a_courts_cue_from_a_few_summaries():
    shipped = load_ranker(SHIPPED_RANKER)
    adapted = adapt_ranker(shipped, read(range(8)), print)
    assert "fitted to all 8" in adapted.verdict
    assert share_with_the_cue(adapted.ranker) > 0.9 > share_with_the_cue(shipped)


def test_adapting_keeps_a_model_that_it_cannot_better(trained):
    adapted = adapt_ranker(trained, read(range(4)), print)
    assert adapted.ranker is trained
    assert "did not help" in adapted.verdict


@pytest.mark.parametrize(
    "opening", ["The main question on this appeal is whether", "I would therefore hold that"]
)
def test_the_issue_and_the_holding_are_taken_whatever_the_ranker_thinks(opening):
    reasons = Reasons(comity.read(SAMPLE))
    pairs = find_pairs(find_terms(reasons.texts))
    worthless = Coverage(pairs, np.zeros(len(pairs.kinds)), np.zeros(len(reasons.texts)))
    assert any(reasons.texts[i].startswith(opening) for i in select(reasons, worthless, 300))
