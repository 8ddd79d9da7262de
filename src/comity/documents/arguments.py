"""Turn what a caller of the Python functions passes into a judgment, or say what to pass."""

import os
from collections.abc import Callable, Iterable
from inspect import signature
from numbers import Integral
from os import PathLike
from pathlib import Path, PurePath

from comity.documents.containers import INPUT_SUFFIXES
from comity.documents.judgment import Judgment
from comity.documents.read import read, read_text
from comity.errors import ComityError, wrong_type

_LONGEST_PATH = 260


def as_judgment(source: object, name: str, wanted: str) -> Judgment:
    """A judgment, the file at a `Path`, or a text, which gets `name` as its id."""
    if isinstance(source, Judgment):
        return source
    if isinstance(source, PathLike):
        return read(source)
    if not isinstance(source, str):
        raise wrong_type("the input", source, wanted)
    if is_file_name(source):
        raise ComityError(
            f"{source!r} looks like a file's name, and a string is taken as the text itself. "
            "Give comity.read(name) or a pathlib.Path."
        )
    return read_text(source, name)


def is_file_name(text: str) -> bool:
    """Whether a string is a file's or a folder's name, and so is no document's text."""
    text = text.strip()
    if not text or len(text) >= _LONGEST_PATH or "\n" in text:
        return False
    # Not any suffix will do, since a text may end in an address such as "jo@example.org".
    if PurePath(text).suffix.lower() in INPUT_SUFFIXES:
        return True
    return any(map(os.path.exists, (text, os.path.dirname(text))))  # noqa: PTH120 (keeps "")


def as_path(value: object, name: str) -> Path:
    """The argument `name`, which must be a path."""
    if not isinstance(value, str | PathLike):
        raise wrong_type(name, value, "a path, as a string or a pathlib.Path")
    return Path(value)


def optional_path(value: object, name: str) -> Path | None:
    """The same, or None."""
    return None if value is None else as_path(value, name)


def as_count(value: object, name: str) -> int:
    """The argument `name`, which must be a whole number above 0."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise wrong_type(name, value, "a whole number")
    if int(value) < 1:
        raise ComityError(f"{name} cannot be {value}. Ask for 1 or more.")
    return int(value)


def as_text(value: object, name: str) -> str:
    """The argument `name`, which must be a string."""
    if not isinstance(value, str):
        raise wrong_type(name, value, "a string")
    return value


def as_list(value: object) -> list[object]:
    """The values of an option that may be left out, or given once or several times."""
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def check_options(function: Callable[..., object], options: Iterable[str]) -> None:
    """Refuse an option that is not among the function's keyword-only parameters."""
    parameters = signature(function).parameters.values()
    known = [one.name for one in parameters if one.kind is one.KEYWORD_ONLY]
    if unknown := [name for name in options if name not in known]:
        raise ComityError(f"there is no option {unknown[0]!r}. Choose from: {', '.join(known)}.")
