"""The progress bar of a batch, whose length is not known when it starts."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TextColumn,
    TimeElapsedColumn,
    TimeRemainingColumn,
)


@contextmanager
def meter(label: str, to_count: Iterable[object] | None) -> Iterator[Callable[[bool], None]]:
    """Draw a bar on standard error, and give a function that adds an input, failed or not.

    `to_count` is gone through beside the work, so the batch does not wait for its total.
    """
    progress = Progress(
        TextColumn(label),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        TimeRemainingColumn(),
        TextColumn("{task.description}", style="red"),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    )
    bar = progress.add_task("", total=None)
    failures = 0
    ended = Event()

    def count(items: Iterable[object]) -> None:
        total = 0
        for _ in items:
            if ended.is_set():
                return
            total += 1
        progress.update(bar, total=total)

    def advance(failed: bool) -> None:
        nonlocal failures
        failures += failed
        progress.update(bar, advance=1, description=f"{failures:,} failed" if failures else "")

    with progress:
        if to_count is not None:
            Thread(target=count, args=(to_count,), daemon=True).start()
        try:
            yield advance
        finally:
            ended.set()
