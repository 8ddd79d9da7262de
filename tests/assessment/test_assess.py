"""The shipped model, as a clinic meets it."""

import json
from dataclasses import asdict, replace

import pytest
from strasbourg import FACTS, JUDGMENT

from comity.assessment.assess import assess
from comity.assessment.linear.lexicon import shipped_lexicon
from comity.assessment.provisions import CONVENTION, COVENANT, Provision
from comity.assessment.scorer import SHIPPED_ASSESSOR
from comity.documents.read import read_text
from comity.errors import ComityError
from comity.reports.assessment import percent
from comity.reports.formats.text import render_assessment

BEATEN = "Two officers beat me with sticks in the police station. I was left bleeding on the floor."
# An invented charter whose numbers clash with the Convention's.
CHARTER = (
    Provision("2", "Right to life", "Every human being has the right to life."),
    Provision("3", "", "Every person may speak, write and publish freely, and the press is free."),
    Provision("6", "", "No person may be tortured or treated in a cruel or degrading way."),
    Provision("8", "", "Every person is entitled to enough clean water and to sanitation."),
    Provision("10", "", "Every adult citizen may vote in elections and stand for public office."),
)


def top(assessment, count=1):
    return [article.article for article in assessment.articles[:count]]


def numbers(assessment):
    return {a.article: (a.alleged, a.violated) for a in assessment.articles}


@pytest.mark.parametrize(
    ("account", "article"),
    [
        (BEATEN, "3"),
        ("They hold my passport and make me work in their laundry all day without wages.", "4"),
        ("The head teacher expelled my son, and no other school will teach him.", "P1-2"),
        ("They struck me off the list of voters, so I could not vote in the election.", "P1-3"),
        ("The ministry seized my vineyard and paid me no compensation.", "P1-1"),
    ],
)
def test_a_plain_account_engages_its_article(account, article):
    first = assess(account).articles[0]
    assert (first.article, first.alleged.predicted) == (article, True)
    assert first.evidence[0].text == account.partition(" I was left")[0]


@pytest.mark.parametrize(
    "text",
    [
        "Whisk three eggs with cream and bake them in a warm oven.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
        "Hello",
        "The weather was fine and we walked along the beach to the lighthouse. " * 100,
    ],
    ids=lambda text: text[:20],
)
def test_text_that_is_no_case_engages_nothing(text):
    assessment = assess(text)
    assert assessment.too_little
    assert not any(a.alleged.predicted or a.violated.predicted for a in assessment.articles)
    assert max(article.alleged.probability for article in assessment.articles) < 0.15
    assert "too little to go on" in render_assessment(assessment)
    assert "is engaged" not in render_assessment(assessment)


@pytest.mark.parametrize("facts", [BEATEN, FACTS, FACTS * 30])
@pytest.mark.parametrize("provisions", [None, CHARTER])
def test_every_provision_gets_a_coherent_answer(facts, provisions):
    result = json.loads(json.dumps(asdict(assess(facts, provisions=provisions)), allow_nan=False))
    articles = result["articles"]
    assert {a["article"] for a in articles} == {p.id for p in provisions or CONVENTION}
    alleged = [article["alleged"]["probability"] for article in articles]
    assert alleged == sorted(alleged, reverse=True)
    for article in articles:
        assert 0 <= article["violated"]["probability"] <= article["alleged"]["probability"] <= 1
        assert article["alleged"]["predicted"] >= article["violated"]["predicted"]


def test_a_judgment_is_assessed_on_its_facts_alone():
    judgment = read_text(JUDGMENT)
    assessment = assess(judgment)
    assert numbers(assessment) == numbers(assess(FACTS))
    assert top(assessment) == ["10"]
    for evidence in assessment.articles[0].evidence:
        paragraph = judgment.paragraphs[evidence.paragraph]
        assert (paragraph.text, paragraph.number) == (evidence.text, evidence.number)
    text = " ".join(render_assessment(assessment).split())
    assert "Read the facts: 3 paragraphs" in text
    assert "numbered 2 to 4" in text
    assert "the court's reasoning" in text


def test_the_last_of_many_paragraphs_is_read():
    facts = ["The applicant wrote to the office again."] * 2000 + [BEATEN]
    torture = next(article for article in assess(facts).articles if article.article == "3")
    assert torture.evidence[0].paragraph == 2000


STORY = "{n}. On 4 {month} {year} {name} was arrested in {place} and held by the {of} police."


@pytest.mark.parametrize(
    "change",
    [
        {"n": 47},
        {"year": 1988, "month": "March"},
        {"name": "Ms Church"},
        {"name": "Mr A. B. Judge"},
        {"name": "Grace Baker"},
        {"place": "the United Kingdom", "of": "British"},
        {"place": "Turkey", "of": "Turkish"},
        {"place": "the Russian Federation", "of": "Polish"},
    ],
)
def test_particulars_change_nothing(change):
    base = {"n": 5, "month": "June", "year": 2014, "name": "Mr Orla", "place": "Peru", "of": "Lima"}
    assert numbers(assess([STORY.format(**base | change)])) == numbers(
        assess([STORY.format(**base)])
    )


def test_letter_case_changes_nothing():
    assert numbers(assess(BEATEN.upper())) == numbers(assess(BEATEN))


@pytest.mark.parametrize(
    ("account", "provision"),
    [
        (BEATEN, "6"),
        (" ".join(FACTS), "3"),
        (
            "The town shut off the taps in our street. We have no water and the toilets overflow.",
            "8",
        ),
    ],
)
def test_other_provisions_go_by_their_text_and_not_their_number(account, provision):
    assessment = assess(account, provisions=CHARTER)
    assert top(assessment) == [provision]
    assert not any(article.seen or article.description for article in assessment.articles)
    assert {article.alleged.base_rate for article in assessment.articles} == {None}


@pytest.mark.parametrize(
    ("options", "instrument", "printed"),
    [
        ({}, "echr", "European Convention on Human Rights"),
        ({"instrument": "ICCPR"}, "iccpr", "International Covenant on Civil and Political Rights"),
        ({"model": SHIPPED_ASSESSOR}, "echr", "European Convention on Human Rights"),
        ({"provisions": COVENANT[3:6]}, "iccpr", "International Covenant"),
        ({"provisions": CHARTER}, "provisions given by the user", "Provisions given by the user"),
    ],
)
def test_a_result_names_its_instrument(options, instrument, printed):
    assessment = assess(BEATEN, **options)
    assert assessment.instrument == instrument
    assert printed in render_assessment(assessment)


def test_the_covenant_has_its_own_numbers():
    assessment = assess(BEATEN, instrument="iccpr")
    assert top(assessment) == ["7"]
    assert {a.article for a in assessment.articles} == {p.id for p in COVENANT}


@pytest.mark.parametrize("option", ["instrument", "kind"])
def test_an_unknown_choice_is_refused(option):
    with pytest.raises(ComityError, match=f"The {option} 'charter' is unknown"):
        assess(BEATEN, **{option: "charter"})


def test_provisions_may_be_plain_dictionaries():
    listed = [asdict(provision) for provision in CHARTER]
    assert assess(BEATEN, provisions=listed) == assess(BEATEN, provisions=CHARTER)


def test_an_account_of_several_wrongs_engages_each_on_its_own_sentence():
    march = "We held a peaceful protest march, and the police banned and dispersed it."
    held = "I was locked in a cell for nine days without charge and never saw a judge."
    engaged = {
        a.article: a for a in assess(f"{march} {BEATEN} {held}").articles if a.alleged.predicted
    }
    assert {"3", "5", "11"} <= set(engaged)
    assert (engaged["11"].evidence[0].text, engaged["5"].evidence[0].text) == (march, held)


def test_a_provisions_score_does_not_depend_on_its_neighbours():
    alone = assess(BEATEN, provisions=CHARTER[2:3]).articles[0]
    among = assess(BEATEN, provisions=CHARTER).articles[0]
    assert alone.alleged.probability == pytest.approx(among.alleged.probability, abs=1e-3)


def test_the_convention_is_recognised_in_other_words():
    reworded = [
        replace(CONVENTION[1], text="Nobody shall be tortured or degraded.", paraphrase=False)
    ]
    [article] = assess(BEATEN, provisions=reworded).articles
    assert article.seen
    assert article.alleged == numbers(assess(BEATEN))["3"][0]


def test_rare_articles_count_as_unseen():
    seen = {article.article for article in assess(BEATEN).articles if article.seen}
    assert {"3", "6", "13", "P1-1"} <= seen
    assert not seen & {"4", "12", "P4-1"}


def test_the_terminal_view_says_what_the_numbers_are():
    text = " ".join(render_assessment(assess([BEATEN, "He wrote \x1b[2J to the police."])).split())
    for expected in ("Article 3: Prohibition of torture", "base rate", "admissibility", "2021"):
        assert expected in text
    assert "not the official text" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(("chance", "shown"), [(0.001, "under 1%"), (0.5, "50%"), (1, "over 99%")])
def test_nothing_is_shown_as_certain(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(
    ("facts", "provisions", "message"),
    [
        ("  ", None, "facts: "),
        ([], None, "empty"),
        (BEATEN, CHARTER + CHARTER[:1], "repeated"),
        (BEATEN, "no-such-file.json", "no-such-file.json"),
    ],
)
def test_refusals(facts, provisions, message):
    with pytest.raises(ComityError, match=message):
        assess(facts, provisions=provisions)


def test_the_shipped_folder_is_small_and_names_nobody():
    assert sum(file.stat().st_size for file in SHIPPED_ASSESSOR.iterdir()) < 15_000_000
    assert "non-commercial" in (SHIPPED_ASSESSOR / "README.md").read_text(encoding="utf-8")
    names = "john maria smith ivanov mehmet ali baker russia turkey moscow london roubles"
    assert not set(names.split()) & set(shipped_lexicon().words)
