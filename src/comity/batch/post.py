"""The part of a batch that runs on a Dask worker.

Each of its threads keeps one of our worker processes, so a document that hangs or crashes is
dealt with as on one machine, and does not take the Dask worker down.
"""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock, Timer
from uuid import uuid4

from comity.batch.identity import files_in, release
from comity.batch.plan import Plan
from comity.batch.tasks import Answer, Task
from comity.batch.workers import Crew
from comity.errors import ComityError

# A client that is killed dismisses nobody.
_SECONDS_IDLE = 300


@dataclass(frozen=True, slots=True)
class Parcel:
    """All that a Dask worker needs to know of a batch."""

    batch: str
    plan: Plan
    release: str
    model: dict[str, bytes]
    """The files of the model's folder, by their paths within it."""


def pack(plan: Plan) -> Parcel:
    folder, model = plan.job.model, {}
    if folder is not None:
        model = {p.relative_to(folder).as_posix(): p.read_bytes() for p in files_in(folder)}
    return Parcel(uuid4().hex, plan, release(), model)


class _Post:
    """One batch's processes and its copy of the model."""

    def __init__(self, parcel: Parcel) -> None:
        from distributed import get_worker

        worker, plan = get_worker(), parcel.plan
        if release() != parcel.release:
            raise ComityError(
                f"{worker.address}: this worker has another release of Comity, whose results may "
                "differ. Install the same one on every machine, and restart the workers."
            )
        self.folder = Path(mkdtemp(prefix="comity-", dir=worker.local_directory))
        for name, data in parcel.model.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(data)
        if parcel.model:
            plan = replace(plan, job=replace(plan.job, model=self.folder))
        self.crew = Crew(plan)
        self.begun = self.ended = 0


# Posts stay out of Dask's own store, which drops a copy whenever no task is using it.
_posts: dict[str, _Post] = {}
_lock = Lock()


def answer_all(parcel: Parcel, tasks: list[Task]) -> list[Answer]:
    with _lock:
        if parcel.batch not in _posts:
            _posts[parcel.batch] = _Post(parcel)
            _watch(parcel.batch, begun=0)
        post = _posts[parcel.batch]
        post.begun += 1
    try:
        return list(map(post.crew.answer, tasks))
    finally:
        with _lock:
            post.ended += 1


def dismiss(batch: str) -> None:
    """End a batch's processes, and delete its model."""
    with _lock:
        _clear(batch)


def _clear(batch: str) -> None:
    if post := _posts.pop(batch, None):
        post.crew.close()
        shutil.rmtree(post.folder, ignore_errors=True)


def _watch(batch: str, begun: int) -> None:
    """Clear the post if, some time from now, it is idle and has begun nothing more."""

    def look() -> None:
        with _lock:
            post = _posts.get(batch)
            if post is None or post.begun == post.ended == begun:
                _clear(batch)
            else:
                _watch(batch, post.begun)

    timer = Timer(_SECONDS_IDLE, look)
    timer.daemon = True
    timer.start()
