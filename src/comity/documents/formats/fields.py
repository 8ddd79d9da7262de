"""What Word shows for the fields that store no result. Its .docx and RTF files share them."""

import re
from collections.abc import Sequence

from comity.documents.formats.equations import field_equation
from comity.documents.formats.fonts import symbol
from comity.text.patterns import lazy_pattern

_SYMBOL = lazy_pattern(r'\s*SYMBOL\s+(0x[\da-f]{1,4}|\d{1,5})(?:.*?\\f\s*"([^"]*))?', re.IGNORECASE)
_EQUATION = lazy_pattern(r"\s*EQ\b(.{0,500})", re.IGNORECASE | re.DOTALL)


def symbol_field(instruction: str) -> str:
    """The character of a SYMBOL field. Empty for any other."""
    if not (match := _SYMBOL.match(instruction)):
        return ""
    return symbol(int(match[1], 16 if "x" in match[1].lower() else 10), match[2] or "")


def equation_field(instruction: str) -> str:
    """The text of an EQ field. Empty for any other."""
    match = _EQUATION.match(instruction)
    return field_equation(match[1]) if match else ""


def drop_down(entries: Sequence[str], chosen: int) -> str:
    """The entry that a drop-down list shows, counting from 0."""
    return entries[chosen] if 0 <= chosen < len(entries) else ""


def check_box(checked: bool) -> str:
    """A check box as a character."""
    return "☒" if checked else "☐"
