import random
from dataclasses import asdict

import pytest
from built_judgments import judgment, opinion, paragraph
from invented_labels import analysis_of
from invented_summaries import SAMPLE
from timing import grows_linearly

from comity.analysis.disposal import only_mentions_an_order, stated_result
from comity.analysis.outcome import decide_outcome
from comity.documents.read import read_text
from comity.summarization.outcome import find_outcome

# The sample's first thirty paragraphs, which make no order.
UNFINISHED = SAMPLE.read_text(encoding="utf-8").partition("\nDoes section 78")[0]

ORDERS = [
    # England, Wales, Northern Ireland and the Privy Council
    "For these reasons I would dismiss the appeal.",
    "We would therefore allow the borough's appeal.",
    "It follows that this appeal must, in my opinion, be allowed.",
    "I would in each case allow the appeal.",
    "This court should allow the appeal and restore the order of the recorder.",
    "The Board will humbly advise His Majesty that the appeal should be dismissed.",
    "Their Lordships will humbly advise Her Majesty that this appeal ought to be dismissed.",
    "The claim for judicial review is dismissed.",
    "The claim therefore fails.",
    "There will be judgment for the claimant in the sum of £4,200.",
    "In the circumstances Mr Quill has no claim against the borough.",
    "The renewed application for permission to appeal is refused.",
    "We quash the conviction and order a retrial.",
    "The complaint of unfair dismissal is well-founded.",
    "I would answer the certified question in the negative.",
    "I would refer the following questions to the Court of Justice.",
    "The appeal is allowed in part.",
    "If my Lords agree, I would allow the appeal.",
    "Since nobody knows when the notice was served, we dismiss the appeal.",
    "We are, therefore, of the view that the appeal must be allowed.",
    "I will sanction the scheme.",
    "I award the claimant damages of £900.",
    "I make a care order in respect of both children.",
    "I remake the decision by allowing the appeal.",
    # Scotland
    "We shall therefore refuse the reclaiming motion.",
    "I move your Lordships to refuse the appeal.",
    "I shall sustain the defender's second plea-in-law and dismiss the action.",
    "The appeal against conviction is accordingly refused.",
    "I shall assoilzie the defenders.",
    # Ireland, New Zealand and Australia
    "I would accordingly refuse the relief sought.",
    "The appeal should be dismissed with costs.",
    "Special leave to appeal should be refused.",
    "The application for leave to appeal is declined.",
    "I propose that the appeal be dismissed.",
    "Dismiss the appeal with costs.",
    # India
    "In the result, the appeal fails and is hereby dismissed.",
    "The appeals are, accordingly, allowed in the above terms.",
    "We find no merit in this appeal, which is dismissed with costs.",
    "We see no reason to interfere and accordingly dismiss the petition.",
    "Each of the writ petitions is dismissed.",
    "Civil Appeal No. 41 of 2031 arising out of the order of the Tribunal stands dismissed.",
    "The appeal deserves to be allowed and is hereby allowed.",
    "The impugned judgment of the High Court is set aside.",
    "We have no option but to dismiss this appeal.",
    "The writ petition is disposed of with these directions.",
    "The petitions are dismissed and the interim orders are vacated.",
    "The rule is made absolute.",
    "The suit is partly decreed.",
    "The accused is acquitted of the offence.",
    # South Africa
    "The appeal is upheld with costs.",
    "The matter is struck from the roll.",
    # The United States
    "We affirm.",
    "Affirmed.",
    "AFFIRMED IN PART, REVERSED IN PART, AND REMANDED.",
    "The judgment of the Court of Appeals is reversed, and the case is remanded.",
    "We vacate the sentence and remand for resentencing.",
    "We affirm the district court.",
    "Accordingly, the Court GRANTS the defendant's motion for summary judgment.",
    "The defendant's motion to dismiss is DENIED.",
    "The petition for review is denied.",
    "The writ of certiorari is dismissed as improvidently granted.",
    "Judgment affirmed.",
    "PETITION FOR REVIEW DENIED.",
    "The plaintiff's motion for leave to amend is GRANTED.",
    "ORDERED that the order is affirmed, with costs.",
    "The order of the Appellate Division should be affirmed, with costs.",
    "Entitlement to service connection for tinnitus is granted.",
    "An initial rating of 30 percent for migraine is granted.",
    "I find the accused not guilty.",
]

NOT_ORDERS = [
    # The court below
    "The Court of Appeal dismissed the appeal.",
    "The appeal was dismissed with costs.",
    "The judge held that the claim must be dismissed.",
    "The tribunal concluded that the appeal should be allowed.",
    "Marsh LJ would have allowed the appeal.",
    "They may lead to a conclusion that the decision was wrong and should be set aside.",
    "At first I inclined to the view that the appeal should be allowed.",
    "That decree is affirmed by the appellate court.",
    "The tribunal's decision was that the claim is dismissed.",
    "The magistrate judge recommends that the motion be granted.",
    "I have sympathy with Marsh LJ's conclusion that the appeal should be allowed.",
    # A party
    "The claim should be dismissed, the borough says, for delay.",
    "It is the appellant's case that the conviction should be quashed.",
    "Counsel submits that the appeal should be allowed.",
    "The appellant asks that we reverse the judgment.",
    "The borough urges us to dismiss the appeal.",
    "Its primary argument is that the appeal should be allowed.",
    "According to the respondent, the appeal must fail.",
    "The appellant seeks an order that the decision be quashed.",
    # Supposed
    "If that is right, the appeal must be allowed.",
    "Had the point been taken, I would have allowed the appeal.",
    "Were it otherwise, we would reverse the judgment.",
    "The question is whether the appeal should be dismissed.",
    "The costs will fall on the borough, should the decision be reversed.",
    "The appeal must be dismissed unless the notice was bad.",
    "In the event that the appeal is dismissed, costs will follow.",
    "On that footing the claim would fail.",
    # Quoted
    "The recorder ended thus: “The claim is dismissed.”",
    'Her words were "I would allow the appeal", and no more.',
    "He wrote: ‘There is nothing in the point. The appeal is dismissed. Costs follow.’",
    # A rule, a denial, or something other than the case
    "An appeal must be dismissed where no error is shown.",
    "All claims that are remanded must be handled promptly.",
    "We review the grant of summary judgment de novo and will affirm only on a ground in the "
    "record.",
    "The appeal cannot be dismissed on that account.",
    "I would not allow the appeal to be used for that end.",
    "I am not persuaded that the decision should be quashed.",
    "There is no reason why the claim should be struck out.",
    "The court may, therefore, allow the appeal or dismiss it.",
    "I reject that submission.",
    "This ground of appeal fails.",
    "We accept the evidence of the ferryman.",
    "The claims were settled. They will be granted increments.",
    "The appeal lies under article 9 (i) against the judgment and decree of the High Court.",
    "The claim fails to identify any loss.",
    "That question must be answered on the evidence.",
    "Pending applications, if any, stand disposed of.",
    "The application for intervention is allowed.",
    "Leave granted.",
    "It is so ordered.",
    "There will be no order as to costs.",
]


def after_the_reasons(*texts):
    return find_outcome(
        read_text(UNFINISHED + "".join(f"\n\n{n}. {text}" for n, text in enumerate(texts, 31)))
    )


def test_the_shipped_analyzer_finds_nearly_every_closing_order():
    found = [
        after_the_reasons(order, "The parties have a week to agree costs.") for order in ORDERS
    ]
    missed = [o for o, one in zip(ORDERS, found, strict=True) if not one or o not in one.text]
    assert len(missed) <= len(ORDERS) // 20, missed


@pytest.mark.parametrize("sentence", NOT_ORDERS)
def test_what_only_sounds_like_an_order_does_not_displace_it(sentence):
    closing = "For these reasons we dismiss the appeal."
    outcome = after_the_reasons(sentence, "The notice was good, and nothing else arises.", closing)
    assert (outcome.text, outcome.number, outcome.result) == (closing, "33", "dismissed")


def test_a_judgment_that_is_cut_short_has_no_outcome():
    assert after_the_reasons() is None
    assert find_outcome(judgment()) is None


def decided(*labelled, result="dismissed"):
    """The outcome of paragraphs, each of one sentence and with its label."""
    whole = judgment(*(piece for piece, _ in labelled))
    return decide_outcome(
        whole, analysis_of(whole, *(label for _, label in labelled), result=result)
    )


REASON = ("The toll was lawful.", "R")


def test_the_outcome_carries_its_pinpoint():
    text = "The toll was lawful. I would dismiss the appeal."
    whole = judgment(paragraph(text, number="67", page="11", page_turns=((13, "12"),)))
    assert asdict(decide_outcome(whole, analysis_of(whole, "R", "O order"))) == {
        "text": "I would dismiss the appeal.",
        "paragraph": 0,
        "number": "67",
        "page": "12",
        "articles": (),
        "result": "dismissed",
    }


def test_an_order_is_given_whole_without_what_interrupts_or_follows_it():
    outcome = decided(
        REASON,
        (paragraph("Orders", style="heading"), "O"),
        ("We make the following orders:", "O"),
        ("(a) The appeal is allowed;", "O order"),
        ("Page 9 of 9", "X"),
        ("(b) The toll must be repaid.", "O"),
        ("(c)", "O"),
        (paragraph("I agree.", part="concurrence"), "O"),
        result="allowed",
    )
    assert (outcome.text, outcome.paragraph, outcome.result) == (
        "We make the following orders: (a) The appeal is allowed; … (b) The toll must be repaid.",
        2,
        "allowed",
    )


def test_an_order_that_is_too_long_says_that_it_goes_on():
    terms = [("The borough shall repay one more of the tolls that it took.", "O")] * 30
    assert decided(("The appeal is dismissed.", "O order"), *terms).text.endswith("took. …")


@pytest.mark.parametrize("part", ["headnote", "dissent"])
def test_other_parts_never_give_the_outcome(part):
    assert decided(REASON, (opinion(1, part, "The appeal is allowed."), "O order")) is None


@pytest.mark.parametrize(
    "sentence",
    [
        "The Court of Appeal dismissed the appeal.",
        "Marsh LJ would have allowed the appeal.",
        "The judge held that the claim must be dismissed.",
        "The appellant asks that we reverse the judgment.",
        "If that is right, the appeal must be allowed.",
        "The question is whether the appeal should be dismissed.",
        'Her words were "I would allow the appeal", and no more.',
        "The appeal cannot be dismissed on that account.",
    ],
)
def test_an_order_that_is_only_mentioned_is_not_the_outcome(sentence):
    assert decided(REASON, (sentence, "O order")) is None


def test_no_order_is_taken_for_a_mention():
    assert [order for order in ORDERS if only_mentions_an_order(order)] == []


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("The appeal is upheld.", "allowed"),
        ("The decision is upheld.", "dismissed"),
        ("The appeal is sustained.", "allowed"),
        ("The assessment stands.", "dismissed"),
        ("The motion to dismiss is GRANTED.", "allowed"),
        ("The application to set aside the award is refused.", "dismissed"),
        ("The appeal is allowed. In place of the order below, the claim is dismissed.", "allowed"),
        ("There will be judgment for the defendant.", "dismissed"),
        ("The removal would not constitute a violation of article 3.", "dismissed"),
        ("Affirmed in part and reversed in part.", "partly"),
        ("We vacate the appellate court's opinion and affirm the trial court.", None),
        ("I find the accused not guilty.", None),
        ("The petition is not granted.", "dismissed"),
        ("The appeal is not dismissed.", None),
        ("For the reasons in Part II, the appeal is allowed.", "allowed"),
        ("We will say later whether we make the order sought or dismiss the application.", None),
    ],
)
def test_the_result_that_an_order_states(order, expected):
    assert stated_result(order) == expected


def test_the_result_is_left_open_where_no_verb_bears_the_analyzer_out():
    assert decided(("I appoint a receiver.", "O order")).result is None


def test_whatever_is_found_is_verbatim():
    generator = random.Random(4)
    words = " ".join(ORDERS + NOT_ORDERS).split()
    for _ in range(100):
        texts = [" ".join(generator.choices(words, k=generator.randint(1, 25))) for _ in range(4)]
        outcome = find_outcome(judgment(texts))
        for piece in outcome.text.split(" … ") if outcome else ():
            assert piece in " ".join(texts)


@pytest.mark.parametrize(
    "run", ["we dismiss the appeal and ", "Appeal allowed. ", "not ", "‘", ". "]
)
def test_long_runs_take_linear_time(run):
    assert grows_linearly(find_outcome, lambda size: judgment([run * size] * 5), 100)
