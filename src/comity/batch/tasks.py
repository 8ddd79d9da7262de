"""What goes to a worker for each input, and what comes back."""

import pickle
import stat
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from comity.documents.inputs import BytesSource, FileSource, Record, Source
from comity.documents.read import load_bytes
from comity.errors import InputError

# Fixed, so that a task's key does not change with the version of Python.
_PROTOCOL = 5


@dataclass(frozen=True, slots=True)
class Task:
    id: str
    payload: bytes
    """The pickled source. It holds the document itself, so a worker needs none of our files."""
    repeatable: bool = True
    """False for a named pipe, whose path says nothing of what will come through it."""

    @property
    def key(self) -> bytes | None:
        """Equal only for tasks with the same id and the same contents."""
        return sha256(self.payload).digest() if self.repeatable else None


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    """The result, in the format that was asked for."""
    warnings: tuple[str, ...] = ()
    problem: str | None = None
    """Why there is no result."""
    waited: float | None = None
    """The limit, in seconds, that the document ran past."""


@dataclass(frozen=True, slots=True)
class _Unusable:
    id: str
    problem: str

    def load(self) -> Record:
        raise InputError(self.id, self.problem)


def make_task(source: Source) -> Task:
    """A file is read here and only here, so the bytes in the key are those that get a result."""
    try:
        if isinstance(source, FileSource) and not _may_block(source.path):
            source = BytesSource(source.id, load_bytes(source.path))
        return Task(source.id, pickle.dumps(source, _PROTOCOL), not isinstance(source, FileSource))
    except InputError as error:
        return make_task(_Unusable(source.id, error.problem))
    except RecursionError:
        return make_task(_Unusable(source.id, 'it is nested too deeply. Give "text" a string.'))


def _may_block(path: Path) -> bool:
    """True for a named pipe or a device, which a worker opens, under its limit of time."""
    try:
        return not stat.S_ISREG(path.stat().st_mode)
    except OSError:
        return False
