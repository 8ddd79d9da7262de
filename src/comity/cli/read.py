"""`comity read`."""

from comity.batch.jobs import Read
from comity.cli.options import Inputs, JobsOption, OutOption, PlainFormatOption, TimeoutOption
from comity.cli.output import run_job


def read(
    inputs: Inputs,
    format: PlainFormatOption = None,
    out: OutOption = None,
    jobs: JobsOption = 1,
    timeout: TimeoutOption = None,
) -> None:
    """Show a judgment as Comity reads it: paragraphs, numbers, pages and opinions."""
    run_job(inputs, Read(), format, out, jobs=jobs, timeout=timeout)
