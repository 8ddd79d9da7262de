"""What one document's command does without, so that it starts quickly."""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
import typer

from comity.cli.commands import app
from comity.cli.document_commands import DOCUMENT_COMMANDS
from comity.cli.plain_line import plain_values

SAMPLES = files("comity") / "samples"
COMMANDS = typer.main.get_group(app).commands
WORDS = ["1", "50", "0", "-3", "1.5", "²", "json", "JSON", "iccpr", "a b.txt", ".", "", "--out"]


def comparable(values):
    # Each version of Typer converts the rest of the way in its own manner.
    return {
        name: [*map(Path, value)] if name == "inputs" else str(value).rstrip(".")
        for name, value in values.items()
    }


@pytest.mark.parametrize("name", ["summarize", "assess", "read"])
def test_a_plain_line_is_read_as_typer_reads_it(name):
    command = COMMANDS[name]
    flags = [flag for param in command.params for flag in param.opts if flag.startswith("-")]
    lines = [[], ["a.pdf"], ["-", "b"], ["--", "-a"], ["a", "--nothing"], ["a", "--jobs=2"]]
    lines += [["a", flag, *word] for flag in flags for word in [(), *((w, "b") for w in WORDS)]]
    plain = [
        (line, found) for line in lines if (found := plain_values(DOCUMENT_COMMANDS[name], line))
    ]
    assert len(plain) > len(flags)
    for line, found in plain:
        assert comparable(found) == comparable(command.make_context(name, list(line)).params), line


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a worker is a new interpreter.")
@pytest.mark.parametrize(
    ("job", "name", "options"),
    [
        ("summarize", "judgment", ["--format", "json"]),
        ("summarize", "judgment", ["--digest", "--out", "digest.md"]),  # This loads every format.
        ("assess", "account", ["--format", "docx"]),
    ],
)
def test_one_document_imports_nothing_twice_and_nothing_large_in_vain(job, name, options, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "comity", job, SAMPLES / f"{name}.txt"]
    done = subprocess.run([*command, *options], capture_output=True, check=True, cwd=tmp_path)
    imported = [line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()]
    assert (imported.count("comity.errors"), imported.count("numpy")) == (1, 1)
    unwanted = ("typer", "rich", "lxml", "openpyxl", "numpy.f2py")
    assert [module for module in imported if module.startswith(unwanted)] == []
