"""Under which heading a brief's sentences stand."""

import pytest
from reported import FACT, ORDER, PLEA, brief_of

from comity.analysis.results import ArticleResult, Outcome
from comity.reports.outline import HEADINGS, outline
from comity.summarization.brief import BriefSentence, OtherIssue

ANSWER = "That argument fails."


def sentence(text, role, paragraph=0, **claims):
    return BriefSentence(text, paragraph, 0, None, None, None, "majority", role, "court", **claims)


def headings(*sentences, **changes):
    sections = outline(brief_of(sentences=sentences, **changes))
    return {name: [e.line for e in sections[name]] for name in HEADINGS[1:] if name in sections}


@pytest.mark.parametrize(
    ("role", "claims", "heading"),
    [
        ("facts", {"answers": ("story",)}, "What happened"),
        ("facts", {}, "Facts"),
        ("history", {"answers": ("below",)}, "Below"),
        ("history", {}, "History"),
        ("argument", {"answers": ("issue",)}, "Issue"),
        ("issue", {}, "Questions"),
        ("argument", {}, "Submissions"),
        ("reasoning", {"answers": ("holding", "reason")}, "Held"),
        ("reasoning", {"test": True}, "Test"),
        ("reasoning", {"answers": ("reason",)}, "Why"),
        ("reasoning", {}, "Reasoning"),
    ],
)
def test_a_heading_claims_only_what_the_sentence_does(role, claims, heading):
    assert headings(sentence(FACT, role, **claims)) == {heading: [FACT]}


def test_the_events_stay_together_and_in_order():
    told = sentence(PLEA, "facts"), sentence(FACT, "facts", answers=("story",))
    assert headings(*told) == {"What happened": [PLEA, FACT]}


def test_a_sentence_stays_with_the_one_that_it_continues():
    plea = sentence(PLEA, "argument")
    assert headings(plea, sentence(ANSWER, "reasoning", continues=True)) == {
        "Reasoning": [PLEA, ANSWER]
    }
    assert headings(plea, sentence(ANSWER, "reasoning")) == {
        "Submissions": [PLEA],
        "Reasoning": [ANSWER],
    }


def test_issues_are_paired_and_those_left_out_are_named():
    found = headings(
        sentence("Was notice due?", "issue", answers=("issue",), issue=1),
        sentence("Notice was due.", "reasoning", answers=("holding",), issue=1),
        other_issues=(OtherIssue(7, "at [8]"),),
    )
    assert found == {
        "Issue": [
            "[Issue 1] Was notice due?",
            "Left out of this brief: a further issue. (at [8])",
        ],
        "Held": ["[Issue 1] Notice was due."],
    }


def test_the_outcome_is_labelled_with_its_result():
    [entry] = outline(brief_of(outcome=Outcome(ORDER, 2, "3", None, result="allowed")))["Outcome"]
    assert entry.line == f"[Allowed] {ORDER} (at [3])"


def test_the_outcome_is_not_said_twice():
    assert headings(sentence(ORDER, "order", 2)) == {}


def test_nor_is_a_strasbourg_row():
    held = "Holds that there has been a violation of Article 3"
    award = "Holds that the State is to pay 900 euros."
    outcome = Outcome(held, 8, None, None, (ArticleResult("3", "violation", None, held, 8),))
    sentences = (sentence(f"2. {held};", "order", 8), sentence(award, "order", 9))
    assert headings(*sentences, outcome=outcome) == {"Order": [award]}
