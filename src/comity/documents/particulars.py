"""Read a judgment's title, citation, court and date from its cover."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from comity.text.courts import covers

_MONTH = r"(?P<month>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_DATES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?P<day>\d\d?) ?(?:st|nd|rd|th)?(?: day of)? {_MONTH},? (?P<year>\d{{4}})\b",
        rf"\b{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? ?(?P<year>\d{{4}})\b",
        r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)\b",
    )
)
_NUMERIC_DATE = re.compile(r"\b(\d\d?)[/.](\d\d?)[/.](\d{4})\b")
_INLINE_TITLE = re.compile(r"(?P<first>[^:|]{1,150}?) (?:v|vs|V|VS|versus|VERSUS)\.? (?P<second>[^:|]{1,150})")
_TITLE_LEAD = re.compile(r"(?i)^(?:case of|(?:neutral )?citation:|indexed as:|between:?) ")
_TITLE_END = re.compile(r",? (?:\[\d{4}\]|\(?\d{1,4}[ /)-]|\((?:Case|No)|(?i:certiorari|on writ|appeal from))")
_MATTER = re.compile(r"(?i)(?:in re|in the matter of|ex parte|reference re) .{3,150}")
_BELOW = re.compile(r"(?i)(?:on )?appeals? from|certiorari")
_LINE = 400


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
            if len(line) < 120 and (found := pattern.search(line)):
                return found[0]
    return None


def find_court(cover: Sequence[str], citation: str | None) -> str | None:
    if neutral := covers.NEUTRAL_CITATION.search(citation or ""):
        code = neutral["code"]
        known = covers.COURT_CODES.get(code) if code else covers.BARE_COURT_CODES.get(neutral["bare_code"])
        if known:
            return known
    for court, mention in covers.COURT_MENTIONS.items():
        if any(mention.match(line) for line in cover):
            return court
    for line, following in zip(cover, [*cover[1:], ""], strict=False):
        if _BELOW.match(line):
            break
        match = covers.COURT_LINE.match(line[:_LINE])
        if match and " " in match["name"]:
            goes_on = covers.COURT_LINE_GOES_ON.match(following)
            return _in_title_case(f"{match['name']} {following}" if goes_on else match["name"])
    return None


def find_date(cover: Sequence[str], closing: Sequence[str], court: str | None) -> str | None:
    """The date of the decision, as YYYY-MM-DD: one that is called so, or else one that stands alone."""
    day_first = bool(re.search("England|Kingdom|India|Australia|Africa|Ireland|Zealand", court or ""))
    alone = []
    for lines in (cover, closing):
        for previous, line in zip(["", *lines], lines, strict=False):
            for start, end, found in _dates(line[:_LINE], day_first):
                lead = line[max(0, start - 45) : start] or previous[-45:]
                if covers.DECISION_DATE.search(lead) and len(line) < 200 and "from" not in line[:start].lower():
                    return found
                if end - start > len(line) - 14 and not covers.OTHER_DATE.search(lead):
                    alone.append(found)
    return alone[0] if alone else None


def find_title(cover: Sequence[str]) -> str | None:
    for at, line in enumerate(cover):
        if covers.VERSUS.fullmatch(line) or line[:3].lower() == "v. ":
            first = next(filter(None, map(_party, reversed(cover[max(0, at - 3) : at]))), None)
            rest = [line[3:]] if line[:3].lower() == "v. " else cover[at + 1 : at + 3]
            second = next(filter(None, map(_party, rest)), None)
            is_bench = re.search(r"(?i)\b(?:justice|judge|lord|lady)\b", f"{first} {second}")
            if first and second and not (is_bench and "and" in line.lower()):
                return f"{first} v {second}"
        for part in line[:_LINE].split(" | "):
            title = _TITLE_END.split(_TITLE_LEAD.sub("", part))[0].rstrip(" ,")
            if _MATTER.fullmatch(title) or (_INLINE_TITLE.fullmatch(title) and _is_name(title)):
                return title
    return None


def _is_name(text: str) -> bool:
    words = text.split()
    return 2 * sum(word[0].islower() for word in words) <= len(words)


def _party(line: str) -> str:
    return covers.PARTY_ROLE.sub("", line[:_LINE]).strip(" ,…") if len(line) < _LINE else ""


def _dates(line: str, day_first: bool) -> Iterator[tuple[int, int, str]]:
    found = [
        (match, match["year"], match["month"], match["day"])
        for pattern in _DATES
        for match in pattern.finditer(line)
    ]
    if day_first:  # Elsewhere 01/02/2024 is ambiguous, and no date is better than a wrong one.
        found += [(match, match[3], match[2], match[1]) for match in _NUMERIC_DATE.finditer(line)]
    for match, year, month, day in found:
        number = int(month) if month.isdecimal() else covers.MONTHS.index(month.casefold()) + 1
        try:
            yield match.start(), match.end(), date(int(year), number, int(day)).isoformat()
        except ValueError:
            continue


def _in_title_case(name: str) -> str:
    small = ("of", "the", "for", "in", "at", "and")
    return " ".join(word if word in small else word.capitalize() for word in name.lower().split())
