"""Plain accounts, under both treaties: what is denied, and how long things took."""

import random
from datetime import date, timedelta

import pytest
from timing import grows_linearly

from comity.assessment.accounts.durations import find_durations
from comity.assessment.accounts.model import load_reader
from comity.assessment.assess import assess
from comity.assessment.provisions import Provision

TODAY = date(2027, 1, 1)
TRACTOR = "Officials seized my tractor and never paid for it."
LAWSUIT = "I filed a lawsuit on 3 March {}. The court gave its final judgment on 5 July 2024."
COURT_FACTS = [
    "The applicant was born in 1961 and lives in Varna.",
    "In 1998 he acquired a plot of land on the outskirts of the city. By a decision of 3 May 2019 "
    "the regional governor expropriated the plot for the construction of a ring road, and fixed "
    "compensation at a twentieth of its market value.",
    "On 10 June 2019 the applicant brought judicial review proceedings, challenging the valuation. "
    "The Administrative Court appointed an expert, held two public hearings and dismissed the "
    "action. On 14 September 2021 the Supreme Administrative Court upheld that judgment.",
    "On 2 October 2021 the applicant requested the reopening of the proceedings. By a decision of "
    "9 December 2021 the Regional Court declared the request inadmissible as lodged out of time.",
]


def engaged(account, **options):
    return {one.article for one in assess(account, **options).articles if one.alleged.predicted}


@pytest.mark.parametrize(
    ("account", "convention", "covenant"),
    [
        ("They beat me at the police station.", "3", "7"),
        ("Two officers beat me at the station. Nobody has investigated.", "3", "7"),
        (f"{TRACTOR} Nobody was killed.", "P1-1", ""),
        (f"I was not beaten, threatened or arrested. {TRACTOR}", "P1-1", ""),
        ("I wasn't beaten.", "", ""),
        ("I was arrested and I saw no judge.", "5", "9"),
        ("I was held in a cell for 2 hours.", "", ""),
        ("I was held in a cell for 900 days.", "5", "9"),
        (LAWSUIT.format(2024), "", ""),
        (LAWSUIT.format(2011), "6", "14"),
        ("I sought asylum, and they will deport me to the country where I was tortured.", "3", "7"),
        ("I won a judgment against the state in 2015. It has still not been paid.", "6 P1-1", "14"),
    ],
)
def test_an_account_engages_its_articles_and_no_others(account, convention, covenant):
    assert engaged(account) - {"13"} == set(convention.split())
    assert engaged(account, instrument="iccpr") - {"2"} == set(covenant.split())


def test_violence_at_home_that_the_police_ignore():
    account = (
        "My husband has hit me for years. I called the police five times and they did nothing."
    )
    assert engaged(account) >= {"3", "8"}


def test_contact_details_are_no_case():
    assert assess("Name: Jo Ward. Address: 4 Mill Lane. Email: jo@example.org").too_little


def test_a_denial_is_never_evidence_nor_engages_a_users_provision():
    life = [Provision("A", "Life", "Nobody may be killed arbitrarily.")]
    assert not engaged(f"{TRACTOR} Nobody was killed.", provisions=life)
    for article in assess(f"{TRACTOR} Nobody was killed. I was not beaten.").articles:
        assert {one.text for one in article.evidence} <= {TRACTOR}


def test_a_courts_paragraphs_of_denials_change_nothing():
    denials = [
        "The applicant was not arrested or detained. He was never beaten or ill-treated by police.",
        "Nobody was killed or injured in the incident, and the police did not open fire.",
    ]
    assert engaged(COURT_FACTS + denials) == engaged(COURT_FACTS) >= {"P1-1"}
    for article in assess(COURT_FACTS + denials).articles:
        assert not {one.text for one in article.evidence} & set(denials)


def test_a_courts_paragraph_on_what_the_state_failed_to_do_is_evidence():
    failure = "He was not given any medical treatment in prison, and no doctor examined him."
    articles = {one.article: one for one in assess([*COURT_FACTS, failure]).articles}
    assert articles["3"].evidence[0].text == failure


def test_the_covenant_has_a_model_of_its_own():
    articles = {one.article: one for one in assess(TRACTOR, instrument="iccpr").articles}
    assert articles["16"].seen
    assert articles["14"].alleged.base_rate > 0.5


def spans(text):
    return [round(one.days, 2) for one in find_durations(text.lower(), TODAY)]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("for 900 days", [900]),
        ("twenty-eight days, then six hours", [28, 0.25]),
        ("two and a half weeks", [17.5]),
        ("one hundred and twenty days", [120]),
        ("a fortnight", [14]),
        ("my nine-year-old, who is 9 years old, eats three times a day", [1]),
        ("from 3 March 2020 to March 13, 2020", [10]),
        ("from 14/08/2026 to 29/08/2026", [15]),
        ("from 30 December 2025 to 2 January", [3]),
        ("from Monday to Saturday", [5]),
        ("between 2019 and 2021", [731]),
        ("since 1 December 2026", [31]),
        ("on 1 December 2026", []),
        ("under the Police Act 1998 I paid $2000 in 2020", []),
        ("on 31 February or 45/45/2020", []),
    ],
)
def test_lengths_of_time(text, days):
    assert spans(text) == days


def test_any_two_dates_give_the_days_between_them():
    generator = random.Random(0)
    for _ in range(200):
        first, days = (
            date(2000, 1, 1) + timedelta(generator.randrange(5000)),
            generator.randrange(4000),
        )
        form = generator.choice(["%d %B %Y", "%B %d, %Y", "%Y-%m-%d", "%d.%m.%Y", "%d %b %Y"])
        assert spans(f"From {first:{form}} to {first + timedelta(days):{form}}.") == [days]


def test_a_long_account_takes_time_in_proportion():
    sentence = "On 3 May 2020, a Monday, I was not held for two days, but in June 2021 I was."
    assert grows_linearly(load_reader().read, lambda count: [f"{sentence} " * count], 40)
