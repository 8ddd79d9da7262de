"""The default assessor, and its folder."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from comity.assessment.linear import transfer
from comity.assessment.linear.arrays import Floats, dequantize, quantize
from comity.assessment.linear.classifiers import (
    LANDMARKS,
    AccountClassifier,
    CaseClassifier,
    Classifiers,
    Ridge,
)
from comity.assessment.linear.features import TermSpace, TextFeatures
from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.signals import (
    DecisionRule,
    KnownProvision,
    LogisticHead,
    Signals,
    gate_signals,
    known_signals,
    rule_names,
    text_signals,
)
from comity.assessment.linear.zero_shot import CaseBank, ZeroShotModel
from comity.assessment.provisions import Provision
from comity.assessment.scorer import SHIPPED_ASSESSOR, CaseScores
from comity.corpora.cases import Task
from comity.models.folder import open_model, read_model, write_model

KIND = "assessor"
# With fewer known words than this, a text must plainly name a right to count as a case.
_FEW_WORDS = 8
# Turning a real account away costs more than scoring an idle text, so the doubt must be strong.
# Between the two, probabilities are scaled down by the doubt.
_LEAST_CASE, _SURELY_CASE = 0.2, 0.6


@dataclass(frozen=True, slots=True)
class Provenance:
    """What a model was trained on."""

    cases: int
    first_year: int | None
    last_year: int | None
    tasks: Sequence[Task]


@dataclass(frozen=True, slots=True)
class _ScoringPlan:
    """How to score one list of provisions."""

    zero_shot: ZeroShotModel
    shares: Floats
    """Given by known provisions: 1 where it is that one, less where it is like it."""
    known: list[KnownProvision | None]


@dataclass
class LinearAssessor:
    """The default `Scorer`: classifiers for provisions with labels, and zero-shot for the rest."""

    space: TermSpace
    bank: CaseBank
    known: Sequence[KnownProvision]
    classifiers: Classifiers
    rules: dict[str, DecisionRule]
    gates: dict[str, LogisticHead]
    provenance: Provenance

    def __post_init__(self) -> None:
        self._kinds = np.array([rule_names(item) for item in self.known])
        self.provisions = tuple(item.provision for item in self.known)
        self.last_year = self.provenance.last_year
        self._zero_shot = self.bank.fit(self.provisions, range(len(self.known)))
        self._plan = lru_cache(maxsize=4)(self._make_plan)

    def score(self, paragraphs: Sequence[str], provisions: tuple[Provision, ...]) -> CaseScores:
        """Score the paragraphs of one case against each of the provisions."""
        plan = self._plan(provisions)
        texts = [self.space.lexicon.encode(paragraph) for paragraph in paragraphs]
        whole = TextFeatures(self.space, [np.concatenate(texts)])
        signals = known_signals(whole, self.known, self._zero_shot, self.classifiers)
        is_case, plain = self._classify(signals, int(whole.lengths[0]))
        decided = self._decide(signals, self._kinds, plain)
        shares = transfer.keep_best_source(plan.shares, decided[:, 0] + 1e-9)
        decided = shares @ decided
        if None in plan.known:
            by_text = text_signals(whole, plan.zero_shot, signals)
            own = self._decide(by_text, np.array([("unseen", "untaught")] * len(provisions)), plain)
            decided += (1 - shares.sum(axis=1, keepdims=True)) * own
        return CaseScores(
            decided[:, :2] * min(is_case / _SURELY_CASE, 1.0),
            decided[:, 2:],
            np.array([item.base_rates if item else (None, None) for item in plan.known], float),
            np.array([item is not None and item.seen for item in plan.known]),
            self._weigh_paragraphs(TextFeatures(self.space, texts), plan.zero_shot, shares),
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

    def _make_plan(self, provisions: tuple[Provision, ...]) -> _ScoringPlan:
        if provisions == self.provisions:
            return _ScoringPlan(self._zero_shot, np.eye(len(provisions)), list(self.known))
        zero_shot = self.bank.fit(provisions, [None] * len(provisions))
        similarity = transfer.provision_similarity(zero_shot, self._zero_shot)
        places = transfer.identify_provisions(provisions, self.provisions, similarity)
        shares = transfer.transfer_weights(similarity * [item.taught for item in self.known])
        for row, place in enumerate(places):
            if place is not None:
                shares[row] = np.arange(len(self.known)) == place
        known = [None if at is None else self.known[at] for at in places]
        return _ScoringPlan(zero_shot, shares, known)

    def _decide(self, signals: Signals, kinds: NDArray[np.str_], plain: float) -> Floats:
        """For each provision, its two probabilities and then its two thresholds."""
        decided = np.zeros((len(kinds), 4))
        for kind in np.unique(kinds).tolist():
            rule, share = self.rules[kind], (kinds == kind) @ np.array([[1 - plain], [plain]])
            decided[:, :2] += share * rule.probabilities(signals)[0]
            decided[:, 2:] += share * np.array(rule.thresholds)
        return decided

    def _weigh_paragraphs(
        self, paragraphs: TextFeatures, zero_shot: ZeroShotModel, shares: Floats
    ) -> Floats:
        """How far each paragraph points to each provision, by the parts that scored the whole."""
        cases, accounts = self.classifiers
        seen = [at for at, item in enumerate(self.known) if item.seen]
        learnt = accounts.score(paragraphs)[:, :-2] * [item.taught for item in self.known]
        learnt[:, seen] += cases.score_words(paragraphs)[:, : len(seen)]
        scores = learnt @ shares.T + paragraphs.plain_meaning @ zero_shot.meanings
        # Each row was scaled to length 1. This gives a longer paragraph its weight back.
        return np.asarray(scores * np.sqrt(paragraphs.lengths)[:, None])

    def save(self, folder: Path) -> None:
        """Write the model's folder."""
        config = {
            "encoder": self.space.lexicon.encoder,
            "provenance": asdict(self.provenance),
            "known": [asdict(item) for item in self.known],
            "rules": {kind: asdict(rule) for kind, rule in self.rules.items()},
            "gates": {name: asdict(gate) for name, gate in self.gates.items()},
        }
        arrays = {
            **self.space.arrays(),
            **quantize("bank", self.bank.points),
            "bank.labels": np.packbits(self.bank.labels, axis=1),
            **self.classifiers[0].ridge.arrays("case"),
            **self.classifiers[1].ridge.arrays("account"),
        }
        card = _model_card(self.provenance, self.known, self.space.lexicon)
        write_model(folder, KIND, config, arrays, card)


def load(folder: Path) -> LinearAssessor:
    """The assessor in a folder that `save` wrote."""
    with open_model(folder, KIND) as stored:
        config, arrays = stored.config, stored.arrays
        space = TermSpace.restore(arrays, Lexicon.restore(arrays, config["encoder"]))
        known = [
            KnownProvision(Provision(**k["provision"]), k["seen"], k["taught"], k["base_rates"])
            for k in config["known"]
        ]
        bank = dequantize("bank", arrays)
        landmarks = np.ascontiguousarray(bank[:LANDMARKS, : len(space.mean_meaning)])
        by_case = CaseClassifier(Ridge.restore(arrays, "case", blocks=5), landmarks)
        labels = np.unpackbits(arrays["bank.labels"], axis=1, count=len(known)).astype(bool)
        return LinearAssessor(
            space,
            CaseBank(space, bank, labels, [item.provision for item in known]),
            known,
            (by_case, AccountClassifier(Ridge.restore(arrays, "account", blocks=2))),
            {kind: DecisionRule.restore(fields) for kind, fields in config["rules"].items()},
            {name: LogisticHead(**fields) for name, fields in config["gates"].items()},
            Provenance(**config["provenance"]),
        )


def shipped_lexicon() -> Lexicon:
    """The lexicon of the model that comes with Comity."""
    stored = read_model(SHIPPED_ASSESSOR, KIND)
    return Lexicon.restore(stored.arrays, stored.config["encoder"])


def _model_card(provenance: Provenance, known: Sequence[KnownProvision], lexicon: Lexicon) -> str:
    years = f" of {provenance.first_year} to {provenance.last_year}" if provenance.last_year else ""
    seen = ", ".join(item.provision.id for item in known if item.seen)
    unseen = ", ".join(item.provision.id for item in known if not item.seen) or "none"
    return f"""\
# Comity assessor

From the facts of a case, it gives the probability that each provision is alleged and that it is
found to be violated. Use it with `comity assess FACTS --model FOLDER`; `comity train assessor`
wrote it.

- Trained on {provenance.cases:,} decided cases{years} (labels: {" and ".join(provenance.tasks)}),
  and on invented, model-labelled accounts in everyday words.
- Learnt from labels: {seen}.
- Scored from their text: {unseen}.
- Word vectors: {len(lexicon):,} words, distilled from {lexicon.encoder}.

## Terms: non-commercial use only

These terms are the weights' own, and are not those of Comity's code. The shipped model learnt from
the facts of judgments of the European Court of Human Rights, as collected by Chalkidis,
Androutsopoulos and Aletras, "Neural Legal Judgment Prediction in English" (ACL 2019). A mirror of
that collection gives its licence as CC BY-NC-SA 4.0, so credit them, make no commercial use of the
weights, and share them on the same terms. Its word vectors come from
sentence-transformers/all-mpnet-base-v2 (Apache-2.0).

A model trained on other cases also takes on their terms. Unless `--encoder` made it a new lexicon,
it holds the shipped list of words, which was chosen with that collection.

## What the weights hold

Ordinary words and pairs of them, with their weights; and for each of some training cases an
average of word vectors, with its labels. They hold no sentence of any case, and no names of
people, places or states, dates or numbers: the model cannot see these.

## Limits

The probabilities are patterns in decided cases, which had all passed admissibility, and whose
facts the Court wrote up knowing the result. They are not legal advice, and say nothing of whether
an application would be admitted. The model reads English, and does not follow negation or the
order of events. Its measured accuracy is in Comity's docs/results-assessment.md.
"""
