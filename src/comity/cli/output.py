"""Run one job over every input, and write its results."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO, TypeVar

import typer

from comity.cli.options import Format
from comity.documents.inputs import Record, Source, find_sources
from comity.errors import ComityError, InputError
from comity.reports.terminal import printable

Result = TypeVar("Result")


def tell(message: str) -> None:
    """Print a message for the user, apart from the results."""
    print(printable(message), file=sys.stderr)


def run_job(
    inputs: list[Path],
    job: Callable[[Record], Result],
    render: Callable[[Result], str],
    format: Format,
    out: Path | None,
) -> None:
    """Write the result for each input. A refused input costs only itself, and the exit status."""
    sources = find_sources(inputs)
    first = list(islice(sources, 2))
    failures = 0

    def entries(sources: Iterable[Source]) -> Iterator[str]:
        nonlocal failures
        for source in sources:
            try:
                record = source.load()
                for warning in record.judgment.warnings:
                    tell(f"{source.id}: {warning}")
                result = job(record)
            except InputError as error:
                if len(first) == 1 and format is not Format.jsonl:
                    raise
                failures += 1
                tell(str(error))
                if format is not Format.text:
                    yield _json({"id": source.id, "error": error.problem}, format)
            else:
                yield render(result) if format is Format.text else _json(result, format)

    if out is not None:
        _refuse_overwrite(out, inputs)
    pending = entries(chain(first, sources))
    # The first result comes before the file is opened, so that a refusal leaves it untouched.
    ready = list(islice(pending, 1))
    with _open(out) as stream:
        _write(stream, chain(ready, pending), format, several=len(first) > 1)
    if failures:
        raise typer.Exit(1)


def _json(result: Any, format: Format) -> str:
    fields = result if isinstance(result, dict) else asdict(result)
    return json.dumps(fields, indent=1 if format is Format.json else None)


def _write(stream: TextIO, entries: Iterable[str], format: Format, several: bool) -> None:
    as_array = several and format is Format.json
    separator = {Format.text: "\n\n\n", Format.json: ",\n", Format.jsonl: ""}[format]
    if as_array:
        stream.write("[\n")
    for index, entry in enumerate(entries):
        stream.write((separator if index else "") + entry + ("\n" if format is Format.jsonl else ""))
        stream.flush()
    if format is not Format.jsonl:
        stream.write("\n]\n" if as_array else "\n")


def _refuse_overwrite(out: Path, inputs: list[Path]) -> None:
    for path in inputs:
        if out.resolve().is_relative_to(path.resolve()) or (
            out.exists() and path.exists() and out.samefile(path)
        ):
            raise ComityError(f"{out}: --out is among the inputs. Write the results elsewhere.")


def _open(out: Path | None) -> AbstractContextManager[TextIO]:
    return nullcontext(sys.stdout) if out is None else out.open("w", encoding="utf-8")
