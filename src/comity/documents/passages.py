"""The working form of a paragraph, which each pass adds to."""

import re
from dataclasses import dataclass, field, replace

from comity.documents.blocks import Block, Kind
from comity.documents.judgment import Opinion, OpinionKind, Part, Section, Style
from comity.text.courts.matter import APPEARANCE, PARTICULAR, RESULT_WORD

_END = re.compile(r"(?:[.?!:;…]|:[-–—])[\s\"'”’)\]]*(?:\[?\d{1,3}\]?)?$")
_OPENING = 400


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


@dataclass(slots=True)
class Passage:
    text: str
    """The paragraph as shown, with any label."""
    kind: Kind = "body"
    indent: float = 0.0
    emphasised: bool = False
    page: str | None = None
    page_turns: tuple[tuple[int, str], ...] = ()
    running_head: str | None = None
    marked_part: Part | None = None
    opens: Opinion | None = None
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

    def cut(self, offset: int) -> "Passage":
        """Keep the text before `offset`, and return the rest as a passage of its own."""
        start = len(self.text) - len(self.text[offset:].lstrip())
        rest = replace(self, opens=None, byline=None, number=None, label_length=0)
        rest.drop(start)
        self.text, self.notes = self.text[:offset].rstrip(), []
        self.page_turns = tuple(turn for turn in self.page_turns if turn[0] < len(self.text))
        return rest

    def drop(self, length: int) -> None:
        """Remove the start of the text."""
        self.page = next((x for at, x in reversed(self.page_turns) if at <= length), self.page)
        self.page_turns = tuple((at - length, x) for at, x in self.page_turns if at > length)
        self.text = self.text[length:]

    def prefix(self, label: str) -> None:
        self.page_turns = tuple((at + len(label) + 1, page) for at, page in self.page_turns)
        self.text = f"{label} {self.text}".rstrip()

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @property
    def is_closed(self) -> bool:
        """Whether it ends as a sentence or a clause does."""
        return self.text.endswith(".") or bool(_END.search(self.text, max(0, len(self.text) - 12)))

    @property
    def leads_in(self) -> bool:
        """Whether it introduces a quotation or a list."""
        return self.text.endswith((":", ":-", ":–", "—", ": -"))

    @property
    def lower_case_share(self) -> float:
        words = [word for word in self.text[:_OPENING].split() if word[0].isalpha()]
        return sum(word[0].islower() for word in words) / max(len(words), 1)

    @property
    def is_prose(self) -> bool:
        """Whether it reads as a judge's sentences, and not as a line of the cover."""
        if self.words < 60 and not self.is_closed:
            return False
        if PARTICULAR.match(self.text) or self.kind == "heading":
            return False
        share = self.lower_case_share
        return share >= 0.4 and not (share < 0.7 and APPEARANCE.search(self.text[-_OPENING:]))


def make_passages(blocks: list[Block]) -> list[Passage]:
    """The body's passages, each holding the footnotes that follow it."""
    passages: list[Passage] = []
    for block in blocks:
        passage = Passage(
            block.text,
            block.kind,
            block.indent,
            block.emphasised,
            block.page,
            block.page_turns,
            block.running_head,
            block.part,
            block.opens,
        )
        if block.label:
            passage.prefix(block.label)
        if not passage.text:
            continue
        if passages and "footnote" in (block.kind, block.part):
            passages[-1].notes.append(passage)
        elif passages and _completes_order(passages[-1], passage):
            _append(passages[-1], passage)
        else:
            passages.append(passage)
    return passages


def _completes_order(before: Passage, after: Passage) -> bool:
    """American courts set the last word of "The judgment is / Reversed." on a line of its own."""
    is_open = before.text.endswith((" is", " are", " be", " therefore", " hereby", " accordingly"))
    return is_open and after.words < 12 and bool(RESULT_WORD.match(after.text))


def _append(first: Passage, second: Passage) -> None:
    if second.page and second.page != (first.page_turns[-1][1] if first.page_turns else first.page):
        first.page_turns += ((len(first.text) + 1, second.page),)
    first.text += f" {second.text}"
