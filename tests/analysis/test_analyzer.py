"""Training, storing and running the analyzer."""

import json
from dataclasses import replace

import numpy as np
import pytest
from invented_labels import labelled_case, write_labelled
from invented_summaries import SAMPLE
from timing import grows_linearly

import comity
from comity.analysis import network
from comity.analysis.model import SHIPPED_ANALYZER, load_analyzer
from comity.analysis.training import fit_analyzer, make_analyzer_example
from comity.analysis.vocabulary import build_token_vocabulary
from comity.analysis.word_vectors import learn_word_vectors
from comity.corpora.briefs import read_labelled
from comity.summarization.brief_scoring import score_briefs
from comity.training.gradients import Node, backward


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    path = tmp_path_factory.mktemp("labels") / "cases.jsonl"
    return read_labelled(write_labelled(path, map(labelled_case, range(30))), "train", pytest.fail)


@pytest.fixture(scope="module")
def trained(cases, tmp_path_factory):
    folder = tmp_path_factory.mktemp("analyzer")
    fit_analyzer(cases[:20]).save(folder, "card")
    return folder


def test_training_learns_cues_that_the_shipped_model_does_not_know(cases, trained):
    learnt = score_briefs(cases[20:], 70, model=trained)["all"]
    perfect = ("complete", "role fits", "claim holds", "order right", "result right")
    assert {name: learnt[name] for name in perfect} == dict.fromkeys(perfect, 100)
    assert score_briefs(cases[20:], 70)["all"]["complete"] < 100


def test_an_analyzer_labels_the_sentences_of_any_method(cases, trained):
    brief = comity.summarize(cases[25].judgment, 1000, method="lead", model=trained)
    [urged] = [one for one in brief.sentences if one.text.startswith("Learned friends")]
    assert (urged.role, urged.speaker) == ("argument", "party")


def test_training_is_repeatable(cases):
    first, second = (fit_analyzer(cases[:5], max_steps=4).weights for _ in range(2))
    assert all((first[name] == second[name]).all() for name in first)


def test_labellings_are_averaged_and_carried_over_other_splits(cases):
    first, vocabulary = cases[0], load_analyzer(SHIPPED_ANALYZER).vocabulary
    [story], column = first.slots["story"], network.ALL_SLOTS.index("story")
    other = (story + 1) % len(first.texts)
    second = replace(
        first,
        texts=["A line that the reader drops.", *first.texts],
        parts=["X", *first.parts],
        slots={"story": [story + 1, other + 1]},
    )
    example = make_analyzer_example([first, second], vocabulary)
    assert example.slots[[story, other], column].tolist() == [1, 0.5]
    assert example.slots[:, network.ALL_SLOTS.index("holding")].sum() == 1
    assert not example.known[:, network.ALL_SLOTS.index("test")].any()


def test_every_gradient_matches_a_finite_difference(cases, monkeypatch):
    generator = np.random.default_rng(0)
    features = make_analyzer_example(cases[:1], load_analyzer(SHIPPED_ANALYZER).vocabulary).features
    # What one reading tells the next is a constant to the gradient, so it is held still.
    found = network._findings(features, np.zeros((len(features.lengths), network.OUTPUTS)))
    monkeypatch.setattr(network, "_findings", lambda *_: found)
    shapes = network.initial_layers(features, generator)
    weights = {name: generator.normal(0, 0.1, array.shape) for name, array in shapes.items()}
    weights["words"] = generator.normal(0, 1, (len(features.words), network.EMBEDDING))

    def run(weights):
        nodes = {name: Node(array) for name, array in weights.items()}
        return nodes, network.read_sentences(features, nodes["words"], nodes)

    def total(weights):
        return sum(output.value.sum() for output in run(weights)[1])

    nodes, outputs = run(weights)
    gradients = backward({one: np.ones_like(one.value) for one in outputs})
    for name, array in weights.items():
        step = generator.normal(0, 1e-8, array.shape)
        change = total(weights | {name: array + step}) - total(weights | {name: array - step})
        assert (gradients[nodes[name]] * step).sum() == pytest.approx(change / 2, rel=1e-3), name


def test_words_used_alike_get_alike_vectors():
    texts = [
        f"the court {verb} the appeal . a barge sank at night ." for verb in ("allows", "grants")
    ]
    vocabulary = build_token_vocabulary(texts * 3)
    vectors = learn_word_vectors(texts * 3, vocabulary, 8)
    allows, grants, barge = vectors[vocabulary.find(["allows", "grants", "barge"])]
    assert allows @ grants > 0.95 * allows @ allows > 2 * allows @ barge


def test_the_vocabulary_keeps_no_name():
    vocabulary = build_token_vocabulary(["Mr Quillfeather moored in 1999 at the harbour."] * 5)
    found = vocabulary.find(["Mr", "Quillfeather", "1999", "Harbour", "sailed"])
    assert [vocabulary.words[i] for i in found] == ["mr", "<name>", "<year>", "harbour", "<ed>"]


def test_the_shipped_analyzer_is_small_and_holds_no_names():
    assert sum(file.stat().st_size for file in SHIPPED_ANALYZER.iterdir()) < 10_000_000
    words = json.loads((SHIPPED_ANALYZER / "config.json").read_bytes())["words"].split()
    assert "appeal" in words
    assert not {"singh", "john", "kumar", "denning", "neuberger", "sumption"} & set(words)


def test_a_score_that_is_not_a_number_is_refused(trained, tmp_path):
    analyzer = load_analyzer(trained)
    weights = analyzer.weights
    replace(analyzer, weights=weights | {"words": weights["words"] * np.nan}).save(tmp_path, "")
    with pytest.raises(comity.ComityError, match="not a number"):
        comity.summarize(comity.read(SAMPLE), model=tmp_path)


def test_a_brief_takes_linear_time():
    judgment = comity.read(SAMPLE)
    assert grows_linearly(
        comity.summarize, lambda n: replace(judgment, paragraphs=judgment.paragraphs * n), 2
    )
