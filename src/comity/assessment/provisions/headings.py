"""Split the lines of a treaty or bill of rights into provisions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from comity.assessment.provisions.provision import Provision
from comity.assessment.words import ONES, TENS
from comity.text.patterns import lazy_pattern

_TITLE_WORDS, _BARE_TITLE_WORDS = 14, 10
_ID = r"(?P<id>[A-Z]{0,3}\d{1,4}(?:[.-]\d{1,4}){0,2}(?:-?[A-Z]| ?bis| ?ter)?|[IVXL]{1,7})"
_FIRSTS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_NUMBERS = ONES | TENS | {word: at for at, word in enumerate(_FIRSTS.split(), 1)}
_IN_WORDS = rf"(?:(?:{'|'.join(TENS)})[ -])?(?:{'|'.join(_NUMBERS)})\b"
_NAME = r"(?P<name>article|section|clause|principle|rule|amendment)"
_SPELLED = (
    lazy_pattern(rf"{_NAME} (?:the )?(?P<number>{_IN_WORDS})", re.IGNORECASE),
    lazy_pattern(rf"(?:the )?(?P<number>{_IN_WORDS}) {_NAME}(?= ?[:–—-]|$)", re.IGNORECASE),
)
_REST = r"(?:(?P<mark> ?[.:)\]|–—-]+) ?| |$)(?P<rest>.*)"
_LETTER_OR_ID = _ID.replace("<id>", "<id>(?<= )(?-i:[A-Z])|")
# In order of precedence: where there are articles, a "section" is a group of them.
_NAMED = [
    lazy_pattern(rf"(?:{words}) ?{_LETTER_OR_ID}{_REST}", re.IGNORECASE)
    for words in (r"article|art\.?", r"section|sec\.?|s\.|§", "clause|principle|rule|amendment")
]
_NUMBERED = lazy_pattern(rf"\[?(?=[A-Z]{{0,3}}\d){_ID}{_REST}")
_DIVISION = lazy_pattern(
    r"(?:part|chapter|title|section|schedule) (?:[IVXL]+|\d+|one|two|three|four|five)\b", re.I
)
_PROTOCOL = lazy_pattern(r"(?:additional |first )?protocol\b(?: no\.?)? ?(\d{1,2})?", re.IGNORECASE)
# What follows "Article 5" where a wrapped line merely opens with a cross-reference.
_REFERENCE = lazy_pattern(
    r"(?:of|and|or|to|in|shall|is|may|does|applies|paragraph|above)\b|[,;(]\d?"
)
_CONTENTS_ENTRY = lazy_pattern(r"\.{4} ?\d+$")


@dataclass(slots=True)
class _Entry:
    id: str
    heading: str
    before: str
    """The line above the heading, where some statutes put the title."""
    lines: list[str] = field(default_factory=list)


def split_at_headings(lines: Sequence[str]) -> Iterator[Provision]:
    """A provision for each "Article 7", "Section 7" or, failing those, "7." that opens a line.

    Where there are no numbers, there is one for each title that stands on its own line.
    """
    cleaned = [" ".join(line.replace("**", "").split()).lstrip("# ") for line in lines]
    cleaned = [_in_digits(line) for line in cleaned if not _CONTENTS_ENTRY.search(line)]
    for pattern in _NAMED:
        if entries := _entries(cleaned, pattern):
            return _provisions(_without_contents(entries))
    numbered = _entries(cleaned, _NUMBERED)
    titled = list(_by_title([line for line in cleaned if line]))
    if numbered and not _are_paragraphs(numbered, titles=len(titled)):
        return _provisions(_without_contents(numbered))
    return iter(titled)


def _are_paragraphs(numbered: list[_Entry], titles: int) -> bool:
    """Under titles, numbered sentences that start again, or are too few, are not provisions."""
    distinct = len({entry.id for entry in numbered})
    is_irregular = distinct < max(len(numbered), titles)
    return titles > 1 and is_irregular and not _is_title(numbered[0].heading)


def _in_digits(line: str) -> str:
    """Write "Article Twenty-One" as "Article 21", and "First Amendment" as "Amendment 1"."""
    for pattern in _SPELLED:
        if (match := pattern.match(line)) and not _REFERENCE.match(line[match.end() :].lstrip()):
            number = sum(_NUMBERS[word] for word in re.split("[ -]", match["number"].casefold()))
            return f"{match['name']} {number}{line[match.end() :]}"
    return line


def _by_title(lines: list[str]) -> Iterator[Provision]:
    """Provisions numbered in their order. A title with no text is the document's or a part's."""
    found: list[tuple[str, list[str]]] = []
    for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        title, text = _title_and_text([line, below])
        opens = title[:1].isupper() and not _runs_on(above)
        if opens and title != line:  # "Privacy: Nobody may ..."
            found.append((title, text[:1]))
        elif opens and not line.endswith((".", ",", ";")) and line.count(" ") < _BARE_TITLE_WORDS:
            found.append((title, []))
        elif found:
            found[-1][1].append(line)
    titled = [(title, text) for title, text in found if text and title.lower() != "preamble"]
    for number, (title, text) in enumerate(titled, 1):
        yield Provision(str(number), title.strip(":. "), "\n".join(text))


def _entries(lines: list[str], pattern: re.Pattern[str]) -> list[_Entry]:
    entries: list[_Entry] = []
    prefix, in_provision, inner, last = "", False, 0, ""
    for above, line in zip(["", *lines], lines, strict=False):
        match = pattern.fullmatch(line)
        if match and pattern is _NUMBERED and entries and _is_inner(match, entries[-1], inner):
            inner += 1
            match = None
        if match and not _is_reference(match, above):
            entries.append(_Entry(prefix + match["id"], match["rest"], last))
            in_provision, inner = True, 0
        elif (protocol := _PROTOCOL.match(line)) and _stands_alone(line, above):
            # Protocols restart their numbers. A file that is one protocol keeps them bare.
            prefix, in_provision = f"P{protocol[1] or 1}-" if entries else "", False
        elif _DIVISION.match(line) and _stands_alone(line, above) and _is_title(line):
            in_provision, line, last = False, "", ""
        elif line and in_provision:
            entries[-1].lines.append(line)
        last = line or last
    return entries


def _stands_alone(line: str, above: str) -> bool:
    return not _runs_on(above) and not line.endswith((".", ",", ";"))


def _runs_on(line: str) -> bool:
    """The line was wrapped in mid-sentence."""
    return len(line) > 50 and (line[-1].islower() or line[-1] == ",")


def _is_reference(match: re.Match[str], above: str) -> bool:
    rest = match["rest"]
    if match["mark"]:
        return match["mark"] == "." and not rest and _runs_on(above)
    return bool(_REFERENCE.match(rest)) and not re.fullmatch(r"\([^\d].*\)", rest)


def _is_inner(match: re.Match[str], entry: _Entry, inner: int) -> bool:
    """Under bare numbers: this is the next paragraph of the provision, not the next provision."""
    if not match["mark"] and not match["rest"][:1].isupper():
        return True
    return (
        match["id"] == str(inner + 1) and _is_title(entry.heading) and not _is_title(match["rest"])
    )


def _is_title(line: str) -> bool:
    opens_text = re.match(r"\(?(?:\d+|[a-z])[.)]", line)
    is_sentence = re.search(r"\b(?:shall|must|may|has|have|is|are)\b", line, re.IGNORECASE)
    return not (opens_text or is_sentence or len(line.split()) > _TITLE_WORDS)


def _without_contents(entries: list[_Entry]) -> list[_Entry]:
    """Drop a table of contents: an opening run of bare headings that all come again."""
    ids = [entry.id for entry in entries]
    restart = ids.index(ids[0], 1) if ids[0] in ids[1:] else 0
    is_contents = restart > 1 and not any(entry.lines for entry in entries[: restart - 1])
    return entries[restart:] if is_contents else entries


def _provisions(entries: list[_Entry]) -> Iterator[Provision]:
    titled_above = len(entries) > 1 and all(
        entry.before and _is_title(entry.before) and not entry.before.endswith(".")
        for entry in entries
    )
    titled_above = titled_above and all(not e.heading or not _is_title(e.heading) for e in entries)
    for entry in entries:
        if titled_above:
            body = entry.lines if entry is entries[-1] else entry.lines[:-1]
            title, lines = entry.before, [entry.heading, *body]
        else:
            title, lines = _title_and_text([entry.heading, *entry.lines])
        yield Provision(entry.id, title.strip("()[]:.–—- "), "\n".join(filter(None, lines)))


def _title_and_text(lines: list[str]) -> tuple[str, list[str]]:
    first, *rest = [line for line in lines if line] or [""]
    continues = bool(rest) and rest[0][:1].islower()
    if _is_title(first) and not continues and (rest or not first.endswith(".")):
        return first, rest
    # "Right to life. Everyone has ..." and "Right to life: everyone has ..."
    parts = re.split(r"\.?—|[.:|] | [–-] ", first, maxsplit=1)
    if len(parts) == 2 and not parts[0].isdigit() and _is_title(parts[0]):
        return parts[0], [parts[1], *rest]
    return "", [first, *rest]
