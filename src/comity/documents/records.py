"""Turn one JSON record into a judgment."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from comity.documents.formats.characters import repaired
from comity.documents.judgment import Judgment, Paragraph
from comity.documents.numbering import number_facts
from comity.documents.read import format_of, read_bytes, read_text
from comity.documents.sentences import split_sentences
from comity.documents.validation import check_paragraphs
from comity.errors import InputError

FIELDS = ("text", "facts", "words", "casebody")


@dataclass(frozen=True)
class Record:
    """A judgment that was read, with what its record asks for."""

    unsplit: Judgment
    """Paragraphs that came as a list have no `sentences` here, since `assess` seldom needs them."""
    words: int | None = None
    """The record's own budget for a summary."""

    @cached_property
    def judgment(self) -> Judgment:
        """The same, with every paragraph's sentences."""
        return with_sentences(self.unsplit)


def with_sentences(judgment: Judgment) -> Judgment:
    """A judgment from `read_facts` with its paragraphs split. Any other is split already."""
    if any(one.sentences for one in judgment.paragraphs):
        return judgment
    split = (replace(one, sentences=split_sentences(one.text)) for one in judgment.paragraphs)
    return replace(judgment, paragraphs=tuple(split))


def read_record(fields: Mapping[str, Any], name: str) -> Record:
    """Read `text`, or else `facts`, or else a case of the Caselaw Access Project."""
    text, facts = fields.get("text"), fields.get("facts")
    words = _budget(fields.get("words"), name)
    body = text or facts
    if isinstance(text, list) or (not text and isinstance(facts, list)):
        return Record(read_facts(body or [], name), words)
    if isinstance(body, str):
        # The byte order mark outranks any encoding that the markup declares.
        data = body.lstrip().encode("utf-8-sig", "replace")
        is_markup = format_of(data) not in (None, "plain", "pdf", "caselaw")
        return Record(read_bytes(data, name) if is_markup else read_text(body, name), words)
    if "casebody" in fields:
        return Record(read_bytes(json.dumps(fields).encode(), name), words)
    if body:
        raise InputError(name, 'its body is not text. Give "text" a string, or "facts" a list.')
    if "text" in fields or "facts" in fields:
        raise InputError(name, 'its body is empty. Put the judgment in "text".')
    raise InputError(name, 'it has neither "text" nor "facts". Put the judgment in "text".')


def read_facts(facts: Sequence[object], name: str = "facts") -> Judgment:
    """One paragraph for each item, so that its index is the item's. None has `sentences` yet."""
    items = [repaired(item).strip() for item in facts if isinstance(item, str)]
    if len(items) < len(facts):
        raise InputError(name, "one of its paragraphs is not text. Give a list of strings.")
    if not any(items):
        raise InputError(name, 'its body is empty. Put the paragraphs in "facts".')
    check_paragraphs(items, name)
    numbered = number_facts(items)
    return Judgment(name, tuple(Paragraph(text, (), at, section="facts") for at, text in numbered))


def _budget(words: object, name: str) -> int | None:
    # Spreadsheets and data frames export 300 as "300" or 300.0, and a blank as NaN.
    if words is None or _digits(words) in ("", "nan"):
        return None
    if (budget := whole_number(words)) is None:
        raise InputError(name, f'its "words" is {words!r:.40}. Give a whole number above 0.')
    return budget


def whole_number(value: object) -> int | None:
    """The number above 0 that `value` stands for, if any."""
    digits = _digits(value)
    return int(digits) or None if digits.isdecimal() and len(digits) < 10 else None


def _digits(value: object) -> str:
    return str(value).strip().removesuffix(".0")
