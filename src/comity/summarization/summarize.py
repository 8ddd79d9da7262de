"""Make the brief of a judgment."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from os import PathLike

from comity.documents.arguments import as_count, as_judgment, as_text, optional_path
from comity.documents.judgment import Judgment
from comity.errors import InputError
from comity.summarization.about.choice import sentences_on_question, write_around
from comity.summarization.about.question import parse_question
from comity.summarization.about.relevance import find_relevance
from comity.summarization.brief import (
    SPEAKS,
    Brief,
    BriefOpinion,
    BriefSentence,
    OtherIssue,
    says_nothing,
)
from comity.summarization.claims import claimed_answers, number_issues, states_the_test
from comity.summarization.headline import issue_and_holding
from comity.summarization.lines import SummaryLine
from comity.summarization.methods import System, load_models, write_within
from comity.summarization.pinpoints import PinpointStyle, pinpoint, pinpoint_style
from comity.summarization.reasons import Reasons
from comity.summarization.registry import DEFAULT, resolve_method


def summarize(
    judgment: Judgment | PathLike[str] | str,
    words: int = 300,
    *,
    method: str = DEFAULT,
    model: str | PathLike[str] | None = None,
    about: str | None = None,
) -> Brief:
    """The brief of a judgment, of the file at a `Path`, or of a judgment's text.

    Its sentences hold at most `words` words. `model` is a folder that `comity train` wrote or,
    for a generative method, a name on Hugging Face. With `about`, a question in any words, the
    brief prefers what the court said on it.
    """
    words, summarizer = as_count(words, "words"), load_summarizer(method, model, about)
    wanted = "a judgment, a pathlib.Path or a text; for several, use summarize_many"
    return summarizer(as_judgment(judgment, "text", wanted), words)


def load_summarizer(
    method: str = DEFAULT,
    model: str | PathLike[str] | None = None,
    about: str | None = None,
    find_reasons: Callable[..., Reasons] = Reasons,
) -> Callable[[Judgment, int], Brief]:
    """Check the options of `summarize` and load its models, for any judgments and budgets.

    `find_reasons` is called as `Reasons` is, and may give those of an earlier brief.
    """
    folder = optional_path(model, "model")
    method = resolve_method(as_text(method, "method").lower(), folder)
    if about is not None:
        about = " ".join(as_text(about, "about").split())
        parse_question(about)
    system, analyzer = load_models(method, folder)

    def summarizer(judgment: Judgment, words: int) -> Brief:
        reasons = find_reasons(judgment, analyzer, past_cover=method == DEFAULT)
        return _brief(reasons, words, method, system, about)

    return summarizer


def _brief(reasons: Reasons, words: int, method: str, system: System, about: str | None) -> Brief:
    judgment = reasons.judgment
    style = pinpoint_style(judgment)
    relevance, warnings, first = None, judgment.warnings, {}
    if about is not None:
        found = find_relevance(reasons, parse_question(about))
        if (relevance := found.score) >= SPEAKS:
            first = sentences_on_question(reasons, found, words)
        else:
            warnings += (says_nothing(about),)
    lines = _write(reasons, words, system, list(first))
    ranks = {index: rank for rank, index in enumerate(filter(first.get, first), 1)}
    quoted = {line.support for line in lines if not line.generated}
    numbers, left_out = number_issues(reasons, quoted)
    others = [_cited(reasons, SummaryLine("", index), style) for index in left_out]
    among = range(len(reasons.texts)) if method == DEFAULT else sorted(quoted)
    issue, holding = (
        None if index is None else _cited(reasons, SummaryLine(reasons.texts[index], index), style)
        for index in issue_and_holding(reasons, among, words)
    )
    return Brief(
        id=judgment.id,
        title=judgment.title,
        citation=judgment.citation,
        court=judgment.court,
        date=judgment.date,
        outcome=reasons.outcome,
        sentences=tuple(_sentences(reasons, lines, numbers, ranks, style)),
        opinions=tuple(_opinions(judgment)),
        authorities=reasons.authorities,
        pinpoint_style=style,
        warnings=warnings,
        other_issues=tuple(OtherIssue(one.paragraph, one.pinpoint) for one in others),
        issue=issue,
        holding=holding,
        method=method,
        about=about,
        relevance=relevance,
    )


def _write(reasons: Reasons, words: int, system: System, first: list[int]) -> list[SummaryLine]:
    """The summary's sentences. A summary that would be empty is refused."""
    if first:
        return write_around(system, reasons, first, words)
    if lines := write_within(system, reasons, words):
        return lines
    raise InputError(
        reasons.judgment.id,
        f"its shortest sentence has {min(reasons.lengths)} words. Ask for that many or more.",
    )


def _sentences(
    reasons: Reasons,
    lines: list[SummaryLine],
    numbers: dict[int, int],
    ranks: dict[int, int],
    style: PinpointStyle,
) -> Iterator[BriefSentence]:
    """Only the court's own words are claimed to answer anything."""
    shown = {line.support for line in lines}
    for line in lines:
        index, sentence = line.support, _cited(reasons, line, style)
        yield (
            sentence
            if line.generated
            else replace(
                sentence,
                answers=claimed_answers(reasons.analysis, index),
                test=states_the_test(reasons.analysis, index),
                issue=numbers.get(index),
                on_question=ranks.get(index),
                continues=index - 1 in shown and reasons.antecedent(index) == index - 1,
            )
        )


def _cited(reasons: Reasons, line: SummaryLine, style: PinpointStyle) -> BriefSentence:
    role, speaker = reasons.analysis.role_and_speaker(line.support)
    sentence = reasons.sentences[line.support]
    paragraph = reasons.judgment.paragraphs[sentence.paragraph]
    page = paragraph.page_at(sentence.start)
    return BriefSentence(
        text=line.text,
        paragraph=sentence.paragraph,
        start=sentence.start,
        number=paragraph.number,
        page=page,
        pinpoint=pinpoint(style, paragraph.number, page),
        part=paragraph.part,
        role=role,
        speaker=speaker,
        generated=line.generated,
    )


def _opinions(judgment: Judgment) -> Iterator[BriefOpinion]:
    starts: dict[int, int] = {}
    for index, paragraph in enumerate(judgment.paragraphs):
        if paragraph.opinion is not None and paragraph.part != "footnote":
            start = starts.setdefault(paragraph.opinion, index)
            # The author's name, as a heading, comes before the first number.
            if judgment.paragraphs[start].style == "heading":
                starts[paragraph.opinion] = index
    for position, index in starts.items():
        opinion, first = judgment.opinions[position], judgment.paragraphs[index]
        yield BriefOpinion(
            opinion.author, opinion.kind, first.part, index, first.number, first.page
        )
