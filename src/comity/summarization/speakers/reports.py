"""Find the clause by which a sentence reports a view: "The judge held", "counsel submits"."""

import re
from typing import Literal, NamedTuple

from comity.summarization.speakers.subjects import Subject, first_mention, subject_of
from comity.text.courts import voices

Act = Literal["argues", "complains", "insists", "holds", "says", "disposes"]


class Report(NamedTuple):
    subject: Subject
    act: Act
    past: bool
    opens_a_run: bool = True
    """The sentences that follow may go on with the same view. A bare result has none to follow."""
    adopted: bool = False
    """The writer takes it up or is about to answer it: "As the judge held, ..."."""


_ACTS: dict[str, Act] = {
    **dict.fromkeys(voices.SAYING, "says"),
    **dict.fromkeys(voices.DISPOSING, "disposes"),
    **dict.fromkeys(voices.HOLDING, "holds"),
    **dict.fromkeys(voices.INSISTING, "insists"),
    **dict.fromkeys(voices.ARGUING, "argues"),
}
_ASIDE = re.compile(r'\([^()]{0,200}\)|“[^“”]{0,600}”|"\w[^"]{0,600}"|[Aa]s (?:I|we) [^,]{1,40},')
_POSITION = re.compile(voices.A_PARTYS_POSITION)
_PLEADING = re.compile(voices.A_PLEADING)
_CONTENTION = re.compile(voices.A_CONTENTION)
_REASON = re.compile(voices.A_COURTS_REASON)
_IN_THE_VIEW_OF = re.compile(voices.IN_THE_VIEW_OF)
_GIVING_REASONS = re.compile(voices.GIVING_REASONS)
_PREFACE = re.compile(voices.PREFACE)
_CONCEDING = re.compile(voices.CONCEDING)
_ADOPTING = re.compile(voices.ADOPTING)
_CLAUSE = re.compile(r"[^.;]{0,70}?\bthat\b| ?[,:]| (?:the )?\w+ (?:is|was|are|were|had|has)\b")
_CLAUSE_OF_ITS_OWN = re.compile(r"(?:pleaded|complained|claimed) that ")
_PASSIVE = re.compile(r"\b(?:is|was|are|were|be|been|being)(?: \w+ly| also| then| further)? $")
_OPENING = 40
"""Characters. A main clause has begun by then."""
_REACH = 400
"""Characters. A sentence has named its speaker by then, if it ever does."""


def without_asides(text: str) -> str:
    """The sentence's own words: no brackets, and no words in quotation marks."""
    text = text[: 2 * _REACH].replace("İ", "I")  # the one letter that grows when it is lowered
    marked = "(" in text or "“" in text or '"' in text or "s I " in text or "s we " in text
    return _ASIDE.sub("", text) if marked else text


def plain_words(text: str) -> list[str]:
    return text.replace(",", " ").replace(".", " ").replace(":", " ").replace(";", " ").split()


def find_report(text: str) -> Report | None:
    """The main clause's report, if it makes one. `text` has no asides."""
    if text.startswith(("I ", "We ")):
        return None
    head = text[:_REACH]
    report = _in_clause(head)
    if (report is None or report.adopted) and _PREFACE.match(head):
        # The main clause follows a comma: "While he accepted that ..., he submitted that ...".
        main = head.partition(" that ")[2].partition(", ")[2]
        return (_in_clause(main) if main else None) or report
    return report


def spelled_out(text: str, previous: str) -> Report | None:
    """A submission that the last sentence only named: "Her argument is simple. It is that ..."."""
    if text.startswith(("It is that", "It was that")) and _CONTENTION.search(previous.lower()):
        return Report(Subject("party"), "argues", past=text.startswith("It was"))
    return None


def _in_clause(text: str) -> Report | None:
    lowered = text.lower()
    # Any verb after "that" belongs to the view reported, not to the report.
    end = lowered.find(" that ", 12)
    tokens = plain_words(lowered if end < 0 else lowered[: end + 5])
    if not voices.PLEADING_WORDS.isdisjoint(tokens) and (report := _pleading(text, lowered)):
        return report
    at = 0
    for index in [index for index, token in enumerate(tokens) if token in _ACTS and index]:
        at = _find_word(lowered, tokens[index], at)
        if _is_a_verb(tokens, index) and (report := _by_verb(text, lowered, tokens, index, at)):
            return report
        at += 1
    return _by_phrase(text, lowered, tokens)


def _pleading(text: str, lowered: str) -> Report | None:
    """A party's case, told in passing: "The insurer appealed, arguing that"."""
    found = _PLEADING.match(lowered)
    if found is None or _CLAUSE_OF_ITS_OWN.search(found[0]):
        return None
    subject = first_mention(text[: found.end()]) or Subject("unknown")
    if subject.kind not in ("party", "person", "pronoun", "unknown"):
        return None
    return Report(Subject("party"), "argues", past="ed " in found[0], opens_a_run=False)


def _find_word(text: str, word: str, start: int) -> int:
    at = text.find(word, start)
    while at >= 0 and (text[at - 1 : at].isalpha() or text[at + len(word) :][:1].isalpha()):
        at = text.find(word, at + 1)
    return at


def _is_a_verb(tokens: list[str], index: int) -> bool:
    token, before = tokens[index], tokens[index - 1]
    if token in ("view", "conclusion", "opinion"):
        return _is_past_idiom(tokens, index) and tokens[index + 1 : index + 2] == ["that"]
    if index > 1 and tokens[index - 2] in voices.MODALS:
        return False  # "A jury could well find"
    if before == "to":
        return index > 1 and tokens[index - 2] in ("on", "sought", "seeks", "seek")
    return before not in voices.NOT_BEFORE_A_VERB and not before.endswith(("'s", "’s"))


def _is_past_idiom(tokens: list[str], index: int) -> bool:
    return not voices.PAST_IDIOMS.isdisjoint(tokens[max(index - 5, 0) : index])


def _by_verb(text: str, lowered: str, tokens: list[str], index: int, start: int) -> Report | None:
    verb = tokens[index]
    act, lead, tail = _ACTS[verb], lowered[:start], lowered[start + len(verb) :]
    is_a_name = text[start : start + len(verb)].istitle()  # "the United States"
    if is_a_name or _is_subordinate(lead) or _is_denied(lead):
        return None
    if verb in voices.ARGUING_WITH_A_CLAUSE and not _CLAUSE.match(tail):
        if not (verb == "complained" and tail.startswith((" of ", " about ", " under "))):
            return None
        act = "complains"
    if verb in ("claim", "claims", "reason", "reasons") and not tail.startswith(" that"):
        return None
    subject = subject_of(text[:start])
    if verb != "satisfied" and _PASSIVE.search(lead[-24:]):
        subject = _agent(text[start + len(verb) :], act, subject)
    elif subject.kind == "unknown" and tail.startswith((" of ", " to ", " by ", " as ", " in ")):
        return None  # "the material submitted to us"
    if subject.kind == "unknown" and (act == "disposes" or not (subject.name or act == "argues")):
        return None
    gives_reasons = act not in ("says", "disposes") or _GIVING_REASONS.search(tail) is not None
    gives_reasons &= subject.name.lower() not in voices.AGENCIES
    return Report(
        subject,
        act,
        past=verb.endswith("ed") or verb in voices.IRREGULAR_PAST or _is_past_idiom(tokens, index),
        opens_a_run=gives_reasons and verb not in voices.SELF_CONTAINED,
        adopted=bool(_ADOPTING.search(lead[-70:]) or ("," not in lead and _CONCEDING.match(lead))),
    )


def _is_subordinate(lead: str) -> bool:
    clause = lead.rpartition(",")[2].split()
    before = lead.rpartition(",")[0].split()[-1:]
    if not voices.SUBORDINATORS.isdisjoint([*before, *clause]):
        return True
    if " is whether " in lead or " is, whether " in lead:
        return True
    if before and not voices.AFTERTHOUGHTS.isdisjoint(clause[:1]) and len(lead) > _OPENING:
        return True
    return not voices.MAIN_VERBS.isdisjoint(clause[:-3]) and "who" not in clause


def _is_denied(lead: str) -> bool:
    clause = lead.rpartition(",")[2].split()
    return not voices.NEGATIONS.isdisjoint(clause[:1] + clause[-1:]) or lead.endswith(
        " not, however, "
    )


def _agent(tail: str, act: Act, subject: Subject) -> Subject:
    """Who acts in a passive clause: "was dismissed by the judge", "it was held that"."""
    before, by, agent = tail[:120].partition(" by ")
    if by and len(before) < 50 and " that " not in before:
        return first_mention(agent[:60].partition(" that ")[0]) or Subject("unknown")
    if subject.name.lower() != "it" or act == "disposes":
        return Subject("unknown")
    if " behalf of " in tail[:40] or act == "insists":
        return Subject("party", "counsel")
    return Subject("some_court", "it") if act == "holds" else Subject("unknown")


def _by_phrase(text: str, lowered: str, tokens: list[str]) -> Report | None:
    """A report without a verb of reporting: "Her case is that", "In the judge's view"."""
    if " that" in lowered and not voices.POSITIONS.isdisjoint(tokens):
        if found := _REASON.search(lowered, 0, 160):
            return _report_by(text[found.start(1) : found.end(1)], "holds", text)
        if found := _POSITION.search(lowered, 0, 200):
            return Report(Subject("party"), "argues", past=" was that" in found[0])
    if found := _IN_THE_VIEW_OF.match(lowered):
        if found[0].endswith("submission"):
            return Report(Subject("party"), "argues", past=False)
        return _report_by(text[slice(*found.span(found.lastindex or 0))], "says", text)
    return None


def _report_by(phrase: str, act: Act, sentence: str) -> Report:
    if phrase.partition(" ")[0].lower() in voices.POSSESSIVES:
        past = not voices.PAST_TENSE.isdisjoint(sentence.split())
        return Report(Subject("pronoun", "it" if phrase.startswith("its") else ""), act, past)
    owner = re.split("['’]", phrase)[0].split()
    subject = first_mention(phrase, governed=True) or Subject("unknown", owner[-1] if owner else "")
    # "In the Court's view" is this court's whatever the tense, and "in the court's" another's.
    past = act == "holds" or subject.kind in ("lower", "judge") or subject.name == "court"
    return Report(subject, act, past)
