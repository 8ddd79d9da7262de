"""Whether what a sentence leaves out of its source limited the words that it keeps.

"He paid in March" implies "He paid". "He did not pay in March" does not imply "He did not pay",
and a rule or a result is as brittle. So a narrative may lose a whole phrase, and any other sentence
only its linking words, an aside, or a clause that stands by itself.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from comity.research.generators.checks import words as meaning
from comity.research.generators.checks.edits import Cut, Edits, has_phrase
from comity.research.generators.checks.framing import BRACKETED
from comity.text.dates import MONTHS
from comity.text.terms import WORD, stem_words

_NOT_NARRATIVE = meaning.GENERAL | meaning.MODALS | meaning.NEGATIONS | meaning.RULES
_RESULTS = frozenset(stem_words(sorted(meaning.RESULTS)))
_PARTIES = frozenset(stem_words(sorted(meaning.PARTIES)))
_PAST = re.compile(r"was|were|had|[a-z]{2,}ed|paid|made|took|gave|went|came|held|found")
_PREAMBLE = re.compile(r"(?:,| that)(?: the| an?)? $")
_FIRST_CLAUSE = re.compile(r"(?:;|[,;] and|[,;] but)(?: the)? $")
_OPENER = r"(?:the|a|an|it|he|she|they|there|we|this|so|therefore|consequently)\b"
_LAST_CLAUSE = re.compile(rf"(?:;|[,;] and) (?:{_OPENER}|[A-Z])|, (?:which|who|because|since)\b")
_LIST = re.compile(r":|\([ai1]\) ")
_FRAME = re.compile(r"\bthat\b|:|\baccording to\b", re.IGNORECASE)
_MID_PHRASE = re.compile(r"\b(?:of|to|by|in|on|for|from|with|against|before|under)(?: the| an?)? $")
_GOVERNS = re.compile(r"\b(?:that|to|to have|to be) $")
_PAUSES = (",", ";", "(", "—")
_ENDS_IN_A_PAUSE = re.compile(r"[,)—](?: the| an?)? ?$")
_NAME = re.compile(r"[A-Z]\w*|\d+")


def drops_a_qualifier(edits: Edits) -> bool:
    """Whether any cut changes the sense of what is kept."""
    narrates = _is_narrative(edits.own)
    return not all(_is_harmless(cut, edits, narrates) for cut in edits.cuts)


def _has_moved(cut: Cut, edits: Edits) -> bool:
    """The small words that open a phrase which now stands elsewhere."""
    phrase = [*WORD.findall(cut.text), *WORD.findall(cut.after)[:1]]
    return any(has_phrase(run, phrase) for run in edits.put_in())


def _is_narrative(words: Sequence[str]) -> bool:
    lowered = [word.lower() for word in words if word not in MONTHS]
    is_plain = _NOT_NARRATIVE.isdisjoint(lowered) and _RESULTS.isdisjoint(stem_words(lowered))
    return is_plain and any(map(_PAST.fullmatch, words))


def _is_harmless(cut: Cut, edits: Edits, narrates: bool) -> bool:
    text = BRACKETED.sub(lambda aside: aside[0] if _limits(aside[0]) else "", cut.text)
    if not cut.before:
        text = text.lstrip("0123456789")  # A paragraph's number.
        is_preamble = _PREAMBLE.search(text) or re.match(_OPENER, cut.after)
        if _only_links(text, meaning.OPENING_LINKS if is_preamble else meaning.TURNS):
            return True
        if _FRAME.search(text) or _MID_PHRASE.search(text):
            return False
        if _FIRST_CLAUSE.search(text):
            return True
    elif _only_links(text):
        return True
    if _limits(text) or _GOVERNS.search(text) or _splits_a_name(cut):
        return False
    stands_alone = not cut.after and _LAST_CLAUSE.match(text) and not _LIST.search(cut.before)
    if stands_alone:
        return True
    return narrates and (_has_moved(cut, edits) or _is_whole_phrase(replace(cut, text=text)))


def _is_whole_phrase(cut: Cut) -> bool:
    """Part of one changes who or what is meant: "arrested [the brother of] the driver"."""
    taken, after = (WORD.findall(text.lower()) for text in (cut.text, cut.after))
    is_set_off = not cut.before or cut.text.lstrip().startswith(_PAUSES)
    if not after:
        return is_set_off or taken[0] in meaning.PREPOSITIONS | meaning.CONNECTIVES
    if is_set_off and _ENDS_IN_A_PAUSE.search(cut.text):
        return True
    starts_afresh = meaning.PREPOSITIONS | meaning.CONNECTIVES if cut.before else meaning.ARTICLES
    # What follows must not have belonged to a noun or a verb that is gone.
    return (
        taken[0] in meaning.PREPOSITIONS
        and after[0] in starts_afresh - {"of", taken[0]}
        and taken[-1] not in meaning.PREPOSITIONS | meaning.ARTICLES
        and not any(word in meaning.CONNECTIVES or _PAST.fullmatch(word) for word in taken)
    )


def _only_links(text: str, others: frozenset[str] = frozenset()) -> bool:
    return all(word in meaning.LINKS or word in others for word in WORD.findall(text.lower()))


def _limits(text: str) -> bool:
    return not meaning.LIMITS.isdisjoint(WORD.findall(text.lower()))


def _splits_a_name(cut: Cut) -> bool:
    """Or a date, or a party's title: "the appellant" is not "the second appellant"."""
    before, taken, after = (WORD.findall(text) for text in (cut.before, cut.text, cut.after))
    if before and _NAME.fullmatch(before[-1]) and re.match(r",? \d| [A-Z]", cut.text):
        return True
    if not (after and re.search(r"(?:\w|\d,) $", cut.text)):
        return False
    is_title = stem_words([after[0].lower()])[0] in _PARTIES and taken[-1].lower() != "the"
    return is_title or all(map(_NAME.fullmatch, (taken[-1], after[0])))
