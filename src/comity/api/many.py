"""Summarize or assess any number of inputs, lazily and in order."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from os import PathLike
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeVar

from comity.batch.destination import skip_results
from comity.documents.arguments import as_count, is_file_name
from comity.documents.inputs import Source, find_sources, record_source
from comity.documents.judgment import Judgment
from comity.documents.records import Record
from comity.errors import InputError, wrong_type
from comity.results import Failure
from comity.summarization.registry import DEFAULT

if TYPE_CHECKING:
    from comity.assessment.provisions import ProvisionsSource
    from comity.assessment.results import Assessment
    from comity.summarization.brief import Brief

Input = Judgment | PathLike[str] | str | Mapping[str, Any] | list[str]
Made = TypeVar("Made")

_WANTED = 'paths, judgments, texts, or records such as {"id": ..., "text": ...}'
_FEWEST_WORDS = 5
"""A shorter string with no full stop is a mistyped name, and no text."""


def summarize_many(
    inputs: Input | Iterable[Input],
    words: int = 300,
    *,
    method: str = DEFAULT,
    model: str | PathLike[str] | None = None,
    about: str | None = None,
) -> "Iterator[Brief | Failure]":
    """The brief of each document in `inputs`, or a `Failure` for one that cannot be used.

    An input is a path to whatever the command takes, a judgment, a text or a record. A record's
    own "words" comes first. The options are those of `summarize`, and are checked at once.
    """
    from comity.summarization.summarize import load_summarizer

    words, summarizer = as_count(words, "words"), load_summarizer(method, model, about)
    return _results(_listed(inputs), lambda one: summarizer(one.judgment, one.words or words))


def assess_many(
    inputs: Input | Iterable[Input],
    *,
    instrument: str | None = None,
    provisions: "ProvisionsSource | None" = None,
    model: str | PathLike[str] | None = None,
    kind: str | None = None,
) -> "Iterator[Assessment | Failure]":
    """The assessment of each document in `inputs`, or a `Failure` for one that cannot be used.

    The inputs are as for `summarize_many`, and the options are those of `assess`.
    """
    from comity.assessment.assess import load_assessor

    assessor = load_assessor(instrument, provisions, model, kind)
    return _results(_listed(inputs), lambda record: assessor(record.unsplit))


def _listed(inputs: object) -> Iterable[object]:
    if isinstance(inputs, Judgment | PathLike | str | Mapping):
        return [inputs]
    if hasattr(inputs, "columns"):  # To iterate a data frame gives its columns' names.
        raise wrong_type("inputs", inputs, 'one of its columns, or frame.to_dict("records")')
    if isinstance(inputs, bytes) or hasattr(inputs, "read") or not isinstance(inputs, Iterable):
        raise wrong_type("inputs", inputs, f"a list of {_WANTED}")
    return inputs


def _results(inputs: Iterable[object], work: Callable[[Record], Made]) -> Iterator[Made | Failure]:
    for position, item in enumerate(inputs, 1):
        for source in _sources(item, f"input {position}"):
            try:
                yield work(source.load())
            except InputError as error:
                yield Failure(source.id, error.problem)


def _sources(item: Any, place: str) -> Iterable[Source]:
    if isinstance(item, Judgment):
        return [SimpleNamespace(id=item.id, load=partial(Record, item))]
    if isinstance(item, PathLike) or (isinstance(item, str) and _is_path(item)):
        return find_sources([item], skip_results(None, warnings.warn))
    if hasattr(item, "items"):  # A mapping, or a data frame's row.
        return [record_source({str(key): _plain(value) for key, value in item.items()}, place)]
    if isinstance(text := _plain(item), str | list | None):
        return [record_source({"text": text}, place)]
    raise wrong_type(place, item, _WANTED)


def _plain(value: Any) -> object:
    """A data frame's cell as JSON would give it: an array is a list, and an empty cell is None."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple):
        return list(value)
    return None if not isinstance(value, str) and str(value) in ("nan", "<NA>") else value


def _is_path(text: str) -> bool:
    is_name = 0 < len(text.split()) < _FEWEST_WORDS and not text.rstrip().endswith(".")
    return is_file_name(text) or (is_name and "\n" not in text)
