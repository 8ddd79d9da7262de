"""The figures of a cell, in percent, each named `task_side_measure`."""

import numpy as np
from numpy.typing import NDArray

from comity.corpora.cases import Task
from comity.evaluation.bootstrap import interval
from comity.evaluation.classification import Labels, macro_f1, micro_f1, with_no_label
from comity.evaluation.ranking import mean_average_precision


def measure(
    task: Task, side: str, scores: NDArray[np.float64], predicted: Labels, true: Labels
) -> dict[str, float]:
    """The arrays are cases x articles."""
    low, high = interval(lambda cases: micro_f1(predicted[cases], true[cases]), len(true))
    figures = {
        "macro": macro_f1(predicted, true),
        "micro": micro_f1(predicted, true),
        "micro_low": low,
        "micro_high": high,
        "ap": mean_average_precision(scores, true),
    }
    if side == "source":
        figures["macro_with_no_label"] = macro_f1(with_no_label(predicted), with_no_label(true))
        figures["micro_with_no_label"] = micro_f1(with_no_label(predicted), with_no_label(true))
    if true.shape[1] == 1:
        # For a single article, the paper's figures evidently average over "yes" and "no".
        classes = np.hstack([predicted, ~predicted]), np.hstack([true, ~true])
        figures |= {"two_class_macro": macro_f1(*classes), "two_class_micro": micro_f1(*classes)}
    return {f"{task}_{side}_{name}": 100 * value for name, value in figures.items()}
