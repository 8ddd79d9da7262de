"""Whether a sentence denies what its source asserts, or asserts what it denies."""

import re
from collections.abc import Sequence

from comity.research.generators.checks.words import NEGATING_PREFIXES, NEGATIONS, NEW_CLAUSES
from comity.text.terms import stem_words
from comity.text.words import STOP_WORDS

_TOKEN = re.compile(r"no\.? ?\d|[^\W_]+|;")
_CONTRACTION = re.compile(r"n['’]t\b")
_ASIDE = re.compile(r", (?:who|whom|whose|which) [^,;]{1,300},")
"""It is read as a clause of its own, so that the sentence goes on as it was."""
_SHORTEST_NEGATED = 4
"""Letters. "Unfair" is the opposite of "fair", but "into" is not that of "to"."""


def flips_negation(sentence: str, support: str, neighbours: Sequence[str]) -> bool:
    """A word must stand under as many negations as it does in the source.

    So a negated clause may be left out whole, and "I do not accept that X" may not become "X".
    """
    known: dict[str, set[int]] = {}
    for text in (*neighbours, support):
        known |= _depths(text)
    supported = _depths(support)
    for stem, depths in _depths(sentence).items():
        if stem not in supported and not supported.keys().isdisjoint(_opposites(stem)):
            return True
        if not depths <= known.get(stem, {0}.union(*supported.values())):
            return True
    return False


def _depths(text: str) -> dict[str, set[int]]:
    """For the stem of each content word, how many negations precede it in its clause."""
    text = _CONTRACTION.sub(" not", text.lower())
    words = _TOKEN.findall(";".join([*_ASIDE.findall(text), _ASIDE.sub(" ", text)]))
    depths: dict[str, set[int]] = {}
    depth, last = 0, ""
    for word, stem in zip(words, stem_words(words), strict=True):
        if word in NEGATIONS:
            depth += 1
        elif word == ";" or word in NEW_CLAUSES:
            depth = 0
        elif word not in STOP_WORDS:
            depths.setdefault(stem, set()).add(depth)
            last = stem if not depth else ""
    # In "The landlord did not.", the negation has only the word before it to hold on to.
    if depth and last:
        depths[last] = {depth}
    return depths


def _opposites(stem: str) -> list[str]:
    bare = [stem.removeprefix(prefix) for prefix in NEGATING_PREFIXES if stem.startswith(prefix)]
    prefixed = [prefix + stem for prefix in NEGATING_PREFIXES]
    return [word for word in bare if len(word) >= _SHORTEST_NEGATED] + (
        prefixed if len(stem) >= _SHORTEST_NEGATED else []
    )
