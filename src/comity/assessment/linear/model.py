"""The default assessor, and its folder."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from comity.assessment.linear.arrays import Floats, pack, unpack
from comity.assessment.linear.card import Provenance, model_card
from comity.assessment.linear.experts import LANDMARKS, AccountExpert, CaseExpert
from comity.assessment.linear.features import Features
from comity.assessment.linear.heads import Head, Rule, gate_signals, kinds_of
from comity.assessment.linear.kinship import borrow, likeness, loans, recognise
from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.matching import Matcher, Probes
from comity.assessment.linear.signals import Known, Signals, known_signals, text_signals
from comity.assessment.linear.space import Space
from comity.assessment.provisions import Provision
from comity.assessment.scorer import SHIPPED_ASSESSOR, Scores
from comity.errors import ComityError
from comity.models.folder import read_model, write_model

KIND = "assessor"
# With fewer known words than this, a text must plainly name a right to count as a case.
_FEW_WORDS = 8
# Turning a real account away costs more than scoring an idle text, so the doubt must be strong.
# Between the two, probabilities are scaled down by the doubt.
_LEAST_CASE, _SURELY_CASE = 0.2, 0.6


@dataclass(frozen=True, slots=True)
class _Plan:
    """How to score one list of provisions."""

    probes: Probes
    shares: Floats
    """Given by known provisions: 1 where it is that one, less where it is like it."""
    known: list[Known | None]


class LinearAssessor:
    def __init__(
        self,
        space: Space,
        matcher: Matcher,
        known: Sequence[Known],
        experts: tuple[CaseExpert, AccountExpert],
        rules: dict[str, Rule],
        gates: dict[str, Head],
        provenance: Provenance,
    ) -> None:
        self.space, self.matcher, self.known = space, matcher, known
        self.experts = experts
        self._kinds = np.array([kinds_of(item) for item in known])
        self.rules, self.gates, self.provenance = rules, gates, provenance
        self.provisions = tuple(item.provision for item in known)
        self.last_year = provenance.last_year
        self._probes = matcher.probes(self.provisions, range(len(known)))
        self._plan = lru_cache(maxsize=4)(self._make_plan)

    def score(self, paragraphs: Sequence[str], provisions: tuple[Provision, ...]) -> Scores:
        plan = self._plan(provisions)
        texts = [self.space.lexicon.encode(paragraph) for paragraph in paragraphs]
        whole = Features(self.space, [np.concatenate(texts)])
        signals = known_signals(whole, self.known, self._probes, self.experts)
        is_case, plain = self._classify(signals, int(whole.lengths[0]))
        decided = self._decide(signals, self._kinds, plain)
        shares = borrow(plan.shares, decided[:, 0] + 1e-9)
        decided = shares @ decided
        if None in plan.known:
            by_text = text_signals(whole, plan.probes, signals)
            own = self._decide(by_text, np.array([("unseen", "untaught")] * len(provisions)), plain)
            decided += (1 - shares.sum(axis=1, keepdims=True)) * own
        return Scores(
            decided[:, :2] * min(is_case / _SURELY_CASE, 1.0),
            decided[:, 2:],
            np.array([item.base_rates if item else (None, None) for item in plan.known], float),
            np.array([item is not None and item.seen for item in plan.known]),
            self._weigh_paragraphs(Features(self.space, texts), plan.probes, shares),
            too_little=is_case < _LEAST_CASE,
        )

    def _classify(self, signals: Signals, words: int) -> tuple[float, float]:
        """The chance that the text is a case, and how far to read it as a plain account."""
        overall = gate_signals(signals)
        is_case, lay = (self.gates[name].probability(overall).item() for name in ("case", "lay"))
        names_a_right = float(self.rules["taught"].alleged.probability(signals).max())
        if words < _FEW_WORDS:
            return min(is_case, names_a_right) if words else 0.0, 1.0
        return is_case, max(lay, names_a_right * overall["brief"].item())

    def _make_plan(self, provisions: tuple[Provision, ...]) -> _Plan:
        if provisions == self.provisions:
            return _Plan(self._probes, np.eye(len(provisions)), list(self.known))
        probes = self.matcher.probes(provisions, [None] * len(provisions))
        alike = likeness(probes, self._probes)
        places = recognise(provisions, self.provisions, alike)
        shares = loans(alike * [item.taught for item in self.known])
        for row, place in enumerate(places):
            if place is not None:
                shares[row] = np.arange(len(self.known)) == place
        return _Plan(probes, shares, [None if at is None else self.known[at] for at in places])

    def _decide(self, signals: Signals, kinds: NDArray[np.str_], plain: float) -> Floats:
        """For each provision, its two probabilities and then its two thresholds."""
        decided = np.zeros((len(kinds), 4))
        for kind in np.unique(kinds).tolist():
            rule, share = self.rules[kind], (kinds == kind) @ np.array([[1 - plain], [plain]])
            decided[:, :2] += share * rule.probabilities(signals)[0]
            decided[:, 2:] += share * np.array(rule.thresholds)
        return decided

    def _weigh_paragraphs(self, paragraphs: Features, probes: Probes, shares: Floats) -> Floats:
        """How far each paragraph points to each provision, by the parts that scored the whole."""
        cases, accounts = self.experts
        seen = [at for at, item in enumerate(self.known) if item.seen]
        learnt = accounts.score(paragraphs)[:, :-2] * [item.taught for item in self.known]
        learnt[:, seen] += cases.score_words(paragraphs)[:, : len(seen)]
        scores = learnt @ shares.T + paragraphs.plain_meaning @ probes.meanings
        # Each row was scaled to length 1. This gives a longer paragraph its weight back.
        weights: Floats = scores * np.sqrt(paragraphs.lengths)[:, None]
        return weights

    def save(self, folder: Path) -> None:
        config = {
            "encoder": self.space.lexicon.encoder,
            "provenance": asdict(self.provenance),
            "known": [asdict(item) for item in self.known],
            "rules": {kind: asdict(rule) for kind, rule in self.rules.items()},
            "gates": {name: asdict(gate) for name, gate in self.gates.items()},
        }
        arrays = {
            **self.space.arrays(),
            **pack("bank", self.matcher.bank),
            "bank.labels": np.packbits(self.matcher.labels, axis=1),
            **self.experts[0].arrays("case"),
            **self.experts[1].arrays("account"),
        }
        card = model_card(self.provenance, self.known, self.space.lexicon)
        write_model(folder, KIND, config, arrays, card)


def load(folder: Path) -> LinearAssessor:
    stored = read_model(folder, KIND)
    config, arrays = stored.config, stored.arrays
    try:
        space = Space.restore(arrays, Lexicon.restore(arrays, config["encoder"]))
        known = [
            Known(Provision(**k["provision"]), k["seen"], k["taught"], tuple(k["base_rates"]))
            for k in config["known"]
        ]
        bank = unpack("bank", arrays)
        landmarks = np.ascontiguousarray(bank[:LANDMARKS, : len(space.mean_meaning)])
        labels = np.unpackbits(arrays["bank.labels"], axis=1, count=len(known)).astype(bool)
        return LinearAssessor(
            space,
            Matcher(space, bank, labels, [item.provision for item in known]),
            known,
            (CaseExpert.restore(arrays, landmarks), AccountExpert.restore(arrays)),
            {kind: Rule.restore(fields) for kind, fields in config["rules"].items()},
            {name: Head(**fields) for name, fields in config["gates"].items()},
            Provenance(**config["provenance"]),
        )
    except (KeyError, TypeError, ValueError, IndexError) as error:
        raise ComityError(
            f"{folder}: the model is incomplete or damaged. Copy the folder again, or retrain."
        ) from error


def shipped_lexicon() -> Lexicon:
    stored = read_model(SHIPPED_ASSESSOR, KIND)
    return Lexicon.restore(stored.arrays, stored.config["encoder"])
