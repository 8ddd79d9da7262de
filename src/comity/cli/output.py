"""Messages for the user, which go to standard error, apart from the results."""

import sys

from comity.reports.terminal import printable


def tell(message: str) -> None:
    """Print a message, without any control codes that a document put in it."""
    print(printable(message), file=sys.stderr)
