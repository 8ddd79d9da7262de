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

_NUMBERS = {month[:3].lower(): number for number, month in enumerate(MONTHS, 1)}
_SHORT_OR_FULL = rf"(?P<month>{'|'.join(_NUMBERS)})[a-z]*\.?"
_FORMS = (
    rf"\b(?P<day>\d\d?) ?(?:st|nd|rd|th)?(?: day of)? {_SHORT_OR_FULL},? (?P<year>\d{{4}})\b",
    rf"\b{_SHORT_OR_FULL} (?P<day>\d\d?)(?:st|nd|rd|th)?,? ?(?P<year>\d{{4}})\b",
    r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)",
)
_DAY_FIRST = r"\b(?P<day>\d\d?)[/.](?P<month>\d\d?)[/.](?P<year>\d{4})\b"


def find_dates(text: str, day_first: bool = False) -> Iterator[tuple[int, int, str]]:
    """The start, end and YYYY-MM-DD of each date. 01/02/2024 is read only with `day_first`."""
    for form in (*_FORMS, _DAY_FIRST) if day_first else _FORMS:
        for match in re.finditer(form, text, re.IGNORECASE):
            with suppress(ValueError):
                month = _NUMBERS.get(match["month"].casefold()) or int(match["month"])
                yield *match.span(), date(int(match["year"]), month, int(match["day"])).isoformat()
