"""HTML, as the legal information institutes, CourtListener and official reporters publish it."""

import re

from turbohtml import Document

from comity.documents import notices
from comity.documents.blocks import Draft
from comity.documents.formats import plain
from comity.documents.formats.characters import plain_characters
from comity.documents.formats.flow import Flow
from comity.documents.formats.html import site
from comity.documents.formats.html.elements import HtmlWalker
from comity.documents.formats.html.parse import parse
from comity.text.dates import find_dates

_LAYOUT_TAGS = "p, br, div, li, td, pre, h1, h2, script, style, nav, form"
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
    return read_page(parse(data, name), name)


def read_page(page: Document, name: str) -> Draft:
    """The same, of a page that is already parsed. A site's notice or list is refused."""
    title = next((item.text for item in page.iter_elements("title")), "")
    title = plain_characters(title).strip()[:500]
    _keep_bare_lines(page)
    flow, holders = Flow(), site.find_judgment(page)
    walker = HtmlWalker(page, name, flow)
    for holder in holders:
        walker.read(holder)
    blocks = site.trim(flow.finish())
    lines = [title, *(block.text for block in blocks)]
    notices.check_not_notice(lines + site.prompts(page), name, is_web_page=True)
    notices.check_not_list(lines, site.link_texts(holders), name)
    stated = next(filter(None, (form.fullmatch(title) for form in _TITLES)), None)
    particulars = stated.groupdict() if stated else {}
    declared = page.select("meta[name='dc.date' i], meta[name=date i]")
    dated = particulars.get("date") or next((meta.attr("content") for meta in declared), "") or ""
    return Draft(
        plain.unwrapped(blocks, name),
        title=particulars.get("title"),
        citation=particulars.get("citation"),
        date=next((date for _, _, date in find_dates(dated)), None),
        warnings=flow.warnings,
    )


def _keep_bare_lines(page: Document) -> None:
    """Text with a few tags around it, and none for a paragraph, has only its line ends to go by."""
    body = page.select_one("body")
    if body and not body.select_one(_LAYOUT_TAGS) and body.text.strip().count("\n") > 3:
        body.tag = "pre"
