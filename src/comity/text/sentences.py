"""Split legal prose into sentences."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from comity.text.courts import abbreviations

if TYPE_CHECKING:
    from nupunkt import PunktSentenceTokenizer

Span = tuple[int, int]

_REACH = 40  # The characters on each side of a full stop that decide whether it ends a sentence.
_OPENING_MARKS = "([\"'“‘"
_FIGURE_OR_LABEL = re.compile(r"[\d(\[§]|[IVXLC]+\b|[A-Z]{1,3}(?:[-./\d]|\s\d)|[A-Z]\b(?!\s[a-z])")
_FIRST_WORD = re.compile(r"[\"'“‘(\[]*([A-Za-z]+)")
_ENUMERATOR = re.compile(r"\(?(?:\d{1,3}(?:\.\d{1,2})*|[A-Za-z]|[ivx]{1,5}|[IVX]{1,5})\)?\.")


def split_sentences(text: str) -> tuple[Span, ...]:
    """The start and end offsets of each sentence of one paragraph. No text is left out."""
    spans: list[Span] = []
    for start, end in _proposals(text):
        if spans and _continues(text, spans[-1], start):
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((start, end))
    return tuple(spans)


def stops_short(before: str, after: str) -> bool:
    """Whether the full stop that ends `before` only marks an abbreviation that `after` completes."""
    if not before.endswith("."):
        return False
    written = before[-_REACH:].split()[-1][:-1].lstrip(_OPENING_MARKS)
    word = written.lower()
    if word in abbreviations.LEADING:
        return True
    if word in abbreviations.BEFORE_FIGURES and _FIGURE_OR_LABEL.match(after):
        return True
    is_initials = all(len(letter) == 1 and letter.isupper() for letter in written.split("."))
    if is_initials or word in abbreviations.OTHERS:
        following = _FIRST_WORD.match(after)
        return not following or following[1] not in abbreviations.SENTENCE_OPENERS
    return False


def _continues(text: str, previous: Span, start: int) -> bool:
    first, last = previous
    if _ENUMERATOR.fullmatch(text, first, last):
        return True
    return stops_short(text[max(first, last - _REACH) : last], text[start : start + _REACH])


def _proposals(text: str) -> Iterator[Span]:
    for start, end in _tokenizer().span_tokenize(text):
        piece = text[start:end]
        if stripped := piece.strip():
            start += len(piece) - len(piece.lstrip())
            yield start, start + len(stripped)


@cache
def _tokenizer() -> "PunktSentenceTokenizer":
    from nupunkt.models import load_default_model

    tokenizer = load_default_model()
    tokenizer.add_abbreviations(sorted(abbreviations.LEADING | abbreviations.OTHERS))
    for word in abbreviations.WHOLE_WORDS:
        tokenizer.remove_abbreviation(word)
    return tokenizer
