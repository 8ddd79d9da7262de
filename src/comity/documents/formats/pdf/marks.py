"""Ties footnotes to the lines that cite them, and takes their marks out of the text."""

import re
from collections import defaultdict, deque

from comity.documents.formats.pdf.footnotes import Note
from comity.documents.formats.pdf.page import MARK, MARK_END, MARK_START, Line, Page

Citations = dict[Line | None, list[Note]]
"""The notes that each line cites. Those under None come before any line of the body."""

_RUN_ON_FIGURES = re.compile(r"(?:(?<=[A-Za-z]{3})|(?<=[a-z)]{2}[.,;])|(?<=[”\"]))\d{1,3}(?= |$)")
_SPACED_MARK = re.compile(rf" ?{MARK.pattern}(?:,(?= ?{MARK_START}))?")


def take_marks(frames: list[Page], notes: list[Note]) -> Citations:
    starting = defaultdict(list)
    for note in notes:
        starting[note.frame].append(note)
        for line in note.lines:
            line.text = MARK.sub(r"\1", line.text)
    cited: Citations = defaultdict(list)
    marks: dict[str, deque[Line]] = defaultdict(deque)
    marked: list[Line] = []
    last = None
    for index, frame in enumerate(frames):
        if frame.is_recognised:
            _find_typed_marks(frame, [note.label for note in starting[index]])
        here = [line for line in frame.lines if MARK_START in line.text]
        marked += here
        for line in reversed(here):
            for label in MARK.findall(line.text):
                marks[label].appendleft(line)  # ahead of an earlier page's, which had no note
        last = frame.lines[-1] if frame.lines else last
        for note in starting[index]:
            # A note whose mark was not found follows the last line above it.
            cited[marks[note.label].popleft() if marks[note.label] else last].append(note)
    for line in marked:
        labels = {note.label for note in cited.get(line, ())}
        line.text = _without_marks(line.text, labels) or MARK.sub(r"\1", line.text)
    return cited


def _find_typed_marks(frame: Page, labels: list[str]) -> None:
    """OCR reads a mark as an ordinary figure, run on to the word before it."""

    def marked(figures: re.Match[str]) -> str:
        return f"{MARK_START}{figures[0]}{MARK_END}" if figures[0] in labels else figures[0]

    for line in frame.lines if labels else ():
        line.text = _RUN_ON_FIGURES.sub(marked, line.text)


def _without_marks(text: str, labels: set[str]) -> str:
    def written(mark: re.Match[str]) -> str:
        before, after = text[: mark.start()][-1:], text[mark.end() :][:1]
        # With no note, it may be a power ("50 m2"), a label, a fraction's top or a starred page.
        is_power = mark[1] in ("2", "3") and before.isalnum()
        is_text = is_power or not before or after in ("/", "⁄") or not mark[1].isdecimal()
        if is_text and mark[1] not in labels:
            return MARK.sub(r"\1", mark[0])
        return " " if after.isalpha() else ""

    return _SPACED_MARK.sub(written, text).strip()
