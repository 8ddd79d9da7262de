"""A method is one file, and listing the methods costs nothing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from invented_summaries import write_corpus

import comity

LAST = """
TITLE = "Last sentences"


def rank(texts, budget):
    return reversed(range(len(texts)))
"""


def run(code, *arguments, cwd=None):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=True).stdout


def test_one_new_file_is_a_method_everywhere(tmp_path):
    shutil.copytree(Path(comity.__file__).parent, tmp_path / "comity")
    (tmp_path / "comity/summarization/extractive/backwards.py").write_text(LAST)
    write_corpus(tmp_path / "corpus.jsonl", range(2))
    command = "from comity.cli.app import main; main()"

    assert "backwards" in run(command, "summarize", "--help", cwd=tmp_path)
    options = ("corpus.jsonl", "--method", "all", "--format", "json")
    rows = json.loads(run(command, "evaluate", "summarizer", *options, cwd=tmp_path))
    assert "backwards" in [row["system"] for row in rows]
    titles = "from comity.summarization.registry import *; print(*map(method_title, CORE_METHODS))"
    assert "Last sentences" in run(titles, cwd=tmp_path)


def test_listing_the_methods_imports_none_of_their_libraries():
    code = (
        "import sys; from comity.summarization.registry import neural_methods; neural_methods(); "
        "print(*sys.modules)"
    )
    assert {"numpy", "scipy", "torch"}.isdisjoint(run(code).split())
