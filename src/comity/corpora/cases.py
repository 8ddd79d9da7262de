"""Cases labelled with the articles that were alleged and those found to be violated."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from comity.documents.numbering import number_facts
from comity.errors import ComityError

Task = Literal["alleged", "violated"]
TASKS: tuple[Task, Task] = ("alleged", "violated")
TEN_ARTICLES = ("2", "3", "5", "6", "8", "9", "10", "11", "14", "P1-1")
"""The articles of LexGLUE, in the order of its labels."""
COVENANT_ARTICLES = tuple(map(str, (6, 7, 9, 10, 12, *range(14, 20), *range(21, 28))))
"""The rights in the Covenant that are raised often enough to be scored."""
SPLITS = (("6", "8", "P1-1", "2", "9"), ("3", "5", "10", "14", "11"))
"""The two halves between which Santosh, Ichim and Grabmair (2023) measure transfer."""
MIN_CASES = 20
"""The fewest that an assessor is trained on."""


@dataclass(frozen=True, slots=True)
class Case:
    """The facts of a decided case, and its labels."""

    id: str
    facts: tuple[str, ...]
    """The paragraphs, without their numbers."""
    alleged: frozenset[str] | None
    """None where the corpus does not say, and so for `violated`."""
    violated: frozenset[str] | None
    respondent: str | None = None
    year: int | None = None
    covers: frozenset[str] | None = None
    """The only articles that the corpus labels, if it does not label them all."""

    def labels(self, task: Task) -> frozenset[str] | None:
        """The articles of this task, or None where the corpus does not say."""
        return self.alleged if task == "alleged" else self.violated


def label_table(
    cases: Sequence[Case], articles: Sequence[str], task: Task
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Cases by articles: the labels, and which of them the corpus gives."""
    labels = np.zeros((len(cases), len(articles)), bool)
    known = labels.copy()
    for row, case in enumerate(cases):
        if (given := case.labels(task)) is not None:
            labels[row] = [article in given for article in articles]
            known[row] = [case.covers is None or article in case.covers for article in articles]
    return labels & known, known


def has_enough_labels(labels: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Which articles, the columns, can be learnt: they need 1% of the cases, within 5 to 30."""
    enough = np.clip(0.01 * len(labels), 5, 30)
    if labels.sum(axis=0).max() < enough:
        raise ComityError(
            f"--train: no provision has {enough:.0f} labelled cases, the least to learn from. Give "
            "more cases, and check that their labels are the ids of the provisions and --articles."
        )
    return np.asarray(labels.sum(axis=0) >= enough)


def article_id(written: str) -> str:
    """An article's id as corpora write it: "Article 6" is "6", and "p1-1" is "P1-1"."""
    bare = re.sub(r"(?i)^art(?:icle|\.)? ?(?=p?\d)", "", written.strip())
    return bare.upper() if re.fullmatch(r"p\d+-\d+", bare) else bare


def find_year(written: object) -> int | None:
    """The year in a date of any form."""
    year = re.search(r"\b(?:19|20)\d\d\b", str(written))
    return int(year[0]) if year else None


def without_numbers(paragraphs: Sequence[str]) -> tuple[str, ...]:
    """The paragraphs without the numbers that open them."""
    return tuple(text for _, text in number_facts([item.strip() for item in paragraphs]))
