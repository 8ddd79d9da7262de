"""A generator's folder: Comity's `config.json` and card, and the Hugging Face files below them."""

import shutil
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from comity.errors import ComityError
from comity.models.folder import CONFIG, read_config, write_model
from comity.research.generators.recipes import KIND, RECIPES, Recipe

NETWORK = "network"
_CARD = """\
# Summary generator ({method})

Writes summaries of English-language judgments, {tokens:,} tokens at a time. docs/generative.md
describes it. The folder `network` loads with transformers.

It started from {checkpoint}. {account}

A generator can repeat what it was trained on, names included. Share it only where that data may
be shared, and on the terms of the model that it started from.
"""


def find_recipe(method: str, model: Path | None) -> Recipe:
    """`model` is a folder that Comity or transformers wrote, or a name on the hub."""
    recipe = RECIPES[method]
    if model is None:
        return recipe
    if (model / NETWORK).is_dir():
        stored = read_config(model)
        if stored.get("method") != method:
            raise ComityError(
                f"{model}: this model's method is {stored.get('method')}, not {method}. "
                "Leave out --method."
            )
        known = {name: value for name, value in stored["recipe"].items() if name in asdict(recipe)}
        return replace(replace(recipe, **known), checkpoint=str(model / NETWORK))
    # A mistyped folder should not be sent to the hub as a name.
    is_name = len(model.parts) <= 2 and not (model.is_absolute() or Path(model.parts[0]).exists())
    if not (is_name or (model / CONFIG).is_file()):
        raise ComityError(
            f"{model}: not a model folder, since it has no {CONFIG}. Give a folder that "
            "`comity train` wrote, or a name on Hugging Face, such as facebook/bart-large-cnn."
        )
    return replace(recipe, checkpoint=model.as_posix())


def save_generator(
    folder: Path, method: str, recipe: Recipe, parts: Iterable[Any], account: str
) -> None:
    """`parts` are the network and its tokenizer. `account` tells the card how it was trained."""
    with TemporaryDirectory(dir=folder) as staging:
        for part in parts:
            part.save_pretrained(Path(staging, NETWORK))
        shutil.rmtree(folder / NETWORK, ignore_errors=True)
        Path(staging, NETWORK).rename(folder / NETWORK)
    card = _CARD.format(
        method=method, tokens=recipe.input_tokens, checkpoint=recipe.checkpoint, account=account
    )
    write_model(folder, KIND, {"method": method, "recipe": asdict(recipe)}, {}, card)
