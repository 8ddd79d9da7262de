"""Read a plainly right command line without Typer, whose imports take longer than a short brief.

Typer still gives all help and every error, and reads each line that is not plain.
"""

import os
import re
from collections.abc import Callable, Sequence
from enum import Enum
from inspect import signature
from pathlib import Path
from typing import Any, get_args, get_type_hints

_EXPANDED_ON_WINDOWS = re.compile(r"[*?\[~%$]")  # There Typer does the shell's work.


def plain_values(command: Callable[..., None], args: Sequence[str]) -> dict[str, Any] | None:
    """The value of each parameter, or None if `args` are anything but plain.

    `command` takes `inputs`, and options whose numbers may be any from 1 up.
    """
    types, parameters = get_type_hints(command), signature(command).parameters
    flags = {f"--{name}": name for name in parameters if name != "inputs"} | {"-j": "jobs"}
    values: dict[str, Any] = {name: one.default for name, one in parameters.items()}
    inputs, words = [], iter(args)
    try:
        for word in words:
            if word == "-" or not word.startswith("-"):
                inputs.append(Path(word))
            else:
                name = flags[word]
                values[name] = types[name] is bool or _convert(next(words), types[name])
    except (KeyError, StopIteration, ValueError, OSError):
        return None
    is_expanded = os.name == "nt" and any(map(_EXPANDED_ON_WINDOWS.search, args))
    return values | {"inputs": inputs} if inputs and not is_expanded else None


def _convert(word: str, annotation: Any) -> object:
    kind = (get_args(annotation) or [annotation])[0]  # Without its "| None".
    if kind is str or (isinstance(kind, type) and issubclass(kind, Enum)):
        return kind(word)
    if kind is int and word.isascii() and word.isdecimal() and int(word) > 0:
        return int(word)
    if kind is Path and not Path(word).is_dir():
        return Path(word)
    raise ValueError(word)
