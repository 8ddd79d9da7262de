"""Read the number that starts a line, in any of the forms that courts use."""

import re
from dataclasses import dataclass

from comity.text.dates import MONTH

_LABEL = re.compile(
    r"(?:\[(?P<bracket>\d{1,4})\]\.? ?|\{?¶ ?(?P<pilcrow>\d{1,4})[.}]? ?"
    r"|(?P<decimal>\d{1,3}(?:\.\d{1,2}){1,3})\.? (?=[^a-z\d])"
    r"|(?P<dot>\d{1,4}) ?\.(?:\s+|(?=[A-Z“\"‘]))|(?P<closed>\d{1,3})\) |\((?P<enclosed>\d{1,3})\) "
    rf"|(?P<bare>\d{{1,4}}) (?![a-z\d]|{MONTH}))(?=\S)"
)
ENUMERATOR = re.compile(
    r"(?:\(?(?:\d{1,3}(?:\.\d{1,2})*|[A-Za-z]|[ivx]{1,5}|[IVXL]{1,6}|[α-ω])[.)]"
    r"|\d{1,2}(?:\.\d{1,2})+)(?: |$)"
)
"""The number or letter before a heading or an item of a list."""


@dataclass(frozen=True, slots=True)
class Label:
    levels: tuple[int, ...]
    """(7,) for "7." and (7, 1) for "7.1"."""
    form: str
    """dot (17. or 7.1), bracket [17], pilcrow ¶ 17, bare 17, closed 17) or enclosed (17)."""
    number: str
    length: int

    @property
    def value(self) -> int:
        return self.levels[0]


def read_label(text: str) -> Label | None:
    match = _LABEL.match(text)
    if match is None or match.lastgroup is None:
        return None
    form, digits = match.lastgroup, match[match.lastgroup]
    levels = tuple(map(int, digits.split(".")))
    if form == "decimal":
        return Label(levels, "dot", digits, match.end())
    return Label(levels, form, str(levels[0]), match.end())
