"""Parts the footnotes from the body above them, and ties each to the line that cites it."""

import re
from collections import defaultdict, deque
from dataclasses import dataclass

from comity.documents.formats.pdf.page import MARK, MARK_START, Line, Page, Rule, as_mark

_TYPED_LABEL = re.compile(r"\[?(\d{1,4})[.\])]?(?: |$|(?=[A-Z“\"‘]))")
_OPENERS = f"{MARK_START}[0123456789"
_SAME_SIZE = 0.6
_MOST_NOTE_LINES = 200

_RUN_ON_FIGURES = re.compile(r"(?:(?<=[A-Za-z]{3})|(?<=[a-z)]{2}[.,;])|(?<=[”\"]))\d{1,3}(?= |$)")
_SPACED_MARK = re.compile(rf" ?{MARK.pattern}(?:,(?= ?{MARK_START}))?")


@dataclass(slots=True)
class Note:
    """A footnote, without its label in its lines."""

    label: str
    lines: list[Line]
    frame: int
    """The index of the frame in which it starts."""


NotesByLine = dict[Line | None, list[Note]]
"""The notes that each line cites. Those under None come before any line of the body."""


class NoteFinder:
    """Give it the frames in order: a note may run on to the next page."""

    def __init__(self, body_size: float) -> None:
        self.notes: list[Note] = []
        self._body_size = body_size
        self.waiting: set[str] = set()
        """Marks in the body whose notes have not been met."""
        self._separators: set[tuple[int, int]] = set()
        self._may_run_on = False
        self._labels_are_raised = False

    def add(self, notes: list[Note]) -> None:
        """Count in notes that were found elsewhere."""
        self.notes += notes
        self.waiting -= {note.label for note in notes}
        self._may_run_on &= not notes

    def take(self, frame: Page, index: int) -> None:
        """Move the frame's notes out of its lines."""
        lines = frame.lines
        cited: set[str] = set()
        first = len(lines)
        for at, line in enumerate(lines):
            if line.text[0] in _OPENERS and self._starts_the_notes(frame, at, cited):
                first = at
                break
            if MARK_START in line.text:
                cited.update(MARK.findall(line.text, 1))  # one that opens a line cites nothing
        self.waiting |= cited
        start = self._run_on_start(frame, first) if self._may_run_on else first
        if start < len(lines) and (rule := _rule_above(frame, start)):
            self._separators.add(_shape(rule))
        if first < len(lines):
            self._labels_are_raised = lines[first].text[0] == MARK_START
        for at in range(start, len(lines)):
            line = lines[at]
            opening = note_opening(line) if at >= first else None
            if opening and (at == first or self._is_next_note(line, opening[0], lines[first])):
                line.text, line.label = opening[1], None
                self.waiting.discard(opening[0])
                self.notes.append(Note(opening[0], [], index))
            if line.text:
                self.notes[-1].lines.append(line)
        frame.has_notes = start < len(lines)
        self._may_run_on = frame.has_notes and bool(self.notes[-1].lines)
        del lines[start:]

    def _starts_the_notes(self, frame: Page, at: int, cited: set[str]) -> bool:
        line = frame.lines[at]
        opening = note_opening(line)
        if opening is None:
            return False
        label, is_raised = opening[0], line.text[0] == MARK_START
        is_cited = label in cited or label in self.waiting
        is_next = label == self._next_label()
        largest = max(below.size for below in frame.lines[at : at + _MOST_NOTE_LINES])
        is_small = largest < self._body_size - _SAME_SIZE
        has_stop = line.text.startswith(f"{label}.")
        is_set_off = at > 0 and line.baseline - frame.lines[at - 1].baseline > 1.6 * line.size
        if frame.is_recognised:
            # OCR keeps neither the rule nor the raising of marks.
            is_near = label.isdecimal() and abs(int(label) - int(self._next_label())) < 5
            return is_small and is_set_off and is_near and not has_stop
        if not (is_raised or is_cited or is_next):
            return False
        rule = _rule_above(frame, at)
        is_ruled = rule is not None and rule.left < line.left + line.size
        if largest > line.size + _SAME_SIZE and not (is_ruled and label in cited):
            return False
        if is_raised:
            # A star may also be a bullet, so it needs two signs.
            return is_cited + is_ruled + is_small >= (1 if label.isdecimal() else 2)
        if has_stop and (self._labels_are_raised or not is_ruled):
            return False  # a quoted paragraph in small type, or the end of a note that ran on
        if label in cited:
            # With no sign in the type, a tab tells paragraph 4 from note 4.
            is_plain_note = (
                is_next and is_set_off and not line.label and not opening[1][:1].islower()
            )
            return is_small or is_ruled or is_plain_note
        return is_small and is_ruled and (is_next or is_cited) and line.baseline > frame.height / 2

    def _is_next_note(self, line: Line, label: str, first: Line) -> bool:
        if line.text[0] == MARK_START:
            return True
        is_aligned = abs(line.left - first.left) < line.size
        return (is_aligned and not self._labels_are_raised) and (
            label == self._next_label() or (label in self.waiting and line.label is not None)
        )

    def _next_label(self) -> str:
        numbered = (note.label for note in reversed(self.notes[-5:]) if note.label.isdecimal())
        return str(int(next(numbered, "0")) + 1)

    def _run_on_start(self, frame: Page, first: int) -> int:
        """Where the rest of the last page's note starts, above any new notes."""
        last = self.notes[-1].lines[-1]
        for at in range(min(first, len(frame.lines) - 1), -1, -1):
            if (rule := _rule_above(frame, at)) and _shape(rule) in self._separators:
                return at if frame.lines[at].size < last.size + _SAME_SIZE else first
        start = first
        while start > 0 and not _rule_above(frame, start):
            if frame.lines[start - 1].size > last.size + _SAME_SIZE:
                break
            start -= 1
        is_small = last.size < self._body_size - _SAME_SIZE
        is_unfinished = not last.text.endswith((".", "”", ")", "]", '"', "’"))
        if start < len(frame.lines) and (rule := _rule_above(frame, start)):
            at_margin = rule.left < min(line.left for line in frame.lines[start:]) + last.size
            return start if at_margin and (is_small or (is_unfinished and start > 0)) else first
        if self._separators or not is_small or not 0 < start < first:
            return first
        # This court draws no rule. Small type at the foot is a note's unless it is introduced.
        above, line = frame.lines[start - 1 : start + 1]
        is_quotation = above.text.endswith((":", ":-", ";", "—")) or line.text[0] in '“‘"'
        is_alike = abs(line.size - last.size) < 0.3
        return start if is_unfinished or (is_alike and not is_quotation) else first


def note_opening(line: Line, typed: re.Pattern[str] = _TYPED_LABEL) -> tuple[str, str] | None:
    """The label with which the line would open a note, and the words after it."""
    match = MARK.match(line.text) or typed.match(line.text)
    return (match[1], line.text[match.end() :].lstrip(" .")) if match else None


def _rule_above(frame: Page, at: int) -> Rule | None:
    """A rule between this line and the one before, or the top of the page."""
    if not frame.rules or at >= len(frame.lines):
        return None
    top = frame.lines[at - 1].baseline if at else 0.0
    return next((rule for rule in frame.rules if top < rule.y < frame.lines[at].baseline), None)


def _shape(rule: Rule) -> tuple[int, int]:
    return round(rule.left / 3), round(rule.right / 3)


def take_marks(frames: list[Page], notes: list[Note]) -> NotesByLine:
    """Tie each note to the line that cites it, and take its mark out of that line."""
    starting = defaultdict(list)
    for note in notes:
        starting[note.frame].append(note)
        for line in note.lines:
            line.text = MARK.sub(r"\1", line.text)
    cited: NotesByLine = defaultdict(list)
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
        return as_mark(figures[0]) if figures[0] in labels else figures[0]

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
