"""Who a clause is about."""

import re
from typing import Literal, NamedTuple, cast

from comity.text.courts import voices

Kind = Literal[
    "court",  # the court that is giving judgment
    "party",
    "person",  # Mr or Ms Someone: counsel, a party or a witness
    "lower",
    "higher",
    "some_court",
    "judge",  # a judge by name, who may have sat below or in an earlier case
    "pronoun",
    "dissenter",
    "witness",
    "unknown",
]


class Subject(NamedTuple):
    kind: Kind
    name: str = ""
    """As written. For a person or a judge, the surname."""


_MENTION = re.compile(
    rf"\b(?:(?P<court>{voices.THIS_COURT})|(?P<dissenter>{voices.DISSENTERS})"
    rf"|(?P<higher>{voices.HIGHER_COURTS})|(?P<lower>{voices.LOWER_COURTS})"
    rf"|(?P<party>{voices.PARTIES})|(?P<person>{voices.TITLES})|(?P<witness>{voices.WITNESSES})"
    rf"|(?P<some_court>{voices.SOME_COURT})|(?P<pronoun>{voices.PRONOUNS}))\b"
)
_NAMED_JUDGE = re.compile(voices.A_NAMED_JUDGE)
_SURNAME = re.compile(r"\.?(?: ([A-Z][\w'’.-]*[a-z]\b)| [A-Z]\.?)*")


def subject_of(lead: str) -> Subject:
    """The subject of the verb that follows `lead`: in its own clause if one is named there."""
    opening, _, clause = lead.rpartition(", ")
    if opening and clause.startswith("who "):
        return first_mention(opening.rpartition(", ")[2][-40:], governed=True) or Subject("unknown")
    found = first_mention(clause) or (first_mention(lead) if opening else None)
    if found:
        return found
    named = [word.strip(",") for word in lead.split()[-4:] if word not in voices.ADVERBS]
    return Subject("unknown", named[-1] if named else "")


def first_mention(text: str, governed: bool = False) -> Subject | None:
    """The first person or court named. Unless `governed`, not "of the judge" or "the judge's"."""
    lowered = text.lower() if text.isascii() else "".join(char.lower()[0] for char in text)
    judge = _NAMED_JUDGE.search(text)
    if judge and not (governed or _acts(lowered, *judge.span())):
        judge = None
    for found in _MENTION.finditer(lowered, 0, judge.start() if judge else len(text)):
        kind, name = cast(Kind, found.lastgroup), text[found.start() : found.end()]
        distant = kind == "pronoun" and lowered.count(" ", found.end()) > 6
        if name == "i" or distant or not (governed or _acts(lowered, *found.span())):
            continue
        surname = _SURNAME.match(text, found.end()) if kind == "person" else None
        return Subject(kind, (surname[1] or "") if surname else name)
    return Subject("judge", judge[1] or judge[2]) if judge else None


def _acts(lowered: str, start: int, end: int) -> bool:
    if lowered.startswith(("'s", "’s"), end):
        return False
    before = lowered[max(start - 40, 0) : start].rpartition(",")[2].split()
    while before and before[-1] in voices.MODIFIERS:
        before.pop()
    return not before or before[-1] not in voices.PREPOSITIONS
