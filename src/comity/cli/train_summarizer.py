"""`comity train summarizer`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from comity.cli.option_groups import with_option_groups
from comity.errors import ComityError
from comity.reports.terminal import tell
from comity.research.options import SummarizerOptions
from comity.runtime.progress import track
from comity.summarization.registry import BASELINES, DEFAULT, neural_methods

_TRAINABLE = (DEFAULT, *neural_methods())


@with_option_groups
def train_summarizer(
    train: Annotated[
        list[Path],
        typer.Option(
            help="One court's judgments with summaries: JSON Lines or a folder. Repeatable."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    options: SummarizerOptions,
    dev: Annotated[
        Path | None, typer.Option(help="Held-out judgments with summaries, to score the model on.")
    ] = None,
    method: Annotated[str, typer.Option(help=f"One of {', '.join(_TRAINABLE)}.")] = DEFAULT,
    max_steps: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    model: Annotated[
        Path | None, typer.Option(help="The generator to start from: a hub name or a folder.")
    ] = None,
    target: Annotated[
        Path | None, typer.Option(exists=True, help="Judgments to adapt a generator to.")
    ] = None,
) -> None:
    """Train a model that summarizes judgments."""
    from comity.corpora.summaries import corpus_name, drop_copies, read_summary_corpus
    from comity.models.folder import prepare_folder
    from comity.reports.scores import render_scores
    from comity.summarization.methods import load_method
    from comity.summarization.ranker.card import model_card
    from comity.summarization.ranker.training import train_ranker
    from comity.summarization.scoring import read_cases, score_systems

    method = method.lower()
    if method not in _TRAINABLE:
        known = ", ".join(_TRAINABLE)
        raise ComityError(f"the method {method!r} cannot be trained. Choose from: {known}.")
    options.check(method, model, target)
    held_out = read_summary_corpus(dev, "test", tell) if dev else []
    corpora = {path: read_summary_corpus(path, "train", tell) for path in train}
    if held_out:
        corpora = {path: drop_copies(cases, held_out, tell) for path, cases in corpora.items()}
    if not all(corpora.values()):
        raise ComityError("--dev repeats the whole of a --train corpus. Give it other cases.")
    prepare_folder(out)
    tell(f"Training on {sum(map(len, corpora.values())):,} judgments.")
    if method == DEFAULT:
        shown = partial(track, label="Training")
        ranker = train_ranker(list(corpora.values()), tell, max_steps, shown)
        sizes = [(corpus_name(path), len(cases)) for path, cases in corpora.items()]
        origin = "`comity train summarizer` drew its examples from these."
        ranker.save(out, model_card(origin, sizes))
    else:
        from comity.research.neural_training import NeuralTraining

        NeuralTraining(method, model, options, max_steps, out).train(corpora, held_out, target)
    tell(f"Wrote {out}.")
    if held_out:
        systems = {str(out): load_method(model=out), **{one: load_method(one) for one in BASELINES}}
        print(render_scores(score_systems(systems, read_cases(held_out, tell))))
