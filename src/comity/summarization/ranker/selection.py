"""Choose the sentences of a brief: those that cover most, and among them each part of the story."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial

from comity.summarization.ranker.coverage import Coverage
from comity.summarization.ranker.essentials import announced, find_essentials
from comity.summarization.reasons import Reasons
from comity.summarization.standing import is_citable, leans_on_previous

SHORTLIST_WORDS = 700
"""How far past the budget the shortlist runs. Only its sentences need be labelled."""
SHORTLIST_SLACK = 50
USUAL_RATIO = 14
MOST_TERSE = 2.5
"""A brief that is shorter than headnotes are, for its judgment, is terse. The network has seen few
such, so the rules of good form count for more, up to this many times."""
HEARSAY = ("party", "quoted")
LESSER = 0.85
"""The weight of what is not the court's own, and of an order, which the outcome gives anyway."""
OVERHEAD = 2
"""Words charged for each sentence beside its own, since many short ones read badly."""
SAME_OPENING = 70
"""Two sentences that begin with the same characters for so long are one said twice."""
LONGEST_CHAIN = 4
"""A sentence that leans on so many others that they make more than this stays out."""


def select(reasons: Reasons, coverage: Coverage, budget: int) -> list[int]:
    """The indexes of the sentences, in order."""
    everything = dict.fromkeys(range(len(reasons.texts)), 1.0)
    needs = cache(partial(_with_support, reasons.texts))
    terseness = min(max(sum(reasons.lengths) / budget / USUAL_RATIO, 1), MOST_TERSE)
    draft = partial(_Draft, reasons, coverage, OVERHEAD * terseness)

    shortlist = draft(needs, budget + SHORTLIST_WORDS)
    rates = shortlist.fill(everything, until=SHORTLIST_SLACK)
    labels = reasons.labels({*shortlist.chosen(), *announced(reasons.texts)})
    weights = {
        index: LESSER**terseness if label.role == "order" or label.speaker in HEARSAY else 1.0
        for index, label in labels.items()
    }

    within_budget = len(rates) * budget // (budget + SHORTLIST_WORDS)
    middling = rates[within_budget // 2] if rates else 0
    brief = draft(needs, budget)
    for essential in find_essentials(reasons.texts, labels):
        candidates = {index: weights[index] for index in essential.sentences}
        brief.add_best(candidates, essential.good_enough * middling / terseness)
    brief.fill(weights)
    if not brief.chosen():
        brief.fill(everything)
    if not brief.chosen():
        # No sentence that can stand alone is short enough, and a fragment is better than nothing.
        brief = draft(lambda index: [index], budget)
        brief.fill(everything)
    return brief.chosen()


def _with_support(texts: list[str], index: int) -> list[int]:
    """The sentence and those that it leans on, or nothing if they cannot stand in a brief."""
    chain = [index]
    while len(chain) <= LONGEST_CHAIN and is_citable(texts[chain[-1]]):
        if chain[-1] == 0 or not leans_on_previous(texts[chain[-1]]):
            return chain
        chain.append(chain[-1] - 1)
    return []


class _Draft:
    """A summary as it grows. Candidates come as a weight for each sentence's index."""

    def __init__(
        self,
        reasons: Reasons,
        coverage: Coverage,
        overhead: float,
        needs: Callable[[int], list[int]],
        room: int,
    ) -> None:
        self._lengths, self._overhead = reasons.lengths, overhead
        self._openings = [text[:SAME_OPENING] for text in reasons.texts]
        self._coverage, self._needs, self._room = coverage, needs, room
        self._taken: dict[str, int] = {}
        coverage.clear()

    def chosen(self) -> list[int]:
        return sorted(self._taken.values())

    def add_best(self, candidates: Mapping[int, float], floor: float) -> None:
        rate, indexes = next(self._best_first(candidates), (0.0, []))
        if rate >= floor:
            self._take(indexes)

    def fill(self, candidates: Mapping[int, float], until: int = 2) -> list[float]:
        """Take sentences until so few words are left, and return the gain a word of each."""
        rates = []
        for rate, indexes in self._best_first(candidates):
            self._take(indexes)
            rates.append(rate)
            if self._room <= until:
                break
        return rates

    def _take(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            self._coverage.take(index)
            self._taken[self._openings[index]] = index
            self._room -= self._lengths[index]

    def _best_first(self, candidates: Mapping[int, float]) -> Iterator[tuple[float, list[int]]]:
        """Each time, the sentence with the best gain a word that still fits, and its support.

        Gains only fall as sentences are taken, so only the head of the queue need be rescored.
        """
        lengths, gains = self._lengths, self._coverage.first_gains.tolist()
        queue = [
            (-weight * gains[i] / (lengths[i] + self._overhead), i)
            for i, weight in candidates.items()
        ]
        heapq.heapify(queue)
        while queue:
            _, index = heapq.heappop(queue)
            if lengths[index] > self._room:
                continue
            new = [i for i in self._needs(index) if self._taken.get(self._openings[i]) != i]
            words = sum(lengths[i] for i in new)
            if not 0 < words <= self._room or any(self._openings[i] in self._taken for i in new):
                continue
            gain = candidates[index] * sum(map(self._coverage.gain, new))
            entry = (-gain / (words + self._overhead), index)
            if queue and entry > queue[0]:
                heapq.heappush(queue, entry)
            else:
                yield -entry[0], new
