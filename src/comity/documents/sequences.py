"""Pick, from the numbers that start a stretch's passages, the one run that numbers the stretch."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from comity.documents.labels import Label

_WIDEST_GAP = 12
_GAP_COST = 0.7
_LATE_START_COST = 3.0
_STRAY_COST = 0.5
_RESUMING_GAIN = 1.5


@dataclass(frozen=True, slots=True)
class Candidate:
    index: int
    label: Label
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
        continues = position > 0 and candidates[neighbour].label.value == candidate.label.value - 1
        options = [best_at.get(candidate.label.value - gap) for gap in range(1, _WIDEST_GAP + 1)]
        for earlier in (neighbour if continues else None, *options):
            if earlier is not None:
                skipped = candidate.label.value - candidates[earlier].label.value - 1
                strays = continues and earlier != neighbour
                linked = scores[earlier] - _GAP_COST * skipped - _STRAY_COST * strays
                # On a tie the earlier of two equal numbers wins: a list follows its paragraph.
                if linked > score + 1e-9 or (
                    linked > score - 1e-9 and link is not None and not skipped
                ):
                    score, link = linked, earlier
        scores.append(score + candidate.weight)
        previous.append(link)
        rival = best_at.get(candidate.label.value)
        if rival is None or scores[position] > scores[rival] + 1e-9:
            best_at[candidate.label.value] = position
        passed_over += max(candidate.weight, 0)

    last = max(range(len(scores)), key=scores.__getitem__, default=None)
    total = 0.0 if last is None else scores[last]
    run = []
    while last is not None:
        run.append(candidates[last])
        last = previous[last]
    return total, run[::-1]


def _start_cost(candidate: Candidate, expected: Collection[int], passed_over: float) -> float:
    if candidate.label.value in expected:
        return -_RESUMING_GAIN
    list_cost = 1.5 if candidate.opens_list and passed_over else 0.0
    return list_cost + min(0.2 + _GAP_COST * (candidate.label.value - 1), _LATE_START_COST)


def longest_rise(values: Sequence[tuple[int, ...]]) -> list[int]:
    """The indexes of a longest strictly rising subsequence. Of two, the one with higher values."""
    ranks = {value: rank for rank, value in enumerate(sorted(set(values), reverse=True))}
    starts: list[int] = []  # For each length, where the best rise of that length starts.
    following: dict[int, int | None] = {}
    for index in reversed(range(len(values))):
        length = bisect_left(starts, ranks[values[index]], key=lambda at: ranks[values[at]])
        following[index] = starts[length - 1] if length else None
        starts[length : length + 1] = [index]
    rise, first = [], starts[-1] if starts else None
    while first is not None:
        rise.append(first)
        first = following[first]
    return rise
