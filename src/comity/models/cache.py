"""Keep loaded models in memory, so that a process reads each once."""

import os
from collections.abc import Callable
from functools import lru_cache, wraps
from pathlib import Path
from typing import Any, TypeVar, cast

from comity.models.folder import CONFIG, WEIGHTS

Loader = TypeVar("Loader", bound=Callable[..., Any])


def cache_models(keep: int = 4) -> Callable[[Loader], Loader]:
    """Decorate `load(model, **settings)` to keep its last `keep` results.

    `model` is a folder, a name on the hub or None. A retrained folder is read again.
    """

    def decorate(load: Loader) -> Loader:
        @lru_cache(maxsize=keep)
        def load_version(model: Path | None, written: object, **settings: object) -> object:
            return load(model, **settings)

        @wraps(load)
        def cached(model: Path | None, **settings: object) -> object:
            files = [model / name for name in (CONFIG, WEIGHTS)] if model else []
            written = tuple(file.stat().st_mtime_ns for file in files if file.is_file())
            place = model.resolve() if model and written else model
            return load_version(place, written, **settings)

        return cast(Loader, cached)

    return decorate


def cache_folder(name: str) -> Path:
    """Where to keep on disk what is slow to compute, and safe to delete."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "comity" / name
