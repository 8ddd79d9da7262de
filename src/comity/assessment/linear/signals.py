"""The signals of each case and provision, and the heads that turn them into probabilities."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from comity.assessment.linear.arrays import Flags, Floats
from comity.assessment.linear.classifiers import Classifiers
from comity.assessment.linear.features import TextFeatures
from comity.assessment.linear.zero_shot import ZeroShotModel
from comity.assessment.provisions import Provision
from comity.training.gradients import sigmoid

MANY_SOURCES = 10
"""With fewer labelled provisions, a blend of several signals would fit their quirks."""
_USUAL_RATE = 0.01
# A text is brief below the first number of known words (two in five are), and not past the second.
_BRIEF = np.log([30, 100])


@dataclass(frozen=True, slots=True)
class KnownProvision:
    """A provision whose text was known at training time, and what was learnt of it."""

    provision: Provision
    seen: bool
    """It had labels enough for the case classifier."""
    taught: bool
    """The account classifier had examples of it."""
    base_rates: Sequence[float | None]
    """For each task."""


class Signals(dict[str, Floats]):
    """Named arrays of texts by provisions, each made when first asked for: most texts need few."""

    def __init__(self, recipes: dict[str, Callable[["Signals"], Floats]]) -> None:
        self.recipes = recipes

    def __missing__(self, name: str) -> Floats:
        return self.setdefault(name, self.recipes[name](self))


def text_signals(
    features: TextFeatures, zero_shot: ZeroShotModel, known: Signals | None = None
) -> Signals:
    """Those that need no labels. A match also counts relative to that of the `known` provisions."""

    def lead(name: str, own: Signals) -> Floats:
        return np.asarray(own[name] - (own if known is None else known)[name].mean(axis=1)[:, None])

    blank = np.zeros(zero_shot.meanings.shape[1])
    return Signals(
        {
            "guess": lambda _: zero_shot.guess(features),
            "meaning": lambda _: features.plain_meaning @ zero_shot.meanings,
            "near": lambda _: zero_shot.nearness(features),
            "meaning lead": partial(lead, "meaning"),
            "near lead": partial(lead, "near"),
            "length": lambda _: blank + np.log1p(features.lengths)[:, None],
            "brief": lambda s: np.interp(s["length"], _BRIEF, [1.0, 0.0]),
            "guess if brief": lambda s: s["guess"] * s["brief"],
        }
    )


def known_signals(
    features: TextFeatures,
    known: Sequence[KnownProvision],
    zero_shot: ZeroShotModel,
    classifiers: Classifiers,
) -> Signals:
    """All the signals of some texts, for the provisions known in training.

    One that is the same for every provision has one column, or for every text, one row.
    """
    cases, accounts = classifiers
    seen, taught = np.array([(item.seen, item.taught) for item in known]).T
    rates = np.array([[rate or _USUAL_RATE for rate in item.base_rates] for item in known]).T
    signals = text_signals(features, zero_shot)
    signals.recipes |= {
        "by case": lambda _: cases.score(features),
        "by passage": lambda _: cases.score_peak(features),
        "by account": lambda _: accounts.score(features),
        "alleged": lambda s: _of_task(0, s["by case"], seen),
        "violated": lambda s: _of_task(1, s["by case"], seen),
        "alleged peak": lambda s: _of_task(0, s["by passage"], seen),
        "violated peak": lambda s: _of_task(1, s["by passage"], seen),
        "alleged above 0": lambda s: np.maximum(s["alleged"], 0),
        "alleged by rate": lambda s: s["alleged"] * s["rate"],
        "alleged by length": lambda s: s["alleged"] * s["length"],
        "alleged if brief": lambda s: s["alleged"] * s["brief"],
        "plain if brief": lambda s: s["plain"] * s["brief"],
        "rate if brief": lambda s: s["rate"] * s["brief"],
        "rival": lambda s: _best_of_others(s["alleged"]),
        "success": lambda s: s["by case"][:, -1:],
        "plain": lambda s: s["by account"][:, :-2] * taught,
        "plain peak": lambda _: accounts.score_peak(features)[:, :-2] * taught,
        "plain rival": lambda s: _best_of_others(s["plain"]),
        "lay": lambda s: s["by account"][:, -2:-1],
        "no case": lambda s: s["by account"][:, -1:],
        "rate": lambda _: np.log(rates[:1]),
        "success rate": lambda _: (rates[1:] + 0.003) / (rates[:1] + 0.004),
    }
    return signals


def _of_task(task: int, scores: Floats, seen: Flags) -> Floats:
    """One task's columns of the case classifier, as texts by provisions, with 0 for the unseen."""
    spread = np.zeros((len(scores), len(seen)))
    spread[:, seen] = scores[:, :-1].reshape(len(scores), 2, -1)[:, task]
    return spread


def _best_of_others(scores: Floats) -> Floats:
    ranked = np.sort(np.hstack([np.zeros((len(scores), 1)), scores]))
    return np.where(scores == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:])


@dataclass(frozen=True, slots=True)
class LogisticHead:
    """A logistic regression on named signals, shared by provisions."""

    weights: dict[str, float]
    offset: float
    own_offsets: Sequence[float] = ()
    """A correction for each known provision, where the head has labels for each."""

    def probability(self, signals: Mapping[str, Floats]) -> Floats:
        """Cases by provisions."""
        logits = np.zeros_like(signals["length"]) + self.offset + (self.own_offsets or 0.0)
        for name, weight in self.weights.items():
            logits += weight * signals[name]
        return sigmoid(logits)


def rule_names(item: KnownProvision) -> tuple[str, str]:
    """The heads that score a known provision on a court's facts, and on a plain account."""
    rare = item.taught and any(item.base_rates)
    for_facts = "seen" if item.seen else "rare" if rare else "unseen"
    return for_facts, "taught" if item.taught else "untaught"


@dataclass(frozen=True, slots=True)
class DecisionRule:
    """How one kind of provision is decided."""

    alleged: LogisticHead
    upheld: LogisticHead
    """The chance of a violation, given an allegation."""
    thresholds: Sequence[Sequence[float]]
    """For the two tasks: one pair, or one for each known provision."""

    def probabilities(self, signals: Mapping[str, Floats]) -> Floats:
        """Cases by provisions by tasks."""
        alleged = self.alleged.probability(signals)
        return np.stack([alleged, alleged * self.upheld.probability(signals)], axis=-1)

    @classmethod
    def restore(cls, fields: dict[str, Any]) -> "DecisionRule":
        """From its fields in `config.json`."""
        alleged, upheld = (LogisticHead(**fields[name]) for name in ("alleged", "upheld"))
        return cls(alleged, upheld, fields["thresholds"])


def gate_signals(signals: Mapping[str, Floats], names: Iterable[str]) -> dict[str, Floats]:
    """The highest value of each of these signals over the provisions: texts by 1."""
    return {name: signals[name].max(axis=1, keepdims=True) for name in ("length", *names)}
