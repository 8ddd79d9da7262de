"""The sizes past which an input is refused. Each is well above the longest real judgment."""

from comity.errors import InputError

MAX_BYTES = 200_000_000
MAX_CHARACTERS = 20_000_000
MAX_LINES = 1_000_000
MAX_PARAGRAPHS = 200_000


def check_size(name: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise InputError(
            name,
            f"it has more than {limit:,} {unit}, the limit for one judgment. "
            "Split it into one file, or one JSON Lines record, a judgment.",
        )
