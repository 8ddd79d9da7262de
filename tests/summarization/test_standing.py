import random
import time

import pytest

from comity.summarization.standing import is_citable, leans_on_previous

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
    "The material facts are these.",
    # Fragments.
    "and the Tribunal was bound to decide the reference.",
    "(a) the tenant has failed to pay the rent; or",
    "(b) that the fee is due.",
    "The agreement was then signed by Mr.",
    "To do so would be to interfere with",
]
LEANING = [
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
    "Accordingly, the fee was due.",
    "She bought the ferry in 2019 and ran it between the islands until the board seized it.",
    "On 4 May 2031 he confirmed that the applicant needed treatment.",
    "It had no power to sell the ferry.",
    "That court overturned the order of the tribunal, which had held the board liable.",
    "that contention cannot be accepted.",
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
    "Accordingly, the appeal is dismissed.",
    "Accordingly, we hold that the fee is a tax.",
    "For these reasons the fee is a tax.",
    "So far as material, the Act is unchanged.",
    "It would be wrong to treat shelter as a service.",
    "It was submitted that the fee was a tax.",
    "We agree that the notice was late.",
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
    text = f"A {unit * 50_000} b."
    started = time.process_time()
    is_citable(text)
    leans_on_previous(text)
    assert time.process_time() - started < 0.5
