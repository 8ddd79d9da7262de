import re
from collections.abc import Sequence


def number_facts(items: Sequence[str]) -> list[tuple[str | None, str]]:
    found = [(re.match(r"(\d{1,4})\.\s+", item), item) for item in items]
    return [(m[1], item[m.end() :]) if m else (None, item) for m, item in found]
