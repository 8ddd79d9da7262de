"""`comity summarize`."""

from pathlib import Path
from typing import Annotated

import typer

from comity.batch.jobs import Summarize
from comity.cli.options import (
    ClusterOption,
    FormatOption,
    Inputs,
    JobsOption,
    OutOption,
    TimeoutOption,
)
from comity.cli.output import run_job
from comity.summarization.registry import CORE_METHODS, DEFAULT, neural_methods

METHOD_HELP = f"{', '.join(CORE_METHODS)}; with the neural extra, {', '.join(neural_methods())}."


def summarize(
    inputs: Inputs,
    words: Annotated[
        int, typer.Option(min=1, help='The most words. A record\'s own "words" comes first.')
    ] = 300,
    method: Annotated[str, typer.Option(help=METHOD_HELP)] = DEFAULT,
    model: Annotated[
        Path | None,
        typer.Option(
            help="A folder that `comity train summarizer` wrote or, for a generative method, "
            "a name on Hugging Face."
        ),
    ] = None,
    format: FormatOption = None,
    out: OutOption = None,
    jobs: JobsOption = 1,
    cluster: ClusterOption = None,
    timeout: TimeoutOption = None,
) -> None:
    """Give a judgment's outcome and a brief, each sentence with its pinpoint."""
    job = Summarize(words=words, method=method.lower(), model=model)
    run_job(inputs, job, format, out, jobs=jobs, cluster=cluster, timeout=timeout)
