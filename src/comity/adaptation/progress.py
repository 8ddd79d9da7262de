"""Progress of long work, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

_LINES_IN_A_LOG = 10


@contextmanager
def progress_bar(
    label: str, total: int, done: int = 0, shown: bool = True
) -> Iterator[Callable[[int], None]]:
    """Gives the function that advances it. A terminal gets a bar, and a log a line a tenth."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    shown = shown and done < total
    with Progress(*columns, console=console, disable=not (shown and console.is_terminal)) as bar:
        task = bar.add_task(label, total=total, completed=done)

        def advance(count: int) -> None:
            nonlocal done
            before, done = done, done + count
            bar.advance(task, count)
            crossed = done * _LINES_IN_A_LOG // total > before * _LINES_IN_A_LOG // total
            if shown and crossed and not console.is_terminal:
                print(f"{label}: {done} of {total}", file=sys.stderr, flush=True)

        yield advance
