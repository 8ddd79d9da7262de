"""Which sentences lie inside a quotation."""

import re

from comity.documents.judgment import Judgment
from comity.summarization.sentences import Sentence
from comity.text.courts import voices

_MARKS = re.compile(r"""[“”"]|(?<!\w)‘|(?<=[.,;:?!\]])’|(?<=\w)’(?=[.,;:)]|$)""")
_LEAD_IN = re.compile(voices.INTRODUCING_A_TEXT)
_LONGEST = 12
"""Paragraphs. A mark that is not closed by then is taken for a slip."""

Span = tuple[int, int]


class Quotations:
    """The quoted stretches of a judgment, found for each paragraph when it is first asked about."""

    def __init__(self, judgment: Judgment) -> None:
        self._paragraphs = judgment.paragraphs
        self._scans: dict[int, tuple[list[Span], int | None, int | None]] = {}

    def holds(self, sentence: Sentence) -> bool:
        """Whether a quotation holds most of the sentence, the opening words or nearly all."""
        index = sentence.paragraph
        if self._paragraphs[index].style == "quotation" or self._is_unmarked_quotation(index):
            return True
        start, end = sentence.start, sentence.start + len(sentence.text)
        spans = [(a, b) for a, b in self._spans(index) if a < end and b > start]
        if not spans:
            return False
        share = sum(min(b, end) - max(a, start) for a, b in spans) / (end - start)
        introduced = sentence.text[: max(spans[0][0] - start, 0)].rstrip(" -—").endswith(":")
        return share > (0.6 if introduced or spans[0][0] <= start else 0.85)

    def _is_unmarked_quotation(self, index: int) -> bool:
        """Whether only "It provides:" shows the paragraph, or its list of items, to be quoted."""
        first = index
        while first > max(index - _LONGEST, 1) and all(map(self._is_item, (first, first - 1))):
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
        closed, closes_at, opens_at = self._scan(index)
        length = len(self._paragraphs[index].text)
        spans = list(closed)
        if self._runs_into(index) and self._runs_on(index - 1):
            spans = [(0, length if closes_at is None else closes_at)]
            spans += [span for span in closed if span[0] >= spans[0][1]]
        if opens_at is not None and (opens_at == 0 or self._runs_on(index)):
            spans = [span for span in spans if span[0] < opens_at] + [(opens_at, length)]
        return spans

    def _runs_into(self, index: int) -> bool:
        """Whether an earlier paragraph left a quotation open."""
        for earlier in range(index - 1, max(index - _LONGEST, 0) - 1, -1):
            _, closes_at, opens_at = self._scan(earlier)
            if opens_at is not None or closes_at is not None:
                return opens_at is not None
        return False

    def _runs_on(self, index: int) -> bool:
        """Whether a later paragraph closes a quotation that is open at the end of this one."""
        number = self._paragraphs[index].number
        for later in range(index + 1, min(index + 1 + _LONGEST, len(self._paragraphs))):
            _, closes_at, opens_at = self._scan(later)
            if self._paragraphs[later].number != number:
                break
            if closes_at is not None or opens_at is not None:
                return closes_at is not None
        return False

    def _scan(self, index: int) -> tuple[list[Span], int | None, int | None]:
        """A paragraph's whole quotations, the end of one begun before it, and an unclosed start."""
        if index not in self._scans:
            self._scans[index] = _scan(self._paragraphs[index].text)
        return self._scans[index]


def _scan(text: str) -> tuple[list[Span], int | None, int | None]:
    closed: list[Span] = []
    closes_at = None
    opened: list[int] = []
    if not any(mark in text for mark in '“”"‘'):
        return closed, None, None
    for mark in _MARKS.finditer(text):
        at = mark.start()
        single = mark[0] in "‘’"
        if single and opened and text[opened[0]] != "‘":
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
    return closed, closes_at, unclosed


def _opens(text: str, at: int, inside: bool) -> bool:
    if text[at] != '"':
        return text[at] in "“‘"
    space_before = at == 0 or text[at - 1] in " \n([—-:"
    space_after = at + 1 == len(text) or text[at + 1] in " \n"
    if space_before == space_after:
        return not inside and at + 1 < len(text) and text[at + 1] not in ".,;:)"
    return space_before
