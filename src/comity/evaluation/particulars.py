"""Whether a summary's numbers, names, abbreviations and citations are found in its source."""

import re
from collections.abc import Iterable, Iterator

from comity.citations.grammar import find_citations
from comity.text.dates import MONTHS
from comity.text.words import STOP_WORDS, word_set

_TOKEN = re.compile(
    r"""
      (?P<abbreviation> (?: [A-Z] \. )+ [A-Z] \b \.? )
    | (?P<number> \d+ (?: [.,] \d+ )* [^\W_]* )
    | (?P<word> [^\W\d_]+ )
    """,
    re.VERBOSE,
)
_UNITS = """
    two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
"""
_TENS = "thirty forty fifty sixty seventy eighty ninety hundred"
_NUMBER_WORDS = {word: str(value) for value, word in enumerate(_UNITS.split(), 2)} | {
    word: f"{tens}0" for tens, word in enumerate(_TENS.split(), 3)
}
_MAGNITUDES = word_set("thousand million billion lakh lakhs crore crores")
_SUBSECTIONS = re.compile(r"(?:\(\w{1,5}\))*")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)$")


def share_found(sentences: Iterable[str], source: str) -> float:
    """The share of the sentences' particulars that the source holds: 1 where they have none.

    Case and punctuation do not matter, but a particular's tokens must stand in a row.
    """
    plain = _plain(source)
    common = STOP_WORDS | {found[0] for found in _TOKEN.finditer(source)}
    found = []
    for sentence in sentences:
        cited = (citation.text for citation in find_citations(sentence))
        particulars = (*cited, *_figures(sentence), *_names(sentence, common))
        found += [_plain(particular) in plain for particular in particulars]
    return sum(found) / len(found) if found else 1.0


def _names(sentence: str, common: frozenset[str]) -> list[str]:
    """A run of capitalized words is one name. A first word is none if it is among the `common`."""
    runs: list[list[int]] = []
    for position, found in enumerate(_TOKEN.finditer(sentence)):
        word = found["word"]
        if not word or word.islower() or word.isupper() or word in MONTHS:
            continue
        if word.lower() in (STOP_WORDS if position else common):
            continue
        if runs and sentence[runs[-1][1] : found.start()] in (" ", "-"):
            runs[-1][1] = found.end()
        else:
            runs.append([found.start(), found.end()])
    return [sentence[start:end] for start, end in runs]


def _figures(sentence: str) -> Iterator[str]:
    """The numbers, months and abbreviations."""
    for found in _TOKEN.finditer(sentence):
        text = found[0]
        is_spelt = text.lower() in _NUMBER_WORDS or text.lower() in _MAGNITUDES
        if found["number"] or is_spelt or text in MONTHS or (len(text) > 1 and text.isupper()):
            parts = _SUBSECTIONS.match(sentence, found.end()) if found["number"] else None
            yield text + (parts[0] if parts else "")


def _plain(text: str) -> str:
    """The tokens with a space on either side of each, so that only whole ones match."""
    return f" {' '.join(map(_key, _TOKEN.finditer(text)))} "


def _key(found: re.Match[str]) -> str:
    text = found[0].lower()
    if found["number"]:
        return _ORDINAL.sub("", text.replace(",", ""))
    return _NUMBER_WORDS.get(text) or text.replace(".", "")
