import json
import subprocess
import sys

import pytest
from invented_labels import labelled_case, write_labelled
from invented_summaries import CUE, SAMPLE, case, write_corpus


def comity(*arguments, stdin=None):
    command = [sys.executable, "-m", "comity", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def test_the_samples_brief_leads_with_the_outcome_and_sets_the_dissent_apart():
    result = comity("summarize", SAMPLE)
    headings = [line for line in result.stdout.splitlines() if line.isupper()]
    assert (result.returncode, result.stderr) == (0, "")
    expected = ["OUTCOME", "ISSUE", "HELD", "OPINIONS"]
    assert [one for one in headings if one in expected] == expected
    assert "[Dissenting] Lord Justice Thrale (at [44])" in result.stdout


def test_a_records_own_budget_comes_first_and_its_summaries_are_not_read():
    records = [case(1) | {"words": 30}, case(1) | {"words": 30, "summaries": ["x"]}, case(1)]
    lines = "".join(json.dumps(record | {"id": n}) + "\n" for n, record in enumerate(records))
    result = comity("summarize", "-", "--words", 60, "--format", "jsonl", stdin=lines)
    briefs = [json.loads(line)["sentences"] for line in result.stdout.splitlines()]
    assert briefs[0] == briefs[1]
    assert [len(sentences) for sentences in briefs] == [2, 2, 4]


def test_a_trained_model_summarizes_and_is_scored_beside_the_baselines(tmp_path):
    train = write_corpus(tmp_path / "court.jsonl", range(20))
    dev = write_corpus(tmp_path / "dev.jsonl", range(19, 24))
    model = tmp_path / "model"
    trained = comity(
        "train", "summarizer", "--train", train, "--dev", dev, "--max-steps", 150, "--out", model
    )
    assert "case-19: left out, since it repeats" in trained.stderr
    assert "| court | 19 |" in (model / "README.md").read_text()

    scores = json.loads(
        comity("evaluate", "summarizer", dev, "--model", model, "--format", "json").stdout
    )
    means = {one["system"]: one["measures"]["rouge2"]["mean"] for one in scores}
    assert list(means) == [str(model), "lead", "random"]
    assert means[str(model)] > 0.8 > max(means["lead"], means["random"])

    brief = comity("summarize", "-", "--model", model, "--words", 20, stdin=case(50)["text"])
    assert CUE in brief.stdout


def test_adapt_pairs_files_with_their_summaries(tmp_path):
    for seed in range(5):
        (tmp_path / f"{seed}.txt").write_text(case(seed)["text"])
        if seed:
            (tmp_path / f"{seed}.Summary.txt").write_text(case(seed)["summaries"][0])
    (tmp_path / "lost.summary.txt").write_text("The appeal failed.")
    result = comity("adapt", tmp_path, "--out", tmp_path / "model")
    assert "ROUGE-2 on 4 held-out judgments" in result.stdout
    assert "lost.summary.txt: left out, since no judgment" in result.stderr
    assert "Shukla" in (tmp_path / "model" / "README.md").read_text()


def test_adapt_without_summaries_writes_the_unchanged_model(tmp_path):
    (tmp_path / "court.jsonl").write_text(json.dumps({"id": 1, "text": case(1)["text"]}))
    result = comity("adapt", tmp_path / "court.jsonl", "--out", tmp_path / "model")
    assert result.returncode == 0
    assert "unchanged" in result.stdout
    adapted = comity("summarize", SAMPLE, "--model", tmp_path / "model")
    assert adapted.stdout == comity("summarize", SAMPLE).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["summarize", "missing.pdf"], "missing.pdf: No such file"),
        (["summarize", SAMPLE, "--method", "best"], "there is no method 'best'"),
        (["evaluate", "summarizer", SAMPLE], "not valid JSON"),
        (["train", "summarizer", "--train", "missing.jsonl", "--out", "unused"], "No such file"),
    ],
)
def test_a_refusal_has_a_message_and_no_traceback(arguments, message):
    result = comity(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_the_core_imports_nothing_heavy():
    script = (
        "import comity, sys, comity.cli.app; comity.summarize(comity.read(sys.argv[1]));"
        "print(sorted({'torch', 'sklearn', 'transformers', 'pandas'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, SAMPLE], text=True) == "[]\n"


def test_an_analyzer_is_trained_used_and_scored(tmp_path):
    corpus, model = tmp_path / "labels.jsonl", tmp_path / "model"
    write_labelled(corpus, map(labelled_case, range(12)))
    more = write_corpus(tmp_path / "more.jsonl", range(2))
    comity("train", "analyzer", "--train", corpus, "--unlabelled", more, "--out", model)
    assert "| labels | 12 |" in (model / "README.md").read_text()
    scores = json.loads(
        comity("evaluate", "briefs", corpus, "--model", model, "--format", "json").stdout
    )
    assert scores["ranker"]["all"]["order right"] == 100
    assert "| wrong voice" in comity("evaluate", "briefs", corpus, "--method", "lead").stdout
    briefs = comity("summarize", corpus, "--model", model, "--format", "jsonl").stdout.splitlines()
    assert json.loads(briefs[0])["outcome"]["text"] == labelled_case(0)["sentences"][-1]["text"]
