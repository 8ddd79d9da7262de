"""Training, adapting and scoring the neural summarizers through the commands."""

import json
import subprocess
import sys

import pytest

pytest.importorskip("torch")

from invented_summaries import case, write_corpus
from safetensors.numpy import load_file
from tiny_generators import write_generator, write_roberta
from typer.testing import CliRunner

from comity.cli.commands import app
from comity.errors import ComityError
from comity.research import neural_training


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generators")
    write_generator(folder / "bart")
    write_roberta(folder / "encoder")
    write_corpus(folder / "source.jsonl", range(3))
    write_corpus(folder / "target.jsonl", range(3, 6))
    bare = (json.dumps({"text": case(seed)["text"]}) for seed in range(3, 6))
    (folder / "bare.jsonl").write_text("\n".join(bare))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder / "cache"))
        patch.chdir(folder)
        yield folder


TINY = ("--method", "bart", "--model", "bart", "--encoder", "encoder", "--max-steps", 2)


def weights(folder):
    return {
        name: array.tobytes() for name, array in load_file(folder / "model.safetensors").items()
    }


def test_train_then_evaluate_checked_and_raw(folder):
    aim = ("--target", "bare.jsonl", "--silver", "LexRank")
    run("train", "summarizer", "--train", "source.jsonl", *TINY, *aim, "--out", "tuned")
    assert "lexrank silver summaries" in (folder / "tuned" / "README.md").read_text()
    options = ("--measure", "faithfulness", "--bertscore-model", "encoder", "--against", "lead")
    scored = run(
        "evaluate", "summarizer", "target.jsonl", "--model", "tuned", *options, "--format", "json"
    )
    rows = {row["system"]: row for row in json.loads(scored.stdout)}
    assert [*rows] == ["tuned", "tuned, raw", "lead", "random"]
    checked, raw = rows["tuned"]["measures"], rows["tuned, raw"]["measures"]
    assert (checked["faulty"]["mean"], checked["found"]["mean"]) == (0, 1)
    assert checked["bertscore"]["mean"] > raw["bertscore"]["mean"]
    assert rows["lead"]["p_value"] == 1


@pytest.mark.parametrize("judgments", [1, 2])
def test_a_lone_judgment_shows_its_chunks_and_a_batch_does_not(folder, capfd, judgments):
    write_corpus(folder / "some.jsonl", range(judgments))
    result = run("summarize", "some.jsonl", *TINY[:4], "--words", 30, "--format", "jsonl")
    assert len(result.stdout.splitlines()) == judgments
    assert ("Generating: 0 of " in capfd.readouterr().err) == (judgments == 1)


def test_summarunner_trains_and_is_scored(folder):
    corpora = ("--train", "source.jsonl", "--dev", "target.jsonl")
    result = run(
        "train",
        "summarizer",
        *corpora,
        "--method",
        "summarunner",
        "--max-steps",
        1,
        "--out",
        "runner",
    )
    assert "| runner" in result.stdout


@pytest.mark.parametrize("target", ["bare.jsonl", "target.jsonl"])
def test_with_too_few_summaries_to_check_adapting_changes_nothing(folder, target):
    result = run("adapt", target, "--source", "source.jsonl", *TINY, "--out", "same")
    assert "The model is unchanged" in result.stdout
    assert weights(folder / "same" / "network") == weights(folder / "bart")


def test_a_recipe_that_is_asked_for_is_followed_and_called_unmeasured(folder):
    asked = ("--transfer", "silver", "--out", "bare")
    result = run("adapt", "bare.jsonl", "--source", "source.jsonl", *TINY, *asked)
    assert "unmeasured" in result.stdout
    assert weights(folder / "bare" / "network") != weights(folder / "bart")


@pytest.mark.parametrize(
    ("gains", "kept"),
    [([0.1] * 5, True), ([0] * 5, False), ([-0.1] * 5, False), ([0.6, -0.1, 0.1, -0.2, 0], False)],
)
def test_adapting_keeps_the_new_weights_only_if_they_clearly_help(folder, monkeypatch, gains, kept):
    scores = iter([0.3] * 5 + [0.3 + gain for gain in gains])
    monkeypatch.setattr(neural_training, "rouge", lambda *texts: {"rouge2": next(scores)})
    monkeypatch.setattr(neural_training.Generator, "draft", lambda *_: [])
    write_corpus(folder / "six.jsonl", range(10, 16))
    with (folder / "six.jsonl").open("a") as corpus:
        corpus.write("\n" + (folder / "bare.jsonl").read_text())
    result = run("adapt", "six.jsonl", "--source", "source.jsonl", *TINY, "--out", "fitted")
    assert f"5 held-out judgments: 0.300 before, {0.3 + sum(gains) / 5:.3f} after" in result.stdout
    unchanged = weights(folder / "fitted" / "network") == weights(folder / "bart")
    assert unchanged == ("unchanged" in result.stdout) == (not kept)
    assert "silver" not in (folder / "fitted" / "README.md").read_text()
    assert not (folder / "fitted" / "prepared").exists()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("adapt target.jsonl --method bart", "needs --source"),
        ("adapt target.jsonl --source source.jsonl", "for a generator"),
        ("adapt target.jsonl --method mmr", "cannot be adapted"),
        ("adapt target.jsonl --method bart --source source.jsonl --silver x", "no unsupervised"),
        ("train summarizer --train source.jsonl --gamma 1", "no effect on ranker"),
        ("train summarizer --train source.jsonl --method bart --transfer silver", "Give --target"),
    ],
)
def test_options_that_cannot_work_are_refused(folder, command, message):
    with pytest.raises(ComityError, match=message):
        run(*command.split(), "--out", "never")
    assert not (folder / "never").exists()


def test_without_the_extra_the_refusal_gives_the_command():
    script = "import sys, comity; sys.modules['torch'] = None; comity.summarize('', method='bart')"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[neural]"' in result.stderr
