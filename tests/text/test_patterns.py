import random
import re

import pytest

from comity.text.patterns import finder, lazy_pattern


def test_it_matches_as_a_compiled_pattern_does():
    pattern = lazy_pattern(r"lord (?P<who>\w+)", re.IGNORECASE)
    assert pattern.match("LORD Roe")["who"] == "Roe"
    assert pattern.findall("Lord Roe and lord Doe") == ["Roe", "Doe"]


def test_it_is_not_compiled_until_it_is_used():
    pattern = lazy_pattern("(")
    assert pattern.pattern == "("
    with pytest.raises(re.error):
        pattern.match("")


def test_a_finder_finds_what_its_pattern_does():
    pattern, generator = r"[(\[]\d{2}[)\]] [A-Z]+|\[\d", random.Random(0)
    find = finder(pattern, opening=r"\(0")
    scraps = ["(", "[", ")", "]", "12", "3", " ", "AC", "é", "“", "\udcff", "\U0001f600", "[12] "]
    for _ in range(300):
        text = "".join(generator.choices(scraps, k=30))
        expected = [match.span() for match in re.finditer(pattern, text)]
        assert [match.span() for match in find(text)] == expected
