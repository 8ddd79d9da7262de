"""Text for a terminal, in which a document's words can never act as control codes."""

import re
import textwrap

WIDTH = 100
# C0 and C1 controls but the line feed, the marks that reorder a line, and lone surrogates.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def wrap(text: str, lead: str = "") -> str:
    """Fill `text` to the page's width, hanging under `lead`."""
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
