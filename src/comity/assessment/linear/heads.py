"""Turn signals into calibrated probabilities, with logistic regressions shared by provisions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from comity.assessment.linear.arrays import Floats, sigmoid
from comity.assessment.linear.signals import Known, Signals

# For each kind of provision, the signals of an allegation, and of a violation given that.
# "seen", "rare" and "unseen" read a court's facts; "taught" and "untaught" read a plain account.
_IF_BRIEF = ("brief", "plain if brief", "rate if brief")
INPUTS = {
    "seen": (
        (
            *("alleged", "violated", "alleged by rate", "rival", "guess", "length", "rate"),
            *("alleged peak", "alleged above 0", "alleged by length", "alleged if brief"),
            *_IF_BRIEF,
        ),
        ("alleged", "violated", "violated peak", "success", "rival", "length", "success rate"),
    ),
    "rare": (
        ("guess", "plain", "plain peak", "plain rival", "rate", *_IF_BRIEF),
        ("success", "success rate"),
    ),
    "unseen": (("guess", "meaning lead", "brief", "guess if brief"), ("guess",)),
    "unseen, from few": (("guess",), ("guess",)),
    "taught": (
        ("plain", "plain peak", "plain rival", "meaning lead", "no case"),
        ("success rate",),
    ),
    "untaught": (("guess", "meaning lead", "near lead"), ()),
}
# The signals of whether a text describes a case at all, and of whether it is in everyday words.
GATE_INPUTS = {"case": ("no case", "lay", "plain", "alleged", "length"), "lay": ("lay",)}
_PENALTY, _OWN_PENALTY = 1.0, 3.0


@dataclass(frozen=True, slots=True)
class Head:
    weights: dict[str, float]
    offset: float
    own_offsets: Sequence[float] = ()
    """A correction for each known provision, where the head has labels for each."""

    def probability(self, signals: Signals) -> Floats:
        logits = np.zeros_like(signals["length"]) + self.offset + (self.own_offsets or 0.0)
        for name, weight in self.weights.items():
            logits = logits + weight * signals[name]
        return sigmoid(logits)


def kinds_of(item: Known) -> tuple[str, str]:
    """The heads that score a known provision on a court's facts, and on a plain account."""
    rare = item.taught and any(item.base_rates)
    return "seen" if item.seen else "rare" if rare else "unseen", (
        "taught" if item.taught else "untaught"
    )


def fit_head(
    signals: Signals, inputs: Sequence[str], truth: Floats, weights: Floats, own: bool = False
) -> Head:
    """Weighted logistic regression by Newton's method, over the pairs whose weight is not 0."""
    rows, columns = np.nonzero(weights)
    if not len(rows):
        return Head({}, 0.0)
    raw = (
        np.array([signals[name][rows, columns] for name in inputs], float).reshape(-1, len(rows)).T
    )
    means, spreads = raw.mean(axis=0), raw.std(axis=0).clip(1e-3)
    provisions = np.eye(weights.shape[1])[columns] if own else np.empty((len(rows), 0))
    design = np.column_stack([np.ones(len(rows)), (raw - means) / spreads, provisions])
    penalty = np.diag([0.01, *[_PENALTY] * len(inputs), *[_OWN_PENALTY] * provisions.shape[1]])
    solution = _newton(design, truth[rows, columns], weights[rows, columns], penalty)
    slopes = solution[1 : len(inputs) + 1] / spreads
    return Head(
        dict(zip(inputs, slopes.tolist(), strict=True)),
        float(solution[0] - means @ slopes),
        solution[len(inputs) + 1 :].tolist(),
    )


def _newton(design: Floats, truth: Floats, weights: Floats, penalty: Floats) -> Floats:
    def loss(solution: Floats) -> float:
        logits = design @ solution
        fit = weights @ (np.logaddexp(0, logits) - truth * logits)
        return float(fit + solution @ penalty @ solution / 2)

    solution = np.zeros(design.shape[1])
    for _ in range(50):
        chances = sigmoid(design @ solution)
        gradient = design.T @ (weights * (chances - truth)) + penalty @ solution
        curvature = (design.T * (weights * chances * (1 - chances))) @ design + penalty
        step = np.linalg.solve(curvature, gradient)
        if np.abs(step).max() < 1e-4:
            break
        before = loss(solution)
        while loss(solution - step) > before:
            step /= 2
        solution = solution - step
    return solution
