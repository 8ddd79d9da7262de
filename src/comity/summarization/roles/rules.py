"""Settle a role from the classifier's odds, the speaker, the court's sections and set phrases.

The corpora seldom mark the issue and file most procedural steps under facts, so phrases tell those.
"""

import re

from comity.corpora.roles import ROLES, Role
from comity.documents.judgment import Section
from comity.summarization.roles.context import Floats
from comity.summarization.speakers import Voice
from comity.text.courts import role_cues

_ISSUE = re.compile("|".join(role_cues.ISSUE))
_COMPLAINT = re.compile(role_cues.COMPLAINT)
_ORDER = re.compile("|".join(role_cues.ORDER))
_PROCEDURE = re.compile(role_cues.PROCEDURE)
_READ = 500
"""Characters searched for a phrase."""

# Added to the log-odds. A heading is evidence, not proof: its section may have run on unmarked.
_SECTION_ODDS: dict[Section | None, dict[Role, float]] = {
    "procedure": {"history": 3, "facts": 1.5},
    "facts": {"facts": 3, "history": 1.5},
    "law": {"law": 3},
    "reasoning": {"reasoning": 2, "law": 1.5, "order": 2},
    "order": {"order": 3, "reasoning": 2},
}
_AUTHORITY_ODDS = 1.5
_ORDER_ODDS = 2.5


def states_the_issue(text: str) -> bool:
    lowered = text[:_READ].lower()
    return any(word in lowered for word in role_cues.ISSUE_WORDS) and bool(_ISSUE.search(lowered))


def settle(text: str, log_odds: Floats, voice: Voice, section: Section | None) -> Role:
    """The sentence's role, which never contradicts its speaker."""
    lowered = text[:_READ].lower()
    if voice.holder == "court_below":
        return "history"
    if voice.holder == "party" and not voice.quoted:
        complains = section != "facts" and _COMPLAINT.search(lowered)
        return "issue" if complains else "argument"
    odds = dict(zip(ROLES, log_odds.tolist(), strict=True))
    for role, more in _SECTION_ODDS.get(section, {}).items():
        odds[role] += more
    if voice.holder == "authority":
        odds["law"] += _AUTHORITY_ODDS * (1 + voice.stated)
    if voice.quoted:
        odds["law"] = max(odds["law"], odds["reasoning"])
        return _likeliest(odds, "facts", "law", "order" if section == "order" else "law")
    if voice.holder == "court" and states_the_issue(text):
        return "issue"
    role = _likeliest(odds, "facts", "history", "law", "reasoning")
    if odds["order"] + _ORDER_ODDS > odds[role] and _ORDER.search(lowered):
        return "order"
    if section == "order" and odds["order"] > odds[role]:
        return "order"
    if role == "facts" and _PROCEDURE.search(lowered):
        return "history"
    return role


def _likeliest(odds: dict[Role, float], *roles: Role) -> Role:
    return max(roles, key=odds.__getitem__)
