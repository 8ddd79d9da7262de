"""Formats, `--out` and the progress bar, mostly through the real command."""

import csv
import io
import json
import os
import pty
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from batches import JUDGMENT, Probe, comity, python, read_lines, run, write_records

from comity.batch.jobs import SummarizeJob
from comity.batch.journal import journal_path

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


def text_of(path):
    if path.suffix == ".docx":
        with zipfile.ZipFile(path) as package:
            return package.read("word/document.xml").decode()
    return path.read_text()


@pytest.mark.parametrize("name", ["out.json", "out.md", "out.html", "out.csv", "out.docx"])
def test_every_format_holds_each_result_and_failure_in_order(case_folder, name):
    out = Path(name)
    assert run([case_folder], SummarizeJob(words=100, method="lead"), out, format=None) == 1
    text = text_of(out)
    assert (
        text.index("appellant, Abara") < text.index("it is empty") < text.index("appellant, Corvin")
    )
    if name == "out.json":
        assert [row["id"] for row in json.loads(text)] == sorted(map(str, case_folder.iterdir()))
    if name == "out.csv":
        assert len({len(row) for row in csv.reader(io.StringIO(text))}) == 1


def test_a_device_gets_the_results_and_no_journal(case_folder):
    status, results, _ = comity("read", case_folder, "--format", "jsonl", "--out", "/dev/stdout")
    assert (status, len(results.splitlines())) == (1, 3)
    assert not journal_path(Path("/dev/stdout")).exists()


def test_one_refused_input_gives_a_message_and_leaves_out_alone(case_folder):
    Path("out.json").write_text("my notes")
    assert comity("read", case_folder / "Blank.txt", "--out", "out.json") == (
        1,
        "",
        "comity: cases/Blank.txt: it is empty. Download or save the judgment again.\n",
    )
    assert sorted(map(str, Path().iterdir())) == ["cases", "out.json"]
    assert Path("out.json").read_text() == "my notes"


def test_the_pdf_library_cannot_take_the_command_down(case_folder, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text(BROKEN_PDFIUM)
    (case_folder / "Blank.txt").unlink()
    (case_folder / "Boom.pdf").write_text("%PDF-1.7 crash")
    Path("Stuck.pdf").write_text("%PDF-1.7 hang")

    status, results, messages = comity("read", case_folder, path=tmp_path / "site")
    assert (status, "Abara" in results, "Corvin" in results) == (1, True, True)
    assert "Boom.pdf: it crashed the process that was working on it (segmentation fault" in messages

    status, results, messages = comity("read", "Stuck.pdf", "--timeout", 1, path=tmp_path / "site")
    assert (status, results) == (1, "")
    assert messages.startswith("comity: Stuck.pdf: it timed out")


def test_a_module_among_the_judgments_is_never_imported(case_folder, monkeypatch):
    monkeypatch.chdir(case_folder)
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


def test_assess_never_mixes_provisions_nor_overwrites_them(case_folder):
    provisions = Path("charter.json")
    command = ("assess", case_folder, "--provisions", provisions, "--out")
    for id in ("7", "8"):
        text = "No one shall be deprived of a licence without notice and a fair hearing."
        provisions.write_text(json.dumps([{"id": id, "title": "Licences", "text": text}]))
        status, _, messages = comity(*command, "out.jsonl")
        first, failure, last = read_lines(Path("out.jsonl"))
        assert [row["articles"][0]["article"] for row in (first, last)] == [id, id]
        assert (status, "error" in failure) == (1, True)
    assert "out.jsonl was made with another --provisions" in messages
    assert "--out is among the inputs" in comity(*command, provisions)[2]
