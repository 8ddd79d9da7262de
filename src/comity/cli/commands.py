"""Every command, as Typer's application."""

from typing import Annotated

import typer

import comity
from comity.cli.adapt import adapt
from comity.cli.assessor_commands import evaluate_assessor, train_assessor
from comity.cli.compare import compare
from comity.cli.document_commands import DOCUMENT_COMMANDS
from comity.cli.evaluate_summarizer import evaluate_briefs, evaluate_summarizer
from comity.cli.experiment import experiment
from comity.cli.option_groups import with_option_groups
from comity.cli.serve import serve
from comity.cli.train_analyzer import train_analyzer
from comity.cli.train_summarizer import train_summarizer

app = typer.Typer(
    help="Summarize judgments, and assess facts against human-rights provisions, offline.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
train = typer.Typer(help="Train a model and write it to a folder.", no_args_is_help=True)
evaluate = typer.Typer(help="Score a method or model on a corpus.", no_args_is_help=True)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"comity {comity.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """The options that come before any command."""


for command in DOCUMENT_COMMANDS.values():
    app.command()(with_option_groups(command))
for command in (serve, compare, adapt, experiment):
    app.command()(command)
train.command("summarizer")(train_summarizer)
train.command("assessor")(train_assessor)
train.command("analyzer")(train_analyzer)
evaluate.command("summarizer")(evaluate_summarizer)
evaluate.command("briefs")(evaluate_briefs)
evaluate.command("assessor")(evaluate_assessor)
app.add_typer(train, name="train")
app.add_typer(evaluate, name="evaluate")
