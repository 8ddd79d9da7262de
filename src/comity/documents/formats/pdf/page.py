"""What is printed on a page, and how the document sets its body.

Distances are in points, from the page's left and top edges.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import NamedTuple

MARK_START, MARK_END = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use.
MARK = re.compile(f"{MARK_START}([^{MARK_END}]*){MARK_END}")
"""A raised figure or a star in a line's text, which may be the mark of a footnote."""
REDACTED = "[redacted]"

LABEL = re.compile(
    r"(?![\[(]?(?:1[5-9]|20)\d\d)"
    r"[“\"‘']?(?:¶ ?\d{1,4}\.?|\{¶ ?\d{1,4}\}|[•▪◦]|\d{1,4}(?:\.\d{1,3}){0,3}\.?"
    r"|[\[(]?(?:\d{1,4}|[A-Za-z]|[ivx]{2,6}|[IVX]{2,6})[.)\]])(?= |$)"
)
"""What may number a paragraph, an item, a footnote or a line. A year may not."""
PICTURE_SHARE = 0.4
MOST_COMPARISONS = 100_000
"""A page with more pairs of a drawing and a line is a chart, and they are not compared."""
_BODY_SHARE = 0.2
"""Quotations and notes may hold more of the text than the body, which holds at least this."""


def as_mark(label: str) -> str:
    """The label as `MARK` finds it."""
    return MARK_START + label + MARK_END


@dataclass(slots=True, eq=False)
class Line:
    """A line of type, or a piece of one."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    emphasised: bool = False
    span: tuple[int, int] = (0, 0)
    """Where a piece starts and ends in its page's characters."""
    label: str | None = None
    """The start of `text`, where a tab or the margin sets it apart."""
    text_left: float = 0.0
    """Where the words after the label start."""
    page: str | None = None
    running_head: str | None = None
    is_boxed: bool = False
    """Whether its edges are those of a redaction or a field, and not of its letters."""


class Rule(NamedTuple):
    """A horizontal line: an underline, a border, or the rule above the footnotes."""

    left: float
    right: float
    y: float


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From top to bottom."""
        return self.bottom - self.top

    def widened(self, by: float) -> "Box":
        """A copy with this much more on every side."""
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x: float, y: float) -> bool:
        """Whether the point is inside."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def crosses(self, lines: list[Line]) -> bool:
        """Whether it lies over any of the lines' letters."""
        left, top, right, bottom = self
        level = (line for line in lines if top < line.baseline - 0.3 * line.size < bottom)
        return any(left < line.right and line.left < right for line in level)

    def may_be_a_bar(self, lines: list[Line]) -> bool:
        """Whether it is large enough to black a word out, and lies among the lines."""
        return (
            self.height > 6
            and self.width > (10 if self.height < 20 else 100)
            and any(line.baseline < self.bottom for line in lines)
            and any(self.top < line.baseline for line in lines)
        )


def set_in_box(text: str, box: Box, lines: list[Line]) -> Line:
    """A piece of `text` that fills `box`, on the baseline of the first of `lines` beside it."""
    if beside := [line for line in lines if box.top < line.baseline - 0.3 * line.size < box.bottom]:
        first = min(beside, key=lambda line: line.baseline)
        return Line(text, box.left, box.right, first.baseline, first.size, is_boxed=True)
    size = median([line.size for line in lines] or [12.0])
    baseline = min(box.top + size, box.bottom - 0.2 * size)
    return Line(text, box.left, box.right, baseline, size, is_boxed=True)


@dataclass(slots=True)
class Page:
    """The lines and rules of a page, or of one of its columns."""

    width: float
    height: float
    lines: list[Line] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    has_notes: bool = False
    picture_share: float = 0.0
    """How much of it is images, or letters drawn as shapes."""
    is_garbled: bool = False
    """Whether its fonts fail to say which letters they draw."""
    is_recognised: bool = False
    """Whether its text is the invisible layer that OCR adds to a scan."""
    is_from_ocr: bool = False
    """Whether Comity's own OCR has looked at it."""

    @property
    def length(self) -> int:
        """How many characters it has."""
        return sum(len(line.text) for line in self.lines)

    @property
    def is_picture(self) -> bool:
        """Whether it may be a scan."""
        return self.picture_share > PICTURE_SHARE

    def remove(self, lines: Iterable[Line]) -> None:
        """Take out any of these lines that it has."""
        if unwanted := frozenset(lines):
            self.lines = [line for line in self.lines if line not in unwanted]

    def move(self, across: float, down: float = 0.0) -> None:
        """Put its lines and rules this far to the right, and this much lower."""
        for line in self.lines:
            line.left, line.right = line.left + across, line.right + across
            line.text_left = line.text_left and line.text_left + across
            line.baseline += down
        self.rules = [
            Rule(left + across, right + across, y + down) for left, right, y in self.rules
        ]


def _amounts(lines: Iterable[Line], measure: str, step: float = 1) -> dict[int, int]:
    """How much text has each value of a line's attribute, in whole steps."""
    amounts: dict[int, int] = defaultdict(int)
    for line in lines:
        amounts[round(getattr(line, measure) / step)] += len(line.text)
    return amounts


def _usual(lines: Iterable[Line], measure: str) -> float:
    amounts = _amounts(lines, measure)
    return max(amounts, key=amounts.__getitem__, default=0)


@dataclass(frozen=True, slots=True)
class BodyStyle:
    """The margins, size and spacing of the body, against which each line is judged."""

    left: float
    right: float
    first_line: float
    """Where the first line of a paragraph usually starts."""
    numbers_hang: bool
    """Whether paragraph numbers stand out in the margin, to the left of `left`."""
    is_justified: bool
    page_centre: float
    size: float
    leadings: dict[int, int]
    """From one baseline to the next within a paragraph, by the size of type."""

    def leading(self, size: float) -> float:
        """The step between the lines of a paragraph in type of this size."""
        body = self.leadings.get(round(self.size), 1.2 * self.size)
        return self.leadings.get(round(size), body * size / self.size)

    def is_centred(self, line: Line) -> bool:
        """Whether the line is centred on the text or on the page."""
        if line.left - self.left < 1.5 * self.size or abs(line.left - self.first_line) < 1:
            return False
        centre = (line.left + line.right) / 2
        centres = ((self.left + self.right) / 2, self.page_centre)
        return any(abs(centre - other) < 0.5 * self.size for other in centres)


def body_size(pages: list[Page]) -> float:
    """The largest type that holds a good share of the text."""
    amounts = _amounts([line for page in pages for line in page.lines], "size", 0.5)
    return max(max(_common(amounts), default=0) / 2, 1.0)


def align(pages: list[Page]) -> None:
    """Move left-hand pages over right-hand ones, where a binding margin sets them apart."""
    sides = [[line for page in pages[side::2] for line in _runs_on(page)] for side in (0, 1)]
    if min(map(len, sides)) < 10:
        return
    left = _usual(sides[1], "left") - _usual(sides[0], "left")
    if abs(left) > 2 and abs(left - _usual(sides[1], "right") + _usual(sides[0], "right")) < 3:
        for page in pages[1::2]:
            page.move(-left)


def measure_body(frames: list[Page], size: float) -> BodyStyle:
    """How the frames set their body, whose type has this size."""
    every = [line for frame in frames for line in frame.lines]
    running = [line for frame in frames for line in _runs_on(frame)]
    sample = [line for line in running if abs(line.size - size) < 1] or every
    left = min(_common(Counter([round(line.left / 2) * 2 for line in sample])), default=0)
    rights = sorted([line.right for line in every if abs(line.left - left) < 6 * size]) or [0.0]
    right = rights[int(0.9 * len(rights))]
    steps: dict[int, Counter[int]] = defaultdict(Counter)
    firsts, continuing = [], set(running)
    for frame in frames:
        for before, after in pairwise(frame.lines):
            at_margin = abs(after.left - left) < 3
            if after in continuing and (at_margin or abs(after.size - size) >= 1):
                steps[round(after.size)][round(after.baseline - before.baseline)] += 1
                if at_margin and before.left > left + 3:
                    firsts.append(before)
    return BodyStyle(
        left,
        right,
        _usual(firsts, "left") if firsts else left,
        sum(line.label is not None and line.left < left - size for line in every) > 2,
        sum(abs(edge - right) < 0.3 * size for edge in rights) > 0.5 * len(rights),
        frames[0].width / 2 if frames else 0.0,
        size,
        {type_size: seen.most_common(1)[0][0] for type_size, seen in steps.items()},
    )


def _common(amounts: dict[int, int]) -> list[int]:
    enough = min(_BODY_SHARE * sum(amounts.values()), max(amounts.values(), default=0))
    return [value for value, amount in amounts.items() if amount >= enough]


def _runs_on(frame: Page) -> list[Line]:
    """Lines that plainly go on with a sentence."""
    return [line for line in frame.lines if line.text[0].islower() and not line.label]
