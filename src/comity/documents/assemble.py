"""Run the format-blind passes that make a Judgment of a Draft."""

from collections.abc import Iterator, Sequence

from comity.documents.blocks import Draft
from comity.documents.bylines import mark_bylines
from comity.documents.front import mark_front
from comity.documents.judgment import Judgment, Paragraph
from comity.documents.language import check_english
from comity.documents.limits import MAX_CHARACTERS, MAX_PARAGRAPHS, check_size
from comity.documents.numbering import carry_numbers, number_paragraphs
from comity.documents.opinions import assign_opinions
from comity.documents.particulars import find_citation, find_court, find_date, find_title
from comity.documents.parts import divide
from comity.documents.passages import Passage, make_passages
from comity.documents.sections import mark_sections
from comity.documents.sentences import split_sentences
from comity.documents.styles import mark_styles, settle_styles
from comity.errors import InputError

_COVER = 120
_CLOSING = 12


def assemble(draft: Draft, name: str) -> Judgment:
    passages = make_passages(draft.blocks)
    _check(passages, name)
    passages = mark_bylines(passages)
    mark_styles(passages)
    runs = number_paragraphs(passages)
    settle_styles(passages)
    start = mark_front(passages, runs)
    opinions = assign_opinions(divide(passages, start), passages[:start])
    mark_sections(passages)
    carry_numbers(passages)

    cover = [passage.text for passage in passages[: min(start, _COVER)]]
    closing = [passage.text for passage in passages[start:][-_CLOSING:] if passage.part == "front"]
    heads = [row for p in passages[: start + _COVER] for row in (p.running_head or "").splitlines()]
    citation = draft.citation or find_citation([*cover, *heads])
    court = find_court(cover, citation, draft.court)
    return Judgment(
        name,
        tuple(_paragraphs(passages)),
        opinions,
        draft.title or find_title(cover) or find_title(heads),
        citation,
        court,
        draft.date or find_date(cover, closing, court),
        tuple(draft.warnings),
    )


def _check(passages: Sequence[Passage], name: str) -> None:
    if not passages:
        raise InputError(name, "it holds no text. Download or save the judgment again.")
    texts = [passage.text for passage in passages]
    check_size(name, len(texts), MAX_PARAGRAPHS, "paragraphs")
    check_size(name, sum(map(len, texts)), MAX_CHARACTERS, "characters")
    check_english(texts, name)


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
