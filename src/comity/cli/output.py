"""Run one job over every input, and write its results."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from itertools import chain, islice
from pathlib import Path

import typer

from comity.batch.identity import identify
from comity.batch.jobs import Job
from comity.batch.journal import Run
from comity.batch.layouts import choose_layout
from comity.batch.plan import Plan
from comity.batch.pool import Pool, local_pool
from comity.batch.run import Tally, run_batch
from comity.batch.sinks import Store, Stream, open_file, open_sink
from comity.batch.tasks import Answer
from comity.cli.destination import choose_format, refuse_to_overwrite, skip_results
from comity.cli.options import Format, PlainFormat
from comity.documents.inputs import find_sources
from comity.errors import ComityError, InputError
from comity.reports.terminal import printable
from comity.runtime.progress import counting_bar

_INTERRUPTED = 130


def tell(message: str) -> None:
    """Print a message for the user, apart from the results."""
    print(printable(message), file=sys.stderr)


def run_job(
    inputs: list[Path],
    job: Job,
    format: Format | PlainFormat | None,
    out: Path | None,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    timeout: int | None = None,
    also_read: Sequence[Path] = (),
) -> None:
    """Write the result for each input. A bad input costs only itself, and the exit status.

    `also_read` are the files that the job's settings came from, which `out` must not replace.
    """
    out = None if str(out) == "-" else out
    format = choose_format(format, out, reports=job.has_reports)
    if out is not None:
        refuse_to_overwrite(out, [*inputs, *also_read], job.model)
    sources = find_sources(inputs, skip_results(out, tell))
    first = list(islice(sources, 2))
    several = len(first) > 1
    plan = Plan(job, choose_layout(format, job, several=several), timeout, narrated=not several)
    pool = _pool(plan, jobs, cluster)

    def observe(id: str, answer: Answer) -> None:
        for warning in answer.warnings:
            tell(f"{id}: {warning}")
        if answer.problem is not None:
            if not several and format is not Format.jsonl:
                raise InputError(id, answer.problem)
            tell(f"{id}: {answer.problem}")
        advance(answer.problem is not None)

    try:
        with ExitStack() as stack:
            store = stack.enter_context(_store(out, inputs, job, format, several))
            sink = stack.enter_context(open_sink(store, plan.layout))
            advance = stack.enter_context(_meter(job, inputs, out, several))
            tally = run_batch(chain(first, sources), plan, pool, sink, observe)
    except KeyboardInterrupt:
        tell("Stopped." + (" The same command will finish the rest." if out and several else ""))
        raise typer.Exit(_INTERRUPTED) from None
    if several and (out or tally.failed):
        tell(_account(tally))
    if tally.failed:
        raise typer.Exit(1)


def _pool(plan: Plan, jobs: int, cluster: str | None) -> AbstractContextManager[Pool]:
    if cluster is None:
        return local_pool(plan, jobs)
    if jobs != 1:
        raise ComityError(
            "--jobs has no effect with --cluster. Leave it out, and give `dask worker` --nworkers."
        )
    from comity.batch.cluster import cluster_pool

    return cluster_pool(plan, cluster, tell)


def _store(
    out: Path | None, inputs: list[Path], job: Job, format: Format, several: bool
) -> AbstractContextManager[Store]:
    if out is None:
        return nullcontext(Stream(sys.stdout.buffer))
    return open_file(out, Run(identify(job, format.value), list(map(str, inputs)), several), tell)


def _meter(
    job: Job, inputs: list[Path], out: Path | None, several: bool
) -> AbstractContextManager[Callable[[bool], None]]:
    # Results that scroll past on the same screen are their own progress, and would break up a bar.
    if not (several and sys.stderr.isatty()) or (out is None and sys.stdout.isatty()):
        return nullcontext(lambda failed: None)

    # What comes through a pipe can be read only once, so it is not counted.
    if any(str(path) == "-" or _is_pipe(path) for path in inputs):
        return counting_bar(job.name, None)
    return counting_bar(job.name, find_sources(inputs, skip_results(out, lambda message: None)))


def _is_pipe(path: Path) -> bool:
    # /dev/stdin is one stream with ours even where it stands for a file.
    return path.parent == Path("/dev") or (os.path.exists(path) and path.is_fifo())  # noqa: PTH110


def _account(tally: Tally) -> str:
    earlier = f" ({tally.recalled:,} answered by an earlier run)" if tally.recalled else ""
    done = tally.inputs - tally.failed
    return f"{tally.inputs:,} inputs{earlier}: {done:,} done, {tally.failed:,} failed."
