"""The one sentence that best states the issue, and the one that best gives the holding."""

from collections.abc import Iterable
from itertools import product

from comity.summarization.reasons import Reasons

LIKELY = 0.4
"""The least chance that a sentence gives the answer alone."""
REPEATED = 0.5
"""The worth of a sentence that the outcome gives anyway."""


def issue_and_holding(
    reasons: Reasons, among: Iterable[int], budget: int
) -> tuple[int | None, int | None]:
    """Two of the indexes `among`, which together fit in `budget` words. None where unsure."""
    among = list(among)
    issues, holdings = (_candidates(reasons, among, slot) for slot in ("issue", "holding"))

    def fits(pair: tuple[int | None, int | None]) -> bool:
        taken = [index for index in pair if index is not None]
        return len(set(taken)) == len(taken) and sum(reasons.lengths[i] for i in taken) <= budget

    pairs = filter(fits, product(issues, holdings))
    return max(pairs, key=lambda pair: issues[pair[0]] + holdings[pair[1]])


def _candidates(reasons: Reasons, among: list[int], slot: str) -> dict[int | None, float]:
    """The chance of the few likeliest sentences that stand alone, and 0 for giving none."""
    chances = reasons.analysis.slot(slot).tolist()
    found: dict[int | None, float] = {None: 0}
    for index in sorted(among, key=lambda index: -chances[index])[:10]:
        if (
            chances[index] >= LIKELY
            and (slot == "issue" or reasons.analysis.is_courts(index))
            and reasons.is_citable(reasons.texts[index])
            and reasons.antecedent(index) is None
        ):
            found[index] = chances[index] * (REPEATED if reasons.in_outcome[index] else 1)
    return found
