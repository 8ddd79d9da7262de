"""Run tasks on Dask distributed. Documents and the model travel with them: no shared disk.

Each thread of a Dask worker keeps one of our worker processes, so a document that hangs or
crashes is dealt with as on one machine, and does not take the Dask worker down.
"""

import asyncio
import logging
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock, RLock, Timer
from typing import Any
from uuid import uuid4

from comity.batch.fingerprints import files_in, release_digest
from comity.batch.pipeline import Pending, TaskExecutor
from comity.batch.tasks import BatchPlan, Task, TaskOutput, TaskRunner
from comity.errors import ComityError, import_extra

_AHEAD = 4096
_SECONDS_TO_CONNECT = 10
_SECONDS_IDLE = 300
# Dask spends some milliseconds on each of its tasks, so one of them carries several documents.
# Bundles grow as the batch goes on, so that a short batch still reaches every worker.
_LARGEST_BUNDLE = 16
_DOCUMENTS_TO_GROW = 16
_KILLED_WORKERS = TaskOutput(
    problem="one Dask worker after another died while it held this document. "
    "Run the command again, with more memory for each worker."
)


@dataclass(frozen=True, slots=True)
class _ClusterBatch:
    """All that a Dask worker needs to know of a batch."""

    id: str
    plan: BatchPlan
    release: str
    model_files: dict[str, bytes]
    """By their paths within the model's folder."""


@contextmanager
def cluster_executor(
    plan: BatchPlan, address: str, tell: Callable[[str], None]
) -> Iterator[TaskExecutor]:
    """The workers of the scheduler at `address`. If one is lost, the scheduler redoes its tasks."""
    with _connect(address) as client:
        if not client.nthreads():
            tell(f"{address}: waiting for workers. Start them with: dask worker {address}")
        batch = _pack(plan)
        try:
            yield TaskExecutor(_Dispatcher(client, address, batch).submit, _AHEAD)
        finally:
            if client.status == "running":
                with suppress(OSError):  # A worker that is not reached clears up by itself, later.
                    client.run(_end_batch, batch.id, on_error="ignore")


def _pack(plan: BatchPlan) -> _ClusterBatch:
    folder, files = plan.job.model, {}
    if folder is not None:
        files = {p.relative_to(folder).as_posix(): p.read_bytes() for p in files_in(folder)}
    return _ClusterBatch(uuid4().hex, plan, release_digest(), files)


def _connect(address: str) -> Any:
    distributed = import_extra("distributed", "cluster")
    # A document is meant to travel in its task, and every fault is reported by us, in one line.
    import_extra("dask", "cluster").config.set(
        {"distributed.admin.large-graph-warning-threshold": "1TB"}
    )
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        asyncio.run(asyncio.wait_for(_try_address(distributed, address), _SECONDS_TO_CONNECT))
        return distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:
        cause = "no answer" if isinstance(error, OSError) else f"{error!s:.200}"
        raise ComityError(
            f"{address}: no Dask scheduler could be reached there ({cause}). "
            "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
        ) from error


async def _try_address(distributed: Any, address: str) -> None:
    """Given a wrong address, such as the dashboard's, a client would never return."""
    options = distributed.Security().get_connection_args("client")
    connection = await distributed.comm.connect(address, _SECONDS_TO_CONNECT, **options)
    await connection.close()


@dataclass(slots=True)
class _Bundle:
    tasks: list[Task] = field(default_factory=list)
    future: Future[list[TaskOutput]] | None = None
    outputs: list[TaskOutput] | None = None


class _Dispatcher:
    def __init__(self, client: Any, address: str, batch: _ClusterBatch) -> None:
        self._client, self._address = client, address
        self._executor: Executor = client.get_executor(pure=False)
        # A task, unlike scattered data, is made again if every worker that held it is lost.
        self._batch = client.submit(copy, batch, pure=False)
        self._largest = 1 if batch.plan.job.may_be_neural else _LARGEST_BUNDLE
        self._lock = Lock()
        self._filling = _Bundle()
        self._count = 0

    def submit(self, task: Task) -> Pending:
        with self._lock:
            if self._filling.future is not None:
                self._filling = _Bundle()
            bundle = self._filling
            bundle.tasks.append(task)
            self._count += 1
            if len(bundle.tasks) >= min(self._largest, self._count / _DOCUMENTS_TO_GROW):
                bundle.future = self._send(bundle.tasks)
            return partial(self._wait, bundle, len(bundle.tasks) - 1)

    def _wait(self, bundle: _Bundle, position: int) -> TaskOutput:
        with self._lock:
            # A bundle that is waited for goes as it is: no more documents may be coming.
            bundle.future = bundle.future or self._send(bundle.tasks)
        bundle.outputs = bundle.outputs or self._collect(bundle.future, bundle.tasks)
        return bundle.outputs[position]

    def _send(self, tasks: list[Task]) -> Future[list[TaskOutput]]:
        with self._plain_errors():
            return self._executor.submit(_run_bundle, self._batch, tasks)

    def _collect(self, future: Future[list[TaskOutput]], tasks: list[Task]) -> list[TaskOutput]:
        from distributed import KilledWorker

        with self._plain_errors():
            while not wait([future], timeout=0.5).done:
                if self._client.status != "running":
                    raise CancelledError
            if not isinstance(future.exception(), KilledWorker):
                return future.result()
        if len(tasks) == 1:
            return [_KILLED_WORKERS]
        # One of them may be using up a whole machine's memory. Alone, it costs only itself.
        return [self._collect(self._send([task]), [task])[0] for task in tasks]

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except ComityError:
            raise
        except Exception as error:
            if self._client.status != "running" or isinstance(error, CancelledError):
                raise ComityError(
                    f"{self._address}: the scheduler was lost. "
                    "With --out, the same command will finish the rest."
                ) from error
            raise ComityError(
                f"{self._address}: the cluster could not run a task ({error!r:.200}). "
                "Install the same Comity and Dask on the scheduler and on every worker."
            ) from error


class _LoadedBatch:
    """On a Dask worker: one batch's processes, and its copy of the model."""

    def __init__(self, batch: _ClusterBatch) -> None:
        from distributed import get_worker

        worker, plan = get_worker(), batch.plan
        if release_digest() != batch.release:
            raise ComityError(
                f"{worker.address}: this worker has another release of Comity, whose results may "
                "differ. Install the same one on every machine, and restart the workers."
            )
        self.folder = Path(mkdtemp(prefix="comity-", dir=worker.local_directory))
        for name, data in batch.model_files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(data)
        if batch.model_files:
            plan = replace(plan, job=replace(plan.job, model=self.folder))
        self.runner = TaskRunner(plan)
        self.begun = self.ended = 0


# These stay out of Dask's own store, which drops a copy whenever no task is using it.
_loaded: dict[str, _LoadedBatch] = {}
_lock = RLock()


def _run_bundle(batch: _ClusterBatch, tasks: list[Task]) -> list[TaskOutput]:
    with _lock:
        if batch.id not in _loaded:
            _loaded[batch.id] = _LoadedBatch(batch)
            _end_when_idle(batch.id)
        loaded = _loaded[batch.id]
        loaded.begun += 1
    try:
        return list(map(loaded.runner.run, tasks))
    finally:
        with _lock:
            loaded.ended += 1


def _end_batch(id: str) -> None:
    with _lock:
        if loaded := _loaded.pop(id, None):
            loaded.runner.close()
            shutil.rmtree(loaded.folder, ignore_errors=True)


def _end_when_idle(id: str, begun_before: int = -1) -> None:
    """Look at a batch now and then, since a client that is killed cannot say that it is over."""
    with _lock:
        loaded = _loaded.get(id)
        if loaded is None or loaded.begun == loaded.ended == begun_before:
            _end_batch(id)
            return
        timer = Timer(_SECONDS_IDLE, _end_when_idle, (id, loaded.begun))
        timer.daemon = True
        timer.start()
