"""What is printed on a page. Distances are in points, from the page's left and top edges."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

MARK_START, MARK_END = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use.
MARK = re.compile(f"{MARK_START}([^{MARK_END}]*){MARK_END}")
"""A raised figure or a star in a line's text, which may be the mark of a footnote."""

LABEL = re.compile(
    r"(?![\[(]?(?:1[5-9]|20)\d\d)"
    r"[“\"‘']?(?:¶ ?\d{1,4}\.?|\{¶ ?\d{1,4}\}|[•▪◦]|\d{1,4}(?:\.\d{1,3}){0,3}\.?"
    r"|[\[(]?(?:\d{1,4}|[A-Za-z]|[ivx]{2,6}|[IVX]{2,6})[.)\]])(?= |$)"
)
"""What may number a paragraph, an item, a footnote or a line. A year may not."""


@dataclass(slots=True, eq=False)
class Line:
    """A line of type, or a piece of one."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    emphasised: bool = False
    label: str | None = None
    """The start of `text`, where a tab or the margin sets it apart."""
    text_left: float = 0.0
    """Where the words after the label start."""
    page: str | None = None
    running_head: str | None = None

    def moved(self, by: float) -> "Line":
        text_left = self.text_left and self.text_left + by
        return replace(self, left=self.left + by, right=self.right + by, text_left=text_left)


@dataclass(frozen=True, slots=True)
class Rule:
    """A horizontal line: an underline, a border, or the rule above the footnotes."""

    left: float
    right: float
    y: float

    def moved(self, by: float) -> "Rule":
        return Rule(self.left + by, self.right + by, self.y)


@dataclass(slots=True, kw_only=True)
class Page:
    width: float
    height: float
    lines: list[Line]
    rules: list[Rule] = field(default_factory=list)
    has_notes: bool = False
    is_picture: bool = False
    """Whether images or drawn shapes cover most of it."""
    is_garbled: bool = False
    """Whether its fonts fail to say which letters they draw."""
    is_recognised: bool = False
    """Whether its text is the invisible layer that OCR adds to a scan."""


def usual(lines: Iterable[Line], measure: str) -> float:
    """The value of a line's attribute that holds for the most text, to the nearest point."""
    weights: Counter[int] = Counter()
    for line in lines:
        weights[round(getattr(line, measure))] += len(line.text)
    return max(weights, key=weights.__getitem__, default=0)
