import pytest

from comity.documents.sentences import split_sentences

# Each "|" stands for the space between two sentences.
CASES = [
    "He was charged under s. 302 I.P.C. and fined Rs. 500.|He appealed.",
    "She was awarded Kshs. 40,000 in damages.|The bank appealed.",
    "He was convicted under s. 302 I.P.C.|The High Court agreed.",
    "See Dare v. Mill, 505 U. S., at 851.|That case is different.",
    "It was decided in Dare v. Mill Co. Ltd. [1999] 2 A.C. 7 at p. 12.|We follow it.",
    "The case is reported at 227 Mass. 57, 62.|It is old.",
    "It is reported at [2031] Fam. 473 and elsewhere.|It is old.",
    "The rule is in N.C. Gen.Stat. § 14-455(a).|It is short.",
    "Smt. A. B. Dare (P.W. 3) proved Ex. P-4.|Mr. Teal did not.",
    "The contract was with Mill Pvt. Ltd.|It was never signed.",
    "He paid the tax.|Interest followed.|She left the bank.|Nobody came.",
    "Quillon J. said that it was so.|Teal L.J. agreed.",
    "It was dated 4.5.2020 and ran to 3.5 pages.|Was it read?|Nobody knows.",
    "She said “the roof is sound.”|He said that it was not.",
    "See Dare v. Mill (“The roof is sound.”).|That case is different.",
    "See Dare v. Mill (“The roof is sound.”); Teal v. Wren (same).|Both are old.",
    "1. The first ground fails.",
    '"33. The quoted paragraph keeps its number.',
    "It applies to bees, wasps, etc. and to nothing else.",
    "i was arrested.|they held me for days.",
]


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize("case", CASES)
def test_boundaries(case):
    assert sentences(case.replace("|", " ")) == case.split("|")


@pytest.mark.parametrize("call", ["[4]", "4"])
def test_a_footnotes_call_belongs_to_neither_sentence(call):
    assert sentences(f"The roof was sound.{call} Nobody disputes it.") == [
        "The roof was sound.",
        "Nobody disputes it.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "It is governed by para.4 Schedule 2.",
        "He holds licence No.4 Fenning.",
        "The rate is 3.4 Per Cent.",
    ],
)
def test_a_figure_after_a_stop_is_not_lost(text):
    assert " ".join(sentences(text)) == text


@pytest.mark.parametrize("text", ["", "   "])
def test_no_text_has_no_sentences(text):
    assert split_sentences(text) == ()
