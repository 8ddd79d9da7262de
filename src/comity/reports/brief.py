"""A brief as terminal text."""

from comity.reports.outline import masthead, outline
from comity.reports.terminal import printable, wrap
from comity.summarization.brief import Brief


def render_brief(brief: Brief) -> str:
    lines = [wrap(line) for line in masthead(brief) if line]
    lines += [wrap(warning, "Note: ") for warning in brief.warnings]
    for heading, entries in outline(brief).items():
        lines += ["", heading.upper(), *(wrap(entry.line, "- ") for entry in entries)]
    return printable("\n".join(lines))
