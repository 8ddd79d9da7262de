"""The program that a worker process runs.

It takes a `Plan` on standard input, then one task's payload at a time. It replies `Step.LOADED`
to the plan, and `Step.READ` and an `Answer` to a task. A `ComityError` in place of either stops
the batch.
"""

import gc
import logging
import os
import pickle
import signal
import traceback
from collections.abc import Callable
from enum import Enum
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from comity.batch.plan import Plan
from comity.batch.tasks import Answer
from comity.documents.records import Record
from comity.documents.sentences import split_sentences
from comity.errors import ComityError, InputError


class Step(Enum):
    LOADED = "loaded"
    READ = "read"


def main() -> None:
    # Ctrl-C reaches every process of the terminal's group. The parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), requests), daemon=True).start()
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not land among the replies.

    def reply(message: object) -> None:
        try:
            replies.write(pickle.dumps(message))
            replies.flush()
        except OSError:
            os._exit(0)

    try:
        plan, work = _load(requests.get())
        reply(Step.LOADED)
        while True:
            reply(_answer(plan, work, requests.get(), lambda: reply(Step.READ)))
    except ComityError as error:
        reply(ComityError(str(error)))


def _listen(stream: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    """Pass requests on, and end the process when the parent has gone, even in mid-hang."""
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def _load(request: bytes) -> tuple[Plan, Callable[[Record], Any]]:
    """Do the slow first steps, so that they count against no document's limit."""
    gc.disable()  # What is loaded here stays for good: searching it for garbage is wasted time.
    try:
        plan: Plan = pickle.loads(request)
        if plan.narrated:
            _narrate()
        work = plan.job.load()
        split_sentences("This loads the splitter.")
    except ComityError:
        raise
    except Exception as error:
        raise ComityError(f"a worker could not start ({_describe(error)}).") from error
    gc.freeze()
    gc.enable()
    return plan, work


def _narrate() -> None:
    log = logging.getLogger("comity")
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False


def _answer(
    plan: Plan, work: Callable[[Record], Any], payload: bytes, on_read: Callable[[], None]
) -> Answer:
    try:
        record = pickle.loads(payload).load()
        on_read()
        text = plan.layout.fragment(work(record), record.judgment)
    except InputError as error:
        return Answer(problem=error.problem)
    except ComityError:
        raise
    except MemoryError:
        return Answer(problem="it needs more memory than there is. Split it, or use fewer --jobs.")
    except Exception as error:
        return Answer(
            problem=f"Comity failed on it ({_describe(error)}). "
            "Try the judgment in another format, and report this fault."
        )
    return Answer(text, record.judgment.warnings)


def _describe(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    cause = " ".join(f"{type(error).__name__}: {error}"[:200].split()).removesuffix(":")
    return f"{cause}, at {Path(place.filename).name}:{place.lineno}"
