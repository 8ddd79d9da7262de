"""Settle a role from the classifier's odds, the speaker, the court's sections and set phrases.

The corpora seldom mark the issue and file most procedural steps under facts, so phrases tell those.
"""

import math
import re
from dataclasses import dataclass

from comity.corpora.roles import ROLES, Role
from comity.documents.judgment import Section
from comity.summarization.roles.context import Floats
from comity.summarization.speakers import Voice
from comity.summarization.speakers.stance import is_in_the_present
from comity.text.courts import role_cues

_ISSUE = re.compile("|".join(role_cues.ISSUE))
_COMPLAINT = re.compile(role_cues.COMPLAINT)
_ORDER = re.compile("|".join(role_cues.ORDER))
_SUPPOSING = re.compile(role_cues.SUPPOSING)
_FILING = re.compile(role_cues.FILING)
_PROCEDURE = re.compile(f"{role_cues.FILING}|{role_cues.PROCEDURE}")
_ISSUES_HEADING = re.compile(role_cues.ISSUES_HEADING)
_SETTLED_LAW = re.compile(role_cues.SETTLED_LAW)
_ENACTMENT = re.compile(role_cues.ENACTMENT)
_OPERATIVE = re.compile(role_cues.OPERATIVE)
_A_PARTY = re.compile(role_cues.A_PARTY)
_PAST = re.compile(role_cues.PAST_EVENT)
_RULING = re.compile(role_cues.RULING)
_LEGAL = re.compile(role_cues.LEGAL_TERMS)
_DATED = re.compile(role_cues.DATED)
_INTRODUCTION = re.compile(role_cues.INTRODUCTION)
_READ = 500
"""Characters searched for a phrase."""

# Added to the log-odds. A heading is evidence, not proof: its section may have run on unmarked.
_SECTION_ODDS: dict[Section | None, dict[Role, float]] = {
    "procedure": {"history": 5, "facts": 1},
    "facts": {"facts": 3, "history": 1.5},
    "law": {"law": 3},
    "reasoning": {"reasoning": 2, "law": 1.5, "order": 2},
    "order": {"order": 3, "reasoning": 2},
}
_VOICE_ODDS = 1.0
_ORDER_ODDS = 4.0
"""How far the classifier may doubt an order that is worded as one."""
_OPENING = 0.1
"""The share of a judgment in which it sets the scene."""


@dataclass(frozen=True, slots=True)
class Place:
    section: Section | None
    heading: str
    share: float
    """How much of the judgment comes before the sentence."""
    before: str
    """The text of its paragraph, up to the sentence."""


def states_the_issue(text: str) -> bool:
    lowered = text[:_READ].lower()
    if lowered.startswith(role_cues.IN_GENERAL) and " must " in lowered:
        return False
    # The search is slow, and few sentences hold any of the words that it needs.
    return any(word in lowered for word in role_cues.ISSUE_WORDS) and bool(_ISSUE.search(lowered))


def settle(text: str, log_odds: Floats, voice: Voice, place: Place) -> Role:
    """The sentence's role, which never contradicts its speaker."""
    lowered = text[:_READ].lower()
    if voice.holder == "court_below":
        return "history"
    if voice.holder in ("party", "dissenter") and not voice.quoted:
        if place.section != "facts" and _COMPLAINT.search(lowered):
            return "issue"
        return "history" if _was_pleaded_below(log_odds, voice, place) else "argument"
    if _ISSUES_HEADING.match(place.heading) and ("?" in lowered or "whether" in lowered):
        return "issue"
    odds = _weigh(lowered, log_odds, voice, place)
    if voice.quoted:
        odds["law"] = max(odds["law"], odds["reasoning"])
        return _likeliest(odds, "facts", "law", "order" if place.section == "order" else "law")
    asks = text.endswith("?") and place.share < 2 * _OPENING and place.section is None
    if voice.holder == "court" and (asks or states_the_issue(text)):
        return "issue"
    if _ENACTMENT.match(lowered):
        return "law"
    if place.share < _OPENING and _A_PARTY.match(lowered):
        return "facts"
    role = _likeliest(odds, "facts", "history", "law", "reasoning")
    if voice.holder != "court":
        return role
    if _is_the_order(lowered, odds["order"] - odds[role], place):
        return "order"
    if role == "facts":
        return "history" if _PROCEDURE.search(lowered) else role
    narrating = (
        place.share < 0.5 and not voice.carries and place.section not in ("law", "reasoning")
    )
    return "history" if narrating and _FILING.search(lowered, 0, 120) else role


def _was_pleaded_below(log_odds: Floats, voice: Voice, place: Place) -> bool:
    if place.section is not None or voice.announced:
        return place.section in ("facts", "procedure")
    narrative = log_odds[ROLES.index("facts")] > log_odds[ROLES.index("argument")]
    return bool(narrative) and voice.past and place.share < 2 * _OPENING


def _is_the_order(lowered: str, lead: float, place: Place) -> bool:
    """`lead` is how far the classifier prefers the order to any other role."""
    if place.section == "order" and (lead > 0 or _OPERATIVE.match(lowered)):
        return True
    found = _ORDER.search(lowered, 0, _READ // 2) if lead > -_ORDER_ODDS else None
    return found is not None and not _SUPPOSING.search(lowered, 0, found.end())


def _weigh(lowered: str, log_odds: Floats, voice: Voice, place: Place) -> dict[Role, float]:
    """The classifier's odds, with the evidence that its corpora do not keep."""
    odds = dict(zip(ROLES, log_odds.tolist(), strict=True))
    for role, more in _SECTION_ODDS.get(place.section, {}).items():
        odds[role] += more
    if voice.holder == "authority":
        odds["law"] += _VOICE_ODDS * (1 + voice.stated)
    elif _SETTLED_LAW.search(lowered):
        odds["law"] += 2 * _VOICE_ODDS
    elif voice.carries:
        odds["reasoning"] += _VOICE_ODDS
        odds["facts"] -= _VOICE_ODDS
    opening = place.section is None and place.share < _OPENING
    if _is_no_narrative(lowered, voice, place):
        odds["facts"] = odds["history"] = -math.inf
    elif place.section == "facts" or _tells_of_the_past(lowered):
        dated = place.section is None and _DATED.match(lowered) is not None
        odds["facts"] += _VOICE_ODDS * (opening + 2 * dated)
    elif opening and not _LEGAL.search(lowered):
        introduces = not voice.carries and _INTRODUCTION.match(lowered) is not None
        odds["facts"] += _VOICE_ODDS * (1 + 2 * introduces)
    else:
        odds["facts"] -= 2 * _VOICE_ODDS
    return odds


def _is_no_narrative(lowered: str, voice: Voice, place: Place) -> bool:
    """Whether the sentence is a ruling or follows one, or gives a rule or a reason."""
    if voice.holder == "court" and voice.carries:
        own = lowered if voice.stated else ""
        if _RULING.search(f"{place.before.lower()} {own}"):
            return True
    reasons = lowered.startswith("because ") or not role_cues.OBLIGING.isdisjoint(lowered.split())
    return reasons and not voice.quoted and not _tells_of_the_past(lowered)


def _tells_of_the_past(lowered: str) -> bool:
    return bool(_PAST.search(lowered)) or ("ed " in lowered and not is_in_the_present(lowered))


def _likeliest(odds: dict[Role, float], *roles: Role) -> Role:
    return max(roles, key=odds.__getitem__)
