"""The methods that need PyTorch, by name. Importing this does not import it."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from comity.errors import ComityError, import_extra
from comity.models.folder import CONFIG, read_config
from comity.summarization.abstractive.folder import find_recipe
from comity.summarization.abstractive.recipes import KIND, RECIPES
from comity.summarization.lines import Writer
from comity.summarization.reasons import Reasons

SUMMARUNNER = "summarunner"
GENERATIVE = tuple(RECIPES)
NEURAL = (SUMMARUNNER, *GENERATIVE)


def require_neural() -> None:
    for module in ("torch", "transformers", "accelerate", "psutil"):
        import_extra(module, "neural")


def neural_method_of(folder: Path) -> str | None:
    """The method that a model's folder was trained for, unless it is the ranker's."""
    if not (folder / CONFIG).is_file():
        return None
    config = read_config(folder)
    return config.get("method") if config.get("kind") in (KIND, SUMMARUNNER) else None


def load_neural(method: str, model: Path | None) -> Writer | Callable[[Reasons, int], list[int]]:
    written = (model / CONFIG).stat().st_mtime_ns if model and (model / CONFIG).is_file() else 0
    return _load(method, model.resolve() if model and written else model, written)


@lru_cache(maxsize=1)
def _load(
    method: str, model: Path | None, written: int
) -> Writer | Callable[[Reasons, int], list[int]]:
    """`written` is in the cache's key, so that a retrained model is read again."""
    if method in GENERATIVE:
        recipe = find_recipe(method, model)
        require_neural()
        from comity.summarization.abstractive.generator import Generator

        return Writer(Generator(recipe).review)
    if model is None:
        raise ComityError(
            f"{SUMMARUNNER} has no shipped weights. Give --model a folder that "
            f"`comity train summarizer --method {SUMMARUNNER}` wrote."
        )
    require_neural()
    from comity.summarization.summarunner.model import load_summarunner

    return load_summarunner(model).choose
