"""One authority and its mentions, while they are being gathered."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tally:
    name: str
    citation: str | None
    offsets: list[int]
