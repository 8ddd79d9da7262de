"""Citations proper: neutral citations, law reports, application and docket numbers.

Every form has bounded repeats, so a search is a quick pass.
"""

import re
from dataclasses import dataclass

from comity.jurisdictions import all_jurisdictions, any_of
from comity.text.dates import MONTH, MONTHS
from comity.text.patterns import finder, lazy_pattern
from comity.text.words import word_set

_SERIES = r"[A-Z][A-Za-z.'’&]{0,11}(?: (?:[A-Z&][A-Za-z.'’]{0,11}|\([A-Z][A-Za-z.&]{0,5}\))){0,3}"
_PAGE = r"(?:I{1,2}[- ]|P)?\d{1,6}\b"
_DIVISION = r"(?: \((?:[A-Z]{1,5}|Admin|Ch|Comm|Fam|Pat|Admlty|Costs)\))?"
_COMMON_FORMS = (
    # [2019] UKSC 5; (1992) 175 CLR 1; [1990] 1 S.C.R. 30
    finder(
        r"[\[(]\d{4}[\])],? ?(?:Supp\.? ?)?(?:LR |L\.R\. )?(?:\(?\d{1,3}\)? ?)?"
        rf"{_SERIES} ?(?:\(\dd\) )?{_PAGE}{_DIVISION}",
        opening=r"\(0000",
    ),
    # 2019 SCC 34; 1995 (3) SA 391 (CC); 2021-NCSC-57
    finder(
        r"(?<!\d)(?:1[89]|20)\d\d(?:-[A-Z][A-Za-z]{1,5}-\d{1,6}| (?:Supp\.? )?(?:\(\d{1,2}\) ?)?"
        rf"(?=[A-Z]\.? ?[A-Z]|CanLII|Cri){_SERIES} {_PAGE}{_DIVISION})",
        opening=r"0000[- ](?:\(0|A)",
    ),
)
_SYSTEMS = all_jurisdictions()
_FORMS = [
    (re.compile(form).finditer if isinstance(form, str) else form, name)
    for name, system in _SYSTEMS.items()
    for form in system.citation_forms
] + [(form, None) for form in _COMMON_FORMS]
_COVER_FORM = any_of(
    (
        *(system.cover_citations for system in _SYSTEMS.values()),
        # [2031] SC (Bda) 7 civ; 2031 Guam 7; the United Nations' CAT/C/9/D/7/2031
        r"\[\d{4}\] [A-Z]{2,5} \([A-Z]\w{0,5}\) \d{1,4}(?: (?i:civ|crim?|app|com|div)\b)?",
        rf"(?:19|20)\d\d (?!{MONTH}|No)[A-Z][a-z]{{2,6}}(?: LR)? \d{{1,4}}\b(?![,./-]\d)",
        r"C[A-Z]{2,3} ?/C/\d{1,3}/D/\d{1,4}/\d{4}|Judgment (?:No\. )?\d{3,4}(?=\n)",
    )
)
_NEUTRAL = lazy_pattern(
    r"\[(?:19|20)\d\d\] ([A-Z][A-Za-z]{1,9})(?: Civ| Crim)? \d+(?: \(\w+\))?"
    r"|\d{4} ([A-Z]{2,8}|Ohio) \d+|\d{4}-([A-Z]{4,5}|Ohio)-\d+"
)
_REPORTERS = {reporter for system in _SYSTEMS.values() for reporter in system.reporters}
# Capitalized words that stand between two numbers without being a law report.
_NOT_REPORTS = {*MONTHS, *(f"{month[:3]}." for month in MONTHS)} | word_set("""
    Sept. Act Acts Section Sections Rule Rules Article Articles Art. Art Schedule Sch Part Chapter
    Vol Vol. Volume No No. Nos. Para Paragraph Page Order Regulation Regulations Rs Rs. EUR GBP USD
    PLN RUB CHF DEM FRF SI S.I. In On The At By See CFR USC Stat. Reg. Cong. Rev. Sess. Laws Code
    Ann. Tr. DSM VA Form GAF A.M. P.M. Id. Ibid. Sec. Pt. Cl. Doc. Rec. Comp. Gen. Civ.
""")
# Journals, the record's appendix and the codes, which are all cited like reports.
_OTHER = lazy_pattern(
    r"L\. ?(?:J|Rev|Q)\.|\b(?:LQR|MLR|CLJ|OJLS|ICLQ|LMCLQ|PL|ALJ|SALJ|EHRLR|Law (?:Review|Journal))"
    r"\b|^\d+ (?:App|Ex|Ch)\. \d|U\. ?S\. ?C\.|C\. ?F\. ?R\."
)
_PAGE_START = re.compile(r"\d|__|&")
# A report that no form knows, or whose page is misprinted: "9 Car. & P.", "1 Cowp. 34l".
_VOLUME_AND_NAME = re.compile(r"\d [A-Z][a-z]{1,5}\.(?<!Act\.)$")
_FILE_NUMBER = re.compile(r"\d{4}-[A-Z]{2}-\d+|.* LEXIS \d+")
_YEAR = re.compile(r"\d{4}")
_FIGURE = re.compile("[0-9]")


@dataclass(frozen=True, slots=True)
class Citation:
    """One citation, and where it stands in the text."""

    text: str
    start: int
    end: int
    key: str
    """The same for every way of punctuating it."""
    identifies: bool
    """False for one that many cases share, such as a volume without a first page."""
    is_short: bool
    """Whether it gives a volume and a pinpoint: "579 F.2d at 864"."""
    jurisdiction: str | None
    """The system whose own form it has, if it is in no common one."""

    @property
    def is_neutral(self) -> bool:
        """Whether the court gave it, and not a law report."""
        form = _NEUTRAL.fullmatch(self.text)
        return bool(form and (_REPORTERS.isdisjoint(form.groups()) or cited_court(self.text)))


def find_citations(text: str) -> list[Citation]:
    """The citations in `text`, in order. Of two that overlap, the first is taken, or the longer."""
    forms = _FORMS if _FIGURE.search(text) else []  # Most lines of a cover have none.
    matches = [(match, name) for find, name in forms for match in find(text)]
    citations: list[Citation] = []
    for match, name in sorted(matches, key=lambda found: (found[0].start(), -found[0].end())):
        is_free = not citations or citations[-1].end <= match.start()
        if is_free and _NOT_REPORTS.isdisjoint(match[0].split()) and not _OTHER.search(match[0]):
            groups = match.groupdict()
            key = re.sub(r"\W", "", groups.get("key") or match[0]).lower()
            is_short = " at " in match[0] or text.endswith("supra, ", 0, match.start())
            identifies = not (is_short or groups.get("shared") or "__" in key)
            citations.append(Citation(match[0], *match.span(), key, identifies, is_short, name))
    return citations


def find_cover_citations(text: str) -> list[tuple[int, int]]:
    """The start and end of each citation that a cover might give as its judgment's own."""
    spans = [match.span() for match in _COVER_FORM.finditer(text)]
    return spans + [
        (one.start, one.end)
        for one in find_citations(text)
        if not (one.is_short or _FILE_NUMBER.fullmatch(one.text))
        and not any(start < one.end and one.start < end for start, end in spans)
    ]


def splits_citation(before: str, after: str) -> bool:
    """Whether a citation runs on from `before`, which ends in a full stop, to `after`."""
    if not _PAGE_START.match(after):
        return False
    if _VOLUME_AND_NAME.search(before):
        return True
    # Without a year, "Article 30 EC. 49" would pass for a volume and a page.
    citations = find_citations(f"{before} {after}") if _YEAR.search(before) else []
    return any(one.jurisdiction is None and one.start < len(before) < one.end for one in citations)


def cited_court(citation: str) -> str | None:
    """The court whose own citations have this form, if any system lists it."""
    return _COURTS.get(_without_figures(citation))


def _without_figures(citation: str) -> str:
    """The opening bracket and the letters, as far as the last figure before any pinpoint."""
    return re.sub(r"(?<=[\d_])(?: [(A-Z]\w*\)?| ?[(,].*)$|[^A-Za-z\[]", "", citation)


_COURTS = {
    _without_figures(sample): court
    for system in _SYSTEMS.values()
    for sample, court in system.courts.items()
}
