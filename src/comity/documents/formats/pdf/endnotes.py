"""Finds the notes that are gathered after an opinion, and not at the foot of each page."""

import re
from collections.abc import Iterator

from comity.documents.formats.numerals import Numeral, spell
from comity.documents.formats.pdf.footnotes import Note, note_opening
from comity.documents.formats.pdf.page import MARK, MARK_START, Line, Page
from comity.documents.phrases import NOTES_HEADING

_LABEL = re.compile(r"[\[(]?(\d{1,4}|[ivxl]{1,8})(?:[.\])] ?| |$)")
_FIRST_LABELS = {"1", "i"}


def find_endnotes(frames: list[Page], index: int, waiting: set[str], size: float) -> list[Note]:
    """Take out the endnotes that start in this frame, with their heading.

    `waiting` holds the marks in earlier frames that have no note, and `size` is the body's.
    """
    lines, cited = frames[index].lines, set(waiting)
    is_overdue = len(waiting) > 1 and not waiting.isdisjoint(_FIRST_LABELS)
    has_heading = False
    for at, line in enumerate(lines):
        if (has_heading or is_overdue) and (opening := note_opening(line, _LABEL)):
            # Without a heading, a list in the body's type could as well be the court's orders.
            is_set_apart = line.text[0] == MARK_START or line.size < size - 0.6
            if opening[0] in cited & _FIRST_LABELS and (has_heading or is_set_apart):
                runs = _runs(_lines_from(frames, index, at), cited)
                if has_heading or 2 * len(runs) > len(cited):
                    heading = lines[at - has_heading : at]
                    return _take(runs, heading, frames, index)
        if MARK_START in line.text:
            cited.update(MARK.findall(line.text, 1))
        has_heading = len(line.text) < 11 and bool(NOTES_HEADING.fullmatch(line.text))
    return []


def _lines_from(frames: list[Page], index: int, at: int) -> Iterator[Line]:
    yield from frames[index].lines[at:]
    for later in range(index + 1, len(frames)):
        yield from frames[later].lines


def _runs(lines: Iterator[Line], cited: set[str]) -> list[list[Line]]:
    """The lines of each note. The last note ends with its paragraph."""
    first = next(lines)
    runs, last = [[first]], first
    numeral: Numeral = "1" if "1" in first.text[:3] else "i"
    for line in lines:
        expected = spell(len(runs) + 1, numeral)
        opening = note_opening(line, _LABEL)
        is_larger = line.size > max(first.size, last.size) + 0.6 and len(last.text) > 6
        if opening and opening[0] == expected and abs(line.left - first.left) < 3 * first.size:
            runs.append([line])
        elif is_larger or (expected not in cited and _is_past_a_break(last, line)):
            break
        else:
            runs[-1].append(line)
        last = line
    return runs


def _is_past_a_break(last: Line, line: Line) -> bool:
    step = line.baseline - last.baseline
    return last.text.endswith((".", ")", "]", "”")) and not 0 < step < 1.6 * line.size


def _take(
    runs: list[list[Line]], heading: list[Line], frames: list[Page], index: int
) -> list[Note]:
    taken = frozenset(heading).union(*runs)
    for frame in frames[index:]:
        frame.remove(taken)
    notes = []
    for run in runs:
        label, run[0].text = note_opening(run[0], _LABEL) or ("", run[0].text)
        notes.append(Note(label, [line for line in run if line.text], index))
    return notes
