import random

import invented_summaries
import pytest
import tiny_generators

from comity.evaluation.particulars import share_found
from comity.evaluation.rouge import segment_recall
from comity.evaluation.statistics import wilcoxon

SOURCE = "In 2019 the court fined Devika Orlan 1,200 crowns under the I.P.C. Costs follow."


@pytest.mark.parametrize(
    ("sentence", "share"),
    [
        ("Devika Orlan was fined 1200 crowns under the IPC.", 1),
        ("Devika Orlan was fined 120 crowns under the K.P.C. in 2019.", 2 / 4),
        ("Court and parties agreed.", 1),  # a first word is no name, and nothing else is to find
        ("Tull agreed.", 0),
    ],
)
def test_share_of_particulars_found(sentence, share):
    assert share_found([sentence], SOURCE) == share


def test_segment_recall_skips_empty_segments():
    segments = {"background": "the ferry sank", "judgement": "appeal was then allowed", "x": " "}
    recall = segment_recall("The ferry sank.\nAppeals allowed.", segments)
    assert recall == {"background": 1, "judgement": 0.5}


def test_wilcoxon():
    baseline = [0.1 * case for case in range(8)]
    better = [score + 0.01 * (case + 1) for case, score in enumerate(baseline)]
    assert wilcoxon(better, baseline) == pytest.approx(2 / 2**8)  # all eight signs agree
    assert wilcoxon(baseline, baseline) == 1


@pytest.fixture(scope="module")
def roberta(tmp_path_factory):
    pytest.importorskip("torch")
    return tiny_generators.write_roberta(tmp_path_factory.mktemp("encoder"))


def text(seed, sentences):
    draw = random.Random(seed)
    return " ".join(invented_summaries.sentence(draw) for _ in range(sentences))


@pytest.mark.parametrize("sentences", [2, 12])
def test_truncated_bertscore_agrees_with_the_package(roberta, sentences):
    package = pytest.importorskip("bert_score")
    from comity.evaluation.bertscore import BertScorer

    summary, reference = text(1, sentences), text(2, sentences + 1)
    expected = package.score([summary], [reference], model_type=roberta, num_layers=2, nthreads=0)
    found = BertScorer(roberta, truncate=True).score(summary, [reference])
    assert found == pytest.approx(float(expected[2]), abs=1e-5)


def test_windowed_bertscore_reads_past_the_first_window(roberta):
    from comity.evaluation.bertscore import BertScorer

    start = text(1, 8)
    summary, reference = f"{start} {'quarry ' * 40}", f"{start} {'42 ' * 40}"
    assert BertScorer(roberta, truncate=True).score(summary, [reference]) == pytest.approx(1)
    windowed = BertScorer(roberta)
    assert windowed.score(summary, [reference]) < 0.9
    assert windowed.score(summary, [summary]) == pytest.approx(1)
    assert windowed.score("", [reference]) == 0
