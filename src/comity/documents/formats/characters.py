"""The characters of typesetting, turned into those of plain text."""

import re
from unicodedata import normalize

from comity.text.patterns import lazy_pattern
from comity.text.words import word_set

_PLAIN = {ligature: normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"}
_PLAIN |= {"\u2010": "-", "\u2011": "-"}
# Control codes, soft hyphens, joiners and direction marks print nothing.
_UNPRINTED = "\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
_TYPESET = lazy_pattern(f"[{''.join(_PLAIN)}{_UNPRINTED}]")
_UNUSUAL = lazy_pattern(f"[{''.join(_PLAIN)}{_UNPRINTED}Â-Ôáâï]")
_CONTROL = re.compile("[\x80-\x9f]")
# UTF-8 that was read as Windows-1252: a first byte, then one that continues a character.
_MISREAD = re.compile("[Â-Ôáâï][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]")
_LINE = lazy_pattern(r"[^\r\n]{1,2000}[^ \r\n]{0,200}")
COMPOUND_OPENERS = word_set("""
    self non well cross half ill third quasi ex vice first second so one two three
""")
"""Words after which a hyphen at a line's end belongs to the word."""


def plain_characters(text: str) -> str:
    """Join accents, spell ligatures out, drop what prints nothing, and keep single spaces."""
    text = normalize("NFC", text)
    is_printable = text.isprintable()
    if not (is_printable and text.isascii()) and _UNUSUAL.search(text):
        text = _TYPESET.sub(lambda match: _PLAIN.get(match[0], ""), repaired(text))
    elif is_printable and "  " not in text:
        return text
    return " ".join(f".{text}.".split())[1:-1]  # The stops keep a space at either end.


def repaired(text: str) -> str:
    """Undo a wrong decoding: "â€™" and U+0092 both stand for an apostrophe."""
    if text.isascii():
        return text
    text = _CONTROL.sub(_windows_character, text)
    return _LINE.sub(_repaired_line, text) if _MISREAD.search(text) else text


def _windows_character(control: re.Match[str]) -> str:
    return control[0].encode("latin-1").decode("cp1252", "ignore") or control[0]


def _repaired_line(line: re.Match[str]) -> str:
    from ftfy import fix_encoding  # Slow to import and to run, and seldom needed.

    return fix_encoding(line[0]) if _MISREAD.search(line[0]) else line[0]
