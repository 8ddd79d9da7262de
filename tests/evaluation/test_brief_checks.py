import pytest

from comity.corpora.briefs import LabelledJudgment
from comity.evaluation.briefs import check_brief

STORY = "The borough ended the ferry licence without any notice."
PLEA = "No notice was due under the old charter."
HOLDING = "A licence of that kind cannot be ended unheard."
ORDER = "The appeal is allowed."
CASE = LabelledJudgment(
    None,
    [STORY, PLEA, HOLDING, ORDER],
    list("FARO"),
    {"story": [0], "issue": [], "holding": [2], "order": [3]},
    "allowed",
)


def said(text, role="facts", *answers):
    return {"text": text, "role": role, "speaker": "court", "answers": answers}


@pytest.mark.parametrize(
    ("sentences", "outcome", "expected"),
    [
        ([said(STORY), said(HOLDING, "reasoning")], None, {"complete": True, "order other": False}),
        ([said(STORY)], None, {"complete": False, "story": True, "holding": False}),
        # Where a sentence is split does not matter, and the outcome may give an answer.
        ([said(STORY[:27]), said(STORY[28:])], {"text": HOLDING}, {"complete": True}),
        ([said(PLEA, "reasoning")], None, {"wrong voice": True, "role fits": False}),
        ([said(PLEA, "issue", "holding")], None, {"role fits": True, "claim holds": False}),
        ([said(STORY, "facts", "story")], None, {"claim holds": True, "not the opinion": False}),
        ([], {"text": ORDER, "result": "allowed"}, {"order right": True, "result right": True}),
        ([], {"text": PLEA, "result": "dismissed"}, {"order other": True, "result reversed": True}),
        ([], {"text": ORDER, "result": None}, {"result right": False, "result reversed": False}),
    ],
)
def test_checks(sentences, outcome, expected):
    found = dict(check_brief(CASE, {"sentences": sentences, "outcome": outcome}))
    assert {name: found[name] for name in expected} == expected
    assert "issue" not in found
