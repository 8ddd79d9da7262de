import pytest
from built_judgments import REASONS, judgment, opinion, paragraph

from comity.analysis.operative import operative_outcome
from comity.documents.read import read_text

DONE = "Done in English, and notified in writing on 4 May 2031."


def closing_on(*pieces):
    return operative_outcome(judgment(*pieces, jurisdiction="council_of_europe"))


def strasbourg(*provisions, opening="FOR THESE REASONS, THE COURT"):
    return closing_on(REASONS, opening, list(provisions), DONE)


PROVISIONS = [
    ("Holds that there has been a violation of Article 8 of the Convention;", [("8", "violation")]),
    (
        "Holds that there has been no breach of Article 5 para. 4 (art. 5-4);",
        [("5", "no violation")],
    ),
    ("Holds that there has not been a violation of Article 13;", [("13", "no violation")]),
    ("Holds that Article 6 § 1 (art. 6-1) was violated;", [("6", "violation")]),
    ("Holds that Article 10 has not been violated;", [("10", "no violation")]),
    ("Holds that these applications disclose a breach of Article 3;", [("3", "violation")]),
    (
        "Holds that the State has failed to comply with its obligations under Article 34;",
        [("34", "violation")],
    ),
    # Protocols
    (
        "Holds that there has been a violation of Article 1 of Protocol No. 1;",
        [("P1-1", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 4 of Protocol No. 7;",
        [("P7-4", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 2 § 2 of Protocol No. 4;",
        [("P4-2", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 6 of the Convention and Article 1 of "
        "Protocol No. 1;",
        [("6", "violation"), ("P1-1", "violation")],
    ),
    # Several articles, and several paragraphs of one
    (
        "Holds that there has been no violation of Articles 9, 10 and 11;",
        [(a, "no violation") for a in ("9", "10", "11")],
    ),
    (
        "Holds that there has been a violation of Articles 6 § 1 and 8;",
        [("6", "violation"), ("8", "violation")],
    ),
    ("Holds that there has been a violation of Article 5 §§ 1, 3 and 4;", [("5", "violation")]),
    (
        "Holds that there has been a violation of Articles 5 §§ 3 and 4 and 13;",
        [("5", "violation"), ("13", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 14 taken together with Article 8;",
        [("14", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 13 on account of the lack of a remedy "
        "for the complaint under Article 3;",
        [("13", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 6 in the proceedings under Article 12 of "
        "the Ferry Code;",
        [("6", "violation")],
    ),
    # Two findings in one provision
    (
        "Holds that there has been a violation of Article 8 and no violation of Article 14;",
        [("8", "violation"), ("14", "no violation")],
    ),
    (
        "Holds that there has been a violation of Article 8 and dismisses the Government's "
        "objection;",
        [("8", "violation")],
    ),
    (
        "Holds that there has been a violation of Article 3 in that there was no need for "
        "handcuffs;",
        [("3", "violation")],
    ),
    # Expulsions
    (
        "Holds that, were the order enforced, there would be a violation of Article 3;",
        [("3", "would be a violation")],
    ),
    (
        "Holds that the applicant's removal would not give rise to a violation of Article 3;",
        [("3", "would be no violation")],
    ),
    # No ruling on the merits
    (
        "Holds that it is not necessary to examine whether there has been a violation of Article "
        "13;",
        [("13", "not examined")],
    ),
    ("Holds that no separate issue arises under Article 10;", [("10", "not examined")]),
    ("Holds that Article 6 is not applicable;", [("6", "not applicable")]),
    (
        "Holds that it has no jurisdiction to consider the complaint under Article 6;",
        [("6", "no jurisdiction")],
    ),
    ("Declares the complaint under Article 9 inadmissible;", [("9", "inadmissible")]),
    ("Declares inadmissible the complaint under Article 9;", [("9", "inadmissible")]),
    (
        "Declares the complaints under Articles 3 and 8 admissible and the remainder of the "
        "application inadmissible;",
        [(None, "inadmissible")],
    ),
    (
        "Declares admissible the complaint under Article 8 and inadmissible the complaint under "
        "Article 6;",
        [("6", "inadmissible")],
    ),
    ("Decides to strike the application out of its list of cases;", [(None, "struck out")]),
    (
        "Decides to strike the application out of its list under Article 37 § 1;",
        [(None, "struck out")],
    ),
    # No finding at all
    ("Holds that the finding of a violation of Article 8 constitutes just satisfaction;", []),
    (
        "Holds that the finding of a violation is in itself redress to the applicant under Article "
        "41;",
        [],
    ),
    ("Holds that it is unnecessary to apply Article 50;", []),
    (
        "Dismisses the Government's objection that the complaint under Article 6 is inadmissible;",
        [],
    ),
    ("Takes note of the Government's declaration admitting a breach of Article 5;", []),
]


@pytest.mark.parametrize(("provision", "rows"), PROVISIONS)
def test_rows(provision, rows):
    assert [(row.article, row.result) for row in strasbourg(f"1. {provision}").articles] == rows


@pytest.mark.parametrize(
    ("opening", "words", "vote"),
    [
        ("FOR THESE REASONS, THE COURT, UNANIMOUSLY,", "", "unanimous"),
        ("For these reasons, the Court", ", unanimously,", "unanimous"),
        ("FOR THESE REASONS, THE COURT", " by eleven votes to six", "11-6"),
        ("FOR THESE REASONS, THE COURT", ", by 16 votes to 1,", "16-1"),
        ("FOR THESE REASONS, THE COURT", " by a majority", "majority"),
        ("FOR THESE REASONS, THE COURT", "", None),
    ],
)
def test_votes(opening, words, vote):
    outcome = strasbourg(
        f"Holds{words} that there has been a violation of Article 8.", opening=opening
    )
    assert [row.vote for row in outcome.articles] == [vote]


def test_each_complaint_has_its_row_and_the_headline_has_the_merits():
    outcome = strasbourg(
        "1. Declares the application admissible;",
        "2. Holds",
        "(a) by six votes to one that there has been a violation of Article 6 § 1 as regards "
        "delay;",
        "(b) unanimously that there has been no violation of this provision as regards bias;",
        "3. Holds unanimously that there has been no violation of Article 14 in conjunction with "
        "Article 6;",
        "4. Holds that the respondent State is to pay the applicant EUR 900.",
    )
    first = len(REASONS) + 2
    assert [(r.provision, r.result, r.vote, r.point, r.read_with) for r in outcome.articles] == [
        ("6 § 1", "violation", "6-1", "2", ()),
        ("6 § 1", "no violation", "unanimous", "2", ()),
        ("14", "no violation", "unanimous", "3", ("6",)),
    ]
    assert [row.paragraph for row in outcome.articles] == [first, first, first + 3]
    assert outcome.text.startswith("Holds (a) by six")
    assert outcome.text.endswith("in conjunction with Article 6")
    assert (outcome.paragraph, outcome.number) == (first, None)


def test_a_long_list_is_headed_by_its_first_violation():
    none = "Holds that there has been no violation of Article 5 in respect of applicant no. {};"
    violation = "Holds that there has been a violation of Article 3"
    outcome = strasbourg(*(none.format(n) for n in range(12)), violation)
    assert (outcome.text, len(outcome.articles)) == (violation, 13)


def test_a_dissent_adds_no_row():
    found = "Holds that there has been no violation of Article 10."
    dissent = opinion(
        1, "dissent", "For these reasons, the Court", "Holds that Article 10 was violated."
    )
    outcome = closing_on(REASONS, "FOR THESE REASONS, THE COURT", found, DONE, dissent)
    assert [row.result for row in outcome.articles] == ["no violation"]


def test_an_admissibility_decision():
    closing = [
        "For these reasons, the Court, unanimously,",
        "Declares the application inadmissible.",
    ]
    outcome = closing_on(REASONS, closing, "Ilse Quill Registrar")
    assert outcome.text == "Declares the application inadmissible."


def test_where_an_export_lost_the_provisions_the_reasons_give_the_result():
    conclusion = paragraph("There has accordingly been a violation of Article 8.", number="58")
    outcome = closing_on(REASONS, conclusion, "FOR THESE REASONS, THE COURT", DONE)
    assert (outcome.text, outcome.number, outcome.articles) == (conclusion.text, "58", ())


def test_the_conclusion_need_not_end_its_paragraph():
    conclusion = "There has accordingly been a violation of Article 8."
    lines = [
        "PROCEDURE",
        "1. The owner complained of a search of her ferry, which the police had boarded at night.",
        "THE FACTS",
        "2. The ferry was searched in May 2029, and nothing was found on it by the police.",
        "THE LAW",
        f"3. {conclusion} No other issue arises.",
        "4. The Court awards 400 euros, and dismisses the remaining claims.",
        "FOR THESE REASONS, THE COURT",
        DONE,
    ]
    assert operative_outcome(read_text("\n\n".join(lines), "case")).text == conclusion


def test_the_same_words_in_an_ordinary_judgment():
    lines = (
        "1. The owner asks us to quash a toll.\n\nFor these reasons, the Court DISMISSES the case."
    )
    assert operative_outcome(read_text(lines)) is None
