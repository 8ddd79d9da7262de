"""Where a batch's answers go: to a stream, or to a file that can be resumed."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO, Protocol

from comity.batch.journal import Run, journal_path
from comity.batch.layouts import Layout
from comity.batch.results import ResultFile
from comity.batch.tasks import Answer
from comity.errors import ComityError

_BLOCK = 1 << 20


class Store(Protocol):
    """See `ResultFile`."""

    def recall(self, key: bytes) -> Answer | None: ...
    def append(
        self, data: bytes, key: bytes | None = None, answer: Answer | None = None
    ) -> None: ...
    def hold(self, data: bytes, key: bytes, answer: Answer) -> None: ...
    def finish(self, *, failed: bool) -> None: ...


class Stream:
    """A store that remembers nothing."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def recall(self, key: bytes) -> None:
        return None

    def append(self, data: bytes, key: bytes | None = None, answer: Answer | None = None) -> None:
        self._stream.write(data)
        self._stream.flush()

    def hold(self, data: bytes, key: bytes, answer: Answer) -> None:
        return None

    def finish(self, *, failed: bool) -> None:
        return None


class Sink:
    """Lays answers out in a store, one after another."""

    def __init__(self, store: Store, layout: Layout) -> None:
        self._store, self._layout = store, layout
        self._started = False

    def recall(self, key: bytes | None) -> Answer | None:
        return None if key is None else self._store.recall(key)

    def write(self, key: bytes | None, answer: Answer) -> None:
        if answer.text:
            self._append(self._layout.separator if self._started else self._layout.head)
            self._started = True
        self._store.append(answer.text.encode(errors="replace"), key, answer)

    def finish(self, *, failed: bool) -> None:
        self._append(("" if self._started else self._layout.head) + self._layout.tail)
        self._store.finish(failed=failed)

    def _append(self, text: str) -> None:
        if text:
            self._store.append(text.encode())


class _BindingSink(Sink):
    """For a file that is written whole at the end. Until then the fragments wait on the disk."""

    def __init__(self, store: Store, layout: Layout, waiting: BinaryIO) -> None:
        super().__init__(store, layout)
        self._waiting = waiting

    def write(self, key: bytes | None, answer: Answer) -> None:
        data = answer.text.encode(errors="replace")
        self._waiting.write(len(data).to_bytes(8) + data)
        if key is not None:
            self._store.hold(data, key, answer)

    def finish(self, *, failed: bool) -> None:
        assert self._layout.bind is not None
        with TemporaryFile() as whole:
            self._layout.bind(_fragments(self._waiting), whole)
            whole.seek(0)
            while block := whole.read(_BLOCK):
                self._store.append(block)
        self._store.finish(failed=failed)


@contextmanager
def open_sink(store: Store, layout: Layout) -> Iterator[Sink]:
    if layout.bind is None:
        yield Sink(store, layout)
    else:
        with TemporaryFile() as waiting:
            yield _BindingSink(store, layout, waiting)


def _fragments(file: BinaryIO) -> Iterator[str]:
    file.seek(0)
    while length := file.read(8):
        yield file.read(int.from_bytes(length)).decode()


@contextmanager
def open_file(out: Path, run: Run, tell: Callable[[str], None]) -> Iterator[Store]:
    """A file of results, or a plain stream where `out` is a device or a pipe."""
    if out.parent in (Path("/dev"), Path("/dev/fd")) or (out.exists() and not out.is_file()):
        with out.open("ab") as stream:
            yield Stream(stream)
        return
    out = out.resolve() if out.is_symlink() else out
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(ResultFile(out, run, tell)) as file:
            yield file
    except sqlite3.Error as error:
        raise ComityError(
            f"{journal_path(out)}: {error}. If the disk is full, make room and run the command "
            "again. Otherwise delete this journal, and the batch will start afresh."
        ) from error
