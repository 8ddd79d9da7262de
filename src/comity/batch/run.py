"""Run one job over every input, and write the results. A bad input costs only itself."""

import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain, islice
from pathlib import Path

from comity.batch.destination import choose_format, refuse_to_overwrite, skip_results
from comity.batch.fingerprints import describe_run
from comity.batch.jobs import Job
from comity.batch.output import open_output
from comity.batch.pipeline import BatchCounts, local_executor, run_pipeline
from comity.batch.tasks import BatchPlan, TaskOutput
from comity.documents.inputs import find_sources, is_pipe
from comity.errors import ComityError, InputError
from comity.reports.formats import load_format
from comity.runtime.progress import counting_bar


def run_batch(
    inputs: list[Path],
    job: Job,
    format: str | None,
    out: Path | None,
    tell: Callable[[str], None],
    jobs: int = 1,
    timeout: int | None = None,
    cluster: str | None = None,
    also_read: Sequence[Path] = (),
    digest: bool = False,
) -> BatchCounts:
    """Write the result of each input to `out`, or to standard output, and give `tell` the rest.

    `also_read` are the files that the job's settings came from, which `out` must not replace.
    With `digest`, the results are written as one, when all have come.
    """
    out = None if str(out) == "-" else out
    format = choose_format(format, out, job.formats)
    if out is not None:
        refuse_to_overwrite(out, [*inputs, *also_read], job.model)
    sources = find_sources(inputs, skip_results(out, tell), tell)
    first = list(islice(sources, 2))
    several = digest or len(first) > 1
    layout = load_format(format, job.name, several=several, digest=digest)
    plan = BatchPlan(job, layout, timeout, not several)
    if cluster is None:
        executor = local_executor(plan, jobs)
    elif jobs == 1:
        from comity.batch.cluster import cluster_executor

        executor = cluster_executor(plan, cluster, tell)
    else:
        raise ComityError(
            "--jobs has no effect with --cluster. Leave it out, and give `dask worker` --nworkers."
        )

    def observe(id: str, result: TaskOutput) -> None:
        for warning in result.warnings:
            tell(f"{id}: {warning}")
        if result.problem is not None:
            if not several and format != "jsonl":
                raise InputError(id, result.problem)
            tell(f"{id}: {result.problem}")
        advance(result.problem is not None)

    run = partial(describe_run, job, format + " digest" * digest, inputs, several)
    try:
        with (
            open_output(out, plan.format, run, tell) as output,
            _progress_bar(job, inputs, out, several) as advance,
        ):
            counts = run_pipeline(chain(first, sources), plan, executor, output, observe)
    except KeyboardInterrupt:
        tell("Stopped." + (" The same command will finish the rest." if out and several else ""))
        raise
    if several and (out or counts.failed):
        earlier = f" ({counts.reused:,} answered by an earlier run)" if counts.reused else ""
        done = counts.inputs - counts.failed
        noun = "input" if counts.inputs == 1 else "inputs"
        tell(f"{counts.inputs:,} {noun}{earlier}: {done:,} done, {counts.failed:,} failed.")
    return counts


def _progress_bar(
    job: Job, inputs: list[Path], out: Path | None, several: bool
) -> AbstractContextManager[Callable[[bool], None]]:
    # Results that scroll past on the same screen are their own progress, and would break up a bar.
    if not (several and sys.stderr.isatty()) or (out is None and sys.stdout.isatty()):
        return nullcontext(lambda failed: None)
    # /dev/stdin is one stream with ours even where it stands for a file.
    if any(str(path) == "-" or path.parent == Path("/dev") or is_pipe(path) for path in inputs):
        return counting_bar(job.name, None)
    return counting_bar(job.name, find_sources(inputs, skip_results(out, _ignore), _ignore))


def _ignore(message: str) -> None:
    """The inputs are listed twice, and what is left out is told once."""
