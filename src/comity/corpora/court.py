"""One court's judgments as a user keeps them, with summaries for none, some or all."""

from collections.abc import Iterator
from pathlib import Path

from comity.corpora.summaries import Report, SummarizedCase, is_corpus, leaving_out, read_split
from comity.documents.inputs import find_sources
from comity.documents.judgment import Judgment
from comity.documents.read import read, read_text
from comity.errors import InputError

MARK = ".summary"
"""In a folder of judgments, the summary of smith.pdf is smith.summary.txt, in any format."""

Summarized = tuple[Judgment, tuple[str, ...]]


def read_summarized(target: Path, report: Report) -> Iterator[Summarized]:
    """The judgments that have a summary. `report` is told of any that cannot be read."""
    if is_corpus(target):
        for case in read_split(target, "train"):
            with leaving_out(report):
                if case.summaries:
                    yield read_text(case.text, case.id), case.summaries
        return
    files = sorted(path for path in target.rglob("[!.~]*") if path.is_file())
    by_name = {(path.parent, path.stem.lower()): path for path in files}
    for summary in filter(_is_summary, files):
        with leaving_out(report):
            file = by_name.get((summary.parent, summary.stem.lower().removesuffix(MARK)))
            if file is None:
                raise InputError(str(summary), "no judgment beside it has its name.")
            yield read(file), ("\n".join(one.text for one in read(summary).paragraphs),)


def read_collection(path: Path, report: Report) -> list[SummarizedCase]:
    """Every judgment of JSON Lines, a corpus's train split, or a folder of files in any format.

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
    for source in find_sources([folder], _is_summary, report):
        with leaving_out(report):
            judgment = source.load().judgment
            reasons = (one.text for one in judgment.paragraphs if one.part == "majority")
            yield SummarizedCase(judgment.id, "\n\n".join(reasons), summaries.get(judgment.id, ()))


def _is_summary(path: Path) -> bool:
    return path.stem.lower().endswith(MARK)
