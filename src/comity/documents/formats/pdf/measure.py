"""How a document sets its body: the standard against which each line is judged."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from comity.documents.formats.pdf.page import Line, Page, usual

_BODY_SHARE = 0.2
"""Quotations and notes may hold more of the text than the body, which holds at least this."""


@dataclass(frozen=True, slots=True)
class Measure:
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
        body = self.leadings.get(round(self.size), 1.2 * self.size)
        return self.leadings.get(round(size), body * size / self.size)

    def is_centred(self, line: Line) -> bool:
        if line.left - self.left < 1.5 * self.size or abs(line.left - self.first_line) < 1:
            return False
        centre = (line.left + line.right) / 2
        centres = ((self.left + self.right) / 2, self.page_centre)
        return any(abs(centre - other) < 0.5 * self.size for other in centres)


def body_size(pages: list[Page]) -> float:
    """The largest type that holds a good share of the text."""
    amounts: Counter[int] = Counter()
    for page in pages:
        for line in page.lines:
            amounts[round(2 * line.size)] += len(line.text)
    return max(max(_common(amounts), default=0) / 2, 1.0)


def align(pages: list[Page]) -> None:
    """Move left-hand pages over right-hand ones, where a binding margin sets them apart."""
    sides = [[line for page in pages[side::2] for line in _runs_on(page)] for side in (0, 1)]
    if min(map(len, sides)) < 10:
        return
    left, right = (usual(sides[1], edge) - usual(sides[0], edge) for edge in ("left", "right"))
    if abs(left) > 2 and abs(left - right) < 3:
        for page in pages[1::2]:
            page.lines = [line.moved(-left) for line in page.lines]
            page.rules = [rule.moved(-left) for rule in page.rules]


def measure(frames: list[Page], size: float) -> Measure:
    every = [line for frame in frames for line in frame.lines]
    running = [line for frame in frames for line in _runs_on(frame)]
    sample = [line for line in running if abs(line.size - size) < 1] or every
    left = min(_common(Counter(round(line.left / 2) * 2 for line in sample)), default=0)
    rights = sorted(line.right for line in every if abs(line.left - left) < 6 * size) or [0.0]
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
    return Measure(
        left,
        right,
        usual(firsts, "left") if firsts else left,
        sum(line.label is not None and line.left < left - size for line in every) > 2,
        sum(abs(edge - right) < 0.3 * size for edge in rights) > 0.5 * len(rights),
        frames[0].width / 2 if frames else 0.0,
        size,
        {type_size: seen.most_common(1)[0][0] for type_size, seen in steps.items()},
    )


def _common(amounts: Counter[int]) -> list[int]:
    enough = min(_BODY_SHARE * amounts.total(), max(amounts.values(), default=0))
    return [value for value, amount in amounts.items() if amount >= enough]


def _runs_on(frame: Page) -> list[Line]:
    """Lines that plainly go on with a sentence."""
    return [line for line in frame.lines if line.text[0].islower() and not line.label]
