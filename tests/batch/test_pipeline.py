"""The stream from sources to output, with an executor that answers in this process."""

import io
import os
import pickle
from contextlib import nullcontext

import pytest
from batches import Probe

from comity.batch import pipeline
from comity.batch.output import BatchOutput
from comity.batch.tasks import BatchPlan, TaskOutput, make_task
from comity.documents.inputs import BytesSource, FileSource, find_sources
from comity.errors import InputError
from comity.reports.formats import load_format


@pytest.mark.parametrize(("size", "most"), [(10, 8), (4_000, 3)])
def test_reading_stays_a_fixed_distance_ahead_of_writing(monkeypatch, size, most):
    monkeypatch.setattr(pipeline, "_MOST_BYTES_AHEAD", 10_000)
    stream, leads = io.BytesIO(), []

    def sources():
        for number in range(500):
            leads.append(number + 1 - stream.getvalue().count(b"\n"))
            yield BytesSource(str(number), bytes(size))

    plan = BatchPlan(Probe(), load_format("jsonl", "read"))
    executor = nullcontext(
        pipeline.TaskExecutor(lambda task: lambda: TaskOutput(f"{task.id}\n"), ahead=8)
    )
    output = BatchOutput(stream, plan.format)
    counts = pipeline.run_pipeline(sources(), plan, executor, output, lambda id, result: None)
    assert counts.inputs == 500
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
