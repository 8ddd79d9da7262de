"""How the sites that publish judgments build their pages."""

import re
from typing import Literal

CONTAINERS = (
    "documentcontent",  # CanLII, and the Canadian courts' own sites
    "originalDocument",
    "opinion-content",  # CourtListener
    "the-document",  # AustLII
    "judgment",  # Find Case Law
    "document-content",  # the African LIIs
    "casebody",  # Caselaw Access Project
    "gs_opinion",  # Google Scholar
)
"""The id or class of the element that holds the judgment, the surest first."""

CHROME_NAMES = re.compile(
    r"(?:site|page|global|main)?[-_]?(?:footer|nav|navbar|navigation|menu|breadcrumbs?|toolbar)"
    r"|(?:site|global)[-_]?header|side-?bar|cookies?(?:[-_]\w+)?|skip[-_]?links?|share|social"
    r"|sr-only|visually-?hidden|unselectable|dropdown-menu|modal",
    re.IGNORECASE,
)
"""A whole id or class that marks a site's own furniture."""

CHROME_ROLES = {"banner", "navigation", "contentinfo", "search", "complementary", "dialog", "alert"}

HEAD_END_COMMENT = "<!--make_database header end-->"
"""AustLII's software, which most legal information institutes run, writes it above the judgment."""

HEAD_ENDS = re.compile(
    r"You are here:|\[(?:New search|Database Search|Home)\]|Last Updated: \d"
    r"|\[?Download original files\]?$"
)
"""Opens one of the last lines of the site's head, where nothing in the markup sets it apart."""

FOOT_STARTS = re.compile(r"\w{2,5}LII: ?(?:Copyright Policy|Terms of Use|Feedback|Disclaimers)")

NOTICES = re.compile(
    r"Published by New York State Law Reporting Bureau.*"
    r"|This opinion is uncorrected and (?:will not be published|subject to revision).*"
    r"|\[?(?:Back to top|Return to (?:top|Decision List))\]?"
    r"|.{0,10}Transformed by Public\.Resource\.Org.*",
    re.IGNORECASE,
)
"""A whole paragraph that a publisher adds."""

PAGE_MARK_NAMES = {"star-pagination", "page-label", "page-number", "gsl_pagenum", "gsl_pagenum2"}
"""The tag or class of the mark at which a reporter's page begins."""

TYPED_PAGE_MARK = re.compile(r"\[\*(\d{1,5})\]|\{\*\*[^{}]{1,40}\}")
"""New York's slip pages. Its second series, in braces, is dropped: a paragraph has one page."""

NOTE_ANCHOR = re.compile(r"f(?:t?n|oot)|note|edn", re.IGNORECASE)
PARAGRAPH_ANCHOR = re.compile(r"(?:p|par|para|paragraph)[-_]?\d+", re.IGNORECASE)
NOTES_HEADING = re.compile(r"(?:foot|end)?notes:?", re.IGNORECASE)

PARTS: dict[str, Literal["front", "headnote"]] = {
    "head-matter": "front",
    "judgment-header": "front",
    "headnotes": "headnote",
    "headnote": "headnote",
    "syllabus": "headnote",
}
"""Tags and classes that hold no words of the judges."""

OPINION_TYPES: dict[
    str, Literal["majority", "plurality", "concurrence", "dissent", "partial dissent"]
] = {
    "majority": "majority",
    "unanimous": "majority",
    "lead": "majority",
    "on-the-merits": "majority",
    "plurality": "plurality",
    "concurrence": "concurrence",
    "dissent": "dissent",
    "concurring-in-part-and-dissenting-in-part": "partial dissent",
}
"""What the Caselaw Access Project and CourtListener call opinions."""

TITLES = tuple(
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
