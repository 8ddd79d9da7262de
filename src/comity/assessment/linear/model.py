"""The default assessor, and its folder."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from comity.assessment.accounts.features import NEGATIVES
from comity.assessment.accounts.model import AccountReading, article_columns, load_reader
from comity.assessment.linear import transfer
from comity.assessment.linear.arrays import Flags, Floats, Indexes, Quantized, quantize
from comity.assessment.linear.card import Provenance, assessor_card
from comity.assessment.linear.classifiers import (
    AccountClassifier,
    CaseClassifier,
    Classifiers,
    Ridge,
)
from comity.assessment.linear.features import TermSpace, TextFeatures
from comity.assessment.linear.lexicon import Lexicon, shipped_lexicon, shipped_model
from comity.assessment.linear.signals import (
    MANY_SOURCES,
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
from comity.assessment.scorer import SHIPPED_ASSESSOR, SHIPPED_COVENANT, CaseScores
from comity.models.folder import StoredModel, open_model, write_model

KIND = "assessor"
# Turning a real account away costs more than scoring an idle text, so the doubt must be strong.
# Between the two, probabilities are scaled down by the doubt.
_LEAST_CASE, _SURELY_CASE = 0.3, 0.6
# In known words, of which two in five are. Below the first, any text is read as an account.
_ACCOUNT_WORDS = (20, 50)
_LAY = (0.15, 0.6)
_ACCOUNT_THRESHOLD = 0.5
# In a court's facts, a paragraph may be a denial if so many of its known words are negatives.
# Such paragraphs seldom sway a result until they are this share of the whole.
_NEGATIVE_PARAGRAPH, _NEGATIVE_FACTS = 1 / 8, 1 / 10
# Strasbourg's labels name only the complaints that it examined. Other instruments count more.
_UNSEEN_ODDS, _UNSEEN_THRESHOLDS = 3.0, (0.27, 0.19)


class _ScoringPlan(NamedTuple):
    """How to score one list of provisions."""

    zero_shot: ZeroShotModel
    shares: Floats
    """Given by known provisions: 1 where it is that one, less where it is like it."""
    is_new: Flags
    seen: Flags
    base_rates: NDArray[np.float64]


@dataclass
class LinearAssessor:
    """The default `Scorer`: classifiers for provisions with labels, and zero-shot for the rest."""

    bank: CaseBank
    known: Sequence[KnownProvision]
    classifiers: Classifiers
    rules: dict[str, DecisionRule]
    gates: dict[str, LogisticHead]
    provenance: Provenance

    def __post_init__(self) -> None:
        self.provisions = tuple(item.provision for item in self.known)
        self.last_year = self.provenance.last_year
        self._zero_shot = ZeroShotModel(self.bank, self.provisions)
        self._plan = lru_cache(maxsize=4)(self._make_plan)
        self._seen, self._taught = np.array([(item.seen, item.taught) for item in self.known]).T
        self._articles = article_columns(self.provisions) * self._taught
        self._negatives = self.bank.space.lexicon.encode(" ".join(NEGATIVES - {"without"}))
        self._for_facts, self._for_accounts = np.array(list(map(rule_names, self.known))).T

    def score(self, paragraphs: Sequence[str], provisions: tuple[Provision, ...]) -> CaseScores:
        """Score the paragraphs of one case against each of the provisions."""
        plan = self._plan(provisions)
        parts, whole, signals = self._describe(paragraphs)
        # How far to read the text as a plain account, and not as a court's statement of facts.
        short = np.interp(whole.lengths[0], _ACCOUNT_WORDS, [1, 0])
        plain = float(max(short, np.interp(self._gate("lay", signals), _LAY, [0, 1])))
        # Two chances and two thresholds for each known provision: as facts, then as an account.
        decided, is_case = np.zeros((2, len(self.known), 4)), 0.0
        if reading := load_reader().read(paragraphs) if plain else None:
            parts, whole, signals = self._describe(reading.affirmed)
            decided[1], denials = self._decide_account(signals, reading), reading.denials
            is_case += plain * max(1 - reading.no_case, float(reading.engaged.max()))
        elif denials := self._find_denials(paragraphs, parts):
            kept = ["" if at in denials else text for at, text in enumerate(paragraphs)]
            parts, whole, signals = self._describe(kept)
        if plain < 1:
            decided[0] = self._decide(signals, self._for_facts)
            is_case += (1 - plain) * self._gate("case", signals)
        shares = transfer.keep_best_source(plan.shares, [1 - plain, plain] @ decided[..., 0] + 1e-9)
        decided = shares @ decided
        if plan.is_new.any():
            self._add_unseen(decided, shares, plan, text_signals(whole, plan.zero_shot, signals))
        mixed = (1 - plain) * decided[0] + plain * decided[1]
        evidence = self._weigh_paragraphs(parts, plan.zero_shot, shares, reading, plain)
        evidence[list(denials)] = -np.inf
        return CaseScores(
            mixed[:, :2] * min(is_case / _SURELY_CASE, 1.0),
            mixed[:, 2:],
            plan.base_rates,
            plan.seen,
            evidence,
            too_little=is_case < _LEAST_CASE,
        )

    def _describe(self, paragraphs: Sequence[str]) -> tuple[TextFeatures, TextFeatures, Signals]:
        """The features of each paragraph, those of all as one text, and the signals of that."""
        space = self.bank.space
        parts = TextFeatures(space, [space.lexicon.encode(paragraph) for paragraph in paragraphs])
        whole = parts.joined()
        return parts, whole, known_signals(whole, self.known, self._zero_shot, self.classifiers)

    def _find_denials(self, paragraphs: Sequence[str], parts: TextFeatures) -> set[int]:
        """Those among a court's paragraphs. The reader is slow, so it sees only the likely ones."""
        negatives = parts.counts.matrix @ (parts.counts.terms[:, None] == self._negatives).any(1)
        likely = np.flatnonzero(negatives > _NEGATIVE_PARAGRAPH * parts.lengths).tolist()
        if parts.lengths[likely].sum() <= _NEGATIVE_FACTS * parts.lengths.sum():
            return set()
        return {likely[at] for at in load_reader().read([paragraphs[at] for at in likely]).denials}

    def _gate(self, name: str, signals: Signals) -> float:
        gate = self.gates[name]
        return gate.probability(gate_signals(signals, gate.weights)).item()

    def _make_plan(self, provisions: tuple[Provision, ...]) -> _ScoringPlan:
        zero_shot = self._zero_shot
        shares: Floats = np.eye(len(provisions))
        places: Indexes = np.arange(len(provisions))
        if provisions != self.provisions:
            zero_shot = ZeroShotModel(self.bank, provisions, self._zero_shot)
            similarity = transfer.provision_similarity(zero_shot, self._zero_shot)
            places = transfer.identify_provisions(provisions, self.provisions, similarity)
            shares = transfer.transfer_weights(similarity * self._taught)
            shares[places >= 0] = np.eye(len(self.known))[places[places >= 0]]
        # The place of a new provision is -1, the entry added here.
        rates = np.array([*(item.base_rates for item in self.known), (None, None)], float)
        seen = np.append(self._seen, False)
        return _ScoringPlan(zero_shot, shares, places < 0, seen[places], rates[places])

    def _decide(self, signals: Signals, rules: NDArray[np.str_]) -> Floats:
        """Each provision's two chances and two thresholds, by the rule that is named for it."""
        decided = np.zeros((len(rules), 4))
        for name in self.rules.keys() & rules.tolist():
            rule, own = self.rules[name], (rules == name)[:, None]
            decided[:, :2] += own * rule.probabilities(signals)[0]
            decided[:, 2:] += own * rule.thresholds
        return decided

    def _decide_account(self, signals: Signals, reading: AccountReading) -> Floats:
        """The articles that the reader knows have its chances, at their own rates of success."""
        read, taught = self._articles.any(axis=0), self.rules["taught"]
        decided = self._decide(signals, np.where(read, "", self._for_accounts))
        alleged = (reading.engaged @ self._articles)[read]
        decided[read, 0] = alleged
        decided[read, 1] = alleged * taught.upheld.probability(signals)[0, read]
        decided[read, 2:] = _ACCOUNT_THRESHOLD, taught.thresholds[0][1]
        return decided

    def _add_unseen(
        self, decided: Floats, shares: Floats, plan: _ScoringPlan, signals: Signals
    ) -> None:
        """Make up what provisions borrowed from known ones with the scores of their own text."""
        own = [self._decide(signals, np.full(len(shares), name)) for name in ("unseen", "untaught")]
        decided += (1 - shares.sum(axis=1, keepdims=True)) * own
        # A model of a few articles is likely to be asked about the rest of its own instrument.
        if self._seen.sum() >= MANY_SOURCES:
            alleged = decided[0, plan.is_new, 0]
            decided[0, plan.is_new, 0] = _UNSEEN_ODDS * alleged / (1 + (_UNSEEN_ODDS - 1) * alleged)
            decided[0, plan.is_new, 2:] = _UNSEEN_THRESHOLDS

    def _weigh_paragraphs(
        self,
        paragraphs: TextFeatures,
        zero_shot: ZeroShotModel,
        shares: Floats,
        reading: AccountReading | None,
        plain: float,
    ) -> Floats:
        """How far each paragraph points to each provision, by the parts that scored the whole."""
        cases, accounts = self.classifiers
        learnt = accounts.score(paragraphs)[:, :-2] * self._taught
        learnt[:, self._seen] += cases.score_words(paragraphs)[:, : self._seen.sum()]
        scores = learnt @ shares.T + paragraphs.plain_meaning @ zero_shot.meanings
        # Each row was scaled to length 1. This gives a longer paragraph its weight back.
        weights = np.asarray(scores * np.sqrt(paragraphs.lengths)[:, None])
        if reading:
            weights /= np.abs(weights).max(axis=0).clip(1e-9)
            weights += 2 * plain * reading.evidence @ self._articles @ shares.T
        return weights

    def save(self, folder: Path) -> None:
        """Write the model's folder."""
        config = {
            "encoder": self.bank.space.lexicon.encoder,
            "provenance": asdict(self.provenance),
            "known": [asdict(item) for item in self.known],
            "rules": {kind: asdict(rule) for kind, rule in self.rules.items()},
            "gates": {name: asdict(gate) for name, gate in self.gates.items()},
        }
        shared = {**self.bank.space.arrays(), **quantize("bank", self.bank.points)}
        arrays = {
            # The package holds these once for its two models.
            **({} if folder.resolve() == SHIPPED_COVENANT.resolve() else shared),
            "bank.labels": np.packbits(self.bank.labels, axis=1),
            **self.classifiers[0].ridge.arrays("case"),
            **self.classifiers[1].ridge.arrays("account"),
        }
        card = assessor_card(self.provenance, self.known, self.bank.space.lexicon)
        write_model(folder, KIND, config, arrays, card)


def load(folder: Path) -> LinearAssessor:
    """The assessor in a folder that `save` wrote."""
    if folder.resolve() == SHIPPED_ASSESSOR.resolve():
        return _restore(shipped_model(), shipped_lexicon())
    with open_model(folder, KIND) as stored:
        if folder.resolve() != SHIPPED_COVENANT.resolve():
            return _restore(stored, Lexicon.restore(stored))
        arrays = shipped_model().arrays | stored.arrays
        return _restore(StoredModel(stored.config, arrays), shipped_lexicon())


def _restore(stored: StoredModel, lexicon: Lexicon) -> LinearAssessor:
    config, arrays = stored.config, stored.arrays
    known = [
        KnownProvision(Provision(**k["provision"]), k["seen"], k["taught"], k["base_rates"])
        for k in config["known"]
    ]
    labels = np.unpackbits(arrays["bank.labels"], axis=1, count=len(known)).astype(bool)
    bank = CaseBank(TermSpace.restore(arrays, lexicon), Quantized("bank", arrays), labels)
    by_case = CaseClassifier(Ridge.restore(arrays, "case", blocks=5), bank.landmarks())
    return LinearAssessor(
        bank,
        known,
        (by_case, AccountClassifier(Ridge.restore(arrays, "account", blocks=2))),
        {kind: DecisionRule.restore(fields) for kind, fields in config["rules"].items()},
        {name: LogisticHead(**fields) for name, fields in config["gates"].items()},
        Provenance(**config["provenance"]),
    )
