"""The labels that training may read, as arrays of cases by provisions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from comity.assessment.linear.arrays import Flags
from comity.assessment.provisions import Provision
from comity.corpora.cases import Case, Task, label_table


@dataclass(frozen=True, slots=True)
class Labels:
    alleged: Flags
    """Where a corpus gives violations alone, they stand in: what was violated was alleged."""
    violated: Flags
    has_alleged: Flags
    """Whether the label is known, and may be used. Where it is not, it is False."""
    has_violated: Flags
    tasks: tuple[Task, ...]
    """The tasks that have labels of their own."""


def gather_labels(
    cases: Sequence[Case],
    provisions: Sequence[Provision],
    articles: Collection[str] | None,
    tasks: Collection[Task],
) -> Labels:
    """Every label outside `articles` and `tasks` is dropped here, so no later step can see it."""
    ids = [provision.id for provision in provisions]
    allowed = np.array([articles is None or id in articles for id in ids])

    def table(task: Task) -> tuple[Flags, Flags]:
        labels, known = label_table(cases, ids, task)
        usable = known & allowed & (task in tasks)
        return labels & usable, usable

    (alleged, has_alleged), (violated, has_violated) = table("alleged"), table("violated")
    present: dict[Task, bool] = {
        "alleged": bool(has_alleged.any()),
        "violated": bool(has_violated.any()),
    }
    return Labels(
        alleged | violated,
        violated,
        has_alleged if present["alleged"] else has_violated,
        has_violated,
        tuple(task for task, labelled in present.items() if labelled),
    )
