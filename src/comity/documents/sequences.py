"""Pick, from the numbers that start a stretch's passages, the one run that numbers the stretch."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

_WIDEST_GAP = 6
_GAP_COST = 0.7
_LATE_START_COST = 3.0
_STRAY_COST = 0.5


@dataclass(frozen=True, slots=True)
class Candidate:
    index: int
    value: int
    weight: float
    """How much it looks like a paragraph of the court's. Below 0, it can only fill a gap."""
    opens_list: bool = False


def best_run(
    candidates: Sequence[Candidate], expected: Collection[int]
) -> tuple[float, list[Candidate]]:
    """The rising run with the highest score, and that score, in linear time.

    It may start at 1 or at an `expected` number. It pays for each number that it skips, and for
    taking over a number that plainly continues some other run, such as a list's.
    """
    scores: list[float] = []
    previous: list[int | None] = []
    best_at: dict[int, int] = {}
    passed_over = 0.0
    for position, candidate in enumerate(candidates):
        score, link = -_start_cost(candidate, expected, passed_over), None
        neighbour = position - 1
        continues = position > 0 and candidates[neighbour].value == candidate.value - 1
        options = [best_at.get(candidate.value - gap) for gap in range(1, _WIDEST_GAP + 1)]
        for earlier in (neighbour if continues else None, *options):
            if earlier is not None:
                skipped = candidate.value - candidates[earlier].value - 1
                strays = continues and earlier != neighbour
                linked = scores[earlier] - _GAP_COST * skipped - _STRAY_COST * strays
                # On a tie the earlier of two equal numbers wins: a list follows its paragraph.
                if linked > score + 1e-9 or (
                    linked > score - 1e-9 and link is not None and not skipped
                ):
                    score, link = linked, earlier
        scores.append(score + candidate.weight)
        previous.append(link)
        rival = best_at.get(candidate.value)
        if rival is None or scores[position] > scores[rival] + 1e-9:
            best_at[candidate.value] = position
        passed_over += max(candidate.weight, 0)

    last = max(range(len(scores)), key=scores.__getitem__, default=None)
    total = 0.0 if last is None else scores[last]
    run = []
    while last is not None:
        run.append(candidates[last])
        last = previous[last]
    return total, run[::-1]


def _start_cost(candidate: Candidate, expected: Collection[int], passed_over: float) -> float:
    if candidate.value in expected:
        return 0.0
    list_cost = 1.5 if candidate.opens_list and passed_over else 0.0
    return list_cost + min(0.2 + _GAP_COST * (candidate.value - 1), _LATE_START_COST)
