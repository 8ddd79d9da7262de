"""Make a document's text safe to show: its words can never act as control codes."""

import re
import sys

# C0 and C1 controls but the line feed, the marks that reorder a line, and lone surrogates.
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """`text` with a space for each control code."""
    return _CONTROLS.sub(" ", text)


def one_line(text: str) -> str:
    """`text` without line ends, control codes, or the two characters more that XML forbids."""
    return " ".join(printable(text).replace("\ufffe", "").replace("\uffff", "").split())


def tell(message: str) -> None:
    """Print a message for the user on standard error, apart from the results."""
    print(printable(message), file=sys.stderr)
