"""What the analyzer says of each sentence of one judgment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from comity.analysis.features import describe_judgment
from comity.analysis.model import Analyzer
from comity.analysis.network import ALL_SLOTS, PART_COLUMNS, RESULT_COLUMNS, SLOT_COLUMNS
from comity.analysis.results import Role, Speaker
from comity.corpora.briefs import PARTS
from comity.documents.judgment import Judgment, Sentence
from comity.text.terms import Tokens
from comity.training.gradients import Array, sigmoid, softmax

_ROLES: dict[str, Role] = {"F": "facts", "HB": "history", "I": "issue", "A": "argument"}
_OWN_ROLES: dict[str, Role] = {"L": "law", "R": "reasoning", "O": "order"}
CAUTION = 1.5
"""To give another's view as the court's is so many times worse than the reverse."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """Probabilities, with a row for each of `sentences`."""

    sentences: Sequence[Sentence]
    parts: Array
    """A column for each of `PARTS`."""
    slots: Array
    """A column for each of `ALL_SLOTS`: that the sentence alone gives that answer."""
    results: Array
    """A column for each of `RESULTS`: what the sentence suggests that the result is."""
    quoted: NDArray[np.bool_]
    topics: csr_array
    """TF-IDF vectors, of unit length."""

    def part(self, letters: str) -> Array:
        """For each sentence, the chance that it is one of these parts."""
        chances: Array = self.parts[:, [list(PARTS).index(one) for one in letters]].sum(axis=1)
        return chances

    def slot(self, name: str) -> Array:
        """For each sentence, the chance that it belongs in this slot."""
        return self.slots[:, ALL_SLOTS.index(name)]

    def only(self, rows: Sequence[int]) -> "Analysis":
        """The analysis of some of the sentences."""
        return Analysis(
            sentences=[self.sentences[row] for row in rows],
            parts=self.parts[rows],
            slots=self.slots[rows],
            results=self.results[rows],
            quoted=self.quoted[rows],
            topics=self.topics[rows],
        )

    def sureness(self) -> Array:
        """For each sentence, the chance that its likeliest role is right."""
        chances: Array = np.max(
            [self.part(parts) for parts in ("F", "HB", "IA", "LR", "O")], axis=0
        )
        return chances

    def role_and_speaker(self, row: int) -> tuple[Role, Speaker]:
        """What a sentence does, and whose view it gives. The two agree."""
        chance = dict(zip(PARTS, self.parts[row].tolist(), strict=True))
        chance |= {part: chance[part] * CAUTION for part in "AB"}
        likeliest = max([*_ROLES, "LRO"], key=lambda parts: sum(map(chance.__getitem__, parts)))
        role = _ROLES.get(likeliest) or _OWN_ROLES[max(likeliest, key=chance.__getitem__)]
        if role == "argument":
            return role, "party"
        if role == "history" and chance["B"] > chance["H"]:
            return role, "court_below"
        return role, "quoted" if self.quoted[row] else "court"

    def is_courts(self, row: int) -> bool:
        """Whether a sentence gives the court's own view."""
        return self.role_and_speaker(row)[1] == "court"


def analyze(
    judgment: Judgment, sentences: Sequence[Sentence], tokens: Tokens, analyzer: Analyzer
) -> Analysis:
    """The analysis of `sentences`, which are `judgment.sentences()` and not empty."""
    features = describe_judgment(judgment, sentences, tokens, analyzer.vocabulary)
    logits = analyzer.predict(features)
    styles = [judgment.paragraphs[one.paragraph].style for one in sentences]
    is_set_off = np.array(styles) == "quotation"
    is_set_off &= is_set_off.mean() < 0.6  # Or else the indent is the court's own layout.
    return Analysis(
        sentences=sentences,
        parts=softmax(logits[:, PART_COLUMNS], 1),
        slots=sigmoid(logits[:, SLOT_COLUMNS]),
        results=softmax(logits[:, RESULT_COLUMNS], 1),
        quoted=features.in_quotation_marks | is_set_off,
        topics=features.topics,
    )
