"""Read labelled Strasbourg cases: JSON Lines, LexGLUE, or an export from HUDOC."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from comity.corpora import hudoc, lexglue
from comity.corpora.cases import Case, article_id, find_year, without_numbers
from comity.corpora.summaries import Report
from comity.documents.facts import find_facts
from comity.documents.json_lines import read_json_lines
from comity.documents.read import read_text
from comity.errors import InputError

_SPLIT = re.compile(r"(?<![a-z])(?:test|dev|validation)(?![a-z])")
_SPLIT_NAMES = {"train": ("train",), "validation": ("dev", "validation")}


def read_cases(
    sources: Sequence[str | PathLike[str]],
    split: str = "train",
    report: Report = lambda message: None,
) -> list[Case]:
    """The cases of all `sources`. One that comes twice is kept once, with the labels of both.

    `split` picks the part of LexGLUE where a source does not name one. `report` is told of each
    HUDOC record that is passed over.
    """
    cases: dict[tuple[str, ...], Case] = {}
    for source in map(str, sources):
        found = list(_read(source, split, report))
        if not found:
            raise InputError(source, "it holds no cases. Give a corpus with facts and labels.")
        for case in found:
            cases[case.facts] = _joined(cases.get(case.facts, case), case)
    return list(cases.values())


def other_split(sources: Sequence[str], split: str) -> list[str]:
    """Where the "train" or "validation" cases that go with some test cases are, if anywhere."""
    found = []
    for source in sources:
        path = Path(source)
        if lexglue.is_lexglue(source) and not path.is_file():
            found.append(source if path.is_dir() else lexglue.without_split(source))
            continue
        names = (_SPLIT.sub(name, path.name) for name in _SPLIT_NAMES[split])
        siblings = (path.with_name(name) for name in names if name != path.name)
        found += [str(sibling) for sibling in siblings if sibling.is_file()][:1]
    return found


def _read(source: str, split: str, report: Report) -> Iterator[Case]:
    if lexglue.is_lexglue(source):
        return lexglue.read_lexglue(source, split)
    if hudoc.is_export(Path(source)):
        return hudoc.read_export(Path(source), report)
    return (
        _case({key.lower(): value for key, value in fields.items()}, f"{source}:{line}")
        for line, fields in read_json_lines(Path(source))
    )


def _joined(first: Case, second: Case) -> Case:
    """LexGLUE gives the two tasks' labels in separate files. A violation implies an allegation."""
    alleged = second.alleged if first.alleged is None else first.alleged
    violated = second.violated if first.violated is None else first.violated
    if alleged is not None and violated is not None:
        alleged |= violated
    return replace(first, alleged=alleged, violated=violated)


def _case(fields: Mapping[str, Any], place: str) -> Case:
    alleged, violated = _labels(fields, "alleged", place), _labels(fields, "violated", place)
    if alleged is None and violated is None:
        raise InputError(
            place, 'it has no labels. Give "alleged" or "violated" a list such as ["6", "P1-1"].'
        )
    return Case(
        str(fields.get("id") or place),
        _facts(fields.get("facts") or fields.get("text"), place),
        alleged,
        violated,
        respondent=str(fields.get("respondent") or "") or None,
        year=find_year(fields.get("year") or fields.get("date")),
    )


def _facts(body: object, place: str) -> tuple[str, ...]:
    if isinstance(body, str) and body.strip():
        return find_facts(read_text(body, place)).texts
    if isinstance(body, list) and all(isinstance(item, str) for item in body) and any(body):
        return without_numbers(body)
    raise InputError(place, 'it has no facts. Give "facts" a list of paragraphs, or give "text".')


def _labels(fields: Mapping[str, Any], task: str, place: str) -> frozenset[str] | None:
    labels = fields.get(task)
    if labels is None:
        return None
    if isinstance(labels, str):
        labels = re.split("[,;]", labels)
    if not isinstance(labels, list) or not all(isinstance(item, str | int) for item in labels):
        raise InputError(place, f'its "{task}" is not a list of articles, such as ["6", "P1-1"].')
    return frozenset(article_id(str(label)) for label in labels) - {""}
