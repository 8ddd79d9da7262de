"""Find the judgments in files, folders, JSON Lines and standard input, one at a time."""

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Protocol, cast

from comity.documents.json_lines import (
    DAMAGE,
    decompressed,
    parse_json,
    parse_object,
    split_lines,
)
from comity.documents.read import load_bytes, read_bytes, unreadable
from comity.documents.records import FIELDS, Record, read_record
from comity.documents.validation import MAX_BYTES, check_size
from comity.errors import InputError

STDIN = "stdin"
_DOCUMENTS = {".pdf", ".docx", ".doc", ".html", ".htm", ".xhtml", ".xml", ".rtf", ".txt", ".md"}
_LINES = {".jsonl", ".ndjson"}
_STREAMED = {*_LINES, ".json", ".gz", ".bz2", ".xz"}
_OPENS_JSON = re.compile(rb'\s*(?:\[\s*)?\{\s*"')
_OPENS_LIST = re.compile(rb"\s*\[\s*\{")
_OPENS_LINES = re.compile(rb'\s*\{ *"')


class Source(Protocol):
    """One judgment, not yet read. It can be sent to another process."""

    @property
    def id(self) -> str: ...

    def load(self) -> Record:
        """Read it, or raise `InputError`."""


@dataclass(frozen=True, slots=True)
class FileSource:
    """A file that holds one judgment."""

    id: str
    path: Path

    def load(self) -> Record:
        return Record(read_bytes(load_bytes(self.path), self.id))


@dataclass(frozen=True, slots=True)
class BytesSource:
    """The contents of a file that holds one judgment."""

    id: str
    data: bytes

    def load(self) -> Record:
        return Record(read_bytes(self.data, self.id))


@dataclass(frozen=True, slots=True)
class _Fields:
    id: str
    fields: dict[str, Any]

    def load(self) -> Record:
        return read_record(self.fields, self.id)


@dataclass(frozen=True, slots=True)
class RefusedSource:
    """An input that is already known to be unusable."""

    id: str
    problem: str

    def load(self) -> Record:
        raise InputError(self.id, self.problem)


def find_sources(
    paths: Iterable[str | os.PathLike[str]], skip: Callable[[Path], bool] = lambda path: False
) -> Iterator[Source]:
    """Every judgment under `paths`, in order. This never raises: a bad input's `load` does.

    A file's id is its path as given; a record's is its `id`, or else its file and line.
    A folder's files for which `skip` is true are passed over.
    """
    for path in map(Path, paths):
        if str(path) == "-":
            yield from _in_stream(_buffered(sys.stdin.buffer), STDIN)
        elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            yield from _in_folder(path, skip)
        else:
            yield from _in_file(path)


def sources_in(data: bytes, name: str) -> Iterator[Source]:
    """The judgments in one file's contents."""
    if Path(name).suffix.lower() in _DOCUMENTS:
        yield BytesSource(name, data)
    else:
        yield from _in_stream(_buffered(io.BytesIO(data)), name)


def _in_folder(folder: Path, skip: Callable[[Path], bool]) -> Iterator[Source]:
    found = False
    failures: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            path = Path(parent, name)
            # Word leaves a "~$" lock file beside each open document.
            is_hidden = name.startswith((".", "~$"))
            if path.suffix.lower() in _DOCUMENTS | _STREAMED and not is_hidden and not skip(path):
                found = True
                yield from _in_file(path)
    for error in failures:
        yield _refused(unreadable(error.filename, error))
    if not found and not failures:
        yield RefusedSource(
            str(folder),
            "the folder holds no judgments. Give PDF, Word, HTML, XML, RTF, JSON or text files.",
        )


def _in_file(path: Path) -> Iterator[Source]:
    if path.suffix.lower() in _DOCUMENTS:
        yield FileSource(str(path), path)
        return
    try:
        with path.open("rb") as file:
            yield from _in_stream(file, str(path))
    except OSError as error:
        yield _refused(unreadable(str(path), error))


def _in_stream(packed: io.BufferedReader, name: str) -> Iterator[Source]:
    try:
        stream = decompressed(packed)
        head = stream.peek(64).lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"")
        suffixes = {suffix.lower() for suffix in Path(name).suffixes}
        has_lines = suffixes & _LINES or (name == STDIN and _OPENS_LINES.match(head))
        if has_lines and head.strip() and not _OPENS_LIST.match(head):
            yield from _in_lines(stream, name)
            return
        data = stream.read(MAX_BYTES + 1)
        check_size(name, len(data), MAX_BYTES, "bytes")
        yield from _in_json(data, name) if _OPENS_JSON.match(head) else [BytesSource(name, data)]
    except InputError as error:
        yield _refused(error)
    except DAMAGE:
        yield RefusedSource(name, "it is damaged or cut short. Download it again.")


def _in_lines(stream: io.BufferedReader, name: str) -> Iterator[Source]:
    for number, line in split_lines(stream, name):
        place = f"{name}:{number}"
        try:
            yield _record(parse_object(line, place), place)
        except InputError as error:
            yield _refused(error)


def _in_json(data: bytes, name: str) -> Iterator[Source]:
    """One record, a list of records, or JSON Lines under another suffix."""
    try:
        value = parse_json(data.decode(json.detect_encoding(data), "surrogateescape"), name)
    except InputError:
        if not _OPENS_LINES.match(data):
            raise
        yield from _in_lines(_buffered(io.BytesIO(data)), name)
        return
    if isinstance(value, list):
        for position, item in enumerate(value, 1):
            yield _record(item if isinstance(item, dict) else {}, f"{name}:{position}")
    elif isinstance(value, dict) and "casebody" not in value:
        yield _record(value, name)
    else:
        yield BytesSource(name, data)


def _record(fields: dict[str, Any], place: str) -> Source:
    if "casebody" not in fields:
        fields = {
            k: value for key, value in fields.items() if (k := key.lower()) in ("id", *FIELDS)
        }
    own_id = fields.get("id")
    return _Fields(place if own_id in (None, "") else str(own_id), fields)


def _buffered(stream: IO[bytes]) -> io.BufferedReader:
    if isinstance(stream, io.BufferedReader):
        return stream
    return io.BufferedReader(cast(io.RawIOBase, stream))


def _refused(error: InputError) -> Source:
    return RefusedSource(error.name, error.problem)
