"""Tell whether a text repeats one of some others, whatever its layout and letter case."""

from collections import Counter
from collections.abc import Iterable

RUN = 12
"""Words. Two judgments share a run this long only where they quote or use a set formula."""
SAMPLES = 50
COPIED_SHARE = 0.8


class CopyFinder:
    def __init__(self, originals: Iterable[tuple[str, str]]) -> None:
        """`originals` are names and texts."""
        self._names: dict[int, tuple[str, ...]] = {}
        for name, text in originals:
            words = text.lower().split()
            own = (name,)
            for run in {_run(words, start) for start in _starts(words)}:
                self._names[run] = self._names.get(run, ()) + own

    def original_of(self, text: str) -> str | None:
        words = text.lower().split()
        starts = _starts(words)
        sampled = starts[:: max(len(starts) // SAMPLES, 1)]
        hits = Counter(
            name for start in sampled for name in self._names.get(_run(words, start), ())
        )
        best = hits.most_common(1)
        return best[0][0] if best and best[0][1] >= COPIED_SHARE * len(sampled) else None


def _starts(words: list[str]) -> range:
    return range(max(len(words) - RUN, 0) + 1)


def _run(words: list[str], start: int) -> int:
    return hash(tuple(words[start : start + RUN]))
