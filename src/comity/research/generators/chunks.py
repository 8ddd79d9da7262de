"""Cut a judgment into chunks that a model can read, at sentence ends, losing nothing."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise


@dataclass(frozen=True, slots=True)
class Chunk:
    """As much of a judgment as a model reads at once."""

    tokens: list[int]
    sentences: list[int]
    """Indexes. A sentence too long for any chunk is in several."""


def cut_chunks(sentences: dict[int, list[int]], limit: int) -> list[Chunk]:
    """As few chunks of `limit` tokens as will hold these sentences' tokens, and as even as can be.

    Even chunks deserve summaries of one length, and so can be generated in one batch.
    """
    pieces = [
        (index, tokens[start : start + limit])
        for index, tokens in sentences.items()
        for start in range(0, len(tokens), limit)
    ]
    if not pieces:
        return []
    sizes = [len(tokens) for _, tokens in pieces]
    fewest = len(_starts(sizes, limit))
    tightest = bisect_left(
        range(limit + 1), True, lo=max(sizes), key=lambda cap: len(_starts(sizes, cap)) <= fewest
    )
    return [
        Chunk(
            [token for _, tokens in pieces[start:end] for token in tokens],
            [index for index, _ in pieces[start:end]],
        )
        for start, end in pairwise([*_starts(sizes, tightest), len(pieces)])
    ]


def _starts(sizes: Sequence[int], limit: int) -> list[int]:
    starts, used = [0], 0
    for position, size in enumerate(sizes):
        if used + size > limit:
            starts.append(position)
            used = 0
        used += size
    return starts
