"""Stream JSON Lines, plain or compressed, in bounded memory."""

import bz2
import gzip
import io
import json
import lzma
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, cast

from comity.documents.formats.plain import decode
from comity.documents.read import unreadable
from comity.documents.validation import MAX_BYTES, check_size
from comity.errors import InputError

DAMAGE = (OSError, EOFError, UnicodeError, lzma.LZMAError, zlib.error)


def read_json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each line's number and object. Blank lines are passed over; a bad one is refused."""
    try:
        with path.open("rb") as file:
            for number, line in split_lines(decompressed(file), str(path)):
                yield number, parse_object(line, f"{path}:{number}")
    except OSError as error:
        raise unreadable(str(path), error) from error


def decompressed(stream: io.BufferedReader) -> io.BufferedReader:
    """The stream's contents, unpacked if they are gzip, bzip2 or xz."""
    head = stream.peek(6)
    for magic, opener in ((b"\x1f\x8b", gzip.open), (b"BZh", bz2.open), (b"\xfd7zXZ", lzma.open)):
        if head.startswith(magic):
            return io.BufferedReader(cast(io.RawIOBase, opener(stream)))
    return stream


def split_lines(stream: io.BufferedReader, name: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, after its number."""
    number = 0
    try:
        encoding = json.detect_encoding(stream.peek(4)[:4])
        text: IO[str] = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
        while line := text.readline(MAX_BYTES + 1):
            number += 1
            check_size(f"{name}:{number}", len(line), MAX_BYTES, "bytes")
            if not line.isspace():
                yield number, line
    except DAMAGE as error:
        raise InputError(
            name, f"it is damaged or cut short after line {number:,}. Download it again."
        ) from error


def parse_object(line: str, name: str) -> dict[str, Any]:
    """The JSON object on one line. Anything else is refused."""
    value = parse_json(line, name)
    if not isinstance(value, dict):
        raise InputError(name, 'it is not a JSON object. Write {"id": ..., "text": ...}.')
    return value


def parse_json(text: str, name: str) -> object:
    """The value of JSON text, whatever its encoding was."""
    try:
        # Bytes that were not UTF-8 came through as surrogates, and are decoded here.
        return json.loads(decode(text.encode(errors="surrogateescape"), name), strict=False)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "too deep or too long"
        raise InputError(
            name, f'it is not valid JSON ({cause}). Write one {{"id": ..., "text": ...}} a line.'
        ) from error
