"""Signs that the court is speaking for itself. Texts have no asides."""

import re

from comity.summarization.speakers.reports import plain_words
from comity.text.courts import voices

_ANSWERING = re.compile(voices.ANSWERING)
_ENDORSING = re.compile(voices.ENDORSING)
_VERDICT = re.compile(voices.VERDICTS)
_THIRD_PERSON = re.compile(voices.ITSELF_IN_THE_THIRD_PERSON)
_IN_HAND = re.compile(voices.THE_CASE_IN_HAND)
_TURNING = re.compile(voices.TURNING)
_SIGNPOST = re.compile(voices.SIGNPOST)
_REJECTING = re.compile(voices.REJECTING)
_BLAMING = re.compile(voices.BLAMING)
_NARRATING = re.compile(voices.NARRATING)
_THAT = re.compile(" that[ ,:]")


def is_own_view(text: str) -> bool:
    """Whether the court names itself: "I", "we", "it seems to me", "The Court cannot"."""
    if not voices.FIRST_PERSON.isdisjoint(text.split()):
        return True
    if "reasons" in text[:60] and not text.endswith(":"):
        return any(phrase in text[:60] for phrase in voices.OWN_REASONS)
    return _THIRD_PERSON.match(text) is not None


def answers_its_report(text: str) -> bool:
    """Whether the court passes judgment on a report within the sentence that makes it."""
    lowered = text.lower()
    if _ENDORSING.search(_THAT.split(lowered[:160], 1)[0]):
        return True
    return _ANSWERING.search(lowered) is not None


def passes_judgment(text: str) -> bool:
    lowered = text.lower()
    return not voices.JUDGING.isdisjoint(plain_words(lowered)) or bool(_VERDICT.search(lowered))


def rejects(text: str) -> bool:
    """Whether the sentence is a bare answer to what came before: "We disagree"."""
    return _REJECTING.match(text.lower()) is not None


def blames_the_court_below(text: str) -> bool:
    """After a submission, "The judge erred" is more often its next step than the court's answer."""
    return _BLAMING.search(text[:160].lower()) is not None


def is_a_signpost(text: str) -> bool:
    return _SIGNPOST.search(text.lower()) is not None and not passes_judgment(text)


def turns(text: str) -> bool:
    """Whether the sentence opens as an answer does: "But", "That argument", "The question is"."""
    if ", however" in text and voices.PAST_TENSE.isdisjoint(text.split()):
        return True
    return _TURNING.match(text[:120].lower()) is not None


def narrates(text: str) -> bool:
    return _NARRATING.match(text[:120].lower()) is not None


def is_in_the_present(text: str) -> bool:
    """Reported speech keeps to the past tense, and the court's own comment to the present."""
    words = text.split()
    return not voices.PRESENT_TENSE.isdisjoint(words) and voices.PAST_TENSE.isdisjoint(words)


def names_the_case_in_hand(text: str) -> bool:
    return _IN_HAND.search(text.lower()) is not None
