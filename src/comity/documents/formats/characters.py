"""The characters of typesetting, turned into those of plain text."""

import re

from comity.text.words import word_set

_PLAIN = {
    "\ufb00": "ff",
    "\ufb01": "fi",
    "\ufb02": "fl",
    "\ufb03": "ffi",
    "\ufb04": "ffl",
    "\ufb05": "st",
    "\ufb06": "st",
    "\u2010": "-",
    "\u2011": "-",
}
# Control codes, soft hyphens, joiners and direction marks print nothing.
_UNPRINTED = "\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
_TYPESET = re.compile(f"[{''.join(_PLAIN)}{_UNPRINTED}]")
_SPACES = re.compile(r"\s+")
COMPOUND_OPENERS = word_set("""
    self non well cross half ill third quasi ex vice first second so one two three
""")
"""Words after which a hyphen at a line's end belongs to the word."""


def plain_characters(text: str) -> str:
    """Spell ligatures out, drop what prints nothing, and make each run of white space one space."""
    return _SPACES.sub(" ", _TYPESET.sub(lambda match: _PLAIN.get(match[0], ""), text))
