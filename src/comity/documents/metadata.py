"""Read a judgment's title, citation, court and date from its cover."""

import re
from collections.abc import Sequence

from comity.documents.phrases import APPEARANCE, COURT_LINE, RESULT_WORD
from comity.text.courts import covers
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


def find_citation(cover: Sequence[str]) -> str | None:
    """The judgment's own citation, and not that of the decision under appeal."""
    lines = [
        _BELOW.split(line[:_LINE])[0]
        for before, line in zip(["", *cover], cover, strict=False)
        if not _BELOW.fullmatch(before.rstrip(": "))
    ]
    for line in sorted(lines, key=lambda line: "citation" not in line[:40].lower()):
        for match in covers.NEUTRAL_CITATION.finditer(line):
            is_report = (match["code"] or match["bare_code"]) in covers.REPORT_CODES
            if not is_report or match["bare_code"] == "SCC":
                return match[0]
    for pattern in (covers.REPORT_CITATION, covers.CASE_NUMBER):
        for line in lines:
            if len(line) < 120 and not RESULT_WORD.search(line) and (found := pattern.search(line)):
                return found[0]
    return None


def find_court(cover: Sequence[str], citation: str | None, stated: str | None) -> str | None:
    """The citation names the court best, since a cover may say only "The Supreme Court"."""
    if neutral := covers.NEUTRAL_CITATION.search(citation or ""):
        code = neutral["code"]
        known = (
            covers.COURT_CODES.get(code)
            if code
            else covers.BARE_COURT_CODES.get(neutral["bare_code"])
        )
        if known:
            return known
    if covers.UNITED_STATES_REPORTS.match(citation or ""):
        return "Supreme Court of the United States"
    if stated:
        return stated
    for court, mention in covers.COURT_MENTIONS.items():
        if any(mention.match(line) for line in cover):
            return court
    for line, following in zip(cover, [*cover[1:], ""], strict=False):
        if _BELOW.match(line):
            break
        match = COURT_LINE.match(line[:_LINE])
        if match and " " in match["name"]:
            goes_on = covers.COURT_LINE_GOES_ON.match(following)
            return _in_title_case(f"{match['name']} {following}" if goes_on else match["name"])
    return None


def find_date(cover: Sequence[str], closing: Sequence[str], court: str | None) -> str | None:
    """The decision's date as YYYY-MM-DD: one that is called so, or else one that stands alone."""
    day_first = bool(
        re.search("England|Kingdom|India|Australia|Africa|Ireland|Zealand", court or "")
    )
    alone = []
    for lines in (cover, closing):
        for previous, line in zip(["", *lines], lines, strict=False):
            for start, end, found in find_dates(line[:_LINE], day_first):
                lead = line[max(0, start - 45) : start] or previous[-45:]
                if covers.DECISION_DATE.search(lead) and not re.search(
                    r"(?i)from|of hear", line[:start]
                ):
                    return found
                if end - start > len(line) - 14 and not covers.OTHER_DATE.search(lead):
                    alone.append(found)
    return alone[0] if alone else None


def find_title(cover: Sequence[str]) -> str | None:
    """The case's name as one line gives it or, failing that, the first party on each side."""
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
    if parties := covers.APPLICANT_AND_STATE.search("\n".join(line[:_LINE] for line in cover[:12])):
        return f"{parties['applicant']} v {parties['state']}"
    for at, line in enumerate(cover):
        if covers.VERSUS.fullmatch(_party(line)):
            before = [party for party in map(_party, cover[max(0, at - 3) : at]) if party]
            after = [party for party in map(_party, cover[at + 1 : at + 3]) if party]
            if before and after:
                first = " ".join(
                    before[-2:] if covers.OTHER_PARTIES.match(before[-1]) else before[-1:]
                )
                if not ("and" in line.lower() and _BENCH.search(f"{first} {after[0]}")):
                    return f"{first} v {after[0]}"
    return None


def _is_name(text: str) -> bool:
    words = text.split()
    return 2 * sum(word[0].islower() for word in words) <= len(words)


def _party(line: str) -> str:
    name = covers.PARTY_ROLE.sub("", _PARTY_LEAD.sub("", line[:_LINE])).strip(" ,…")
    return name if len(name) < 80 else name.split(",")[0][:120]


def _in_title_case(name: str) -> str:
    small = ("of", "the", "for", "in", "at", "and")
    words = (word.lower() if word.lower() in small else word for word in name.split())
    return " ".join(word.title() if word.isupper() else word for word in words)
