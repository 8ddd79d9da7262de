"""What `--out` implies about the format, and how results stand there, apart from the inputs."""

import io
import sys
from pathlib import Path

import pytest
from batches import Probe, read_lines, run

from comity.batch.destination import choose_format, refuse_to_overwrite, skip_results
from comity.batch.output import BatchOutput
from comity.batch.tasks import TaskOutput
from comity.errors import ComityError
from comity.reports.formats import FORMATS, PLAIN_FORMATS, load_format


@pytest.mark.parametrize(
    ("format", "out", "expected"),
    [
        (None, None, "text"),
        (None, "briefs", "text"),
        (None, "briefs.jsonl", "jsonl"),
        (None, "BRIEFS.DOCX", "docx"),
        (None, "briefs.2024.md", "markdown"),
        ("jsonl", "briefs.json", "jsonl"),  # What is asked for comes first.
    ],
)
def test_the_name_of_out_implies_the_format(format, out, expected):
    assert choose_format(format, out and Path(out), FORMATS) == expected


@pytest.mark.parametrize(
    ("out", "offered"), [("a.pdf", FORMATS), ("a.json.gz", FORMATS), ("a.md", PLAIN_FORMATS)]
)
def test_a_name_that_promises_another_format_is_refused(out, offered):
    with pytest.raises(ComityError, match="does not write"):
        choose_format(None, Path(out), offered)


@pytest.mark.parametrize(
    ("format", "texts", "expected"),
    [
        ("json", ["1"], "1\n"),
        ("json", ["1", "2"], "[\n1,\n2\n]\n"),
        ("jsonl", ["1\n", "2\n"], "1\n2\n"),
        ("text", ["", "1\n", "", "2\n"], "1\n\n\n2\n"),  # A failure leaves no gap.
    ],
)
def test_results_are_laid_out(format, texts, expected):
    stream = io.BytesIO()
    output = BatchOutput(stream, load_format(format, "read", several=len(texts) > 1))
    for text in texts:
        output.write(None, TaskOutput(text))
    output.finish(failed=False)
    assert stream.getvalue().decode() == expected


def test_out_is_never_an_input(case_folder, monkeypatch):
    judgment = case_folder / "Abara.txt"
    Path("link.txt").symlink_to(judgment)
    Path("twin.txt").hardlink_to(judgment)
    for out, inputs, model in [
        (judgment, [judgment], None),
        (judgment.resolve(), [case_folder], None),
        (Path("link.txt"), [judgment], None),
        (Path("twin.txt"), [case_folder], None),
        (Path("new.jsonl"), [Path("cases/../new.jsonl")], None),
        (judgment, [Path("-")], None),
        (case_folder / "new.jsonl", [], case_folder),
    ]:
        with judgment.open() as stdin, pytest.raises(ComityError, match="elsewhere"):
            monkeypatch.setattr(sys, "stdin", stdin)
            refuse_to_overwrite(out, inputs, model)


def test_results_in_an_input_folder_are_not_read_as_judgments(case_folder):
    out = case_folder / "Briefs.jsonl"
    for _ in range(2):
        run([case_folder], Probe(), out)
        assert [Path(row["id"]).stem for row in read_lines(out)] == ["Abara", "Blank", "Corvin"]
    told = []
    skip = skip_results(None, told.append)
    assert (skip(out), skip(case_folder / "Abara.txt")) == (True, False)
    assert told == [f"{out}: passed over, since Comity wrote it. To read it, name it as an input."]
