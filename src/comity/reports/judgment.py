"""A whole judgment for the terminal, with its numbers or pages in the margin."""

from collections.abc import Iterator

from comity.documents.judgment import Judgment, Paragraph
from comity.reports.terminal import WIDTH, printable, wrap

_MARGIN = 8
_INSET = 4
_PARTS = {"front": "Not part of the reasons", "headnote": "Headnote", "annex": "Annex"}


def render_judgment(judgment: Judgment) -> str:
    particulars = filter(None, (judgment.citation, judgment.court, judgment.date))
    masthead = filter(None, (judgment.title or judgment.id, " | ".join(particulars)))
    return printable("\n\n".join(["\n".join(map(wrap, masthead)), *_entries(judgment)]))


def _entries(judgment: Judgment) -> Iterator[str]:
    banner = shown = None
    for paragraph in judgment.paragraphs:
        if paragraph.part == "footnote":
            yield wrap(paragraph.text, "note".ljust(_MARGIN + _INSET))
            continue
        if (current := _banner(judgment, paragraph)) != banner:
            banner, shown = current, None
            yield f"-- {banner} ".ljust(WIDTH, "-")
        place = _place(paragraph)
        is_new = place not in ("", shown)
        shown = place or shown
        width = _MARGIN + _INSET * (paragraph.style == "quotation")
        yield wrap(paragraph.text, f"{place if is_new else ''} ".ljust(width))


def _banner(judgment: Judgment, paragraph: Paragraph) -> str:
    if paragraph.part in _PARTS or paragraph.opinion is None:
        return _PARTS.get(paragraph.part, "Text")
    opinion = judgment.opinions[paragraph.opinion]
    return ": ".join(filter(None, (opinion.kind.capitalize(), opinion.author)))


def _place(paragraph: Paragraph) -> str:
    if paragraph.number:
        return f"[{paragraph.number}]"
    return f"p. {paragraph.page}" if paragraph.page and paragraph.style != "heading" else ""
