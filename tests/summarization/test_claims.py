"""What a brief says of its sentences and issues, given an analysis."""

import pytest
from built_judgments import judgment, paragraph
from invented_labels import analysis_of

import comity

TOLL = "The first question is whether the ferry toll was a tax."
NO_TAX = "The ferry toll was no tax."
NOTICE = "We must also decide whether written notice reached any owner."
REACHED = "Written notice reached every owner."
CASE = [
    ("The borough seized a barge one night.", "F story"),
    ("A recorder rejected that claim.", "B below"),
    (TOLL, "I issue question"),
    ("Counsel says it raises revenue.", "A reason"),
    ("A charge is lawful only if it pays for some service.", "R test"),
    (NO_TAX, "R holding answer"),
    (NOTICE, "I question"),
    (REACHED, "R answer"),
    ("Signed by order of this registry in open court today.", "X"),
]


def brief_of(monkeypatch, case, words=1000, part="majority", **options):
    """The paragraphs are `part`, but for the last."""
    parts = [part] * (len(case) - 1) + ["majority"]
    whole = judgment(
        [paragraph(text, number=str(i + 1), part=parts[i]) for i, (text, _) in enumerate(case)]
    )
    analysis = analysis_of(whole, *(label for _, label in case))
    monkeypatch.setattr("comity.summarization.reasons.analyze", lambda *_: analysis)
    return comity.summarize(whole, words, **options)


def test_each_sentence_has_its_role_speaker_and_claims(monkeypatch):
    sentences = brief_of(monkeypatch, CASE[:-1]).sentences
    assert [(one.role, one.speaker, one.answers, one.test, one.issue) for one in sentences] == [
        ("facts", "court", ("story",), False, None),
        ("history", "court_below", ("below",), False, None),
        ("issue", "court", ("issue",), False, 1),
        ("argument", "party", (), False, None),  # Only the court gives a reason.
        ("reasoning", "court", (), True, None),
        ("reasoning", "court", ("holding",), False, 1),
        ("issue", "court", (), False, 2),
        ("reasoning", "court", (), False, 2),
    ]


def test_an_issue_that_has_no_room_is_named(monkeypatch):
    brief = brief_of(monkeypatch, [CASE[i] for i in (0, 2, 5, 6, 7)], 24)
    assert [one.text for one in brief.sentences] == [CASE[0][0], TOLL, NO_TAX]
    assert [one.pinpoint for one in brief.other_issues] == ["at [4]"]
    assert {one.issue for one in brief.sentences} == {None}


def test_a_brief_is_not_padded_with_what_is_not_the_opinion(monkeypatch):
    brief = brief_of(monkeypatch, [*CASE, CASE[-1]], 72)
    assert "registry" not in brief.text
    assert NO_TAX in brief.text


@pytest.mark.parametrize(("method", "expected"), [("ranker", 13), ("lead", 1)])
def test_only_the_default_takes_reasons_that_were_read_as_the_cover(monkeypatch, method, expected):
    case = [(f"The barge carried {n} sacks of coal.", "F") for n in range(13)]
    assert len(brief_of(monkeypatch, case, part="front", method=method).sentences) == expected
