"""The distinct issues that a judgment decides, each with its answer."""

from dataclasses import dataclass

import numpy as np

from comity.analysis.sentences import Analysis
from comity.text.terms import cosines
from comity.training.gradients import Array

MOST_ISSUES = 5
SURE_OF_QUESTION = 0.5
RESTATED = 0.25
"""Two questions with so high a cosine are one issue."""
UNLIKE = 0.1
"""A sentence with so low a cosine belongs to an issue only by half."""


@dataclass(frozen=True, slots=True)
class Issue:
    """For each sentence, the chance that it states this issue, and that it answers it."""

    questions: Array
    answers: Array


def find_issues(analysis: Analysis) -> list[Issue]:
    """The issues, in the judgment's order. Empty unless there are two or more."""
    asks, answers = analysis.slot("question"), analysis.slot("answer")
    likeness: dict[int, Array] = {}
    for row in np.argsort(-asks)[: 4 * MOST_ISSUES].tolist():
        is_new = all(alike[row] < RESTATED for alike in likeness.values())
        if asks[row] >= SURE_OF_QUESTION and is_new and len(likeness) < MOST_ISSUES:
            likeness[row] = cosines(analysis.topics, row)
    if len(likeness) < 2:
        return []
    alike = np.array([likeness[row] for row in sorted(likeness)])
    # A sentence belongs to the issue that it is most like, as far as it is unlike the others.
    shares = alike**2 / ((alike**2).sum(axis=0) + UNLIKE**2)
    return [
        Issue(questions=asks * share * (one >= RESTATED), answers=answers * share)
        for one, share in zip(alike, shares, strict=True)
    ]
