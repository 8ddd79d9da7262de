"""Gather what the experts and the text match say of each case and provision."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from comity.assessment.linear.arrays import Floats
from comity.assessment.linear.experts import AccountExpert, CaseExpert
from comity.assessment.linear.matching import Probes
from comity.assessment.linear.space import Features
from comity.assessment.provisions import Provision

Signals = dict[str, Floats]
"""Named arrays of cases by provisions."""
_USUAL_RATE = 0.01


@dataclass(frozen=True, slots=True)
class Known:
    """A provision whose text was known at training time, and what was learnt of it."""

    provision: Provision
    seen: bool
    """It had labels enough for the case expert."""
    taught: bool
    """The account expert had examples of it."""
    base_rates: tuple[float | None, float | None]


def text_signals(features: Features, probes: Probes, known: Signals | None = None) -> Signals:
    """Those that need no labels. A match also counts relative to that of the `known` provisions."""
    signals = probes.signals(features)
    for name in ("meaning", "near"):
        rivals = (known or signals)[name]
        signals[f"{name} lead"] = signals[name] - rivals.mean(axis=1, keepdims=True)
    signals["length"] = np.zeros_like(signals["guess"]) + np.log1p(features.lengths)[:, None]
    return signals


def known_signals(
    features: Features,
    known: Sequence[Known],
    probes: Probes,
    cases: CaseExpert,
    accounts: AccountExpert,
) -> Signals:
    signals = text_signals(features, probes)
    blank = np.zeros_like(signals["guess"])
    seen = [index for index, item in enumerate(known) if item.seen]
    by_case, by_account = cases.score(features), accounts.score(features)
    alleged, violated = blank.copy(), blank.copy()
    alleged[:, seen], violated[:, seen] = np.split(by_case[:, :-1], 2, axis=1)
    plain = by_account[:, :-1] * [item.taught for item in known]
    rates = np.array([[rate or _USUAL_RATE for rate in item.base_rates] for item in known])
    rate = blank + np.log(rates[:, 0])
    return signals | {
        "alleged": alleged,
        "violated": violated,
        "alleged by rate": alleged * rate,
        "rival": _best_of_others(alleged),
        "success": blank + by_case[:, -1:],
        "plain": plain,
        "plain rival": _best_of_others(plain),
        "no case": blank + by_account[:, -1:],
        "rate": rate,
        "success rate": blank + (rates[:, 1] + 0.003) / (rates[:, 0] + 0.004),
    }


def _best_of_others(scores: Floats) -> Floats:
    second, first = np.sort(np.pad(scores, ((0, 0), (1, 0))), axis=1)[:, -2:].T
    return np.where(scores == first[:, None], second[:, None], first[:, None])
