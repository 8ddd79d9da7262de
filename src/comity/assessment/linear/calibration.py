"""Fit the heads and their thresholds to signals from experts that never saw the text in hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from comity.assessment.linear.arrays import Flags, Floats
from comity.assessment.linear.heads import GATE_INPUTS, INPUTS, Head, fit_head, kinds_of
from comity.assessment.linear.signals import Known, Signals
from comity.evaluation.classification import best_threshold, f1_by_label

# The share of allegations taken to succeed, where a corpus has no violations to learn it from.
_USUAL_SUCCESS = Head({}, 1.2)
_THRESHOLDS = (0.15, 0.5)
# Thresholds come from near the top of the F1 curve; for other provisions, from a broader part.
_TOLERANCE = {"seen": 0.005, "rare": 0.05, "unseen": 0.1, "taught": 0.02, "untaught": 0.1}
_PAIRS_EACH = 30


@dataclass(frozen=True, slots=True)
class Sample:
    """Texts with their signals and labels. A weight of 0 marks a label that is not known."""

    signals: Signals
    alleged: Flags
    violated: Flags
    alleged_weights: Floats
    violated_weights: Floats


@dataclass(frozen=True, slots=True)
class Rule:
    """How one kind of provision is decided."""

    alleged: Head
    upheld: Head
    """The chance of a violation, given an allegation."""
    thresholds: Sequence[Sequence[float]]
    """For the two tasks: one pair, or one for each known provision."""

    def probabilities(self, signals: Signals) -> Floats:
        """Cases by provisions by tasks."""
        alleged = self.alleged.probability(signals)
        return np.stack([alleged, alleged * self.upheld.probability(signals)], axis=-1)

    @classmethod
    def restore(cls, fields: dict[str, Any]) -> "Rule":
        return cls(Head(**fields["alleged"]), Head(**fields["upheld"]), fields["thresholds"])


def fit_rules(known: Sequence[Known], cases: Sample, short: Sample) -> dict[str, Rule]:
    """A rule for each kind of provision.

    Those for provisions without labels are fitted to the labelled ones, each scored from its text
    with its own labels left out.
    """
    seen = np.array([item.seen for item in known])
    labelled = np.array([kinds_of(item)[0] != "unseen" for item in known])
    taught = np.array([item.taught for item in known])
    # Common articles would otherwise drown the rare ones that this rule is for.
    rarity = (_PAIRS_EACH / cases.alleged.sum(axis=0).clip(1)).clip(max=1)
    return {
        "seen": _fit_rule("seen", cases, seen * 1.0),
        "rare": _fit_rule("rare", cases, labelled * rarity),
        "unseen": _fit_rule("unseen", cases, seen * 1.0),
        "taught": _fit_rule("taught", short, taught * 1.0),
        "untaught": _fit_rule("untaught", short, taught * 1.0),
    }


def _fit_rule(kind: str, sample: Sample, columns: Floats) -> Rule:
    own, (first, second) = kind == "seen", INPUTS[kind]
    weights = sample.alleged_weights * columns
    alleged = fit_head(sample.signals, first, sample.alleged * 1.0, weights, own)
    given = sample.violated_weights * columns * sample.alleged
    upheld = fit_head(sample.signals, second, sample.violated * 1.0, given, own)
    rule = Rule(alleged, upheld if given.any() else _USUAL_SUCCESS, ())
    probabilities = rule.probabilities(sample.signals)
    tasks = [(0, sample.alleged, weights), (1, sample.violated, sample.violated_weights * columns)]
    if kind in ("taught", "untaught") or not given.any():
        tasks[1] = tasks[0]  # Invented accounts have no outcome to set a threshold by.
    thresholds = [_thresholds(kind, probabilities[..., at], *labels) for at, *labels in tasks]
    return Rule(rule.alleged, rule.upheld, np.clip(thresholds, *_THRESHOLDS).T.tolist())


def _thresholds(kind: str, probabilities: Floats, truth: Flags, weights: Floats) -> Floats:
    shared = best_threshold(probabilities, truth, _TOLERANCE[kind], weights)
    if kind != "seen":
        return np.array([shared])
    # For calibrated probabilities, F1 peaks at a threshold of half that F1 (Lipton et al. 2014).
    scored = weights > 0
    own = f1_by_label((probabilities >= shared) & scored, truth & scored)
    hardness = (own - own[scored.any(axis=0)].max()) / 2
    return shared + 0.5 * (hardness - np.average(hardness, weights=truth.sum(axis=0) + 1e-9))


def fit_gate(signals: Signals, is_case: Flags, weights: Floats) -> Head:
    """The chance that a text describes a case at all."""
    return fit_head(gate_signals(signals), GATE_INPUTS, is_case[:, None] * 1.0, weights[:, None])


def gate_signals(signals: Signals) -> Signals:
    return {name: signals[name].max(axis=1, keepdims=True) for name in GATE_INPUTS}
