import random

import pytest
from timing import grows_linearly

from comity.analysis.readability import find_antecedent, is_citable, leans_on_previous

CITABLE = [
    # Short, but whole.
    "The appeal is dismissed.",
    "Appeal allowed.",
    "We affirm.",
    "Rule 12 governs.",
    "Was the notice valid?",
    "(b) The tenant must pay the costs.",
    "The lease ended in May 2019.",
    "“The landlord gave no notice.”",
    "de Vries was the ferry's master.",
    # A note's mark after the stop.
    "The permit had lapsed.12",
    # A case is the subject, not a bare reference.
    "Marsh v Tolliver [2011] UKSC 90 decides the point.",
    "In Marsh v. Tolliver, 901 F.4th 11 (2d Cir. 2031), the court held the fee unlawful.",
    # Corpora in lower case, with or without stops.
    "the appeal is dismissed with costs.",
    "the respondent No 2 kept the books",
    # The issue, and where the appeal comes from.
    "Entitlement to service connection for a knee disability.",
    "Whether new evidence has been received to reopen the claim.",
    "On appeal from the Regional Office in Port Averill",
    # An operative provision.
    "2. Holds that there has been a violation of Article 3 of the Convention;",
    # Close to a formula, but about this case.
    "At trial the applicant was represented by a lawyer who had never met him.",
    "On 4 May 2031 the Court indicated that he should not be removed (Rule 39 § 1).",
    "I have had the advantage of reading Lady Teal's judgment, with which I agree.",
    "We turn to the question whether the fee is a tax.",
    # A lead-in that says something itself.
    "The judge held that the harbour board had no power to levy the fee at all, saying:",
]
NOT_CITABLE = [
    "",
    "17.",
    "(a)",
    # Citations.
    "Ibid., at 12.",
    "See Marsh v Tolliver [2011] UKSC 90, where the point was left open.",
    "Marsh v. Tolliver, 901 F.4th 11, 14 (2d Cir. 2031).",
    "Simmons v. Tolliver, 901 F.4th 11 (2d Cir. 2031) (holding that the fee was unlawful).",
    "99 U.S.C. §§ 101, 102; 99 C.F.R. § 4.2(a).",
    "marsh v tolliver 1961 2 scr 900.",
    # Headings.
    "Discussion",
    "The relevant statutory provisions.",
    "Why the first ground must be rejected",
    "REASONS FOR JUDGMENT",
    "D. The application of the findings in the Q. v. Ruritania case by the courts of the islands",
    "“13. Best interests of the crew.",
    # Formulas.
    "The case originated in an application (no. 1/31) against Ruritania lodged by Ms Quill.",
    "The applicant, who had been granted legal aid, was represented by Mr A. Lusk, a lawyer.",
    "The Ruritanian Government (“the Government”) were represented by their Agent, Ms Teal.",
    "On 4 May 2031 the complaint about the search was communicated to the Government.",
    "On 4 May 2031 the applicants requested the referral of the case to the Grand Chamber.",
    "The President agreed that the ferry's name be withheld (Rule 47 § 4 of the Rules of Court).",
    "A hearing took place in public on 4 May 2031.",
    "It must therefore be declared admissible.",
    "Leave granted.",
    "We have heard learned counsel for the board and for the owner.",
    "Pending applications, if any, are disposed of.",
    "Ms Okafor KC appeared for the appellant.",
    "We assume the parties' familiarity with the voyage.",
    "I now turn to the second ground.",
    # Signatures and appearances.
    "LORD AVERILL",
    "J. K. Marsh, Registrar.",
    "Dated this 4th day of May, 2031.",
    "A. B. Rao (C. D. Nair, with him) for the appellant.",
    "Solicitors for the respondent: Marsh and Tolliver.",
    "The judgment of the Court was delivered by AVERILL J.",
    # Lead-ins.
    "He said:",
    "Section 14 of the Harbours Act 2009, so far as material, provides as follows:",
    "The clause reads thus:-",
    "The board wrote that the ferry might stay in port until May, subject to the following terms:",
    "The material facts are these.",
    # Fragments.
    "and the Tribunal was bound to decide the reference.",
    "(a) the tenant has failed to pay the rent; or",
    "(b) that the fee is due.",
    "“apply to every ship that seeks shelter from a storm.”",
    "The agreement was then signed by Mr.",
    "To do so would be to interfere with",
]
LEANING = [
    "The tenant never said so . . . . . . .",
    "That argument fails.",
    "We disagree.",
    "I am unable to agree.",
    "The Board disagrees.",
    "This is because the fee was never approved by the board at any meeting held that year.",
    "But that is not what the statute says.",
    "In my view, this submission overlooks the plain purpose for which the harbour was built.",
    "He said so twice.",
    "I do not accept this submission.",
    "Nor was the notice served on the master of the ferry before it sailed from the harbour.",
    "If so, the fee was lawful.",
    "The same is true of the second notice.",
    "It was refused.",
    "It was delivered to the harbour office, where nobody read it.",
    "It requires inquiries into whether the owner can be found.",
    "It followed that the fee was due.",
    "But the statute gives no power to charge.",
    "The Court considers that this complaint is linked to the length of the harbour inquiry.",
    "She bought the ferry in 2019 and ran it between the islands until the board seized it.",
    "On 4 May 2031 he confirmed that the applicant needed treatment.",
    "It had no power to sell the ferry.",
    "That court overturned the order of the tribunal, which had held the board liable.",
    "that contention cannot be accepted.",
    "One such exception covers ships in distress.",
    "Others have abolished the fee.",
    "Some believe that shelter should be free.",
    "To begin, it treats the harbour as a business.",
    "It is that no fee is ever due for shelter.",
    "In the summons she alleged that the master was drunk.",
    "From 1 May 2031 it charged the barge at the higher rate.",
    "The court held that the exclusion did not apply.",
    "Accordingly, the court held that the fee was due.",
    "The Court of Appeal affirmed.",
    "No, because the owner never received the notice.",
    "For example, a ferry may be driven in by a storm.",
    "We must decide whether the fee is due in this situation too.",
]
STANDING = [
    "",
    "This appeal concerns a fee for mooring.",
    "This is an appeal from an order of the Harbour Tribunal.",
    "These are two conjoined appeals about mooring fees.",
    "This Court has never decided whether a harbour may charge for shelter.",
    "It is well settled that a fee needs statutory authority.",
    "It follows that the appeal fails.",
    "That the notice was late is agreed.",
    "Those who seek shelter from a storm do not use a harbour by choice.",
    "Accordingly, the fee was due.",
    "Accordingly, the appeal is dismissed.",
    "Accordingly, we hold that the fee is a tax.",
    "For these reasons the fee is a tax.",
    "So far as material, the Act is unchanged.",
    "It would be wrong to treat shelter as a service.",
    "It was submitted that the fee was a tax.",
    "We agree that the notice was late.",
    "The judgment of the Court of Appeal is affirmed.",
    "The Court held in Marsh that a fee is no tax.",
    "In the summons the owner alleged that he was owed 400 crowns.",
    "The appeal is dismissed.",
]


@pytest.mark.parametrize("text", CITABLE)
def test_a_sentence_is_citable(text):
    assert is_citable(text)


@pytest.mark.parametrize("text", NOT_CITABLE)
def test_apparatus_is_not_citable(text):
    assert not is_citable(text)


@pytest.mark.parametrize("text", LEANING)
def test_a_sentence_leans(text):
    assert leans_on_previous(text)


@pytest.mark.parametrize("text", STANDING)
def test_a_sentence_stands_alone(text):
    assert not leans_on_previous(text)


def test_surrounding_space_changes_nothing():
    for text in CITABLE + NOT_CITABLE + LEANING + STANDING:
        padded = f" \n{text}\u00a0 "
        assert is_citable(padded) == is_citable(text)
        assert leans_on_previous(padded) == leans_on_previous(text)


def test_any_scrap_of_text_gets_an_answer():
    rng = random.Random(0)
    scraps = ["(", ")", "[3]", "1.", "“", " ", ":", "this", "It", "was", "İ", "\n", ",", "see"]
    for _ in range(3000):
        text = "".join(rng.choices(scraps, k=rng.randrange(7)))
        assert {is_citable(text), leans_on_previous(text)} <= {True, False}


@pytest.mark.parametrize("unit", ["1", ".", " ", "(", "(a)", "for the ", "but "])
def test_long_runs_take_linear_time(unit):
    def work(text):
        is_citable(text)
        leans_on_previous(text)

    assert grows_linearly(work, lambda size: f"A {unit * size} b.", 6_000)


FIRST, NEXT = "First, the toll was never approved.", "The board met only twice."


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([NEXT, NEXT], None),
        ([NEXT, "That argument fails."], 0),
        (["That argument fails."], None),
        (["There are two reasons.", FIRST], 0),
        ([FIRST, NEXT, "Secondly, the toll was a tax."], 0),
        ([NEXT, NEXT, "Secondly, the toll was a tax."], 2),
        ([NEXT, "Firſt, the toll was a tax."], None),
        ([NEXT, "Because we conclude that it does, the toll stands."], 0),
        ([NEXT, "Second marriages were rare on the island."], None),
    ],
)
def test_the_sentence_that_the_last_one_needs(texts, expected):
    assert find_antecedent(texts, len(texts) - 1) == expected
