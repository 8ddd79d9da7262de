"""A result as Python's prompt shows it."""

from textwrap import shorten

from comity.assessment.results import Assessment
from comity.reports.rows import digest_row
from comity.reports.terminal import one_line
from comity.summarization.brief import Brief

_LONGEST = 80


def short_repr(result: Brief | Assessment) -> str:
    """One line: whose result it is, and its gist."""
    row = digest_row(result)
    if isinstance(result, Brief):
        name, count = result.title or result.id, len(result.sentences)
        relevance = result.about and f"relevance {result.relevance}"
        gist = [result.citation, row["result"], f"{count} sentence{'s' * (count != 1)}", relevance]
    else:
        name = result.id
        gist = ["too little to go on" if result.too_little else row["engaged"] or "nothing engaged"]
    parts = (shorten(one_line(str(part)), _LONGEST, placeholder=" …") for part in gist if part)
    return f"<{type(result).__name__} {one_line(name)[:_LONGEST]!r}: {', '.join(parts)}>"
