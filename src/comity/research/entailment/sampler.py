"""The batches of Appendix A: four articles, each with two positive and two negative cases."""

import numpy as np
from numpy.typing import NDArray

ARTICLES, EACH_ANSWER = 4, 2
BATCH = ARTICLES * 2 * EACH_ANSWER


class BalancedSampler:
    """Draws pairs of a case and a source article from `labels`, cases x articles.

    A label that is neither 1 nor 0 is unknown, and its pair is never drawn.
    """

    def __init__(self, labels: NDArray[np.float64]) -> None:
        self._pools = [[np.flatnonzero(column == label) for label in (1, 0)] for column in labels.T]

    def draw(self, random: np.random.Generator) -> NDArray[np.int64]:
        pairs = [
            (case, article)
            for article in random.permutation(len(self._pools))[:ARTICLES]
            for pool in self._pools[article]
            if len(pool)
            for case in random.choice(pool, EACH_ANSWER, replace=len(pool) < EACH_ANSWER)
        ]
        return np.array(pairs, dtype=np.int64)


def draw_target_pairs(
    cases: NDArray[np.int64], targets: range, random: np.random.Generator
) -> NDArray[np.int64]:
    """Deal the batch's cases out among up to four target articles. No label is needed.

    Since both sides hold the same cases, an adversary can tell them apart only by the article,
    and the cases need not be read twice.
    """
    articles = random.permutation(targets)[:ARTICLES]
    return np.column_stack([random.permutation(cases), np.resize(articles, len(cases))])
