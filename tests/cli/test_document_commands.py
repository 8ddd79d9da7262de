"""Formats, `--out` and the progress bar, mostly through the real command."""

import csv
import io
import json
import os
import pty
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from batches import JUDGMENT, Probe, comity, python, read_lines, run, write_folder, write_records

from comity.batch.destination import choose_format, refuse_to_overwrite, skip_results
from comity.batch.jobs import SummarizeJob
from comity.batch.journal import journal_path
from comity.batch.output import BatchOutput
from comity.batch.tasks import TaskOutput
from comity.errors import ComityError
from comity.reports.formats import FORMATS, PLAIN_FORMATS, load_format

# Stands in for a fault in the PDF library, which no small file is known to cause.
BROKEN_PDFIUM = """
import ctypes, os, resource, signal, pypdfium2

def open_document(data, *arguments, **options):
    if b"hang" in data:
        ctypes.PyDLL(None).sleep(1000)  # In C, and holding the interpreter's lock.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.kill(os.getpid(), signal.SIGSEGV)

pypdfium2.PdfDocument = open_document
"""


@pytest.fixture
def cases(tmp_path, monkeypatch):
    """A folder of two judgments with an empty file between them, under the working folder."""
    monkeypatch.chdir(tmp_path)
    folder = write_folder(Path("cases"), ["Abara", "Corvin"])
    (folder / "Blank.txt").touch()
    return folder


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


def text_of(path):
    if path.suffix == ".docx":
        with zipfile.ZipFile(path) as package:
            return package.read("word/document.xml").decode()
    return path.read_text()


@pytest.mark.parametrize("name", ["out.json", "out.md", "out.html", "out.csv", "out.docx"])
def test_every_format_holds_each_result_and_failure_in_order(cases, name):
    out = Path(name)
    assert run([cases], SummarizeJob(words=100, method="lead"), out, format=None) == 1
    text = text_of(out)
    assert (
        text.index("appellant, Abara") < text.index("it is empty") < text.index("appellant, Corvin")
    )
    if name == "out.json":
        assert [row["id"] for row in json.loads(text)] == sorted(map(str, cases.iterdir()))
    if name == "out.csv":
        assert len({len(row) for row in csv.reader(io.StringIO(text))}) == 1


def test_out_is_never_an_input(cases, monkeypatch):
    judgment = cases / "Abara.txt"
    Path("link.txt").symlink_to(judgment)
    Path("twin.txt").hardlink_to(judgment)
    for out, inputs, model in [
        (judgment, [judgment], None),
        (judgment.resolve(), [cases], None),
        (Path("link.txt"), [judgment], None),
        (Path("twin.txt"), [cases], None),
        (Path("new.jsonl"), [Path("cases/../new.jsonl")], None),
        (judgment, [Path("-")], None),
        (cases / "new.jsonl", [], cases),
    ]:
        with judgment.open() as stdin, pytest.raises(ComityError, match="elsewhere"):
            monkeypatch.setattr(sys, "stdin", stdin)
            refuse_to_overwrite(out, inputs, model)


def test_results_in_an_input_folder_are_not_read_as_judgments(cases):
    out = cases / "Briefs.jsonl"
    for _ in range(2):
        run([cases], Probe(), out)
        assert [Path(row["id"]).stem for row in read_lines(out)] == ["Abara", "Blank", "Corvin"]
    told = []
    skip = skip_results(None, told.append)
    assert (skip(out), skip(cases / "Abara.txt")) == (True, False)
    assert told == [f"{out}: passed over, since Comity wrote it. To read it, name it as an input."]


def test_a_device_gets_the_results_and_no_journal(cases):
    status, results, _ = comity("read", cases, "--format", "jsonl", "--out", "/dev/stdout")
    assert (status, len(results.splitlines())) == (1, 3)
    assert not journal_path(Path("/dev/stdout")).exists()


def test_one_refused_input_gives_a_message_and_leaves_out_alone(cases):
    Path("out.json").write_text("my notes")
    assert comity("read", cases / "Blank.txt", "--out", "out.json") == (
        1,
        "",
        "comity: cases/Blank.txt: it is empty. Download or save the judgment again.\n",
    )
    assert sorted(map(str, Path().iterdir())) == ["cases", "out.json"]
    assert Path("out.json").read_text() == "my notes"


def test_the_pdf_library_cannot_take_the_command_down(cases, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text(BROKEN_PDFIUM)
    (cases / "Blank.txt").unlink()
    (cases / "Boom.pdf").write_text("%PDF-1.7 crash")
    Path("Stuck.pdf").write_text("%PDF-1.7 hang")

    status, results, messages = comity("read", cases, path=tmp_path / "site")
    assert (status, "Abara" in results, "Corvin" in results) == (1, True, True)
    assert "Boom.pdf: it crashed the process that was working on it (segmentation fault" in messages

    status, results, messages = comity("read", "Stuck.pdf", "--timeout", 1, path=tmp_path / "site")
    assert (status, results) == (1, "")
    assert messages.startswith("comity: Stuck.pdf: it timed out")


def test_a_module_among_the_judgments_is_never_imported(cases, monkeypatch):
    monkeypatch.chdir(cases)
    Path("pickle.py").write_text("raise SystemExit(9)")
    assert run([Path("Abara.txt")], Probe(), None) == 0


def test_a_terminal_gets_a_bar_and_a_pipe_gets_none(tmp_path):
    command = ("read", write_records(tmp_path / "in.jsonl", "abc"), "--out", tmp_path / "out.json")
    screen, terminal = pty.openpty()
    shown = b""
    with python("-m", "comity", *command, stderr=terminal, env={"TERM": "xterm"}) as process:
        os.close(terminal)
        with os.fdopen(screen, "rb", 0) as reader, suppress(OSError):
            while more := reader.read(4096):
                shown += more
        assert process.wait() == 0
    assert b"3/3" in shown
    account = "3 inputs (3 answered by an earlier run): 3 done, 0 failed.\n"
    assert comity(*command) == (0, "", account)


def test_standard_input_and_a_records_own_budget():
    text = JUDGMENT.format(name="Abara")
    lines = [json.dumps({"id": "short", "text": text, "words": 10}), json.dumps({"text": text})]
    command = ("summarize", "-", "--format", "jsonl", "--jobs", 2)
    status, results, messages = comity(*command, input="\n".join(lines).encode())
    assert (status, messages) == (0, "")
    rows = map(json.loads, results.splitlines())
    assert [(row["id"], len(row["sentences"])) for row in rows] == [("short", 1), ("stdin:2", 4)]


def test_assess_never_mixes_provisions_nor_overwrites_them(cases):
    provisions = Path("charter.json")
    command = ("assess", cases, "--provisions", provisions, "--out")
    for id in ("7", "8"):
        text = "No one shall be deprived of a licence without notice and a fair hearing."
        provisions.write_text(json.dumps([{"id": id, "title": "Licences", "text": text}]))
        status, _, messages = comity(*command, "out.jsonl")
        first, failure, last = read_lines(Path("out.jsonl"))
        assert [row["articles"][0]["article"] for row in (first, last)] == [id, id]
        assert (status, "error" in failure) == (1, True)
    assert "out.jsonl was made with another --provisions" in messages
    assert "--out is among the inputs" in comity(*command, provisions)[2]
