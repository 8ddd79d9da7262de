"""A format is one file: the command, batches and the page all follow from it."""

import shutil
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import pytest
from batches import JUDGMENT, comity, write_folder
from served import command

from comity.reports.formats import FORMATS, format_class, load_format

RTF = """
from comity.reports.formats import OutputFormat

class RichTextFormat(OutputFormat):
    label, suffixes, media_type = "Rich text", (".rtf",), "application/rtf"
    head, separator, tail = "<", "|", ">"

    def fragment(self, result, judgment):
        return result.id

    def failure(self, id, problem):
        return "failed"

FORMAT = RichTextFormat
"""


@pytest.fixture(scope="module")
def with_rtf(tmp_path_factory):
    """A folder that holds the package, with one file more."""
    root = tmp_path_factory.mktemp("package")
    shutil.copytree(files("comity"), root / "comity")
    (root / "comity" / "reports" / "formats" / "rtf.py").write_text(RTF)
    return root


def test_a_new_file_is_a_choice_a_suffix_and_a_batchs_layout(with_rtf, tmp_path):
    (write_folder(tmp_path / "cases", "ac") / "b.txt").touch()
    expected, where = "<cases/a.txt|failed|cases/c.txt>", {"path": with_rtf, "cwd": tmp_path}
    assert comity("summarize", "cases", "--format", "rtf", **where)[:2] == (1, expected)
    comity("assess", "cases", "--out", "out.rtf", **where)
    assert Path(tmp_path, "out.rtf").read_text() == expected
    assert "does not write .rtf" in comity("read", "cases", "--out", "new.rtf", **where)[2]


def test_a_new_file_is_a_download(with_rtf, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(with_rtf))
    with command(folder=tmp_path) as server:
        assert server.send("/api").json["downloads"]["rtf"] == "Rich text"
        reply = server.post("/api/summarize", id="a", text=JUDGMENT, format="rtf")
    assert (reply.body, reply.headers["Content-Type"]) == (b"<a>", "application/rtf")
    assert reply.headers["Content-Disposition"].endswith("brief.rtf")


def test_no_two_formats_claim_a_suffix():
    suffixes = [suffix for name in FORMATS for suffix in format_class(name).suffixes]
    assert len(suffixes) == len(set(suffixes))


def test_write_separates_fragments_as_a_batch_does():
    load_format("json", "read", several=True).write(["1", "", "2"], file := BytesIO())
    assert file.getvalue() == b"[\n1,\n2\n]\n"
