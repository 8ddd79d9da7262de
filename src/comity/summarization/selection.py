"""Choose a brief's sentences: those that answer a lawyer's questions, and that a headnote keeps."""

import heapq
from collections.abc import Callable, Iterable
from functools import cache, partial

import numpy as np

from comity.analysis.sentences import Analysis
from comity.summarization.ranker.coverage import Coverage
from comity.summarization.reasons import Reasons
from comity.text.terms import Floats, Indexes, cosines
from comity.training.gradients import Array

WEIGHTS = {"story": 1, "below": 0.25, "issue": 1, "holding": 1, "reason": 1, "test": 0.15}
ISSUE_WEIGHT = 0.1
"""Of each question and each answer, where there are several issues."""
OVERLAP = 0.75
"""Sentences tend to fail a slot together, so each counts for less than its chance."""
FLOOR = 0.3
"""Added to the chance that a slot is filled, so that a hopeless slot does not take the budget."""
BRIEF_WEIGHT, CLAIM_WEIGHT = 0.1, 0.15
"""Of a sentence that a labeller's brief would hold, and of one that surely gives an answer."""
HEADNOTE_WEIGHT = 0.008
"""Of a word pair that a headnote would use, in a brief of `BRIEF_WORDS` from an unknown court."""
BRIEF_WORDS = 300
USELESS = 0.0015
"""Up to `BRIEF_WORDS`, a sentence that gains less than this for each word is left out."""
OVERHEAD = 5
"""Words charged for each sentence of a usual brief, since many short ones read badly."""
SAME_OPENING = 70
"""Two sentences that begin with the same characters for so long are one said twice."""
LONGEST_CHAIN = 4
"""A sentence that leans on so many others that they make more than this stays out."""


def select(reasons: Reasons, coverage: Coverage, budget: int) -> list[int]:
    """The indexes, in order, of the sentences that best fill `budget` words."""
    fill = partial(_fill, reasons, _Value(reasons, coverage, budget), budget)
    is_noise = (reasons.analysis.part("XS") > 0.5).tolist()

    @cache
    def with_support(index: int) -> list[int]:
        chain = [index]
        while len(chain) <= LONGEST_CHAIN and not is_noise[chain[-1]]:
            if (antecedent := reasons.antecedent(chain[-1])) is None:
                return chain
            chain.append(antecedent)
        return []

    # If no sentence that can stand is short enough, a fragment is better than nothing.
    return fill(with_support, reasons.is_citable) or fill(lambda index: [index], lambda text: True)


class _Value:
    """What a sentence adds to a brief, given those already in it and the outcome."""

    def __init__(self, reasons: Reasons, coverage: Coverage, budget: int) -> None:
        analysis, count = reasons.analysis, len(reasons.texts)
        of_issues = [side for one in reasons.issues for side in (one.questions, one.answers)]
        chances = np.column_stack([*map(analysis.slot, WEIGHTS), *of_issues])
        is_new = ~np.array(reasons.in_outcome)
        self._weights = np.array([*WEIGHTS.values(), *[ISSUE_WEIGHT] * len(of_issues)])
        self._chances = OVERLAP * chances * is_new[:, None]
        self._missing = (1 - OVERLAP * chances[~is_new]).prod(axis=0)
        surest = chances[:, : len(WEIGHTS)].max(axis=1)
        self._own = (BRIEF_WEIGHT * analysis.slot("brief") + CLAIM_WEIGHT * surest**4) * is_new

        self._topics, self._novelty = analysis.topics, np.ones(count)
        self._coverage = coverage
        emphasis = _ranker_emphasis(coverage.gains()[:count], np.array(reasons.lengths), budget)
        self._rate = HEADNOTE_WEIGHT * emphasis
        self.overhead = OVERHEAD / emphasis
        self._trust = _trust(analysis) ** (emphasis**-0.7)
        self.gains = self._gains()
        """What each sentence would add now."""

    def take(self, indexes: Iterable[int]) -> None:
        """Count these sentences as in the brief."""
        for index in indexes:
            self._missing *= 1 - self._chances[index]
            self._coverage.take(index)
            self._novelty = np.minimum(self._novelty, 1 - cosines(self._topics, index))
        self.gains = self._gains()

    def _gains(self) -> Floats:
        # The rise in the log of the chance that every slot is filled.
        rise = np.log1p(self._chances * (self._missing / (1 + FLOOR - self._missing)))
        answers = (rise @ self._weights + self._own) * self._novelty
        covered = self._coverage.gains()[: len(answers)]
        gains: Floats = (answers + self._rate * covered) * self._trust
        return gains


def _trust(analysis: Analysis) -> Array:
    """How safe each sentence is to show. The worst slip gives another's view as the court's."""
    wrong_voice = np.minimum(analysis.part("LRO"), analysis.part("AB")) + analysis.part("XS")
    # The outcome gives the order anyway.
    is_wanted = (1 - 0.6 * analysis.slot("leans")) * (1 - 0.3 * analysis.part("O"))
    trust: Array = (1 - wrong_voice).clip(0) ** 3 * analysis.sureness() ** 0.7 * is_wanted
    return trust


def _ranker_emphasis(gains: Floats, lengths: Indexes, budget: int) -> float:
    """1 for a usual brief; more for a longer one, and where the ranker knows the house style."""
    best = np.argsort(-gains / (lengths + OVERHEAD))
    best = best[: np.searchsorted(np.cumsum(lengths[best]), budget) + 1]
    # This is about 0.6 on a court that the ranker does not know, and 0.9 on one that it does.
    sureness = gains[best].sum() / lengths[best].sum()
    return float(np.exp(8 * max(sureness - 0.6, 0)) * max(budget / BRIEF_WORDS, 1) ** 1.5)


def _fill(
    reasons: Reasons,
    value: _Value,
    room: int,
    needs: Callable[[int], list[int]],
    may_stand: Callable[[str], bool],
) -> list[int]:
    """Each time, take the sentence with the best gain a word that still fits, and its support.

    Gains only fall as sentences are taken, so only the head of the queue need be rated again.
    `may_stand` is slow, so it is asked only of a sentence that would otherwise be taken.
    """
    lengths, least = reasons.lengths, USELESS if room <= BRIEF_WORDS else 0
    rates = value.gains / (np.array(lengths) + value.overhead)
    queue = sorted(zip((-rates).tolist(), range(len(rates)), strict=True))
    openings = [text[:SAME_OPENING] for text in reasons.texts]
    taken: dict[str, int] = {}
    while queue:
        _, index = heapq.heappop(queue)
        if lengths[index] > room:
            continue
        new = {openings[i]: i for i in needs(index)}
        if not taken.keys().isdisjoint(new):
            new = {opening: i for opening, i in new.items() if taken.get(opening) != i}
        words = sum(map(lengths.__getitem__, new.values()))
        if not 0 < words <= room or not taken.keys().isdisjoint(new):
            continue
        rate = sum(map(value.gains.item, new.values())) / (words + value.overhead)
        if queue and (-rate, index) > queue[0]:
            heapq.heappush(queue, (-rate, index))
        elif not all(may_stand(reasons.texts[i]) for i in needs(index)):
            continue
        elif taken and rate < least:
            break
        else:
            value.take(new.values())
            taken |= new
            room -= words
    return sorted(taken.values())
