"""The sentences from which a summary may be drawn."""

from dataclasses import dataclass

from comity.documents.judgment import Judgment, Part


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    paragraph: int
    """An index into the judgment's paragraphs."""
    start: int
    """The sentence's offset in that paragraph."""


def court_sentences(judgment: Judgment) -> list[Sentence]:
    """Every sentence of the court's own reasons, in order, without the headings."""
    return sentences_of(judgment, "majority")


def sentences_of(judgment: Judgment, *parts: Part) -> list[Sentence]:
    return [
        Sentence(paragraph.text[start:end], index, start)
        for index, paragraph in enumerate(judgment.paragraphs)
        if paragraph.part in parts and paragraph.style != "heading"
        for start, end in paragraph.sentences
    ]
