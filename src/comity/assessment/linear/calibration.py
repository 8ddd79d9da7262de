"""Fit the heads and their thresholds to signals from classifiers that never saw the text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from comity.assessment.linear.arrays import Flags, Floats
from comity.assessment.linear.signals import (
    MANY_SOURCES,
    DecisionRule,
    KnownProvision,
    LogisticHead,
    gate_signals,
    rule_names,
)
from comity.assessment.logistic import fit_logistic
from comity.evaluation.classification import best_threshold, f1_by_label

# For each kind of provision, the signals of an allegation, and of a violation given that.
# "seen", "rare" and "unseen" read a court's facts; "taught" and "untaught" read a plain account.
_IF_BRIEF = ("brief", "plain if brief", "rate if brief")
_INPUTS = {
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
_GATE_INPUTS = {"case": ("no case", "lay", "plain", "alleged", "length"), "lay": ("lay",)}
SIGNALS = {name for heads in (*_INPUTS.values(), _GATE_INPUTS.values()) for name in chain(*heads)}
_PENALTY, _OWN_PENALTY = 1.0, 3.0
# The share of allegations taken to succeed, where a corpus has no violations to learn it from.
_USUAL_SUCCESS = LogisticHead({}, 1.2)
# A threshold is the middle of the top of the F1 curve: for each rule, how far below its peak that
# top reaches, and the lowest that the threshold may be.
_THRESHOLDS = {
    "seen": (0.005, 0.15),
    "rare": (0.05, 0.2),
    "unseen": (0.1, 0.1),
    "unseen, from few": (0.1, 0.1),
    "taught": (0.02, 0.3),
    "untaught": (0.1, 0.25),
}
_PAIRS_EACH = 30
_GATE_TEXTS = 300
_SOURCES = ("case", "excerpt", "account")


@dataclass(frozen=True, slots=True)
class CalibrationSample:
    """Texts with their signals and labels. A weight of 0 marks a label that is not known."""

    signals: Mapping[str, Floats]
    alleged: Flags
    violated: Flags
    alleged_weights: Floats
    violated_weights: Floats
    source: NDArray[np.str_]
    """For each text: "case", "excerpt" of a case, invented "account", or "none" if no case."""


def fit_rules(
    known: Sequence[KnownProvision], sample: CalibrationSample
) -> dict[str, DecisionRule]:
    """A rule for each kind of provision.

    Those for provisions without labels are fitted to the labelled ones, each scored from its text
    with its own labels left out.
    """
    seen = np.array([item.seen for item in known])
    labelled = np.array([rule_names(item)[0] != "unseen" for item in known])
    taught = np.array([item.taught for item in known])
    cases, excerpts, accounts = (sample.source[:, None] == name for name in _SOURCES)
    real = cases | excerpts
    # Common articles would otherwise drown the rare ones that their rule is for.
    rarity = (_PAIRS_EACH / (sample.alleged & cases).sum(axis=0).clip(1)).clip(max=1)
    # A model of another instrument has no invented accounts, and makes do with excerpts.
    plain = ~real if (sample.alleged & accounts).any() else excerpts
    return {
        "seen": _fit_rule("seen", sample, seen * 1.0, real, cases),
        "rare": _fit_rule("rare", sample, labelled * rarity, real, cases),
        "unseen": _fit_rule("unseen", sample, seen * 1.0, real, cases)
        if seen.sum() >= MANY_SOURCES
        else _fit_rule("unseen, from few", sample, seen * 1.0, cases, cases),
        "taught": _fit_rule("taught", sample, taught * 1.0, plain, plain),
        "untaught": _fit_rule("untaught", sample, taught * 1.0, plain, plain),
    }


def _fit_rule(
    kind: str, sample: CalibrationSample, columns: Floats, fitted: Flags, decisive: Flags
) -> DecisionRule:
    """The chance of an allegation comes from the `fitted` rows, thresholds from the `decisive`."""
    first, second = _INPUTS[kind]
    weights = sample.alleged_weights * columns
    own = kind in ("seen", "taught")
    alleged = _fit_head(sample.signals, first, sample.alleged * 1.0, weights * fitted, own)
    outcomes = sample.violated_weights * columns
    upheld = _USUAL_SUCCESS
    if (given := outcomes * sample.alleged).any():
        upheld = _fit_head(sample.signals, second, sample.violated * 1.0, given, own)
    chances = DecisionRule(alleged, upheld, ()).probabilities(sample.signals)
    thresholds = [_thresholds(kind, chances[..., 0], sample.alleged, weights * decisive)] * 2
    if (outcomes * decisive).any():  # Invented accounts have none.
        thresholds[1] = _thresholds(kind, chances[..., 1], sample.violated, outcomes * decisive)
    return DecisionRule(alleged, upheld, np.clip(thresholds, _THRESHOLDS[kind][1], 0.5).T.tolist())


def _thresholds(kind: str, probabilities: Floats, truth: Flags, weights: Floats) -> Floats:
    shared = best_threshold(probabilities, truth, _THRESHOLDS[kind][0], weights)
    if kind != "seen":
        return np.array([shared])
    # For calibrated probabilities, F1 peaks at a threshold of half that F1 (Lipton et al. 2014).
    # The shared threshold serves micro-F1, and each article's own macro-F1: go halfway.
    scored = weights > 0
    own = f1_by_label((probabilities >= shared) & scored, truth & scored) / 2
    usual = np.average(own, weights=(truth & scored).sum(axis=0) + 1e-9)
    return np.asarray(shared + (own - usual) / 2)


def fit_gates(sample: CalibrationSample) -> dict[str, LogisticHead]:
    """Whether a text describes a case at all, and whether it does so in everyday words."""
    _, places, counts = np.unique(sample.source, return_inverse=True, return_counts=True)
    weights = (_GATE_TEXTS / counts[places])[:, None]
    source, signals = sample.source[:, None], gate_signals(sample.signals, sample.signals)
    lay = np.isin(source, ["account", "none"])
    return {
        "case": _fit_head(signals, _GATE_INPUTS["case"], (source != "none") * 1.0, weights),
        "lay": _fit_head(signals, _GATE_INPUTS["lay"], lay * 1.0, weights),
    }


def _fit_head(
    signals: Mapping[str, Floats],
    inputs: Sequence[str],
    truth: Floats,
    weights: Floats,
    own: bool = False,
) -> LogisticHead:
    """Weighted logistic regression, over the pairs whose weight is not 0."""
    rows, columns = np.nonzero(weights)
    if not len(rows):
        return LogisticHead({}, 0.0)
    values = np.array([signals[name][rows, columns] for name in inputs], float)
    raw = values.reshape(-1, len(rows)).T
    means, spreads = raw.mean(axis=0), raw.std(axis=0).clip(1e-3)
    provisions = np.eye(weights.shape[1])[columns] if own else np.empty((len(rows), 0))
    design = np.column_stack([np.ones(len(rows)), (raw - means) / spreads, provisions])
    penalty = np.array([0.01, *[_PENALTY] * len(inputs), *[_OWN_PENALTY] * provisions.shape[1]])
    solution = fit_logistic(design, truth[rows, columns], penalty, weights[rows, columns])
    slopes = solution[1 : len(inputs) + 1] / spreads
    return LogisticHead(
        dict(zip(inputs, slopes.tolist(), strict=True)),
        float(solution[0] - means @ slopes),
        solution[len(inputs) + 1 :].tolist(),
    )
