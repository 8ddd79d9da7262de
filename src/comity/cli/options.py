"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    text = "text"
    json = "json"
    jsonl = "jsonl"
    markdown = "markdown"
    html = "html"
    docx = "docx"
    csv = "csv"


class PlainFormat(StrEnum):
    """The formats of a command that makes no reports."""

    text = "text"
    json = "json"
    jsonl = "jsonl"


_FORMAT = typer.Option(
    "--format", case_sensitive=False, help="By default, what the name of --out implies, or text."
)
_BATCHES = "Batches"

Inputs = Annotated[
    list[Path],
    typer.Argument(
        metavar="INPUT...",
        readable=False,  # An unreadable file is one failed input, not a wrong command.
        help="Files, folders, JSON Lines, or - for standard input.",
    ),
]
FormatOption = Annotated[Format | None, _FORMAT]
PlainFormatOption = Annotated[PlainFormat | None, _FORMAT]
OutOption = Annotated[
    Path | None,
    typer.Option(
        "--out",
        dir_okay=False,
        help="Write the results to this file. The same command again finishes an unfinished batch.",
    ),
]
JobsOption = Annotated[
    int,
    typer.Option(
        "--jobs", "-j", min=0, help="Worker processes; 0 for one a core.", rich_help_panel=_BATCHES
    ),
]
ClusterOption = Annotated[
    str | None,
    typer.Option(
        "--cluster",
        metavar="ADDRESS",
        help="Send the documents to the workers of this Dask scheduler.",
        rich_help_panel=_BATCHES,
    ),
]
TimeoutOption = Annotated[
    int | None,
    typer.Option(
        "--timeout",
        metavar="SECONDS",
        min=1,
        help="Give a document up after this long. By default 60, and 20 more for each megabyte.",
        rich_help_panel=_BATCHES,
    ),
]
