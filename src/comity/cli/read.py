"""`comity read`."""

from comity.cli.options import Format, FormatOption, Inputs, OutOption
from comity.cli.output import run_job
from comity.documents.inputs import Record
from comity.documents.judgment import Judgment


def read(inputs: Inputs, format: FormatOption = Format.text, out: OutOption = None) -> None:
    """Show a judgment as Comity reads it: paragraphs, numbers, pages and opinions."""
    from comity.reports.judgment import render_judgment

    run_job(inputs, _judgment, render_judgment, format, out)


def _judgment(record: Record) -> Judgment:
    return record.judgment
