"""The whole state of a training run in one safetensors file, replaced atomically."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from comity.errors import ComityError


@dataclass(frozen=True, slots=True)
class Checkpoint:
    tensors: Mapping[str, Mapping[str, Tensor]]
    """Groups of named tensors. A group that was empty when written is absent when read."""
    facts: Mapping[str, Any]
    """Whatever JSON can hold."""


def write_checkpoint(path: Path, identity: str, checkpoint: Checkpoint) -> None:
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
