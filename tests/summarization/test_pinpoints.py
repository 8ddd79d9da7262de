import pytest
from built_judgments import judgment, paragraph

from comity.jurisdictions import find_jurisdiction
from comity.summarization.pinpoints import pinpoint, pinpoint_style


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, "at [17]"),
        ({"court": "Supreme Court of the United Kingdom"}, "at [17]"),
        ({"court": "High Court of Australia"}, "at [17]"),
        ({"court": "Supreme Court of New South Wales"}, "at [17]"),
        ({"court": "Supreme Court of New Zealand"}, "at [17]"),
        ({"court": "County Court at Osk"}, "at [17]"),
        ({"court": "Supreme Court of Canada"}, "at para. 17"),
        ({"court": "Court of Appeal", "citation": "2031 ONCA 4"}, "at para. 17"),
        ({"court": "Supreme Court of India"}, "at para 17"),
        ({"court": "High Court of Delhi"}, "at para 17"),
        ({"court": "Supreme Court of Indiana"}, "¶ 17"),
        ({"citation": "[2031] ZASCA 21"}, "para 17"),
        ({"court": "European Court of Human Rights"}, "§ 17"),
        ({"court": "Supreme Court of North Carolina"}, "¶ 17"),
        ({"court": "Supreme Court of Ohio"}, "¶ 17"),
    ],
)
def test_paragraphs(fields, expected):
    system = find_jurisdiction(fields.get("court"), fields.get("citation"), [], [])
    assert pinpoint(pinpoint_style(judgment("Text.", jurisdiction=system)), "17", "4") == expected


@pytest.mark.parametrize(
    ("citation", "first_page", "page", "expected"),
    [
        (None, "1", "4", "slip op. at 4"),
        ("910 U. S. ____ (2031)", "1", "4", "slip op. at 4"),
        ("910 U. S. 340", "342", "345", "at 345"),
        ("910 U. S. 1", "3", "4", "at 4"),
        (None, "342", "345", "at 345"),
    ],
)
def test_american_pages(citation, first_page, page, expected):
    opinion = judgment(
        paragraph("Text.", page=first_page),
        jurisdiction="united_states",
        citation=citation,
    )
    assert pinpoint(pinpoint_style(opinion), None, page) == expected


def test_no_number_and_no_page():
    assert pinpoint(pinpoint_style(judgment()), None, None) is None
