"""Read and write model folders: `config.json`, `weights.safetensors` and a model card."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from comity.errors import ComityError

if TYPE_CHECKING:
    from numpy.typing import NDArray

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "shipped"
CONFIG, WEIGHTS, CARD = "config.json", "weights.safetensors", "README.md"


@dataclass(frozen=True, slots=True)
class StoredModel:
    """A model folder's `config.json`, and its weights by name."""

    config: dict[str, Any]
    arrays: "dict[str, NDArray[Any]]"


def read_config(folder: Path) -> dict[str, Any]:
    """The folder's `config.json`, whose `kind` says which job the model does."""
    try:
        config = json.loads((folder / CONFIG).read_bytes())
    except (OSError, ValueError) as error:
        raise ComityError(
            f"{folder}: not a model folder, since it has no readable {CONFIG}. "
            "Give a folder that `comity train` wrote."
        ) from error
    if not isinstance(config, dict) or not isinstance(config.get("format_version"), int):
        raise ComityError(f"{folder}: not a Comity model. Give a folder that `comity train` wrote.")
    if config["format_version"] > FORMAT_VERSION:
        raise ComityError(
            f"{folder}: the model has format {config['format_version']}, and this release "
            f"reads up to {FORMAT_VERSION}. Upgrade Comity."
        )
    return config


def read_model(folder: Path, kind: str) -> StoredModel:
    """Load a model, refusing one that was made for another job."""
    # Imported here, since every command reads this module as it starts.
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    config = read_config(folder)
    if config.get("kind") != kind:
        raise ComityError(
            f"{folder}: this model's kind is {config.get('kind')!r}. Give one of kind {kind!r}."
        )
    try:
        return StoredModel(config, load_file(folder / WEIGHTS))
    except (OSError, SafetensorError) as error:
        raise ComityError(
            f"{folder}: {WEIGHTS} is missing or damaged. Copy the folder again, or retrain."
        ) from error


@contextmanager
def open_model(folder: Path, kind: str) -> Iterator[StoredModel]:
    """`read_model`, for a block that builds the model. If that fails, the folder is refused."""
    stored = read_model(folder, kind)
    try:
        yield stored
    except (LookupError, TypeError, ValueError, RuntimeError) as error:
        raise ComityError(
            f"{folder}: the model is incomplete or damaged, or an encoder that it names has "
            "changed. Copy the folder again, or retrain."
        ) from error


def prepare_folder(folder: Path) -> None:
    """Create `folder`, or refuse if a model cannot go there. Call it before long work starts."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ComityError(f"{folder}: {error.strerror}. Choose another folder.") from error
    if any((folder / name).exists() for name in (CONFIG, WEIGHTS, CARD)):
        try:
            read_config(folder)
        except ComityError as error:
            raise ComityError(
                f"{folder}: a model would overwrite files there. Choose a new folder."
            ) from error


def write_model(
    folder: Path,
    kind: str,
    config: Mapping[str, Any],
    arrays: "Mapping[str, NDArray[Any]]",
    card: str,
) -> None:
    """Write a model. Every file is complete before any replaces an earlier model's."""
    import numpy as np
    from safetensors.numpy import save

    prepare_folder(folder)
    header = {"format_version": FORMAT_VERSION, "kind": kind, **config}
    contents = {
        CONFIG: (json.dumps(header, indent=1, ensure_ascii=False) + "\n").encode(),
        WEIGHTS: save({name: np.ascontiguousarray(array) for name, array in arrays.items()}),
        CARD: card.encode(),
    }
    with TemporaryDirectory(dir=folder) as staging:
        for name, content in contents.items():
            Path(staging, name).write_bytes(content)
        for name in contents:
            Path(staging, name).replace(folder / name)


def weights_digest(folder: Path) -> str:
    """The SHA-256 of a model's weights, in hexadecimal."""
    return sha256((folder / WEIGHTS).read_bytes()).hexdigest()
