"""What one sentence, read alone, says about whose view it gives."""

import re
from dataclasses import dataclass
from typing import Literal

from comity.text.courts import voices

Subject = Literal[
    "court",  # the court that is giving judgment
    "party",
    "person",  # Mr or Ms Someone: counsel, a party or a witness
    "lower",
    "higher",
    "some_court",
    "judge",  # a judge by name, who may have sat below or in an earlier case
    "pronoun",
    "other_opinion",
    "witness",
    "unknown",
]
Act = Literal["argues", "holds", "says", "disposes"]


@dataclass(frozen=True, slots=True)
class Report:
    """A sentence's main clause of reporting: "The judge held", "counsel submits"."""

    subject: Subject
    name: str
    """The subject as written."""
    act: Act
    past: bool
    gives_reasons: bool


_ACTS: dict[str, Act] = {
    **dict.fromkeys(voices.SAYING, "says"),
    **dict.fromkeys(voices.DISPOSING, "disposes"),
    **dict.fromkeys(voices.HOLDING, "holds"),
    **dict.fromkeys(voices.ARGUING, "argues"),
}
_IRREGULAR_PAST = frozenset({"held", "found", "thought", "felt", "said", "wrote", "upheld", "put"})
_NOT_BEFORE_A_VERB = frozenset(
    {"the", "a", "an", "his", "its", "their", "this", "these", "not", "to", "of", "any", "no"}
)
_PUNCTUATION = str.maketrans(dict.fromkeys(",.:;", " "))
_SUBJECTS = re.compile(
    rf"\b(?:(?P<court>{voices.THIS_COURT})|(?P<other_opinion>{voices.OTHER_OPINIONS})"
    rf"|(?P<higher>{voices.HIGHER_COURTS})|(?P<lower>{voices.LOWER_COURTS})"
    rf"|(?P<party>{voices.PARTIES})|(?P<person>{voices.TITLES})|(?P<witness>{voices.WITNESSES})"
    rf"|(?P<some_court>{voices.SOME_COURT})|(?P<pronoun>{voices.PRONOUNS}))\b"
)
_NAMED_JUDGE = re.compile(voices.A_NAMED_JUDGE)
_POSITION = re.compile(voices.A_PARTYS_POSITION)
_REASON = re.compile(voices.A_COURTS_REASON)
_IN_THE_VIEW_OF = re.compile(
    r"\b(?:according to ([^,]{2,60})|in ([^,]{2,40}?)(?:['’]s?)? (submission|view|opinion)\b"
    r"|in the (?:view|opinion) of ([^,]{2,50}))"
)
_GIVING_REASONS = re.compile(voices.GIVING_REASONS)
_VERDICT = re.compile(voices.VERDICTS)
_CONCEDING = re.compile(voices.CONCEDING)
_ANSWERING = re.compile(voices.ANSWERING)
_ASIDE = re.compile(
    r"\([^()]{0,200}\)|“[^“”]{0,600}”|\"\w[^\"]{0,600}\"|\b[Aa]s (?:I|we) [^,]{1,40},"
)
_ADOPTING = re.compile(r"(?:^|, |\b(?:but|and|for) )as (?!to|regards|for|a |an |such)[^,]{0,60}$")
_CLAUSE_FOLLOWS = re.compile(
    r"[^.;]{0,70}?\bthat\b|\s*[,:]|\.?$| (?:the|he|she|it|they|there) \w+ (?:is|was|had)"
)
_PASSIVE = re.compile(
    r"\b(?:is|was|are|were|be|been|being)(?: \w+ly| also| then| further| next)? $"
)
_REACH = 400
"""Characters. A sentence has named its speaker by then, if it ever does."""


def without_asides(text: str) -> str:
    """The sentence's own words: no brackets, and no words in quotation marks."""
    return _ASIDE.sub("", text[: 2 * _REACH])


def find_report(text: str) -> Report | None:
    """The first clause that reports a view. `text` has no asides."""
    head = text[:_REACH]
    lowered = head.lower()
    if len(lowered) != len(head):
        head = lowered
    tokens = lowered.translate(_PUNCTUATION).split()
    report = None
    if not _ACTS.keys().isdisjoint(tokens):
        report = _by_verb(head, lowered, tokens)
    return report or _by_phrase(head, lowered)


def _by_verb(head: str, lowered: str, tokens: list[str]) -> Report | None:
    end = 0
    for index, token in enumerate(tokens):
        start = lowered.find(token, end)
        end = start + len(token)
        if token == "that" and index > 2:
            return None  # any later verb belongs to a subordinate clause
        act = _ACTS.get(token)
        if act is None or not index or not _is_a_verb(tokens, index):
            continue
        lead = lowered[:start]
        clause = bool(_CLAUSE_FOLLOWS.match(lowered, end))
        if token in voices.ARGUING_WITH_A_CLAUSE and not clause:
            continue
        subject, name = _subject(head[:start], lead)
        if _PASSIVE.search(lead[-24:]) and token != "satisfied":
            subject, name = _agent(head[end:], lowered[end:], act, subject, clause)
        if subject == "unknown" and act != "argues" and (act != "says" or not name):
            continue
        if _ADOPTING.search(lead[-70:]) or (_CONCEDING.match(lead) and "," not in lead):
            return Report("court", name, act, past=False, gives_reasons=False)
        past = token.endswith("ed") or token in _IRREGULAR_PAST or _is_past_idiom(tokens, index)
        reasons = act != "disposes" or bool(_GIVING_REASONS.search(lowered, end))
        return Report(subject, name, act, past, reasons)
    return None


def _is_past_idiom(tokens: list[str], index: int) -> bool:
    """ "went on to hold", "took the view", "set aside" and their like."""
    before = tokens[max(index - 4, 0) : index]
    return any(
        word in before for word in ("went", "took", "was", "came", "reached", "set", "sought")
    )


def _is_a_verb(tokens: list[str], index: int) -> bool:
    token, before = tokens[index], tokens[index - 1]
    if token in ("view", "conclusion"):
        return _is_past_idiom(tokens, index) and tokens[index + 1 : index + 2] == ["that"]
    if before == "to":
        return index > 1 and tokens[index - 2] in ("on", "sought", "seeks", "seek")
    return before not in _NOT_BEFORE_A_VERB and not before.endswith(("'s", "’s"))


def _subject(cased: str, lead: str) -> tuple[Subject, str]:
    """The first person or court in `lead` that no preposition governs and that owns nothing."""
    judge = _NAMED_JUDGE.search(cased)
    if judge and _is_governed(lead, judge.start()):
        judge = None
    for found in _SUBJECTS.finditer(lead):
        if judge and judge.start() <= found.start():
            break
        owns = lead.startswith(("'s", "’s"), found.end()) and "counsel" not in lead
        distant = found.lastgroup == "pronoun" and lead.count(" ", found.end()) > 6
        numeral = found[0] == "i" and cased[found.start()] != "I"
        if not (owns or distant or numeral or _is_governed(lead, found.start())):
            return found.lastgroup, cased[found.start() : found.end()]  # type: ignore[return-value]
    if judge:
        return "judge", judge[1] or judge[2]
    names = [word for word in cased.split()[-3:] if word[0].isupper() and word != "The"]
    return "unknown", names[-1].strip(",") if names else ""


def _is_governed(lead: str, start: int) -> bool:
    before = lead[max(start - 40, 0) : start].rpartition(",")[2].split()
    while before and before[-1] in voices.MODIFIERS:
        before.pop()
    return bool(before) and before[-1] in voices.PREPOSITIONS


def _agent(cased: str, tail: str, act: Act, subject: Subject, clause: bool) -> tuple[Subject, str]:
    """Who acts in a passive clause: "was dismissed by the judge", "it was held that"."""
    by = tail.find(" by ", 0, 60)
    if by >= 0 and " that " not in tail[:by]:
        return _subject(cased[by + 4 : by + 60], tail[by + 4 : by + 60])
    if subject != "pronoun" or not clause or act == "disposes":
        return "unknown", ""
    if act == "says" and " behalf of " in tail[:40]:
        return "party", ""
    return ("some_court", "it") if act == "holds" else ("unknown", "")


def _by_phrase(head: str, lowered: str) -> Report | None:
    """A report without a verb of reporting: "Her case is that", "In the judge's view"."""
    if " that" in lowered:
        if any(f"{verb} that" in lowered for verb in (" is", " was", " are", " were", ",")):
            if found := _POSITION.search(lowered, 0, 200):
                return Report("party", "", "argues", " was that" in found[0], gives_reasons=True)
            if found := _REASON.search(lowered, 0, 160):
                return _report_by(head, lowered, 0, found.end(), "holds")
    if not any(word in lowered for word in ("according to", " view", " opinion", " submission")):
        return None
    if found := _IN_THE_VIEW_OF.search(lowered, 0, 120):
        if found[3] == "submission":
            return Report("party", "", "argues", past=False, gives_reasons=True)
        return _report_by(
            head, lowered, *found.span(2 if found[2] else found.lastindex or 0), "says"
        )
    return None


def _report_by(head: str, lowered: str, start: int, end: int, act: Act) -> Report | None:
    phrase = lowered[start:end]
    if phrase.startswith(("his ", "her ", "its ", "their ")) or phrase in voices.POSSESSIVES:
        return Report("pronoun", phrase, act, past=True, gives_reasons=True)
    if judge := _NAMED_JUDGE.search(head, start, end):
        return Report("judge", judge[1] or judge[2], act, past=True, gives_reasons=True)
    if found := _SUBJECTS.search(phrase):
        name = head[start + found.start() : start + found.end()]
        past = act == "holds" or found.lastgroup == "lower" or name == "court"
        return Report(found.lastgroup, name, act, past, gives_reasons=True)  # type: ignore[arg-type]
    return None


def is_answered(text: str) -> bool:
    """Whether the court passes judgment on a report within the sentence that makes it."""
    lowered = text.lower()
    if _ANSWERING.search(lowered):
        return True
    return _judges(lowered.partition(" that ")[0].partition(" because ")[0][:120], report=True)


def is_own_view(text: str) -> bool:
    """Whether a sentence that reports nothing is in the first person, or passes judgment."""
    return not voices.FIRST_PERSON.isdisjoint(text.split()) or " to me" in text or " to us" in text


def passes_judgment(text: str) -> bool:
    return _judges(text.lower(), report=False)


def _judges(lowered: str, report: bool) -> bool:
    tokens = lowered.translate(_PUNCTUATION).split()
    if report:
        return any(word in tokens for word in ("rightly", "correctly", "wrongly", "erroneously"))
    return not voices.JUDGING.isdisjoint(tokens) or bool(_VERDICT.search(lowered))
