"""Whether the state accepts complaints under the treaty, and did when the events took place."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache

from comity.assessment.questions.account import Account, Sentence
from comity.assessment.questions.days import When, dated_events, written
from comity.assessment.questions.tables import question
from comity.assessment.results import Question
from comity.assessment.states import State, all_states
from comity.assessment.words import fold, without_marks
from comity.text.patterns import lazy_pattern

_RUSSIA_LEFT = date(2022, 9, 16)
_PROTOCOL_IN_FORCE = date(1976, 3, 23)
_ALL_JOINED_BY = date(2006, 1, 1)
"""No state whose date the table leaves out came under the Convention or the Protocol later."""
_DENOUNCED = {
    "Belarus": "with effect from 8 February 2023",
    "Jamaica": "with effect from 23 January 1998",
    "Trinidad and Tobago": "in 2000",
}
_UNNAMED = {
    "echr": "The Court hears complaints only against the 46 states of the Council of Europe",
    "iccpr": "The Committee hears complaints only against parties to the Optional Protocol",
}
_AUTHORITY = lazy_pattern(
    r" (?:\w+ )?(?:police|court|authorit|government|soldier|army|forces|troops|prison|border|state"
    r"|official|officer|minist|prosecut|judge|guard|immigration|migration|security|secret|jail"
    r"|agent|militar|coast|asylum (?:office|board|authorit)|tax|law\b)"
)
_NATIONAL = lazy_pattern(r" (?:national|citizen)")
_RELATIVE = lazy_pattern(r"\b(?:wife|husband|partner|sons?|daughters?|child(?:ren)?) (?:is|are) ")
_ORIGIN = lazy_pattern(
    r"\b(?:from|fled|flee|left|born in|(?:national|citizen)s? of"
    r"|(?:back|deport\w*|remov\w*|extradit\w*|return\w*|expel\w*|expulsion|sen[dt]\w*|flight)"
    r"(?: \w+)? to) (?:the )?$"
)
_ALSO_A_NAME = ("Chad", "Jordan", "Georgia", "India", "Israel", "Dominica", "Wales", "Holland")
_PLACE = lazy_pattern(r"\b(?:in|to|from|of|against) $")
_REMOVAL = "asylum deport extradit refugee removal sent_back"
_MOST_MENTIONS = 60


def ask_state_and_date(account: Account, treaty: str) -> Question | None:
    """Which state it is, or why it may not answer. Nothing where it plainly does."""
    named = _respondents(account)
    if not named:
        text = (
            f"Against which state is the complaint? {_UNNAMED[treaty]}, and only about what "
            "happened or went on after the state joined."
        )
        return question("state and date", treaty, text)
    parties = [state for state in named if not _closed(state, treaty)]
    state = (parties or list(named))[0]
    sentences = [account.sentence_at(named[state])]
    if not (text := _closed(state, treaty)):
        text, dated = _out_of_time(account, state, treaty)
        sentences += dated
    return question("state and date", treaty, text, sentences) if text else None


def _closed(state: State, treaty: str) -> str:
    """Why no complaint can be brought against the state, as a question, or else nothing."""
    if treaty == "echr":
        reason = "" if state.convention else "is not a party to the Convention"
    elif state.name in _DENOUNCED:
        reason = (
            f"denounced the Optional Protocol {_DENOUNCED[state.name]}, and the Committee takes "
            "no communication sent since"
        )
    elif state.protocol == "unknown":
        reason = "may not be a party to the Optional Protocol: check the UN's list"
    elif not state.covenant:
        reason = "is not a party to the Covenant"
    else:
        reason = "" if state.protocol else "is bound by the Covenant, but not its Optional Protocol"
    if not reason:
        return ""
    return (
        f"Is the complaint against {state.in_a_sentence}? It {reason}. Is another state "
        f"responsible, or another procedure open?{_alternative(state, treaty)}"
    )


def _alternative(state: State, treaty: str) -> str:
    if treaty == "iccpr":
        is_open = state.convention and state.name != "Russia"
        return " The state is a party to the European Convention." if is_open else ""
    is_open = state.protocol not in ("", "unknown") and state.name not in _DENOUNCED
    return " The state accepts complaints under the ICCPR." if is_open else ""


def _out_of_time(account: Account, state: State, treaty: str) -> tuple[str, list[Sentence]]:
    if treaty == "echr" and state.name == "Russia":
        latest = next(dated_events(account, latest_first=True), None)
        if latest is None or latest[0].last >= _RUSSIA_LEFT:
            return (
                f"Russia ceased to be a party to the Convention on {written(_RUSSIA_LEFT)}. Did "
                "the acts complained of take place by then? The Court can examine no later ones."
                + _alternative(state, treaty)
            ), [latest[1]] if latest else []
    start = _in_force(state, treaty)
    eve = (start.last if start else _ALL_JOINED_BY) - timedelta(1)
    earliest = next(dated_events(account, latest_first=False, until=eve), None)
    if earliest is None:
        return "", []
    name = "The Convention" if treaty == "echr" else "The Optional Protocol"
    joined = (
        f"{name} came into force for {state.in_a_sentence} {start}."
        if start
        else f"Was {name.replace('The', 'the')} in force for {state.in_a_sentence} at the time?"
    )
    return (
        f"{joined} The account goes back to something {earliest[0]}. Which of the wrongs came "
        "after the state was bound, or went on after it?"
    ), [earliest[1]]


def _in_force(state: State, treaty: str) -> When | None:
    """The Protocol binds a state three months after it ratifies."""
    entry = state.convention if treaty == "echr" else state.protocol
    if entry == "yes":
        return None
    days = (entry, entry) if "-" in entry else (f"{entry}-01-01", f"{entry}-12-31")
    when = When(*map(date.fromisoformat, days))
    if treaty == "echr":
        return when
    return max(when.plus_months(3), When(_PROTOCOL_IN_FORCE, _PROTOCOL_IN_FORCE))


def _respondents(account: Account) -> dict[State, int]:
    """The states that act or where things happen or, failing those, the client's own, by offset."""
    acting: dict[State, int] = {}
    own: dict[State, int] = {}
    for start, end, state, is_adjective in _mentions(account):
        before = account.text[max(start - 40, 0) : start]
        if is_adjective:
            if _AUTHORITY.match(account.text, end):
                acting.setdefault(state, start)
            elif _NATIONAL.match(account.text, end) and not (own and _RELATIVE.search(before)):
                own.setdefault(state, start)
        elif state.name not in _ALSO_A_NAME or _PLACE.search(before):
            found = own if _ORIGIN.search(before) else acting
            found.setdefault(state, start)
    if account.mentions(_REMOVAL):  # The complaint is against the state that would remove.
        return {state: at for state, at in acting.items() if state not in own}
    return acting or own


def _mentions(account: Account) -> Iterator[tuple[int, int, State, bool]]:
    """Each name's offsets, in order. "Guinea" is not found inside "Equatorial Guinea"."""
    names = _names()
    found = sorted(
        (start, -len(name), name, row)
        for word in names.keys() & account.counts.keys()
        for row, (name, _, _) in enumerate(names[word])
        for start in account.find(f"{name} ")
    )
    end = 0
    for start, _, name, row in found[:_MOST_MENTIONS]:
        is_pronoun = name == "us" and account.text[max(start - 4, 0) : start] != "the "
        is_common = name in ("turkey", "china", "polish") and account.written[start].islower()
        if start >= end and not is_pronoun and not is_common:
            end = start + len(name)
            yield start, end, *names[name.partition(" ")[0]][row][1:]


@cache
def _names() -> dict[str, list[tuple[str, State, bool]]]:
    """By its first word: each name, its state, and whether it is an adjective."""
    names: dict[str, list[tuple[str, State, bool]]] = {}
    for state in all_states():
        for name in (state.name, *state.other_names, *state.adjectives):
            plain = without_marks(fold(name))
            names.setdefault(plain.split()[0], []).append((plain, state, name in state.adjectives))
    return names
