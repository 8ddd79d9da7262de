"""Answer tasks on Dask distributed. Documents and the model travel with them: no shared disk.

Each thread of a Dask worker keeps one of our worker processes, so a document that hangs or
crashes is dealt with as on one machine, and never takes the Dask worker down.
"""

import logging
import shutil
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock
from typing import Any

from comity.batch.identity import files_in, release
from comity.batch.plan import Plan
from comity.batch.pool import Pool
from comity.batch.tasks import Answer, Task
from comity.batch.workers import Crew
from comity.errors import ComityError, import_extra

_AHEAD = 512
_SECONDS_TO_CONNECT = 15
_AGAIN = "With --out, the same command will finish the rest."


@contextmanager
def cluster_pool(plan: Plan, address: str, tell: Callable[[str], None]) -> Iterator[Pool]:
    """The workers of the scheduler at `address`. If one is lost, the scheduler redoes its tasks."""
    distributed = import_extra("distributed", "cluster")
    # A document is meant to travel in its task, and every fault is reported by us, in one line.
    import_extra("dask", "cluster").config.set(
        {"distributed.admin.large-graph-warning-threshold": "1TB"}
    )
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise ComityError(
            f"{address}: no Dask scheduler could be reached there ({error}). "
            "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
        ) from error
    with client:
        if not client.nthreads():
            tell(f"{address}: waiting for workers. Start them with: dask worker {address}")
        # A task, unlike scattered data, is made again if every worker that held it is lost.
        post = client.submit(_Post, _pack(plan), pure=False)
        executor = client.get_executor(pure=False)

        def submit(task: Task) -> Callable[[], Answer]:
            with _reporting(client, address):
                return partial(_wait, client, address, executor.submit(_answer, post, task))

        yield Pool(submit, _AHEAD)


def _wait(client: Any, address: str, future: Future[Answer]) -> Answer:
    from distributed import KilledWorker

    with _reporting(client, address):
        while not wait([future], timeout=0.5).done:
            if client.status != "running":
                raise CancelledError
        try:
            return future.result()
        except KilledWorker:
            return Answer(
                problem="one Dask worker after another died while it held this document. "
                "Run the command again, with more memory for each worker."
            )


@contextmanager
def _reporting(client: Any, address: str) -> Iterator[None]:
    try:
        yield
    except ComityError:
        raise
    except Exception as error:
        if client.status != "running" or isinstance(error, CancelledError):
            raise ComityError(f"{address}: the scheduler was lost. {_AGAIN}") from error
        raise ComityError(
            f"{address}: the cluster could not run a task ({type(error).__name__}: {error}). "
            "Install the same Comity and Dask on the scheduler and on every worker."
        ) from error


@dataclass(frozen=True, slots=True)
class _Parcel:
    """All that a Dask worker needs, sent to it once."""

    plan: Plan
    release: str
    model: dict[str, bytes]
    """The files of the model's folder, by their paths within it."""


def _pack(plan: Plan) -> _Parcel:
    folder, model = plan.job.model, {}
    if folder is not None:
        model = {p.relative_to(folder).as_posix(): p.read_bytes() for p in files_in(folder)}
    return _Parcel(plan, release(), model)


class _Post:
    """A batch's place on one Dask worker. It is cleared when the scheduler forgets the batch."""

    def __init__(self, parcel: _Parcel) -> None:
        self._parcel = parcel
        self._lock = Lock()
        self._crew: Crew | None = None

    def __reduce__(self) -> tuple[type, tuple[_Parcel]]:
        """Processes do not travel: a copy starts its own."""
        return _Post, (self._parcel,)

    def crew(self) -> Crew:
        with self._lock:
            if self._crew is None:
                self._crew = Crew(self._unpack())
                weakref.finalize(self, self._crew.close)
            return self._crew

    def _unpack(self) -> Plan:
        from distributed import get_worker

        worker, plan = get_worker(), self._parcel.plan
        if release() != self._parcel.release:
            raise ComityError(
                f"{worker.address}: this worker has another release of Comity, whose results may "
                "differ. Install the same one on every machine, and restart the workers."
            )
        if not self._parcel.model:
            return plan
        folder = Path(mkdtemp(prefix="comity-model-", dir=worker.local_directory))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        for name, data in self._parcel.model.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        return replace(plan, job=replace(plan.job, model=folder))


def _answer(post: _Post, task: Task) -> Answer:
    return post.crew().answer(task)
