"""The states, and which of them accept complaints under each treaty.

In `states.csv`, `convention` is the day from which the Convention binds the state, and `protocol`
the day or year in which it ratified the Covenant's Optional Protocol. "yes" is a party whose date
was not checked, or that was bound before under another name. The manual gives the sources.
"""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

_WITH_THE = ("Republic", "United", "Islands", "Netherlands", "Philippines", "Bahamas", "Gambia")


class State(NamedTuple):
    """A row of the table. An empty field means that the state is not a party."""

    name: str
    other_names: tuple[str, ...]
    adjectives: tuple[str, ...]
    code: str
    """As HUDOC writes it, for a state that is or was a party to the Convention."""
    convention: str
    covenant: str
    protocol: str

    @property
    def in_a_sentence(self) -> str:
        """Such as "Peru" or "the Netherlands"."""
        return f"the {self.name}" if any(word in self.name for word in _WITH_THE) else self.name


@cache
def all_states() -> tuple[State, ...]:
    """Every row of the table."""
    lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    return tuple(
        State(name, _listed(others), _listed(adjectives), *treaties)
        for name, others, adjectives, *treaties in csv.reader(lines[1:])
    )


def _listed(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split(";")))
