"""A sentence as words, and what its grammar says of the verb at some place in it."""

import re
from itertools import pairwise

from comity.text.courts import orders as forms

# How many words away a subject or a reporting verb may be.
REACH = 60
_SPEAKER = 9

_WORD = re.compile(rf"(?:{'|'.join(forms.PHRASES)})\b|\w+(?:['’]s?)?|[,;:()]")
# Quotations, and the "(i)" of a list, which is not a judge.
_NOT_OWN = re.compile(r"\(i\)|“[^“”]*(?:”|$)|‘[^‘’]*(?:’(?!\w)|$)|(?<!\S)\"\S[^\"]*(?:\"|$)")

THINGS = forms.PROCEEDINGS | forms.RULINGS | forms.POINTS
# Each noun that matters, by its singular and its plural.
NOUNS = {
    form: noun
    for noun in THINGS | forms.PERSONS
    for plural in [re.sub(r"( of .*|$)", r"s\1", noun, count=1).replace("tys", "ties")]
    for form in (noun, plural, *(n.replace("-", gap) for n in (noun, plural) for gap in ("", " ")))
}


def own_words(sentence: str) -> list[str]:
    """The words and the marks between clauses, in lower case, less whatever is quoted."""
    return _WORD.findall(_NOT_OWN.sub(" ", sentence).lower())


def skip_back(words: list[str], at: int, skipped: frozenset[str]) -> int:
    """The index of the last word before `at` that is not skipped, or -1."""
    at -= 1
    while at >= 0 and words[at] in skipped:
        at -= 1
    return at


def is_asserted(words: list[str], at: int) -> bool:
    """Whether the court itself says, without condition, what the verb at `at` says."""
    return not (_is_supposed(words, at) or _is_reported(words, at) or _is_anothers(words, at))


def _is_supposed(words: list[str], at: int) -> bool:
    """As in "If that is right, the appeal must be allowed"."""
    for index in range(max(at - REACH, 0), at):
        word = words[index]
        opens_clause = index == 0 or words[index - 1] in forms.CLAUSE_MARKS
        if word in forms.CONDITIONS and (opens_clause or "," not in words[index:at]):
            return True
        is_inverted = (
            word in forms.INVERTED_CONDITIONS and words[index + 1] in forms.SUBJECT_OPENERS
        )
        if opens_clause and is_inverted:
            return True
    return not forms.CONDITIONS.isdisjoint(words[at + 1 : at + 4])


def _is_reported(words: list[str], at: int) -> bool:
    """As in "Counsel submits that...", however far on the order comes, or "..., he says"."""
    after = words[at + 1 : at + REACH]
    if any(word in forms.PLEADING and mark == "," for word, mark in pairwise([*after, ","])):
        return True
    for index in range(at - 1, max(at - REACH, -1), -1):
        word = words[index]
        if word in forms.FIRST_PERSON and (index == 0 or words[index - 1] not in ("that", ":")):
            return False
        introduces = not {"that", ":"}.isdisjoint(words[index + 1 : min(index + 5, at)])
        is_cue = word in forms.PLEADING or (word in forms.REPORTING and introduces)
        if is_cue and not _is_own(words[max(index - _SPEAKER, 0) : index + 1]):
            return True
    return False


def _is_anothers(words: list[str], at: int) -> bool:
    """A clause that hangs on "that" is the court's only if the words before it are."""
    for index in range(at - 1, max(at - REACH, 0), -1):
        word, earlier = words[index], words[index - 1]
        # "...that it was wrong and should be set aside" is still one clause.
        is_break = word in (",", ";", "and", "but") and words[index + 1] != "should"
        if is_break or (word in forms.FIRST_PERSON and earlier != "that"):
            return False
        is_link = word == "why" or (word == "that" and earlier not in forms.BEFORE_DETERMINER)
        if is_link or (word == ":" and "was" in words[max(index - 4, 0) : index]):
            lead_in = words[max(index - _SPEAKER, 0) : index]
            is_denied = not forms.DENIALS.isdisjoint(lead_in[-4:]) and "doubt" not in lead_in
            return (
                is_denied
                or "was" in lead_in[-3:]
                or not (_is_own(lead_in) or not forms.CONSEQUENCES.isdisjoint(lead_in))
            )
    return False


def _is_own(lead_in: list[str]) -> bool:
    """Whether the words that introduce a statement make it this court's."""
    if lead_in[-1] in forms.PLEADING:
        return not forms.FIRST_PERSON.isdisjoint(lead_in[-3:])
    if lead_in[-1] in forms.STANDPOINTS and lead_in[-2:-1] not in (["my"], ["our"], ["the"]):
        return lead_in[-3:-2] in (["my"], ["our"], ["the"]) and not lead_in[-2].endswith("s")
    is_impersonal = len(lead_in) <= 2 or not forms.BE.isdisjoint(lead_in)
    return not forms.OWN_VOICE.isdisjoint(lead_in) or (
        is_impersonal and not forms.PRONOUNCING.isdisjoint(lead_in[-2:])
    )


def subject_at(words: list[str], last: int, nouns: frozenset[str]) -> int | None:
    """The index of the nearest of `nouns` up to `last` that no preposition governs.

    None also where it is indefinite: "an appeal must be dismissed" states a rule.
    """
    for at in range(last, max(last - REACH, -1), -1):
        word = words[at]
        if word in (";", ":") or (word == "that" and words[at - 1] not in forms.PREPOSITIONS):
            break
        if NOUNS.get(word) in nouns:
            opener = _opener(words, at)
            if opener in forms.INDEFINITE and NOUNS[word] not in forms.BENEFITS:
                break
            if opener not in forms.PREPOSITIONS:
                return at
    return None


def _opener(words: list[str], at: int) -> str:
    """The preposition that governs the noun at `at`, or else its determiner, or ""."""
    for index in range(at - 1, max(at - 7, -1), -1):
        word = words[index]
        if word in forms.DEFINITE or word in forms.INDEFINITE:
            earlier = skip_back(words, index, forms.DEFINITE)
            is_governed = earlier >= 0 and words[earlier] in forms.PREPOSITIONS
            is_counted = words[max(earlier - 1, 0)] in ("each", "both", "all")
            return words[earlier] if is_governed and not is_counted else word
        if word in forms.PREPOSITIONS:
            return word
        if word in forms.CONCLUSIVE or word in (",", "circumstances"):
            break
    return ""
