"""Citations proper: neutral citations, law reports, application and docket numbers.

Every pattern starts on a literal or a digit and has bounded repeats, so a search is one quick pass.
"""

import re
from dataclasses import dataclass

from comity.text.courts.authorities import JOURNALS, NOT_REPORT_FORMS, NOT_REPORTS

_SERIES = r"[A-Z][A-Za-z.'’&]{0,11}(?: (?:[A-Z&][A-Za-z.'’]{0,11}|\([A-Z][A-Za-z.&]{0,5}\))){0,3}"
_PAGE = r"(?:I{1,2}[- ]|P)?\d{1,6}\b"
_DIVISION = r"(?: \((?:[A-Z]{1,5}|Admin|Ch|Comm|Fam|Pat|Admlty|Costs)\))?"
_AMERICAN_SERIES = (
    r"(?:[A-Z][A-Za-z'’]{0,6}\. ?){1,4}(?:App[’']x ?)?(?:\d(?:d|th|nd|rd) )?"
    r"|(?:NY|AD|Misc|NE|NW|SE|SW|So|F|P|A|Wn) ?\d(?:d|th) |(?:US|NY|Cranch|Wheat|USPQ) "
)
_FORMS = (
    # [2019] UKSC 5; (1992) 175 CLR 1; [1990] 1 S.C.R. 30
    rf"(?P<bracketed>[\[(]\d{{4}}[\])],? ?(?:Supp\.? ?)?(?:LR |L\.R\. )?(?:\(?\d{{1,3}}\)? ?)?"
    rf"{_SERIES} ?(?:\(\dd\) )?{_PAGE}{_DIVISION})",
    # 2019 SCC 34; 1995 (3) SA 391 (CC); AIR 1973 SC 1461; 2021-NCSC-57
    rf"(?P<dated>(?:1[89]|20)\d\d(?: (?:Supp\.? )?(?:\(\d{{1,2}}\) ?)?"
    rf"(?=[A-Z]\.? ?[A-Z]|CanLII|Cri){_SERIES} {_PAGE}{_DIVISION}"
    rf"|-[A-Z][A-Za-z]{{1,5}}-\d{{1,5}}))",
    rf"(?P<indian>(?:A\.? ?I\.? ?R\.?|JT) ?\(?\d{{4}}\)? (?:\(\d{{1,2}}\) )?{_SERIES} ?{_PAGE})",
    # 410 U. S. 113; 326 F.3d 83; 579 F.2d at 864
    rf"(?P<american>\d{{1,4}} (?:{_AMERICAN_SERIES})(?:,? ?(?P<short>at) )?"
    rf"(?:\d{{1,5}}\b|_{{2,4}}))",
    r"(?P<european>nos?\. ?\d{1,5}/\d\d\b(?: and (?:\d{1,5}/\d\d\b|\d{1,3} others))?"
    r"|Series A,? no\. ?\d{1,3}(?:[-‑][A-Z])?"
    r"|(?:ECHR|Reports(?: of Judgments and Decisions)?) \d{4}(?:[-‑][IVX]{1,4})?\b"
    r"|ECLI:[A-Z]{2}:\w{1,8}:\d{4}:[\w.]{0,24}\w|EU:[CTF]:\d{4}:\d{1,4}"
    r"|(?:Joined )?Cases? (?:[CT][-‑– ]?)?\d{1,3}/\d\d\b|[CT][-‑]\d{1,3}/\d\d\b)",
)
_CITATION = re.compile("|".join(_FORMS))
# Each citation holds a number within a few characters of its start.
_NUMBER = re.compile(r"[0-9][0-9]*")
_LEAD_IN = re.compile(
    r"(?:(?:A\.? ?I\.? ?R\.?|JT) ?\(?|[\[(]|nos?\. ?|Series A,? no\. ?|ECHR "
    r"|Reports(?: of Judgments and Decisions)? "
    r"|(?:ECLI:)?[A-Z]{2}:\w{1,8}:|(?:Joined )?Cases? (?:[CT][-‑– ]?)?|\b[CT][-‑])\Z"
)
_LONGEST_LEAD_IN = 36
_CONTINUES = re.compile(r"[\])],? ?[\dA-Z(]| [A-Z(]|/\d|[-‑:][A-Z\d]")
_OTHER = re.compile(f"{JOURNALS}|{NOT_REPORT_FORMS}")


@dataclass(frozen=True, slots=True)
class Citation:
    text: str
    start: int
    end: int
    is_short: bool = False
    """Whether it gives a volume and a pinpoint, but no first page: "579 F.2d at 864"."""

    is_american: bool = False

    @property
    def key(self) -> str:
        """The same for every way of punctuating the citation."""
        return re.sub(
            r"^(?:nos?\.|(?:Joined )?Cases?|ECLI)|of Judg.*ions| and .*|\W", "", self.text
        ).lower()

    @property
    def identifies(self) -> bool:
        """False for a citation that many cases share, such as a volume without a page."""
        return not (self.is_short or self.text.startswith(("ECHR", "Reports")) or "__" in self.text)


def find_citations(text: str) -> list[Citation]:
    citations: list[Citation] = []
    reached = 0
    for number in _NUMBER.finditer(text):
        start, end = number.span()
        if start < reached or not (
            _CONTINUES.match(text, end) or text.endswith(("A no. ", "ECHR ", "Reports "), 0, start)
        ):
            continue
        lead_in = _LEAD_IN.search(text, max(start - _LONGEST_LEAD_IN, reached), start)
        match = (lead_in and _CITATION.match(text, lead_in.start())) or _CITATION.match(text, start)
        if match and _is_report(match[0]):
            citations.append(
                Citation(
                    match[0],
                    match.start(),
                    match.end(),
                    bool(match["short"]),
                    bool(match["american"]),
                )
            )
            reached = match.end()
    return citations


def _is_report(citation: str) -> bool:
    if citation.startswith(("Series", "Reports")):
        return True
    return NOT_REPORTS.isdisjoint(citation.split()) and not _OTHER.search(citation)
