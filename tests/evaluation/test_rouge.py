import pytest
from invented_summaries import case
from rouge_score.rouge_scorer import RougeScorer

from comity.evaluation.rouge import MEASURES, estimate, rouge


@pytest.mark.parametrize("seed", range(3))
def test_scores_are_those_of_googles_package(seed):
    summary, reference = (case(seed + step, 6)["text"] for step in (0, 10))
    expected = RougeScorer(MEASURES, use_stemmer=True).score(reference, summary)
    assert rouge(summary, [reference]) == pytest.approx(
        {measure: score.fmeasure for measure, score in expected.items()}
    )


def test_several_references_are_averaged():
    assert rouge("the appeal fails", ["the appeal fails", "costs follow"])["rouge2"] == 0.5


def test_the_interval_is_about_two_standard_errors_wide_on_each_side():
    result = estimate([0.0, 1.0] * 50)
    assert (result.low, result.mean, result.high) == pytest.approx((0.4, 0.5, 0.6), abs=0.015)
