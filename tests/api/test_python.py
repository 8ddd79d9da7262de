"""The Python functions, as a notebook uses them."""

import json
import subprocess
import sys
from dataclasses import asdict
from itertools import count, islice
from pathlib import Path

import lxml.html
import numpy as np
import pytest
from batches import JUDGMENT
from invented_labels import labelled_case, write_labelled
from invented_summaries import SAMPLE, write_corpus
from reported import FACT, assessment_of, brief_of, rows, written
from strasbourg import as_record, invent_cases
from typer.testing import CliRunner

import comity
from comity.cli.commands import app

TEXT = JUDGMENT.format(name="Quill")
ACCOUNT = "Two officers beat me at the station. Nobody has investigated."


def test_many_inputs_of_any_kind_come_in_order_with_their_failures(case_folder):
    judgment = comity.read(case_folder / "Abara.txt")
    inputs = ["cases", judgment, TEXT, {"id": "own", "text": TEXT, "words": 12}, "misspelt", None]
    results = list(comity.summarize_many(inputs, 40))
    names = ["Abara.txt", "Blank.txt", "Corvin.txt", "Abara.txt", "input 3", "own", "misspelt"]
    assert [Path(one.id).name for one in results] == [*names, "input 6"]
    assert [at for at, one in enumerate(results) if one.error] == [1, 6, 7]
    assert results[0] == results[3] == comity.summarize(judgment, 40)
    assert len(results[5].text.split()) <= 12 < len(results[4].text.split())
    assert asdict(results[1]) == results[1].row() and "empty" in results[1].error


def test_inputs_are_read_only_as_results_are_wanted():
    numbers = count()
    results = comity.assess_many(({"id": n, "text": ACCOUNT} for n in numbers), instrument="iccpr")
    assert [(one.id, one.instrument) for one in islice(results, 2)] == [
        ("0", "iccpr"),
        ("1", "iccpr"),
    ]
    assert next(numbers) == 2


def test_a_data_frame_s_arrays_and_empty_cells_are_understood():
    facts, empty = ["Two officers beat me.", "Nobody has investigated."], float("nan")
    inputs = [{"id": empty, "text": empty, "facts": np.array(facts, object)}, tuple(facts), empty]
    record, paragraphs, nothing = comity.assess_many(inputs)
    assert record.id == "input 1" and "empty" in nothing.error
    assert record.articles == paragraphs.articles == comity.assess(facts).articles


@pytest.mark.parametrize("name", ["Quill v Borough of Osk.tiff", "cases/week of 3 May 2024"])
def test_a_mistyped_name_of_many_words_is_not_briefed_as_a_text(case_folder, name):
    [result] = comity.summarize_many(name)
    assert "No such file" in result.error


def test_assess_reads_a_path(tmp_path):
    (path := tmp_path / "account.txt").write_text(ACCOUNT)
    assert comity.assess(path).articles == comity.assess(ACCOUNT).articles
    assert list(comity.assess_many(str(path))) == [comity.assess(path)]


@pytest.mark.parametrize(
    ("call", "remedy"),
    [
        (lambda: comity.assess("client one.docx"), "pathlib.Path"),
        (lambda: comity.assess(str(Path(__file__).parent)), "pathlib.Path"),
        (lambda: comity.assess(["a.txt", "b.txt"]), "assess_many"),
        (lambda: comity.assess([Path("a.txt")]), "assess_many"),
        (lambda: comity.assess(ACCOUNT.encode()), "bytes. Pass a text"),
        (lambda: comity.assess({"text": ACCOUNT}), "dict. Pass a text"),
        (lambda: comity.assess(ACCOUNT, provisions=3), "Pass a file"),
        (lambda: comity.assess(ACCOUNT, model=3), "Pass a path"),
        (lambda: comity.summarize("judgment.PDF"), "pathlib.Path"),
        (lambda: comity.summarize([TEXT]), "summarize_many"),
        (lambda: comity.summarize(None), "Pass a judgment"),
        (lambda: comity.summarize(TEXT, "100"), "whole number"),
        (lambda: comity.summarize(TEXT, method=None), "Pass a string"),
        (lambda: comity.summarize(TEXT, about=["notice"]), "Pass a string"),
        (lambda: comity.read(["a.pdf"]), "one file's path"),
        (lambda: comity.summarize_many(3), "a list of paths"),
        (lambda: comity.summarize_many([], method="magic"), "Choose from"),
        (lambda: list(comity.assess_many([3])), "input 1 cannot be of type int"),
        (lambda: comity.adapt([TEXT], "out"), "Pass a path"),
        (lambda: comity.adapt("missing", "out"), "no such file"),
        (lambda: comity.evaluate("corpus", word=3), "Choose from: method, model, words"),
        (lambda: comity.evaluate("corpus", "reader"), "Choose from: summarizer"),
        (lambda: comity.evaluate(None, "assessor"), "Pass a path"),
    ],
)
def test_a_wrong_argument_is_told_what_to_pass(call, remedy):
    with pytest.raises(comity.ComityError, match=remedy):
        call()


@pytest.mark.parametrize("make", [brief_of, assessment_of])
def test_a_result_shows_itself_and_gives_flat_rows(make):
    fact = f"<script>{FACT}</script>"
    result = make(fact, id="x" * 999)
    assert len(repr(result)) < 200 and FACT not in repr(result)
    page = lxml.html.fromstring(result._repr_html_())
    assert fact in page.text_content() and not page.xpath("//script | //style")
    table = rows(written("csv", result))
    assert len(result.rows()) == len(table) and result.rows()[0].keys() <= table[0].keys()
    for row in (result.row(), *result.rows()):
        assert all(isinstance(cell, str | int | float | None) for cell in row.values())


def test_a_judgment_has_a_short_repr():
    assert len(repr(comity.read(SAMPLE))) < 200


def test_an_adapted_model_is_used_and_scored_as_the_command_does(tmp_path):
    corpus = write_corpus(tmp_path / "court.jsonl", range(2))
    adapted = comity.adapt(corpus, tmp_path / "model")
    assert "unchanged" in adapted.verdict
    assert comity.summarize(SAMPLE, model=adapted) == comity.summarize(SAMPLE)
    scores = comity.evaluate(corpus, model=adapted, words=40)
    options = ["--model", str(adapted.folder), "--words", "40"]
    printed = CliRunner().invoke(app, ["evaluate", "summarizer", str(corpus), *options]).stdout
    assert printed == f"{scores}\n"
    assert [row["system"] for row in scores.rows()] == [str(adapted.folder), "lead", "random"]
    assert "rouge2" in scores._repr_html_()


def test_briefs_and_assessors_are_scored_too(tmp_path):
    labelled = write_labelled(tmp_path / "labelled.jsonl", [labelled_case(0)])
    [row] = comity.evaluate(labelled, "briefs", method="lead").rows()
    assert (row["system"], row["judgments"]) == ("lead", 1)
    cases = tmp_path / "cases.jsonl"
    cases.write_text("\n".join(json.dumps(as_record(case)) for case in invent_cases(6, 0)))
    scores = comity.evaluate(cases, "assessor", articles=["3", "6"])
    assert {row["system"] for row in scores.rows()} == {"comity", "always yes"}


def test_the_version_is_shown_and_importing_loads_no_library():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"comity {comity.__version__}\n"
    code = "import sys, comity; assert not {'numpy', 'typer', 'lxml'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
