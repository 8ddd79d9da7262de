"""The network against the paper's equations, written out here one sentence at a time."""

from collections import Counter

import numpy as np
import pytest

pytest.importorskip("torch")

import torch

from comity.research.entailment.fitting import BalancedSampler, draw_target_pairs
from comity.research.entailment.network import Classifier, Entailment
from comity.research.entailment.settings import Sizes

WIDTH, SIZES = 6, Sizes.scaled(4)


def documents(*counts):
    return [[torch.randn(int(torch.randint(1, 9, ())), WIDTH) for _ in range(n)] for n in counts]


def attend(scorer, vectors):
    """Equations 1 and 2."""
    hidden = torch.tanh(vectors @ scorer.project.weight.T + scorer.project.bias)
    weights = torch.softmax(hidden @ scorer.context.weight[0], 0)
    return weights @ vectors, weights


def encode(layer, document):
    sentences = torch.stack([attend(layer.tokens.score, states)[0] for states in document])
    return layer.context.gru(layer.standardize(sentences))[0]


def finish(layer, own, attended, initial=None):
    """Equation 5 and what follows it."""
    combined = torch.cat([own, attended, own - attended, own * attended], 1)
    states, _ = layer.context.gru(layer.project(combined), initial)
    return attend(layer.attention.score, states)


def by_the_paper(network, case, article):
    h, s = encode(network.facts, case), encode(network.article, article)
    e = h @ s.T
    whole_article, _ = finish(network.final_article, s, e.softmax(0).T @ h)
    facts, weights = finish(network.final_facts, h, e.softmax(1) @ s, whole_article.view(2, -1))
    return network.classify(facts), weights


@pytest.mark.parametrize("seed", range(3))
def test_a_padded_batch_gives_what_the_equations_give_each_pair(seed):
    torch.manual_seed(seed)
    network = Entailment(WIDTH, SIZES, tasks=2).eval()
    cases, articles = documents(1, 40, 5), documents(3, 1, 7)
    pairs = torch.cartesian_prod(torch.arange(3), torch.arange(3))[torch.randperm(9)]
    answers = network(cases, articles, pairs)
    for row, (case, article) in enumerate(pairs.tolist()):
        logits, weights = by_the_paper(network, cases[case], articles[article])
        torch.testing.assert_close(answers.logits[row], logits)
        torch.testing.assert_close(answers.attention[row, : len(weights)], weights)
        assert not answers.attention[row, len(weights) :].any()


def test_padding_does_not_change_the_classifiers_scores():
    torch.manual_seed(0)
    network, cases = Classifier(WIDTH, SIZES, tasks=2, articles=3).eval(), documents(2, 30)
    pairs = torch.tensor([[0, 0], [0, 2]])
    alone, padded = network(cases[:1], pairs).logits, network(cases, pairs).logits
    torch.testing.assert_close(alone, padded)
    assert not torch.allclose(alone[0], alone[1])


def test_the_default_sizes_are_those_of_appendix_a():
    network = Entailment(768, Sizes(), tasks=1)
    assert network.facts.tokens.score.context.in_features == 300
    assert network.facts.context.gru.hidden_size == 200
    assert network.final_facts.attention.score.project.weight.shape == (200, 400)
    assert network.classify[0].weight.shape == (200, 400)


@pytest.mark.parametrize(("articles", "drawn"), [(10, 4), (4, 4), (2, 2)])
def test_a_batch_has_two_positives_and_two_negatives_of_each_article(articles, drawn):
    random = np.random.default_rng(0)
    labels = random.choice([0, 1, np.nan], (50, articles), p=[0.7, 0.1, 0.2])
    labels[:, 0] = np.arange(50) == 7  # an article with a single positive
    for _ in range(20):
        pairs = BalancedSampler(labels).draw(random)
        counts = Counter((article, labels[case, article]) for case, article in pairs)
        assert set(counts.values()) == {2}
        assert len(counts) == 2 * drawn
        assert {label for _, label in counts} == {0, 1}


@pytest.mark.parametrize(("targets", "each"), [(range(5, 10), [4] * 4), (range(2, 3), [16])])
def test_target_pairs_deal_out_the_batchs_cases(targets, each):
    pairs = draw_target_pairs(np.arange(16), targets, np.random.default_rng(0))
    assert sorted(pairs[:, 0]) == list(range(16))
    assert set(pairs[:, 1]) <= set(targets)
    assert list(Counter(pairs[:, 1]).values()) == each
