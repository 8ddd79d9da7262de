"""Invented Strasbourg cases: a small labelled corpus, and one whole judgment."""

import random

from comity.corpora.cases import Case

EVENTS = {
    "3": [
        "Officers beat the applicant with truncheons and kicked him.",
        "The cell was overcrowded, filthy and infested with insects.",
        "A doctor recorded bruises caused by ill-treatment and torture.",
    ],
    "6": [
        "The hearing was adjourned many times and the trial lasted years.",
        "The judge refused to hear the witnesses for the defence.",
        "The tribunal gave judgment without a public hearing.",
    ],
    "10": [
        "The newspaper published an article criticising the mayor.",
        "The journalist was fined for defamation of a politician.",
        "The editor relied on freedom of expression and of the press.",
    ],
    "P1-1": [
        "The municipality expropriated the plot of land.",
        "No compensation was paid to the owner for the property.",
        "The house was confiscated and sold at auction.",
    ],
}
FILLER = ["The applicant was born abroad.", "She lodged a complaint.", "The reply came late."]


def invent_cases(count, seed=0):
    """Each case alleges one article, and loses if the authorities apologised."""
    generator, cases = random.Random(seed), []
    for number in range(count):
        article = generator.choice(list(EVENTS))
        lost = generator.random() < 0.3
        facts = generator.choices(FILLER, k=8) + generator.choices(EVENTS[article], k=20)
        facts += ["The authorities apologised and offered redress."] * 2 * lost
        labels = frozenset([article])
        violated = frozenset() if lost else labels
        state = generator.choice(["AAA", "BBB"])
        cases.append(Case(f"case-{number}", tuple(facts), labels, violated, state, 2020))
    return cases


def as_record(case):
    labels = {"alleged": sorted(case.alleged), "violated": sorted(case.violated)}
    return {
        "id": case.id,
        "facts": case.facts,
        "respondent": case.respondent,
        "year": 2020,
        **labels,
    }


FACTS = [
    "The applicant edits a weekly newspaper in the capital.",
    "In the spring she published an article which said that the mayor had taken bribes.",
    "The District Court convicted her of defamation and ordered her to pay a fine.",
]
JUDGMENT = f"""\
FIRST SECTION

CASE OF ORLA v. RURITANIA

(Application no. 1234/19)

JUDGMENT

STRASBOURG

4 March 2021

In the case of Orla v. Ruritania,

The European Court of Human Rights (First Section) delivers the following judgment.

PROCEDURE

1. The case began with an application that Ms Orla lodged with the Court.

THE FACTS

I. THE CIRCUMSTANCES OF THE CASE

2. {FACTS[0]}

3. {FACTS[1]}

4. {FACTS[2]}

II. RELEVANT DOMESTIC LAW

5. The Land Act provides that property may be expropriated without compensation.

THE LAW

I. ALLEGED VIOLATION OF ARTICLE 3 OF THE CONVENTION

6. The Court finds that officers beat and tortured the applicant in a filthy cell.

FOR THESE REASONS, THE COURT, UNANIMOUSLY,

1. Holds that there has been a violation of Article 3 of the Convention.
"""
