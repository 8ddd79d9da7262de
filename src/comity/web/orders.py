"""What a request asks for, checked and ready to go to a worker."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from comity.documents.inputs import sources_in
from comity.documents.records import Record, read_record, whole_number
from comity.errors import ComityError, InputError
from comity.reports.formats import FORMATS
from comity.summarization.registry import CORE_METHODS, DEFAULT

Verb = Literal["read", "summarize", "assess"]

VIEW = "view"
"""The format that the page asks for: the HTML report's body, and the text that it copies."""

_BODIES = {"text", "facts", "casebody"}


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Order:
    """A `Source` that brings its own settings, which in a batch are the same for every input."""

    id: str
    document: Upload | Mapping[str, Any]
    verb: Verb
    format: str = "json"
    words: int | None = None
    method: str = DEFAULT
    provisions: Upload | str | None = None

    def load(self) -> "OrderedRecord":
        record = self._record()
        return OrderedRecord(record.judgment, self.words or record.words, order=self)

    def _record(self) -> Record:
        if not isinstance(self.document, Upload):
            return read_record(self.document, self.id)
        sources = list(islice(sources_in(self.document.data, self.id), 2))
        if len(sources) != 1:
            many = "several judgments" if sources else "no judgment"
            raise InputError(self.id, f"it holds {many}. Give one. The command line takes batches.")
        return sources[0].load()


@dataclass(frozen=True, slots=True, kw_only=True)
class OrderedRecord(Record):
    order: Order


def make_order(verb: Verb, fields: Mapping[str, Any]) -> Order:
    """A field that is empty or null counts as left out."""
    given = {name.lower(): value for name, value in fields.items() if value not in (None, "")}
    words = _words(given.pop("words", None))
    file = given.get("file")
    if isinstance(file, Upload):
        if given.keys() & _BODIES:
            raise ComityError('both a "file" and "text" or "facts" came. Send one of them.')
    elif isinstance(given.get("text"), Upload) or not given.keys() & _BODIES:
        raise ComityError('no document came. Upload a "file", or send "text" or "facts".')
    return Order(
        str(given.get("id", file.name if isinstance(file, Upload) else "text")),
        file if isinstance(file, Upload) else given,
        verb,
        _choice(given, "format", ("json",) if verb == "read" else ("json", *FORMATS)),
        words,
        _choice(given, "method", CORE_METHODS) if verb == "summarize" else DEFAULT,
        _provisions(given.get("provisions")),
    )


def _choice(given: Mapping[str, Any], name: str, choices: Sequence[str]) -> str:
    """The first choice is the default."""
    value = str(given.get(name, choices[0])).strip().lower()
    if value not in choices:
        raise ComityError(f"there is no {name} {value!r:.40}. Choose from: {', '.join(choices)}.")
    return value


def _words(value: object) -> int | None:
    if value is None:
        return None
    if (words := whole_number(value)) is None:
        raise ComityError(f'"words" is {value!r:.40}. Give a whole number above 0.')
    return words


def _provisions(value: object) -> Upload | str | None:
    return value if value is None or isinstance(value, Upload | str) else json.dumps(value)
