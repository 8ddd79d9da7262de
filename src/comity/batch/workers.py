"""Worker processes, which are ended and replaced when a document hangs or crashes them.

They are plain subprocesses: a pool of `multiprocessing` cannot end one task, and cannot be
started inside a Dask worker.
"""

import math
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import IO, cast

from comity.batch.child import Step
from comity.batch.plan import Plan
from comity.batch.tasks import Answer, Task
from comity.errors import ComityError

# -P keeps the working folder, which may hold anyone's files, off the path of imports.
_COMMAND = (sys.executable, "-P", "-c", "from comity.batch.child import main; main()")
_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_TORCH_THREADS = ("OMP_NUM_THREADS", "MKL_NUM_THREADS")
_TICK = 0.25


class Crew:
    """The workers of one plan: one for each thread that asks for an answer at the same time."""

    def __init__(self, plan: Plan, *, alone: bool = False) -> None:
        """`alone` says that there will be one worker, so a neural model may use every core."""
        self._plan = plan
        held = _BLAS_THREADS + (() if alone and plan.job.may_be_neural else _TORCH_THREADS)
        self._environment = {
            **os.environ,
            **dict.fromkeys(held, "1"),
            "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        }
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._closed = False

    def answer(self, task: Task) -> Answer:
        """A result or a failure. Only what would fail for every document is raised."""
        # One death may be the system's doing. A document is blamed when it kills a new worker too.
        for fresh in (False, True):
            worker = self._take(fresh)
            try:
                answer = worker.answer(task)
            finally:
                self._give_back(worker)
            if answer is not None:
                return answer
        if not worker.loaded:
            raise ComityError(
                f"a worker died while it loaded ({worker.fate}). "
                "If memory is short, use fewer --jobs."
            )
        return Answer(
            problem=f"it crashed the process that was working on it ({worker.fate}). "
            "It may be damaged: download it again, or try it in another format."
        )

    def close(self) -> None:
        """End every worker at once. Answers that are under way raise."""
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
            while self._idle:
                self._idle.pop().close()

    def _take(self, fresh: bool) -> "_Worker":
        with self._lock:
            self._refuse_if_closed()
            reuse = self._idle and not fresh
            worker = self._idle.pop() if reuse else _Worker(self._plan, self._environment)
            self._busy.add(worker)
            return worker

    def _give_back(self, worker: "_Worker") -> None:
        with self._lock:
            self._busy.remove(worker)
            if worker.sound and not self._closed:
                self._idle.append(worker)
            else:
                worker.close()
            self._refuse_if_closed()

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise ComityError("the batch was stopped.")


class _Worker:
    """One process, and a thread that ends it when it runs past its deadline."""

    def __init__(self, plan: Plan, environment: dict[str, str]) -> None:
        self._plan = plan
        self._process = subprocess.Popen(
            _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self.loaded = False
        self.sound = True
        self._lock = Lock()
        self._seconds_left = math.inf
        self._overdue = False
        self._closed = Event()
        Thread(target=self._watch, daemon=True).start()

    def answer(self, task: Task) -> Answer | None:
        """None if the process died."""
        limit = self._plan.limit(task)
        try:
            if not self.loaded:
                self._send(pickle.dumps(self._plan))
                self.loaded = self._receive() is Step.LOADED
            self._allow(limit)
            self._send(task.payload)
            while not isinstance(reply := self._receive(), Answer):
                if self._plan.limits_reading_only:
                    self._allow(math.inf)
            return reply
        except (OSError, EOFError, pickle.UnpicklingError):
            self.sound = False
            return _too_slow(limit) if self._overdue else None
        finally:
            self._allow(math.inf)

    @property
    def fate(self) -> str:
        """How the process ended."""
        status = self._process.wait()
        if status >= 0:
            return f"exit status {status}"
        if status == -signal.SIGKILL:
            return "killed, perhaps for want of memory"
        return str(signal.strsignal(-status)).lower()

    def kill(self) -> None:
        self.sound = False
        self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self.kill()
        self._process.wait()
        self._replies.close()
        with suppress(OSError):  # A request that was never taken is still in the buffer.
            self._requests.close()

    def _send(self, request: bytes) -> None:
        pickle.dump(request, self._requests)
        self._requests.flush()

    def _receive(self) -> object:
        reply = pickle.load(self._replies)
        if isinstance(reply, ComityError):
            self.sound = False
            raise reply
        return reply

    def _allow(self, seconds: float) -> None:
        with self._lock:
            self._seconds_left = seconds

    def _watch(self) -> None:
        # Ticks are counted, not the clock, so that Ctrl-Z or a closed lid fails no document.
        while not self._closed.wait(_TICK):
            with self._lock:
                self._seconds_left -= _TICK
                if self._seconds_left < 0:
                    self._overdue = True
                    self.kill()


def _too_slow(limit: float) -> Answer:
    return Answer(
        problem=f"it timed out, with no result after {limit:g} s. "
        "It may be damaged. If it is only long, give it more time with --timeout.",
        waited=limit,
    )
