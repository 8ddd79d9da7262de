"""Which of the passages that make orders is the court's."""

import re
from dataclasses import replace

from comity.documents.judgment import Judgment
from comity.summarization.outcome.bench import is_outvoted, prevailing, vote
from comity.summarization.outcome.clauses import Weight
from comity.summarization.outcome.passages import Passage, lead_of
from comity.summarization.outcome.words import own_words
from comity.text.courts import order_formulas as formulas
from comity.text.courts import orders as forms

_REPEATED_WORDS = 6
_SHORT_SENTENCE = 30


def choose_passage(judgment: Judgment, passages: list[Passage]) -> Passage | None:
    """The formal order if there is one, else the conclusion of the opinion that prevails."""
    reasons = [p for p in passages if p.part in ("majority", "concurrence") and _is_firm(p)]
    return (
        _by_majority(passages)
        or _formal(judgment, passages, reasons)
        or prevailing(judgment, reasons, _reporters_line(passages))
    )


def _is_firm(passage: Passage) -> bool:
    """Whether the passage can be the result, given where it stands and how it is put."""
    clause, text = passage.lead.main, passage.lead.text
    if passage.closes or (clause.voice != "bare" and re.search(formulas.SHOUTED, text)):
        return True
    if clause.weight < (Weight.PROCEEDING if passage.opens else Weight.APPEAL):
        return False
    if clause.voice == "bare":
        return clause.noun == "judgment" and len(text.split()) < _REPEATED_WORDS
    if clause.voice != "passive":
        return True
    # In the midst of the reasons, "should be set aside" is most often said of some other case.
    words = own_words(text)
    is_drawn = not (forms.CONCLUSIVE | forms.OWN_VOICE).isdisjoint(words)
    is_told = not forms.PAST.isdisjoint(words) and forms.FIRST_PERSON.isdisjoint(words)
    return (
        is_drawn and not is_told and (clause.noun in forms.CASES or len(words) <= _SHORT_SENTENCE)
    )


def _by_majority(passages: list[Passage]) -> Passage | None:
    """As in "In accordance with the opinion of the majority, the appeal is allowed"."""
    for passage in reversed(passages):
        for at, order in enumerate(passage.orders if passage.closes else ()):
            if order.main.voice != "outvoted" and re.search(
                formulas.BY_MAJORITY, order.text.lower()
            ):
                return replace(passage, orders=passage.orders[at:], lead=order)
    return None


def _formal(judgment: Judgment, passages: list[Passage], reasons: list[Passage]) -> Passage | None:
    """The order under its own heading, before the reasons or after them."""
    formal = [
        passage
        for passage in passages
        if passage.labelled
        and passage.lead.main.voice != "i"
        and not is_outvoted(judgment, passage)
    ]
    for passage in formal:
        is_first = passage is passages[0] and passage.opens
        under_heading = judgment.paragraphs[passage.lead.paragraph].section == "order"
        if passage.part == "front" or (is_first and under_heading):
            # The reasons often repeat it, and there it has a paragraph number.
            repeats = (p for p in reversed(reasons) if _ending(p) == _ending(passage))
            return next((p for p in repeats if p.part == "majority"), passage)
    # After the reasons, it must be the last word on anything but consequences.
    decisive = [p.lead.paragraph for p in reasons if p.lead.main.weight > Weight.CONSEQUENCE]
    last_word, votes = max(decisive, default=0), {vote(p) for p in reasons} - {0}
    for passage in reversed(formal):
        # It may be printed at the foot of a dissent, but then does not side with the dissent.
        is_courts = passage.closes and passage is passages[-1] and votes != {-vote(passage)}
        is_placed = is_courts if passage.part == "dissent" else passage.part != "annex"
        if is_placed and passage.orders[-1].paragraph >= last_word:
            return passage
    return None


def _ending(passage: Passage) -> list[str]:
    return own_words(passage.lead.text)[-_REPEATED_WORDS:]


def _reporters_line(passages: list[Passage]) -> Passage | None:
    """The "Appeal dismissed." with which a law report ends, after all the opinions."""
    last = passages[-1] if passages else None
    if not last or not last.closes or last.proposed or last.part == "front":
        return None
    bare = [o for o in last.orders if o.main.voice == "bare" and o.main.noun in forms.CASES]
    return replace(last, orders=tuple(bare), lead=lead_of(bare)) if bare else None
