"""Score ways of summarizing on judgments that have reference summaries."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from comity.corpora.summaries import Report, SummarizedCase
from comity.documents.read import read_text
from comity.documents.sentences import split_sentences
from comity.errors import ComityError, InputError
from comity.evaluation.rouge import MEASURES, MeanInterval, estimate, rouge
from comity.evaluation.statistics import wilcoxon
from comity.summarization.lines import SummaryLine
from comity.summarization.methods import System, write_within
from comity.summarization.reasons import Reasons


@dataclass(frozen=True, slots=True)
class ReadCase:
    """A judgment that has been read, its references, and their mean length in words."""

    reasons: Reasons
    summaries: tuple[str, ...]
    words: int
    segments: Mapping[str, str] = field(default_factory=dict)


Measure = Callable[[Sequence[SummaryLine], ReadCase], Mapping[str, float]]
"""Figures of one summary by name. Those that do not apply to its case are left out."""


@dataclass(frozen=True, slots=True)
class Scores:
    """One system's mean scores on a corpus."""

    system: str
    cases: int
    mean_words: float
    measures: dict[str, MeanInterval]
    p_value: float | None = None
    """Of the Wilcoxon test on ROUGE-2, against the system that was named."""


def read_cases(cases: Iterable[SummarizedCase], report: Report) -> Iterator[ReadCase]:
    """Read each judgment. `report` is told of those that cannot be summarized."""
    for case in cases:
        try:
            reasons = Reasons(read_text(case.text, case.id))
        except InputError as error:
            report(f"{case.id}: left out, since {error.problem}")
        else:
            yield ReadCase(reasons, case.summaries, case.words, case.segments)


def score_systems(
    systems: Mapping[str, System],
    cases: Iterable[ReadCase],
    words: int | None = None,
    measures: Sequence[str] = MEASURES,
    extras: Sequence[Measure] = (),
    against: str | None = None,
) -> list[Scores]:
    """Score each system at `words` words, or else at the length of each case's references."""
    rows: dict[str, list[tuple[int, dict[str, float]]]] = {name: [] for name in systems}
    for case in cases:
        references = ["\n".join(sentences_of(summary)) for summary in case.summaries]
        for name, system in systems.items():
            lines = write_within(system, case.reasons, words or case.words)
            summary = "\n".join(line.text for line in lines)
            figures = rouge(summary, references, measures)
            for extra in extras:
                figures |= extra(lines, case)
            rows[name].append((len(summary.split()), figures))
    if not all(rows.values()):
        raise ComityError("no case could be scored. Give a corpus of English judgments.")
    columns = {name: by_measure(row for _, row in scored) for name, scored in rows.items()}
    return [
        Scores(
            name,
            len(scored),
            fmean(length for length, _ in scored),
            {measure: estimate(values) for measure, values in columns[name].items()},
            wilcoxon(columns[name]["rouge2"], columns[against]["rouge2"]) if against else None,
        )
        for name, scored in rows.items()
    ]


def by_measure(rows: Iterable[Mapping[str, float]]) -> dict[str, list[float]]:
    """From each case's figures to each measure's values."""
    columns: dict[str, list[float]] = {}
    for row in rows:
        for measure, value in row.items():
            columns.setdefault(measure, []).append(value)
    return columns


def sentences_of(summary: str) -> list[str]:
    """rougeLsum goes by lines, and a score should not depend on how a reference was wrapped."""
    text = " ".join(summary.split())
    return [text[start:end] for start, end in split_sentences(text)]
