"""The whole document as HTML, with its numbers, printed pages and highlights."""

from collections.abc import Iterator

from comity.documents.judgment import Judgment, Paragraph
from comity.reports.html.marks import Marks
from comity.reports.html.markup import Markup, join, tag
from comity.reports.outline import OPINIONS

_PARTS = {"headnote": "Headnote, not the court’s reasons", "annex": "Annex"}


def passages(judgment: Judgment, marks: Marks) -> Iterator[Markup]:
    """The margin holds what a pinpoint would cite: the paragraph's number, or else its page."""
    caption = place = None
    captioned = set()
    for index, paragraph in enumerate(judgment.paragraphs):
        margin = None
        if paragraph.part != "footnote":
            if caption != (caption := _caption(judgment, paragraph)) and caption:
                place = None
                # The court's order may follow the last dissent, and is then no one judge's.
                is_order = caption in captioned and paragraph.section == "order"
                captioned.add(caption)
                yield tag("p.caption", "The court’s order" if is_order else caption)
            margin = _margin(paragraph, again=_place(paragraph, 0) == place)
            place = _place(paragraph, len(paragraph.text))
        classes = [paragraph.style, paragraph.part, *(["cited"] if marks.spans(index) else [])]
        yield tag(
            ".".join(["p.passage", *classes]),
            margin,
            *_highlighted(paragraph, index, marks),
            id=marks.anchor(index),
        )


def _caption(judgment: Judgment, paragraph: Paragraph) -> str | None:
    if paragraph.part in _PARTS or paragraph.opinion is None or len(judgment.opinions) < 2:
        return _PARTS.get(paragraph.part)
    opinion = judgment.opinions[paragraph.opinion]
    return " · ".join(filter(None, (OPINIONS[opinion.kind], opinion.author)))


def _place(paragraph: Paragraph, offset: int) -> str | None:
    page = paragraph.page_at(offset)
    return paragraph.number or (f"p. {page}" if page else None)


def _margin(paragraph: Paragraph, *, again: bool) -> Markup | None:
    """The style sheet writes it, so that it stays out of a sentence that is selected and copied.

    A place that still holds is shown `again` only when the paragraph is looked at by itself.
    """
    place = _place(paragraph, 0)
    return tag("span.place.again" if again else "span.place", data_place=place) if place else None


def _highlighted(paragraph: Paragraph, index: int, marks: Marks) -> Iterator[Markup]:
    position = 0
    for start, end in marks.spans(index):
        yield _stretch(paragraph, position, start)
        yield tag("mark", _stretch(paragraph, start, end), id=marks.anchor(index, start))
        position = end
    yield _stretch(paragraph, position, len(paragraph.text))


def _stretch(paragraph: Paragraph, start: int, end: int) -> Markup:
    pieces: list[str] = []
    for offset, _ in () if paragraph.number else paragraph.page_turns:
        if start <= offset < end:
            turn = tag("span.place.turn", data_place=_place(paragraph, offset))
            pieces += [paragraph.text[start:offset], turn]
            start = offset
    return join(*pieces, paragraph.text[start:end])
