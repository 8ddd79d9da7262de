"""Run the format-blind passes that make a Judgment of a Draft."""

from collections.abc import Iterator, Sequence

from comity.documents.blocks import Draft
from comity.documents.bylines import mark_bylines
from comity.documents.cover import mark_front
from comity.documents.judgment import Judgment, Paragraph
from comity.documents.metadata import find_citation, find_court, find_date, find_title
from comity.documents.numbering import carry_numbers, number_paragraphs
from comity.documents.opinions import assign_opinions
from comity.documents.parts import divide
from comity.documents.passages import Passage, make_passages
from comity.documents.sections import mark_sections
from comity.documents.sentences import split_sentences
from comity.documents.styles import mark_styles, settle_styles
from comity.documents.validation import check_paragraphs
from comity.errors import InputError
from comity.jurisdictions import find_jurisdiction, get_jurisdiction

_COVER = 120
_OPENING = 30
_CLOSING = 12


def assemble(draft: Draft, name: str) -> Judgment:
    """The judgment that a file's blocks make. `name` is its id, and names it in a refusal."""
    passages = make_passages(draft.blocks)
    if not passages:
        raise InputError(name, "it holds no text. Download or save the judgment again.")
    check_paragraphs([passage.text for passage in passages], name)
    passages = mark_bylines(passages)
    mark_styles(passages)
    runs = number_paragraphs(passages)
    settle_styles(passages)
    start = mark_front(passages, runs)
    opinions = assign_opinions(divide(passages, start), passages[:start])

    cover = [passage.text for passage in passages[: min(start, _COVER)]]
    closing = [passage.text for passage in passages[start:][-_CLOSING:] if passage.part == "front"]
    heads = [row for p in passages[: start + _COVER] for row in (p.running_head or "").splitlines()]
    citation = draft.citation or find_citation([*cover, *heads])
    court = find_court(cover, citation, draft.court)
    opening = [passage.text[:300] for passage in passages[:_OPENING] if passage.part == "front"]
    jurisdiction = find_jurisdiction(court, citation, opening, [p.text for p in passages])
    system = get_jurisdiction(jurisdiction)

    mark_sections(passages, system)
    carry_numbers(passages)
    return Judgment(
        name,
        tuple(_paragraphs(passages)),
        opinions,
        draft.title or find_title(cover, system) or find_title(heads, system),
        citation,
        court,
        draft.date or find_date(cover, closing, system),
        tuple(draft.warnings),
        jurisdiction,
    )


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
