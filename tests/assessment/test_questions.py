"""What a caseworker is told to ask, on 1 January 2027."""

import random
from datetime import date

import pytest

from comity.assessment.provisions import TREATY_PROVISIONS
from comity.assessment.questions import Account, ask
from comity.assessment.results import ArticleAssessment, Estimate, Evidence
from comity.assessment.states import all_states

ENGAGED = Estimate(0.9, True, None)


def questions(*paragraphs, treaty="echr", engaged=(), is_case=True):
    facts = [Evidence(text, at, None, 0, len(text)) for at, text in enumerate(paragraphs)]
    articles = [ArticleAssessment(id, "", True, ENGAGED, ENGAGED, (), None) for id in engaged]
    found = ask(Account(facts, date(2027, 1, 1)), treaty, articles, is_case)
    return {question.topic: question for question in found}


def says(topic, text, expected, treaty="echr"):
    """The question holds the words `expected` or, for None, is not asked."""
    question = questions(text, treaty=treaty).get(topic)
    return question is None if expected is None else expected in question.text


@pytest.mark.parametrize(
    "text",
    [
        "They will deport me next week.",
        "I fled in 2019 and now I am being deported.",
        "He was sentenced to death in 2015 and will be executed next week.",
        "Deportation Friday. They will torture me there.",
        "My asylum claim failed. The flight is booked for 12 January.",
        "Removal directions were set for 9 January 2027.",
        "My brother is to be hanged on Monday.",
        "His execution is scheduled for tomorrow.",
        "I face extradition. My cousin was extradited last year and killed.",
        "The court refused to suspend my deportation, which is tomorrow.",
        "My removal was cancelled in May, but they are deporting me next week.",
        "On 3 December 2026 the ministry ordered my deportation.",
        "If I am sent back they will kill me.",
        "My permit was revoked and I am being deported.",
        "My son is on hunger strike in prison.",
        "I fled in 2019. My asylum claim was refused.",
        "They are returning us to a city under shelling.",
        "He is being sent to Eritrea.",
        "I am being deported because my asylum was revoked.",
        "I am being deported. My sister was granted asylum.",
        "They ordered my deportation. How can I get it cancelled?",
        "They ordered my deportation. The interim order was lifted.",
        "There is no dialysis in the place where they plan to send him.",
        "My brother was sentenced to death in 2015.",
        "The prison does not give me my insulin.",
        "The council is turning us out of our flat.",
    ],
)
def test_what_cannot_wait_comes_first(text):
    for treaty, rule in (("echr", "Rule 39"), ("iccpr", "rule 94")):
        topic, question = next(iter(questions(text, treaty=treaty).items()))
        assert topic == "urgency"
        assert "interim measures" in question.text
        assert rule in question.source


@pytest.mark.parametrize(
    "text",
    [
        "I am not facing deportation.",
        "Nobody is going to deport me next week.",
        "Deportation is not planned.",
        "I was deported in 2019.",
        "I have been deported.",
        "Neither of us has been threatened with deportation.",
        "They ordered my deportation. I was deported the next week.",
        "In 2015 the ministry ordered his extradition.",
        "I was to be deported next week, but the order was cancelled.",
        "He was sentenced to death. The sentence was commuted.",
        "My father was executed in prison last year.",
        "The execution of the judgment is due next week.",
        "My son will be expelled from school next week.",
        "The post will be removed tomorrow.",
        "I am a refugee. I drive. I park. I pay. The car was towed. It will be returned tomorrow.",
    ],
)
def test_no_urgency_in_what_is_denied_over_or_something_else(text):
    assert "urgency" not in questions(text)


@pytest.mark.parametrize(
    ("year", "ending", "is_asked"),
    [(2016, "", False), (2026, "", True), (2016, "He is now facing extradition.", True)],
)
def test_a_courts_history_is_urgent_only_while_it_is_open(year, ending, is_asked):
    history = [f"In May {year} the applicant appealed.", "His extradition was ordered."] * 30
    assert ("urgency" in questions(*history, ending)) == is_asked


def test_urgency_does_not_wait_for_a_case_or_a_treaty():
    for options in ({"is_case": False}, {"treaty": "provisions in charter.txt"}):
        assert list(questions("They deport me tomorrow.", **options)) == ["urgency"]


FINAL = "The Supreme Court dismissed my appeal {}."


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("on 14 October 2026", "runs out on 14 February 2027"),
        ("on October 31, 2026", "runs out on 28 February 2027"),
        ("on 2026-03-02", "ran out on 2 July 2026"),
        ("on 25/11/2026", "runs out on 25 March 2027"),
        ("on 03/04/2026", "between 4 July 2026 and 3 August 2026. What was the exact day?"),
        ("in November 2026", "runs out in March 2027"),
        ("in June last year", "ran out in October 2026"),
        ("seven months ago", "ran out between"),
        ("on 31 January 2022", "ran out on 31 July 2022"),
        ("on 1 February 2022", "ran out on 1 June 2022"),
        # The day of the decision sets the length, and the day of service starts it.
        ("on 19 January 2022. On 25 February 2022 I received it", "ran out on 25 August 2022"),
        ("on 2 May 2026, and it was served on 9 May 2026", "ran out on 9 September 2026"),
        ("against the judgment of 1 May 2024 on 5 June 2026", "ran out on 5 October 2026"),
        ("on 14 October", "On what day, and in what year"),
        ("on 31 February 2026", "On what day"),
    ],
)
def test_strasbourgs_time_limit_is_counted(when, expected):
    assert says("time limit", FINAL.format(when), expected)


@pytest.mark.parametrize(
    ("text", "treaty", "expected"),
    [
        (FINAL.format("on 3 May 2020"), "iccpr", "ran out on 3 May 2025. What explains"),
        ("The European Court rejected my case on 4 June 2025.", "iccpr", "on 4 June 2028"),
        ("I was born in 1990. They beat me on 3 May 2026.", "echr", "on 3 September 2026"),
        ("I was born in 1990. They beat me.", "echr", "when did this happen"),
        ("I won in 2018. The ministry has not paid.", "echr", "still unenforced"),
        ("It took until 2021 to win a final judgment. We haven't received any.", "echr", "unenf"),
        ("The region licensed the plant in 2015.", "echr", "is it still going on?"),
        ("They barred him in May 2025. He is still at home.", "echr", "is it still going on?"),
        (FINAL.format("on 3 May 2026. I face deportation"), "echr", "may not have begun"),
        ("I applied to the European Court on 3 May 2026.", "echr", None),
    ],
)
def test_what_else_the_time_runs_from(text, treaty, expected):
    assert says("time limit", text, expected, treaty)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They beat me.", "Has this been raised"),
        ("I have not complained to anyone.", "Is one still open"),
        ("I called the police five times.", "taken on to the courts"),
        ("The tribunal said that its hands were tied.", "taken on to the courts"),
        ("I complained to the prosecutor.", "taken on to the courts"),
        ("The district court dismissed my claim.", "further appeal"),
        ("The district court dismissed it. I did not appeal to the Supreme Court.", "still open"),
        ("My appeal to the Supreme Court is still pending.", "pending"),
        ("The Constitutional Court rejected my complaint.", None),
        ("I have exhausted all domestic remedies.", None),
        ("I lost, and no further appeal is possible.", None),
    ],
)
def test_remedies_are_asked_about_from_where_the_account_stops(text, expected):
    assert says("domestic remedies", text, expected)


@pytest.mark.parametrize(
    ("text", "treaty", "expected"),
    [
        ("They beat us and took our turkey.", "echr", "Against which state"),
        ("Officers beat my son Jordan.", "echr", "Against which state"),
        ("Polish police beat me in 2025.", "echr", None),
        ("Police in Kenya beat me.", "echr", "Kenya? It is not a party to the Convention"),
        ("Police in Kenya beat me.", "iccpr", "not its Optional Protocol"),
        ("I was jailed in China.", "iccpr", "not a party to the Covenant"),
        ("I was jailed in the UK.", "iccpr", "is a party to the European Convention"),
        ("I was jailed in Belarus.", "iccpr", "8 February 2023"),
        ("I was jailed in Russia in March 2023.", "echr", "16 September 2022"),
        ("I was jailed in Russia in March 2021.", "echr", None),
        ("I was jailed in Russia in March 2023.", "iccpr", None),
        ("In 1995 I was jailed in Ukraine.", "echr", "on 11 September 1997"),
        ("I was born in 1970. In 2020 I was jailed in Ukraine.", "echr", None),
        ("In 2005 I was jailed in Kazakhstan.", "iccpr", "on 30 September 2009"),
        ("In 1995 I was jailed in Georgia.", "echr", "Was the Convention in force for Georgia"),
        ("I was tortured in Iran. Sweden refused me asylum.", "echr", None),
        ("I fled Iran and sought asylum in Malta. My wife is a Maltese citizen.", "echr", None),
        ("They will deport me to Iran.", "echr", "Against which state"),
        ("I was jailed in Papua New Guinea.", "iccpr", "Papua New Guinea?"),
        ("I was jailed in Türkiye in 2020.", "echr", None),
    ],
)
def test_the_state_and_the_date(text, treaty, expected):
    assert says("state and date", text, expected, treaty)


def test_the_table_has_as_many_parties_as_the_depositaries_list():
    """With Russia, and with the three states that denounced the Protocol."""
    assert sum(bool(state.convention) for state in all_states()) == 46 + 1
    assert sum(state.protocol not in ("", "unknown") for state in all_states()) == 116 + 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My husband has hit me for years.", "Were the police or another authority told"),
        ("My husband hits me. The police did nothing.", "What record shows"),
        ("I left my partner in May. He has threatened me since.", "private person"),
        ("We were attacked by a mob.", "private person"),
        ("A taxi driver broke my jaw.", "private person"),
        ("Police did nothing about the beatings.", "What record shows"),
        ("They beat me at the police station.", None),
        ("Police arrested me. They kicked me.", None),
        ("I was not slapped, kicked or choked.", None),
        ("I was convicted of assault.", None),
        ("My husband was beaten by the police.", None),
        ("Soldiers shot my brother.", None),
        ("My husband has never hit me.", None),
    ],
)
def test_a_private_wrongdoer(text, expected):
    assert says("private wrongdoer", text, expected)


@pytest.mark.parametrize(("treaty", "is_asked"), [("echr", False), ("iccpr", True)])
def test_forced_labour_raises_the_private_wrongdoer(treaty, is_asked):
    asked = questions("We stitch all night.", treaty=treaty, engaged=["8"])
    assert ("private wrongdoer" in asked) == is_asked


@pytest.mark.parametrize(
    ("text", "treaty", "expected"),
    [
        ("I petitioned the UN Human Rights Committee.", "echr", "substantially the same"),
        ("I petitioned the UN Human Rights Committee.", "iccpr", None),
        ("Strasbourg declared my application inadmissible.", "iccpr", "reservation"),
        ("My case is pending before the Inter-American Commission.", "iccpr", "examining"),
        ("I have not applied to the European Court.", "iccpr", None),
        ("I want to take my case to the European Court.", "iccpr", None),
    ],
)
def test_another_international_procedure(text, treaty, expected):
    assert says("another international procedure", text, expected, treaty)


@pytest.mark.parametrize("treaty", TREATY_PROVISIONS)
def test_every_article_has_a_test_and_a_source(treaty):
    ids = [provision.id for provision in TREATY_PROVISIONS[treaty]]
    asked = questions("It happened.", treaty=treaty, engaged=ids).values()
    assert [one.article for one in asked if one.article] == ids
    assert all("?" in one.text and "Article" in one.source for one in asked)


@pytest.mark.parametrize(
    ("more", "is_asked"), [("", True), ("A doctor recorded my bruises.", False)]
)
def test_an_article_asks_only_for_what_is_missing(more, is_asked):
    text = questions(f"Officers beat me. {more}", engaged=["3"])["Article 3"].text
    assert ("medical report" in text, "What injuries" in text) == (is_asked, is_asked)
    assert "floor space" not in text


@pytest.mark.parametrize(
    ("text", "article", "needless"),
    [
        ("He was sentenced to death after a man was killed.", "2", "autopsy"),
        ("Soldiers shot him dead.", "2", "know of the danger"),
        ("I lived here for ten years, and the court sat without me.", "6", "delays"),
    ],
)
def test_an_article_does_not_ask_about_another_kind_of_case(text, article, needless):
    assert needless not in questions(text, engaged=[article])[f"Article {article}"].text


def test_evidence_is_the_accounts_own_words_whatever_is_typed():
    words = """deport executed next week . . ! not Supreme Court dismissed appeal served on in 3 31
        May 2026 1999 00/00/2020 2026-13-45 ago years Russia Türkiye İ ß “ ’ husband hit me he
        European rejected was will be cancelled asylum prison , and"""
    generator = random.Random(0)
    for _ in range(300):
        facts = [
            " ".join(generator.choices(words.split(), k=generator.randrange(30))) for _ in range(3)
        ]
        for question in questions(*facts, treaty=generator.choice(["echr", "iccpr"])).values():
            for one in question.evidence:
                assert facts[one.paragraph][one.start : one.end] == one.text
