"""A batch and its journal, as release 0.1.0 wrote them from the invented `write_folder`, with:

comity summarize cases --method lead --words 20 --out briefs.jsonl
"""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
from batches import read_lines, run, write_folder

from comity.batch.jobs import SummarizeJob
from comity.batch.journal import Journal, journal_path
from comity.batch.output import open_output
from comity.batch.tasks import TaskOutput
from comity.reports.formats import load_format

RELEASED = Path(__file__).parent / "released" / "briefs.jsonl"


@pytest.fixture
def out(tmp_path, monkeypatch):
    shutil.copytree(RELEASED.parent, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return Path(RELEASED.name)


def read_journal(results):
    with closing(Journal(results)) as journal:
        return journal.read_run()[0], [piece.key for piece in journal.pieces()]


def test_every_result_is_recalled_and_the_file_can_be_carried_on(out):
    description, keys = read_journal(out)
    told = []
    format = load_format("jsonl", "summarize")
    with open_output(out, format, lambda: description, told.append) as output:
        for key in keys:
            output.write(key, output.recall(key))
        output.write(b"new", TaskOutput("{}\n"))
        output.finish(failed=False)
    assert (len(keys), told) == (2, [])
    assert out.read_bytes() == RELEASED.read_bytes() + b"{}\n"


def test_the_same_command_keeps_it_whole_and_mixes_no_release_with_another(out, capfd):
    journal = read_journal(out)
    cases = write_folder(Path("cases"), ["Abara", "Corvin"])
    assert run([cases], SummarizeJob(words=20, method="lead"), out) == 0
    # Every setting is recognized: the release is the last thing that is compared.
    assert "was made with another release" in capfd.readouterr().err
    aside = Path("briefs.old1.jsonl")
    assert (aside.read_bytes(), read_journal(aside)) == (RELEASED.read_bytes(), journal)
    assert [row["id"] for row in read_lines(out)] == [row["id"] for row in read_lines(aside)]
    assert journal_path(out).exists()
