"""What a request to the API asks for."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from comity.assessment.instruments import TREATIES
from comity.documents.inputs import RefusedSource, Source, record_source
from comity.documents.judgment import KINDS
from comity.documents.records import whole_number
from comity.errors import ComityError
from comity.reports.formats import REPORT_FORMATS, JobName
from comity.summarization.registry import CORE_METHODS, DEFAULT

API_FORMATS = ("json", *REPORT_FORMATS)
VIEW = "view"
"""The format that the page shows: the HTML report's body, and the text that it copies."""
DIGEST_ITEM = "digest item"
"""The format in which a worker gives one input of a digest."""

_BODIES = {"text", "facts", "casebody"}


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that came with a request."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class ApiReply:
    """The body of a response, and the name under which to save it."""

    body: bytes
    media_type: str = "application/json"
    file_name: str | None = None


@dataclass(frozen=True, slots=True)
class Options:
    """What is to be done with each document of a request."""

    job: JobName
    format: str = "json"
    words: int | None = None
    method: str = DEFAULT
    about: str | None = None
    instrument: str | None = None
    provisions: Upload | str | None = None
    kind: str | None = None
    for_page: bool = False
    """The page asked, so the document may be kept for a while, and messages are worded for it."""
    shown: str | None = None
    """In place of a document: the key under which the one on the page was kept."""


@dataclass(frozen=True, slots=True)
class Submission:
    """A request as it came: files that are not yet unpacked, text, or from the page both."""

    options: Options
    files: tuple[Upload, ...]
    text: Source | None
    """The document that came as text, if any did."""
    typed: str
    """Its words, which may be further facts of a file."""
    digest: bool = False
    member: int | None = None
    """Which of the documents in the files is wanted, from 1, where the page opens one of many."""


@dataclass(frozen=True, slots=True)
class ApiRequest:
    """One document, not yet read, for a worker to answer."""

    source: Source
    options: Options
    further_facts: str | None = None
    """Typed facts, to be assessed together with the document's."""


def parse_request(job: JobName, fields: Mapping[str, Any], for_page: bool = False) -> Submission:
    """Check a request's fields. One that is empty or null counts as left out."""
    given = {name.lower(): value for name, value in fields.items() if value not in (None, "")}
    file = given.pop("file", None)
    files = tuple(file) if isinstance(file, tuple) else ()
    has_text = bool(given.keys() & _BODIES) and not isinstance(given.get("text"), Upload)
    options = _options(job, given, for_page)
    if not (files or has_text or options.shown):
        raise ComityError('no document came. Upload a "file", or send "text" or "facts".')
    if files and has_text and not for_page:
        raise ComityError('both a "file" and "text" or "facts" came. Send one of them.')
    if len(files) == 1 and "id" in given and not has_text:
        files = (Upload(str(given["id"]), files[0].data),)
    given.pop("words", None)
    digest = job != "read" and _choice(given, "digest", ("true", "false")) == "true"
    text = record_source(given, "text") if has_text else None
    if options.shown:  # A worker that has kept the document does not load this.
        text = RefusedSource("text", "it is no longer kept. Send it again.")
    typed = str(given.get("text", ""))
    return Submission(options, files, text, typed, digest, _count(given, "member"))


def _options(job: JobName, given: Mapping[str, Any], for_page: bool) -> Options:
    format = _choice(given, "format", ("json",) if job == "read" else API_FORMATS)
    provisions, about = given.get("provisions"), given.get("about")
    if not isinstance(provisions, Upload | str | None):
        provisions = json.dumps(provisions)
    if not isinstance(about, str | None):
        raise ComityError('"about" is not text. Give the question in words.')
    return Options(
        job=job,
        format=format or (VIEW if for_page else "json"),
        words=_count(given, "words"),
        method=(_choice(given, "method", CORE_METHODS) if job == "summarize" else None) or DEFAULT,
        about=(about or "").strip() or None,
        instrument=_choice(given, "instrument", TREATIES) if job == "assess" else None,
        provisions=provisions if job == "assess" else None,
        kind=_choice(given, "kind", KINDS) if job == "assess" else None,
        for_page=for_page,
        shown=str(given["shown"]) if for_page and "shown" in given else None,
    )


def _count(given: Mapping[str, Any], name: str) -> int | None:
    if name in given and whole_number(given[name]) is None:
        raise ComityError(f'"{name}" is {given[name]!r:.40}. Give a whole number above 0.')
    return whole_number(given.get(name))


def _choice(given: Mapping[str, Any], name: str, choices: Collection[str]) -> str | None:
    value = str(given[name]).strip().lower() if name in given else None
    if value is not None and value not in choices:
        raise ComityError(f"there is no {name} {value!r:.40}. Choose from: {', '.join(choices)}.")
    return value
