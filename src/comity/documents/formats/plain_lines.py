"""Decide which line ends of plain text are also the ends of paragraphs."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from comity.documents.formats.plain_pages import TextLine
from comity.documents.sentences import stops_short
from comity.text.dates import MONTH
from comity.text.patterns import lazy_pattern
from comity.text.words import word_set

_SHORTEST_WRAP, _WIDEST_WRAP = 50, 135
_CLOSERS = "\"'”’)]"
_MARKER = lazy_pattern(
    r"[“\"‘]?(?:(?:\d{1,4}[.)]|\d{1,3}(?:\.\d{1,2})+\.?|\[\d{1,4}\]|¶ ?\d{1,4}"
    r"|\((?:\d{1,2}|[a-z]|[ivx]{1,5})\)|(?:[a-z]|[ivx]{1,5})\)|(?:[A-Z]|[IVX]{1,5})\.|[•*–-]) )"
)
_SMALL_ITEM = lazy_pattern(r"(?:[a-z]|[ivx]{1,5})[.)] ")
_LONE_NUMBER = lazy_pattern(r"\d{1,4}\.|\[\d{1,4}\]|¶ ?\d{1,4}|\([a-z]\)")
_LONE_LETTER = lazy_pattern(r"(?:[A-H]|[IVX]{1,4})\.")
_TITLE = lazy_pattern(r"(?!.*J\.)(?:[A-Za-z]+ )?[A-Z]{5,} [A-Z]{2,}\b")
_FIGURE_AND_STOP = lazy_pattern(r"\d{1,4}\.(?: |$)")
_PROVISIONS = {"section", "sections", "clause", "clauses", "article", "rule", "paragraph"}
_HANGING_WORDS = word_set("the of a an to in for by from with at on that under vs")
# Some databases start a paragraph at any figure that ends a sentence: "on 4 May / 2031. The".
_BEFORE_A_FIGURE = lazy_pattern(rf"(?:\d (?:to|and)|\b(?:[Ss]ection|Article|Rule|year|{MONTH}),?)$")
_JUDGE_AT_END = lazy_pattern(r"[A-Za-z]{3},? (?:[CP]\.? ?)?JJ?\.?A?\.$")


def group_lines(lines: list[TextLine]) -> list[list[TextLine]]:
    """The lines of each paragraph."""
    is_break = _wrapped_breaks(lines) or _unwrapped_breaks(lines)
    groups = [[line] for line in lines[:1]]
    for before, after in pairwise(lines):
        is_alone = len(before.text) < 8 and len(groups[-1]) == 1
        if (is_alone and _is_label(before.text, after.text)) or not is_break(before, after):
            groups[-1].append(after)
        else:
            groups.append([after])
    return groups


def _is_label(line: str, after: str) -> bool:
    """Whether a line is only the number of the next, or the letter of a heading there."""
    is_heading = _LONE_LETTER.fullmatch(line) and len(after) < _SHORTEST_WRAP and not _ends(after)
    return bool(is_heading or _LONE_NUMBER.fullmatch(line)) and not _MARKER.match(f"{after} ")


def _ends(text: str) -> bool:
    return text.rstrip(_CLOSERS).endswith((".", "?", "!", ":", ";", "…", ":-", "—"))


def _runs_on(before: str, after: str) -> bool:
    """Whether the two lines plainly share a sentence."""
    if _ends(before):
        return False
    if before[-1] == "-" and before[-2:-1].isalnum():
        return not _MARKER.match(after)
    if after.startswith((". ", ", ", "; ")) and after[2] != ".":
        return True
    if after[0].islower():
        return not _SMALL_ITEM.match(after)
    last = before[before.rfind(" ") + 1 :]
    if last in _PROVISIONS:
        return after[0] == "(" or (after[0].isdecimal() and not _MARKER.match(after))
    return last in _HANGING_WORDS and not _MARKER.match(after)


def _unwrapped_breaks(lines: list[TextLine]) -> Callable[[TextLine, TextLine], bool]:
    """One paragraph or one sentence a line, but for the faults of whatever split it."""
    has_capitals = 2 * sum(line.text[0].islower() for line in lines) < len(lines)

    def is_break(before: TextLine, after: TextLine) -> bool:
        if before.text[-1] == ".":
            goes_on = has_capitals and after.text[0].islower() and not _SMALL_ITEM.match(after.text)
            if after.gap or not (goes_on or _is_abbreviated(before.text, after.text)):
                return True
            return _is_numbered_sentence(after.text) or bool(_TITLE.match(after.text))
        if len(before.text) > _WIDEST_WRAP:
            if _FIGURE_AND_STOP.match(after.text) and _BEFORE_A_FIGURE.search(before.text[-12:]):
                return False
            if after.opens_page and not _ends(before.text):
                return _is_numbered_sentence(after.text)
        return bool(after.gap and not after.opens_page) or not _runs_on(before.text, after.text)

    return is_break


def _is_abbreviated(before: str, after: str) -> bool:
    """A judge's rank is an abbreviation too, but one that often ends its line."""
    return stops_short(before, after) and not _JUDGE_AT_END.search(before[-20:])


def _is_numbered_sentence(text: str) -> bool:
    marker = _MARKER.match(text)
    return marker is not None and text[marker.end()].isupper() and text[0] != "("


def _wrapped_breaks(lines: list[TextLine]) -> Callable[[TextLine, TextLine], bool] | None:
    """The test for a paragraph's end in hard-wrapped text, or None if this is not such text."""
    lengths = [len(line.text) for line in lines]
    if sum(length for length in lengths if length > _WIDEST_WRAP) > 0.3 * sum(lengths):
        return None
    turns = [(a, b) for a, b in pairwise(lines) if _runs_on(a.text, b.text)]
    if len(turns) < max(1, 0.1 * len(lines)):
        return None
    full = sorted(before.width for before, _ in turns)[len(turns) * 3 // 4]
    spacing = Counter(after.gap for _, after in turns).most_common(1)[0][0]
    # Where blank lines part the paragraphs, a line that happens to end early proves nothing.
    is_spaced = sum(line.gap > spacing for line in lines) >= len(lines) / 25

    def is_break(before: TextLine, after: TextLine) -> bool:
        room = full - before.width - len(after.text.partition(" ")[0]) - 1
        is_short = room > 0.2 * full
        is_set_off = after.gap > spacing and not after.opens_page
        if not _ends(before.text):
            if _runs_on(before.text, after.text):
                return is_set_off and is_short and not after.text[0].islower()
            if before.text.endswith((" and", " or")) and _ends(before.text.rsplit(" ", 1)[0]):
                return is_set_off or bool(_MARKER.match(after.text))
            if is_set_off:
                # A full line in the middle of a paragraph was only cut off by the end of a page.
                stands_alone = before.gap > spacing or before.text.isupper()
                opens = after.indent > before.indent or bool(_MARKER.match(after.text))
                return is_short or stands_alone or opens
            is_title = before.text.isupper() and _is_numbered_sentence(after.text)
            return is_short or is_title
        if is_set_off:
            return is_short or not after.text[0].islower() or bool(_MARKER.match(after.text))
        if _is_abbreviated(before.text, after.text) and not is_short:
            return False
        if _is_numbered_sentence(after.text) or _LONE_NUMBER.fullmatch(after.text):
            return True
        if _MARKER.match(after.text) and (is_short or before.text.endswith((";", ":"))):
            return True
        if after.text[0].islower() or (is_spaced and not after.opens_page and not is_short):
            return False
        return room > 0.08 * full or after.indent > before.indent + 1

    return is_break
