"""Where a report's quotations stand in the judgment, and the anchors that lead to them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from comity.documents.judgment import Judgment, Paragraph
from comity.reports.outline import Entry

Span = tuple[int, int]

_OMISSION = " … "
_ORDER_PARAGRAPHS = 40
"""How far an order that is set out as a list may run on."""


class Highlights:
    """The stretches of a judgment that `quotations` quote, and an HTML id for each."""

    def __init__(self, judgment: Judgment, key: str, quotations: Iterable[Entry]) -> None:
        self.key = key
        """What every id begins with."""
        self._starts: dict[Entry, int] = {}
        found: dict[int, list[Span]] = defaultdict(list)
        for entry in quotations:
            for index, span in _locate(judgment, entry):
                found[index].append(span)
                if index == entry.paragraph:
                    self._starts.setdefault(entry, span[0])
        self.spans = {index: merged for index in found if (merged := _merged(found[index]))}
        """The stretches to highlight, in order and apart, in each paragraph that has any."""

    def anchor(self, paragraph: int, start: int | None = None) -> str:
        """The id of a paragraph, or of the highlight that starts at `start` in it."""
        return f"{self.key}-{paragraph}" + ("" if start is None else f"-{start}")

    def target(self, entry: Entry, paragraph: int) -> str:
        """The id of an entry's highlight or, where it has none, of its paragraph."""
        offset, spans = self._starts.get(entry, -1), self.spans.get(paragraph, ())
        start = next((start for start, end in spans if start <= offset < end), None)
        return self.anchor(paragraph, start)


def _locate(judgment: Judgment, entry: Entry) -> Iterator[tuple[int, Span]]:
    """A quotation may leave words out, and may run on into the paragraphs that follow."""
    if entry.paragraph is None:
        return
    first, text = entry.paragraph, entry.text
    if (start := judgment.paragraphs[first].text.find(text)) >= 0:
        yield first, (start, start + len(text))
        return
    pieces = [
        piece for piece in text.removesuffix(_OMISSION.rstrip()).split(_OMISSION) if piece.strip()
    ]
    for index, paragraph in enumerate(judgment.paragraphs[first:][:_ORDER_PARAGRAPHS], first):
        for piece in list(pieces):
            if (start := paragraph.text.find(piece)) >= 0:
                pieces.remove(piece)
                yield index, (start, start + len(piece))
        yield from ((index, span) for span in _sentences_within(paragraph, pieces))


def _sentences_within(paragraph: Paragraph, pieces: list[str]) -> Iterator[Span]:
    for start, end in paragraph.sentences:
        sentence = paragraph.text[start:end]
        if " " in sentence and any(sentence in piece for piece in pieces):
            yield start, end


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        elif start < end:
            merged.append((start, end))
    return merged
