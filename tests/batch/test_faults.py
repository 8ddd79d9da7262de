"""Real worker processes, and documents that fail in every way."""

import json
import os
import signal
import subprocess

import pytest
from batches import (
    PATIENCE,
    Probe,
    calls_in,
    has_ended,
    python,
    read_lines,
    run,
    wait_for,
    write_folder,
    write_model,
    write_records,
)

from comity.batch.tasks import BatchPlan, Task
from comity.errors import ComityError

BATCH = """
import sys, batches, pathlib
from comity.batch import jobs
from comity.cli.app import main
folder = pathlib.Path(sys.argv[1])
jobs.ReadJob = lambda: batches.Probe(folder=str(folder))
sys.argv[1:] = ["read", sys.argv[2], "--out", str(folder / "out.jsonl")]
main()
"""


def test_each_fault_costs_only_its_document_on_a_resumed_run_too(tmp_path, capfd):
    causes = {
        "a": None,
        "hang": "it timed out, with no result after 2 s.",
        "print": None,  # What a library prints does not disturb the replies.
        "crash": "it crashed the process that was working on it (killed,",
        "once": None,  # A worker that is killed from outside costs nothing.
        "raise": "Comity failed on it (KeyError: 'no such thing', at batches.py:",
        "z": None,
    }
    inputs, out = [write_records(tmp_path / "in.jsonl", causes)], tmp_path / "out.jsonl"
    job = Probe(folder=str(tmp_path))
    for _ in range(2):
        assert run(inputs, job, out, timeout=2) == 1
        messages = capfd.readouterr().err
        for row, (id, cause) in zip(read_lines(out), causes.items(), strict=True):
            assert row["id"] == id
            assert row["error"].startswith(cause) if cause else "error" not in row
            assert not cause or f"{id}: {cause}" in messages
        assert "4 done, 3 failed." in messages
    # Results are not made twice, nor is the wait. Other failures may have passed, and are retried.
    tries = {id: len(calls_in(tmp_path, id)) for id in ("a", "z", "hang", "raise")}
    assert tries == {"a": 1, "z": 1, "hang": 1, "raise": 2}
    assert all(has_ended(process) for _, process, _ in calls_in(tmp_path))


def test_a_longer_timeout_tries_a_slow_document_again(tmp_path):
    inputs, out = [write_records(tmp_path / "in.jsonl", ["gate"])], tmp_path / "out.jsonl"
    job = Probe(folder=str(tmp_path))
    assert run(inputs, job, out, timeout=1) == 1
    (tmp_path / "open").touch()
    assert run(inputs, job, out, timeout=PATIENCE) == 0
    assert "error" not in read_lines(out)[0]


@pytest.mark.parametrize(
    ("size", "timeout", "limit"), [(100, None, 60), (3_000_000, None, 120), (3_000_000, 5, 5)]
)
def test_the_default_limit_grows_with_the_document(size, timeout, limit):
    assert BatchPlan(Probe(), None, timeout).time_limit(Task("a", bytes(size))) == limit


@pytest.mark.parametrize(
    ("kind", "timeout", "reading_only"),
    [("summarizer", None, False), ("entailment", None, True), ("entailment", 5, False)],
)
def test_a_neural_model_has_no_limit_but_the_users(tmp_path, kind, timeout, reading_only):
    (tmp_path / "config.json").write_text(json.dumps({"format_version": 1, "kind": kind}))
    assert BatchPlan(Probe(model=tmp_path), None, timeout).limits_reading_only is reading_only


def test_two_jobs_work_at_once_and_keep_the_order(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    # The first document cannot end until the last has begun, which only another worker can do.
    ids = ["gate", *"abcdefg", "open"]
    inputs, out = [write_records(tmp_path / "in.jsonl", ids)], tmp_path / "out.jsonl"
    assert run(inputs, Probe(folder=str(tmp_path)), out, jobs=2) == 0
    rows = read_lines(out)
    assert [row["id"] for row in rows] == ids
    assert len({row["process"] for row in rows} - {os.getpid()}) == 2
    assert {row["threads"] for row in rows} == {"1"}


def test_a_changed_file_or_model_is_never_mixed_in(tmp_path):
    folder, out = write_folder(tmp_path / "cases", "abc"), tmp_path / "out.jsonl"
    job = Probe(folder=str(tmp_path), model=write_model(tmp_path / "model", "first"))
    run([folder], job, out)
    changed = folder / "b.txt"
    before = changed.stat()
    changed.write_text(changed.read_text().replace("ferry", "barge"))
    os.utime(changed, ns=(before.st_atime_ns, before.st_mtime_ns))  # The same size and time.
    run([folder], job, out)
    assert ["barge" in row["opening"] for row in read_lines(out)] == [False, True, False]
    assert [id for id, *_ in calls_in(tmp_path)] == list("abcb")

    write_model(job.model, "other")
    run([folder], job, out)
    assert [row["model"] for row in read_lines(out)] == ["other"] * 3
    assert [row["model"] for row in read_lines(tmp_path / "out.old1.jsonl")] == ["first"] * 3


@pytest.mark.parametrize(
    ("setting", "ids", "message"),
    [
        (-1, ["a", "b"], "the setting is wrong"),
        (0, ["stop", "b"], "nothing will work"),
        (0, ["retrain", "b"], "the model changed while the batch ran"),
    ],
)
def test_what_would_spoil_every_result_stops_the_batch(tmp_path, setting, ids, message):
    out = tmp_path / "out.jsonl"
    out.write_text("my notes")
    job = Probe(setting=setting, model=write_model(tmp_path / "model", "first"))
    with pytest.raises(ComityError, match=message):
        run([write_records(tmp_path / "in.jsonl", ids)], job, out)
    assert out.read_text() == "my notes"


@pytest.mark.parametrize("sign", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_batch_leaves_no_worker_and_is_finished_by_the_same_command(tmp_path, sign):
    ids = ["a", "b", "gate", "c"]
    source, out = write_records(tmp_path / "in.jsonl", ids), tmp_path / "out.jsonl"
    with python("-c", BATCH, tmp_path, source, stderr=subprocess.PIPE) as batch:
        [(_, worker, _)] = wait_for(lambda: calls_in(tmp_path, "gate"))
        wait_for(lambda: out.exists() and out.read_text().count("\n") == 2)
        batch.send_signal(sign)
        _, messages = batch.communicate(timeout=PATIENCE)
    if sign == signal.SIGINT:
        assert (batch.returncode, messages) == (
            130,
            b"Stopped. The same command will finish the rest.\n",
        )
    wait_for(lambda: has_ended(worker))
    (tmp_path / "open").touch()
    assert run([source], Probe(folder=str(tmp_path)), out) == 0
    assert [row["id"] for row in read_lines(out)] == ids
    assert [id for id, *_ in calls_in(tmp_path)] == ["a", "b", "gate", "gate", "c"]


def test_results_do_not_wait_for_the_end_of_a_pipe(tmp_path):
    out = tmp_path / "out.jsonl"
    with python("-c", BATCH, tmp_path, "-", stdin=subprocess.PIPE) as batch:
        batch.stdin.write(write_records(tmp_path / "in.jsonl", "abc").read_bytes())
        batch.stdin.flush()
        wait_for(lambda: out.exists() and out.read_text().count("\n") == 3)
        batch.stdin.close()
        assert batch.wait(PATIENCE) == 0
