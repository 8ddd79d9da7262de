"""Which sentences can stand in a brief, alone or with the one before.

Both tests run on every sentence of a judgment, so each reads little more than a sentence's ends.
"""

import re
from collections.abc import Sequence

from comity.analysis import boilerplate, prose
from comity.text.words import word_set

_SHORT = 14
"""Words. Headings, signatures and lead-ins are seldom longer."""
_FORMULA_LENGTH = 500
"""Characters."""
_MARKER = re.compile(r"""(?:[\s"'“‘]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})\)|\[\d{1,3}\]|\d{1,3}\.\s)*""")
_CLOSERS = "\"'”’)] \n"
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_NOTE_MARK = re.compile(r"[.?!][\"'”’)]*\s?\[?\d{1,3}\]?$")
_APPARATUS = re.compile("|".join((prose.CITATION_SIGNALS, *prose.APPEARANCES)))
_FORMULAS = (
    *boilerplate.STRASBOURG,
    *boilerplate.COMMONWEALTH,
    *boilerplate.UNITED_STATES,
    *boilerplate.SIGNPOSTS,
)
_FORMULA = re.compile(f"{boilerplate.DATE}(?:{'|'.join(_FORMULAS)})")
_LETTERED = re.compile(r"(?:[A-H]|[IVX]{1,4})\. [A-Z]")
_APPEARED_FOR = re.compile(prose.APPEARED_FOR)
_VERBLESS = re.compile(prose.VERBLESS_STATEMENTS)
_ANNOUNCEMENT = re.compile(prose.ANNOUNCEMENTS)
_DANGLING = re.compile(
    r"(?:\b(?:and|or|of|the|v|vs|mr|mrs|dr|nos|viz|i\.e|e\.g)\.?|\b(?:an?|by|for|in|that|to|with)|[,(])$"
)
_CAPITAL = re.compile(r"[A-Z](?!os?\b)")
_REFERENCE = re.compile(r"\d| vs?\.? ")
_COMMON_VERBS = (prose.VERBS | prose.COMMON_REGULAR_VERBS) - {"may"}  # also a month
_NAME_PARTICLES = word_set("de van von du da di al el bin")


def is_citable(text: str) -> bool:
    """Whether `text` says something: not a bare citation, heading, formula or fragment."""
    text = text.strip()
    marker = _MARKER.match(text)
    body = text[marker.end() :] if marker else text
    lowered = body.lower()
    tokens = lowered.split(None, _SHORT + 1)
    if len(tokens) < 2 or _APPARATUS.match(lowered) or _starts_midway(body, tokens[0]):
        return False
    if text.startswith(("(", "“", '"')) and body[0].islower():
        return False  # an item of a list, or the rest of a quotation, which needs its lead-in
    if _FORMULA.match(lowered, 0, _FORMULA_LENGTH):
        return False
    if _VERBLESS.match(lowered):
        return len(tokens) > 3
    if lowered.endswith((":", ":-", ": -", ":—", ":–", "—")):
        return _says_more_than_a_lead_in(lowered)
    if not has_a_stop(lowered) and not _is_whole(body, len(tokens)):
        return False
    if len(tokens) <= _SHORT and (_ANNOUNCEMENT.search(lowered) or _DANGLING.search(lowered)):
        return False
    # Most sentences show a common verb before any bracket, and need no closer reading.
    plain = lowered.partition("(")[0].split(None, _SHORT) if "(" in lowered else tokens
    if not _COMMON_VERBS.isdisjoint(plain):
        return not (len(tokens) <= _SHORT and body.isupper() and not body.endswith("."))
    return _has_verb(body) and not _APPEARED_FOR.search(lowered[-90:])


def has_a_stop(text: str) -> bool:
    """Whether `text` ends as a sentence does, inside any closing marks."""
    return text.rstrip(_CLOSERS).endswith((".", "?", "!"))


def _starts_midway(body: str, first: str) -> bool:
    if body[0] in ",;:.)":
        return True
    if not body.startswith(first) or not first.isalpha() or first in _NAME_PARTICLES:
        return False
    # A small first letter means nothing in a lower-cased corpus, where a stray "No" may survive.
    return _CAPITAL.search(body) is not None


def _is_whole(body: str, length: int) -> bool:
    """Whether text that does not end in a full stop is a sentence all the same."""
    if _NOTE_MARK.search(body[-10:]):
        return True
    if _DANGLING.search(body[-6:]) or _LETTERED.match(body):
        return False
    if body.endswith(";"):
        return body[0].isupper()
    return length > _SHORT or (length > 3 and not _CAPITAL.search(body))


def _says_more_than_a_lead_in(lowered: str) -> bool:
    if "the following" in lowered[-40:]:
        return False
    clause = lowered.partition(" that ")[2]
    return clause.count(" ") >= 8 or lowered.count(" ") >= 40


def _has_verb(body: str) -> bool:
    """Whether there is a verb outside brackets. Where case is kept, names cannot supply one."""
    if "(" in body or "[" in body:
        body = _BRACKETED.sub(" ", _BRACKETED.sub(" ", body))
    tokens = (body.lower() if body.isupper() else body[:1].lower() + body[1:]).split()
    plain = [word for token in tokens if (word := token.strip(".,;:?!\"'“”‘’")).isalpha()]
    # No list holds every verb, so a long enough run of prose is taken to have one.
    needed = _SHORT if _REFERENCE.search(body) else _SHORT // 2
    if sum(word.islower() for word in plain) > max(needed, len(tokens) // 2):
        return True
    return any(
        word.islower() and _may_be_verb(word, before)
        for before, word in zip(["", *plain], plain, strict=False)
    )


def _may_be_verb(word: str, before: str) -> bool:
    if not before:
        return word in prose.OPENING_VERBS
    if word in prose.VERBS or before.lower() in ("we", "i", "they"):
        return True
    if before in prose.BEFORE_NOUNS:
        return False
    if word.endswith("ed"):
        return word not in prose.NOUNS_IN_ED
    third_person = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return third_person and word not in prose.NOUNS_IN_S


_LINK = re.compile(prose.LINKS)
_ORDINAL = re.compile(rf"(?ai)\W*({'|'.join(prose.ORDINALS)})(?:ly\b|,)")
_ORDINAL_REACH = 40
"""Sentences."""
_BEFORE_THE_SUBJECT = re.compile(f"(?:{prose.BEFORE_THE_SUBJECT}){{0,2}}")
_CONTINUATION = re.compile("|".join((*prose.CONTINUATIONS, prose.VERDICTS)))
_A_CASE = re.compile(prose.A_CASE)
_EMPTY_IT = re.compile(prose.EMPTY_IT)
_LATE_PRONOUN = re.compile(prose.LATE_PRONOUN)
_POINTERS = [re.compile(pointer) for pointer in prose.POINTERS]
_ENDS_ON_SO = re.compile(prose.ENDS_ON_SO)
_POINTER_REACH = 110
"""Characters. Further on, a sentence mostly holds what it points to."""


def leans_on_previous(text: str) -> bool:
    """Whether `text` cannot be understood, or would mislead, without the sentence before it."""
    text = text.strip()
    marker = _MARKER.match(text, 0, 20)
    opening = text[marker.end() if marker else 0 :][:200].lower()
    if _LINK.match(opening):
        return True
    preface = _BEFORE_THE_SUBJECT.match(opening)
    rest = opening[preface.end() :] if preface else opening
    if _CONTINUATION.match(rest):
        return True
    first, second, *_ = *rest.replace(",", " ").split(None, 2), "", ""
    if first in ("this", "these"):
        return second not in prose.THE_MATTER_IN_HAND and not _A_CASE.match(rest)
    if first in ("that", "those", "he"):
        return second not in ("the", "a", "an", "who")  # "That the fee was due is agreed"
    if first == "it":
        return not _EMPTY_IT.match(rest)
    if first in prose.REFERRING or _LATE_PRONOUN.match(rest):
        return True
    for pointer in (*_POINTERS, _ENDS_ON_SO) if " so" in rest else _POINTERS:
        if (found := pointer.search(rest)) and found.start() < _POINTER_REACH:
            return True
    return False


def find_antecedent(texts: Sequence[str], index: int) -> int | None:
    """The sentence that a sentence needs, if any. "Secondly" needs the one that says "First".

    Where that one cannot be found, it is given its own index.
    """
    ordinal = _ORDINAL.match(texts[index])
    if index == 0 or not (ordinal or leans_on_previous(texts[index])):
        return None
    if ordinal and (rank := prose.ORDINALS.index(ordinal[1].lower())):
        earlier = range(index - 1, max(index - _ORDINAL_REACH, -1), -1)
        counted = (i for i in earlier if prose.ORDINALS[rank - 1] in texts[i][:40].lower())
        return next(counted, index)
    return index - 1
