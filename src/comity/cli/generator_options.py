"""The options of `comity train summarizer` and `comity adapt` that only neural methods have."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from comity.errors import ComityError
from comity.research.generators.recipes import RECIPES, GeneratorRecipe, Transfer
from comity.training.settings import Precision

if TYPE_CHECKING:
    from comity.research.summarizer_training import TrainingOptions

PANEL = "For the neural methods"
_FOR_SUMMARUNNER = ("learning_rate", "precision", "seed")

Model = Annotated[
    Path | None,
    typer.Option(
        help="The generator to start from: a hub name or a folder.", rich_help_panel=PANEL
    ),
]
Target = Annotated[
    Path | None,
    typer.Option(
        exists=True, help="Another court's judgments, to adapt to.", rich_help_panel=PANEL
    ),
]
Source = Annotated[
    Path | None,
    typer.Option(
        exists=True, help="A corpus with summaries, to learn from.", rich_help_panel=PANEL
    ),
]
MaxSteps = Annotated[
    int | None, typer.Option(min=1, help="Stop after this many.", rich_help_panel=PANEL)
]
TransferOption = Annotated[
    Transfer | None,
    typer.Option(
        case_sensitive=False,
        help="How to adapt to the target. By default, as `comity compare` advises.",
        rich_help_panel=PANEL,
    ),
]
Silver = Annotated[
    str | None,
    typer.Option(help="The method of the silver summaries; mmr by default.", rich_help_panel=PANEL),
]
Gamma = Annotated[
    float | None,
    typer.Option(min=0, help="How fast the gradient reversal rises.", rich_help_panel=PANEL),
]
Encoder = Annotated[
    str | None, typer.Option(help="The Sentence-BERT model or its folder.", rich_help_panel=PANEL)
]
LearningRate = Annotated[
    float | None, typer.Option(min=0, help="Adam's rate.", rich_help_panel=PANEL)
]
PrecisionOption = Annotated[
    Precision | None,
    typer.Option(case_sensitive=False, help="Mixed precision.", rich_help_panel=PANEL),
]
Seed = Annotated[
    int | None, typer.Option(min=0, max=2**32, help="For the batches.", rich_help_panel=PANEL)
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Wishes:
    """The options by their names. None is one that was not given."""

    model: Path | None = None
    target: Path | None = None
    transfer: Transfer | None = None
    silver: str | None = None
    gamma: float | None = None
    encoder: str | None = None
    learning_rate: float | None = None
    precision: Precision | None = None
    seed: int | None = None

    def check(self, method: str) -> None:
        """Refuse, before any corpus is read, an option that would have no effect."""
        from comity.research import require_neural
        from comity.summarization.methods import load_unsupervised
        from comity.summarization.registry import DEFAULT

        given = [field.name for field in fields(self) if getattr(self, field.name) is not None]
        for name in given:
            option = f"--{name.replace('_', '-')}"
            if method not in RECIPES and (method == DEFAULT or name not in _FOR_SUMMARUNNER):
                raise ComityError(f"{option} has no effect on {method}. Try --method bart.")
            if name in ("transfer", "silver", "gamma") and self.target is None:
                raise ComityError(f"{option} needs judgments to adapt to. Give --target.")
        if self.silver:
            load_unsupervised(self.silver.lower())
            if self.transfer not in (None, Transfer.silver):
                raise ComityError(f"--transfer {self.transfer} makes no --silver. Leave one out.")
        if method != DEFAULT:
            require_neural()

    def schedule(self, steps: int | None) -> "TrainingOptions":
        from comity.research.summarizer_training import TrainingOptions

        return TrainingOptions(
            steps, self.learning_rate, self.precision or Precision.no, self.seed or 0
        )

    def recipe(self, method: str) -> GeneratorRecipe:
        from comity.research.generators.recipes import find_recipe

        recipe = find_recipe(method, self.model)
        return replace(recipe, encoder=self.encoder or recipe.encoder)
