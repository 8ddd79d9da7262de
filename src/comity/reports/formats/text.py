"""Results as text for a terminal."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, BinaryIO

from comity.assessment.results import ArticleAssessment, Assessment, Evidence, Question
from comity.documents.judgment import Judgment, Paragraph
from comity.reports import assessment as wording
from comity.reports.formats import OutputFormat
from comity.reports.terminal import printable

if TYPE_CHECKING:
    from comity.reports.digest.ordering import Digest
    from comity.summarization.brief import Brief

_WIDTH, _MARGIN, _INSET = 100, 8, 4
_EXCERPT = 280
_MOST_TO_LOOK_AT = 3
_PARTS = {"front": "Not part of the reasons", "headnote": "Headnote", "annex": "Annex"}


class TextFormat(OutputFormat):
    """Wrapped lines, with a gap between results."""

    label = "Text"
    suffixes = (".txt",)
    media_type = "text/plain"
    separator = "\n\n"

    def fragment(self, result: Any, judgment: Judgment) -> str:
        if self.job == "read":
            return render_judgment(result) + "\n"
        return (render_assessment(result) if self.job == "assess" else render_brief(result)) + "\n"

    def failure(self, id: str, problem: str) -> str:
        """Nothing: the message on standard error already stands in the result's place."""
        return ""

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        stream.writelines(f"{line}\n".encode() for line in _digest_lines(digest))


FORMAT = TextFormat


def render_brief(brief: "Brief") -> str:
    """The case's name and particulars, any warnings, and the entries under each heading."""
    from comity.reports.outline import brief_notes, masthead, outline  # Slow to import.

    lines = [_wrap(line) for line in masthead(brief) if line]
    lines += [_wrap(note, "Note: ") for note in brief_notes(brief)]
    for heading, entries in outline(brief).items():
        lines += ["", heading.upper(), *(_wrap(entry.line, "- ") for entry in entries)]
    return "\n".join(lines)


def _digest_lines(digest: "Digest") -> Iterator[str]:
    yield from (digest.title, *map(_wrap, digest.remarks), "", "CONTENTS")
    for heading, listings in digest.sections():
        yield _wrap(heading)
        for one in listings:
            yield _wrap(" · ".join(filter(None, (one.title, one.gist))), f"{one.number:>4}. ")
    for heading, listings in digest.sections():
        yield from ("", _wrap(heading.upper()))
        for one in listings:
            yield from ("", _wrap(one.title, f"{one.number}. "))
            yield from (_wrap(line, "  ") for line in [one.particulars] if line)
            for entry in one.lines:
                place = f" ({entry.pinpoint})" if entry.pinpoint else ""
                yield _wrap(f"{entry.label}: {entry.text}{place}", "  - ")


def render_assessment(assessment: Assessment) -> str:
    """The articles engaged, then those worth a look, then what was read and what it all means."""
    shown = wording.shown_in_full(assessment)
    blocks = [[_wrap(assessment.id), _wrap(wording.instrument_name(assessment))]]
    urgent = wording.general_questions(assessment, urgent=True)
    blocks += [list(_question_lines(question, assessment)) for question in urgent]
    if not (assessment.too_little or any(article.alleged.predicted for article in shown)):
        blocks.append([wording.NONE_ENGAGED + " The nearest is:" * bool(shown)])
    blocks += [list(_article_lines(article, assessment)) for article in shown]
    if others := [one for one in wording.worth_a_look(assessment) if one not in shown]:
        blocks.append(["Also worth a look", *map(_article_line, others[:_MOST_TO_LOOK_AT])])
    questions = wording.general_questions(assessment, urgent=False)
    blocks += [list(_question_lines(question, assessment)) for question in questions]
    notes = wording.what_was_read(assessment), assessment.read.warning, *wording.caveats(assessment)
    blocks.append([_wrap(note) for note in notes if note])
    return "\n\n".join("\n".join(block) for block in blocks)


def _article_line(article: ArticleAssessment) -> str:
    chance, rate = wording.percent(article.alleged.probability), wording.base_rate(article.alleged)
    return _wrap(f"{wording.article_name(article)} (alleged {chance}; {rate})", "  ")


def _article_lines(article: ArticleAssessment, assessment: Assessment) -> Iterator[str]:
    yield _wrap(wording.article_name(article))
    yield _wrap(wording.verdict(article).capitalize(), "  ")
    for task, estimate in (("alleged", article.alleged), ("violated", article.violated)):
        chance = wording.percent(estimate.probability)
        yield f"  {task:<9}{chance:>8}   {wording.base_rate(estimate)}"
    if not article.seen:
        yield _wrap(wording.UNSEEN, "  ")
    if article.description:
        yield _wrap(article.description, "  In our words: ")
    yield from _evidence_lines(article.evidence, assessment)
    if test := wording.legal_test(article, assessment):
        yield _wrap(test, "  The test: ")
    if article.similar:
        yield f"  {wording.SIMILAR}:"
    for case in article.similar:
        yield _wrap(f"{wording.similar_case(case)} {case.url}", "    ")


def _question_lines(question: Question, assessment: Assessment) -> Iterator[str]:
    yield wording.question_heading(question)
    yield _wrap(question.text, "  ")
    yield from _evidence_lines(question.evidence, assessment)
    yield _wrap(f"{question.source}.", "  Source: ")


def _evidence_lines(evidence: tuple[Evidence, ...], assessment: Assessment) -> Iterator[str]:
    for item in evidence:
        if len(item.text.split()) < assessment.read.words:  # To repeat the whole tells nothing.
            excerpt = textwrap.shorten(item.text[: 4 * _EXCERPT], _EXCERPT, placeholder=" …")
            yield _wrap(excerpt, f"  [{item.number}] " if item.number else "  - ")


def render_judgment(judgment: Judgment) -> str:
    """The whole judgment, with its numbers or pages in the margin."""
    particulars = filter(None, (judgment.citation, judgment.court, judgment.date))
    masthead = filter(None, (judgment.title or judgment.id, " | ".join(particulars)))
    return "\n\n".join(["\n".join(map(_wrap, masthead)), *_paragraphs(judgment)])


def _paragraphs(judgment: Judgment) -> Iterator[str]:
    banner = shown = None
    for paragraph in judgment.paragraphs:
        if paragraph.part == "footnote":
            yield _wrap(paragraph.text, "note".ljust(_MARGIN + _INSET))
            continue
        if (current := _banner(judgment, paragraph)) != banner:
            banner, shown = current, None
            yield printable(f"-- {banner} ").ljust(_WIDTH, "-")
        place = _place(paragraph)
        is_new = place not in ("", shown)
        shown = place or shown
        width = _MARGIN + _INSET * (paragraph.style == "quotation")
        yield _wrap(paragraph.text, f"{place if is_new else ''} ".ljust(width))


def _banner(judgment: Judgment, paragraph: Paragraph) -> str:
    if paragraph.part in _PARTS or paragraph.opinion is None:
        return _PARTS.get(paragraph.part, "Text")
    opinion = judgment.opinions[paragraph.opinion]
    return ": ".join(filter(None, (opinion.kind.capitalize(), opinion.author)))


def _place(paragraph: Paragraph) -> str:
    if paragraph.number:
        return f"[{paragraph.number}]"
    return f"p. {paragraph.page}" if paragraph.page and paragraph.style != "heading" else ""


def _wrap(text: str, lead: str = "") -> str:
    """Fill `text` to the page's width, hanging under `lead`, and without control codes."""
    return textwrap.fill(
        printable(text),
        _WIDTH,
        initial_indent=printable(lead),
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
