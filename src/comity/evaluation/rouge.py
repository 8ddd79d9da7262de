"""Stemmed ROUGE F-measures, against one or several references."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from rouge_score_rs import RougeScorer

from comity.evaluation.bootstrap import interval

MEASURES = ("rouge1", "rouge2", "rougeL", "rougeLsum")


@dataclass(frozen=True, slots=True)
class Estimate:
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


def estimate(values: Sequence[float]) -> Estimate:
    array = np.array(values)
    return Estimate(fmean(values), *interval(lambda cases: array[cases].mean(), len(array)))
