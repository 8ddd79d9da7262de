"""A document's word pairs, the units of content that a summary covers."""

from dataclasses import dataclass

import numpy as np

from comity.text.terms import Indexes, Terms


@dataclass(frozen=True, slots=True)
class Pairs:
    """A distinct pair is a kind. It has a slot for each of its uses: its first, its second..."""

    stems: list[str]
    kinds: Indexes
    """For each pair of neighbouring words in a sentence, in order, its kind."""
    owners: Indexes
    """For each such pair, the index of its sentence."""
    first: Indexes
    """For each kind, its first stem."""
    second: Indexes
    uses: Indexes
    """For each kind, how often the document has it."""

    def slots(self) -> tuple[Indexes, Indexes]:
        """Each slot's kind, and which use of that kind it stands for, from 1."""
        kinds = np.repeat(np.arange(len(self.uses)), self.uses)
        return kinds, np.arange(len(kinds)) - self.first_slots()[kinds] + 1

    def first_slots(self) -> Indexes:
        return np.cumsum(self.uses) - self.uses


def find_pairs(terms: Terms) -> Pairs:
    """The pairs of neighbouring words within each sentence."""
    starts, size = terms.pair_starts(), max(len(terms.stems), 1)
    codes, kinds, uses = np.unique(
        terms.tokens[starts] * size + terms.tokens[starts + 1],
        return_inverse=True,
        return_counts=True,
    )
    return Pairs(terms.stems, kinds, terms.owners[starts], codes // size, codes % size, uses)
