"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Format(StrEnum):
    text = "text"
    json = "json"
    jsonl = "jsonl"


Inputs = Annotated[
    list[Path],
    typer.Argument(metavar="INPUT...", help="Files, folders, JSON Lines, or - for standard input."),
]
FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="How to print the results.")
]
OutOption = Annotated[
    Path | None, typer.Option("--out", help="Write the results to this file, not to the screen.")
]
