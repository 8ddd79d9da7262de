"""Invented judgments built paragraph by paragraph, so that no test of them depends on a reader."""

from comity.documents.judgment import Judgment, Opinion, Paragraph
from comity.documents.sentences import split_sentences

# Long enough that what stands on either side of it is neither at the opening nor at the close.
REASONS = [
    "The ferry crossed the Osk twice a day, and the borough took a toll on each crossing."
] * 70


def paragraph(text, **fields):
    return Paragraph(text, split_sentences(text), **fields)


def opinion(index, part, *texts):
    return [paragraph(text, part=part, opinion=index) for text in texts]


def judgment(*pieces, **fields):
    """A judgment of texts, paragraphs and lists of either. A text is a paragraph of the "
    "majority."""
    flat = [item for piece in pieces for item in (piece if isinstance(piece, list) else [piece])]
    paragraphs = tuple(paragraph(item) if isinstance(item, str) else item for item in flat)
    authors = len({p.opinion for p in paragraphs} - {None})
    return Judgment("invented", paragraphs, (Opinion(None, "seriatim"),) * authors, **fields)
