import random
import re

import pytest

from comity.research.generators.checker import Checker
from comity.research.generators.drafts import ChunkSummary, Review

SOURCE = [
    "On 4 March 2019 Devika Orlan was convicted under section 302(1) I.P.C. by the Sessions Judge.",
    "The tenant, who had not been warned, paid 1,200 crowns to Marek Tull for the orchard.",
    "I do not accept that the notice of sale was properly served on the owner.",
    "The landlord may enter the cellar unless the tenant objects in writing.",
    "The clause was held to be unfair in Pell v Ansty [2011] ESCA 14, a case about a ferry.",
    "Twelve lanterns were found near the quarry after the storm had passed.",
    "The surveyor was asked to measure the boundary again, and he did not.",
    "The appellant sued the respondent for the cost of the new fence.",
    "For these reasons the appeal against the drainage order is dismissed with costs.",
]


@pytest.mark.parametrize(
    ("sentence", "support"),
    [
        ("The clause was held to be unfair in Pell v Ansty [2011] ESCA 14.", 4),
        ("Twelve lanterns were found near the quarry.", 5),
        ("The appeal against the drainage order is dismissed with costs.", 8),
        *((sentence, index) for index, sentence in enumerate(SOURCE)),
    ],
)
def test_a_faithful_sentence_passes_and_finds_its_support(sentence, support):
    finding = Checker(SOURCE).check(sentence)
    assert (finding.support, finding.faults) == (support, frozenset())


@pytest.mark.parametrize(
    "sentence",
    [
        "Devika Orlan was convicted under section 302 K.P.C. by the Judge.",
        "Devika Orlan was convicted under section 320 by the Sessions Judge.",
        "Devika Orlan was convicted under section 302(2) by the Sessions Judge.",
        "On 4 May 2019 Devika Orlan was convicted by the Sessions Judge.",
        "Eleven lanterns were found near the quarry after the storm.",
        "The appeal against the drainage order is dismissed with 1,200 costs.",  # far
        "The tenant paid 1,200 crowns to Marek Hale for the orchard.",
        "The tenant paid 1,200 crowns to Marek Orlan for the orchard.",  # two spliced
        "Hale paid 1,200 crowns to Marek Tull for the orchard.",
        "The clause was held to be unfair in Pell v Ansty [2011] ESCA 41.",
        "The notice of sale was properly served on the owner.",
        "The tenant had been warned and paid 1,200 crowns for the orchard.",
        "Twelve lanterns were not found near the quarry.",
        "No lanterns were found near the quarry after the storm.",
        "The clause was held to be fair in Pell v Ansty.",
        "The surveyor was asked to measure the boundary again, and he did.",
        "The appeal against the drainage order is allowed with costs.",
        "The respondent sued the appellant for the cost of the new fence.",
        "Twelve lanterns were found near the quarry after",
        "Twelve lanterns were found near the.",
        "Twelve lanterns were found and The surveyor was asked to measure.",
        "Twelve lanterns were found near the. quarry after the storm.",
        "The landlord must enter the cellar unless the tenant objects.",
        "The appellee sued the respondent for the cost of the new fence.",
        "Devika Orlan was convicted by theSessions Judge.",
        "The landlord may enter the cellar.",  # its condition is lost
        "For confidential support, readers should call a local helpline.",
    ],
)
def test_each_kind_of_fault_is_found(sentence):
    assert Checker(SOURCE).check(sentence).faults


@pytest.mark.parametrize(
    ("support", "fault"),
    [
        ("Counsel argued that the rent was paid in March.", "attribution"),
        ("The argument is a short one: the rent was paid in March.", "attribution"),
        ("The rent was paid in March, the tenant contends.", "attribution"),
        ("The lodger testified at trial that the rent was paid in March.", "attribution"),
        ("It is conceded that the rent was paid in March.", "attribution"),
        ("The judge below held that the rent was paid in March.", "attribution"),
        ("Even if the rent was paid in March, the lease has ended.", "condition"),
        ("The question is whether the rent was paid in March.", "condition"),
        ("The rent was paid in March by cheque, subject to a later audit.", "condition"),
        ("Ordinarily the rent was paid in March.", "condition"),
        ("We therefore hold that the rent was paid in March.", None),
        ("The rent was paid in March, and a claim was submitted later.", None),
    ],
)
def test_what_was_only_argued_or_supposed_is_not_stated_as_fact(support, fault):
    faults = Checker([support]).check("The rent was paid in March.").faults
    assert bool(faults) == bool(fault)


@pytest.mark.parametrize(
    ("sentence", "swapped"),
    [
        ("The Registry found that Pell paid Ansty for the active ferry in June 2011.", True),
        ("The Tribunal found that Ansty paid Pell for the active ferry in June 2011.", True),
        ("The Tribunal found that Pell paid Ansty for the active ferry in July 2011.", True),
        ("The Tribunal found that Pell paid Ansty for the active barge in June 2011.", True),
        ("The Tribunal concluded that Pell paid Ansty for the active ferry in June 2011.", True),
        ("The Tribunal found that Pell paid Ansty for the active ferry.", False),
    ],
)
def test_a_word_from_close_by_may_not_take_anothers_place(sentence, swapped):
    source = [
        "The Tribunal found that Pell paid Ansty for the active ferry in June 2011.",
        "A barge was entered at the Registry in July 2011.",
    ]
    faults = Checker(source).check(sentence).faults
    assert "altered" in faults if swapped else not faults


@pytest.mark.parametrize(
    ("sentence", "shortened"),
    [
        ("A notice must be written and signed by the owner.", True),
        ("A notice must be written, and served before the sale.", True),
        ("A notice must be written, signed by the owner and served before the sale.", False),
        ("The Ferries Act is strict.", False),
    ],
)
def test_a_rule_keeps_all_its_parts(sentence, shortened):
    support = (
        "The Ferries Act is strict, and a notice must be written, signed by the owner "
        "(form 7) and served before the sale."
    )
    faults = Checker([support]).check(sentence).faults
    assert bool(faults) == shortened


@pytest.mark.parametrize(
    ("before", "after", "garbled"),
    [
        ("ferries", "ferry", True),
        ("HMTL", "HMTl", True),
        ("Harbour Act", "Harbour act", False),
        ("Pell", "Pell's", True),
        ("Pell", "Pell.", True),
        ("were first", "first", True),
        ("The owner", "But the owner", True),
        ("The owner", "His owner", True),
        ("The owner", "the owner", True),
        ("two old", "old two", True),
        ("two", "2", True),
        ("said", "said,", False),
        ("The owner", '"The owner', True),
        (" in the spring", "", False),
    ],
)
def test_the_words_that_are_kept_stay_as_the_court_wrote_them(before, after, garbled):
    kept = (
        "The owner said that two old ferries were first sold by Pell to HMTL in the spring under "
        "the Harbour Act."
    )
    faults = Checker([f"Indeed, t{kept[1:]}"]).check(kept.replace(before, after)).faults
    assert bool(faults) == garbled


@pytest.mark.parametrize(("before", "after"), [("The owner", "He"), ("Pell", "he"), ("old ", "")])
def test_a_pronoun_or_a_lost_adjective_is_a_fault(before, after):
    support = "The owner found that Pell paid Ansty for the old ferry."
    assert Checker([support]).check(support.replace(before, after)).faults


def test_a_phrase_of_a_rule_may_not_move():
    support = "After the great storm all lanterns are sold."
    written = "All lanterns are sold after the great storm."
    assert "qualifier" in Checker([support]).check(written).faults


@pytest.mark.parametrize("seed", range(30))
def test_no_word_can_be_replaced_or_moved_unnoticed(seed):
    draw = random.Random(seed)
    words = draw.choice(SOURCE)[:-1].split()
    telling = [at for at, word in enumerate(words) if at and word not in ("the", "a")]
    first, second = draw.sample(telling, 2)
    swapped, replaced = words[:], words[:]
    swapped[first], swapped[second] = words[second], words[first]
    replaced[first] = draw.choice(["Hale", "41", "allowed", "not", "appellee"])
    for written in (swapped, replaced):
        assert written == words or Checker(SOURCE).check(" ".join(written) + ".").faults


@pytest.mark.parametrize(
    ("kept", "lost"),
    [
        ("A toll was payable even if it concerned a barge", " owned by the Crown"),
        ("The repealed clause allowed exceptions", " where the owner lived abroad"),
    ],
)
def test_a_rule_in_the_past_tense_keeps_its_qualifier(kept, lost):
    assert Checker([f"{kept}{lost}."]).check(f"{kept}.").faults


@pytest.mark.parametrize(
    ("marked", "is_whole"),
    [
        ("The police arrested [the brother of ]the driver.", False),
        ("The police arrested the [driver's ]brother.", False),
        ("The police arrested the driver['s brother].", False),
        ("The driver was the son [of the owner ]of the farm.", False),
        ("The tenant paid the rent to [the agent of ]the landlord.", False),
        ("The tenant was paid [by ]the deposit holder.", False),
        ("The tenant paid [half of ]the rent.", False),
        ("The tenant produced a [forged ]lease.", False),
        ("The tenant found the door[ locked].", False),
        ("The tenant[ met the agent, who] signed the lease.", False),
        ("The tenant[ visited the farm and the landlord] paid the deposit.", False),
        ("The tenant[ of the farm objected and the agent] signed the lease.", False),
        ("The tenant sold the boat [he bought ]in 1990.", False),
        ("[The tenant watched as ]the agent signed the lease.", False),
        ("The doctor diagnosed the lodger with [asthma with ]secondary fatigue.", False),
        ("The judge called [upon the clerk to make ]an affidavit.", False),
        ("The police arrested the driver[ of the van] at noon.", True),
        ("The tenant[, who had moved in May,] signed the lease.", True),
        ("The tenant signed the lease [in the office of the agent ]on 4 May.", True),
        ("The tenant paid the rent[ to the agent].", True),
        ("[On 4 May ]the tenant signed the lease.", True),
        ("[Wishing to move, ]the tenant signed the lease.", True),
    ],
)
def test_a_narrative_loses_only_whole_phrases(marked, is_whole):
    support, written = re.sub(r"[][]", "", marked), re.sub(r"\[.*]", "", marked)
    faults = Checker([support]).check(written[0].upper() + written[1:]).faults
    assert bool(faults) != is_whole


def test_a_list_that_stops_at_its_first_number_is_unfinished():
    source = ["The ferry is released on these terms:", "1. The owner pays the mooring fee."]
    assert Checker(source).check(f"{source[0]} 1.").faults


@pytest.mark.parametrize("ending", ["", ":", ","])
def test_a_stop_does_not_finish_what_the_court_left_open(ending):
    opening = "The ferry was lawfully sold, and I would"
    source = [f"Indeed, t{opening[1:]}{ending}"]
    assert "unfinished" in Checker(source).check(f"{opening}.").faults


def test_a_paraphrase_that_keeps_its_frame_passes():
    support = "Counsel then argued that, if the rent was paid in March, the lease went on."
    written = "Counsel argued that, if the rent was paid in March, the lease went on."
    assert not Checker([support]).check(written).faults


def test_two_sentences_joined_at_a_bracket_do_not_share_one_pinpoint():
    source = ["The claim is for a goods licence (GL).", "Orlan worked on the ferry for years."]
    written = "The claim is for a goods licence (GL) Orlan worked on the ferry for years."
    assert Checker(source).check(written).faults


def test_a_faulty_sentence_gives_way_to_the_courts_own():
    written = [
        "The appeal against the drainage order is dismissed with costs.",
        "Devika Orlan was convicted under section 302 K.P.C. by the Judge.",
        SOURCE[5],
    ]
    review = review_of(written)
    assert [(line.text, line.support, line.generated) for line in review.corrected(100)] == [
        (SOURCE[0], 0, False),
        (SOURCE[5], 5, False),
        (written[0], 8, True),
    ]
    assert {line.text for line in review.raw(100)} == set(written)


def review_of(written, source=SOURCE):
    return Review([ChunkSummary(" ".join(written), list(range(len(source))))], source)


def test_one_sound_sentence_stands_for_its_support():
    sound = "Twelve lanterns were found near the quarry."
    lines = review_of(["Eleven lanterns were found near the quarry.", sound, SOURCE[5]]).corrected(
        99
    )
    assert [(line.text, line.generated) for line in lines] == [(sound, True)]


def test_a_shortened_sentence_is_kept_before_a_quotation():
    sound = "Twelve lanterns were found near the quarry."
    assert [line.text for line in review_of([SOURCE[7], sound]).corrected(14)] == [sound]


@pytest.mark.parametrize(
    "written",
    [
        "The clerk wrote to Mr Tull at the Harbour office.",
        "3. The clerk wrote to Mr. Tull at the Harbour Office.",
    ],
)
def test_a_change_of_marks_capitals_or_numbering_is_still_a_quotation(written):
    source = ["The clerk wrote to Mr. Tull at the Harbour Office."]
    (line,) = review_of([written], source).corrected(99)
    assert (line.text, line.generated) == (source[0], False)


def test_sentences_run_together_are_checked_apart():
    source = [
        "However, the claim is for a goods licence (GL).",
        "Orlan worked on the ferry for years, as a pilot.",
    ]
    written = ["The claim is for a goods licence (GL)", "Orlan worked on the ferry for years."]
    assert [(line.text, line.support) for line in review_of(written, source).corrected(99)] == [
        (written[0] + ".", 0),
        (written[1], 1),
    ]


@pytest.mark.parametrize(
    "written",
    [
        "The surveyor visited the farm , and measured the boundary.",
        "The surveyor visited the farm, and measured the boundary .",
    ],
)
def test_a_generated_sentence_has_no_space_before_a_mark(written):
    source = ["The surveyor visited the farm in March, and measured the boundary with a chain."]
    (line,) = Review([ChunkSummary(written, [0])], source).corrected(100)
    assert line.text == "The surveyor visited the farm, and measured the boundary."
    assert line.generated


def test_a_quotation_keeps_the_courts_spacing():
    source = ["The tenant , who had not been warned, paid for the orchard ."]
    (line,) = Review([ChunkSummary(source[0], [0])], source).corrected(100)
    assert line.text == source[0]


def test_every_chunk_is_heard_before_any_is_heard_twice():
    drafts = [
        ChunkSummary(" ".join(SOURCE[:4]), [0, 1, 2, 3]),
        ChunkSummary(SOURCE[8], [4, 5, 6, 7, 8]),
    ]
    assert [line.support for line in Review(drafts, SOURCE).corrected(33)] == [0, 8]


@pytest.mark.parametrize("seed", range(20))
def test_any_draft_is_mended_within_its_budget(seed):
    draw = random.Random(seed)
    words = [*" ".join(SOURCE).split(), "not", "K.P.C.", "(", "...", "?"]
    drafts = [
        ChunkSummary(" ".join(draw.choices(words, k=draw.randrange(40))), sentences)
        for sentences in ([0, 1, 2], [3, 4], [5, 6, 7, 8])
    ]
    budget = draw.randrange(12, 60)
    lines = Review(drafts, SOURCE).corrected(budget)
    assert 0 < sum(len(line.text.split()) for line in lines) <= budget
    assert not any(Checker(SOURCE).check(line.text, [line.support]).faults for line in lines)
