"""The one writer of Markdown tables."""

import re
from collections.abc import Iterable, Sequence

_BARE_PIPE = re.compile(r"(?<!\\)\|")


def markdown_table(
    head: Sequence[object], rows: Iterable[Sequence[object]], aligned: bool = False
) -> str:
    """A table with no final newline. With `aligned`, its columns line up as plain text too.

    Cells are taken as Markdown, but a bare `|` in one is escaped.
    """
    lines = [[_BARE_PIPE.sub(r"\\|", str(cell)) for cell in row] for row in (head, *rows)]
    widths = [max(map(len, column)) * aligned for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * (width or 3) for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
