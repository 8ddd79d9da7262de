"""Cuts a page's characters into pieces of text that each stand on one baseline."""

import re
from collections.abc import Iterator

from comity.documents.formats.characters import plain_characters
from comity.documents.formats.pdf.glyphs import Glyphs, Repairs, find_marks, find_repairs
from comity.documents.formats.pdf.page import LABEL, Line

_STRETCH = re.compile(r"\S(?:.*\S)?")
_WORD = re.compile(r"\S+")
_LETTERS = re.compile(r"[^\W\d_]")
_LONG_WORD = re.compile(r"[^\W\d_]{2,}")
_UNUSUAL = re.compile("[^ -~\xa1-\xac\xae-\u024f\u2012-\u2027\ufdd0\ufdd1\ufffe]")
UNREADABLE = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_BULLET = re.compile("^[\uf0a7\uf0b7\uf0d8\uf076\uf0fc]")
_TAB = 0.7
"""A gap of this many ems after a label is a tab, not a space."""


class Cutter:
    """Cuts one page, with its marks, accents and any lost ligatures written in."""

    def __init__(self, glyphs: Glyphs, loses_ligatures: bool) -> None:
        self._glyphs, self._text = glyphs, glyphs.text
        self._is_unusual = _UNUSUAL.search(glyphs.rare) is not None
        self._repairs = find_repairs(glyphs, loses_ligatures)

    def pieces(self) -> list[Line]:
        """The pieces that are not set aslant, in the file's order."""
        glyphs, text, found = self._glyphs, self._text, []
        lines = text.replace("\r", "\n").replace("\ufffe", "\n")
        for start, end in map(re.Match.span, _STRETCH.finditer(lines)):
            end += text.startswith("\ufffe", end)  # PDFium puts no break after a hyphen.
            left, baseline = glyphs.origin(start)
            is_level = -1 < baseline - glyphs.baseline(end - 1) < 1
            if is_level and not LABEL.match(text, start, end):
                found.append(self._piece(start, end, left, baseline))
                continue
            for span in [(start, end)] if is_level else self._on_one_baseline(start, end):
                for first, last in self._with_label_apart(*span):
                    found.append(self._piece(first, last, *glyphs.origin(first)))
        return [piece for piece in found if piece.size and piece.text]

    def _on_one_baseline(self, start: int, end: int) -> list[tuple[int, int]]:
        """PDFium runs lines together now and then, as where one starts with a raised figure."""
        glyphs = self._glyphs
        spans: list[tuple[int, int]] = []
        last_x = last_y = last_size = 0.0
        for word in _WORD.finditer(self._text, start, end):
            (x, y), size = glyphs.origin(word.start()), glyphs.size(word.start())
            if spans and x > last_x and abs(y - last_y) < 0.6 * max(size, last_size):
                spans[-1] = spans[-1][0], word.end()
            else:
                spans.append(word.span())
            last_x, last_y, last_size = x, y, size
        return spans

    def _with_label_apart(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """There may be several, as where a line's number stands before a paragraph's."""
        while label := LABEL.match(self._text, start, end):
            rest = _WORD.search(self._text, label.end(), end)
            if rest is None or not self._is_tab(label.end(), rest, end):
                break
            yield start, label.end()
            start = rest.start()
        yield start, end

    def _is_tab(self, label_end: int, word: re.Match[str], end: int) -> bool:
        glyphs = self._glyphs
        gap = glyphs.origin(word.start())[0] - glyphs.right(label_end - 1)
        em = glyphs.size(word.start())
        if not _TAB * em < gap < 3 * em:
            return gap > _TAB * em
        # Justifying a line widens all of its spaces alike.
        following = _WORD.search(self._text, word.end(), end)
        space = following and glyphs.origin(following.start())[0] - glyphs.right(word.end() - 1)
        return not space or abs(gap - space) > 0.2 * em

    def _piece(self, start: int, end: int, left: float, baseline: float) -> Line:
        """The piece whose first character has this origin."""
        glyphs, text = self._glyphs, self._text
        # Letters are measured, since figures may be raised; two, since capitals may be small.
        first, middle = start, (start + end) // 2
        if not text[first].isalpha() and (letter := _LETTERS.search(text, start, end)):
            first = letter.start()
            baseline = glyphs.baseline(first)
        if not text[middle].isalpha():
            middle = letter.start() if (letter := _LETTERS.search(text, middle, end)) else first
        size, middle_size = glyphs.size(first), glyphs.size(middle)
        if middle_size >= size:
            middle_baseline = glyphs.baseline(middle)
            if middle_size > size or middle_baseline > baseline:
                size, baseline = middle_size, middle_baseline
        words = self._words(start, end, find_marks(glyphs, start, end, baseline, size))
        emphasised = glyphs.is_emphatic(first) and all(
            map(glyphs.is_emphatic, map(re.Match.start, _LONG_WORD.finditer(text, start, end)))
        )
        return Line(words, left, glyphs.right(end - 1), baseline, size, emphasised, (start, end))

    def _words(self, start: int, end: int, marks: Repairs) -> str:
        text = self._text[start:end]
        if marks or self._repairs:
            characters = list(text)
            for at in (self._repairs.keys() & range(start, end)) | marks.keys():
                characters[at - start] = marks[at] if at in marks else self._repairs[at]
            text = "".join(characters)
        if text[-1:] in ("\ufffe", "\xad"):
            text = text[:-1] + "-"
        if self._is_unusual and _UNUSUAL.search(text):
            text = plain_characters(UNREADABLE.sub("", _BULLET.sub("•", text))).strip()
        return " ".join(text.split()) if "  " in text else text
