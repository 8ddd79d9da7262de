"""Run the format-blind passes that make a Judgment of a Draft."""

from collections.abc import Iterator, Sequence

from comity.documents.blocks import Draft
from comity.documents.bylines import mark_bylines
from comity.documents.cover import mark_front
from comity.documents.judgment import Judgment, Opinion, Paragraph
from comity.documents.numbering import carry_numbers, number_paragraphs
from comity.documents.opinions import assign_opinions
from comity.documents.particulars import find_particulars
from comity.documents.parts import divide
from comity.documents.passages import Passage, make_passages
from comity.documents.second_judgment import refuse_second_judgment
from comity.documents.sections import mark_sections
from comity.documents.sentences import split_sentences
from comity.documents.star_pages import read_star_pages
from comity.documents.styles import mark_styles, settle_styles
from comity.documents.validation import check_paragraphs
from comity.errors import InputError
from comity.jurisdictions import get_jurisdiction


def assemble(draft: Draft, name: str) -> Judgment:
    """The judgment that a file's blocks make. `name` is its id, and names it in a refusal."""
    passages, start, opinions = find_structure(draft, name)
    refuse_second_judgment(passages, start, name)
    particulars = find_particulars(draft, passages, start)
    mark_sections(passages, get_jurisdiction(particulars.jurisdiction))
    carry_numbers(passages)
    paragraphs, warnings = tuple(_paragraphs(passages)), tuple(draft.warnings)
    return Judgment(name, paragraphs, opinions, warnings=warnings, **particulars._asdict())


def find_structure(draft: Draft, name: str) -> tuple[list[Passage], int, tuple[Opinion, ...]]:
    """The passages with their parts, the index of the first after the cover, and the opinions."""
    read_star_pages(draft.blocks)
    passages = make_passages(draft.blocks)
    if not passages:
        raise InputError(name, "it holds no text. Download or save the judgment again.")
    check_paragraphs([passage.text for passage in passages], name)
    passages = mark_bylines(passages)
    mark_styles(passages)
    runs = number_paragraphs(passages)
    settle_styles(passages)
    start = mark_front(passages, runs)
    return passages, start, assign_opinions(divide(passages, start), passages[:start])


def _paragraphs(passages: Sequence[Passage]) -> Iterator[Paragraph]:
    for passage in passages:
        if passage.label_length:
            passage.drop(passage.label_length)
        yield _paragraph(passage)
        for note in passage.notes:
            note.part, note.opinion, note.number = "footnote", passage.opinion, passage.number
            yield _paragraph(note)


def _paragraph(passage: Passage) -> Paragraph:
    text = passage.text
    return Paragraph(
        text,
        ((0, len(text)),) if passage.style == "heading" else split_sentences(text),
        passage.number,
        passage.page,
        passage.part,
        passage.opinion,
        passage.style,
        passage.section,
        passage.page_turns,
    )
