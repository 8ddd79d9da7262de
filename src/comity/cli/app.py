"""The `comity` command. Each sub-command imports what it needs when it runs, to start quickly."""

import io
import sys

import typer

from comity.cli.adapt import adapt
from comity.cli.assessor_commands import evaluate_assessor, train_assessor
from comity.cli.compare import compare
from comity.cli.document_commands import assess, read, summarize
from comity.cli.evaluate_briefs import evaluate_briefs
from comity.cli.evaluate_summarizer import evaluate_summarizer
from comity.cli.experiment import experiment
from comity.cli.serve import serve
from comity.cli.train_analyzer import train_analyzer
from comity.cli.train_summarizer import train_summarizer
from comity.errors import ComityError
from comity.reports.terminal import printable

app = typer.Typer(
    help="Summarize judgments, and assess facts against human-rights provisions, offline.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
train = typer.Typer(help="Train a model and write it to a folder.", no_args_is_help=True)
evaluate = typer.Typer(help="Score a method or model on a corpus.", no_args_is_help=True)

for command in (summarize, assess, read, serve, compare, adapt, experiment):
    app.command()(command)
train.command("summarizer")(train_summarizer)
train.command("assessor")(train_assessor)
train.command("analyzer")(train_analyzer)
evaluate.command("summarizer")(evaluate_summarizer)
evaluate.command("briefs")(evaluate_briefs)
evaluate.command("assessor")(evaluate_assessor)
app.add_typer(train, name="train")
app.add_typer(evaluate, name="evaluate")


def main() -> None:
    """Run the command line. A refusal, or a fault of the disk, is one line and exit status 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except ComityError as error:
        sys.exit(printable(f"comity: {error}"))
    except OSError as error:
        sys.exit(printable(f"comity: {error.filename or 'output'}: {error.strerror or error}."))
