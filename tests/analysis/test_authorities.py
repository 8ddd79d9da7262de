from dataclasses import asdict

import pytest
from built_judgments import judgment, opinion, paragraph

from comity.analysis.authorities import find_authorities

QUILL = "Quill v Marsh [2031] UKSC 5"


def found(*pieces, **fields):
    return [(a.name, a.citation, a.count) for a in find_authorities(judgment(*pieces, **fields))]


def test_fields_and_places():
    cited = judgment(
        paragraph(f"See {QUILL}. In Quill the toll was lawful.", number="7", page="2"),
        paragraph("Quill is binding.", number="9", page="3"),
    )
    assert [asdict(authority) for authority in find_authorities(cited)] == [
        {
            "kind": "case",
            "name": "Quill v Marsh",
            "citation": "[2031] UKSC 5",
            "count": 3,
            "places": (
                {"paragraph": 0, "number": "7", "page": "2"},
                {"paragraph": 1, "number": "9", "page": "3"},
            ),
        }
    ]


MERGES = [
    # A parallel citation, a repeated name, and a short name that the court defines
    (
        [f"{QUILL}, [2031] AC 1.", "See [2031] AC 1, 14.", "So said Quill v Marsh."],
        [("Quill v Marsh", "[2031] UKSC 5, [2031] AC 1", 3)],
    ),
    ([f"{QUILL} (“Ferrymen”).", "We follow Ferrymen."], [("Quill v Marsh", "[2031] UKSC 5", 2)]),
    # American short forms, by either party or by volume
    (
        ["Quill v. Marsh, 910 F.3d 86 (4th Cir. 2031).", "Quill, 910 F.3d at 88. Marsh says more."],
        [("Quill v. Marsh", "910 F.3d 86 (4th Cir. 2031)", 3)],
    ),
    (
        ["(see Quill v. Ruritania, no. 44/31, § 9)", "(see Quill, cited above). Ruritania paid."],
        [("Quill v. Ruritania", "no. 44/31", 2)],
    ),
    # A person or a place of the same name is not the case.
    (
        [f"See {QUILL}.", "Mr Quill lives in Quill Street, as Quill LJ said."],
        [("Quill v Marsh", "[2031] UKSC 5", 1)],
    ),
    (
        ["Texas v. Osk, 910 U. S. 1 (2031).", "Texas takes the water."],
        [("Texas v. Osk", "910 U. S. 1 (2031)", 1)],
    ),
    # The same parties in another year are another decision.
    (
        [f"{QUILL}.", "Quill v Marsh [2029] EWCA Civ 1."],
        [("Quill v Marsh", "[2031] UKSC 5", 1), ("Quill v Marsh", "[2029] EWCA Civ 1", 1)],
    ),
    # One case or Act, however it is spelt
    (["C v The Police is clear.", "So is C v Police."], [("C v The Police", None, 2)]),
    (
        ["Quill v. Marsh, 906 Conn. 218 (2031).", "Quill v. Marsh, supra, 906 Conn. 226."],
        [("Quill v. Marsh", "906 Conn. 218 (2031)", 2)],
    ),
    (
        ["The Code of Ferry Procedure, 2031 and the Ferry Procedure Code."],
        [("Code of Ferry Procedure, 2031", None, 2)],
    ),
    (
        ["The Ferry-tolls Act 2031, the Ferry Tolls Act, 2031 and the 2031 Ferry Tolls Act."],
        [("Ferry-tolls Act 2031", None, 3)],
    ),
    # A court's name before a citation is the history of the case.
    (["It went to the Court of Appeal [2030] EWCA Civ 9, from Tern J [2029] EWHC 4 (Ch)."], []),
    # A statute's short title, and its sections
    (
        [
            "Section 9 of the Ferries and Tolls Act, 2031 and section 2 of the Ferries Act.",
            "Section 9 is clear.",
        ],
        [("Ferries and Tolls Act, 2031", "sections 9, 2", 3)],
    ),
    (
        [
            "Article 14 of the Constitution of Osk and Article 21 of the Constitution.",
            "Article 21 is wide.",
        ],
        [("Constitution of Osk", "Article 21", 2), ("Constitution of Osk", "Article 14", 1)],
    ),
]


@pytest.mark.parametrize(("texts", "expected"), MERGES)
def test_merging(texts, expected):
    assert found(texts) == expected


def test_the_judgment_itself_and_the_decision_below_are_left_out():
    texts = [
        "This is Osk v Tern [2032] UKSC 1, on appeal from Tern v Osk Borough [2031] Ch 2.",
        QUILL,
    ]
    assert found(texts, title="OSK BOROUGH v ANNA TERN", citation="[2032] UKSC 1") == [
        ("Quill v Marsh", "[2031] UKSC 5", 1)
    ]


def test_the_decision_below_is_left_out_under_another_name():
    cover = paragraph("On appeal from: [2031] EWCA Civ 9", part="front")
    assert found(cover, "See Re Marigold [2031] EWCA Civ 9.") == []
    case = "Wren v Osk Ferries [2030] FCA 4"
    title = "Osk Ferries v Tern"
    assert found(f"The primary judge dismissed the claim: {case}.", title=title) == []
    assert found(f"The point was settled in {case}.", title=title) == [
        ("Wren v Osk Ferries", "[2030] FCA 4", 1)
    ]


def test_only_the_majority_and_its_footnotes_count():
    assert found(
        opinion(None, "headnote", "Osk v Tern [2030] AC 1"),
        opinion(0, "majority", "The toll was lawful."),
        opinion(0, "footnote", f"1 {QUILL}."),
        opinion(1, "dissent", "See Osk v Tern [2030] AC 1."),
        opinion(1, "footnote", "2 Osk v Tern [2030] AC 1."),
    ) == [("Quill v Marsh", "[2031] UKSC 5", 1)]


def test_a_citation_in_a_footnote_joins_the_name_that_calls_it():
    notes = opinion(0, "footnote", "1 (2031) 8 SCC 92.", "2 (2032) 1 SCC 7.")
    body = opinion(0, "majority", "We follow Quill v. Marsh and, later, Osk v. Tern.")
    assert found(body, notes) == [
        ("Quill v. Marsh", "(2031) 8 SCC 92", 1),
        ("Osk v. Tern", "(2032) 1 SCC 7", 1),
    ]
    assert [citation for _, citation, _ in found(body, notes[:1])] == [None, None]


def test_strasbourg_articles_are_the_conventions_less_its_procedure():
    text = "Under Article 34 of the Convention she relied on Article 8. Article 8 applies."
    assert found(text, jurisdiction="council_of_europe") == [
        ("European Convention on Human Rights", "Article 8", 2)
    ]


def test_the_list_is_capped_and_ranked():
    names = [
        f"Quill{letter} v Marsh [2031] AC {page}" for page, letter in enumerate("abcdefghijkl", 1)
    ]
    counts = [count for _, _, count in found(names, names[-1])]
    assert counts == [2, 1, 1, 1, 1, 1, 1, 1]


def test_nothing_cited():
    assert find_authorities(judgment()) == ()
