"""The HTML report: where its links lead, and what its margin shows."""

from dataclasses import replace

import pytest
from reported import (
    DISSENT,
    FACT,
    ORDER,
    PLEA,
    assessment_of,
    brief_of,
    judgment_of,
    paragraph,
    tree,
    written,
)

from comity.analysis.results import Outcome
from comity.documents.judgment import Judgment


def targets(page):
    """The words at which each link of the result arrives."""
    links = page.xpath("//*[@class='summary']//a/@href")
    return [page.get_element_by_id(link.removeprefix("#")).text_content() for link in links]


def report_on(*paragraphs, outcome=None):
    brief = brief_of(outcome=outcome, sentences=(), opinions=(), authorities=())
    return tree(written("html", brief, judgment=Judgment("a", paragraphs)))


def test_a_sentence_leads_to_itself_and_an_opinion_to_its_paragraph():
    arrivals = targets(tree(written("html", brief_of())))
    assert arrivals[:3] == [ORDER, FACT, PLEA]
    assert arrivals[4] == DISSENT


def test_each_place_that_cites_an_authority_is_a_link():
    page = tree(written("html", brief_of()))
    assert page.xpath("//li")[-1].text_content().endswith("[1990] ESCA 8 cited at [2]; at [3]")
    assert targets(page)[-2:] == [one.text for one in judgment_of().paragraphs[1:3]]


def test_evidence_is_highlighted():
    assert targets(tree(written("html", assessment_of()))) == [FACT]


def test_the_whole_judgment_is_there():
    passages = tree(written("html", brief_of())).find_class("passage")
    assert [one.text_content() for one in passages] == [p.text for p in judgment_of().paragraphs]


def test_the_file_needs_nothing_outside_itself():
    page = tree(written("html", brief_of(), ("scan.pdf", "it has no text.")))
    assert all(link.startswith("#") for _, _, link, _ in page.iterlinks())
    assert not page.xpath("//script")


def test_results_in_one_file_do_not_share_anchors():
    other = "The borough sold the ferry."
    first = tree(written("html", brief_of()))
    second = tree(written("html", brief_of(other), judgment=judgment_of(other)))
    assert not set(first.xpath("//@id")) & set(second.xpath("//@id"))


@pytest.mark.parametrize(
    ("texts", "order", "highlights"),
    [
        # Words left out between two orders.
        (
            ["The appeal succeeds. That is a pity. The claim is remitted."],
            "The appeal succeeds. … The claim is remitted.",
            ["The appeal succeeds.", "The claim is remitted."],
        ),
        # An order set out as a list, over several paragraphs.
        (
            ["It is ordered that:", "(a) the appeal is allowed;", "Costs are reserved."],
            "It is ordered that: (a) the appeal is allowed;",
            ["It is ordered that:", "(a) the appeal is allowed;"],
        ),
        # Words that are not in the text highlight nothing, and the link goes to the paragraph.
        (["The appeal succeeds."], "Allowed.", []),
    ],
)
def test_an_order_is_highlighted_wherever_its_words_stand(texts, order, highlights):
    page = report_on(*map(paragraph, texts), outcome=Outcome(order, 0, None, None))
    assert [mark.text_content() for mark in page.iter("mark")] == highlights
    assert targets(page) == (highlights[:1] or texts)


def test_quotations_that_overlap_share_a_highlight():
    brief = brief_of(outcome=Outcome(f"kept a ferry. {FACT[:20]}", 0, "1", None))
    assert targets(tree(written("html", brief)))[:2] == [f"kept a ferry. {FACT}"] * 2


@pytest.mark.parametrize(
    ("fields", "margin"),
    [
        # A quotation and a footnote carry their paragraph's number, which is not shown twice.
        (
            [
                {"number": "7"},
                {"number": "7", "part": "footnote"},
                {"number": "7"},
                {"number": "8"},
            ],
            ["7", "8"],
        ),
        # Pages stand in where there are no numbers, also where one turns inside a paragraph.
        (
            [{"page": "4", "page_turns": ((9, "5"),)}, {"page": "5"}, {"page": "6"}],
            ["p. 4", "p. 5", "p. 6"],
        ),
        ([{"number": "7", "page": "4", "page_turns": ((9, "5"),)}], ["7"]),
        # No number is invented.
        ([{}, {}], []),
    ],
)
def test_the_margin(fields, margin):
    page = report_on(*(replace(paragraph(FACT), **one) for one in fields))
    assert page.xpath("//*[not(contains(@class, 'again'))]/@data-place") == margin
    assert {one.text_content() for one in page.find_class("passage")} == {FACT}


def test_a_dissent_is_captioned():
    captions = tree(written("html", brief_of())).find_class("caption")
    assert [one.text for one in captions] == ["For the court · Orme J", "Dissenting · Thrale J"]
