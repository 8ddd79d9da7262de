"""One input's way to a worker process and back."""

import logging
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256

from comity.batch.jobs import Job
from comity.documents.inputs import BytesSource, FileSource, RefusedSource, Source, is_pipe
from comity.documents.read import load_bytes
from comity.documents.sentences import split_sentences
from comity.errors import InputError
from comity.reports.formats import OutputFormat
from comity.runtime.imports import defer_unused_numpy
from comity.runtime.worker_process import Handler
from comity.runtime.workers import InputTimeoutError, WorkerPool, serialize

_SECONDS, _SECONDS_PER_MEGABYTE = 60, 20


@dataclass(frozen=True, slots=True)
class Task:
    """One input, ready to be sent."""

    id: str
    payload: bytes
    """The pickled source. It holds the document itself, so a worker needs none of our files."""
    key: bytes | None = None
    """Equal only for the same id and contents. None for a pipe, whose contents are unknown."""


@dataclass(frozen=True, slots=True)
class TaskOutput:
    """What came of one input: `text`, in the batch's format, or else a `problem`."""

    text: str = ""
    warnings: tuple[str, ...] = ()
    problem: str | None = None
    waited: float | None = None
    """The time limit, in seconds, that the document ran past."""


@dataclass(frozen=True, slots=True)
class BatchPlan:
    """What is the same for every task of a batch."""

    job: Job
    format: OutputFormat
    timeout: float | None = None
    log_progress: bool = False
    """Whether a worker tells of its progress within a document. Many inputs have a bar instead."""

    def time_limit(self, task: Task) -> float:
        """The most seconds for `task`. By default they grow with the document's size."""
        return self.timeout or _SECONDS + round(_SECONDS_PER_MEGABYTE * len(task.payload) / 1e6)

    @property
    def limits_reading_only(self) -> bool:
        """No default limit suits both a neural model on a laptop and a hang."""
        return self.timeout is None and self.job.may_be_neural


class TaskRunner:
    """Runs a plan's tasks in worker processes. If `alone`, OCR or a model may use every core."""

    def __init__(self, plan: BatchPlan, *, alone: bool = False) -> None:
        self._plan = plan
        self._workers = WorkerPool(partial(_load, plan), all_cores=alone)
        self._workers.fork_first_worker()
        self.close = self._workers.close

    def run(self, task: Task) -> TaskOutput:
        """A result or a failure. Only what would fail for every document is raised."""
        seconds = self._plan.time_limit(task)
        # A limit that the user set is for the whole document. The worker shows its own progress.
        on_step = None if self._plan.timeout else lambda step: None
        try:
            return self._workers.run(task.id, task.payload, seconds, on_step)
        except InputError as error:
            waited = seconds if isinstance(error, InputTimeoutError) else None
            return TaskOutput(problem=error.problem, waited=waited)


def make_task(source: Source) -> Task:
    """A file is read here and only here, so the bytes in the key are those that get a result."""
    try:
        # A named pipe may never open, so it is left to a worker, under its time limit.
        if isinstance(source, FileSource) and not is_pipe(source.path):
            source = BytesSource(source.id, load_bytes(source.path))
        payload = serialize(source.id, source)
    except InputError as error:
        return make_task(RefusedSource(source.id, error.problem))
    key = None if isinstance(source, FileSource) else sha256(payload).digest()
    return Task(source.id, payload, key)


def _load(plan: BatchPlan) -> Handler[bytes, TaskOutput]:
    """In a worker: do the slow first steps, so that they count against no document's limit."""
    if plan.log_progress:
        log = logging.getLogger("comity")
        log.addHandler(logging.StreamHandler())
        log.setLevel(logging.INFO)
        log.propagate = False
    if plan.job.name != "read":
        defer_unused_numpy()
    work = plan.job.load()
    split_sentences("This loads the splitter.")

    def handle(payload: bytes, lift_time_limit: Callable[[], None]) -> TaskOutput:
        record = pickle.loads(payload).load()
        if plan.limits_reading_only:
            lift_time_limit()
        judgment = record.unsplit if plan.job.name == "assess" else record.judgment
        return TaskOutput(plan.format.fragment(work(record), judgment), judgment.warnings)

    return handle
