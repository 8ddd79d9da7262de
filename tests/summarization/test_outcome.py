import random
from dataclasses import asdict

import pytest
from built_judgments import REASONS, judgment, opinion, paragraph
from timing import cpu_seconds

from comity.summarization.outcome import find_outcome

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


def text_of(*pieces):
    outcome = find_outcome(judgment(*pieces))
    return outcome and outcome.text


@pytest.mark.parametrize("order", ORDERS)
def test_a_closing_order_is_found(order):
    assert text_of(REASONS, order, "The parties have seven days to agree costs.") == order


@pytest.mark.parametrize("sentence", NOT_ORDERS)
def test_what_only_sounds_like_an_order_is_not_one(sentence):
    assert text_of(REASONS, sentence) is None


@pytest.mark.parametrize("sentence", NOT_ORDERS)
def test_nor_does_it_displace_the_order(sentence):
    assert text_of(REASONS, "We dismiss the appeal.", sentence) == "We dismiss the appeal."


def test_the_outcome_carries_its_pinpoint():
    text = "The toll was lawful. I would dismiss the appeal."
    last = paragraph(text, number="67", page="11", page_turns=((text.index("lawful"), "12"),))
    assert asdict(find_outcome(judgment(REASONS, last))) == {
        "text": "I would dismiss the appeal.",
        "paragraph": len(REASONS),
        "number": "67",
        "page": "12",
        "articles": (),
    }


CLOSINGS = [
    # What the court writes for the court below is not its own order.
    (
        [
            "The following order is made:",
            "1. The appeal is upheld with costs.",
            "2. The order of the full court is set aside and replaced with the following:",
            "The appeal is dismissed with costs.",
        ],
        "The appeal is upheld with costs.",
    ),
    (
        [
            "1. Appeal allowed with costs.",
            "2. Set aside the orders below and, in their place, order that the appeal be "
            "dismissed.",
        ],
        "Appeal allowed with costs.",
    ),
    # Both halves of a mixed result are given.
    (
        ["I would allow the appeal. The toll must be repaid. I would dismiss the cross-appeal."],
        "I would allow the appeal. … I would dismiss the cross-appeal.",
    ),
    (
        ["The appeal of the ferryman is allowed.", "The appeal of the borough is dismissed."],
        "The appeal of the ferryman is allowed. The appeal of the borough is dismissed.",
    ),
    (
        [
            "We would dismiss the appeal on the first issue.",
            *REASONS,
            "We would allow the appeal on the second issue.",
        ],
        "We would dismiss the appeal on the first issue. … We would allow the appeal on the second "
        "issue.",
    ),
    # A ruling on one ground gives way to the result.
    (
        ["I would dismiss the appeal on this ground.", *REASONS, "I would allow the appeal."],
        "I would allow the appeal.",
    ),
    # A pronoun brings the sentence that explains it.
    (
        ["There is no merit in this appeal. It is accordingly dismissed."],
        "There is no merit in this appeal. It is accordingly dismissed.",
    ),
    # The court's sentence is preferred to the bare line after it.
    (
        ["We reverse the judgment below.", "REVERSED.", "It is so ordered."],
        "We reverse the judgment below.",
    ),
    # A judgment that ends on costs.
    (
        [
            "For these reasons the appeal is dismissed.",
            *REASONS,
            "The application for costs is refused.",
        ],
        "For these reasons the appeal is dismissed.",
    ),
    (
        ["The motion to dismiss is granted, and it is", "ORDERED that the complaint is dismissed."],
        "ORDERED that the complaint is dismissed.",
    ),
    (
        [
            "Accordingly, the case is REMANDED for the following action:",
            "Obtain the log.",
            *REASONS,
        ],
        "Accordingly, the case is REMANDED for the following action: Obtain the log.",
    ),
    (
        ["ORDER", "Service connection for tinnitus is denied.", *REASONS],
        "Service connection for tinnitus is denied.",
    ),
]


@pytest.mark.parametrize(("closing", "expected"), CLOSINGS)
def test_closings(closing, expected):
    assert text_of(REASONS, closing) == expected


@pytest.mark.parametrize(
    "opening",
    [
        "For the reasons that follow, we affirm the judgment.",
        "At the end of the hearing we dismissed the appeal, with reasons to follow.",
    ],
)
def test_a_result_announced_only_at_the_opening(opening):
    assert text_of(opening, REASONS) == opening


def test_an_order_on_the_cover_has_no_paragraph_number():
    cover = [
        paragraph("ORDER", part="front"),
        paragraph("Appeal allowed.", part="front", number="1"),
    ]
    outcome = find_outcome(judgment(cover, REASONS))
    assert (outcome.text, outcome.paragraph, outcome.number) == ("Appeal allowed.", 1, None)


def test_an_order_on_the_cover_is_cited_where_the_reasons_repeat_it():
    order = "The appeal is upheld with costs."
    cover = opinion(None, "front", "ORDER", order)
    assert find_outcome(judgment(cover, REASONS, paragraph(order, number="36"))).number == "36"


def test_an_order_in_items_is_given_whole():
    lines = [
        "We partly allow the appeal and pass the following order:",
        "(i) No interest runs before 2029;",
        "(ii) Interest then runs at 9%.",
    ]
    assert text_of(REASONS, *lines) == " ".join(lines)


def test_a_new_trial_is_an_outcome():
    assert text_of(REASONS, "New trial.") == "New trial."


def test_an_indented_list_of_orders_is_the_courts_own():
    item = paragraph("(a) The appeal is dismissed.", style="quotation")
    assert text_of(REASONS, "I make the following order:", item) == "The appeal is dismissed."
    assert text_of(REASONS, "The recorder made the following order:", item) is None


@pytest.mark.parametrize("part", ["headnote", "footnote", "dissent", "annex", "front"])
def test_other_parts_never_give_the_outcome(part):
    assert text_of(REASONS, opinion(1, part, "The appeal should be allowed.")) is None


ALLOW, DISMISS = "I would allow the appeal.", "For these reasons I would dismiss the appeal."
JOIN = "I too would dismiss the appeal."


def speeches(*closings, part="concurrence"):
    return [
        one
        for index, closing in enumerate(closings)
        for one in opinion(index, part if index else "majority", *REASONS, closing)
    ]


def undivided(*closings):
    return [text for closing in closings for text in (*REASONS, closing)]


BENCHES = [
    (speeches(DISMISS, ALLOW, part="dissent"), DISMISS),
    (speeches(DISMISS, JOIN, JOIN), DISMISS),
    # The first to speak is in the minority.
    (speeches(ALLOW, DISMISS, JOIN), DISMISS),
    (speeches("I would have allowed the appeal.", DISMISS), DISMISS),
    # The first says nothing of the order.
    (speeches("I agree with the order proposed.", DISMISS), DISMISS),
    # The judges' names are lost, as in a bare text.
    (undivided(DISMISS, JOIN), DISMISS),
    (undivided(DISMISS, ALLOW), DISMISS),
    (undivided(DISMISS, f"{ALLOW} I respectfully dissent."), DISMISS),
    (undivided(ALLOW, DISMISS, JOIN, JOIN), DISMISS),
    # The reasoning of the court below, retold, casts no vote.
    (undivided("The toll was unpaid, and the appeal must therefore be allowed.", DISMISS), DISMISS),
    # Two against one may be two of five: nothing is better than a guess.
    (undivided(ALLOW, DISMISS, JOIN), None),
    # The report's last line settles it.
    ([*undivided(ALLOW, DISMISS), "Appeal dismissed."], DISMISS),
    (
        [
            *undivided(DISMISS, ALLOW),
            "In accordance with the opinion of the majority the appeal is allowed.",
        ],
        "In accordance with the opinion of the majority the appeal is allowed.",
    ),
    # The court's order follows a dissent.
    (
        [
            *speeches(DISMISS, ALLOW, part="dissent"),
            *opinion(1, "dissent", "Order: Appeal dismissed."),
        ],
        "Appeal dismissed.",
    ),
    ([*undivided(DISMISS, "I propose the following orders:"), "1. Appeal allowed."], DISMISS),
    # A dissenter's order under its own heading.
    (
        [
            *speeches(DISMISS),
            *opinion(
                1, "dissent", *REASONS, "I would make the following order:", "The appeal is upheld."
            ),
        ],
        DISMISS,
    ),
]


@pytest.mark.parametrize(("bench", "expected"), BENCHES)
def test_benches(bench, expected):
    assert text_of(bench) == expected


def test_an_empty_judgment_has_no_outcome():
    assert find_outcome(judgment()) is None


def test_whatever_is_found_is_verbatim():
    generator = random.Random(4)
    words = " ".join(ORDERS + NOT_ORDERS).split()
    for _ in range(300):
        texts = [" ".join(generator.choices(words, k=generator.randint(1, 25))) for _ in range(4)]
        outcome = find_outcome(judgment(texts))
        for piece in outcome.text.split(" … ") if outcome else ():
            assert piece in " ".join(texts)


@pytest.mark.parametrize(
    "run", ["we dismiss the appeal and ", "Appeal allowed. ", "order ", "‘", ". "]
)
def test_long_runs_take_linear_time(run):
    long = judgment([run * 60] * 100)

    def work():
        find_outcome(long)

    assert cpu_seconds(work) < 3
