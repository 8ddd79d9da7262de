"""Score ways of summarizing on judgments that have reference summaries."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from comity.corpora.summaries import Report, SummarizedCase
from comity.documents.read import read_text
from comity.errors import ComityError, InputError
from comity.evaluation.rouge import MEASURES, Estimate, estimate, rouge
from comity.summarization.methods import Choose, choose_within
from comity.summarization.reasons import Reasons
from comity.text.sentences import split_sentences


@dataclass(frozen=True, slots=True)
class ReadCase:
    reasons: Reasons
    summaries: tuple[str, ...]
    words: int


@dataclass(frozen=True, slots=True)
class Scores:
    system: str
    cases: int
    mean_words: float
    measures: dict[str, Estimate]


def read_cases(cases: Iterable[SummarizedCase], report: Report) -> Iterator[ReadCase]:
    """Read each judgment. `report` is told of those that cannot be summarized."""
    for case in cases:
        try:
            reasons = Reasons(read_text(case.text, case.id))
        except InputError as error:
            report(f"{case.id}: left out, since {error.problem}")
        else:
            yield ReadCase(reasons, case.summaries, case.words)


def score_systems(
    systems: Mapping[str, Choose],
    cases: Iterable[ReadCase],
    words: int | None = None,
    measures: Sequence[str] = MEASURES,
) -> list[Scores]:
    """Score each system at `words` words, or else at the length of each case's references."""
    rows: dict[str, list[tuple[int, dict[str, float]]]] = {name: [] for name in systems}
    for case in cases:
        references = [_sentence_a_line(summary) for summary in case.summaries]
        for name, choose in systems.items():
            chosen = choose_within(choose, case.reasons, words or case.words)
            summary = "\n".join(case.reasons.texts[index] for index in chosen)
            rows[name].append((len(summary.split()), rouge(summary, references, measures)))
    if not all(rows.values()):
        raise ComityError("no case could be scored. Give a corpus of English judgments.")
    return [
        Scores(
            name,
            len(scored),
            fmean(length for length, _ in scored),
            {measure: estimate([row[measure] for _, row in scored]) for measure in measures},
        )
        for name, scored in rows.items()
    ]


def _sentence_a_line(summary: str) -> str:
    """rougeLsum goes by lines, and a score should not depend on how a reference was wrapped."""
    text = " ".join(summary.split())
    return "\n".join(text[start:end] for start, end in split_sentences(text))
