"""Headings, quotations and the sections that headings open."""

import pytest
from judgment_texts import find, numbered, prose, read_lines, unnumbered

from comity.documents.assemble import assemble
from comity.documents.blocks import Block, Draft


@pytest.mark.parametrize(
    ("line", "style"),
    [
        ("The lease", "heading"),
        ("THE SECOND GROUND", "heading"),
        ("II", "heading"),
        ("Background.", "heading"),
        ("B. Did the notice come too early?", "heading"),
        ("(iii) Whether the hives were fixtures", "heading"),
        ("Why does that matter?", "body"),
        ("The tenant was never told", "body"),  # A sentence that lost its stop.
        ("Dare v Mill Ltd [2001] 1 AC 7 decides the point.", "body"),
        ("“The tenant shall keep no animals.”", "quotation"),
        ("“Animals” is a wide word, and is not confined to “beasts.”", "body"),
    ],
)
def test_style(line, style):
    assert read_lines(unnumbered(2), line, unnumbered(2)).paragraphs[2].style == style


def test_the_items_of_a_list_are_not_headings():
    judgment = read_lines(prose(), "The tenant kept:", "(a) Four hives", "(b) One goat", prose())
    assert {paragraph.style for paragraph in judgment.paragraphs} == {"body"}


def test_a_quotation_runs_to_its_closing_mark():
    judgment = read_lines(
        "The lease provides as follows:",
        "“(1) No animals.",
        "(2) No “noise” at night.",
        "(3) No fires.” (emphasis added)",
        prose(),
    )
    assert [p.style for p in judgment.paragraphs] == ["body", *["quotation"] * 3, "body"]


@pytest.mark.parametrize(
    ("lead", "text", "style"),
    [
        ("The judge said:", "The roof is sound.", "quotation"),
        ("Section 4 provides:", "(1) The roof is to be sound.", "quotation"),
        ("I have two reasons:", "(a) The roof is sound.", "body"),
        ("The order is as follows:", "The appeal is dismissed.", "body"),
    ],
)
def test_indented_text(lead, text, style):
    blocks = [Block(prose()), Block(lead), Block(text, indent=36), Block(prose(1))]
    assert assemble(Draft(blocks), "text").paragraphs[2].style == style


def sections(judgment):
    return [p.section for p in judgment.paragraphs if p.number and p.style != "heading"]


def test_strasbourgs_sections_ignore_lesser_headings():
    judgment = read_lines(
        "The European Court of Human Rights, sitting as a Chamber composed of:",
        "Delivers the following judgment:",
        "PROCEDURE",
        numbered(1, 1),
        "THE FACTS",
        "I. THE CIRCUMSTANCES OF THE CASE",
        numbered(2, 2),
        "A. The proceedings",
        numbered(3, 3),
        "II. RELEVANT DOMESTIC LAW",
        numbered(4, 4),
        "THE LAW",
        numbered(5, 5),
        "1. The facts",
        numbered(6, 6),
        "FOR THESE REASONS, THE COURT",
        "1. Holds that the hives may stay;",
        "2. Dismisses the rest.",
    )
    assert sections(judgment) == ["procedure", "facts", "facts", "law", "reasoning", "reasoning"]
    assert (find(judgment, "Holds").section, find(judgment, "Holds").number) == ("order", None)


def test_the_operative_heading_is_the_courts_even_without_its_list():
    judgment = read_lines(
        "PROCEDURE",
        numbered(1, 2),
        "THE FACTS",
        numbered(3, 4),
        "THE LAW",
        numbered(5, 6),
        "FOR THESE REASONS, THE COURT UNANIMOUSLY",
        "Done in English, and notified in writing on 4 May 2031.",
    )
    heading = find(judgment, "FOR THESE")
    assert (heading.part, heading.section) == ("majority", "order")


def test_a_bare_roman_numeral_ends_unnumbered_facts():
    judgment = read_lines(numbered(1, 1), "Facts", numbered(2, 3), "II", numbered(4, 5))
    assert sections(judgment) == [None, "facts", "facts", None, None]


def test_a_section_ends_at_the_next_heading_of_its_rank():
    judgment = read_lines(
        numbered(1, 1),
        "II. Background",
        numbered(2, 2),
        "A. The mill",
        numbered(3, 3),
        "III. The hives",
        numbered(4, 4),
        "IV. Analysis",
        numbered(5, 5),
        "A. The facts",
        numbered(6, 6),
        "V. Disposition",
        numbered(7, 7),
    )
    assert sections(judgment) == [None, "facts", "facts", None, "reasoning", "reasoning", "order"]


def test_a_quotation_with_neither_marks_nor_indent():
    judgment = read_lines(
        numbered(1, 2),
        "3. The judge said:",
        "45. The roof is sound.",
        "46. The hives are light.",
        "I agree with that.",
        numbered(4, 5),
    )
    assert [p.style for p in judgment.paragraphs[3:6]] == ["quotation", "quotation", "body"]


def test_a_list_of_questions_is_not_a_run_of_headings():
    judgment = read_lines(
        "There are two issues:", "A. Was the notice early?", "B. Were the bees animals?", prose()
    )
    assert {paragraph.style for paragraph in judgment.paragraphs} == {"body"}
