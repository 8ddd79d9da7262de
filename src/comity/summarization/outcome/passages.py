"""The places where a judgment makes orders: runs of sentences that dispose of something."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from comity.documents.judgment import Judgment, Part
from comity.summarization.outcome.clauses import Clause, Weight, holds_formula, order_clauses
from comity.text.courts import order_formulas as formulas
from comity.text.courts import orders as forms

# Distances are in characters, since a paragraph may be a line or a page.
_OPENING = 3000
_CLOSING = 4000
_GAP = 900
_LONGEST_SENTENCE = 2500
_LEAD_IN = 90
_MOST_ITEMS = 12
_ANCILLARY = re.compile(formulas.ANCILLARY)
_SUBSTITUTION = re.compile(formulas.SUBSTITUTION)
_ECHO = re.compile(formulas.ECHO)
_LABEL = re.compile(formulas.LABEL, re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Order:
    """A sentence that makes an order."""

    text: str
    paragraph: int
    start: int
    position: int
    """Its offset in its opinion."""
    clauses: tuple[Clause, ...]

    @property
    def main(self) -> Clause:
        return max(self.clauses, key=lambda clause: (clause.weight, clause.noun == "appeal"))

    @property
    def end(self) -> int:
        return self.position + len(self.text)

    @property
    def is_echo(self) -> bool:
        """Whether it joins an order that another judge proposes."""
        return bool(_ECHO.search(self.text.lower()))


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """Orders that stand together in one opinion."""

    orders: tuple[Order, ...]
    lead: Order
    """The one that best states the result."""
    part: Part
    opinion: int | None
    opens: bool
    closes: bool
    """Whether it stands at the end of its opinion."""
    labelled: bool
    """Whether it stands under a heading such as "ORDER"."""
    proposed: bool
    """Whether it follows such words as "I would make the following orders"."""


def order_passages(judgment: Judgment) -> list[Passage]:
    paragraphs = judgment.paragraphs
    indexes = [i for i, p in enumerate(paragraphs) if p.part not in ("headnote", "footnote")]
    runs = groupby(indexes, lambda i: (paragraphs[i].part, paragraphs[i].opinion))
    return [passage for _, run in runs for passage in _Stretch(judgment, list(run)).passages()]


def lead_of(orders: Iterable[Order]) -> Order:
    """Of the orders that dispose of most: a judge's last word, or else the first of a list."""

    def rank(order: Order) -> tuple[int, ...]:
        main = order.main
        is_spoken = main.voice in ("i", "we") and not order.is_echo
        place = order.position if is_spoken and main.scope == "whole" else -order.position
        return main.weight, main.voice != "bare", main.noun == "appeal", is_spoken, place

    return max(orders, key=rank)


def _apart_from(aside: int, text: str, clauses: list[Clause]) -> list[Clause]:
    """The orders of a sentence that turns to something ancillary at the offset `aside`."""
    main = [clause for clause in clauses if clause.noun in forms.APPEALS]
    # What the court prints in capitals may be all that it has to decide.
    if not main and re.search(formulas.SHOUTED, text):
        main = [replace(clause, weight=Weight.CONSEQUENCE) for clause in clauses]
    return order_clauses(text[:aside]) or main


def _leads_in(text: str) -> bool:
    return "order" in text[-50:] and bool(re.search(formulas.LEAD_IN, text[-_LEAD_IN:].lower()))


class _Stretch:
    """One opinion, or the front matter, searched as one text."""

    def __init__(self, judgment: Judgment, indexes: list[int]) -> None:
        self.indexes = indexes
        self.paragraphs = [judgment.paragraphs[index] for index in indexes]
        texts = [paragraph.text for paragraph in self.paragraphs]
        self.starts = [0, *accumulate(len(text) + 1 for text in texts[:-1])]
        self.text = " ".join(texts)
        self.labels = [
            start
            for start, text in zip(self.starts, texts, strict=True)
            if _LABEL.match(text) or _leads_in(text)
        ]

    def passages(self) -> Iterator[Passage]:
        found = (self._order(*place) for place in sorted(self._candidates()))
        orders = [order for order in found if order]
        if not any(self._closes(order) for order in orders):
            orders += self._verdicts(orders)
        run: list[Order] = []
        for order in orders:
            if run and not self._continues(run, order):
                yield self._passage(run)
                run = []
            run.append(order)
        if run:
            yield self._passage(run)

    def _closes(self, order: Order) -> bool:
        return len(self.text) - order.end <= _CLOSING

    def _label_before(self, order: Order) -> int | None:
        at = bisect_right(self.labels, order.position)
        return self.labels[at - 1] if at and order.position - self.labels[at - 1] <= _GAP else None

    def _continues(self, run: list[Order], order: Order) -> bool:
        """A heading starts a new passage, and so does a judge who contradicts the last."""
        if order.position - run[-1].end > _GAP:
            return False
        if (self._label_before(order) or 0) >= run[-1].end and self._label_before(run[0]) is None:
            return False
        main, last = order.main, run[-1].main
        is_rival = main.direction == -last.direction and main.noun == last.noun == "appeal"
        return (main.voice == "outvoted") == (last.voice == "outvoted") and not (
            is_rival and main.scope == last.scope == "whole" and "i" in (main.voice, last.voice)
        )

    def _passage(self, run: list[Order]) -> Passage:
        orders = self._without_substituted(run)
        first, label = self.paragraphs[0], self._label_before(run[0])
        lead_in = "" if label is None else self.paragraphs[self._at(label)].text
        proposed = _leads_in(lead_in) and bool(re.search(formulas.PROPOSAL, lead_in[-_LEAD_IN:]))
        return Passage(
            orders,
            lead_of(orders),
            first.part,
            first.opinion,
            opens=run[0].position < _OPENING,
            closes=self._closes(run[-1]),
            labelled=label is not None and not proposed,
            proposed=proposed,
        )

    def _without_substituted(self, run: list[Order]) -> tuple[Order, ...]:
        """An order that the court writes for the court below would read as its own."""
        first = next((o for o in run if o.main.weight >= Weight.RULING), run[0])
        cue = _SUBSTITUTION.search(self.text[first.position : run[-1].end].lower())
        if not cue:
            return tuple(run)
        return tuple(
            order
            for order in run
            if order.position <= first.position
            or order.end <= first.position + cue.start()
            or order.main.voice in ("i", "we")
            or order.main.noun == "cross-appeal"
            or (order.main.direction > 0 and order.main.weight == Weight.APPEAL)
        )

    def _at(self, offset: int) -> int:
        return max(bisect_right(self.starts, offset) - 1, 0)

    def _holding(self, text: str, shift: int, stems: Iterable[str]) -> Iterator[tuple[int, int]]:
        """The sentences that hold a stem, each as its paragraph's index here and its own."""
        for stem in stems:
            offset = text.find(stem)
            while offset >= 0:
                at = self._at(shift + offset)
                place = (shift + offset - self.starts[at] + 1,)
                if sentence := bisect_left(self.paragraphs[at].sentences, place):
                    yield at, sentence - 1
                offset = text.find(stem, offset + 1)

    def _candidates(self) -> set[tuple[int, int]]:
        """Any verb may make an order at the ends or under a label; elsewhere only a few do."""
        found = set(self._holding(self.text, 0, forms.APPELLATE_STEMS))
        windows = [(0, _OPENING), (max(len(self.text) - _CLOSING, 0), len(self.text))]
        for start, end in windows + [(label, label + _GAP) for label in self.labels]:
            found.update(self._holding(self.text[start:end].lower(), start, forms.STEMS))
        return found

    def _order(self, at: int, sentence: int) -> Order | None:
        paragraph = self.paragraphs[at]
        start, end = paragraph.sentences[sentence]
        if end - start > _LONGEST_SENTENCE or not self._is_own(at, start):
            return None
        label = _LABEL.match(paragraph.text, start, end)
        start = label.end() if label else start
        text, position = paragraph.text[start:end], self.starts[at] + start
        clauses = order_clauses(text, self.text[max(position - 300, 0) : position])
        if clauses and (aside := _ANCILLARY.search(text.lower())):
            clauses = _apart_from(aside.start(), text, clauses)
        return Order(text, self.indexes[at], start, position, tuple(clauses)) if clauses else None

    def _is_own(self, at: int, start: int) -> bool:
        """Whether the sentence is outside any quotation. A court may indent its list of orders."""
        paragraph = self.paragraphs[at]
        if paragraph.style == "quotation":
            earlier = reversed(self.paragraphs[max(at - _MOST_ITEMS, 0) : at])
            lead_in = next((p.text for p in earlier if p.style != "quotation"), "")
            if not _leads_in(lead_in):
                return False
        before = paragraph.text[max(start - _CLOSING, 0) : start]
        return before.rfind("“") <= before.rfind("”") and before.rfind("‘") <= before.rfind("’")

    def _verdicts(self, orders: list[Order]) -> list[Order]:
        """The sentences that decide a case with no verb of disposal in the present tense."""
        if self.paragraphs[0].part != "majority":
            return []
        closing = self._using(formulas.VERDICTS, len(self.text) - _CLOSING, len(self.text))
        return closing if closing or orders else self._using(formulas.ANNOUNCED, 0, _OPENING)

    def _using(self, formula: str, first: int, last: int) -> list[Order]:
        verdict = Clause(Weight.PROCEEDING, 0, "case", "we")
        return [
            Order(paragraph.text[start:end], self.indexes[at], start, position, (verdict,))
            for at in range(self._at(first), self._at(last) + 1)
            for paragraph in [self.paragraphs[at]]
            for start, end in paragraph.sentences
            if first <= (position := self.starts[at] + start) <= last
            and holds_formula(paragraph.text[start:end], formula)
            and self._is_own(at, start)
        ]
