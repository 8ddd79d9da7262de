"""Where tasks are answered: by default, in worker processes on this machine."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from comity.batch.plan import Plan
from comity.batch.tasks import Answer, Task
from comity.batch.workers import Crew

# Enough that the others stay busy while one worker has a judgment thirty times the usual length.
_AHEAD_PER_JOB = 32
_MOST_JOBS_PER_CORE = 4


@dataclass(frozen=True, slots=True)
class Pool:
    submit: Callable[[Task], Callable[[], Answer]]
    """Starts a task, and gives a function that waits for its answer."""
    ahead: int
    """How many tasks may be under way."""


@contextmanager
def local_pool(plan: Plan, jobs: int) -> Iterator[Pool]:
    """At most `jobs` workers, or one a core for 0. Each is started when there is work for it."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    jobs = min(jobs, _MOST_JOBS_PER_CORE * (cores or 1)) or cores or 1
    crew = Crew(plan, alone=jobs == 1)
    threads = ThreadPoolExecutor(jobs)
    try:
        yield Pool(lambda task: threads.submit(crew.answer, task).result, _AHEAD_PER_JOB * jobs)
    finally:
        crew.close()
        threads.shutdown(cancel_futures=True)
