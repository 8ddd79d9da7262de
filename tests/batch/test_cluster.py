"""A real Dask scheduler and two workers, each a process that these tests start on loopback."""

import json
import socket
import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import pytest
from batches import (
    JUDGMENT,
    PATIENCE,
    Probe,
    calls_in,
    comity,
    has_ended,
    python,
    read_lines,
    run,
    wait_for,
    write_folder,
    write_model,
    write_records,
)

from comity.batch.cluster import _Dispatcher, _pack, _run_bundle
from comity.batch.tasks import BatchPlan, Task, TaskOutput, make_task
from comity.documents.inputs import BytesSource
from comity.errors import ComityError
from comity.reports.formats import load_format

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@dataclass
class Cluster:
    address: str
    scheduler: subprocess.Popen
    workers: dict[int, subprocess.Popen]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The tests share it and run in order: the last ones kill a worker, then the scheduler."""
    home = tmp_path_factory.mktemp("cluster")
    card = ("--scheduler-file", home / "scheduler.json")
    with ExitStack() as stack:

        def start(*arguments):
            command = python("-m", "dask", *arguments, *LOOPBACK, *card, cwd=home)
            return stack.enter_context(command)

        scheduler = start("scheduler", "--port", 0)
        one_thread = ("--nthreads", 1, "--no-nanny", "--local-directory", home)
        workers = [start("worker", *one_thread) for _ in range(2)]
        wait_for(lambda: card[1].exists() and card[1].read_text().rstrip().endswith("}"))
        address = json.loads(card[1].read_text())["address"]
        with distributed.Client(address, timeout=PATIENCE) as client:
            client.wait_for_workers(2, timeout=PATIENCE)
        yield Cluster(address, scheduler, {worker.pid: worker for worker in workers})


def test_the_cluster_gives_what_one_machine_gives(cluster, tmp_path):
    # The paths are relative, and mean nothing in the workers' folder.
    write_folder(tmp_path / "cases", "abc")
    (tmp_path / "cases" / "empty.txt").touch()
    command = ("summarize", "cases", "--words", 30, "--format", "jsonl")
    status, results, messages = comity(*command, "--cluster", cluster.address, cwd=tmp_path)
    assert (status, results, messages) == comity(*command, cwd=tmp_path)
    assert (status, results.count('"sentences"')) == (1, 3)


def test_a_crash_costs_no_dask_worker_and_a_batch_leaves_nothing_behind(cluster, tmp_path):
    ids = ["crash", *map(str, range(20))]
    inputs, out = [write_records(tmp_path / "in.jsonl", ids)], tmp_path / "out.jsonl"
    job = Probe(folder=str(tmp_path), model=write_model(tmp_path / "model", "mine"))
    assert run(inputs, job, out, cluster=cluster.address) == 1
    crash, *rows = read_lines(out)
    assert "crashed" in crash["error"]
    assert all(worker.poll() is None for worker in cluster.workers.values())
    # The model travelled, and each Dask worker loaded it once.
    assert {row["model"] for row in rows} == {"mine"}
    copies = {Path(row["model_folder"]) for row in rows}
    assert job.model not in copies
    assert len(copies) == len({row["parent"] for row in rows})
    wait_for(lambda: all(has_ended(row["process"]) for row in rows))
    wait_for(lambda: not any(copy.exists() for copy in copies))


def test_a_worker_with_another_release_is_refused(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr("comity.batch.cluster.release_digest", lambda: "another")
    with pytest.raises(ComityError, match="another release of Comity"):
        run([write_records(tmp_path / "in.jsonl", "ab")], Probe(), None, cluster=cluster.address)


def test_a_worker_killed_in_mid_run_loses_nothing(cluster, tmp_path):
    ids = [*map(str, range(50)), "gate", *map(str, range(50, 102))]  # Enough to go in bundles.
    inputs, out = [write_records(tmp_path / "in.jsonl", ids)], tmp_path / "out.jsonl"
    with ThreadPoolExecutor(1) as thread:
        job = Probe(folder=str(tmp_path))
        status = thread.submit(run, inputs, job, out, cluster=cluster.address)
        (_, process, victim), *_ = wait_for(lambda: calls_in(tmp_path, "gate"))
        cluster.workers[victim].kill()
        wait_for(lambda: has_ended(process))
        (tmp_path / "open").touch()
        assert status.result(PATIENCE) == 0
    rows = read_lines(out)
    assert [row["id"] for row in rows] == ids
    assert rows[50]["parent"] in cluster.workers.keys() - {victim}


def test_a_lost_scheduler_stops_the_batch_and_one_machine_can_finish_it(cluster, tmp_path):
    ids = ["a", "gate", "b"]
    inputs, out = [write_records(tmp_path / "in.jsonl", ids)], tmp_path / "out.jsonl"
    job = Probe(folder=str(tmp_path))
    with ThreadPoolExecutor(1) as thread:
        status = thread.submit(run, inputs, job, out, cluster=cluster.address)
        wait_for(lambda: calls_in(tmp_path, "gate"))
        cluster.scheduler.kill()
        with pytest.raises(ComityError, match="the scheduler was lost"):
            status.result(PATIENCE)
    (tmp_path / "open").touch()
    assert run(inputs, job, out) == 0
    assert [row["id"] for row in read_lines(out)] == ids


def test_a_document_that_kills_dask_workers_does_not_take_its_bundle_along():
    bundles = []

    class Client:
        status = "running"

        def get_executor(self, **options):
            return self

        def submit(self, function, *arguments, **options):
            future = Future()
            ids = [task.id for task in arguments[1]] if function is _run_bundle else []
            bundles.append(ids)
            if "290" in ids:
                future.set_exception(distributed.KilledWorker("task", None, 3))
            else:
                future.set_result(list(map(TaskOutput, ids)))
            return future

    dispatcher = _Dispatcher(Client(), "nowhere", _pack(BatchPlan(Probe(), None)))
    waits = [dispatcher.submit(Task(str(number), b"")) for number in range(300)]
    answers = [wait() for wait in waits]
    assert [answer.text for answer in answers] == [str(n) * (n != 290) for n in range(300)]
    assert "died" in answers[290].problem
    assert max(map(len, bundles)) == 16


def test_a_worker_clears_up_after_a_client_that_was_killed(tmp_path, monkeypatch):
    worker = SimpleNamespace(address="here", local_directory=tmp_path)
    monkeypatch.setattr(distributed, "get_worker", lambda: worker)
    monkeypatch.setattr("comity.batch.cluster._SECONDS_IDLE", 0.05)  # Less than the work takes.
    plan = BatchPlan(Probe(), load_format("json", "read"))
    task = make_task(BytesSource("a", JUDGMENT.format(name="a").encode()))
    [answer] = _run_bundle(_pack(plan), [task])
    wait_for(lambda: has_ended(json.loads(answer.text)["process"]))
    wait_for(lambda: not any(tmp_path.iterdir()))


@pytest.mark.parametrize(
    ("address", "listening"),
    [
        ("127.0.0.1:{}", False),
        ("127.0.0.1:{}", True),  # Some other server, which never gives Dask's greeting.
        ("tls://127.0.0.1:{}", False),  # No certificates have been set up.
        ("foo://127.0.0.1:{}", False),
        ("127.0.0.1", False),
    ],
)
def test_an_address_with_no_scheduler_is_refused(tmp_path, monkeypatch, address, listening):
    monkeypatch.setattr("comity.batch.cluster._SECONDS_TO_CONNECT", 0.2)
    inputs = [write_records(tmp_path / "in.jsonl", "ab")]
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listening:
            own.listen()
        with pytest.raises(ComityError, match="no Dask scheduler could be reached"):
            run(inputs, Probe(), None, cluster=address.format(own.getsockname()[1]))
