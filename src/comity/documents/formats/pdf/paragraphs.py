"""Groups lines into paragraphs by their spacing, indents, lengths and words, and makes blocks."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from comity.documents.blocks import Block
from comity.documents.formats.pdf.footnotes import Note, NotesByLine
from comity.documents.formats.pdf.hyphens import Dehyphenator
from comity.documents.formats.pdf.page import LABEL, REDACTED, BodyStyle, Line, Page
from comity.documents.sentences import stops_short

_ENDS_A_SENTENCE = re.compile(r"(?:[.?!:;…]|:-)[”’\"')\] ]{0,4}$")
_ENDS_AN_ITEM = ("; and", "; or", "—")
_LEADS_ON = (",", " AND", " OF", " BY", " THE", " and", " of", " the", " v.", "-")
_OPENING_QUOTES = ("“", "‘", '"', "'")
_INTRODUCES = (":", ":-", "—", "–", "-")
_INTRODUCES_AN_ORDER = re.compile(r"\b(?:order|direct|declar)\w*\b[^.]{0,60}$", re.IGNORECASE)


@dataclass(slots=True)
class _Paragraph:
    lines: list[Line]
    right: float
    """The furthest that its lines reach."""
    leading: float | None = None


def group(frames: list[Page], body: BodyStyle) -> list[list[Line]]:
    """The lines of each paragraph, across pages and columns."""
    placed = list(_with_steps(frames))
    paragraphs: list[_Paragraph] = []
    for (line, step), (following, _) in zip(placed, placed[1:] + placed[-1:], strict=True):
        if paragraphs and _goes_on(current := paragraphs[-1], line, following, step, body):
            current.lines.append(line)
            current.right = max(current.right, line.right)
            if step and step < math.inf:
                current.leading = step
        else:
            paragraphs.append(_Paragraph([line], line.right))
    return [paragraph.lines for paragraph in paragraphs]


def _goes_on(
    paragraph: _Paragraph, line: Line, following: Line, step: float | None, body: BodyStyle
) -> bool:
    last = paragraph.lines[-1]
    leading = paragraph.leading or body.leading(last.size)
    is_spaced = step is not None and step > 1.2 * leading + 1
    is_full = body.right - last.right < 0.3 * (body.right - body.left)
    # Most lines plainly go on with a sentence, and need no more measuring.
    is_plain = line.text[0].islower() and last.text[-1].isalpha() and not LABEL.match(line.text)
    if is_plain and is_full and not is_spaced:
        return True
    return not _Turn(paragraph, line, following, body, step is None, is_spaced).breaks()


def _with_steps(frames: list[Page]) -> Iterator[tuple[Line, float | None]]:
    """Each line's drop from the one before: endless past a blank, unknown at a turn."""
    ended_early = False
    for frame in frames:
        if not frame.lines:
            continue
        yield frame.lines[0], math.inf if ended_early else None
        for above, line in pairwise(frame.lines):
            yield line, line.baseline - above.baseline
        ended_early = not frame.has_notes and frame.lines[-1].baseline < 0.6 * frame.height


class _Turn:
    """The turn from the last line of a paragraph to the next line on the page."""

    def __init__(
        self,
        paragraph: _Paragraph,
        line: Line,
        following: Line,
        body: BodyStyle,
        opens_page: bool,
        is_spaced: bool,
    ) -> None:
        self.last, self.line, self.following, self.body = paragraph.lines[-1], line, following, body
        self.em = line.size
        self.opens_page, self.is_spaced = opens_page, is_spaced
        self.is_first = len(paragraph.lines) == 1
        self.shift = line.left - self.last.left
        self.label = line.label or (match[0] if (match := LABEL.match(line.text)) else None)
        self.ends_sentence = _ENDS_A_SENTENCE.search(self.last.text[-8:]) is not None
        self.has_ended = self.ends_sentence or self.last.text.endswith(_ENDS_AN_ITEM)
        self.room = self._room(paragraph)
        self.is_full = self.room < 0.3 * (body.right - body.left)
        # OCR gives each line a size of its own, so a slight change does not part a sentence.
        slight = 0.1 if self.has_ended or self.is_spaced or self.room > self.em else 0.25
        self.changes_size = abs(line.size - self.last.size) > slight * self.em

    def breaks(self) -> bool:
        last, line, body = self.last, self.line, self.body
        if line.label and (line.left < body.left - self.em / 2 or line.label.startswith("¶")):
            return True
        if self.is_first and last.text[0] in "[¶123456789" and LABEL.fullmatch(last.text):
            return body.is_centred(last) or self.label is not None  # a number above its text
        if line.text[0].islower() and not self.label and not self.ends_sentence:
            return self._sets_off_mid_sentence()
        if self.is_spaced or self.changes_size:
            return True
        share = (last.right - last.left) / max(body.right - body.left, 1)
        if self.is_first and share < (0.4 if body.is_centred(last) else 0.2):
            is_alike = body.is_centred(last) == body.is_centred(line)
            return not (is_alike and last.text.endswith(_LEADS_ON))
        is_uneven = min(abs(self.shift), abs(line.right - last.right)) > self.em / 4
        if is_uneven and body.is_centred(last) and body.is_centred(line):
            return not last.text.endswith(_LEADS_ON) and self._would_fit_centred()
        return self._stops_early() or self._opens_an_item() or self._changes_indent()

    def _room(self, paragraph: _Paragraph) -> float:
        """The space that the last line would have to spare after taking the next word."""
        line, body = self.line, self.body
        edge = max(paragraph.right, line.right if abs(self.shift) < 4 * self.em else 0)
        if self.is_first:
            # An indented line may be a quotation's, which is set in from the right as well.
            inset = max(self.last.left - body.left, 0)
            edge = max(edge, body.right - (2 * inset if inset < 100 else inset))
        return min(edge, body.right) - self.last.right - self._next_word()

    def _next_word(self) -> float:
        line = self.line
        letters = len(line.text.partition(" ")[0]) + 1
        return 1.15 * letters * (line.right - line.left) / len(line.text)

    def _would_fit_centred(self) -> bool:
        width = self.last.right - self.last.left + self._next_word()
        return width < 0.9 * (self.body.right - self.body.left)

    def _sets_off_mid_sentence(self) -> bool:
        """A sentence goes on, unless into a quotation, or in a caption with a line for "and"."""
        if self.is_spaced and (
            self.changes_size or (abs(self.shift) > self.em and not self.is_first)
        ):
            return True
        return not self.is_full and not self.last.text.endswith("-")

    def _stops_early(self) -> bool:
        if self.room <= self.em:
            return False
        changes_face = self.last.emphasised != self.line.emphasised
        is_plain = self.has_ended or self.body.is_justified or not self.is_full
        return is_plain or bool(self.label) or changes_face

    def _opens_an_item(self) -> bool:
        """A line may also start with a figure by chance, as after "paragraph" or "No."."""
        last, line, label = self.last, self.line, self.label
        if line.label:
            is_tabbed = line.text_left - line.left > (0.5 * len(line.label) + 1.2) * self.em
            is_outdented = self.shift < -self.em and not self.is_first
            return self.has_ended or is_outdented or (is_tabbed and not line.label.isdecimal())
        if not self.has_ended or stops_short(last.text, line.text):
            return False
        if line.emphasised and not last.emphasised and self._looks_like_a_heading():
            return True
        if label is None or label.isdecimal():
            return False
        if last.text.endswith((":", ";", *_ENDS_AN_ITEM)):
            return not label[0].isupper()  # not an initial, as in "; S. Rep."
        if line.left < self.body.left + 3 < self.body.first_line - 5:
            return False  # here paragraphs start with an indent
        is_number = label[0] != "(" and label[-1] in ".]}" and label[-2].isdecimal()
        return (
            is_number and len(label) < 6 - label[0].isdecimal() and _opens_a_sentence(line, label)
        )

    def _looks_like_a_heading(self) -> bool:
        """A case's name in italics may also fill a line, but the text after it runs on."""
        if self.opens_page and self.following.emphasised:
            return True
        is_short = self.line.right < self.body.right - 6 * self.em
        return is_short and not self.line.text.endswith((".", ","))

    def _changes_indent(self) -> bool:
        last, line, body, em = self.last, self.line, self.body, self.em
        if not self.is_first:
            is_new = self.has_ended or bool(self.label) or self.shift > 0
            return abs(self.shift) > em / 2 and is_new
        if self.shift > em / 2:
            hangs = LABEL.match(last.text) or not self.has_ended
            return not hangs or self.shift > 12 * em or self.room > em
        if self.shift < -em / 2:
            return last.left > max(body.first_line, line.left + 8 * em) + em
        # Two first lines in a row: the earlier paragraph filled its one line.
        is_first_line = abs(line.left - body.first_line) < 2 or self.room > -em
        return self.has_ended and self.following.left < line.left - em / 2 and is_first_line


def _opens_a_sentence(line: Line, label: str) -> bool:
    return line.text[len(label) :].lstrip(' “‘"')[:1].isupper()


def compose(
    paragraphs: list[list[Line]], cited: NotesByLine, body: BodyStyle, hyphens: Dehyphenator
) -> list[Block]:
    """A block for each paragraph, followed by one for each note that it cites."""
    blocks = [_note(note, hyphens) for note in cited.get(None, [])]
    previous = Block("")
    for lines in paragraphs:
        block = _block(lines, hyphens)
        _set_label_apart(block, lines[0])
        block.indent = _indent(lines, body)
        block.emphasised = all(line.emphasised for line in lines) or _is_centred(lines, body)
        if _is_quotation(block, lines, previous, body):
            block.kind = "quotation"
        blocks.append(previous := block)
        blocks += [_note(note, hyphens) for line in lines for note in cited.get(line, [])]
    return [block for block in blocks if block.text]


def _block(lines: list[Line], hyphens: Dehyphenator) -> Block:
    pieces, turns, length = [], [], 0
    for line, after in pairwise(lines):
        text = hyphens.join(line.text, after.text)
        if REDACTED in text and after.text.startswith(REDACTED):
            text = text.removesuffix(f"{REDACTED} ")
        pieces.append(text)
        length += len(text)
        if after.page != line.page and after.page:
            turns.append((length, after.page))
    text = "".join(pieces) + lines[-1].text
    first = lines[0]
    return Block(text, page=first.page, page_turns=tuple(turns), running_head=first.running_head)


def _note(note: Note, hyphens: Dehyphenator) -> Block:
    block = _block(note.lines, hyphens) if note.lines else Block("")
    block.kind, block.label = "footnote", note.label
    return block


def _set_label_apart(block: Block, first: Line) -> None:
    """A bare number is a label only by its place, which the text would not show."""
    label = first.label
    if label and (label.isdecimal() or label.startswith("¶")) and block.text.startswith(label):
        cut = len(label) + 1
        block.label, block.text = label, block.text[cut:]
        block.page_turns = tuple((offset - cut, page) for offset, page in block.page_turns)


def _indent(lines: list[Line], body: BodyStyle) -> float:
    first = lines[0]
    numbers_end = body.left + (-body.size if body.numbers_hang else body.size) / 2
    if _is_centred(lines, body) or (first.label and first.left < numbers_end):
        return 0.0
    left = min(line.left for line in lines[1:]) if lines[1:] else first.text_left or first.left
    if not lines[1:] and not first.label and abs(left - body.first_line) < 3:
        return 0.0
    return round(left - body.left, 1) if left - body.left > body.size / 2 else 0.0


def _is_centred(lines: list[Line], body: BodyStyle) -> bool:
    if not all(map(body.is_centred, lines)):
        return False
    if lines[1:]:
        return all(abs(line.left - after.left) > 1 for line, after in pairwise(lines))
    return not lines[0].label or lines[0].emphasised


def _is_quotation(block: Block, lines: list[Line], previous: Block, body: BodyStyle) -> bool:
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
