"""The working form of a paragraph, which each pass adds to, and the number that starts it."""

import re
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import NamedTuple

from comity.documents.blocks import Block
from comity.documents.judgment import OpinionKind, Part, Section, Style
from comity.documents.phrases import APPEARANCE, PARTICULAR, RESULT_WORD
from comity.text.dates import MONTH

_END = re.compile(r"(?:[.?!:;…]|:[-–—])[\s\"'”’)\]]*(?:\[?[\d⁰¹²³⁴-⁹]{1,3}\]?)?$")
_LEADS_IN = (":", ":-", ":–", "—", ": -")
_OPENING = 400
_LABEL = re.compile(
    r"(?:\[ ?(?P<bracket>\d{1,4}) ?\]\.? ?|\{?¶ ?(?P<pilcrow>\d{1,4})[.}]? ?"
    r"|(?P<decimal>\d{1,3}(?:\.\d{1,2}){1,3})\.? (?=[^a-z\d])"
    r"|(?P<dot>\d{1,4}) ?\.(?:\s+|(?=[A-Z“\"‘]))|(?P<closed>\d{1,3})\) |\((?P<enclosed>\d{1,3})\) "
    rf"|(?P<bare>\d{{1,4}}) (?![a-z\d]|{MONTH}))(?=\S)"
)
ENUMERATOR = re.compile(
    r"(?:\(?(?:\d{1,3}(?:\.\d{1,2})*|[A-Za-z]|[ivx]{1,5}|[IVXL]{1,6}|[α-ω])[.)]"
    r"|\d{1,2}(?:\.\d{1,2})+)(?: |$)"
)
"""The number or letter before a heading or an item of a list."""
_BLOCK_FIELDS = attrgetter(*(one.name for one in fields(Block)))


@dataclass(frozen=True, slots=True)
class Byline:
    """The line that opens an opinion."""

    author: str | None
    kind: OpinionKind | None = None
    """Only as the line itself, or the markup, states it."""
    judges: int = 1
    """How many judges write or join it."""
    is_doubtful: bool = False
    """A bare name, which could as well be a heading about that judge."""


class NumberLabel(NamedTuple):
    """The number that starts a line, with the length of all that shows it."""

    value: int
    """The whole number: 7 for "7.1"."""
    levels: tuple[int, ...]
    """(7,) for "7." and (7, 1) for "7.1"."""
    form: str
    """dot (17. or 7.1), bracket [17], pilcrow ¶ 17, bare 17, closed 17) or enclosed (17)."""
    number: str
    length: int


@dataclass(slots=True)
class Passage(Block):
    """A block, with its label in its text, and what the passes have found out about it."""

    notes: list["Passage"] = field(default_factory=list)
    """The footnotes that it cites, which the passes do not look at."""

    byline: Byline | None = None
    number: str | None = None
    label_length: int = 0
    """The length of the number's label, on the one passage that shows the number."""
    style: Style = "body"
    part: Part = "majority"
    opinion: int | None = None
    section: Section | None = None

    # Every pass asks for these. Change the text only by the methods below, which keep them true.
    words: int = field(init=False)
    is_closed: bool = field(init=False)
    """Whether it ends as a sentence or a clause does."""
    leads_in: bool = field(init=False)
    """Whether it introduces a quotation or a list."""
    first_number: NumberLabel | None = field(init=False)
    """The number with which it starts, whether or not that is the court's own."""
    _is_prose: bool | None = field(init=False)

    def __post_init__(self) -> None:
        self._set_text(self.text)

    def _set_text(self, text: str) -> None:
        self.text, self.words, self._is_prose = text, text.count(" ") + 1, None
        self.first_number = read_label(text)
        has_stop = text[-1:] == "."
        self.is_closed = has_stop or bool(_END.search(text[-12:]))
        self.leads_in = not has_stop and text.endswith(_LEADS_IN)

    def cut(self, offset: int) -> "Passage":
        """Keep the text before `offset`, and return the rest as a passage of its own."""
        start = len(self.text) - len(self.text[offset:].lstrip())
        rest = replace(self, opens=None, byline=None, number=None, label_length=0)
        rest.drop(start)
        self._set_text(self.text[:offset].rstrip())
        self.notes = []
        self.page_turns = tuple(turn for turn in self.page_turns if turn[0] < len(self.text))
        return rest

    def drop(self, length: int) -> None:
        """Remove the start of the text."""
        if turns := self.page_turns:
            self.page = next((page for at, page in reversed(turns) if at <= length), self.page)
            self.page_turns = tuple((at - length, page) for at, page in turns if at > length)
        self._set_text(self.text[length:])

    def prefix(self, label: str) -> None:
        """Put a label before the text."""
        self.page_turns = tuple((at + len(label) + 1, page) for at, page in self.page_turns)
        self._set_text(f"{label} {self.text}".rstrip())

    def append(self, block: Block) -> None:
        """Put a block's text after the text."""
        if block.page and block.page != (self.page_turns[-1][1] if self.page_turns else self.page):
            self.page_turns += ((len(self.text) + 1, block.page),)
        self._set_text(f"{self.text} {block.text}")

    @property
    def lower_case_share(self) -> float:
        """The share of its first words that start with a small letter."""
        initials = [word[0] for word in self.text[:_OPENING].split()]
        return sum(map(str.islower, initials)) / max(sum(map(str.isalpha, initials)), 1)

    @property
    def is_prose(self) -> bool:
        """Whether it reads as a judge's sentences, and not as a line of the cover."""
        if self._is_prose is None:
            self._is_prose = (
                (self.is_closed or self.words >= 60)
                and self.kind != "heading"
                and (share := self.lower_case_share) >= 0.4
                and not PARTICULAR.match(self.text)
                and not (share < 0.7 and APPEARANCE.search(self.text[-_OPENING:]))
            )
        return self._is_prose


def make_passages(blocks: list[Block]) -> list[Passage]:
    """The body's passages, each holding the footnotes that follow it."""
    passages: list[Passage] = []
    for block in blocks:
        passage = Passage(*_BLOCK_FIELDS(block))
        if block.label:
            passage.prefix(block.label)
        if not passage.text:
            continue
        if passages and "footnote" in (block.kind, block.marked_part):
            passages[-1].notes.append(passage)
        elif passage.words < 12 and passages and _completes_order(passages[-1], passage):
            passages[-1].append(passage)
        else:
            passages.append(passage)
    return passages


def _completes_order(before: Passage, after: Passage) -> bool:
    """American courts set the last word of "The judgment is / Reversed." on a line of its own."""
    is_open = before.text.endswith((" is", " are", " be", " therefore", " hereby", " accordingly"))
    return is_open and bool(RESULT_WORD.match(after.text))


def read_label(text: str) -> NumberLabel | None:
    """The number with which `text` starts, in any of the forms that courts use."""
    match = None if text[:1].isalpha() else _LABEL.match(text)
    if match is None or match.lastgroup is None:
        return None
    form, digits = match.lastgroup, match[match.lastgroup]
    if form == "decimal":
        levels = tuple(map(int, digits.split(".")))
        return NumberLabel(levels[0], levels, "dot", digits, match.end())
    value = int(digits)
    return NumberLabel(value, (value,), form, str(value), match.end())
