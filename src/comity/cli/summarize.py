"""`comity summarize`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from comity.cli.options import Format, FormatOption, Inputs, OutOption
from comity.cli.output import run_job
from comity.documents.inputs import Record

if TYPE_CHECKING:
    from comity.summarization.brief import Brief

METHOD_HELP = "ranker, lexrank, reduction, lsa, luhn, letsum, casesummarizer, mmr, lead or random."


def summarize(
    inputs: Inputs,
    words: Annotated[
        int, typer.Option(min=1, help='The most words. A record\'s own "words" comes first.')
    ] = 300,
    method: Annotated[str, typer.Option(help=METHOD_HELP)] = "ranker",
    model: Annotated[
        Path | None, typer.Option(help="A folder that `comity train summarizer` wrote.")
    ] = None,
    format: FormatOption = Format.text,
    out: OutOption = None,
) -> None:
    """Give a judgment's outcome and a brief, each sentence with its pinpoint."""
    from comity.reports.brief import render_brief

    run_job(inputs, partial(_brief, words, method, model), render_brief, format, out)


def _brief(words: int, method: str, model: Path | None, record: Record) -> "Brief":
    from comity.summarization.summarize import summarize

    return summarize(record.judgment, record.words or words, method=method, model=model)
