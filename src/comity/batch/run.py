"""Stream sources through a pool into a sink, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, replace

from comity.batch.identity import model_stamp
from comity.batch.plan import Plan
from comity.batch.pool import Pool
from comity.batch.sinks import Sink
from comity.batch.tasks import Answer, Task, make_task
from comity.documents.inputs import Source
from comity.errors import ComityError

_MOST_BYTES_AHEAD = 256_000_000


@dataclass(slots=True)
class Tally:
    inputs: int = 0
    failed: int = 0
    recalled: int = 0
    """The inputs whose answers an earlier run had given."""


def run_batch(
    sources: Iterable[Source],
    plan: Plan,
    pool: AbstractContextManager[Pool],
    sink: Sink,
    observe: Callable[[str, Answer], None],
) -> Tally:
    """Write an answer for each source. `observe` sees each first, and may raise to stop the batch.

    This thread reads and another writes, so a result never waits for a slow pipe's next input.
    """
    writer = _Writer(plan, sink, observe)
    # The pool closes first: that frees the writer if it is waiting for an answer.
    with ThreadPoolExecutor(1) as thread, ExitStack() as stack:
        workers = stack.enter_context(pool)
        stack.callback(writer.stop)
        ahead: deque[tuple[Future[None], int]] = deque()
        size = 0
        for task in map(make_task, sources):
            key = task.key
            known = _still_true(sink.recall(key), plan, task)
            coming = known or workers.submit(task)
            ahead.append((thread.submit(writer.write, task.id, key, coming), len(task.payload)))
            size += len(task.payload)
            while ahead and (
                ahead[0][0].done() or len(ahead) >= workers.ahead or size > _MOST_BYTES_AHEAD
            ):
                written, length = ahead.popleft()
                written.result()
                size -= length
        for written, _ in ahead:
            written.result()
    sink.finish(failed=writer.tally.failed > 0)
    return writer.tally


def _still_true(earlier: Answer | None, plan: Plan, task: Task) -> Answer | None:
    """A failure is tried again, since its cause may be gone, unless it would be the same wait."""
    if earlier is None or earlier.problem is None:
        return earlier
    return earlier if earlier.waited and earlier.waited >= plan.limit(task) else None


class _Writer:
    def __init__(self, plan: Plan, sink: Sink, observe: Callable[[str, Answer], None]) -> None:
        self._plan, self._sink, self._observe = plan, sink, observe
        self._model = model_stamp(plan.job)
        self._stopped = False
        self.tally = Tally()

    def write(self, id: str, key: bytes | None, coming: Answer | Callable[[], Answer]) -> None:
        if self._stopped:
            return
        try:
            answer = coming if isinstance(coming, Answer) else self._receive(id, coming)
            self._observe(id, answer)
            self._sink.write(key, answer)
        except BaseException:
            self.stop()  # A later result would leave a gap before it.
            raise
        self.tally.inputs += 1
        self.tally.failed += answer.problem is not None
        self.tally.recalled += answer is coming

    def stop(self) -> None:
        self._stopped = True

    def _receive(self, id: str, wait: Callable[[], Answer]) -> Answer:
        answer = wait()
        if model_stamp(self._plan.job) != self._model:
            raise ComityError(
                f"{self._plan.job.model}: the model changed while the batch ran, so it was stopped "
                "before results were mixed. Run the command again."
            )
        if answer.problem is None:
            return answer
        return replace(answer, text=self._plan.layout.failure(id, answer.problem))
