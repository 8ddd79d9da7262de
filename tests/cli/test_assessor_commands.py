import json
import subprocess
import sys

import pytest
from strasbourg import FACTS, as_record, invent_cases
from typer.testing import CliRunner

from comity.cli.commands import app
from comity.errors import ComityError


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A small corpus, and a model that saw the labels of two of its four articles."""
    folder = tmp_path_factory.mktemp("corpus")
    for seed, (split, count) in enumerate({"train": 80, "dev": 20, "test": 20}.items()):
        lines = (json.dumps(as_record(case)) + "\n" for case in invent_cases(count, seed))
        (folder / f"{split}.jsonl").write_text("".join(lines))
    corpus = ["--train", folder / "train.jsonl", "--dev", folder / "dev.jsonl"]
    run("train", "assessor", *corpus, "--articles", "3, p1-1", "--out", folder / "model")
    return folder


def test_assess_with_a_trained_model_and_other_provisions(folder):
    (folder / "facts.jsonl").write_text(json.dumps({"id": "orla", "facts": FACTS}))
    (folder / "rights.txt").write_text("Article 19\nThe press shall be free to publish opinions.")
    options = ["--model", folder / "model", "--provisions", folder / "rights.txt"]
    command = [sys.executable, "-m", "comity", "assess", folder / "facts.jsonl", *options]
    done = subprocess.run([*command, "--format", "json"], capture_output=True, check=True)
    result = json.loads(done.stdout)
    assert result["id"] == "orla"
    assert [(a["article"], a["seen"]) for a in result["articles"]] == [("19", False)]


def test_evaluate_stands_beside_both_baselines(folder):
    options = ["--model", folder / "model", "--articles", "3,6,10,P1-1"]
    options += ["--predictions", folder / "answers.jsonl"]
    text = run("evaluate", "assessor", folder / "test.jsonl", *options)
    for expected in (
        "| TF-IDF SVM ",
        "always yes",
        "5 columns",
        "but not violated",
        "6 (unseen)",
        "AAA",
    ):
        assert expected in text
    answers = list(map(json.loads, (folder / "answers.jsonl").read_text().splitlines()))
    assert [answer["id"] for answer in answers] == [f"case-{n}" for n in range(20)]


def test_without_a_train_split_the_svm_is_cross_validated(folder):
    alone = folder / "cases.jsonl"
    alone.write_text((folder / "train.jsonl").read_text())
    alleged = json.loads(
        run("evaluate", "assessor", alone, "--articles", "3,6", "--format", "json")
    )[0]
    svm = alleged["systems"][1]
    assert svm["system"] == "TF-IDF SVM, cross-validated"
    assert svm["micro"]["value"] > 0.9


def test_predictions_never_replace_the_corpus(folder):
    with pytest.raises(ComityError, match="among the inputs"):
        run("evaluate", "assessor", folder / "test.jsonl", "--predictions", folder / "test.jsonl")


def test_an_unknown_article_is_refused_before_training(tmp_path):
    with pytest.raises(ComityError, match="'99' is not among the provisions"):
        run("train", "assessor", "--train", "none.jsonl", "--articles", "6,99", "--out", tmp_path)
