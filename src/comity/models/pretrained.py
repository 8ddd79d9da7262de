"""Load Hugging Face checkpoints by name or folder, and refuse early what would not fit."""

import sys
from hashlib import sha256
from pathlib import Path
from typing import Any

import psutil
import torch
import transformers
from transformers.utils import logging
from transformers.utils.hub import cached_file

from comity.errors import ComityError

_GIGABYTE = 1e9
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def load_pretrained(loader: str, name: str, **options: Any) -> Any:
    """`loader` names a class of transformers, such as "AutoTokenizer"."""
    logging.set_verbosity_error()
    if not sys.stderr.isatty():
        logging.disable_progress_bar()
    try:
        return getattr(transformers, loader).from_pretrained(
            name, trust_remote_code=False, **options
        )
    except (OSError, ValueError) as error:
        raise cannot_load(name, error) from error


def cannot_load(name: str, error: Exception) -> ComityError:
    """The refusal to raise for a model that failed to load with `error`."""
    cause = str(error).strip().partition("\n")[0]
    return ComityError(
        f"{name}: cannot load this model ({cause}). Give a model's folder, "
        "or the name of one that this machine can download from Hugging Face."
    )


def fingerprint(name: str, context: str) -> str:
    """It changes with `context`, and with a folder's files or a model's revision on the hub."""
    if Path(name).is_dir():
        files = sorted(Path(name).resolve().iterdir())
        facts = str([(path, path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    else:
        facts = str(cached_file(name, "config.json"))
    return sha256(f"{facts} {context}".encode()).hexdigest()[:16]


def best_device() -> torch.device:
    """The GPU if there is one, and otherwise the processor."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def check_memory(name: str, config: Any, bytes_a_weight: float, device: torch.device) -> None:
    """Refuse a sequence-to-sequence model from its configuration, before its weights download."""
    with torch.device("meta"):
        outline = transformers.AutoModelForSeq2SeqLM.from_config(config)
    needed, free = outline.num_parameters() * bytes_a_weight, free_memory(device)
    if needed > free:
        raise ComityError(
            f"{name}: this needs about {needed / _GIGABYTE:.1f} GB of memory, and "
            f"{free / _GIGABYTE:.1f} GB is free. Close other programs, or choose a smaller "
            "model, such as --model facebook/bart-base."
        )


def free_memory(device: torch.device) -> int:
    """The bytes that this process could still use on `device`."""
    if device.type == "cuda":
        idle = torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)
        return torch.cuda.mem_get_info(device)[0] + idle
    free: int = psutil.virtual_memory().available
    limit = _CONTAINER_LIMIT.read_text().strip() if _CONTAINER_LIMIT.exists() else ""
    return min(free, int(limit)) if limit.isdecimal() else free


def weights_of(network: torch.nn.Module) -> dict[str, Any]:
    """A network's weights as arrays by name, for `write_model`."""
    return {name: value.cpu().numpy() for name, value in network.state_dict().items()}


def load_weights(network: torch.nn.Module, arrays: dict[str, Any]) -> None:
    """Put such arrays back into a network of the same shape."""
    network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
