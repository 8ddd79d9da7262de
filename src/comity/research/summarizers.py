"""The neural summarization methods, for the registry. Importing this does not import PyTorch."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from comity.errors import ComityError
from comity.models.cache import cache_models
from comity.research import require_neural, summarunner
from comity.research.generators.recipes import KIND, RECIPES, find_recipe
from comity.summarization.registry import NeuralMethod

if TYPE_CHECKING:
    from comity.summarization.methods import System


@cache_models()
def _load_summarunner(model: Path | None) -> "System":
    if model is None:
        raise ComityError(
            "summarunner has no shipped weights. Give --model a folder that "
            "`comity train summarizer --method summarunner` wrote."
        )
    require_neural()
    from comity.research.summarunner.model import load_summarunner

    return load_summarunner(model).choose


@cache_models(keep=1)  # A generator takes gigabytes.
def _load_generator(model: Path | None, method: str) -> "System":
    recipe = find_recipe(method, model)
    require_neural()
    from comity.research.generators.generator import Generator
    from comity.summarization.lines import Writer

    return Writer(Generator(recipe).review)


METHODS = {
    summarunner.SUMMARUNNER: NeuralMethod(summarunner.SUMMARUNNER, _load_summarunner),
    **{name: NeuralMethod(KIND, partial(_load_generator, method=name)) for name in RECIPES},
}
