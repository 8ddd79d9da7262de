"""Harm done by a private person, for which the state answers only if it failed to act.

Private wrongdoers cannot be listed, but officials can. So a wrong is asked about unless the
account puts an official behind it.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from comity.assessment.questions.account import Account, clause, is_denied
from comity.assessment.questions.days import is_closed_history
from comity.assessment.questions.tables import question, table
from comity.assessment.results import ArticleAssessment, Question
from comity.text.patterns import lazy_pattern

_A_CHARGE = lazy_pattern(
    r"accus|suspect|charge[ds]? (?:with|of)|convict|acquit|guilty|member|part of|called me|label"
    r"|belong|(?:trial|tried|years|time|sentenced|wanted|summons) for|(?:anti-|heart )$"
)
_PASSIVE = lazy_pattern(
    r"\b(?:was|were|is|are|am|been|being|got|be|found) (?:\w+ly |also |then )?$"
)
_AGENT = lazy_pattern(r" by (?:\w+ ){0,3}")
_TOLD = lazy_pattern(r"\b(?:told|tell|call\w*|rang|begged|warned|to|gave|no) (?:the |two |a )?$")
_DENIED_LIST = lazy_pattern(r"\b(?:not|never) (?:\w+, ){1,3}(?:\w+ or )?$")
_FORCED_LABOUR = {"echr": "4", "iccpr": "8"}
_REACH = 25


def ask_private_wrongdoer(
    account: Account, treaty: str, articles: Sequence[ArticleAssessment]
) -> Question | None:
    """What ties the state to a wrong that an official may not have done.

    Forced labour is mostly private, and the model knows it better than a list of words can.
    """
    wrongs = islice(_private_wrongs(account, table("wrongdoer")["words"]), 1)
    sentences = [account.sentence_at(at) for at in wrongs]
    engaged = (article.article for article in articles if article.alleged.predicted)
    if not sentences and _FORCED_LABOUR[treaty] not in engaged:
        return None
    asks = (
        "What record shows what the authorities knew and when, and what could they have done?"
        if account.mentions(table("wrongdoer")["words"]["authorities"])
        else "Were the police or another authority told, when, and what did they do?"
    )
    text = (
        "If a private person did the harm, a complaint lies only against the state, for failing "
        f"to prevent, investigate or punish it. {asks}"
    )
    return question("private wrongdoer", treaty, text, sentences)


def _private_wrongs(account: Account, words: dict[str, str]) -> Iterator[int]:
    """Their offsets, the surest first."""
    yield from _told(account, words["wrongdoers"])
    if is_closed_history(account):
        return
    wrongs, inaction = _told(account, words["wrongs"]), account.offsets(words["inaction"])
    if not wrongs and not inaction:
        return
    private, officials = account.offsets(words["private"]), _officials(account, words)
    doers = {at: _doers(account, at, private, officials) for at in wrongs}
    yield from (at for at in wrongs if doers[at] and officials.isdisjoint(doers[at]))
    if any(doers.values()):
        return
    yield from (at for at in wrongs if all(official > at for official in officials))
    if inaction and (wrongs or private) and account.mentions(words["authorities"]):
        yield min(wrongs or inaction)


def _officials(account: Account, words: dict[str, str]) -> set[int]:
    """Where officials are named, but for those who were only told, or failed to act."""
    failures = account.offsets(words["failures"])
    return account.offsets(words["officials"]) | {
        at
        for at in account.offsets(words["authorities"])
        if failures.isdisjoint(range(at, at + _REACH))
        and not _TOLD.search(clause(account.text, at)[0])
    }


def _doers(account: Account, at: int, private: set[int], officials: set[int]) -> set[int]:
    """Those named nearest to a wrong: after "by", or before it, or else officials after it."""
    sentence, (before, rest) = account.sentence_at(at), clause(account.text, at)
    is_passive = _PASSIVE.search(before) and "ing " not in rest[:12]
    people = officials if is_passive else officials | private
    end = sentence.start + len(sentence.text) if is_passive else at + len(rest)
    agent = _AGENT.search(rest)
    after_by = range(at + agent.start(), at + len(rest)) if agent else ()
    return (
        (officials | private).intersection(after_by)
        or people.intersection(range(at - len(before), at))
        or people.intersection(range(sentence.start, at))
        or officials.intersection(range(at, end))
    )


def _told(account: Account, stems: str) -> list[int]:
    """Where the words are used, unless in a denial or as a charge against the client."""
    return [
        at
        for at in sorted(account.offsets(stems))
        if not is_denied(before := clause(account.text, at)[0])
        and not _A_CHARGE.search(before)
        and not _DENIED_LIST.search(account.text, max(at - 60, 0), at)
    ]
