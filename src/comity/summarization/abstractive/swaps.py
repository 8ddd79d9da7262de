"""Whether a sentence follows its source, but with one word put in the place of another."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from comity.summarization.terms import WORD, stem_words
from comity.text.courts.meaning import MONTHS, NUMBER_WORDS
from comity.text.courts.voices import ARGUING, HOLDING, INSISTING
from comity.text.stop_words import STOP_WORDS

_LONGEST_SWAP = 3
"""Words that the sentence puts in. More are a clause from elsewhere, which other checks judge."""
_SYNONYMS = [frozenset(stem_words(sorted(words))) for words in (HOLDING, ARGUING | INSISTING)]
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")


def swaps_a_word(sentence: str, support: str) -> bool:
    """Such as "the Court held" for "the Board held", though both are named close by."""
    own, source = (WORD.findall(_ORDINAL.sub("", text)) for text in (sentence, support))
    own_stems, source_stems = _stems(own), _stems(source)
    edits = SequenceMatcher(None, own_stems, source_stems, autojunk=False).get_opcodes()
    for kind, start, end, first, last in edits:
        if kind != "replace" or end - start > _LONGEST_SWAP:
            continue
        put_in, taken_out = _content(own[start:end]), _content(source[first:last])
        if not (put_in and taken_out) or _mean_the_same(put_in, taken_out):
            continue
        if not set(_stems(taken_out)) <= set(own_stems):  # Words may move, as in a passive.
            return True
    return _reorders_names(own, source)


def in_order(wanted: Sequence[str], source: Sequence[str]) -> bool:
    """Order counts, since it says who did what to whom."""
    remaining = iter(source)
    return all(word in remaining for word in wanted)


def _reorders_names(own: Sequence[str], source: Sequence[str]) -> bool:
    shared = {word for word in _content(own) if word[0].isupper()}.intersection(source) - MONTHS
    return not in_order([word for word in dict.fromkeys(own) if word in shared], source)


def _mean_the_same(first: Sequence[str], second: Sequence[str]) -> bool:
    stems = {*_stems(first), *_stems(second)}
    spelt_alike = _stems(["".join(first)]) == _stems(["".join(second)])
    return spelt_alike or any(stems <= words for words in _SYNONYMS)


def _content(words: Sequence[str]) -> list[str]:
    """Single letters stay, since they may be the parts of an abbreviation."""
    return [word for word in words if word.lower() not in STOP_WORDS or word.isupper()]


def _stems(words: Sequence[str]) -> list[str]:
    return stem_words([NUMBER_WORDS.get(word.lower(), word.lower()) for word in words])
