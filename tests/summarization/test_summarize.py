import random
from pathlib import Path

import pytest
from invented_summaries import SAMPLE, judgment_of, sentence

import comity
from comity.analysis.readability import find_antecedent, is_citable
from comity.documents.judgment import Judgment, Paragraph
from comity.summarization.registry import CORE_METHODS

JUDGMENT = comity.read(SAMPLE)
SENTENCES = JUDGMENT.sentences("majority")


@pytest.mark.parametrize("method", CORE_METHODS)
def test_sentences_are_the_courts_whole_in_order_and_within_the_budget(method):
    places = {(one.paragraph, one.start): one.text for one in SENTENCES}
    for words in random.Random(0).sample(range(15, 2500), 8):
        brief = comity.summarize(JUDGMENT, words, method=method)
        chosen = [(one.paragraph, one.start) for one in brief.sentences]
        assert chosen == sorted(set(chosen))
        assert [places[place] for place in chosen] == [one.text for one in brief.sentences]
        assert words - 70 < len(brief.text.split()) <= words


@pytest.mark.parametrize("method", CORE_METHODS)
def test_a_budget_above_the_length_gives_every_sentence(method):
    brief = comity.summarize(JUDGMENT, 100_000, method=method)
    assert [one.text for one in brief.sentences] == [one.text for one in SENTENCES]


@pytest.mark.parametrize("method", CORE_METHODS)
@pytest.mark.parametrize(
    "texts",
    [
        ["The claim fails."] * 9,  # all tie
        ["It is so.", "So it is.", "Is it so?"],  # only stop words
        ["* * *", "- -", "§ §", "…"],  # no words
        ["Yes.", "No.", "Perhaps.", "Never.", "Always."],  # no pairs of words
        ["The " + "very " * 500 + "long sentence ends.", "The claim fails."],
    ],
)
def test_odd_documents_have_a_defined_summary(method, texts):
    brief = comity.summarize(judgment_of(*texts), 4, method=method)
    assert 0 < len(brief.text.split()) <= 4


@pytest.mark.parametrize("method", CORE_METHODS)
def test_no_state_passes_between_documents(method):
    before = comity.summarize(JUDGMENT, method=method)
    generator = random.Random(1)
    comity.summarize(judgment_of(*(sentence(generator) for _ in range(60))), method=method)
    assert comity.summarize(JUDGMENT, method=method) == before


@pytest.mark.parametrize("words", [100, 300, 900, 1500])
def test_the_default_takes_only_sentences_that_can_stand(words):
    texts = [one.text for one in SENTENCES]
    chosen = {texts.index(one.text) for one in comity.summarize(JUDGMENT, words).sentences}
    assert all(is_citable(texts[index]) for index in chosen)
    assert {find_antecedent(texts, index) for index in chosen} - {None} <= chosen


def test_each_sentence_is_cited_by_its_own_paragraph():
    for one in comity.summarize(JUDGMENT).sentences:
        paragraph = JUDGMENT.paragraphs[one.paragraph]
        assert paragraph.text[one.start :].startswith(one.text)
        assert one.pinpoint == f"at [{paragraph.number}]"


def test_a_sentence_is_cited_by_the_page_on_which_it_starts():
    text = "The barge sank at night. The owner sued the port."
    paragraph = Paragraph(text, ((0, 24), (25, 49)), page="4", page_turns=((20, "5"),))
    brief = comity.summarize(Judgment("invented", (paragraph,)))
    assert [one.page for one in brief.sentences] == ["4", "5"]


def test_a_path_and_a_text_give_the_same_sentences():
    by_path = comity.summarize(Path(SAMPLE))
    assert comity.summarize(SAMPLE.read_text(encoding="utf-8")).sentences == by_path.sentences


@pytest.mark.parametrize(
    ("judgment", "settings", "message"),
    [
        (judgment_of("The claim fails for want of proof."), {"words": 3}, "has 7 words"),
        (judgment_of("The claim fails."), {"words": 0}, "1 or more"),
        (judgment_of("I would allow it.", part="dissent"), {}, "no reasons of the court"),
        (JUDGMENT, {"method": "best"}, "Choose from: ranker"),
        (JUDGMENT, {"method": "lead", "model": "somewhere"}, "takes no model"),
        (JUDGMENT, {"model": "nowhere"}, "not a model folder"),
        ("judgment.pdf", {}, "looks like a file's name"),
    ],
)
def test_refusals_name_their_cause(judgment, settings, message):
    with pytest.raises(comity.ComityError, match=message):
        comity.summarize(judgment, **settings)
