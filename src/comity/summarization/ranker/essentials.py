"""What a lawyer looks for in any brief, however short: issue, holding, facts and history."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from comity.summarization.roles import Label
from comity.summarization.roles.rules import states_the_issue
from comity.text.courts.role_cues import HOLDING

OPENING_SENTENCES = 40
MOST_SOUGHT = 4
_HOLDING = re.compile(HOLDING)


@dataclass(frozen=True, slots=True)
class Essential:
    """A brief first gets the best of these sentences, if it is good enough."""

    sentences: list[int]
    good_enough: float
    """That is, this share of the gain a word of a middling sentence of the brief."""


def announced(texts: Sequence[str]) -> list[int]:
    """The first sentences that say they state the issue, and the last that say they hold."""
    issues = (
        index
        for index, text in enumerate(texts)
        if (index < OPENING_SENTENCES or "whether" in text) and states_the_issue(text)
    )
    holdings = (index for index in reversed(range(len(texts))) if _holds(texts[index]))
    return [*islice(issues, MOST_SOUGHT), *islice(holdings, MOST_SOUGHT)]


def find_essentials(texts: Sequence[str], labels: Mapping[int, Label]) -> list[Essential]:
    def of(role: str) -> list[int]:
        return [index for index, label in labels.items() if label.role == role]

    questions = [index for index in of("issue") if "whether" in texts[index].lower()]
    own = [index for index in of("reasoning") if labels[index].speaker == "court"]
    holdings = [index for index in own if _holds(texts[index])]
    return [
        # Later questions are steps on the way to answering the first.
        Essential(questions[:2] or of("issue"), 0.65),
        Essential(holdings, 0.7) if holdings else Essential(own, 0.8),
        *(Essential(of(role), 0.85) for role in ("facts", "history", "facts")),
    ]


def _holds(text: str) -> bool:
    return ("hold" in text or "conclude" in text) and _HOLDING.search(text.lower()) is not None
