"""The lengths of time in a text: those that it states, and those between its dates."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from comity.assessment.words import ONES, TENS
from comity.text.dates import MONTH_NUMBERS, MONTHS, find_dates
from comity.text.patterns import lazy_pattern

_UNITS = {"minute": 1 / 1440, "hour": 1 / 24, "day": 1, "night": 1, "week": 7, "fortnight": 14}
_UNITS |= {"month": 30.4, "year": 365.25, "decade": 3652.5}
_ROUGH = {"half": 0.5, "couple": 2, "few": 3, "several": 4, "many": 8, "dozen": 12}
_COUNTS = {**ONES, **TENS, **_ROUGH}
_MULTIPLES = {"hundred": 100, "thousand": 1000}
_SOME = 6  # "For years", with no number.
_COUNT = rf"\d{{1,4}}(?:,\d\d\d|\.\d)?|{'|'.join([*_COUNTS, *_MULTIPLES])}"
_UNIT = lazy_pattern(
    rf"({'|'.join(_UNITS)})(s?)\b(?![ -]old| of age| (?:a|per|each|every) (?:day|week))( ago)?"
)
_BEFORE_UNIT = lazy_pattern(
    rf"\b((?:(?:{_COUNT})[ -](?:(?:and|an?|of|long|whole|full|more)[ -]){{0,2}}){{1,5}}"
    r"|(?:an?|next|same|following) (?:whole |single |full )?|for |took |over)$"
)
_MONTH = "|".join([*map(str.lower, MONTHS), *MONTH_NUMBERS, "sept"])
_WEEKDAYS = ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")
_PARTIAL_DATE = lazy_pattern(
    rf"""\b(?:(?P<day>\d\d?)(?:st|nd|rd|th)?\ (?:of\ )?(?P<month>{_MONTH})
    |(?P<month2>{_MONTH})\.?\ (?:(?:of\ )?(?P<year>\d{{4}})|(?P<day2>\d\d?)(?:st|nd|rd|th)?)
    |(?<![\d.,$€£])(?<!act\ )(?P<year2>19[4-9]\d|20\d\d)(?![/,.]?\d)
    |(?P<weekday>{"|".join(_WEEKDAYS)})day)\b""",
    re.VERBOSE,
)
_UNFINISHED = lazy_pattern(
    r"\b(?:since|still|yet|remains?|pending|ongoing|continu\w+|a?waiting|today|now|so far|to date"
    r"|this day|unpaid|outstanding|ha(?:s|ve) (?:not|never|had no|been)|never)\b"
)


class Duration(NamedTuple):
    """A length of time, and the offsets in the text at which its two ends are told."""

    days: float
    start: int
    end: int
    to_today: bool = False
    """It runs from a date, or from some time ago, until today."""


def find_durations(text: str, today: date) -> list[Duration]:
    """Each stated length, and the time from each date to the next few.

    If something in the lower-case `text` is still going on, its dates also run to `today`. Which
    of all these measure anything that matters is left to the network.
    """
    found = list(_stated(text))
    dates, unfinished = list(_dates(text, today)), _UNFINISHED.search(text)
    for at, (start, day, precise) in enumerate(dates):
        if unfinished and precise and day <= today:
            found.append(Duration((today - day).days, start, start, to_today=True))
        for end, later, also_precise in dates[at + 1 : at + 4]:
            if precise or not also_precise:
                found.append(Duration(abs((later - day).days), start, end))
    return found


def _stated(text: str) -> Iterator[Duration]:
    for unit in _UNIT.finditer(text):
        before = _BEFORE_UNIT.search(text, max(unit.start() - 40, 0), unit.start())
        if before:
            count = 0.0
            for word in re.split("[ -]", before[1]):
                if word in _MULTIPLES:
                    count = (count or 1) * _MULTIPLES[word]
                elif word in _COUNTS or word[:1].isdigit():
                    count += _COUNTS.get(word) or float(word.replace(",", ""))
            days = (count or (_SOME if unit[2] else 1)) * _UNITS[unit[1]]
            yield Duration(days, unit.start(), unit.start(), to_today=bool(unit[3]))


def _dates(text: str, today: date) -> Iterator[tuple[int, date, bool]]:
    """The offset and day of each date, and whether its year is known, from it or an earlier one."""
    found: dict[int, date | re.Match[str]] = {}
    rest = list(text)
    capitals = text.encode("ascii", "replace").decode().upper()  # Of the same length.
    for start, end, written in find_dates(capitals, day_first=True):
        found[start], rest[start:end] = date.fromisoformat(written), "_" * (end - start)
    found |= {match.start(): match for match in _PARTIAL_DATE.finditer("".join(rest))}
    last, has_year = today, False
    for start, one in sorted(found.items()):
        with suppress(ValueError, OverflowError):
            last = one if isinstance(one, date) else _complete(one, last)
            has_year |= isinstance(one, date) or any(one.group("year", "year2"))
            yield start, last, has_year


def _complete(match: re.Match[str], last: date) -> date:
    if match["weekday"]:
        ahead = (_WEEKDAYS.index(match["weekday"]) - last.weekday()) % 7
        return date.fromordinal(last.toordinal() + ahead)
    month = MONTH_NUMBERS[(match["month"] or match["month2"] or "jul")[:3]]
    day = int(match["day"] or match["day2"] or 15)
    if year := match["year"] or match["year2"]:
        return date(int(year), month, day)
    found = date(last.year, month, day)
    return found if found >= last else found.replace(year=last.year + 1)
