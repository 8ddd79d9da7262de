"""`comity adapt`."""

from pathlib import Path
from typing import Annotated

import typer

from comity.cli.option_groups import with_option_groups
from comity.errors import ComityError
from comity.reports.terminal import tell
from comity.research.generators.recipes import RECIPES
from comity.research.options import SummarizerOptions
from comity.summarization.registry import DEFAULT, resolve_method


@with_option_groups
def adapt(
    target: Annotated[
        Path,
        typer.Argument(
            exists=True, help="JSON Lines, or a folder in which x.summary.txt summarizes x.pdf."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    options: SummarizerOptions,
    model: Annotated[
        Path | None, typer.Option(help="The model to start from, in place of the shipped one.")
    ] = None,
    method: Annotated[
        str,
        typer.Option(help=f"{DEFAULT} or, with --source, {', '.join(RECIPES)}."),
    ] = DEFAULT,
    source: Annotated[
        Path | None, typer.Option(exists=True, help="A corpus with summaries, for a generator.")
    ] = None,
    max_steps: Annotated[int | None, typer.Option(min=1, help="A generator's steps.")] = None,
) -> None:
    """Fit the summarizer to your court, from some of its judgments with their summaries."""
    method = resolve_method(method.lower(), model)
    if method == DEFAULT:
        if source or max_steps:
            raise ComityError("--source and --max-steps are for a generator. Try --method bart.")
        options.check(method, None, None)
        verdict = _adapt_ranker(target, model, out)
    elif method not in RECIPES:
        known = ", ".join((DEFAULT, *RECIPES))
        raise ComityError(f"the method {method!r} cannot be adapted. Choose from: {known}.")
    elif source is None:
        raise ComityError(
            f"{method} needs --source, a corpus with summaries. See `comity compare`."
        )
    else:
        options.check(method, model, target)
        from comity.research.neural_training import NeuralTraining

        verdict = NeuralTraining(method, model, options, max_steps, out).adapt(target, source)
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
