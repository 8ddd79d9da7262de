"""A sentence as words, and what its grammar says of the verb at some place in it."""

import re

from comity.text.courts import orders as forms

# How many words away a subject or a reporting verb may be.
REACH = 60

_WORD = re.compile(rf"(?:{'|'.join(forms.PHRASES)})\b|\w+(?:['’]s?)?|[,;:()]")
_QUOTED = re.compile(r"“[^“”]*(?:”|$)|‘[^‘’]*(?:’(?!\w)|$)|(?<!\S)\"\S[^\"]*(?:\"|$)")

THINGS = forms.PROCEEDINGS | forms.RULINGS | forms.POINTS
# Each noun that matters, by its singular and its plural.
NOUNS = {
    form: noun
    for noun in THINGS | forms.PERSONS
    for plural in [re.sub(r"( of .*|$)", r"s\1", noun, count=1)]
    for form in (noun, plural, *(n.replace("-", gap) for n in (noun, plural) for gap in ("", " ")))
}


def own_words(sentence: str) -> list[str]:
    """The words and the marks between clauses, in lower case, less whatever is quoted."""
    return _WORD.findall(_QUOTED.sub(" ", sentence).lower())


def skip_back(words: list[str], at: int, skipped: frozenset[str]) -> int:
    """The index of the last word before `at` that is not skipped, or -1."""
    at -= 1
    while at >= 0 and words[at] in skipped:
        at -= 1
    return at


def is_supposed(words: list[str], at: int) -> bool:
    """As in "If that is right, the appeal must be allowed"."""
    start = max(at - REACH, 0)
    openers = [
        words[index : index + 2]
        for index in range(start, at)
        if words[index] in forms.INVERTED_CONDITIONS and (index == 0 or words[index - 1] == ",")
    ]
    return (
        not forms.CONDITIONS.isdisjoint(words[start:at])
        or not forms.CONDITIONS.isdisjoint(words[at + 1 : at + 4])
        or any(second in forms.SUBJECT_OPENERS for _, second in openers)
    )


def is_reported(words: list[str], at: int) -> bool:
    """As in "Counsel submits that the appeal should be allowed"."""
    for index in range(at - 1, max(at - REACH, -1), -1):
        word = words[index]
        if word in forms.FIRST_PERSON and (index == 0 or words[index - 1] not in ("that", ":")):
            return False
        introduces = not {"that", ":"}.isdisjoint(words[index + 1 : min(index + 5, at)])
        if word in forms.PLEADING or (word in forms.REPORTING and introduces):
            speaker = words[max(index - 4, 0) : index]
            is_own = not {"i", "we", "my", "our", "reasons"}.isdisjoint(speaker) or (
                word in forms.PRONOUNCING and (index == 0 or not forms.BE.isdisjoint(speaker))
            )
            if not is_own:
                return True
    return False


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
