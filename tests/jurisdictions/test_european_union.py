import pytest
from judgment_texts import read_lines

from comity.analysis.authorities import find_authorities
from comity.analysis.operative import operative_outcome
from comity.citations.cases import find_cases
from comity.summarization.pinpoints import pinpoint_style

RULING = "Article 4 of Directive 2029/7/EU must be interpreted as precluding a ferry toll."
REFERENCE = [
    "JUDGMENT OF THE COURT (Third Chamber)",
    "4 May 2031 (*)",
    "In Case C‑912/30,",
    "REQUEST for a preliminary ruling under Article 267 TFEU from the Court of Osk",
    "Quill Ferries AG, as successor of Tern,",
    "v",
    "Osk Harbour Board,",
    "– the Fenland Government, by V. Teal, acting as Agent,",
    "gives the following",
    "Judgment",
    "1 This request under Article 267 TFEU concerns Article 4 of Directive 2029/7/EU "
    "of 2 May 2029 on ferries and repealing Directive 2011/3/EC (OJ 2029 L 9, p. 1) (‘the Ferries "
    "Directive’).",
    "Legal context",
    "2 Article 4 of the Ferries Directive provides that no toll is to be levied on a crossing.",
    "The dispute in the main proceedings and the question referred for a preliminary ruling",
    "3 The board levied a toll on each crossing, and the company refused to pay it.",
    "Consideration of the question referred",
    "Admissibility",
    "4 A toll is a charge (judgment of 7 May 2029, _Marsh and Others_ , C‑12/27, EU:C:2029:317).",
    "On those grounds, the Court (Third Chamber) hereby rules:",
    f"**{RULING}**",
    "[Signatures]",
]


def test_the_cover():
    judgment = read_lines(REFERENCE)
    assert (judgment.title, judgment.citation, judgment.court, judgment.date) == (
        "Quill Ferries AG v Osk Harbour Board",
        "Case C-912/30",
        "Court of Justice of the European Union",
        "2031-05-04",
    )
    assert pinpoint_style(judgment).paragraph == "paragraph {}"


def test_sections():
    paragraphs = read_lines(REFERENCE).paragraphs
    sections = {p.number: p.section for p in paragraphs if p.number and p.style == "body"}
    assert sections == {"1": None, "2": "law", "3": "facts", "4": "reasoning"}
    assert (paragraphs[-2].section, paragraphs[-2].number) == ("order", None)


def test_a_ruling_is_given_whole():
    assert operative_outcome(read_lines(REFERENCE)).text == RULING


@pytest.mark.parametrize(
    "orders",
    [
        ["1. Dismisses the action;", "2. Orders Osk to pay the costs."],
        ["1\\. **Dismisses the action;**", "2\\. **Orders Osk to pay the costs.**"],
        ["**Dismisses the action**", "Teal | Marsh | Tern", "---|---|---"],
    ],
)
def test_of_the_orders_in_an_action_all_but_costs(orders):
    cover = ["JUDGMENT OF THE GENERAL COURT (Eighth Chamber)", "In Case T‑618/30,", "Judgment"]
    reasons = [f"{number} The mark is descriptive, as the board found." for number in (1, 2, 3)]
    judgment = read_lines(
        cover, reasons, "On those grounds,", "THE GENERAL COURT", "hereby:", orders
    )
    assert judgment.court == "General Court of the European Union"
    assert operative_outcome(judgment).text == "Dismisses the action"


def test_authorities_leave_out_the_power_to_refer():
    assert [(one.name, one.citation) for one in find_authorities(read_lines(REFERENCE))] == [
        ("Directive 2029/7/EU", "Article 4"),
        ("Marsh and Others", "C-12/27, EU:C:2029:317"),
    ]


@pytest.mark.parametrize(
    ("text", "name", "citations"),
    [
        ("in Case C-12/31 Quill v Commission it arose", "Quill v Commission", ["Case C-12/31"]),
        ("in Quill v Council, ECLI:EU:C:2031:317", "Quill v Council", ["ECLI:EU:C:2031:317"]),
        (
            "judgment of 7 May 2031, Quill (C-1/29 P, EU:C:2031:3)",
            "Quill",
            ["C-1/29 P", "EU:C:2031:3"],
        ),
        ("judgment of 7 May 1981, Quill, 92/79, EU:C:1981:3", "Quill", ["92/79", "EU:C:1981:3"]),
    ],
)
def test_citations(text, name, citations):
    found = [(case.name, [one.text for one in case.citations]) for case in find_cases(text)]
    assert found == [(name, citations)]
