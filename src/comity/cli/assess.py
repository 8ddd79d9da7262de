"""`comity assess`."""

from pathlib import Path
from typing import Annotated

import typer

from comity.batch.jobs import Assess
from comity.cli.options import (
    ClusterOption,
    FormatOption,
    Inputs,
    JobsOption,
    OutOption,
    TimeoutOption,
)
from comity.cli.output import run_job


def assess(
    inputs: Inputs,
    provisions: Annotated[
        Path | None,
        typer.Option(help="Provisions to score in place of the Convention: JSON, text or Word."),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(help="A folder that `comity train assessor` wrote.")
    ] = None,
    format: FormatOption = None,
    out: OutOption = None,
    jobs: JobsOption = 1,
    cluster: ClusterOption = None,
    timeout: TimeoutOption = None,
) -> None:
    """Say which human-rights articles some facts engage, on which paragraphs, and how surely."""
    from comity.assessment.provisions import read_provisions

    job = Assess(provisions=read_provisions(provisions) if provisions else None, model=model)
    also_read = [provisions] if provisions else []
    run_job(
        inputs, job, format, out, jobs=jobs, cluster=cluster, timeout=timeout, also_read=also_read
    )
