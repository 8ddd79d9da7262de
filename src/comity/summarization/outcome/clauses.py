"""Whether a sentence makes an order, found from the grammar around each verb of disposal.

An order is in the present tense, is done to a particular proceeding or ruling, and is neither
supposed nor reported.
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise
from typing import Literal

from comity.summarization.outcome.words import (
    NOUNS,
    REACH,
    THINGS,
    is_asserted,
    own_words,
    skip_back,
    subject_at,
)
from comity.text.courts import order_formulas as formulas
from comity.text.courts import orders as forms
from comity.text.courts.orders import Verb

Voice = Literal["i", "we", "passive", "bare", "outvoted"]
Scope = Literal["whole", "named", "part"]


def _third_person(base: str) -> str:
    verb, space, particle = base.partition(" ")
    stem = verb[:-1] + "ie" if verb.endswith("y") else verb + "e" * verb.endswith(("s", "sh"))
    return f"{stem}s{space}{particle}"


_BASES = {verb.base: verb for verb in forms.VERBS}
_THIRD_PERSON = {_third_person(verb.base): verb for verb in forms.VERBS}
_PARTICIPLES = {verb.participle: verb for verb in forms.VERBS}
_VERB_FORMS = {*_BASES, *_THIRD_PERSON, *_PARTICIPLES, *forms.INTRANSITIVE}
_ONE_POINT = re.compile(formulas.ONE_POINT)
_OBJECT_REACH = 11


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
    noun: str
    voice: Voice
    """`bare` is "Appeal dismissed."; `outvoted` is "I would have allowed the appeal"."""
    scope: Scope = "named"
    """Whether it is made on "the appeal", on "Quill's appeal", or on one issue in an appeal."""
    leans: bool = False
    """Whether what is disposed of is named only in the sentence before."""


def order_clauses(sentence: str, before: str = "") -> list[Clause]:
    """The orders that a sentence makes. `before` is the sentence to which "it" may refer."""
    parse = _Parse(own_words(sentence), before)
    found = (parse.clause(at) for at, word in enumerate(parse.words) if word in _VERB_FORMS)
    return [clause for clause in found if clause]


def holds_formula(sentence: str, formula: str) -> bool:
    """Whether a sentence uses a set phrase as its own: "There will be judgment for..."."""
    found = re.search(formula, sentence.lower())
    if not found:
        return False
    before = own_words(sentence[: found.start()])
    return is_asserted([*before, "", *own_words(sentence[found.end() :])], len(before))


@dataclass(frozen=True, slots=True)
class _Parse:
    words: list[str]
    before: str

    def clause(self, at: int) -> Clause | None:
        words = self.words
        clause = self._active(at) or self._passive(at) or self._bare(at) or self._with_costs(at)
        if not clause or not is_asserted(words, at):
            return None
        if words[at].startswith("answer") and forms.ANSWERS.isdisjoint(words[at : at + REACH]):
            return None
        near = " ".join(words[max(at - 9, 0) : at + 9])
        return replace(clause, scope="part") if _ONE_POINT.search(near) else clause

    def _active(self, at: int) -> Clause | None:
        """As in "We therefore dismiss the appeal" and "The Court grants the motion"."""
        words = self.words
        word, head = words[at], skip_back(words, at, forms.ASIDES)
        if all(len(label) < 3 and label not in forms.FIRST_PERSON for label in words[:at]):
            return self._imperative(at)
        if head < 0 or words[head] in forms.NOT_NOW - {"to"}:
            return None
        if word in _PARTICIPLES and words[head] == "have":
            speaker = skip_back(words, head, forms.ASIDES)
            if words[speaker] in forms.FIRST_PERSON and "would" in words[speaker:head]:
                return self._with_object(_PARTICIPLES[word], at, "outvoted")
        verb = _BASES.get(word) or _THIRD_PERSON.get(word)
        if verb is None or words[at - 1] in ("the", "this", "our"):
            return None
        if words[head] == "to":
            speakers = words[max(head - 7, 0) : head] * (words[head - 1] in forms.RESOLVED_TO)
        elif words[head] in ("and", "but", ")", ";") or "," in words[head:at]:
            speakers = words[max(head - REACH, 0) : head + 1]
        else:
            speakers = words[max(head - (words[head] in forms.COURT_ITSELF), 0) : head + 1]
        person = next((w for w in reversed(speakers) if w in forms.FIRST_PERSON), None)
        if person and word in _BASES:
            return self._with_object(verb, at, "i" if person == "i" else "we")
        has_modal = not (forms.MODALS - {"would"}).isdisjoint(words[max(head - 6, 0) : at])
        pairs = [pair for pair in pairwise(speakers) if pair[1] in forms.COURT_ITSELF]
        if (word in _THIRD_PERSON or has_modal) and any(d in forms.OWN_COURT for d, _ in pairs):
            return self._with_object(verb, at, "we")
        return None

    def _imperative(self, at: int) -> Clause | None:
        """An item in a list of orders: "(1) Dismiss the appeal"."""
        verb = _BASES.get(self.words[at]) or _THIRD_PERSON.get(self.words[at])
        has_object = self.words[at + 1 : at + 2] == ["the"] and "to" not in self.words[:at]
        return self._with_object(verb, at, "passive") if verb and has_object else None

    def _with_object(self, verb: Verb, at: int, voice: Voice) -> Clause | None:
        words = self.words
        if words[max(at - 3, 0) : at].count("which"):
            return self._referred_to(verb, at, voice)
        following = words[at + 1 : at + 1 + _OBJECT_REACH]
        is_appellate = verb.base in forms.APPELLATE_VERBS
        if following[:2] == [",", "that"]:
            return None
        if is_appellate and (not following or following[0] in forms.NO_OBJECT):
            return _clause(verb, "judgment", voice, "named" if following else "whole")
        for offset, word in enumerate(following):
            if NOUNS.get(word) in _nouns(verb):
                if verb.base != "grant" and not forms.INDEFINITE.isdisjoint(following[:offset]):
                    return None
                return self._on_noun(verb, at + 1 + offset, voice)
            if offset < 2 and word in forms.PRONOUNS:
                return self._referred_to(verb, at, voice)
            if word == ";" or (word in ("that", "to") and (offset or verb.base != "allow")):
                break
        if is_appellate and not forms.COURTS_BELOW.isdisjoint(following):
            return _clause(verb, "judgment", voice)
        return None

    def _on_noun(self, verb: Verb, at: int, voice: Voice) -> Clause | None:
        words = self.words
        is_whole = words[at - 1] in ("the", "this", "these", "present")
        # The last noun of a compound is its head: "writ petition".
        while at + 1 < len(words) and NOUNS.get(words[at + 1]) in forms.PROCEEDINGS | forms.RULINGS:
            at += 1
        is_whole &= forms.QUALIFIERS.isdisjoint(words[at + 1 : at + 2])
        return _clause(verb, NOUNS[words[at]], voice, "whole" if is_whole else "named")

    def _passive(self, at: int) -> Clause | None:
        """As in "The appeal must be dismissed" and "The claim fails"."""
        words = self.words
        if words[at] in forms.INTRANSITIVE:
            if "to" in words[at + 1 : at + 3] and "extent" not in words[at + 1 : at + 6]:
                return None
            verb, head = _BASES[forms.INTRANSITIVE[words[at]]], at
        elif words[at] in _PARTICIPLES:
            verb, head = _PARTICIPLES[words[at]], self._auxiliary(at)
        else:
            return None
        if words[at + 1 : at + 2] == ["by"] and forms.OWN_AGENTS.isdisjoint(words[at + 2 : at + 4]):
            return None
        last = skip_back(words, head, forms.FILLERS)
        if last < 0 or words[last] in forms.NOT_NOW or "would" in words[last:head]:
            return None
        if words[last] in forms.PRONOUNS:
            if not forms.AFTER_BARE.issuperset(words[at + 1 : at + 2]):
                return None  # "They will be granted increments."
            clause = self._referred_to(verb, last, "passive")
            return (
                clause
                if clause and (clause.noun in forms.CASES or words[last] != "which")
                else None
            )
        subject = subject_at(words, last, _nouns(verb))
        if subject is None:
            # "There is no merit in this appeal and is dismissed", as Indian courts often put it.
            is_loose = words[last] == "and" and NOUNS.get(words[last - 1]) in forms.APPEALS
            return _clause(verb, "appeal", "passive") if is_loose else None
        clause = self._on_noun(verb, subject, "passive")
        is_part = not forms.QUALIFIERS.isdisjoint(words[at + 1 : at + 2])
        return replace(clause, scope="named") if clause and is_part else clause

    def _auxiliary(self, at: int) -> int:
        """Where the present-tense "is" or "must be" of a participle stands, or -1."""
        words = self.words
        head = skip_back(words, at, forms.ASIDES)
        while (
            head > 0
            and words[head] == "and"
            and (words[head - 1] in _PARTICIPLES or words[head - 1] in forms.JOINED_PARTICIPLES)
        ):
            head = skip_back(words, head - 1, forms.ASIDES)
        if head < 0 or words[head] not in forms.BE:
            return -1
        if words[head - 1 : head + 1] != ["to", "be"]:
            modal = skip_back(words, head, forms.ASIDES - forms.MODALS)
            return modal + 1 if modal >= 0 and words[modal] in forms.MODALS else head
        head = skip_back(words, head - 1, forms.FILLERS)
        if head < 0 or words[head] not in forms.BOUND_TO:
            return -1
        earlier = skip_back(words, head, forms.FILLERS)
        return earlier if earlier >= 0 and words[earlier] in forms.BE else head

    def _referred_to(self, verb: Verb, at: int, voice: Voice) -> Clause | None:
        """The order made on "it": the last thing named in this sentence, or in the one before."""
        for words, leans in ((self.words[:at], False), (own_words(self.before), True)):
            nouns = [NOUNS[w] for w in words if NOUNS.get(w) in THINGS and w not in forms.ASIDES]
            if nouns:
                noun = "appeal" if "appeal" in nouns[-2:] and verb.base == "dismiss" else nouns[-1]
                clause = _clause(verb, noun, voice)
                return clause and replace(clause, leans=leans)
        return None

    def _bare(self, at: int) -> Clause | None:
        """As in "Appeal dismissed with costs" and "Affirmed"."""
        words = self.words
        verb = _PARTICIPLES.get(words[at])
        if verb is None or not forms.AFTER_BARE.issuperset(words[at + 1 : at + 2]):
            return None
        # Single letters are a reporter's initials, or an item's label.
        lead = [word for word in words[:at] if len(word) > 1 and not word.isdecimal()]
        if lead[:1] == ["for"] or not all(
            w in NOUNS or w in _PARTICIPLES or w in forms.BARE_WORDS for w in lead
        ):
            return None
        nouns = [NOUNS[word] for word in lead if word in NOUNS]
        if nouns:
            return _clause(verb, nouns[-1], "bare")
        return _clause(verb, "judgment", "bare") if verb.base in forms.APPELLATE_VERBS else None

    def _with_costs(self, at: int) -> Clause | None:
        """Whatever is now "allowed with costs" is the case, however it is described."""
        words = self.words
        if words[at] in ("allowed", "dismissed") and words[at + 1 : at + 3] == ["with", "costs"]:
            is_present = not forms.BE.isdisjoint(words[at - 3 : at]) or words[at - 1] == "and"
            if is_present and forms.PAST.isdisjoint(words[:at]):
                return _clause(_PARTICIPLES[words[at]], "case", "passive")
        return None


def _nouns(verb: Verb) -> frozenset[str]:
    return forms.PERSONS if verb.base == "acquit" else THINGS


def _clause(verb: Verb, noun: str, voice: Voice, scope: Scope = "named") -> Clause | None:
    if noun not in forms.NARROW_VERBS.get(verb.base, (noun,)):
        return None
    if noun in forms.POINTS and not (verb.base in ("remand", "remit") and noun == "issue"):
        return None
    direction = verb.on_ruling if noun in forms.RULINGS else verb.on_proceeding
    if direction is None or (noun == "question" and verb.base not in ("answer", "remit")):
        return None
    if verb.base in forms.CONSEQUENTIAL_VERBS or (noun in forms.GATEWAYS and direction > 0):
        weight = Weight.CONSEQUENCE
    elif noun in forms.APPEALS or verb.base in forms.APPELLATE_VERBS:
        weight = Weight.APPEAL
    else:
        weight = Weight.RULING if noun in forms.RULINGS else Weight.PROCEEDING
    return Clause(weight, direction, noun, voice, scope)
