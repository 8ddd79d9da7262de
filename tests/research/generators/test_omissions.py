"""In each support, the words in braces are those that the generated sentence leaves out."""

import random
import re

import pytest

from comity.research.generators.checker import Checker


def faults(marked):
    written = re.sub(r"\{.*?\}", "", marked)
    support = re.sub(r"[{}]", "", marked)
    return Checker([support]).check(written[0].upper() + written[1:]).faults


@pytest.mark.parametrize(
    "marked",
    [
        "The appeal{ against sentence} was allowed.",
        "The miller was acquitted{ on the second count}.",
        "The {second }defendant signed the charter in Ostmere.",
        "The ferryman did not pay the toll{ in winter}.",
        "Every boat{ of over ten tons} pays the harbour toll.",
        "The wardens' powers are the seizure of nets{ and the closing of weirs}.",
        "The keeper may open the sluice{ at high water}.",
        "The burden of proof{ in the narrow sense} is on the carrier.",
        "The cargo remained the seller's property{ till it was loaded}.",
        "The bench held that one charge needed leave{, but that the other was free of it}.",
        "The clerk {allegedly }removed the seal from the deed.",
        "The clerk {was seen by a porter to have }removed the seal from the deed.",
        "The levy was paid{ (but only in part)} by the miller.",
        "The weir was built by the county of Ostmere{ Vale}.",
        "The weir was opened on {March 4, }1931.",
        "{According to the warden, }the nets were seized at dawn.",
        "{Mr Tull attacks the order on the ground that }the nets were seized at dawn.",
        "{The point taken is this: }the millers were treated alike.",
        "{For the purposes of section 9, }a barge is a ship.",
        "A toll is due if the keeper shows{ (1)} a mooring{; (2) a cargo; and (3) a demand}.",
        "The keeper may open the sluice{, so long as the tide is out}.",
        "The town was freed{ not only} from the toll{ but also from its charter}.",
        "{She reported that }the clerk removed the seal.",
        "The miller paid {1,}200 crowns.",
        "The miller paid {£}200.",
        "The miller was charged under section 9{(2)}.",
        "The miller was fined Rs{. 500}.",
        "{The agent of Mr. }Tull removed the seal.",
        "The weir was {non-}compliant.",
        "The miller is entitled to 200 crowns{ under this head}.",
        "{As they explain, }the toll was paid.",
        "The toll was paid{, as they allege}.",
        "The toll was paid{, according to the miller}.",
        "The warden may send “any boat from Ostmere{, if laden, to the weir}”.",
        "{In that case, }the court held the toll to be void.",
        "{The warden thought it is clear that }the toll is due.",
        "{If we find that }the toll is due.",
        "The appeal was allowed{ in respect of the year 1931}.",
        "A toll is due if the boat is moored{ and it has a cargo}.",
        "A notice must be written{ and signed by the owner}.",
        "The tests are these: the toll is due{; and the boat is moored}.",
    ],
)
def test_a_sentence_may_not_lose_what_limits_it(marked):
    assert faults(marked)


@pytest.mark.parametrize(
    "marked",
    [
        "The miller signed the charter{ at the harbour office} in Ostmere.",
        "The miller{, who is now retired,} signed the charter in Ostmere.",
        "{However, }the keeper may {also }open the sluice.",
        "{But }the keeper may not open the sluice.",
        "{14. For these reasons, }the appeal against sentence is allowed.",
        "{It is clear that }the toll is due on every boat.",
        "The toll{ (see schedule B)} is due on every boat.",
        "The toll is due on every boat{, and the warden collects it weekly}.",
        "The toll is due on every boat{, which has long annoyed the town}.",
        "The court must decide for itself{ (Pell v Ansty [2011] ESCA (Civ) 14, para 6)}.",
        "The bench rejected the claim{ and held that the toll was due}.",
        "{In May 1931 }the miller built the weir.",
        "The toll was upheld in Pell v. Ansty{, 650 F.2d 293 (Ost. 1980)}.",
        "{[11] It is undisputed that }the toll is due.",
        "The miller sued the warden{, asserting a right of way}.",
        "The miller {accepted that no toll was paid, and }sought more time.",
        "{Applying this test, we find that }the toll is due.",
        "{Although the weir is old, }the toll is due on every boat.",
        "The toll is due{, and we cannot waive it}.",
        "The toll is due{ even though the weir is broken}.",
        "The miller claimed {that }he had paid.",
        "The warden {boarded the barge and }seized the nets.",
        "{The weir is old, and }the toll is due on every boat.",
    ],
)
def test_a_sentence_may_lose_what_does_not(marked):
    assert not faults(marked)


@pytest.mark.parametrize(
    "written",
    [
        "The warden seized the nets at dawn, the court says.",
        "The warden seized forty nets at dawn.",
        "The miller seized the nets at dawn.",
        "The warden seized the nets and the warden at dawn.",
    ],
)
def test_a_sentence_may_add_nothing_even_from_close_by(written):
    source = [
        "The court says that the miller had forty boats.",
        "Then the warden seized the nets at dawn.",
    ]
    assert "altered" in Checker(source).check(written, [1]).faults


@pytest.mark.parametrize("seed", range(20))
def test_no_word_of_a_denial_can_be_left_out_unnoticed(seed):
    denial = "No northern carrier moored laden barges beside private weirs during spring"
    words = denial.split()
    draw = random.Random(seed)
    kept = sorted(draw.sample(range(len(words)), draw.randrange(1, len(words))))
    written = " ".join(words[at] for at in kept)
    assert Checker([denial + "."]).check(written + ".").faults
