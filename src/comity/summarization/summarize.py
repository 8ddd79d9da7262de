"""Make the brief of a judgment."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from comity.documents.judgment import Judgment
from comity.documents.read import read, read_text
from comity.errors import ComityError, InputError
from comity.summarization.authorities import find_authorities
from comity.summarization.brief import Brief, BriefOpinion, BriefSentence
from comity.summarization.methods import DEFAULT, Choose, load_method
from comity.summarization.outcome import find_outcome
from comity.summarization.pinpoints import pinpoint, pinpoint_style
from comity.summarization.roles import find_roles
from comity.summarization.sentences import Sentence, court_sentences
from comity.summarization.speakers import find_speakers


def summarize(
    judgment: Judgment | PathLike[str] | str,
    words: int = 300,
    *,
    method: str = DEFAULT,
    model: str | PathLike[str] | None = None,
) -> Brief:
    """The brief of a judgment, of the file at a `Path`, or of a judgment's text.

    Its sentences hold at most `words` words. `model` is a folder that `comity train` wrote.
    """
    choose = load_method(method.lower(), None if model is None else Path(model))
    if not isinstance(judgment, Judgment):
        judgment = _read(judgment)
    sentences = court_sentences(judgment)
    chosen = choose_sentences(judgment.id, sentences, words, choose)
    style = pinpoint_style(judgment)
    roles = find_roles(judgment, sentences, chosen)
    speakers = find_speakers(judgment, sentences, chosen)
    cited = []
    for index, role, speaker in zip(chosen, roles, speakers, strict=True):
        sentence = sentences[index]
        paragraph = judgment.paragraphs[sentence.paragraph]
        number, page = paragraph.number, paragraph.page_at(sentence.start)
        cited.append(
            BriefSentence(
                *(sentence.text, sentence.paragraph, sentence.start),
                *(number, page, pinpoint(style, number, page)),
                *(paragraph.part, role, speaker),
            )
        )
    return Brief(
        id=judgment.id,
        title=judgment.title,
        citation=judgment.citation,
        court=judgment.court,
        date=judgment.date,
        outcome=find_outcome(judgment),
        sentences=tuple(cited),
        opinions=tuple(_opinions(judgment)),
        authorities=find_authorities(judgment),
        pinpoint_style=style,
        warnings=judgment.warnings,
    )


def choose_sentences(name: str, sentences: list[Sentence], words: int, choose: Choose) -> list[int]:
    """The indexes of the summary's sentences. A summary that would be empty is refused."""
    if words < 1:
        raise ComityError(f"a summary cannot have {words} words. Ask for 1 or more.")
    if not sentences:
        raise InputError(
            name, "it holds no reasons of the court, only other matter. Give the whole judgment."
        )
    texts = [sentence.text for sentence in sentences]
    lengths = [len(text.split()) for text in texts]
    if sum(lengths) <= words:
        return list(range(len(texts)))
    if min(lengths) > words:
        raise InputError(
            name, f"its shortest sentence has {min(lengths)} words. Ask for that many or more."
        )
    return choose(texts, words)


def _read(source: PathLike[str] | str) -> Judgment:
    if not isinstance(source, str):
        return read(source)
    if len(source) < 260 and "\n" not in source and Path(source).suffix[1:].isalpha():
        raise ComityError(
            f"{source!r} looks like a file's name, and a string is taken as a judgment's text. "
            "Give comity.read(name) or a pathlib.Path."
        )
    return read_text(source)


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
