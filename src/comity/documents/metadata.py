"""Read a judgment's title, citation, court and date from its cover."""

import re
from collections.abc import Sequence

from comity.citations.grammar import cited_court, find_citations
from comity.documents.phrases import APPEARANCE, COURT_LINE, RESULT_WORD
from comity.jurisdictions import Jurisdiction, all_jurisdictions, any_of
from comity.text.dates import find_dates

_INLINE_TITLE = re.compile(
    r"(?P<first>[^:|]{1,150}?) (?:v|vs|V|VS|versus|VERSUS)\.? (?P<second>[^:|]{1,150})"
)
_TITLE_LEAD = re.compile(r"(?i)^(?:case of|(?:neutral )?citation:|indexed as:|between:?) ")
_TITLE_END = re.compile(
    r",? (?:\[\d{4}\]|\(?\d{1,4}[ /)-]|\((?:Case|No)|(?i:certiorari|on writ|appeal from)"
    r"|(?:(?:United States|U\.S\.) (?:Court of Appeals|District Court)"
    r"|Supreme Court of (?:the )?United States)\b)"
)
_MATTER = re.compile(r"(?i)(?:in re|in the matter of|ex parte|reference re) .{3,150}")
_BELOW = re.compile(r"(?i)(?:on )?appeals? from|certiorari")
_BENCH = re.compile(r"(?i)\b(?:justice|judge|lord|lady)\b")
_PARTY_LEAD = re.compile(r"^(?:\(1\)|\[[^\]]{0,200}\]) ")
_LINE = 400
_TITLE_LINES = 25
_COURT_LINE_GOES_ON = re.compile(r"(?i)for the [\w ]{3,40}(?:circuit|district[\w ]{0,30})$")
_DECISION_DATE = re.compile(
    r"(?i)\b(?:decided|delivered|filed|given on|handed down|released|pronounced|rendered"
    r"|(?:judgment|decision|order) date|date of (?:judgment|decision)|judgment"
    r"|^dated?)\b[^\d]{0,25}$"
)
"""What stands just before the date of the decision."""
_OTHER_DATE = re.compile(
    r"(?i)hear|argued|submitted|lodged|archive|retrieved|from\b|against|deliberated"
)
_VERSUS = re.compile(r"(?i)[-–— ]*(?:v|vs|versus|and|against)\.?[-–— ]*(?:No\. \S+)?")
_OTHER_PARTIES = re.compile(r"(?i)(?:and|&) (?:others?|another|ors|anr)\b")
_PARTY_ROLE = re.compile(
    r"(?i)[\s,.…(-]*\b(?:(?:first|second|third|cross)[ -])?"
    r"(?:appell(?:ant|ee)|respondent|petitioner|plaintiff|defendant|claimant"
    r"|applicant)s?\b(?: ?\(s\))?[)/,.-]*"
)
_SYSTEMS = all_jurisdictions().values()
_COVER_REPORT = any_of(system.cover_reports for system in _SYSTEMS)
_CASE_NUMBER = any_of(system.case_number for system in _SYSTEMS)
_YEAR = re.compile(r" \(\d{4}\)")


def find_citation(cover: Sequence[str]) -> str | None:
    """The judgment's own citation, and not that of the decision under appeal."""
    lines = [
        _BELOW.split(line[:_LINE])[0]
        for before, line in zip(["", *cover], cover, strict=False)
        if not _BELOW.fullmatch(before.rstrip(": "))
    ]
    cited = {line: find_citations(line) for line in dict.fromkeys(lines)}
    for line in sorted(cited, key=lambda line: "citation" not in line[:40].lower()):
        if neutral := next((one for one in cited[line] if one.is_neutral), None):
            return neutral.text
    short = [line for line in cited if len(line) < 120 and not RESULT_WORD.search(line)]
    for line in short:
        if report := next((one for one in cited[line] if _COVER_REPORT.match(one.text)), None):
            year = _YEAR.match(line, report.end)
            return report.text + (year[0] if year else "")
    return next((found[0] for line in short if (found := _CASE_NUMBER.search(line))), None)


def find_court(cover: Sequence[str], citation: str | None, stated: str | None) -> str | None:
    """The citation names the court best, since a cover may say only "The Supreme Court"."""
    if court := cited_court(citation or "") or stated:
        return court
    for system in _SYSTEMS:
        for opening, court in system.courts_on_cover.items():
            if any(map(re.compile(opening).match, cover)):
                return court
    for line, following in zip(cover, [*cover[1:], ""], strict=False):
        if _BELOW.match(line):
            break
        match = COURT_LINE.match(line[:_LINE])
        if match and " " in match["name"]:
            goes_on = _COURT_LINE_GOES_ON.match(following)
            return _in_title_case(f"{match['name']} {following}" if goes_on else match["name"])
    return None


def find_date(cover: Sequence[str], closing: Sequence[str], system: Jurisdiction) -> str | None:
    """The decision's date as YYYY-MM-DD: one that is called so, or else one that stands alone."""
    alone = []
    for lines in (cover, closing):
        for previous, line in zip(["", *lines], lines, strict=False):
            for start, end, found in find_dates(line[:_LINE], system.day_first):
                lead = line[max(0, start - 45) : start] or previous[-45:]
                is_called = _DECISION_DATE.search(lead) or re.match(system.decision_date, line)
                if is_called and not re.search(r"(?i)from|of hear", line[:start]):
                    return found
                if end - start > len(line) - 14 and not _OTHER_DATE.search(lead):
                    alone.append(found)
    return alone[0] if alone else None


def find_title(cover: Sequence[str], system: Jurisdiction) -> str | None:
    """The case's name as one line gives it or, failing that, the first party on each side."""
    opening = "\n".join(line[:_LINE] for line in cover[:_TITLE_LINES])
    if parties := re.search(system.parties, opening, re.MULTILINE):
        return " v ".join(party.strip() for party in parties.groups() if party)
    for line in cover[:_TITLE_LINES]:
        for part in line[:_LINE].split(" | "):
            title = _TITLE_END.split(_TITLE_LEAD.sub("", part))[0].rstrip(" ,")
            parties = _INLINE_TITLE.fullmatch(title)
            is_title = _MATTER.fullmatch(title) or (parties and _party(parties["first"]))
            if (
                is_title
                and len(part) < 300
                and _is_name(title)
                and not APPEARANCE.search(line[:_LINE])
            ):
                return title
    for at, line in enumerate(cover):
        if _VERSUS.fullmatch(_party(line)):
            before = [party for party in map(_party, cover[max(0, at - 3) : at]) if party]
            after = [party for party in map(_party, cover[at + 1 : at + 3]) if party]
            if before and after:
                first = " ".join(before[-2:] if _OTHER_PARTIES.match(before[-1]) else before[-1:])
                if not ("and" in line.lower() and _BENCH.search(f"{first} {after[0]}")):
                    return f"{first} v {after[0]}"
    return None


def _is_name(text: str) -> bool:
    words = text.split()
    return 2 * sum(word[0].islower() for word in words) <= len(words)


def _party(line: str) -> str:
    name = _PARTY_ROLE.sub("", _PARTY_LEAD.sub("", line[:_LINE])).strip(" ,…")
    return name if len(name) < 80 else name.split(",")[0][:120]


def _in_title_case(name: str) -> str:
    small = ("of", "the", "for", "in", "at", "and")
    words = (word.lower() if word.lower() in small else word for word in name.split())
    return " ".join(word.title() if word.isupper() else word for word in words)
