"""Builders for the tests of batches: small inputs, and a job that misbehaves on request."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from comity.batch.jobs import Job
from comity.batch.run import run_batch
from comity.errors import ComityError
from comity.reports.terminal import tell

PATIENCE = 120  # Seconds. Only a failing test waits this long.

JUDGMENT = """\
1. The appellant, {name}, kept a ferry on the river Osk under a licence from the borough.

2. The borough ended the licence without notice, and the judge below upheld that decision.

3. In my judgment the licence could be ended only on reasonable notice, and none was given.

4. For these reasons I would allow the appeal.
"""


@dataclass(frozen=True)
class Seen:
    id: str
    opening: str
    process: int
    parent: int
    threads: str | None
    model: str | None
    model_folder: str | None


@dataclass(frozen=True, kw_only=True)
class Probe(Job):
    """Says where it ran. A record's id may ask it for a fault, or to wait for a file."""

    name = "probe"
    folder: str = ""
    setting: int = 0

    def load(self):
        if self.setting < 0:
            raise ComityError("the setting is wrong.")
        return self.work

    def work(self, record):
        id = Path(record.judgment.id).stem
        kind = id.partition("-")[0]
        if self.folder:
            with Path(self.folder, "calls").open("a") as calls:
                calls.write(f"{id} {os.getpid()} {os.getppid()}\n")
        if kind == "hang":
            time.sleep(PATIENCE)
        elif kind == "gate":
            wait_for(Path(self.folder, "open").exists)
        elif kind == "crash" or (kind == "once" and len(calls_in(self.folder, id)) == 1):
            os.kill(os.getpid(), signal.SIGKILL)
        elif kind == "open":
            Path(self.folder, "open").touch()
        elif kind == "raise":
            raise KeyError("no such thing")
        elif kind == "stop":
            raise ComityError("nothing will work.")
        elif kind == "print":
            os.write(1, b"chatter from a library\n")
        elif kind == "retrain":
            (self.model / "extra").touch()
        return Seen(
            id,
            record.judgment.paragraphs[0].text,
            os.getpid(),
            os.getppid(),
            os.environ.get("OPENBLAS_NUM_THREADS"),
            self.model and (self.model / "part" / "weights").read_text(),
            self.model and str(self.model),
        )


def write_records(path, ids):
    lines = (json.dumps({"id": id, "text": JUDGMENT.format(name=id)}) + "\n" for id in ids)
    path.write_text("".join(lines))
    return path


def write_folder(folder, names):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / f"{name}.txt").write_text(JUDGMENT.format(name=name))
    return folder


def write_model(folder, weights):
    (folder / "part").mkdir(parents=True, exist_ok=True)
    (folder / "part" / "weights").write_text(weights)
    return folder


def read_lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def calls_in(folder, id=None):
    """The id, process and parent process of each document that a `Probe` has begun."""
    path = Path(folder, "calls")
    rows = [line.split() for line in path.read_text().splitlines()] if path.exists() else []
    return [(name, int(pid), int(parent)) for name, pid, parent in rows if id in (None, name)]


def run(inputs, job, out, format="jsonl", **options):
    """The exit status of a batch that this process directs."""
    return 1 if run_batch(inputs, job, format, out, tell, **options).failed else 0


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def python(*arguments, **options):
    """A Python process that can import this module, and does not outlive the block."""
    path = [options.pop("path", None), Path(__file__).parent, os.environ.get("PYTHONPATH")]
    environment = {
        **os.environ,
        **options.pop("env", {}),
        "PYTHONPATH": os.pathsep.join(map(str, filter(None, path))),
    }
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def comity(*arguments, input=None, **options):
    """The exit status, standard output and standard error of the real command."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with python("-m", "comity", *arguments, **{**pipes, **options}) as process:
        out, err = process.communicate(input, timeout=PATIENCE)
    return process.returncode, (out or b"").decode(), err.decode()
