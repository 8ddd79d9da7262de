"""The names of the months, and dates as courts write them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
)
MONTH = f"(?:{'|'.join(MONTHS)})"
"""A pattern for any of them."""
MONTH_NUMBERS = {month[:3].lower(): number for number, month in enumerate(MONTHS, 1)}

_ANY_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)
_MONTH = rf"(?i:{_ANY_MONTH}|sept)(?![a-z])\.?"
_DAY = r"\d\d?(?!\d)(?:\s?(?i:st|nd|rd|th)\b)?"
_DAYS = rf"{_DAY}(?:(?:,| and| &| ?[–-]) ?{_DAY}){{0,9}}"
_YEAR = r"(?:1[6-9]|20)\d\d(?!\d)"
_GAP = r"[\s,.-]{0,4}"
_DATE = re.compile(
    rf"(?<![^\W_])(?=[\dJFMASOND])(?:{_DAY}(?i:\sday)?(?i:\sof)?{_GAP}{_MONTH}{_GAP}{_YEAR}"
    rf"|{_MONTH}\s?{_DAY}{_GAP}{_YEAR}"
    # A report lists the days of the hearing and ends with the judgment's: "2031: May 4; June 1"
    rf"|{_YEAR} ?[:.,]\s(?:{_MONTH} {_DAYS}\s?[;,:.]\s){{0,6}}"
    rf"(?:{_MONTH} {_DAYS}|{_DAYS} {_MONTH})(?!,? \d{{4}})"
    rf"|(?:{_YEAR}[-/.]\d\d[-/.]\d\d|(?:19|20)\d\d[01]\d[0-3]\d)(?![\d/])"
    rf"|(?<![/.-])\d\d?(?P<mark>[/.-])\d\d?(?P=mark)(?:{_YEAR}|\d\d(?![./-]?\d)))"
)
_NAMED_MONTH = re.compile(rf"(?<![A-Za-z]){_MONTH}")
_FIGURES = re.compile(r"\d+")
_LAST_SHORT_YEAR = 49  # "03.03.50" is in 1950.


def find_dates(text: str, day_first: bool | None = None) -> Iterator[tuple[int, int, str]]:
    """The start, end and YYYY-MM-DD of each date. 01/02/2024 is read only if `day_first` is set."""
    for match in _DATE.finditer(text):
        with suppress(ValueError):
            yield *match.span(), _read(match[0], day_first).isoformat()


def _read(written: str, day_first: bool | None) -> date:
    figures = _FIGURES.findall(written)
    if months := _NAMED_MONTH.findall(written):
        year, day = sorted((figures[0], figures[-1]), key=len, reverse=True)
        return date(int(year), MONTH_NUMBERS[months[-1][:3].lower()], int(day))
    if len(figures[0]) >= 4:
        return date.fromisoformat("".join(figures))
    first, second, last = map(int, figures)
    if last < 100:
        last += 2000 if last <= _LAST_SHORT_YEAR else 1900
    if max(first, second) > len(MONTHS) or first == second:
        day_first = first > second
    elif day_first is None:
        raise ValueError(written)
    return date(last, second, first) if day_first else date(last, first, second)
