import json
import math
import random

import pytest
from invented_summaries import SAMPLE, case, write_corpus
from tiny_generators import write_gpt2
from typer.testing import CliRunner

from comity.cli.commands import app
from comity.corpora.court import read_collection
from comity.corpora.similarity import fragment_lengths, overlap, summary_statistics, top_words
from comity.corpora.summaries import SummarizedCase, read_summary_corpus
from comity.errors import ComityError


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))


@pytest.mark.parametrize(
    ("summary", "lengths"),
    [
        ("a b c d", [4]),  # not the first "a b", but the longest
        ("d a b x", [1, 3]),
        ("q a b q", [2]),
        ("q", []),
    ],
)
def test_fragments(summary, lengths):
    assert fragment_lengths(summary.split(), list("abxabcd")) == lengths


def test_statistics():
    found = summary_statistics([SummarizedCase("", "A b c d e f g h i j k l", ("a b c z a b",))])
    assert (found.tokens, found.compression, found.copy_length) == (6, 0.5, 2.5)
    assert (found.coverage, found.density) == (5 / 6, (9 + 4) / 6)
    assert (found.novelty, found.repetition) == (3 / 4, 1 / 5)
    assert summary_statistics([SummarizedCase("", "a b", ())]) is None


def test_overlap_leaves_out_stop_words_numbers_and_case():
    assert (
        overlap(top_words(["The Ferry and the bridge, 1987"]), top_words(["a ferry toll"])) == 1 / 3
    )


def test_segments_are_read_from_records_and_from_the_published_layout(tmp_path):
    (tmp_path / "x.jsonl").write_text(json.dumps(case(0) | {"segments": {"Reasons": "Why."}}))
    for name in ("judgement", "summary/full", "summary/segment-wise/reasons"):
        (tmp_path / "uk" / name).mkdir(parents=True)
        (tmp_path / "uk" / name / "1.txt").write_text("Why.")
    for name in ("x.jsonl", "uk"):
        assert read_summary_corpus(tmp_path / name, "test", print)[0].segments == {
            "reasons": "Why."
        }


def test_a_folder_gives_its_judgments_with_or_without_summaries(tmp_path):
    (tmp_path / "a.txt").write_text(SAMPLE.read_text(encoding="utf-8"), encoding="utf-8")
    (tmp_path / "A.Summary.txt").write_text("The appeal of the owner of the boat was allowed.")
    (tmp_path / "b.txt").write_text(case(1)["text"])
    (tmp_path / "c.pdf").write_bytes(b"%PDF-1.4 broken")
    said = []
    assert [len(one.summaries) for one in read_collection(tmp_path, said.append)] == [1, 0]
    assert len(said) == 1 and "c.pdf" in said[0]


@pytest.fixture
def courts(tmp_path):
    """A target with no summaries, a small court like it, and a large one unlike it."""
    lines = (json.dumps({"text": case(seed)["text"]}) for seed in range(3))
    (tmp_path / "ours.jsonl").write_text("\n".join(lines))
    write_corpus(tmp_path / "near.jsonl", range(3, 6))
    far = {"text": "The veteran claims a pension for stress.", "summaries": ["A veteran claims."]}
    (tmp_path / "far.jsonl").write_text(f"{json.dumps(far)}\n" * 9)
    return [tmp_path / f"{name}.jsonl" for name in ("ours", "far", "near")]


def compare(target, *options):
    arguments = ["compare", target, "--source", *options]
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_the_likest_source_wins_whatever_its_size(courts):
    found = json.loads(compare(*courts, "--sample", 0, "--format", "json").stdout)
    ranked = [(one["name"], one["transfer"]) for one in found["sources"]]
    assert ranked == [("near", "reversal"), ("far", "silver")]
    assert (found["best"], found["target"]["summaries"]) == ("near", None)
    result = compare(*courts, "--sample", 0)
    assert "| 1. near" in result.stdout and "overlaps read low" in result.stderr


def test_a_source_needs_summaries(courts):
    with pytest.raises(ComityError, match="needs summaries"):
        compare(courts[2], courts[0])


def test_perplexity_and_plot(courts, tmp_path):
    pytest.importorskip("torch")
    options = ["--language-model", write_gpt2(tmp_path / "gpt2"), "--plot", tmp_path / "plot.png"]
    result = compare(*courts, *options, "--max-tokens", 40, "--format", "json")
    assert all(one["perplexity_gap"] > 0 for one in json.loads(result.stdout)["sources"])
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("length", [2, 15, 16, 17, 24, 45])
def test_the_sliding_window_scores_each_token_once(tmp_path, length):
    torch = pytest.importorskip("torch")
    from comity.corpora.perplexity import LanguageModel

    model = LanguageModel(write_gpt2(tmp_path))
    text = "a " + " ".join(random.Random(0).choices(["ferry", "bridge", "cargo"], k=length - 1))
    ids, losses = model.tokenizer(text)["input_ids"], []
    assert len(ids) == length
    for at in range(1, length):
        start = max(at // 8 - 1, 0) * 8  # windows of 16, 8 apart
        logits = model.network(torch.tensor([ids[start:at]])).logits[0, -1]
        losses.append(-logits.log_softmax(0)[ids[at]].item())
    assert model.perplexity([text]) == pytest.approx(math.exp(sum(losses) / len(losses)), rel=1e-3)


def test_a_second_run_reads_only_the_texts_that_the_first_did_not_finish(tmp_path):
    pytest.importorskip("torch")
    from comity.corpora.perplexity import LanguageModel

    folder, texts = write_gpt2(tmp_path), ["a ferry", "a bridge cargo", "a cargo ferry ferry"]
    first = LanguageModel(folder)
    first.perplexity(texts[:1])
    next(first.losses.iterdir()).write_text("")
    whole = first.perplexity(texts[1:])
    second, read = LanguageModel(folder), []
    second.network.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0].shape[1]))
    assert second.perplexity(texts[1:]) == whole
    second.perplexity(texts)
    assert read == [1]
