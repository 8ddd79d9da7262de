"""The places where a judgment makes orders: runs of sentences that dispose of something."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby

from comity.documents.judgment import Judgment, Paragraph
from comity.summarization.outcome.clauses import Clause, Weight, order_clauses
from comity.text.courts import orders as forms

# Distances are in characters, since a paragraph may be a line or a page.
_OPENING = 2500
_CLOSING = 5000
_GAP = 900
_LONGEST_SENTENCE = 2500
_ANCILLARY = re.compile(forms.ANCILLARY)
_LABEL = re.compile(forms.ORDER_LABEL, re.IGNORECASE)
_VERDICT = re.compile(forms.VERDICTS)


@dataclass(frozen=True, slots=True)
class Order:
    """A sentence that makes an order."""

    text: str
    paragraph: int
    start: int
    position: int
    """Its offset in the whole judgment."""
    clauses: tuple[Clause, ...]

    @property
    def main(self) -> Clause:
        return max(self.clauses, key=lambda clause: clause.weight)


@dataclass(frozen=True, slots=True)
class Passage:
    """Orders that stand together in one opinion."""

    orders: tuple[Order, ...]
    part: str
    opinion: int | None
    opens: bool
    closes: bool
    """Whether it stands at the end of its opinion."""
    labelled: bool
    """Whether it stands under a heading such as "ORDER"."""

    @property
    def lead(self) -> Order:
        """The first of the orders that dispose of most; a reporter's bare line comes last."""
        return max(self.orders, key=lambda o: (o.main.weight, o.main.voice != "bare"))


def order_passages(judgment: Judgment) -> list[Passage]:
    paragraphs = judgment.paragraphs
    indexes = [i for i, p in enumerate(paragraphs) if p.part not in ("headnote", "footnote")]
    passages: list[Passage] = []
    position = 0
    for _, run in groupby(indexes, lambda i: (paragraphs[i].part, paragraphs[i].opinion)):
        stretch = _Stretch(judgment, list(run), position)
        passages += stretch.passages()
        position += len(stretch.text)
    return passages


class _Stretch:
    """One opinion, or the front matter, searched as one text."""

    def __init__(self, judgment: Judgment, indexes: list[int], position: int) -> None:
        self.indexes = indexes
        self.position = position
        self.paragraphs = [judgment.paragraphs[index] for index in indexes]
        self.starts = [0, *accumulate(len(p.text) + 1 for p in self.paragraphs[:-1])]
        self.text = " ".join(p.text for p in self.paragraphs)

    def passages(self) -> Iterator[Passage]:
        run: list[Order] = []
        labelled = False
        for at, sentence in sorted(self._sentences()):
            order = self._order(at, sentence)
            if order is None:
                continue
            reach = run[-1].position + len(run[-1].text) - self.position if run else 0
            offset = order.position - self.position
            under_label = self._is_labelled(max(reach, offset - _GAP), offset)
            if run and (under_label or offset - reach > _GAP):
                yield self._passage(run, labelled)
                run = []
            if not run:
                labelled = under_label
            run.append(order)
        if run:
            yield self._passage(run, labelled)

    def _passage(self, run: list[Order], labelled: bool) -> Passage:
        first, last = run[0].position - self.position, run[-1].position - self.position
        part, opinion = self.paragraphs[0].part, self.paragraphs[0].opinion
        closes = len(self.text) - last <= _CLOSING
        return Passage(tuple(run), part, opinion, first < _OPENING, closes, labelled)

    def _at(self, offset: int) -> int:
        return max(bisect_right(self.starts, offset) - 1, 0)

    def _sentences(self) -> set[tuple[int, int]]:
        """Which sentences to parse, each as the index of its paragraph here and its own."""
        closing = self._at(len(self.text) - _CLOSING)
        ends = {*range(self._at(_OPENING) + 1), *range(closing, len(self.paragraphs))}
        found = {(at, n) for at in ends for n in range(len(self.paragraphs[at].sentences))}
        for stem in forms.APPELLATE_STEMS:
            offset = self.text.find(stem)
            while offset >= 0:
                at = self._at(offset)
                spans = self.paragraphs[at].sentences
                sentence = bisect_right(spans, offset - self.starts[at], key=lambda span: span[0])
                if sentence:
                    found.add((at, sentence - 1))
                offset = self.text.find(stem, offset + 1)
        return found

    def _order(self, at: int, sentence: int) -> Order | None:
        paragraph = self.paragraphs[at]
        start, end = paragraph.sentences[sentence]
        if paragraph.style == "quotation" or end - start > _LONGEST_SENTENCE:
            return None
        label = _LABEL.match(paragraph.text, start, end)
        start = label.end() if label else start
        text, offset = paragraph.text[start:end], self.starts[at] + start
        before = self.text[max(offset - 300, 0) : offset]
        clauses = order_clauses(_unquoted(text), before)
        lowered = text.lower()
        if not clauses and len(self.text) - offset <= _CLOSING and _VERDICT.search(lowered):
            clauses = [Clause(Weight.RULING, 0, None, "passive")]
        if not clauses or _is_inside_quotation(paragraph, start) or _ANCILLARY.search(lowered):
            return None
        return Order(text, self.indexes[at], start, self.position + offset, tuple(clauses))

    def _is_labelled(self, start: int, end: int) -> bool:
        """Whether a paragraph that starts between the two offsets opens with a label."""
        return any(
            self.starts[at] >= start and _LABEL.match(self.paragraphs[at].text)
            for at in range(self._at(start), self._at(end) + 1)
        )


def _unquoted(sentence: str) -> str:
    """The sentence without what it quotes."""
    return re.sub(r"“[^“”]*(?:”|$)|‘[^‘’]*(?:’(?!\w)|$)|(?<!\S)\"\S[^\"]*(?:\"|$)", " ", sentence)


def _is_inside_quotation(paragraph: Paragraph, start: int) -> bool:
    before = paragraph.text[max(start - _CLOSING, 0) : start]
    return before.rfind("“") > before.rfind("”") or before.rfind("‘") > before.rfind("’")
