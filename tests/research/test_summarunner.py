import json
import math
import random
from statistics import fmean

import pytest

pytest.importorskip("torch")

from invented_summaries import CUE, case, sentence

from comity.corpora.summaries import SummarizedCase
from comity.errors import ComityError
from comity.evaluation.rouge import rouge
from comity.research.summarizer_training import TrainingOptions
from comity.research.summarunner.training import rouge_labels, train_summarunner
from comity.summarization.methods import load_method
from comity.summarization.scoring import read_cases


def cases(seeds, length=12):
    found = (SummarizedCase(*case(seed, length).values()) for seed in seeds)
    return list(read_cases(found, print))


@pytest.mark.parametrize("seed", range(10))
def test_labels_are_the_three_best_by_the_rouge_scorer(seed):
    draw = random.Random(seed)
    words = "ferry bridge cargo deposit fence market timber".split()  # noqa: SIM905
    summary, *texts = (" ".join(draw.choices(words, k=draw.randint(2, 14))) for _ in range(30))
    means = [
        fmean(rouge(text, [summary], ["rouge1", "rouge2", "rougeL"]).values()) for text in texts
    ]
    chosen = sorted(means[index] for index in rouge_labels(texts, [summary]))
    assert chosen == pytest.approx(sorted(means)[-3:])


def test_a_sentence_that_shares_no_word_is_no_label():
    assert rouge_labels([sentence(random.Random(0)), "Costs follow.", "..."], ["Costs."]) == [1]


def test_it_learns_the_cue_and_holds_no_names(tmp_path):
    with pytest.raises(ComityError, match="2 or more judgments"):
        train_summarunner(cases([0]), (), "", TrainingOptions(), tmp_path)
    taught = cases(range(30))
    for one in taught:
        one.reasons.texts[0] += " Orlan"
    train_summarunner(taught, cases([50]), "", TrainingOptions(60, 0.01), tmp_path, hidden=8)
    assert "orlan" not in (tmp_path / "config.json").read_text().lower()
    choose = load_method(model=tmp_path)
    picked = [
        one.reasons.texts[at] for one in cases(range(60, 65)) for at in choose(one.reasons, 45)
    ]
    assert fmean(text.startswith(CUE) for text in picked) > 0.8  # a third of all sentences


def test_at_full_size_the_first_steps_do_not_overshoot(tmp_path):
    train_summarunner(cases(range(4), 90), (), "", TrainingOptions(4), tmp_path)
    assert json.loads((tmp_path / "metrics.jsonl").read_text())["labels"] < math.log(2)
