import pytest
from judgment_texts import counting, find, numbered, numbers, prose, read_lines, unnumbered

from comity.documents.assemble import assemble
from comity.documents.blocks import Block, Draft
from comity.documents.records import read_facts


@pytest.mark.parametrize(
    "label",
    [
        "{}. ",
        "{}.",
        "{}.\t",
        "[{}] ",
        "¶ {} ",
        "¶{}. ",
        "{{¶ {}}} ",
        "{} ",
        "{}) ",
        "({}) ",
        "{}.\n",
        "[{}]\n",
    ],
)
def test_every_form_of_label_gives_the_bare_number(label):
    judgment = read_lines(numbered(1, 6, label))
    assert numbers(judgment) == counting(1, 6)
    assert judgment.paragraphs[2].text == prose(3)


def test_a_label_from_the_markup_reads_as_a_typed_one():
    marked = Draft([Block(prose(n), label=f"{n}.") for n in range(1, 5)])
    assert assemble(marked, "text") == read_lines(numbered(1, 4))


# Each intruder stands in paragraph 3 of 6, and must carry that number.
INTRUDERS = {
    "a quoted judgment": [
        "“45. The first quoted point is a long one.",
        "46. The intruder ends here.”",
    ],
    "a quotation with the next numbers": [
        "“4. The first quoted point is this.",
        "5. The intruder ends here.”",
    ],
    "a quotation without marks": [
        "45. The first quoted point is this.",
        "46. The intruder ends here.",
    ],
    "a list that reaches the same number": [f"{n}. The ground is a bad one." for n in (1, 2)]
    + ["3. The intruder ends here."],
    "a list that runs past it": [f"{n}. The ground is a bad one." for n in (1, 2, 3, 4)]
    + ["5. The intruder ends here."],
    "a longer list in another form": [f"({n}) The ground is a bad one." for n in range(1, 12)]
    + ["(12) The intruder ends here."],
    "a statute's schedule": ["SCHEDULE 2", "1. A hive is a chattel.", "2. The intruder ends here."],
    "a line that opens with a date": ["4 May 2019 was the day on which the intruder ends here."],
    "a quoted judge": ["LORD QUILLON: It is a hard case, and the intruder ends here."],
}


@pytest.mark.parametrize("lines", INTRUDERS.values(), ids=INTRUDERS)
def test_other_numbers_inside_a_paragraph_are_not_the_courts(lines):
    judgment = read_lines(
        numbered(1, 2), f"3. {prose()} The text was as follows:", lines, numbered(4, 6)
    )
    assert numbers(judgment) == counting(1, 6)
    assert find(judgment, "intruder ends").number == "3"
    assert len(judgment.opinions) == 1


def test_a_quotation_in_the_last_paragraph_does_not_extend_the_numbers():
    quoted = [
        "“5. The first quoted point is this.",
        "6. The second follows.",
        "7. So does the third.”",
    ]
    assert numbers(read_lines(numbered(1, 4), "5. The judge said this:", quoted)) == counting(1, 5)


def test_an_unclosed_quotation_does_not_swallow_the_courts_paragraphs():
    judgment = read_lines(
        numbered(1, 2),
        "“The mark that should close this is missing.",
        numbered(3, 4),
        "5. The witness called the roof “a ruin.”",
        numbered(6, 7),
    )
    assert numbers(judgment) == counting(1, 7)
    assert {p.style for p in judgment.paragraphs[3:]} == {"body"}


def test_numbered_headings_are_not_paragraphs():
    judgment = read_lines(
        "1. Introduction",
        numbered(1, 2),
        "2. The facts",
        numbered(3, 4),
        "3. The lease",
        numbered(5, 5),
    )
    assert numbers(judgment) == counting(1, 5)
    assert (find(judgment, "The facts").number, find(judgment, "The facts").style) == (
        None,
        "heading",
    )


def test_decimal_paragraphs():
    judgment = read_lines(
        numbered(1, 2),
        f"2.1 {prose()}",
        f"2.2. {prose()}",
        f"11.7 {prose()}",
        f"3. {prose()}",
        f"3.1 {prose()}",
    )
    assert numbers(judgment) == ["1", "2", "2.1", "2.2", "3", "3.1"]


def test_a_judgment_numbered_wholly_in_decimals():
    judgment = read_lines(
        "1. Introduction", numbered(1, 2, "1.{} "), "2. The lease", numbered(1, 3, "2.{} ")
    )
    assert numbers(judgment) == ["1.1", "1.2", "2.1", "2.2", "2.3"]


def test_an_unnumbered_opening_is_given_no_number():
    judgment = read_lines("JUDGMENT", "A.B. Quillon, J.", "Leave granted.", numbered(2, 6))
    assert numbers(judgment) == counting(2, 6)
    assert (find(judgment, "Leave").number, find(judgment, "Leave").part) == (None, "majority")


def test_a_number_that_lost_its_line_break_is_recovered():
    judgment = read_lines(numbered(1, 2), " ".join(numbered(3, 5)), numbered(6, 9))
    assert numbers(judgment) == counting(1, 9)


def test_text_before_a_skipped_number_is_given_none():
    judgment = read_lines(numbered(1, 3), "This may be the fourth paragraph.", numbered(5, 8))
    assert find(judgment, "fourth").number is None


def test_a_judgment_on_one_line():
    assert numbers(read_lines(" ".join(numbered(1, 30)))) == counting(1, 30)


def test_numbers_start_again_in_a_longer_dissent():
    judgment = read_lines("QUILLON, J.", numbered(1, 4), "MARROW, J. (dissenting)", numbered(1, 9))
    assert numbers(judgment) == counting(1, 4) + counting(1, 9)


def test_an_annex_does_not_continue_the_numbers():
    judgment = read_lines(numbered(1, 5), "ANNEX A", numbered(1, 12))
    assert numbers(judgment) == counting(1, 5)
    assert judgment.paragraphs[-1].part == "annex"


UNNUMBERED = {
    "findings of fact": [
        *unnumbered(3),
        "FINDINGS OF FACT",
        *numbered(1, 4),
        "REASONS",
        *unnumbered(9),
    ],
    "headings that end in a stop": [
        line for n in (1, 2, 3) for line in (f"{n}. The Next Point.", *unnumbered(4))
    ],
    "endnotes": [*unnumbered(40), *numbered(1, 20, "[{}] ")],
    "an order": [*unnumbered(6), "It is ordered as follows:", *numbered(1, 3)],
    "a law report's volume": ["1 Quill 137", "Opinion of the Court.", *unnumbered(4)],
    "the parties": [
        "1. Ada Quillon",
        "2. Bram Quillon.",
        "3. Cleo Quillon.",
        "JUDGMENT",
        *unnumbered(4),
    ],
}


@pytest.mark.parametrize("lines", UNNUMBERED.values(), ids=UNNUMBERED)
def test_no_number_is_invented(lines):
    assert numbers(read_lines(lines)) == []


def test_a_footnote_takes_its_paragraphs_number():
    blocks = [Block(line) for line in numbered(1, 3)]
    blocks.insert(2, Block("See the lease, at clause 4.", label="3", kind="footnote"))
    note = find(assemble(Draft(blocks), "text"), "clause 4")
    assert (note.part, note.number, note.opinion) == ("footnote", "2", 0)


def test_facts_keep_their_places_and_their_own_numbers():
    facts = [f"5. {prose()}", "", "1. Everyone may keep bees.", f"6.  {prose()}", f"19. {prose()}"]
    paragraphs = read_facts(facts).paragraphs
    assert [p.number for p in paragraphs] == ["5", None, None, "6", "19"]
    assert [p.text for p in paragraphs] == [prose(), "", facts[2], prose(), prose()]
