"""How long and how extractive a corpus's summaries are (the paper's table 1)."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from comity.corpora.summaries import SummarizedCase

_TOKEN = re.compile(r"\w+|[^\w\s]")
_MOST_STARTS = 1000
"""Places tried for one fragment. Only a text of endless repeats has more for a pair of tokens."""


@dataclass(frozen=True, slots=True)
class SummaryStatistics:
    """Means over pairs of a judgment and a summary."""

    tokens: float
    compression: float
    """The summary's length over the judgment's."""
    coverage: float
    """The share of the summary that lies in fragments of the judgment (Grusky et al. 2018)."""
    density: float
    """The length of the fragment that the mean token of the summary is in."""
    copy_length: float
    """The mean length of a fragment."""
    novelty: float
    """The share of the summary's 3-grams that the judgment lacks."""
    repetition: float
    """The share of the summary's 2-grams that it has used before."""


def tokenize(text: str) -> list[str]:
    """Words and punctuation marks, in lower case."""
    return _TOKEN.findall(text.lower())


def summary_statistics(cases: Sequence[SummarizedCase]) -> SummaryStatistics | None:
    """None where no case has a summary."""
    rows = [row for case in cases if case.summaries for row in _rows(case)]
    return SummaryStatistics(*map(fmean, zip(*rows, strict=True))) if rows else None


def fragment_lengths(summary: Sequence[str], document: Sequence[str]) -> list[int]:
    """Go through the summary, each time taking the longest run that the document also has."""
    known, starts = set(document), defaultdict(list)
    for position, pair in enumerate(_grams(document, 2)):
        starts[pair].append(position)
    lengths, at = [], 0
    while at < len(summary):
        longest = int(summary[at] in known)
        for start in starts.get(tuple(summary[at : at + 2]), [])[:_MOST_STARTS]:
            length, room = 2, min(len(summary) - at, len(document) - start)
            while length < room and summary[at + length] == document[start + length]:
                length += 1
            longest = max(longest, length)
        lengths += [longest] if longest else []
        at += max(longest, 1)
    return lengths


def _rows(case: SummarizedCase) -> Iterator[tuple[float, ...]]:
    document = tokenize(case.text)
    known = set(_grams(document, 3))
    for summary in map(tokenize, case.summaries):
        fragments = fragment_lengths(summary, document)
        pairs, triples = list(_grams(summary, 2)), list(_grams(summary, 3))
        yield (
            len(summary),
            len(summary) / len(document),
            sum(fragments) / len(summary),
            sum(length**2 for length in fragments) / len(summary),
            fmean(fragments or [0]),
            sum(triple not in known for triple in triples) / max(len(triples), 1),
            (len(pairs) - len(set(pairs))) / max(len(pairs), 1),
        )


def _grams(tokens: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*(tokens[offset:] for offset in range(size)), strict=False)
