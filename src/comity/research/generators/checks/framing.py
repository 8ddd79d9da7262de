"""Whether a sentence states flatly what its source only reports, or makes depend on more."""

import re
from collections.abc import Sequence

from comity.research.generators.checks.words import (
    ARGUING,
    ARGUING_WITH_A_CLAUSE,
    CLAUSE_STARTS,
    CONDITIONS,
    CONTENTIONS,
    HOLDING,
    INSISTING,
    RULES,
    SAYING,
    TESTIFYING,
)
from comity.text.terms import WORD, stem_words
from comity.text.words import STOP_WORDS

_ALWAYS_REPORTING = (ARGUING - ARGUING_WITH_A_CLAUSE) | CONTENTIONS
_REPORTING = _ALWAYS_REPORTING | ARGUING | INSISTING | SAYING | HOLDING | TESTIFYING
_REACH = 4
"""Words from a verb to its "that", or back to its "I" or "we"."""
BRACKETED = re.compile(r"\([^()]*\)")


def drops_attribution(sentence: str, support: str) -> bool:
    """So "Counsel argued that the rent was due" may not become "The rent was due"."""
    words = _words(support)
    reports = any(_reports(words, at) for at, word in enumerate(words) if word in _REPORTING)
    return reports and _REPORTING.isdisjoint(_words(sentence))


def drops_condition(sentence: str, support: str) -> bool:
    """Words alone do not tell which clause a condition governs, so none may be left out."""
    own, wanted = (f" {' '.join(_words(text))} " for text in (sentence, support))
    return any(f" {words} " in wanted and f" {words} " not in own for words in CONDITIONS)


def shortens_a_rule(sentence: str, support: str) -> bool:
    """So "A notice must be written and signed" may not become "A notice must be written"."""
    own, source = _words(sentence), _words(BRACKETED.sub(" ", support))
    stated = RULES.intersection(own)
    start = next((at for at, word in enumerate(source) if word in stated), len(source))
    elements = [word for word in source[start:] if word not in STOP_WORDS]
    return not set(stem_words(elements)) <= set(stem_words(own))


def _reports(words: Sequence[str], at: int) -> bool:
    if {"i", "we"}.intersection(words[max(at - _REACH, 0) : at]):
        return False
    after = words[at + 1 : at + 1 + _REACH]
    has_clause = "that" in after or not CLAUSE_STARTS.isdisjoint(after[:1])
    return has_clause or words[at] in _ALWAYS_REPORTING


def _words(text: str) -> list[str]:
    return WORD.findall(text.lower())
