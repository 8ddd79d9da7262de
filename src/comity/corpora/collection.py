"""All of one court's judgments, those without a summary too."""

from collections.abc import Iterator
from pathlib import Path

from comity.corpora.court import MARK, read_summarized
from comity.corpora.summaries import Report, SummarizedCase, is_corpus, read_split
from comity.documents.inputs import find_sources
from comity.errors import InputError


def read_collection(path: Path, report: Report) -> list[SummarizedCase]:
    """From JSON Lines, a corpus's train split, or a folder of files in any format.

    Of a file, only the court's own reasons are kept: not its cover, headnote or dissents.
    """
    found = read_split(path, "train") if is_corpus(path) else _in_folder(path, report)
    cases = [case for case in found if case.text.strip()]
    if not cases:
        raise InputError(
            str(path),
            'it holds no judgment. Give a folder of them, or JSON Lines with "text" on each line.',
        )
    return cases


def _in_folder(folder: Path, report: Report) -> Iterator[SummarizedCase]:
    summaries = {judgment.id: texts for judgment, texts in read_summarized(folder, report)}
    for source in find_sources([folder], lambda path: path.stem.lower().endswith(MARK)):
        try:
            judgment = source.load().judgment
        except InputError as error:
            report(f"{error.name}: left out, since {error.problem}")
            continue
        reasons = (one.text for one in judgment.paragraphs if one.part == "majority")
        yield SummarizedCase(judgment.id, "\n\n".join(reasons), summaries.get(judgment.id, ()))
