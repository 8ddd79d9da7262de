"""One court's judgments as a user keeps them, with summaries for none, some or all."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from comity.corpora.summaries import Report, SummarizedCase, is_corpus, read_split
from comity.documents.inputs import find_sources
from comity.documents.judgment import Judgment
from comity.documents.read import read, read_text
from comity.errors import InputError

MARK = ".summary"
"""In a folder of judgments, the summary of smith.pdf is smith.summary.txt, in any format."""

Summarized = tuple[Judgment, tuple[str, ...]]


def read_summarized(target: Path, report: Report) -> Iterator[Summarized]:
    """The judgments that have a summary. `report` is told of any that cannot be read."""
    for load in _in_corpus(target) if is_corpus(target) else _in_folder(target):
        try:
            yield load()
        except InputError as error:
            report(f"{error.name}: left out, since {error.problem}")


def _in_corpus(corpus: Path) -> Iterator[Callable[[], Summarized]]:
    return (partial(_from_case, case) for case in read_split(corpus, "train") if case.summaries)


def _from_case(case: SummarizedCase) -> Summarized:
    return read_text(case.text, case.id), case.summaries


def _in_folder(folder: Path) -> Iterator[Callable[[], Summarized]]:
    files = sorted(path for path in folder.rglob("[!.~]*") if path.is_file())
    by_name = {(path.parent, path.stem.lower()): path for path in files}
    for path in files:
        if (name := path.stem.lower()).endswith(MARK):
            yield partial(_from_files, by_name.get((path.parent, name.removesuffix(MARK))), path)


def _from_files(judgment: Path | None, summary: Path) -> Summarized:
    if judgment is None:
        raise InputError(str(summary), "no judgment beside it has its name.")
    return read(judgment), ("\n".join(paragraph.text for paragraph in read(summary).paragraphs),)


def read_collection(path: Path, report: Report) -> list[SummarizedCase]:
    """From JSON Lines, a corpus's train split, or a folder of files in any format.

    Of a file, only the court's own reasons are kept: not its cover, headnote or dissents.
    """
    found = read_split(path, "train") if is_corpus(path) else _all_in_folder(path, report)
    cases = [case for case in found if case.text.strip()]
    if not cases:
        raise InputError(
            str(path),
            'it holds no judgment. Give a folder of them, or JSON Lines with "text" on each line.',
        )
    return cases


def _all_in_folder(folder: Path, report: Report) -> Iterator[SummarizedCase]:
    summaries = {judgment.id: texts for judgment, texts in read_summarized(folder, report)}
    for source in find_sources([folder], lambda path: path.stem.lower().endswith(MARK)):
        try:
            judgment = source.load().judgment
        except InputError as error:
            report(f"{error.name}: left out, since {error.problem}")
            continue
        reasons = (one.text for one in judgment.paragraphs if one.part == "majority")
        yield SummarizedCase(judgment.id, "\n\n".join(reasons), summaries.get(judgment.id, ()))
