"""Whether a brief says what happened, the issue, the holding and why, judged by labels.

Texts are compared by their word pairs, so it does not matter where sentences are split.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from comity.corpora.briefs import LabelledJudgment

NEEDED = ("story", "issue", "holding", "reason")
BRIEF_MEASURES = (
    *("complete", "answers", "story", "below", "issue", "holding", "reason"),
    *("role fits", "claim holds", "wrong voice", "not the opinion"),
    *("order right", "order other", "result right", "result reversed"),
)
_PARTS_OF_ROLE = {
    "facts": "F",
    "history": "HB",
    "issue": "IA",
    "argument": "A",
    "law": "LR",
    "reasoning": "LR",
    "order": "OR",
}
_LETTERS = re.compile("[a-z]+")

WordPairs = frozenset[tuple[str, str]]
Check = tuple[str, bool]


def check_brief(case: LabelledJudgment, brief: Mapping[str, Any]) -> Iterator[Check]:
    """Each of `BRIEF_MEASURES` that applies to a brief's JSON, as often as it applies."""
    labelled = [_word_pairs(text) for text in case.texts]
    shown = [_word_pairs(sentence["text"]) for sentence in brief["sentences"]]
    outcome = brief["outcome"] or {}
    order = _word_pairs(outcome.get("text", ""))

    passages = [order, *shown, *(first | second for first, second in pairwise(shown))]
    answered = {
        slot: any(_within(labelled[i], one) >= 0.75 for i in case.slots[slot] for one in passages)
        for slot in (*NEEDED, "below")
        if case.slots.get(slot)
    }
    yield from answered.items()
    yield from (("answers", answered[slot]) for slot in NEEDED if slot in answered)
    yield "complete", all(answered.get(slot, True) for slot in NEEDED)

    if disposals := case.slots.get("order"):
        orders = [one for i, one in enumerate(labelled) if i in disposals or case.parts[i] == "O"]
        is_right = any(max(_within(one, order), _within(order, one)) >= 0.6 for one in orders)
        yield "order right", is_right
        yield "order other", bool(order) and not is_right
    if case.result not in (None, "other"):
        yield "result right", outcome.get("result") == case.result
        yield "result reversed", {outcome.get("result"), case.result} == {"allowed", "dismissed"}

    for sentence, pairs in zip(brief["sentences"], shown, strict=True):
        overlaps = [len(one & pairs) / max(len(one | pairs), 1) for one in labelled]
        match = overlaps.index(max(overlaps))
        part, role = case.parts[match], sentence["role"]
        yield "role fits", part in _PARTS_OF_ROLE[role]
        yield "not the opinion", part in "XS"
        if role in ("law", "reasoning", "order") and sentence["speaker"] == "court":
            yield "wrong voice", part in "ABS"
        for listed in (case.slots.get(slot, []) for slot in sentence["answers"]):
            holds = match in listed or any(_within(labelled[i], pairs) >= 0.5 for i in listed)
            yield "claim holds", holds


def _word_pairs(text: str) -> WordPairs:
    return frozenset(pairwise(_LETTERS.findall(text.lower())))


def _within(part: WordPairs, whole: WordPairs) -> float:
    return len(part & whole) / max(len(part), 1)
