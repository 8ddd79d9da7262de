"""Find the pages of plain text, and take their numbers, running heads and footnotes out of it."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from comity.text.patterns import lazy_pattern

_EDGE = 8  # The lines at the top and at the foot of a page that may be headers.
_NOTES_MISSED = 9
_LONGEST_HEAD = 120
_FEWEST_LINES, _LONGEST_PAGE = 12, 100
_PAGE_NUMBER = lazy_pattern(
    r"(?i)(?:page )?[-–—\[(]? ?(\d{1,4}) ?[-–—\]).]?(?: ?(?:of|/) ?\d{1,4})?"
)
_LINE_NUMBER = lazy_pattern(r"\d\d?(?= |$)")
_NUMBER_AT_EDGE = lazy_pattern(r"^(\d{1,4}) | (\d{1,4})$")
_NUMBER = lazy_pattern(r"\b\d{1,4}\b")
_RULE = lazy_pattern(r"[-—_]{5,}")
_NOTE = lazy_pattern(r"(\d{1,3})(?:$| ?(?=[A-Z“\"‘]))")
_CALL = lazy_pattern(r"(?:(?<=[a-z]{3})|(?<=[a-z)][.,;:])|(?<=[.,][”\"’]))\d+(?=[ .,]|$)")
_REPORTER_PAGE = lazy_pattern(r"\[(\d{1,3} [A-Z][\w. ]{1,15}) (\d{1,4})\]")


@dataclass(slots=True)
class TextLine:
    """A line of plain text, with its place on the page."""

    text: str
    indent: int = 0
    width: int = 0
    """The column at which the line ends."""
    gap: int = 0
    """The blank lines before it."""
    opens_page: bool = False
    page: str | None = None
    notes: tuple[list["TextLine"], ...] = ()
    """The lines of each footnote that it calls."""


def clear_pages(lines: list[TextLine]) -> list[TextLine]:
    """The lines of the body, each with its printed page and its footnotes."""
    _drop_line_numbers(lines)
    lines = [line for line in lines if line.text]
    if not any(line.opens_page for line in lines):
        _break_at_page_numbers(lines)
    starts = [at for at, line in enumerate(lines) if line.opens_page and at]
    if not starts:
        return lines
    pages = [lines[start:end] for start, end in pairwise([0, *starts, len(lines)])]
    heads = _running_heads(pages)
    body: list[TextLine] = []
    last_note = 0
    for page, printed in zip(pages, _printed_numbers(pages), strict=True):
        for line in page:
            line.page = printed
        kept = _without_headers(page, heads, printed)
        last_note = _take_footnotes(kept, last_note)
        if kept:
            kept[0].opens_page = True
        body += kept
    return body


def star_reporter_pages(text: str) -> str:
    """Rewrite the pages that some sites mark as "[904 F.3d 17]", often in mid-sentence."""
    marks = _REPORTER_PAGE.findall(text)
    if not marks:
        return text
    [(volume, _)] = Counter(volume for volume, _ in marks).most_common(1)
    pages = [int(page) for each, page in marks if each == volume]
    if 2 * sum(b == a + 1 for a, b in pairwise(pages)) <= len(pages):
        return text  # California's courts put parallel citations in the same brackets.
    mark = rf"\[{re.escape(volume)} (\d{{1,4}})\]"
    text = re.sub(rf"(?<=[\w,])\s{{1,8}}{mark}\s*", r" [*\1] ", text)
    return re.sub(mark, r"[*\1]", text)


def _drop_line_numbers(lines: list[TextLine]) -> None:
    """Pleading paper numbers every line, from 1 on each page."""
    starts = [(line, _LINE_NUMBER.match(line.text)) for line in lines if line.text[0].isdecimal()]
    numbered = [(line, int(number[0])) for line, number in starts if number]
    steps = [later - earlier for (_, earlier), (_, later) in pairwise(numbered)]
    if steps.count(1) < 0.6 * len(lines) or not any(step < -_FEWEST_LINES for step in steps):
        return
    for line, _ in numbered:
        line.text = line.text.partition(" ")[2]
        line.indent = line.width - len(line.text)


def _break_at_page_numbers(lines: list[TextLine]) -> None:
    """Without form feeds, numbers that stand alone, in sequence and a page apart, mark pages."""
    marks: list[tuple[int, int]] = []
    for at, line in enumerate(lines):
        if len(line.text) < 20 and (match := _PAGE_NUMBER.fullmatch(line.text)):
            number = int(match[1])
            if (number == marks[-1][1] + 1 if marks else number <= 2) and line.text[-1] not in "].":
                marks.append((at, number))
    lengths = sorted(later - earlier for (earlier, _), (later, _) in pairwise(marks))
    if not lengths:
        return
    usual = lengths[len(lengths) // 2]
    # Paragraph numbers also stand alone, but pages are of even length and cover the whole text.
    even = sum(0.6 * usual <= length <= 1.5 * usual for length in lengths) >= 0.7 * len(lengths)
    if usual < _FEWEST_LINES or not even or len(lines) - marks[-1][0] > 2 * usual:
        return
    at_foot = len(lines) - marks[-1][0] <= 2 or (marks[0][1] == 1 and marks[0][0] > _EDGE)
    for at, _ in marks:
        if at + at_foot < len(lines):
            lines[at + at_foot].opens_page = True


def _edges(page: list[TextLine]) -> list[TextLine]:
    return [line for line in (*page[:_EDGE], *page[-_EDGE:]) if len(line.text) <= _LONGEST_HEAD]


def _shape(line: TextLine) -> str:
    return _NUMBER.sub("", line.text).strip()


def _running_heads(pages: list[list[TextLine]]) -> set[str]:
    seen = Counter(shape for page in pages for shape in {_shape(line) for line in _edges(page)})
    enough = min(max(2, len(pages) // 3), 6)
    common = (shape for shape, count in seen.items() if count >= enough)
    return {one for one in common if sum(map(str.isalpha, one)) >= 4 and not _is_running_text(one)}


def _is_running_text(text: str) -> bool:
    words = text.split()
    return 2 * sum(word.islower() for word in words) > len(words) and "://" not in text


def _printed_numbers(pages: list[list[TextLine]]) -> list[str | None]:
    """A number at a page's edge is the page's if a neighbour's agrees. Opinions restart at 1."""
    shown = [_numbers_at_edge(page) for page in pages]
    printed: list[int | None] = []
    for before, own, after in zip([set(), *shown], shown, [*shown[1:], set()], strict=False):
        agreed = {n: (n - 1 in before) + (n + 1 in after) for n in sorted(own)}
        printed.append(max(agreed, key=agreed.__getitem__) if any(agreed.values()) else None)
    # A first page often shows no number.
    pairs = pairwise([*printed, None])
    return [str(own) if own else "1" if after == 2 else None for own, after in pairs]


def _numbers_at_edge(page: list[TextLine]) -> set[int]:
    outermost = [line for line in (*page[:2], *page[-2:]) if not _is_running_text(line.text)]
    found = [_PAGE_NUMBER.fullmatch(line.text) for line in _edges(page)]
    found += [_NUMBER_AT_EDGE.search(line.text) for line in outermost]
    return {int(match[1] or match[2]) for match in found if match}


def _without_headers(page: list[TextLine], heads: set[str], printed: str | None) -> list[TextLine]:
    def is_header(line: TextLine) -> bool:
        number = _PAGE_NUMBER.fullmatch(line.text)
        return number[1] == printed if number else _shape(line) in heads

    below_head = list(dropwhile(is_header, page))
    return list(dropwhile(is_header, reversed(below_head)))[::-1]


def _take_footnotes(page: list[TextLine], last: int) -> int:
    """Move the notes at the page's foot to the lines that call them, and return the last number.

    A note's number follows the last one's, and is attached to a word higher on the page.
    """
    end = len(page)
    note: list[TextLine] = []
    for at, line in enumerate(page):
        match = _NOTE.match(line.text)
        if match and (match[1] == "1" or 0 < int(match[1]) - last <= _NOTES_MISSED):
            caller = _caller(page[: min(at, end)], match[1])
            if caller:
                end, last, note = min(at, end), int(match[1]), []
                caller.notes += (note,)
        if at >= end:
            note.append(line)
    if note:
        page[:] = [line for line in page[:end] if line.text and not _RULE.fullmatch(line.text)]
    return last


def _caller(lines: list[TextLine], number: str) -> TextLine | None:
    """The line that calls this note, with the call taken out of it."""
    recent = [line for line in lines[-_LONGEST_PAGE:] if line.text]
    for at, line in reversed(list(enumerate(recent))):
        if at and line.text == number:  # Extractors often give a raised number its own line.
            line.text = ""
            return recent[at - 1]
        for call in _CALL.finditer(line.text) if number in line.text else ():
            if call[0] == number:
                line.text = line.text[: call.start()] + line.text[call.end() :]
                return line
    return None
