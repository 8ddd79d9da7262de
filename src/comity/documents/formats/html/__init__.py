"""HTML, as the legal information institutes, CourtListener and official reporters publish it."""

import re
from datetime import datetime

from lxml import etree

from comity.documents.blocks import Draft
from comity.documents.formats import plain, xmltree
from comity.documents.formats.html import chrome
from comity.documents.formats.html.body import Walker
from comity.documents.formats.wrapped import unwrapped
from comity.documents.formats.xmltree import Element
from comity.errors import InputError
from comity.text.courts import sites

MAX_DEPTH = 2048
"""libxml2's limit for huge trees. Old pages leave a <font> open in every paragraph."""

_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ORDINAL_ENDING = re.compile(r"(?<=\d)(?:st|nd|rd|th)|,")
# A browser reads on after these, where libxml2 stops.
_EARLY_END = re.compile(r"</(?:html|body)\s{0,9}>", re.IGNORECASE)


def read(data: bytes, name: str) -> Draft:
    xmltree.check_markup(data, name)
    root = _parse(chrome.without_site_head(plain.decode(data, name)), name)
    if root is None:
        return Draft([])
    title = " ".join(root.findtext(".//title", "").split())[:500]
    stated = next(filter(None, (form.fullmatch(title) for form in sites.TITLES)), None)
    particulars = stated.groupdict() if stated else {}
    return Draft(
        unwrapped(chrome.trim(Walker(root, name).blocks(chrome.find_judgment(root))), name),
        title=particulars.get("title"),
        citation=particulars.get("citation"),
        date=_iso_date(particulars.get("date", "")) or _declared_date(root),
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


def _iso_date(written: str) -> str | None:
    try:
        return datetime.strptime(_ORDINAL_ENDING.sub("", written), "%d %B %Y").date().isoformat()
    except ValueError:
        return None


def _declared_date(root: Element) -> str | None:
    for meta in root.iter("meta"):
        if meta.get("name", "").lower() in ("dc.date", "date"):
            date = _ISO_DATE.match(meta.get("content", ""))
            return date[0] if date else None
    return None
