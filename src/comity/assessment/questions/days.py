"""The dates in a sentence, which a client may give only roughly, and arithmetic on them."""

import re
from bisect import bisect_left, bisect_right
from calendar import monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from comity.assessment.questions.account import Account, Sentence
from comity.assessment.words import ONES
from comity.text.dates import MONTH_NUMBERS, MONTHS
from comity.text.patterns import lazy_pattern

_DAYS = {"day": 1, "week": 7, "month": 30, "year": 365}
_MONTH = "|".join(rf"{month[:3]}(?:{month[3:]})?" for month in map(str.lower, MONTHS)) + "|sept"
_YEAR = r"(?:19[4-9]|20[0-9])\d"
_DATE = lazy_pattern(
    rf"""\b(?:(?:(?P<day>\d\d?)(?:st|nd|rd|th)?\ (?:of\ )?)?(?P<month>{_MONTH})\b\.?
        (?:\ (?P<day_after>\d\d?)(?:st|nd|rd|th)?\b)?
        (?:,?\ (?:of\ )?(?:(?P<year>{_YEAR})|(?P<named>this|last)\ year))?
    |(?P<iso>{_YEAR}-\d\d-\d\d)
    |(?P<first>\d\d?)[/.-](?P<second>\d\d?)[/.-](?P<third>{_YEAR})
    |(?<![/,.$-])(?<!act\ )(?<!code\ of\ )(?P<alone>{_YEAR})(?![/,.]\d|\ (?:act|euro|dollar|pound))
    |(?P<count>\d\d?|an?|{"|".join([*ONES][:12])})\ (?P<unit>day|week|month|year)s?\ ago
    |last\ (?P<last>week|month|year)|(?P<yesterday>yesterday))\b""",
    re.VERBOSE,
)
_BACKGROUND = lazy_pattern(
    r"\b(?:born|birth|dob|married|graduat|moved|arrived|bought|built|(?:liv|work|own)(?:ed|ing)"
    r"|signed:|dated?:|sworn)"
)
_SHORTEST_HISTORY = 1500


class When(NamedTuple):
    """The earliest and the latest day that some words can mean."""

    first: date
    last: date

    def plus_months(self, months: int) -> "When":
        """The same day of a later month or, if it is too short, its last."""
        return When(_plus_months(self.first, months), _plus_months(self.last, months))

    def __str__(self) -> str:
        first, last = self.first, self.last
        if first == last:
            return f"on {written(first)}"
        if first.year == last.year and first.day == 1 and last.day >= 28:
            if first.month == last.month:
                return f"in {MONTHS[first.month - 1]} {first.year}"
            if (first.month, last.month) == (1, 12):
                return f"in {first.year}"
        return f"between {written(first)} and {written(last)}"


def written(day: date) -> str:
    """Such as "3 March 2024"."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def dates_in(text: str, today: date) -> Iterator[When]:
    """The dates in a lower-case text. One without a year is left out, and not guessed."""
    for found in _DATE.finditer(text):
        with suppress(ValueError):  # There is no such day.
            if when := _absolute(found, today) or _relative(found, today):
                yield when


def latest_past(text: str, today: date) -> When | None:
    """The latest date in a text that is not still to come."""
    past = (When(when.first, min(when.last, today)) for when in dates_in(text, today))
    return max((when for when in past if when.first <= today), default=None)


def dated_events(
    account: Account, latest_first: bool, until: date | None = None
) -> Iterator[tuple[When, Sentence]]:
    """The events up to a day, by default today, that have a year, but for births and the like."""
    until = min(until or account.today, account.today)
    for year in sorted(_years(account, until), reverse=latest_first):
        found = [
            (when, sentence)
            for sentence in account.sentences(f"{year}_")
            if not _BACKGROUND.search(sentence.text)
            for when in dates_in(sentence.text, account.today)
            if str(when.first.year) == year and when.first <= until
        ]
        yield from sorted(found, key=lambda pair: pair[0], reverse=latest_first)


def is_closed_history(account: Account) -> bool:
    """Whether this is a long history in a court's style, which ends before last year."""
    years = _years(account, account.today)
    is_old = bool(years) and int(years[-1]) < account.today.year - 1
    is_long = len(account.text) >= _SHORTEST_HISTORY
    return is_old and is_long and account.mentions("the_applicant the_author|authors_")


def _years(account: Account, until: date) -> list[str]:
    words = account.vocabulary
    numbers = words[bisect_left(words, "1940") : bisect_right(words, str(until.year))]
    return [word for word in numbers if len(word) == 4 and word.isdigit()]


def _absolute(found: re.Match[str], today: date) -> When | None:
    if found["iso"]:
        return When(*[date.fromisoformat(found["iso"])] * 2)
    if found["third"]:  # 03/04/2024 is in March or in April, depending on who wrote it.
        one, other, year = (int(found[name]) for name in ("first", "second", "third"))
        days = [date(year, month, day) for month, day in ((one, other), (other, one)) if month < 13]
        return When(min(days), max(days))
    if found["alone"]:
        return _whole(int(found["alone"]), 1, 12)
    if not (found["year"] or found["named"]):
        return None
    year = int(found["year"] or today.year - (found["named"] == "last"))
    month = MONTH_NUMBERS[found["month"][:3]]
    if day := found["day"] or found["day_after"]:
        return When(*[date(year, month, int(day))] * 2)
    return _whole(year, month, month)


def _relative(found: re.Match[str], today: date) -> When | None:
    if found["last"] == "year":
        return _whole(today.year - 1, 1, 12)
    if found["last"] == "month":
        before = _plus_months(today, -1)
        return _whole(before.year, before.month, before.month)
    if found["yesterday"]:
        return When(*[today - timedelta(1)] * 2)
    if not (unit := found["unit"] or found["last"]):
        return None
    said = found["count"] or "a"
    count = int(said) if said.isdigit() else ONES.get(said, 1)
    about, doubt = today - timedelta(count * _DAYS[unit]), timedelta(_DAYS[unit] // 2)
    return When(about - doubt, about + doubt)


def _whole(year: int, first_month: int, last_month: int) -> When:
    return When(date(year, first_month, 1), date(year, last_month, monthrange(year, last_month)[1]))


def _plus_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
