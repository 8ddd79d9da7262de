"""Turn signals into calibrated probabilities, with logistic regressions shared by provisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from comity.assessment.linear.arrays import Floats, sigmoid
from comity.assessment.linear.signals import KnownProvision, Signals


@dataclass(frozen=True, slots=True)
class LogisticHead:
    weights: dict[str, float]
    offset: float
    own_offsets: Sequence[float] = ()
    """A correction for each known provision, where the head has labels for each."""

    def probability(self, signals: Signals) -> Floats:
        logits = np.zeros_like(signals["length"]) + self.offset + (self.own_offsets or 0.0)
        for name, weight in self.weights.items():
            logits = logits + weight * signals[name]
        return sigmoid(logits)


def rule_names(item: KnownProvision) -> tuple[str, str]:
    """The heads that score a known provision on a court's facts, and on a plain account."""
    rare = item.taught and any(item.base_rates)
    return "seen" if item.seen else "rare" if rare else "unseen", (
        "taught" if item.taught else "untaught"
    )


@dataclass(frozen=True, slots=True)
class DecisionRule:
    """How one kind of provision is decided."""

    alleged: LogisticHead
    upheld: LogisticHead
    """The chance of a violation, given an allegation."""
    thresholds: Sequence[Sequence[float]]
    """For the two tasks: one pair, or one for each known provision."""

    def probabilities(self, signals: Signals) -> Floats:
        """Cases by provisions by tasks."""
        alleged = self.alleged.probability(signals)
        return np.stack([alleged, alleged * self.upheld.probability(signals)], axis=-1)

    @classmethod
    def restore(cls, fields: dict[str, Any]) -> "DecisionRule":
        return cls(
            LogisticHead(**fields["alleged"]),
            LogisticHead(**fields["upheld"]),
            fields["thresholds"],
        )


def gate_signals(signals: Signals) -> Signals:
    return {name: values.max(axis=1, keepdims=True) for name, values in signals.items()}
