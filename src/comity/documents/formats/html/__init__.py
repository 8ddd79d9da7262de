"""HTML, as the legal information institutes, CourtListener and official reporters publish it."""

import re

from lxml import etree

from comity.documents.blocks import Draft
from comity.documents.formats import plain, xmltree
from comity.documents.formats.html import site
from comity.documents.formats.html.elements import HtmlWalker
from comity.documents.formats.xmltree import Element
from comity.errors import InputError
from comity.text.dates import find_dates

MAX_DEPTH = 2048
"""libxml2's limit for huge trees. Old pages leave a <font> open in every paragraph."""

# A browser reads on after these, where libxml2 stops.
_EARLY_END = re.compile(r"</(?:html|body)\s{0,9}>", re.IGNORECASE)
_TITLES = tuple(
    re.compile(pattern)
    for pattern in (
        r"(?P<citation>[^|]+?)(?: \(CanLII\))? \| (?P<title>[^|]+) \| CanLII",
        r"(?P<title>.+) \((?P<citation>\d{4} NY Slip Op \d+(?:\(U\))?)\)",
        # BAILII, AustLII, SAFLII and their sisters
        r"(?P<title>.+?) (?P<citation>\[\d{4}\] [A-Z][\w ]{1,18}? [A-Z]?\d+(?: \([A-Za-z]+\))?)"
        r".*\((?P<date>\d\d?(?:st|nd|rd|th)? \w+,? \d{4})\)",
        r"(?P<title>.+?), (?P<citation>\d+ [\w. ]+ \d+)(?:,.*)? [-–] CourtListener\.com",
    )
)
"""The forms of a page's <title>."""


def read(data: bytes, name: str) -> Draft:
    """The blocks of the judgment on a web page, with the particulars in the page's title."""
    xmltree.check_markup(data, name)
    root = _parse(site.without_site_head(plain.decode(data, name)), name)
    if root is None:
        return Draft([])
    title = " ".join(root.findtext(".//title", "").split())[:500]
    stated = next(filter(None, (form.fullmatch(title) for form in _TITLES)), None)
    particulars = stated.groupdict() if stated else {}
    declared = (m for m in root.iter("meta") if m.get("name", "").lower() in ("dc.date", "date"))
    dated = particulars.get("date") or next((meta.get("content", "") for meta in declared), "")
    return Draft(
        plain.unwrapped(site.trim(HtmlWalker(root, name).blocks(site.find_judgment(root))), name),
        title=particulars.get("title"),
        citation=particulars.get("citation"),
        date=next((date for _, _, date in find_dates(dated)), None),
    )


def _parse(text: str, name: str) -> Element | None:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True, huge_tree=True
    )
    root = etree.fromstring(_EARLY_END.sub("", text).encode(errors="replace") or b" ", parser)
    if any("depth" in error.message for error in parser.error_log):
        raise InputError(
            name,
            f"its HTML is nested more than {MAX_DEPTH:,} deep. "
            "Print the page to PDF in a browser, and give that.",
        )
    return root
