"""What whoever starts the server decides, and a request cannot change."""

from dataclasses import dataclass
from pathlib import Path

MEGABYTE = 1_000_000


@dataclass(frozen=True, slots=True)
class Settings:
    hosts: tuple[str, ...] = ()
    """Names by which the server may be reached, besides those of the loopback."""
    max_bytes: int = 50 * MEGABYTE
    timeout: int = 120
    """The seconds that one document may take."""
    jobs: int = 2
    summarizer: Path | None = None
    assessor: Path | None = None
