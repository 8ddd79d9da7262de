"""`comity train summarizer`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from comity.cli.output import tell
from comity.cli.progress import track
from comity.errors import ComityError


def train_summarizer(
    train: Annotated[
        list[Path],
        typer.Option(
            help="One court's judgments with summaries: JSON Lines or a folder. Repeatable."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    dev: Annotated[
        Path | None, typer.Option(help="Held-out judgments with summaries, to score the model on.")
    ] = None,
    method: Annotated[str, typer.Option(help="The kind of model.")] = "ranker",
    max_steps: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
) -> None:
    """Train a model that summarizes judgments."""
    from comity.corpora.summaries import corpus_name, drop_copies, read_summary_corpus
    from comity.models.folder import prepare_folder
    from comity.reports.rouge import render_scores
    from comity.summarization.methods import BASELINES, DEFAULT, load_method
    from comity.summarization.ranker.card import model_card
    from comity.summarization.ranker.training import train_ranker
    from comity.summarization.scoring import read_cases, score_systems

    if method.lower() != DEFAULT:
        raise ComityError(f"the method {method!r} cannot be trained. Choose {DEFAULT}.")
    held_out = read_summary_corpus(dev, "test", tell) if dev else []
    corpora = {path: read_summary_corpus(path, "train", tell) for path in train}
    if held_out:
        corpora = {path: drop_copies(cases, held_out, tell) for path, cases in corpora.items()}
    if not all(corpora.values()):
        raise ComityError("--dev repeats the whole of a --train corpus. Give it other cases.")
    prepare_folder(out)
    tell(f"Training on {sum(map(len, corpora.values())):,} judgments.")
    ranker = train_ranker(list(corpora.values()), tell, max_steps, partial(track, label="Training"))
    sizes = [(corpus_name(path), len(cases)) for path, cases in corpora.items()]
    ranker.save(out, model_card("`comity train summarizer` drew its examples from these.", sizes))
    tell(f"Wrote {out}.")
    if held_out:
        systems = {str(out): load_method(model=out)} | {
            name: load_method(name) for name in BASELINES
        }
        print(render_scores(score_systems(systems, read_cases(held_out, tell))))
