"""Slow work on many items, kept item by item so that a killed run does not repeat it."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from comity.runtime.progress import progress_bar

Item = TypeVar("Item")


def count_kept(path: Path) -> int:
    return path.read_bytes().count(b"\n") if path.exists() else 0


def resumable(
    path: Path, items: Sequence[Item], work: Callable[[Item], Any], label: str
) -> Iterator[Any]:
    """Each item's result, as JSON holds it. `path` must be named for the items and the work."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(0)
        lines = [line for line in file if line.endswith(b"\n")]
        # A kill may have left half a line.
        file.truncate(sum(map(len, lines)))
        yield from map(json.loads, lines[: len(items)])
        with progress_bar(label, len(items), len(lines)) as advance:
            for item in items[len(lines) :]:
                line = json.dumps(work(item))
                file.write(line.encode() + b"\n")
                file.flush()
                advance(1)
                yield json.loads(line)
