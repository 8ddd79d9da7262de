"""The numerals in which lists count."""

from typing import Literal

Numeral = Literal["1", "01", "a", "A", "i", "I", "1st"]
"""A way of counting, named by its first item."""

_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90,
    "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip
_LARGEST_SPELLED = 3999


def spell(value: int, numeral: Numeral) -> str:
    """Write a list's count. As in Word, the letter after z is aa, then bb."""
    if numeral == "01":
        return f"{value:02d}"
    if numeral == "1" or not 0 < value <= _LARGEST_SPELLED:
        return str(value)
    if numeral == "1st":
        ending = 0 if value % 100 in (11, 12, 13) else value % 10
        return f"{value}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(ending, 'th') }"
    text = _letters(value) if numeral in "aA" else _roman(value)
    return text.upper() if numeral.isupper() else text


def _letters(value: int) -> str:
    rounds, place = divmod(value - 1, 26)
    return chr(ord("a") + place) * (rounds + 1)


def _roman(value: int) -> str:
    text = ""
    for letters, worth in _ROMAN.items():
        times, value = divmod(value, worth)
        text += letters * times
    return text
