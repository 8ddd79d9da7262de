"""Find the documents in files, folders, archives, tables and standard input, one at a time."""

import io
import json
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, Any, Protocol, cast

from comity.documents.containers import (
    DOCUMENT_SUFFIXES,
    HEAD_BYTES,
    LINES_SUFFIXES,
    ZIP,
    container_kind,
    damaged,
)
from comity.documents.json_lines import (
    DAMAGE,
    decompressed,
    parse_json,
    parse_object,
    split_lines,
)
from comity.documents.read import load_bytes, read_bytes, unreadable
from comity.documents.records import FIELDS, Record, read_record
from comity.documents.spreadsheets import csv_rows, workbook_sheets
from comity.documents.tables import NoTextColumnError, Row, table_records
from comity.documents.validation import MAX_BYTES, check_size
from comity.errors import InputError
from comity.text.words import word_set

STDIN = "stdin"
MAX_NESTING = 3
"""How many archives may stand one inside another."""
MAX_EXPANSION = 100
"""An input may unpack to this many times its size, and to `MAX_BYTES` besides."""

_LEAST_MEMBER_BYTES = 2000  # What an empty member counts for, since it too takes time.
_OPENS_JSON = re.compile(rb'\s*(?:\[\s*)?\{\s*"')
_OPENS_LIST = re.compile(rb"\s*\[\s*\{")
_OPENS_LINES = re.compile(rb'\s*\{ *"')
_OPENS_DOCUMENT = re.compile(rb"%PDF-|\{\\rtf|PK\x03\x04")
# Word leaves a "~$" lock file beside each open document, and Windows and macOS leave the others.
_HIDDEN = re.compile(r"(?i)\.(?!\.$)|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$")
# What a saved web page or a client's file holds besides documents.
_OTHER_SUFFIXES = word_set("""
    .png .jpg .jpeg .gif .bmp .webp .heic .svg .ico .mp3 .m4a .wav .mp4 .mov .avi
    .css .js .download .woff .woff2 .ttf .py .sh .bat .exe .dll .lnk .url .ini .log .db .tmp
""")

Tell = Callable[[str], None]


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
    paths: Iterable[str | os.PathLike[str]],
    skip: Callable[[Path], bool] = lambda path: False,
    tell: Tell = warnings.warn,
) -> Iterator[Source]:
    """Every document under `paths`, in order. This never raises: a bad input's `load` does.

    A file's id is its path as given, and a member's is its archive's and its own. A record's or a
    row's is its `id`, or else its file and line. A folder's files for which `skip` is true are
    passed over. `tell` is given a line about whatever else is left out.
    """
    for path in map(Path, paths):
        if str(path) == "-":
            yield from _Unpacker(tell, MAX_BYTES).sources(sys.stdin.buffer, STDIN)
        elif os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            yield from _or_refusal(_in_folder(path, skip, tell), str(path), "folder")
        else:
            yield from _in_file(path, tell)


def sources_in(data: bytes, name: str, tell: Tell = warnings.warn) -> Iterator[Source]:
    """The documents in one file's contents, as `find_sources` gives them."""
    return _Unpacker(tell, len(data)).sources(io.BytesIO(data), name)


def is_pipe(path: Path) -> bool:
    """Whether `path` names a pipe, which can be read only once. This never raises."""
    return os.path.exists(path) and path.is_fifo()  # noqa: PTH110


def _in_folder(folder: Path, skip: Callable[[Path], bool], tell: Tell) -> Iterator[Source]:
    failures: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=failures.append):
        folders[:] = sorted(name for name in folders if not _HIDDEN.match(name))
        for link in filter(Path.is_symlink, (Path(parent, name) for name in folders)):
            tell(_skipped(link, "it is a link to a folder"))
        for path in (Path(parent, name) for name in sorted(names) if not _HIDDEN.match(name)):
            if not skip(path):
                yield from _in_file(path, tell, named=False)
    for error in failures:
        yield _refused(unreadable(error.filename, error))


def _in_file(path: Path, tell: Tell, named: bool = True) -> Iterator[Source]:
    try:
        if path.is_fifo() and (not named or path.suffix.lower() in DOCUMENT_SUFFIXES):
            yield FileSource(str(path), path)  # It may never open, so a worker tries it.
            return
        with path.open("rb") as file:
            unpacker = _Unpacker(tell, path.stat().st_size or MAX_BYTES)
            yield from unpacker.sources(file, str(path), named, path if path.is_file() else None)
    except OSError as error:
        yield _refused(unreadable(str(path), error))


class _Unpacker:
    """Finds the documents in one input, within the limits on nesting and unpacked size."""

    def __init__(self, tell: Tell, size: int) -> None:
        self._tell = tell
        self._bytes_left = MAX_BYTES + MAX_EXPANSION * size
        self._depth = 0

    def sources(
        self, file: IO[bytes], name: str, named: bool = True, path: Path | None = None
    ) -> Iterator[Source]:
        """`named` is false for what a folder or archive holds. `path` is `file`'s, on the disk."""
        try:
            packed = _buffered(file)
            suffix = PurePath(name).suffix.lower()
            is_other = suffix in _OTHER_SUFFIXES and not named
            if is_other and not _OPENS_DOCUMENT.match(packed.peek(8)):
                self._tell(_skipped(name, f"a {suffix} file is seldom a document"))
                return
            stream = decompressed(packed)
            yield from self._in_stream(stream, name, path if stream is packed else None)
        except InputError as error:
            yield _refused(error)
        except DAMAGE:
            yield _refused(damaged(name))

    def _in_stream(
        self, stream: io.BufferedReader, name: str, path: Path | None
    ) -> Iterator[Source]:
        # Lines are told by a peek, so that a slow pipe's first record is not kept waiting.
        start = stream.peek(64)[:256].lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"")
        suffixes = {suffix.lower() for suffix in PurePath(name).suffixes}
        has_lines = suffixes & LINES_SUFFIXES or (name == STDIN and _OPENS_LINES.match(start))
        if has_lines and start.strip() and not (_OPENS_LIST.match(start) or start.startswith(ZIP)):
            yield from _in_lines(stream, name)
            return
        head = stream.read(HEAD_BYTES)
        file: IO[bytes] = stream
        if path is not None:
            file.seek(0)
        else:
            file = io.BufferedReader(_Resumed(head, stream))
            if head.startswith(ZIP):  # A zip lists its members at its end.
                file = io.BytesIO(_whole(file, name))
        kind = container_kind(head, file, name)
        if file.seekable():
            file.seek(0)
        if kind == "table":
            yield from self._in_table(csv_rows(file, head, name), name)
        elif kind == "workbook":
            yield from self._in_workbook(file, name)
        elif kind is not None:
            yield from _or_refusal(self._in_archive(file, name, kind), name, "archive")
        elif _OPENS_JSON.match(start):
            yield from _in_json(_whole(file, name), name)
        else:
            yield BytesSource(name, _whole(file, name)) if path is None else FileSource(name, path)

    def _in_table(self, rows: Iterator[Row], name: str) -> Iterator[Source]:
        for row in table_records(rows, name, self._tell):
            yield _refused(row) if isinstance(row, InputError) else record_source(row[1], row[0])

    def _in_workbook(self, file: IO[bytes], name: str) -> Iterator[Source]:
        from comity.documents.archives import zip_members

        # Its cells' text is kept apart from its rows, and must be held whole.
        size = sum(member.size for member in zip_members(file, name))
        if size > MAX_BYTES:
            raise InputError(name, f"it unpacks to over {MAX_BYTES:,} bytes. Save it as CSV.")
        self._count(size, name)
        sheets, without_text = 0, []
        for place, rows in workbook_sheets(file, name, self._tell):
            sheets += 1
            try:
                yield from self._in_table(rows, place)
            except NoTextColumnError as error:
                without_text.append(error)
            except InputError as error:
                yield _refused(error)
        if len(without_text) == sheets:
            problem = "it has no sheet that Comity can read. Save its table as CSV."
            raise without_text[0] if sheets else InputError(name, problem)
        for sheet in without_text:
            self._tell(f"{sheet.name}: skipped, since the sheet has no column of text.")

    def _in_archive(self, file: IO[bytes], name: str, kind: str) -> Iterator[Source]:
        from comity.documents.archives import DAMAGED_MEMBER, Member, tar_members, zip_members

        if self._depth == MAX_NESTING:
            raise InputError(name, f"it lies within {MAX_NESTING} other archives. Unpack them.")
        members: Iterable[Member]
        if kind == "zip":
            members = zip_members(file, name)
            self._count(sum(max(one.size, _LEAST_MEMBER_BYTES) for one in members), name)
        else:
            members = tar_members(file, name)
        for member in members:
            place = f"{name}/{member.path}"
            if kind == "tar":
                self._count(max(member.size, _LEAST_MEMBER_BYTES), name)
            if any(map(_HIDDEN.match, PurePosixPath(member.path).parts)):
                continue
            self._depth += 1
            try:
                with member.open() as contents:
                    yield from self.sources(contents, place, named=False)
            except InputError as error:
                yield _refused(error)
            except (*DAMAGED_MEMBER, *DAMAGE):
                yield _refused(damaged(place))
            self._depth -= 1

    def _count(self, size: int, name: str) -> None:
        if size > self._bytes_left:
            raise InputError(
                name,
                f"it unpacks to more than {MAX_EXPANSION} times its size, as documents do not. "
                "If you trust it, unpack it and give the folder.",
            )
        self._bytes_left -= size


class _Resumed(io.RawIOBase):
    """A stream from its start again, after `head` was read from it."""

    def __init__(self, head: bytes, rest: io.BufferedReader) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or self._rest.readinto1(buffer)


def _whole(file: IO[bytes], name: str) -> bytes:
    data = file.read(MAX_BYTES + 1)
    check_size(name, len(data), MAX_BYTES, "bytes")
    return data


def _or_refusal(sources: Iterator[Source], name: str, holder: str) -> Iterator[Source]:
    problem = (
        f"the {holder} holds no judgments. Give PDF, Word, HTML, RTF, text or other documents."
    )
    yield next(sources, RefusedSource(name, problem))
    yield from sources


def _skipped(name: Path | str, reason: str) -> str:
    return f"{name}: skipped, since {reason}. To try it, give it as an input by itself."


def _in_lines(stream: io.BufferedReader, name: str) -> Iterator[Source]:
    for number, line in split_lines(stream, name):
        place = f"{name}:{number}"
        try:
            yield record_source(parse_object(line, place), place)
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
            yield record_source(item if isinstance(item, dict) else {}, f"{name}:{position}")
    elif isinstance(value, dict) and "casebody" not in value:
        yield record_source(value, name)
    else:
        yield BytesSource(name, data)


def record_source(fields: dict[str, Any], place: str) -> Source:
    """The source of one record, whose id is `place` unless it has its own."""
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
