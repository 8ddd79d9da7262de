"""Gathers the runs of text that a marked-up file yields into blocks."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import chain, islice, pairwise
from typing import NamedTuple

from comity.documents.blocks import Block, Draft, Kind
from comity.documents.formats.characters import plain_characters
from comity.documents.formats.fonts import PLAIN, Font, Position, as_script
from comity.documents.formats.plain import unwrapped
from comity.documents.judgment import Opinion, Part
from comity.text.patterns import lazy_pattern

STRUCK = "Text that is struck out was left out."
TRACKED = (
    "The file has tracked changes that were not accepted, so it may be a draft. "
    "It was read as if they were."
)
UNREAD_FORMULA = 'A formula that is stored as a picture was not read. "[formula]" stands for it.'

_LABEL = r"(?:¶ ?)?[\[(]?(?:\d{1,4}(?:\.\d{1,3}){0,3}|[a-zA-Z]|[ivxIVX]{1,5})"
_ONLY_A_LABEL = lazy_pattern(rf"{_LABEL}[.)\]]?")
_OPENS_AN_ITEM = lazy_pattern(rf"\t|\xa0\xa0|\s*(?!v\.){_LABEL}[.)\]](?:\s|$)")
_ENDS_AN_ITEM = lazy_pattern(r"(?:[.:;?!][”’\"')]?|; and|; or) ?$")
_LONGEST_HEADING = 60
_LONGEST_JOINED = 20_000
"""Characters. Adding to an ended block copies it, so that cannot go on without limit."""
_BODY_SHARE = 0.2
"""The body's indent is the least that holds this share of the text: quotations may hold more."""
_NEAR = 4.0
_MOST_PLAIN_LETTERS = 3
"""A typed label, such as "(iv)", is often left out of its heading's emphasis."""
_HEADING_STYLE = re.compile(
    r"heading|title|titre|subhead|^ju_?h_?|^opi_?h_?|^new ?speech", re.IGNORECASE
)
"""The last three are Strasbourg's headings and the UK Supreme Court's line naming a judge."""
_QUOTATION_STYLE = re.compile(r"quot|block ?text|extract|^citation-alt", re.IGNORECASE)
"""`Citation` is the French, and so the Supreme Court of Canada's, word for a quotation."""
_CONTENTS_STYLE = re.compile(r"^(?:(?:mso)?toc ?|contents )\d", re.IGNORECASE)
"""The entries of a generated table of contents, which repeat the headings."""


class Layout(NamedTuple):
    """How the markup sets a paragraph."""

    kind: Kind = "body"
    style: str = ""
    indent: float = 0.0
    first_line: float = 0.0
    """Points by which the first line is indented further; negative where it hangs."""
    centred: bool = False
    part: Part | None = None

    def styled(self, style: str) -> "Layout":
        """This layout under a named style, whose name may tell its kind."""
        kind = self.kind
        if _QUOTATION_STYLE.search(style):
            kind = "quotation"
        elif kind == "body" and _HEADING_STYLE.search(style):
            kind = "heading"
        return self._replace(style=style, kind=kind)


class _Placed(NamedTuple):
    """A block, with what only the format knows of it."""

    block: Block
    layout: Layout
    notes: list[Hashable]


class Flow:
    """A reader calls `start` at each paragraph's edge, `write` for its text, and then `draft`."""

    def __init__(self) -> None:
        self.layout = Layout()
        self.note: Hashable = None
        """The key of the footnote that is being written."""
        self.label: str | None = None
        """Goes to the next block that has text, as does `opens`."""
        self.opens: Opinion | None = None
        self.warnings: list[str] = []
        self._inner_labels: list[str] = []
        self._opening_marks: list[str] = []
        self._lost_label: str | None = None
        self._page: str | None = None
        self._cited: list[Hashable] = []
        self._body: list[_Placed] = []
        self._notes: dict[Hashable, list[Block]] = defaultdict(list)
        self._clear()

    def _clear(self) -> None:
        self._pieces: list[str] = []
        self._emphasised: list[str] = []
        self._plain: list[str] = []
        self._pages: list[tuple[int, str]] = []
        """Each page that the block is on, after the offset at which it begins."""
        self._length = self._line_breaks = 0
        self._page_break = False
        self._position: Position = "baseline"
        """That of the last text."""
        self._at_gap = False
        """Whether something was just left out or put in, so that the spacing must be mended."""

    def start(self, layout: Layout) -> None:
        """End the current block, and set the layout of the next."""
        if self._pieces:
            self._end_block()
        self.layout = layout

    def start_note(self, note: Hashable, label: str | None) -> None:
        """End the current block. What follows is the footnote that is cited by this key."""
        self.position()
        self.note, self.label = note, label

    def end_paragraph(self) -> None:
        """End the current block. An empty one loses its label, unless that is a footnote's."""
        self.position()
        if self.note is None:
            self._lost_label, self.label = self.label or self._lost_label, None

    def start_cell(self, row: list[int]) -> None:
        """Add where a cell starts to its row. An empty first cell's label goes to the second."""
        row.append(self.position())
        if len(row) == 2 and row[0] == row[1]:
            self.label = self.label or self._lost_label
        self._lost_label = None

    def number(self, label: str) -> None:
        """Label the next block. In "5. (a) Text", the inner label stays in the text."""
        if self._pieces:
            self.write(label)
        elif self.label is None:
            self.label, self._inner_labels = plain_characters(label).strip() or None, []
        else:
            self._inner_labels.append(label)

    def write(self, raw: str | None, font: Font = PLAIN) -> None:
        """Add a run of text to the current block, as its font shows it."""
        if not raw or font.hidden:
            return
        if font.struck:
            self._leave_out(raw)
            return
        if font.family or font.capitals:
            raw = font.shown(raw)
        if self._opening_marks and raw.strip():
            raw, self._opening_marks = "".join(self._opening_marks) + raw.lstrip(), []
        if self._line_breaks and raw.strip(" \r\n"):
            self._resolve_line_breaks(raw)
        pieces = self._pieces
        if not pieces and not raw.strip(" \t\r\n"):
            return
        text = plain_characters(raw)
        if not pieces or pieces[-1][-1] == " ":
            text = text.lstrip()
        if not text:
            return
        if not pieces and self._inner_labels:
            labels, self._inner_labels = self._inner_labels, []
            text = plain_characters(" ".join([*labels, text])).lstrip() if self.label else text
        elif pieces and (self._at_gap or font.position != "baseline"):
            text = self._fitted(text, font)
        self._at_gap, self._position = False, font.position
        if self._page and text != " " and (not self._pages or self._pages[-1][1] != self._page):
            self._pages.append((self._length + text.startswith(" "), self._page))
        pieces.append(text)
        self._length += len(text)
        is_emphasised = font.bold or font.italic or font.underlined
        (self._emphasised if is_emphasised else self._plain).append(text)

    def write_formula(self, text: str | None) -> None:
        """Add an equation, apart from the figures beside it. None is one that cannot be read."""
        if text is None:
            self.warn(UNREAD_FORMULA)
        if text != "":
            self._at_gap = True
            self.write(text or "[formula]")
            self._at_gap = True

    def open_quotation(self, mark: str) -> None:
        """Put a quotation mark before the next text, in whichever block that falls."""
        self._opening_marks.extend(mark)

    def close_quotation(self, mark: str) -> None:
        """Put a quotation mark after the last text, even if its block has ended."""
        ended = self._notes.get(self.note) or [last.block for last in self._body[-1:]]
        if self._pieces or self._opening_marks:
            self.write(mark)
        elif ended and len(ended[-1].text) < _LONGEST_JOINED:
            ended[-1].text += plain_characters(mark).strip()

    def warn(self, warning: str) -> None:
        """Record something that the user must know, once."""
        if warning not in self.warnings:
            self.warnings.append(warning)

    def break_line(self, *, ends_page: bool = False) -> None:
        """Record a line break or a page break, which may turn out to end the block."""
        if self._pieces:
            self._line_breaks += 1
            self._page_break |= ends_page

    def last_character(self) -> str:
        """That of the current block, or nothing if it has no text yet."""
        return self._pieces[-1][-1] if self._pieces else ""

    def turn_page(self, page: str) -> None:
        """Record that a printed page begins here."""
        if self._page is None and page.isdecimal() and int(page) > 1:
            # A reporter marks where a page begins, so what came earlier is on the page before.
            before = str(int(page) - 1)
            self._pages = [(0, before)] if self._pieces else []
            for placed in self._body:
                placed.block.page = before
        self._page = page

    def cite(self, note: Hashable) -> None:
        """Record that the text here bears the mark of a footnote."""
        self._cited.append(note)

    def take_mark(self, note: str) -> str | None:
        """Take back the last run and give it, if it is a typed mark with which this note opens."""
        if len(self._pieces) < 2 or note.split()[:1] != self._pieces[-1:]:
            return None
        self._length -= len(self._pieces[-1])
        return self._pieces.pop()

    def add(self, blocks: list[Block]) -> None:
        """Take blocks that another reader made, as from preformatted text."""
        self.position()
        self._body += [_Placed(block, Layout(), []) for block in blocks]

    def position(self) -> int:
        """End the current block, and say where the next will stand."""
        self.start(self.layout)
        return len(self._body)

    def join_row(self, cell_starts: list[int]) -> None:
        """Make one block of a table row that holds a line a cell, or a number beside its text."""
        edges = [*cell_starts, self.position()]
        cells = [self._body[start:end] for start, end in pairwise(edges) if end > start]
        if len(cells) < 2:
            return
        row = self._body[edges[0] :]
        if len(cells[0]) == 1 and _ONLY_A_LABEL.fullmatch(row[0].block.text) and len(cells) == 2:
            number = row.pop(0).block.text
            row[0].block.label = row[0].block.label or number
        elif len(row) == len(cells) and not any(cell.block.page_turns for cell in row):
            later = (text for cell in row[1:] for text in (cell.block.label, cell.block.text))
            row[0].block.text = " ".join([row[0].block.text, *filter(None, later)])
            row[0].block.emphasised = all(cell.block.emphasised for cell in row)
            row[0].notes.extend(note for cell in row[1:] for note in cell.notes)
            del row[1:]
        self._body[edges[0] :] = row

    def draft(self, name: str) -> Draft:
        """The file's blocks, with a warning of what was left out or is not final."""
        return Draft(unwrapped(self.finish(), name), warnings=self.warnings)

    def finish(self) -> list[Block]:
        """The blocks, each followed by the footnotes that it cites."""
        self.position()
        # Styles and indents are judged by how the whole file uses them.
        _demote_false_headings(self._body)
        _demote_false_quotations(self._body)
        _measure_indents_from_body(self._body)
        blocks = []
        for block, _, cited in self._body:
            blocks.append(block)
            for key in cited:
                for note in self._notes.pop(key, []):
                    note.page = block.page_turns[-1][1] if block.page_turns else block.page
                    blocks.append(note)
        return blocks + [note for uncited in self._notes.values() for note in uncited]

    def _leave_out(self, struck: str) -> None:
        if struck.strip():
            self.warn(STRUCK)
        # Without a space in it or before it, it may be part of a word.
        self._at_gap |= " " in struck or self.last_character() == " "

    def _fitted(self, text: str, font: Font) -> str:
        """The text as it must be written, so as not to run into what stands before it."""
        last = self.last_character()
        if font.position != "baseline":
            text = as_script(text, font.position, last, runs_on=font.position == self._position)
        if self._at_gap and text[0].isalnum() and (last.isalnum() or last in ".,;:?!)”"):
            return f" {text}"
        if self._at_gap and last == " " and text[0] in ".,;:)":
            if kept := self._pieces.pop()[:-1]:
                self._pieces.append(kept)
            self._length -= 1
        return text

    def _resolve_line_breaks(self, following: str) -> None:
        """Two breaks end a paragraph. One does so only between two items of a typed list."""
        breaks, self._line_breaks = self._line_breaks, 0
        tail = "".join(self._pieces[-4:])[-8:]
        opens_item = _OPENS_AN_ITEM.match(following)
        runs_on = following.lstrip()[:1].islower() or tail.rstrip(" ,")[-1:].islower()
        ends_page = self._page_break and (opens_item or not runs_on)
        self._page_break = False
        if breaks > 1 or ends_page or (opens_item and _ENDS_AN_ITEM.search(tail)):
            self._end_block()
        else:
            self.write(" ")

    def _end_block(self) -> None:
        text, layout = "".join(self._pieces).rstrip(), self.layout
        if self.note is not None:
            if self.label and not self.label.isalnum():  # A mark such as "*" is typed again here.
                text = text.removeprefix(self.label).lstrip() or text
            self._notes[self.note].append(Block(text.removeprefix(". "), self.label, "footnote"))
        elif not _CONTENTS_STYLE.match(layout.style):
            block = Block(text, self.label, layout.kind, layout.indent, layout.centred)
            block.marked_part, block.opens, self.opens = layout.part, self.opens, None
            if self._emphasised and _few_letters(self._plain) < _few_letters(self._emphasised):
                block.emphasised = True
            if self._pages and self._pages[0][0] == 0:
                block.page = self._pages.pop(0)[1]
            block.page_turns = tuple(self._pages)
            if self._body and _was_wrapped_by_hand(self._body[-1].block, block):
                self._body[-1].block.text += f" {text}"
                self._body[-1].notes.extend(self._cited)
            else:
                self._body.append(_Placed(block, layout, self._cited))
        self.label, self._cited = None, []
        self._clear()


def _few_letters(pieces: list[str]) -> int:
    """How many letters these hold, counted only as far as tells a label from words."""
    return len(list(islice(filter(str.isalpha, chain(*pieces)), _MOST_PLAIN_LETTERS + 1)))


def _was_wrapped_by_hand(before: Block, block: Block) -> bool:
    """Typists hang an item's later lines by ending the paragraph and indenting a new one."""
    return (
        block.indent > before.indent > 0
        and block.kind == before.kind
        and block.text[0].islower()
        and before.text[-1].isalpha()
        and 50 < len(before.text) < _LONGEST_JOINED
        and not (block.label or block.page_turns or _OPENS_AN_ITEM.match(block.text))
        and block.page == before.page
    )


def _demote_false_headings(body: list[_Placed]) -> None:
    """Typists often number their paragraphs with a heading style."""
    by_style = defaultdict(list)
    for block, layout, _ in body:
        if block.kind == "heading":
            by_style[layout.style].append(block)
    for blocks in by_style.values():
        holds_prose = 2 * sum(map(_is_prose, blocks)) > len(blocks)
        for block in blocks:
            if holds_prose or block.text.count(" ") >= _LONGEST_HEADING:
                block.kind = "body"


def _is_prose(block: Block) -> bool:
    return block.text.count(" ") >= 12 and block.text.endswith((".", ";", ".”", '."'))


def _demote_false_quotations(body: list[_Placed]) -> None:
    """Old web pages wrap the whole judgment in a block quotation to give it margins."""
    quoted = [block for block, _, _ in body if block.kind == "quotation"]
    whole = sum(len(block.text) for block, _, _ in body)
    if len(quoted) > 5 and sum(len(block.text) for block in quoted) > 0.9 * whole:
        for block in quoted:
            block.kind = "body"


def _measure_indents_from_body(body: list[_Placed]) -> None:
    sizes: Counter[int] = Counter()
    for block, _, _ in body:
        if block.kind == "body":
            sizes[round(block.indent)] += len(block.text)
    enough = min(_BODY_SHARE * sizes.total(), max(sizes.values(), default=0))
    margin = min((indent for indent, size in sizes.items() if size >= enough), default=0)
    for block, layout, _ in body:
        hangs_at_margin = block.indent + layout.first_line < _NEAR
        beyond = block.indent - margin
        block.indent = 0.0 if hangs_at_margin or beyond < _NEAR else round(beyond, 1)
