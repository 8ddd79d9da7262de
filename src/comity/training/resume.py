"""Keep long work on disk, so that a killed run resumes: a checkpoint, or each item's result."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from comity.errors import ComityError
from comity.runtime.progress import progress_bar


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The whole state of a training run."""

    tensors: Mapping[str, Mapping[str, Tensor]]
    """Groups of named tensors. A group that was empty when written is absent when read."""
    facts: Mapping[str, Any]
    """Whatever JSON can hold."""


def write_checkpoint(path: Path, identity: str, checkpoint: Checkpoint) -> None:
    """Replace the safetensors file at `path` atomically. `identity` stands for the run."""
    tensors = {
        f"{group}/{name}": tensor.detach().cpu().contiguous()
        for group, members in checkpoint.tensors.items()
        for name, tensor in members.items()
    }
    staged = path.with_suffix(".staged")
    save_file(tensors, staged, {"identity": identity, "facts": json.dumps(checkpoint.facts)})
    with staged.open("rb+") as written:
        os.fsync(written.fileno())
    staged.replace(path)


def read_checkpoint(path: Path, identity: str) -> Checkpoint | None:
    """None where there is none yet. One that a different run wrote is refused."""
    if not path.exists():
        return None
    tensors: dict[str, dict[str, Tensor]] = {}
    try:
        with safe_open(path, framework="pt") as stored:
            metadata = stored.metadata() or {}
            for key in stored.keys():  # noqa: SIM118 (it is not a mapping)
                group, _, name = key.partition("/")
                tensors.setdefault(group, {})[name] = stored.get_tensor(key).clone()
    except SafetensorError as error:
        raise ComityError(f"{path}: the checkpoint is damaged. Delete it to start anew.") from error
    if metadata.get("identity") != identity:
        raise ComityError(
            f"{path}: an unfinished run with other data or settings left this checkpoint. "
            "Repeat its command to resume it, delete the file, or choose another folder."
        )
    return Checkpoint(tensors, json.loads(metadata["facts"]))


Item = TypeVar("Item")


def count_kept(path: Path) -> int:
    """How many results `resumable` has kept in this file."""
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
