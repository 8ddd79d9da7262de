"""The options of `comity train assessor` that only the networks have."""

from pathlib import Path
from typing import Annotated

import typer

from comity.research.adaptation import AdaptationSetting, AdversaryKind
from comity.training.settings import Precision

_PANEL = "For --method entailment or classifier"

Finetune = Annotated[
    bool,
    typer.Option("--finetune-encoder", help="Train the encoder too.", rich_help_panel=_PANEL),
]
Adapt = Annotated[
    AdversaryKind | None,
    typer.Option(
        case_sensitive=False,
        help="Hide the article from this adversary, as the paper does for unseen articles.",
        rich_help_panel=_PANEL,
    ),
]
AdaptSetting = Annotated[
    AdaptationSetting | None,
    typer.Option(
        case_sensitive=False,
        help="uda (the default) reads the texts of provisions without labels; ada does not.",
        rich_help_panel=_PANEL,
    ),
]
Gamma = Annotated[
    float | None,
    typer.Option(min=0, help="How fast the gradient reversal rises.", rich_help_panel=_PANEL),
]
LearningRate = Annotated[
    float | None, typer.Option(min=0, help="Adam's first rate.", rich_help_panel=_PANEL)
]
Seed = Annotated[
    int | None,
    typer.Option(min=0, max=2**32, help="For first weights and batches.", rich_help_panel=_PANEL),
]
PrecisionOption = Annotated[
    Precision | None,
    typer.Option(case_sensitive=False, help="Mixed precision.", rich_help_panel=_PANEL),
]
MaxParagraphs = Annotated[
    int | None,
    typer.Option(min=1, help="Train on this many paragraphs of a case.", rich_help_panel=_PANEL),
]
MaxTokens = Annotated[
    int | None,
    typer.Option(min=8, help="Train on this many tokens of a paragraph.", rich_help_panel=_PANEL),
]
Hidden = Annotated[
    int | None,
    typer.Option(min=1, max=4096, help="The GRUs' size; the rest scale.", rich_help_panel=_PANEL),
]
Cache = Annotated[
    Path | None,
    typer.Option(help="The folder for a frozen encoder's states.", rich_help_panel=_PANEL),
]
