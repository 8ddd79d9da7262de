"""A document's word pairs, the units of content that a summary covers."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from comity.text.terms import Groups, Indexes, Terms, group


@dataclass(frozen=True)
class Pairs(Groups):
    """Each pair of neighbouring words in a sentence, in order.

    A kind has a slot for each of its uses: its first, its second...
    """

    stems: list[str]
    owners: Indexes
    """For each pair, the index of its sentence."""
    first: Indexes
    """For each kind, its first stem."""
    second: Indexes

    def slots(self) -> tuple[Indexes, Indexes]:
        """Each slot's kind, and which use of that kind it stands for, from 1."""
        kinds = np.repeat(np.arange(len(self.uses)), self.uses)
        return kinds, np.arange(len(kinds)) - self.first_slots()[kinds] + 1

    def first_slots(self) -> Indexes:
        return np.cumsum(self.uses) - self.uses

    @cached_property
    def by_sentence(self) -> tuple[Indexes, Indexes]:
        """Each sentence's kinds in order, and how often it has already used each."""
        codes = np.sort(self.owners * len(self.uses) + self.kinds)
        kinds, places = codes - self.owners * len(self.uses), np.arange(len(codes))
        return kinds, places - np.maximum.accumulate(places * (np.diff(codes, prepend=-1) > 0))


def find_pairs(terms: Terms) -> Pairs:
    """The pairs of neighbouring words within each sentence."""
    starts = terms.pair_starts()
    first, second = terms.tokens[starts], terms.tokens[starts + 1]
    found = group(first * len(terms.stems) + second)
    return Pairs(
        kinds=found.kinds,
        firsts=found.firsts,
        uses=found.uses,
        stems=terms.stems,
        owners=terms.owners[starts],
        first=first[found.firsts],
        second=second[found.firsts],
    )
