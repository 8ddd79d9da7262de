"""`comity experiment`: run or resume one table of a paper."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated

import typer

from comity.errors import ComityError, import_extra
from comity.reports.terminal import tell
from comity.research.experiments.grid import GRIDS, find_grid
from comity.research.experiments.options import ExperimentOptions, read_checkpoint, read_steps
from comity.training.settings import Precision

_ENTAILMENT, _SUMMARIZATION = "Entailment", "Summarization"


def _count(help: str, panel: str | None = None) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(min=1, help=help, rich_help_panel=panel)
    return option


def experiment(
    name: Annotated[str, typer.Argument(help=f"One of {', '.join(GRIDS)}.")],
    data: Annotated[str, typer.Option(help="The folder of the corpus, or its name on the hub.")],
    out: Annotated[Path, typer.Option(help="The folder for the report.")] = Path("results"),
    work: Annotated[
        Path | None, typer.Option(help="The folder for finished cells. The default is OUT/cells.")
    ] = None,
    reuse: Annotated[
        list[Path] | None,
        typer.Option(
            exists=True, dir_okay=False, help="An earlier JSON report, whose cells are not rerun."
        ),
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="Run only the cells that match.")
    ] = None,
    report_only: Annotated[
        bool, typer.Option("--report-only", help="Run nothing; report the finished cells.")
    ] = False,
    seed: Annotated[
        list[int] | None, typer.Option(min=0, help="Repeat it for a mean over seeds.")
    ] = None,
    steps: Annotated[
        list[str] | None,
        typer.Option(metavar="[PATTERN=]N", help="Training steps, for the cells that match."),
    ] = None,
    train_cases: Annotated[int | None, _count("Train on this many cases at most.")] = None,
    test_cases: Annotated[int | None, _count("Score this many cases at most.")] = None,
    learning_rate: Annotated[float | None, typer.Option(min=0, help="Adam's first rate.")] = None,
    gamma: Annotated[
        float | None, typer.Option(min=0, help="How fast the gradient reversal rises.")
    ] = None,
    precision: Annotated[Precision, typer.Option(help="Mixed precision.")] = Precision.no,
    cache: Annotated[Path | None, typer.Option(help="The folder for encoder states.")] = None,
    encoder: Annotated[
        str | None,
        typer.Option(help="The encoder of facts or of sentences: a hub name, or a folder."),
    ] = None,
    provisions: Annotated[
        Path | None,
        typer.Option(
            help="The articles' text. The default is DATA/convention.json.",
            rich_help_panel=_ENTAILMENT,
        ),
    ] = None,
    max_paragraphs: Annotated[int | None, _count("Paragraphs of a case.", _ENTAILMENT)] = None,
    max_tokens: Annotated[int | None, _count("Tokens of a paragraph.", _ENTAILMENT)] = None,
    hidden: Annotated[int | None, _count("The GRUs' size; the rest scale.")] = None,
    checkpoint: Annotated[
        list[str] | None,
        typer.Option(
            metavar="PATTERN=NAME",
            help="The generator to start from, for the cells that match.",
            rich_help_panel=_SUMMARIZATION,
        ),
    ] = None,
    bertscore_model: Annotated[
        str | None,
        typer.Option(help="The default is roberta-large.", rich_help_panel=_SUMMARIZATION),
    ] = None,
    lambda_twice: Annotated[
        bool,
        typer.Option(
            "--lambda-twice",
            help="Weigh the adversary's loss by lambda too, as the paper's equation 6 does.",
            rich_help_panel=_ENTAILMENT,
        ),
    ] = False,
) -> None:
    """Run or resume one table of a paper, and write it as Markdown, JSON and a plot."""
    for module in ("torch", "transformers", "accelerate", "matplotlib"):
        import_extra(module, "neural")
    from comity.research.experiments.report import read_runs, write_report
    from comity.research.experiments.runner import ResultStore

    options = ExperimentOptions(
        data=data,
        steps=[read_steps(value) for value in steps or ()],
        train_cases=train_cases,
        test_cases=test_cases,
        precision=precision,
        cache=cache,
        encoder=encoder,
        provisions=provisions,
        max_paragraphs=max_paragraphs,
        max_tokens=max_tokens,
        hidden=hidden,
        gamma=gamma,
        lambda_twice=lambda_twice,
        learning_rate=learning_rate,
        checkpoints=[read_checkpoint(value) for value in checkpoint or ()],
        bertscore_model=bertscore_model,
    )
    grid = find_grid(name)(options)
    cells = grid.cells()
    if only:
        names = ", ".join(cell.name for cell in cells)
        cells = [cell for cell in cells if any(fnmatchcase(cell.name, glob) for glob in only)]
        if not cells:
            raise ComityError(f"--only {' '.join(only)}: no cell matches. Choose from {names}.")
    reused = [run for report in reuse or () for run in read_runs(report)]
    out.mkdir(parents=True, exist_ok=True)
    store = ResultStore(work or out / "cells", seed or [0], reused)
    try:
        store.run([] if report_only else cells, tell)
    finally:
        markdown = write_report(name, grid, store, out)
    print(markdown, end="")
