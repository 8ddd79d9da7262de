"""The stream from sources to sink, with a pool that answers in this process."""

import io
import os
import pickle
from contextlib import nullcontext

import pytest
from batches import Probe

from comity.batch import run
from comity.batch.layouts import choose_layout
from comity.batch.plan import Plan
from comity.batch.pool import Pool
from comity.batch.sinks import Sink, Stream
from comity.batch.tasks import Answer, make_task
from comity.documents.inputs import BytesSource, FileSource, find_sources
from comity.errors import InputError


@pytest.mark.parametrize(("size", "most"), [(10, 8), (4_000, 3)])
def test_reading_stays_a_fixed_distance_ahead_of_writing(monkeypatch, size, most):
    monkeypatch.setattr(run, "_MOST_BYTES_AHEAD", 10_000)
    stream, leads = io.BytesIO(), []

    def sources():
        for number in range(500):
            leads.append(number + 1 - stream.getvalue().count(b"\n"))
            yield BytesSource(str(number), bytes(size))

    plan = Plan(Probe(), choose_layout("jsonl", Probe(), several=True))
    pool = nullcontext(Pool(lambda task: lambda: Answer(f"{task.id}\n"), ahead=8))
    sink = Sink(Stream(stream), plan.layout)
    assert run.run_batch(sources(), plan, pool, sink, lambda id, answer: None).inputs == 500
    assert stream.getvalue().split() == [b"%d" % number for number in range(500)]
    assert max(leads) <= most


def test_a_task_holds_its_file_and_its_key_follows_the_contents(tmp_path):
    path = tmp_path / "a.txt"
    keys = []
    for text, id in [("one", "a"), ("one", "a"), ("two", "a"), ("two", "b")]:
        path.write_text(text)
        task = make_task(FileSource(id, path))
        assert pickle.loads(task.payload) == BytesSource(id, text.encode())
        keys.append(task.key)
    assert [keys.index(key) for key in keys] == [0, 0, 2, 3]


def test_a_named_pipe_is_neither_opened_here_nor_ever_recalled(tmp_path):
    os.mkfifo(tmp_path / "a.pdf")
    assert make_task(FileSource("a", tmp_path / "a.pdf")).key is None


def test_a_missing_file_is_not_looked_for_on_a_workers_disk(tmp_path):
    task = make_task(FileSource("a", tmp_path / "a.txt"))
    (tmp_path / "a.txt").write_text("Another judgment of the same name.")
    with pytest.raises(InputError, match="No such file"):
        pickle.loads(task.payload).load()


def test_a_record_too_deep_to_send_is_refused(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": ' + "[" * 700 + "]" * 700 + "}\n")
    [task] = map(make_task, find_sources([tmp_path / "a.jsonl"]))
    with pytest.raises(InputError):
        pickle.loads(task.payload).load()
