"""Harm that is about to be done and could not be undone, which calls for interim measures.

A miss costs far more than a needless question. So a harm that is named is taken as still to come,
unless the account denies it, says that it is over, or tells only of things long past.
"""

from datetime import timedelta

from comity.assessment.questions.account import Account, Sentence, clause, is_denied
from comity.assessment.questions.days import dates_in, is_closed_history
from comity.assessment.questions.tables import question, table
from comity.assessment.results import Question
from comity.text.patterns import lazy_pattern

_SOON = lazy_pattern(
    r"\b(?:tomorrow|tonight|imminent|any (?:day|time|moment)|(?<!the )next (?:week|month|\w+day))"
)
_PRESENT = lazy_pattern(
    r"(?:\b(?:is|are|am|has|have|will|faces?|awaits?|wants?|plans?|intends?|fears?|may)|'m|'re|'ll)\b"
)
_PAST = lazy_pattern(r"\b(?:was|were|had|would|could|that|which)\b")
_TO_BE = lazy_pattern(
    r"\b(?:be|being|get(?: it)?|getting|to|will|(?:ordered|have(?! been)|wants?)(?: \w+){0,2}"
    r"|if(?: \w+| \w+ were| i'm)?|(?:if|once|when) (?:\w+ ){0,2}(?:am|is|are)) $"
)
_TO_A_PLACE = lazy_pattern(r"(?:\w+ ){1,4}to (?:the )?(?!Mr|Ms|Dr|I\b)[A-Z]")
_A_THING = lazy_pattern(r"\bit (?:will |to )?(?:be |is |was )?$")
_DENIED_AFTER = lazy_pattern(
    r"\w+ (?:is|was) (?:not|never) (?:planned|sought|ordered|on the table)"
)
_CALLED_OFF = """cancel quashed revoked withdrawn commuted annulled set_aside called_off overturned
    pardoned lifted granted|given|got|won_asylum|refugee gave_me|us|him|her_asylum|refugee"""
_REFERS_BACK = lazy_pattern(
    r"\b(?:it|order|decision|sentence|request|pardoned|deportation|removal|extradition|expulsion"
    r"|eviction|execution)\b|\b(?:granted|given|got|won|gave \w+) (?:asylum|refugee)"
)
_RIGHT_TO_STAY = lazy_pattern(r"\b(?:stay|permit|visa|suspension|appeal|claim|interim|residence)\b")
_LAPSED = timedelta(3 * 366)
_MOST_MENTIONS = 200


def ask_urgency(account: Account, treaty: str) -> Question | None:
    """Whether interim measures are needed, unless the harm is denied, over or called off."""
    is_history = is_closed_history(account)
    for name, harm in table("urgency").items():
        named = account.offsets(harm.get("words", ""))
        if not is_history and account.mentions(harm["context"]):
            named |= account.offsets(harm["hints"])
        elif not is_history and name == "removal":
            hints = account.offsets(harm["hints"])
            named |= {at for at in hints if _TO_A_PLACE.match(account.written, at)}
        if named and (sentences := _still_to_come(account, name, named, is_history)):
            text = (
                f"{harm['lead']}. Should interim measures be sought today? Can a national court "
                "still suspend or prevent it, and what shows the risk?"
            )
            return question("urgency", treaty, text, sentences[-2:])
    return None


def _still_to_come(
    account: Account, harm: str, named: set[int], is_history: bool
) -> list[Sentence]:
    """Read in order, so that a later mention outweighs an earlier one."""
    done, called_off = account.offsets(table("urgency")[harm]["done"]), account.offsets(_CALLED_OFF)
    coming: list[Sentence] = []  # These outlast a later end, which may be someone else's.
    possible: list[Sentence] = []
    over = None
    for at in sorted(named | done | called_off)[-_MOST_MENTIONS:]:
        sentence, (before, rest) = account.sentence_at(at), clause(account.text, at)
        if _is_not_meant(before, rest) and (at not in named or harm != "custody"):
            continue  # A denial of care is itself the danger.
        if at in called_off:
            if _is_called_off(before, rest):
                coming, possible = [one for one in coming if one != sentence], []
        elif at in done and not _TO_BE.search(before):
            possible, over = [], sentence
        elif at in named and is_history:
            is_present = _PRESENT.search(before) and not _PAST.search(sentence.text)
            if is_present or _SOON.search(sentence.text):
                coming.append(sentence)
        elif at in named:
            days = [when.last for when in dates_in(sentence.text, account.today)]
            age = account.today - max(days, default=account.today)
            if _PRESENT.search(before) or _SOON.search(sentence.text) or age.days < 0:
                coming.append(sentence)
            elif sentence != over and (age < _LAPSED or harm == "execution"):
                possible.append(sentence)
    return coming or possible


def _is_called_off(before: str, rest: str) -> bool:
    """Unless that is only hoped for, or what was cancelled is the right to stay."""
    words = before + rest
    is_harm = _REFERS_BACK.search(words) and not _RIGHT_TO_STAY.search(words)
    return bool(is_harm) and not _TO_BE.search(before)


def _is_not_meant(before: str, rest: str) -> bool:
    return is_denied(before) or bool(_DENIED_AFTER.match(rest) or _A_THING.search(before))
