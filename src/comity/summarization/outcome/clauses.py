"""Whether a sentence makes an order, found from the grammar around each verb of disposal.

An order is in the present tense, is done to a particular proceeding or ruling, and is neither
supposed nor reported.
"""

import re
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from comity.text.courts import orders as forms
from comity.text.courts.orders import Verb

_WORD = re.compile("|".join(forms.PHRASES).join(("(?:", r")\b")) + r"|\w+(?:['’]s?)?|[,;:()]")
_BASES = {verb.base: verb for verb in forms.VERBS}
_THIRD_PERSON = {
    re.sub(r"^(\w+)", r"\1s", verb.base).replace("sss", "sses").replace("shs", "shes")
    .replace("ys", "ies"): verb
    for verb in forms.VERBS
}  # fmt: skip
_PARTICIPLES = {verb.participle: verb for verb in forms.VERBS}
_VERB_FORMS = {*_BASES, *_THIRD_PERSON, *_PARTICIPLES, *forms.INTRANSITIVE}
_THINGS = forms.PROCEEDINGS | forms.RULINGS | forms.POINTS
_NOUNS = {
    form: noun
    for noun in _THINGS | forms.PERSONS
    for form in (noun, re.sub(r"( of .*|$)", r"s\1", noun, count=1))
} | {f"cross{gap}appeal{s}": "cross-appeal" for gap in ("", " ") for s in ("", "s")}
_REACH = 60
_BARE_WORDS = 14


class Weight(IntEnum):
    """How much of the case an order disposes of."""

    CONSEQUENCE = 1
    RULING = 2
    PROCEEDING = 3
    APPEAL = 4


@dataclass(frozen=True, slots=True)
class Clause:
    weight: Weight
    direction: int
    noun: str | None
    voice: str
    """Such as "i", "we", "passive", "bare" ("Appeal dismissed."), or "outvoted" ("I would have...")."""
    leans: bool = False
    """Whether what is disposed of is named only in the sentence before."""


def order_clauses(sentence: str, before: str = "") -> list[Clause]:
    """The orders that a sentence makes. `before` is the sentence to which "it" may refer."""
    words = _WORD.findall(sentence.lower())
    clauses: list[Clause] = []
    for at, word in enumerate(words):
        if word in _VERB_FORMS:
            clause = _active(words, at, before) or _passive(words, at, before) or _bare(words, at)
            if clause and not _is_supposed(words, at) and not _is_reported(words, at):
                clauses.append(clause)
    return clauses


def _skip_back(words: list[str], at: int, skipped: frozenset[str] = forms.FILLERS) -> int:
    """The index of the last word before `at` that is not skipped, or -1."""
    at -= 1
    while at >= 0 and words[at] in skipped:
        at -= 1
    return at


def _active(words: list[str], at: int, before: str) -> Clause | None:
    """Such as "We therefore dismiss the appeal", "The Court grants the motion"."""
    word, head = words[at], _skip_back(words, at)
    if head < 0:
        return None
    if word in _PARTICIPLES and words[head] == "have":
        speaker = _skip_back(words, head)
        if speaker >= 0 and words[speaker] in ("i", "we") and "would" in words[speaker:head]:
            return _with_object(_PARTICIPLES[word], words, at, "outvoted", before)
    verb = _BASES.get(word) or _THIRD_PERSON.get(word)
    if verb is None:
        return None
    if words[head] == "to" and head and words[head - 1] in forms.RESOLVED_TO:
        speakers = words[max(head - 7, 0) : head]
    elif words[head] in ("and", "but", ")") or "," in words[head:at]:
        speakers = words[max(head - _REACH, 0) : head + 1]
    else:
        speakers = (
            words[max(head - 1, 0) : head + 1]
            if word not in _BASES or (words[head] in forms.COURT_ITSELF)
            else words[head : head + 1]
        )
    if word in _BASES:
        voice = next((w for w in reversed(speakers) if w in ("i", "we")), None)
        if voice:
            return _with_object(verb, words, at, voice, before)
    is_finite = word in _THIRD_PERSON or not {"will", "must", "shall"}.isdisjoint(words[head:at])
    if is_finite and any(
        first in ("the", "this") and second in forms.COURT_ITSELF
        for first, second in pairwise(speakers)
    ):
        return _with_object(verb, words, at, "we", before)
    return None


def _with_object(verb: Verb, words: list[str], at: int, voice: str, before: str) -> Clause | None:
    following = words[at + 1 : at + 12]
    if verb.base in forms.APPELLATE_VERBS and (not following or following[0] in forms.NO_OBJECT):
        return _clause(verb, "judgment", voice)
    for offset, word in enumerate(following):
        noun = _NOUNS.get(word)
        if noun and (noun not in forms.PERSONS or verb.base == "acquit"):
            if not forms.INDEFINITE.isdisjoint(following[:offset]) and verb.base != "grant":
                return None
            return _clause(verb, _head(following, offset), voice)
        if offset < 2 and word in forms.PRONOUNS and word != "both":
            return _referred_to(verb, words[:at], before, voice)
        if word in ("that", "to", ";") and offset != 0 or word == "that" and verb.base != "allow":
            break
    if verb.base in forms.APPELLATE_VERBS and not forms.COURTS_BELOW.isdisjoint(following):
        return _clause(verb, "judgment", voice)
    return None


def _head(words: list[str], at: int) -> str:
    """The last noun of a compound, as in "writ petition" and "summary judgment motion"."""
    while at + 1 < len(words) and words[at + 1] in _NOUNS:
        at += 1
    return _NOUNS[words[at]]


def _passive(words: list[str], at: int, before: str) -> Clause | None:
    """Such as "The appeal must be dismissed", "The claim fails"."""
    word = words[at]
    if word in forms.INTRANSITIVE:
        if words[at + 1 : at + 2] in (["to"], ["in"]) and words[at + 2 : at + 3] not in (
            ["part"],
            ["the"],
            ["that"],
            ["this"],
        ):
            return None
        verb, head = _BASES["allow" if forms.INTRANSITIVE[word] > 0 else "dismiss"], at
    elif word in _PARTICIPLES:
        verb, head = _PARTICIPLES[word], _auxiliary(words, at)
    else:
        return None
    if head < 0:
        return None
    subject = _skip_back(words, head, forms.FILLERS - _THINGS - forms.PRONOUNS)
    if subject < 0 or words[subject] in forms.NOT_NOW:
        return None
    if words[subject] in forms.PRONOUNS and words[subject] != "both":
        return _referred_to(verb, words[:subject], before, "passive")
    noun = _subject(words, subject, verb)
    return _clause(verb, noun, "passive") if noun else None


def _auxiliary(words: list[str], at: int) -> int:
    """Where the present-tense "is" or "must be" of a participle starts, or -1."""
    head = _skip_back(words, at)
    if (
        head > 0
        and words[head] == "and"
        and words[head - 1] in forms.JOINED_PARTICIPLES | _PARTICIPLES.keys()
    ):
        return _auxiliary(words, head - 1)
    if head < 0 or words[head] not in forms.BE:
        return -1
    if words[head - 1 : head + 1] == ["to", "be"]:
        head = _skip_back(words, head - 1)
        if head < 0 or words[head] not in forms.BOUND_TO:
            return -1
        earlier = _skip_back(words, head)
        return earlier if earlier >= 0 and words[earlier] in forms.BE else head
    return head


def _subject(words: list[str], last: int, verb: Verb) -> str | None:
    """The nearest noun before the verb that no preposition governs."""
    for at in range(last, max(last - _REACH, -1), -1):
        word = words[at]
        if word in (";", ":") or (word == "that" and words[at - 1] not in forms.PREPOSITIONS):
            break
        noun = _NOUNS.get(word)
        if noun and (noun not in forms.PERSONS or verb.base == "acquit"):
            opener = _opener(words, at)
            if opener in forms.INDEFINITE:
                return None
            if opener not in forms.PREPOSITIONS:
                return noun
    # "There is no merit in this appeal and is dismissed", as Indian courts often put it.
    loose = words[last] == "and" and _NOUNS.get(words[last - 1]) in forms.APPEALS
    return "appeal" if loose else None


def _opener(words: list[str], at: int) -> str:
    """The preposition that governs the noun at `at`, or else its determiner, or ""."""
    for index in range(at - 1, max(at - 7, -1), -1):
        word = words[index]
        if word in forms.DEFINITE or word in forms.INDEFINITE:
            earlier = _skip_back(words, index, forms.DEFINITE)
            governed = earlier >= 0 and words[earlier] in forms.PREPOSITIONS
            return words[earlier] if governed and words[earlier] != "as" else word
        if word in forms.PREPOSITIONS:
            return word
        if word in forms.CONCLUSIVE or word in (",", "circumstances"):
            break
    return ""


def _referred_to(verb: Verb, earlier: list[str], before: str, voice: str) -> Clause | None:
    """The order made on "it": the last thing named in this sentence, or else in the one before."""
    for words, leans in ((earlier, False), (_WORD.findall(before.lower()), True)):
        nouns = [_NOUNS[word] for word in words if _NOUNS.get(word) in _THINGS]
        nouns = [noun for noun in nouns if noun not in forms.FILLERS]
        if nouns:
            noun = "appeal" if "appeal" in nouns and verb.base == "dismiss" else nouns[-1]
            return _clause(verb, noun, voice, leans)
    return None


def _bare(words: list[str], at: int) -> Clause | None:
    """Such as "Appeal dismissed with costs", "Affirmed"."""
    verb = _PARTICIPLES.get(words[at])
    if verb is None or at > _BARE_WORDS:
        return None
    lead = [word for word in words[:at] if len(word) > 1 and not word.isdecimal()]
    if not all(word in _NOUNS or word in _PARTICIPLES or word in forms.BARE_WORDS for word in lead):
        return None
    if words[at + 1 : at + 2] and words[at + 1] not in forms.AFTER_BARE:
        return None
    nouns = [_NOUNS[word] for word in lead if word in _NOUNS]
    if nouns:
        return _clause(verb, nouns[-1], "bare")
    return _clause(verb, "judgment", "bare") if verb.base in forms.APPELLATE_VERBS else None


def _clause(verb: Verb, noun: str, voice: str, leans: bool = False) -> Clause | None:
    if noun not in forms.NARROW_VERBS.get(verb.base, (noun,)):
        return None
    direction = verb.on_ruling if noun in forms.RULINGS else verb.on_proceeding
    if direction is None or noun in forms.POINTS:
        return None
    if verb.base in forms.CONSEQUENTIAL_VERBS:
        weight = Weight.CONSEQUENCE
    elif noun in forms.APPEALS or verb.base in forms.APPELLATE_VERBS:
        weight = Weight.APPEAL
    else:
        weight = Weight.RULING if noun in forms.RULINGS else Weight.PROCEEDING
    return Clause(weight, direction, noun, voice, leans)


def _is_supposed(words: list[str], at: int) -> bool:
    """Such as "If that is right, the appeal must be allowed"."""
    start = max(at - _REACH, 0)
    return (
        words[0] in ("had", "were", "should")
        or not forms.CONDITIONS.isdisjoint(words[start:at])
        or not {"if", "unless", "only if", "where", "when"}.isdisjoint(words[at + 1 : at + 5])
    )


def _is_reported(words: list[str], at: int) -> bool:
    """Such as "Counsel submits that the appeal should be allowed"."""
    for index in range(at - 1, max(at - _REACH, -1), -1):
        word = words[index]
        if word in ("i", "we") and (index == 0 or words[index - 1] not in ("that", ":")):
            return False
        if word in forms.PLEADING or (
            word in forms.REPORTING and not {"that", ":"}.isdisjoint(words[index + 1 : at][:4])
        ):
            speaker = words[max(index - 4, 0) : index]
            is_own = not {"i", "we", "my", "our", "reasons"}.isdisjoint(speaker) or (
                word in forms.REPORTING and ("is" in speaker or index == 0)
            )
            if not is_own:
                return True
    return False
