"""The neural summarization methods, for the registry. Importing this does not import PyTorch."""

from pathlib import Path
from typing import TYPE_CHECKING

from comity.errors import ComityError
from comity.models.cache import cache_models
from comity.research import require_neural, summarunner
from comity.research.generators import recipes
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
    from comity.research.generators.recipes import find_recipe
    from comity.summarization.lines import Writer

    recipe = find_recipe(method, model)
    require_neural()
    from comity.research.generators.generator import Generator

    return Writer(Generator(recipe).review)


def _generator(method: str) -> NeuralMethod:
    return NeuralMethod(recipes.KIND, lambda model: _load_generator(model, method))


METHODS = {
    summarunner.SUMMARUNNER: NeuralMethod(summarunner.SUMMARUNNER, _load_summarunner),
    **{name: _generator(name) for name in recipes.RECIPES},
}
