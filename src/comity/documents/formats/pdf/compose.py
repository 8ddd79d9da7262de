"""Makes blocks of a PDF's paragraphs and footnotes."""

import re
from itertools import pairwise

from comity.documents.blocks import Block
from comity.documents.formats.pdf.footnotes import Note
from comity.documents.formats.pdf.hyphens import Speller
from comity.documents.formats.pdf.marks import Citations
from comity.documents.formats.pdf.measure import Measure
from comity.documents.formats.pdf.page import Line

_OPENING_QUOTES = ("“", "‘", '"', "'")
_INTRODUCES = (":", ":-", "—", "–", "-")
_INTRODUCES_AN_ORDER = re.compile(r"\b(?:order|direct|declar)\w*\b[^.]{0,60}$", re.IGNORECASE)


def compose(
    paragraphs: list[list[Line]], cited: Citations, body: Measure, speller: Speller
) -> list[Block]:
    blocks = [_note(note, speller) for note in cited.get(None, [])]
    previous = Block("")
    for lines in paragraphs:
        block = _block(lines, speller)
        _set_label_apart(block, lines[0])
        block.indent = _indent(lines, body)
        block.emphasised = all(line.emphasised for line in lines) or _is_centred(lines, body)
        if _is_quotation(block, lines, previous, body):
            block.kind = "quotation"
        blocks.append(previous := block)
        blocks += [_note(note, speller) for line in lines for note in cited.get(line, [])]
    return [block for block in blocks if block.text]


def _block(lines: list[Line], speller: Speller) -> Block:
    pieces, turns, length = [], [], 0
    for line, after in pairwise(lines):
        pieces.append(speller.join(line.text, after.text))
        length += len(pieces[-1])
        if after.page != line.page and after.page:
            turns.append((length, after.page))
    text = "".join(pieces) + lines[-1].text
    first = lines[0]
    return Block(text, page=first.page, page_turns=tuple(turns), running_head=first.running_head)


def _note(note: Note, speller: Speller) -> Block:
    block = _block(note.lines, speller) if note.lines else Block("")
    block.kind, block.label = "footnote", note.label
    return block


def _set_label_apart(block: Block, first: Line) -> None:
    """A bare number is a label only by its place, which the text would not show."""
    label = first.label
    if label and (label.isdecimal() or label.startswith("¶")) and block.text.startswith(label):
        cut = len(label) + 1
        block.label, block.text = label, block.text[cut:]
        block.page_turns = tuple((offset - cut, page) for offset, page in block.page_turns)


def _indent(lines: list[Line], body: Measure) -> float:
    first = lines[0]
    numbers_end = body.left + (-body.size if body.numbers_hang else body.size) / 2
    if _is_centred(lines, body) or (first.label and first.left < numbers_end):
        return 0.0
    left = min(line.left for line in lines[1:]) if lines[1:] else first.text_left or first.left
    if not lines[1:] and not first.label and abs(left - body.first_line) < 3:
        return 0.0
    return round(left - body.left, 1) if left - body.left > body.size / 2 else 0.0


def _is_centred(lines: list[Line], body: Measure) -> bool:
    if not all(map(body.is_centred, lines)):
        return False
    if lines[1:]:
        return all(abs(line.left - after.left) > 1 for line, after in pairwise(lines))
    return not lines[0].label or lines[0].emphasised


def _is_quotation(block: Block, lines: list[Line], previous: Block, body: Measure) -> bool:
    """Type that is set in from both margins, or set smaller, where the words lead into it."""
    is_smaller = lines[0].size < body.size - 0.6
    if not (block.indent or is_smaller) or not block.text:
        return False
    has_quote_mark = block.text.startswith(_OPENING_QUOTES)
    is_introduced = previous.text.endswith(_INTRODUCES)
    if has_quote_mark and (is_introduced or (block.indent and (lines[1:] or is_smaller))):
        return True
    is_narrow = len(lines) > 1 and max(line.right for line in lines) < body.right - 0.7 * body.size
    if previous.kind == "quotation":
        goes_on = has_quote_mark or not previous.text.rstrip(" .").endswith(("”", "’", '"'))
        return is_narrow or (goes_on and (is_smaller or block.indent > previous.indent - 3))
    if not block.indent or _INTRODUCES_AN_ORDER.search(previous.text[-80:]):
        return False
    if is_smaller and is_introduced and block.indent > 1.5 * body.size:
        return True
    return is_narrow and not lines[0].label and (is_introduced or previous.text.endswith(","))
