"""`comity adapt`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from comity.cli import generator_options as neural
from comity.errors import ComityError
from comity.reports.terminal import tell
from comity.research.generators.recipes import RECIPES
from comity.summarization.registry import DEFAULT, resolve_method


def adapt(
    target: Annotated[
        Path,
        typer.Argument(
            exists=True, help="JSON Lines, or a folder in which x.summary.txt summarizes x.pdf."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    model: Annotated[
        Path | None, typer.Option(help="The model to start from, in place of the shipped one.")
    ] = None,
    method: Annotated[
        str,
        typer.Option(help=f"{DEFAULT} or, with --source, {', '.join(RECIPES)}."),
    ] = DEFAULT,
    source: neural.Source = None,
    max_steps: neural.MaxSteps = None,
    transfer: neural.TransferOption = None,
    silver: neural.Silver = None,
    gamma: neural.Gamma = None,
    encoder: neural.Encoder = None,
    learning_rate: neural.LearningRate = None,
    precision: neural.PrecisionOption = None,
    seed: neural.Seed = None,
) -> None:
    """Fit the summarizer to your court, from some of its judgments with their summaries."""
    method = resolve_method(method.lower(), model)
    wishes = neural.Wishes(
        transfer=transfer,
        silver=silver,
        gamma=gamma,
        encoder=encoder,
        learning_rate=learning_rate,
        precision=precision,
        seed=seed,
    )
    if method == DEFAULT:
        if source or max_steps:
            raise ComityError("--source and --max-steps are for a generator. Try --method bart.")
        wishes.check(method)
        verdict = _adapt_ranker(target, model, out)
    elif method not in RECIPES:
        known = ", ".join((DEFAULT, *RECIPES))
        raise ComityError(f"the method {method!r} cannot be adapted. Choose from: {known}.")
    elif source is None:
        raise ComityError(
            f"{method} needs --source, a corpus with summaries. See `comity compare`."
        )
    else:
        wishes = replace(wishes, model=model, target=target)
        wishes.check(method)
        from comity.cli.neural_summarizer import adapt_generator

        verdict = adapt_generator(method, target, source, wishes, max_steps, out)
    print(verdict)
    tell(f"Wrote {out}.")


def _adapt_ranker(target: Path, model: Path | None, out: Path) -> str:
    from comity.corpora.court import read_summarized
    from comity.models.folder import CARD, SHIPPED, prepare_folder
    from comity.summarization.ranker.adapting import adapt_ranker, as_cases
    from comity.summarization.ranker.card import adapted_card
    from comity.summarization.ranker.model import load_ranker

    start = model or SHIPPED / "summarizer"
    if out.resolve() == start.resolve():
        raise ComityError(f"{out}: --out is the model to start from. Choose a new folder.")
    ranker = load_ranker(start)
    cases = as_cases(read_summarized(target, tell), tell)
    prepare_folder(out)
    tell(f"Found {len(cases):,} judgments with summaries.")
    adapted = adapt_ranker(ranker, cases, tell)
    adapted.ranker.save(out, adapted_card(start / CARD, adapted.verdict))
    return adapted.verdict
