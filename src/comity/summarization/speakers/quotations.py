"""Which sentences lie inside a quotation."""

import re
from bisect import bisect_left, bisect_right
from operator import itemgetter
from typing import NamedTuple

from comity.documents.judgment import Judgment
from comity.summarization.sentences import Sentence
from comity.text.courts import voices

_MARKS = re.compile('[“”"‘’]')
_LEAD_IN = re.compile(voices.INTRODUCING_A_TEXT)
_LONGEST = 12
"""Paragraphs. A mark that is not closed by then is taken for a slip."""

Span = tuple[int, int]


class _Scan(NamedTuple):
    """The quotation marks of one paragraph."""

    closed: list[Span]
    closes_at: int | None
    """The end of a quotation that began before the paragraph."""
    opens_at: int | None
    """The start of one that it leaves open."""


class Quotations:
    """The quoted stretches of a judgment, found for each paragraph when it is first asked about."""

    def __init__(self, judgment: Judgment) -> None:
        self._paragraphs = judgment.paragraphs
        self._marked = [
            index
            for index, paragraph in enumerate(judgment.paragraphs)
            if "“" in (text := paragraph.text) or "”" in text or '"' in text or "‘" in text
        ]
        self._scans: dict[int, _Scan] = {}
        self._found: dict[int, list[Span]] = {}

    def holds(self, sentence: Sentence) -> bool:
        """Whether a quotation holds most of the sentence, the opening words or nearly all."""
        index = sentence.paragraph
        if index not in self._found:
            self._found[index] = self._spans(index)
        start, end = sentence.start, sentence.start + len(sentence.text)
        spans = self._found[index]
        spans = spans[bisect_right(spans, start, key=itemgetter(1)) : bisect_left(spans, (end, 0))]
        if not spans:
            return False
        share = sum(min(b, end) - max(a, start) for a, b in spans) / (end - start)
        introduced = sentence.text[: max(spans[0][0] - start, 0)].rstrip(" -—").endswith(":")
        return share > (0.6 if introduced or spans[0][0] <= start else 0.85)

    def _is_unmarked_quotation(self, index: int) -> bool:
        """Whether only "It provides:" shows the paragraph, or its list of items, to be quoted."""
        first = index
        while (
            first > max(index - _LONGEST, 1) and self._is_item(first) and self._is_item(first - 1)
        ):
            first -= 1
        if first == 0 or self._paragraphs[first].text.startswith(("“", '"', "‘")):
            return False
        lead_in = self._paragraphs[first - 1].text[-120:]
        return lead_in.endswith((":", ":-", ":—")) and bool(
            _LEAD_IN.search(lead_in.rpartition(". ")[2])
        )

    def _is_item(self, index: int) -> bool:
        return self._paragraphs[index].text.startswith("(")

    def _spans(self, index: int) -> list[Span]:
        paragraph = self._paragraphs[index]
        length = len(paragraph.text)
        if paragraph.style == "quotation" or self._is_unmarked_quotation(index):
            return [(0, length)]
        spans, closes_at, opens_at = self._scan(index)
        if self._is_left_open(index) and self._is_closed_later(index - 1):
            end = length if closes_at is None else closes_at
            spans = [(0, end), *(span for span in spans if span[0] >= end)]
        if opens_at is not None and (opens_at == 0 or self._is_closed_later(index)):
            spans = [*(span for span in spans if span[1] <= opens_at), (opens_at, length)]
        return spans

    def _is_left_open(self, index: int) -> bool:
        """Whether an earlier paragraph left a quotation open."""
        for earlier in reversed(self._marked_between(index - _LONGEST, index)):
            _, closes_at, opens_at = self._scan(earlier)
            if opens_at is not None or closes_at is not None:
                return opens_at is not None
        return False

    def _is_closed_later(self, index: int) -> bool:
        """Whether a later paragraph closes a quotation that is open at the end of this one."""
        for later in self._marked_between(index + 1, index + 1 + _LONGEST):
            _, closes_at, opens_at = self._scan(later)
            if self._paragraphs[later].number != self._paragraphs[index].number:
                break
            if closes_at is not None or opens_at is not None:
                return closes_at is not None
        return False

    def _marked_between(self, start: int, stop: int) -> list[int]:
        return self._marked[bisect_left(self._marked, start) : bisect_left(self._marked, stop)]

    def _scan(self, index: int) -> _Scan:
        if index not in self._scans:
            is_marked = self._marked_between(index, index + 1)
            self._scans[index] = _scan(self._paragraphs[index].text if is_marked else "")
        return self._scans[index]


def _scan(text: str) -> _Scan:
    closed: list[Span] = []
    closes_at = None
    opened: list[int] = []
    for mark in _MARKS.finditer(text):
        at = mark.start()
        single = mark[0] in "‘’"
        if single and (_is_an_apostrophe(text, at) or (opened and text[opened[0]] != "‘")):
            continue
        if _opens(text, at, inside=bool(opened)):
            opened.append(at)
        elif opened:
            start = opened.pop()
            if not opened:
                closed.append((start, at + 1))
        elif not single:
            closes_at = at + 1
    # A single mark is often closed by what looks like an apostrophe, so it never runs on.
    unclosed = opened[0] if opened and text[opened[0]] != "‘" else None
    return _Scan(closed, closes_at, unclosed)


def _is_an_apostrophe(text: str, at: int) -> bool:
    before, after = text[at - 1 : at], text[at + 1 : at + 2]
    return before.isalpha() and (after.isalpha() or (before == "s" and after == " "))


def _opens(text: str, at: int, inside: bool) -> bool:
    if text[at] != '"':
        return text[at] in "“‘"
    space_before = at == 0 or text[at - 1] in " \n([—-:"
    space_after = at + 1 == len(text) or text[at + 1] in " \n"
    if space_before == space_after:
        return not inside and at + 1 < len(text) and text[at + 1] not in ".,;:)"
    return space_before
