"""Under which heading a brief's sentences stand."""

import pytest
from reported import ORDER, PLEA, brief_of

from comity.reports.outline import HEADINGS, outline
from comity.summarization.brief import BriefSentence
from comity.summarization.outcome import ArticleResult, Outcome

ANSWER = "That argument fails."
NEXT = len(PLEA) + 1


def sentence(text, role, paragraph=0, start=0):
    return BriefSentence(text, paragraph, start, None, None, None, "majority", role, "court")


def headings(*sentences, **changes):
    sections = outline(brief_of(sentences=sentences, **changes))
    return {name: [e.text for e in sections[name]] for name in HEADINGS if name in sections}


@pytest.mark.parametrize(
    ("role", "paragraph", "start", "expected"),
    [
        # A sentence that leans on the one before stays with it, also across a paragraph's end.
        ("reasoning", 0, NEXT, {"History": [PLEA, ANSWER]}),
        ("reasoning", 1, 0, {"History": [PLEA, ANSWER]}),
        # The issue takes along what leads up to it.
        ("issue", 0, NEXT, {"Issue": [PLEA, ANSWER]}),
        # It leans on some other sentence, which is not in the brief.
        ("reasoning", 0, NEXT + 90, {"History": [PLEA], "Reasoning": [ANSWER]}),
        ("reasoning", 4, 0, {"History": [PLEA], "Reasoning": [ANSWER]}),
        # An order is always under its own heading.
        ("order", 0, NEXT, {"History": [PLEA], "Order": [ANSWER]}),
    ],
)
def test_a_leaning_sentence(role, paragraph, start, expected):
    assert headings(sentence(PLEA, "history"), sentence(ANSWER, role, paragraph, start)) == expected


def test_the_outcome_is_not_said_twice():
    assert headings(sentence(ORDER, "order", 2)) == {}


def test_nor_is_a_strasbourg_row():
    held = "Holds that there has been a violation of Article 3"
    award = "Holds that the State is to pay 900 euros."
    outcome = Outcome(held, 8, None, None, (ArticleResult("3", "violation", None, held, 8),))
    sentences = (sentence(f"2. {held};", "order", 8), sentence(award, "order", 9))
    assert headings(*sentences, outcome=outcome) == {"Order": [award]}
