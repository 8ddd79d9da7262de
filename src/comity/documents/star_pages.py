"""Take a database's star pages out of the text: "*187", "[*2]", and the second series "[**14]"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from comity.documents.blocks import Block
from comity.text.patterns import lazy_pattern

# Google Scholar's pages copy as "188*188". After "at", a star page is a pinpoint in another case.
_SERIES = tuple(
    lazy_pattern(
        rf"(?=[\[\d*])(?<![\d*])(?<!\bat )(?<!\bat \[)"
        rf"(?:\[|\d{{0,4}})\*{{{stars}}}(?P<page>\d{{1,4}})"
        r"(?:\]|(?![\d,;.)*–-])) ?"
    )
    for stars in (1, 2, 3)
)
_WIDEST_STEP = 3


def read_star_pages(blocks: Sequence[Block]) -> None:
    """Remove the marks that run in sequence. The first series gives the pages, if none are set."""
    starred = [block for block in blocks if "*" in block.text]
    for series in _SERIES:
        stars = [star for block in starred for star in series.finditer(block.text)]
        numbers = [int(star["page"]) for star in stars]
        steps = [0 < later - earlier <= 2 for earlier, later in pairwise(numbers)]
        is_slip = any(star[0][0] == "[" for star in stars)
        if numbers and (2 * sum(steps) >= len(numbers) or is_slip):
            _remove(blocks, series, numbers[steps.index(True) if any(steps) else 0] - 1, steps)


def _remove(blocks: Sequence[Block], series: re.Pattern[str], page: int, steps: list[bool]) -> None:
    sets_pages = not any(block.page or block.page_turns for block in blocks)
    # A star page follows or precedes its neighbour. Any other starred number is text.
    is_in_run = iter([before or after for before, after in pairwise([False, *steps, False])])
    for block in blocks:
        if sets_pages:
            block.page = str(page) if page > 0 else None
        text, done, turns = "", 0, list(block.page_turns)
        for star in series.finditer(block.text):
            number = int(star["page"])
            if not (next(is_in_run) or star[0][0] == "[" or page < number <= page + _WIDEST_STEP):
                continue
            text += block.text[done : star.start()]
            text += " " * (star[0].endswith(" ") and text[-1:] not in " ")
            page, done = number, star.end()
            if not sets_pages:
                turns = [(at - len(star[0]) * (at > len(text)), turn) for at, turn in turns]
            elif text:
                turns.append((len(text), str(page)))
            else:
                block.page = str(page)
        block.text = (text + block.text[done:]).rstrip()
        block.page_turns = tuple(turn for turn in turns if turn[0] < len(block.text))
