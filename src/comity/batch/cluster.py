"""Answer tasks on Dask distributed. Documents and the model travel with them: no shared disk."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from typing import Any

from comity.batch.plan import Plan
from comity.batch.pool import Pool
from comity.batch.post import Parcel, answer_all, dismiss, pack
from comity.batch.tasks import Answer, Task
from comity.errors import ComityError, import_extra

_AHEAD = 4096
_SECONDS_TO_CONNECT = 10
# Dask spends some milliseconds on each of its tasks, so one of them carries several documents.
# Bundles grow as the batch goes on, so that a short batch still reaches every worker.
_LARGEST_BUNDLE = 16
_DOCUMENTS_TO_GROW = 16
_DEADLY = Answer(
    problem="one Dask worker after another died while it held this document. "
    "Run the command again, with more memory for each worker."
)


@contextmanager
def cluster_pool(plan: Plan, address: str, tell: Callable[[str], None]) -> Iterator[Pool]:
    """The workers of the scheduler at `address`. If one is lost, the scheduler redoes its tasks."""
    with _connect(address) as client:
        if not client.nthreads():
            tell(f"{address}: waiting for workers. Start them with: dask worker {address}")
        parcel = pack(plan)
        try:
            yield Pool(_Dispatcher(client, address, parcel).submit, _AHEAD)
        finally:
            if client.status == "running":
                with suppress(OSError):  # A worker that is not reached clears up by itself, later.
                    client.run(dismiss, parcel.batch, on_error="ignore")


def _connect(address: str) -> Any:
    distributed = import_extra("distributed", "cluster")
    # A document is meant to travel in its task, and every fault is reported by us, in one line.
    import_extra("dask", "cluster").config.set(
        {"distributed.admin.large-graph-warning-threshold": "1TB"}
    )
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        asyncio.run(asyncio.wait_for(_knock(distributed, address), _SECONDS_TO_CONNECT))
        return distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:
        cause = "no answer" if isinstance(error, OSError) else f"{error!s:.200}"
        raise ComityError(
            f"{address}: no Dask scheduler could be reached there ({cause}). "
            "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
        ) from error


async def _knock(distributed: Any, address: str) -> None:
    """Try the address first: given a wrong one, such as the dashboard's, a client never returns."""
    options = distributed.Security().get_connection_args("client")
    connection = await distributed.comm.connect(address, _SECONDS_TO_CONNECT, **options)
    await connection.close()


@dataclass(slots=True)
class _Bundle:
    tasks: list[Task] = field(default_factory=list)
    future: Future[list[Answer]] | None = None
    answers: list[Answer] | None = None


class _Dispatcher:
    def __init__(self, client: Any, address: str, parcel: Parcel) -> None:
        self._client, self._address = client, address
        self._executor = client.get_executor(pure=False)
        # A task, unlike scattered data, is made again if every worker that held it is lost.
        self._parcel = client.submit(copy, parcel, pure=False)
        self._largest = 1 if parcel.plan.job.may_be_neural else _LARGEST_BUNDLE
        self._lock = Lock()
        self._filling = _Bundle()
        self._count = 0

    def submit(self, task: Task) -> Callable[[], Answer]:
        with self._lock:
            if self._filling.future is not None:
                self._filling = _Bundle()
            bundle = self._filling
            bundle.tasks.append(task)
            self._count += 1
            if len(bundle.tasks) >= min(self._largest, self._count / _DOCUMENTS_TO_GROW):
                bundle.future = self._send(bundle.tasks)
            return partial(self._answer, bundle, len(bundle.tasks) - 1)

    def _answer(self, bundle: _Bundle, position: int) -> Answer:
        with self._lock:
            # A bundle that is waited for goes as it is: no more documents may be coming.
            bundle.future = bundle.future or self._send(bundle.tasks)
        bundle.answers = bundle.answers or self._collect(bundle.future, bundle.tasks)
        return bundle.answers[position]

    def _send(self, tasks: list[Task]) -> Future[list[Answer]]:
        with self._reporting():
            future: Future[list[Answer]] = self._executor.submit(answer_all, self._parcel, tasks)
            return future

    def _collect(self, future: Future[list[Answer]], tasks: list[Task]) -> list[Answer]:
        from distributed import KilledWorker

        with self._reporting():
            while not wait([future], timeout=0.5).done:
                if self._client.status != "running":
                    raise CancelledError
            if not isinstance(future.exception(), KilledWorker):
                return future.result()
        if len(tasks) == 1:
            return [_DEADLY]
        # One of them may be using up a whole machine's memory. Alone, it costs only itself.
        return [self._collect(self._send([task]), [task])[0] for task in tasks]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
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
