"""Stemmed ROUGE against one or several references, or against a reference's segments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from rouge_score_rs import RougeScorer

from comity.evaluation.statistics import interval

MEASURES = ("rouge1", "rouge2", "rougeL", "rougeLsum")


@dataclass(frozen=True, slots=True)
class MeanInterval:
    """A mean over cases, with its 95% interval."""

    mean: float
    low: float
    high: float


def rouge(
    summary: str, references: Sequence[str], measures: Sequence[str] = MEASURES
) -> dict[str, float]:
    """Each measure's mean over the references. For rougeLsum, a line is a sentence."""
    scorer = RougeScorer(list(measures), use_stemmer=True)
    scores = [scorer.score(reference, summary) for reference in references]
    return {measure: fmean(score[measure].fmeasure for score in scores) for measure in measures}


def estimate(values: Sequence[float]) -> MeanInterval:
    """The mean of each case's value, with its bootstrap interval."""
    array = np.array(values)
    return MeanInterval(fmean(values), *interval(lambda cases: array[cases].mean(), len(array)))


def segment_recall(summary: str, segments: Mapping[str, str]) -> dict[str, float]:
    """The ROUGE-Lsum recall of each segment that is not empty. A line is a sentence."""
    scorer = RougeScorer(["rougeLsum"], use_stemmer=True)
    written = ((name, text) for name, text in segments.items() if text.strip())
    return {name: scorer.score(text, summary)["rougeLsum"].recall for name, text in written}
