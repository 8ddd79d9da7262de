"""The default assessor, and its folder."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from comity.assessment.linear.arrays import Floats, pack, unpack
from comity.assessment.linear.calibration import Rule, gate_signals
from comity.assessment.linear.card import Provenance, model_card
from comity.assessment.linear.experts import LANDMARKS, AccountExpert, CaseExpert
from comity.assessment.linear.heads import Head, kinds_of, shortness
from comity.assessment.linear.kinship import likeness, loans, recognise
from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.matching import Matcher, Probes
from comity.assessment.linear.signals import Known, Signals, known_signals, text_signals
from comity.assessment.linear.space import Features, Space
from comity.assessment.provisions import Provision
from comity.assessment.scorer import SHIPPED_ASSESSOR, Scores
from comity.errors import ComityError
from comity.models.folder import read_model, write_model

KIND = "assessor"
_FEWEST_WORDS = 2
# Turning a real account away costs more than scoring an idle text, so the doubt must be strong.
_LEAST_CASE = 0.35


@dataclass(frozen=True, slots=True)
class _Plan:
    """How to score one list of provisions."""

    probes: Probes
    shares: Floats
    """Given by known provisions: 1 where it is that one, less where it is only like it."""
    known: list[Known | None]


class LinearAssessor:
    def __init__(
        self,
        space: Space,
        matcher: Matcher,
        known: Sequence[Known],
        case_expert: CaseExpert,
        account_expert: AccountExpert,
        rules: dict[str, Rule],
        gate: Head,
        provenance: Provenance,
    ) -> None:
        self.space, self.matcher, self.known = space, matcher, known
        self.case_expert, self.account_expert = case_expert, account_expert
        self.rules, self.gate, self.provenance = rules, gate, provenance
        self.provisions = tuple(item.provision for item in known)
        self.last_year = provenance.last_year
        self._probes = matcher.probes(self.provisions, range(len(known)))
        self._plan = lru_cache(maxsize=4)(self._make_plan)

    def score(self, paragraphs: Sequence[str], provisions: tuple[Provision, ...]) -> Scores:
        plan = self._plan(provisions)
        texts = [self.space.lexicon.encode(paragraph) for paragraph in paragraphs]
        whole = self.space.describe([np.concatenate(texts)])
        short = float(shortness(whole.lengths)[0])
        experts = self.case_expert, self.account_expert
        signals = known_signals(whole, self.known, self._probes, *experts)
        of_known = self._decide(signals, [kinds_of(item) for item in self.known], short)
        by_text = text_signals(whole, plan.probes, signals)
        of_text = self._decide(by_text, [("unseen", "untaught")] * len(provisions), short)
        mixed = plan.shares @ of_known + (1 - plan.shares.sum(axis=1, keepdims=True)) * of_text
        probabilities, thresholds = np.hsplit(mixed, 2)

        is_case = self.gate.probability(gate_signals(signals)).item()
        is_case *= int(whole.lengths[0]) >= _FEWEST_WORDS
        too_little = is_case < _LEAST_CASE
        rates = [item.base_rates if item else (None, None) for item in plan.known]
        return Scores(
            probabilities * (is_case * _LEAST_CASE if too_little else 1.0),
            thresholds,
            np.array(rates, dtype=float),
            np.array([item is not None and item.seen for item in plan.known]),
            self._weigh_paragraphs(self.space.describe(texts), plan),
            too_little,
        )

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

    def _decide(self, signals: Signals, kinds: Sequence[tuple[str, str]], short: float) -> Floats:
        """For each provision, its two probabilities and then its two thresholds."""
        shares = np.array([1 - short, short])
        decided = np.zeros((len(kinds), 4))
        for kind in sorted({kind for pair in kinds for kind in pair}):
            rule = self.rules[kind]
            share = (np.array(kinds) == kind) @ shares
            decided[:, :2] += share[:, None] * rule.probabilities(signals)[0]
            decided[:, 2:] += share[:, None] * np.array(rule.thresholds)
        return decided

    def _weigh_paragraphs(self, paragraphs: Features, plan: _Plan) -> Floats:
        """How far each paragraph points to each provision, by the parts that scored the whole."""
        seen = [at for at, item in enumerate(self.known) if item.seen]
        learnt = self.account_expert.score(paragraphs)[:, :-1] * [
            item.taught for item in self.known
        ]
        learnt[:, seen] += self.case_expert.score_terms(paragraphs)[:, : len(seen)]
        by_text = paragraphs.meaning @ plan.probes.meanings
        substance = (paragraphs.lengths / (paragraphs.lengths + 30))[:, None]
        weights: Floats = (learnt @ plan.shares.T + by_text) * substance
        return weights

    def save(self, folder: Path) -> None:
        config = {
            "encoder": self.space.lexicon.encoder,
            "provenance": asdict(self.provenance),
            "known": [asdict(item) for item in self.known],
            "rules": {kind: asdict(rule) for kind, rule in self.rules.items()},
            "gate": asdict(self.gate),
        }
        arrays = {
            **self.space.arrays(),
            **pack("bank", self.matcher.bank),
            "bank.labels": np.packbits(self.matcher.labels, axis=1),
            **self.case_expert.arrays("case"),
            **self.account_expert.arrays("account"),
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
        labels = np.unpackbits(arrays["bank.labels"], axis=1, count=len(known)).astype(bool)
        return LinearAssessor(
            space,
            Matcher(space, bank, labels, [item.provision for item in known]),
            known,
            CaseExpert.restore(arrays, bank[:LANDMARKS, : len(space.mean_meaning)]),
            AccountExpert.restore(arrays),
            {kind: Rule.restore(fields) for kind, fields in config["rules"].items()},
            Head(**config["gate"]),
            Provenance(**config["provenance"]),
        )
    except (KeyError, TypeError, ValueError, IndexError) as error:
        raise ComityError(
            f"{folder}: the model is incomplete or damaged. Copy the folder again, or retrain."
        ) from error


def shipped_lexicon() -> Lexicon:
    stored = read_model(SHIPPED_ASSESSOR, KIND)
    return Lexicon.restore(stored.arrays, stored.config["encoder"])
