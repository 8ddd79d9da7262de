"""How results stand in a file: a head, a fragment for each input, and a tail."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, BinaryIO, cast

from comity.batch.jobs import Job
from comity.documents.judgment import Judgment
from comity.reports import formats


@dataclass(frozen=True, slots=True)
class Layout:
    fragment: Callable[[Any, Judgment], str]
    failure: Callable[[str, str], str]
    """From an input's id and its problem to what stands in place of its result."""
    head: str = ""
    separator: str = ""
    tail: str = ""
    bind: Callable[[Iterable[str], BinaryIO], None] | None = None
    """Writes the whole file, for a format whose fragments cannot just follow one another."""


def choose_layout(format: str, job: Job, *, several: bool) -> Layout:
    if format == "text":
        return Layout(partial(_text, job), _nothing, separator="\n\n")
    if format == "jsonl":
        return Layout(partial(_json, None, "\n"), partial(_json_failure, None, "\n"))
    if format == "json":
        head, tail = ("[\n", "\n]\n") if several else ("", "\n")
        return Layout(partial(_json, 1, ""), partial(_json_failure, 1, ""), head, ",\n", tail)
    report = formats.load_format(format, cast(formats.Job, job.name))
    if report.binary:
        return Layout(report.fragment, report.failure, bind=report.write)
    return Layout(report.fragment, report.failure, head=report.head, tail=report.tail)


def _text(job: Job, result: Any, judgment: Judgment) -> str:
    return job.render(result) + "\n"


def _nothing(id: str, problem: str) -> str:
    """On a terminal, the message on standard error already stands in the result's place."""
    return ""


def _json(indent: int | None, end: str, result: Any, judgment: Judgment) -> str:
    return json.dumps(asdict(result), indent=indent) + end


def _json_failure(indent: int | None, end: str, id: str, problem: str) -> str:
    return json.dumps({"id": id, "error": problem}, indent=indent) + end
