"""`comity train roles`."""

from pathlib import Path
from typing import Annotated

import typer

from comity.reports.terminal import tell


def train_roles(
    train: Annotated[
        list[Path],
        typer.Option(help="JSON Lines of labelled sentences, or a folder of them. Repeatable."),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
) -> None:
    """Train the classifier that tells facts, history, issue, argument, law, reasoning and order."""
    from comity.corpora.roles import read_role_corpus
    from comity.models.folder import prepare_folder
    from comity.summarization.roles.card import model_card
    from comity.summarization.roles.training import train_role_model

    cases = [case for path in train for case in read_role_corpus(path)]
    prepare_folder(out)
    tell(f"Training on {len(cases):,} judgments.")
    train_role_model(cases).save(out, model_card(cases))
    tell(f"Wrote {out}.")
