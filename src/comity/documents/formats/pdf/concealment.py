"""Finds the characters that a page hides, by rendering it with and without them.

So it does not matter what hides them: a shape, an image, an annotation or their own colour.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from ctypes import addressof
from functools import partial
from itertools import compress

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from comity.documents.formats.pdf.drawings import Drawings
from comity.documents.formats.pdf.glyphs import Character, Glyphs
from comity.documents.formats.pdf.page import PICTURE_SHARE, REDACTED, Box, Line, set_in_box
from comity.documents.formats.pdf.raster import DARK, render

_SCALE = 2
_LEGIBLE = 32
"""The least that a letter must change a colour by, of 255, to be seen."""
_SOLID = 0.8
"""Even bold type inks less of a word's box than this."""


def conceal(
    page: pdfium.PdfPage,
    glyphs: Glyphs,
    drawings: Drawings,
    characters: list[Character],
    lines: list[Line],
    fields: list[Line],
) -> tuple[set[int], list[Line]]:
    """The indexes of the hidden `characters`, and the pieces for redactions and `fields`."""
    view = _View(page, glyphs, drawings, characters)
    hidden = view.find_hidden()
    shown = [one for one in characters if one.at not in hidden]
    redactions = list(view.redactions(hidden, shown))
    # A black box may bear a code of its own, such as "(b)(6)".
    black = [box for box in map(_small_letters, redactions) if view.raster.dark_share(box) > 0.5]
    for word in _runs(shown, _is_same_word) if black else ():
        if any(box.holds(*word[len(word) // 2].centre) for box in black):
            hidden.update(one.at for one in word)
    redactions += [set_in_box(REDACTED, bar, lines) for bar in view.empty_bars(lines)]
    for field in fields:
        box = _small_letters(field)
        is_marked = any(marked.crosses([field]) for marked in drawings.redactions)
        if is_marked or view.raster.dark_share(box._replace(right=box.left + field.size)) > 0.95:
            field.text = REDACTED
    return hidden, redactions + fields


class _View:
    """The part of a page that has the characters and the covers, as it is shown."""

    def __init__(
        self, page: pdfium.PdfPage, glyphs: Glyphs, drawings: Drawings, characters: list[Character]
    ) -> None:
        self._glyphs, self._drawings = glyphs, drawings
        self._characters = characters
        self._centres = np.array([one.centre for one in characters]).reshape(-1, 2).T
        marks = drawings.redactions
        self._marked = {one.at for box in marks for one in compress(characters, self._holds(box))}
        self._is_scan = False
        self._half = len("".join(glyphs.text.split())) / 2
        """Of all the page's characters."""
        boxes = [cover.box for cover in drawings.covers] + [box for box, _ in drawings.fields]
        heights = [one.baseline + side * one.size for one in characters for side in (-1, 1)]
        heights += [y for box in boxes for y in (box.top, box.bottom)]
        band = min(heights, default=0), max(heights, default=0)
        self._render = partial(render, page, _SCALE, glyphs.turns, band)
        self.raster = self._render()

    def find_hidden(self) -> set[int]:
        glyphs, covered = self._glyphs, self._covered()
        scanned = {one.at for one in covered if glyphs.is_invisible(one.at)}
        hidden = self._inkless({one: n for one, n in covered.items() if one.at not in scanned})
        # Some OCR programs lay their text under the scan, and not over it.
        if self._drawings.picture_share > PICTURE_SHARE and len(hidden) > self._half:
            scanned, hidden = scanned | hidden, set()
        hidden |= self._marked
        self._is_scan = len(scanned) > self._half
        for word in _runs(self._characters, _is_same_word) if scanned else ():
            if any(one.at in scanned for one in word) and self._is_blotted_out(word):
                hidden.update(one.at for one in word)
        # A box that is drawn by hand leaves the edge of a first or last letter showing.
        letters = [one for one in self._characters if glyphs.text[one.at].isalnum()]
        for word in _runs(letters, _is_same_word):
            if 3 * sum(one.at in hidden for one in word) >= 2 * len(word):
                hidden.update(one.at for one in word)
        return hidden

    def redactions(self, hidden: set[int], shown: list[Character]) -> Iterator[Line]:
        """A piece for each run of hidden characters whose place a reader would see."""
        baselines = {round(one.baseline) for one in shown}

        def goes_on(before: Character, after: Character) -> bool:
            is_alike = (before.at in hidden) == (after.at in hidden)
            return is_alike and before.is_level_with(after)

        for run in _runs(self._characters, goes_on):
            if run[0].at not in hidden:
                continue
            piece = _piece(run)
            box = _small_letters(piece)
            is_white = np.median(self.raster.within(box).min(axis=2)) > 235
            # White leaves a gap to be seen only within a line, and not where it is written over.
            is_gap = round(piece.baseline) in baselines and self.raster.is_plain(box)
            has_words = any(self._glyphs.text[one.at].isalnum() for one in run)
            if run[0].at in self._marked or not is_white or (is_gap and has_words):
                yield piece

    def empty_bars(self, lines: list[Line]) -> Iterator[Box]:
        """Black bars from under which the text has been removed, as it should be."""
        drawn = {cover.box for cover in self._drawings.covers if cover.may_be_black}
        for box in self.raster.bars() if self._is_scan else sorted(drawn):
            is_empty = box.may_be_a_bar(lines) and not self._holds(box).any()
            if is_empty and (self._is_scan or self.raster.dark_share(box) > _SOLID):
                yield box

    def _holds(self, box: Box) -> NDArray[np.bool_]:
        """For each character, whether it is in the box."""
        x, y = self._centres
        return np.array((box.left <= x) & (x <= box.right) & (box.top <= y) & (y <= box.bottom))

    def _covered(self) -> dict[Character, float]:
        """The characters in a cover, each with the order of the last that is drawn there."""
        orders = np.full(len(self._characters), -1.0)
        for cover in sorted(self._drawings.covers, key=lambda cover: cover.order):
            orders[self._holds(cover.box.widened(2))] = cover.order
        return {one: n for one, n in zip(self._characters, orders.tolist(), strict=True) if n >= 0}

    def _inkless(self, covered: dict[Character, float]) -> set[int]:
        """Those whose absence changes nothing.

        Text under a cover is taken away apart from text over it, and dark apart from light, so
        that a word which is written on a box does not vouch for the word beneath.
        """
        texts = self._drawings.texts
        orders = {addressof(text.contents): order for order, text in enumerate(texts)}
        layers: dict[tuple[bool, bool], dict[Character, int]] = defaultdict(dict)
        for one, cover in covered.items():
            if (order := orders.get(self._glyphs.text_object(one.at))) is not None:
                layers[order < cover, max(self._drawings.inks[order][:3]) < DARK][one] = order
        hidden = set()
        for layer in layers.values():
            handles = [texts[order] for order in set(layer.values())]
            for handle in handles:
                raw.FPDFPageObj_SetIsActive(handle, False)
            without = self._render()
            for handle in handles:
                raw.FPDFPageObj_SetIsActive(handle, True)
            for one in layer:
                core = self._core(one)
                change = without.within(core).astype(int) - self.raster.within(core)
                if np.abs(change).max() < _LEGIBLE:
                    hidden.add(one.at)
        return hidden

    def _core(self, character: Character) -> Box:
        """A letter cannot be read by the tips that show above and below a box."""
        ink = self._glyphs.ink(character.at)
        if not self._glyphs.text[character.at].isalnum():
            return Box(ink.left, ink.top - 0.5, ink.right, ink.bottom + 0.5)
        return ink._replace(top=ink.top + ink.height / 4, bottom=ink.bottom - ink.height / 4)

    def _is_blotted_out(self, word: list[Character]) -> bool:
        """Whether the scan is black where OCR once read the word, or has a patch over it."""
        box = _small_letters(_piece(word))
        if box.width < word[0].size / 2:  # no wider than a stroke, so look around it
            box = box._replace(left=box.left - word[0].size / 4, right=box.right + word[0].size / 4)
        if self.raster.dark_share(box) > _SOLID:
            return True
        patch = self._glyphs.width * self._glyphs.height * PICTURE_SHARE
        return self.raster.is_plain(box) and any(
            cover.holds(*word[0].centre) and cover.width * cover.height < patch
            for cover, *_ in self._drawings.covers
        )


def _runs(
    characters: list[Character], goes_on: Callable[[Character, Character], bool]
) -> list[list[Character]]:
    runs: list[list[Character]] = []
    for one in characters:
        if runs and goes_on(runs[-1][-1], one):
            runs[-1].append(one)
        else:
            runs.append([one])
    return runs


def _is_same_word(before: Character, after: Character) -> bool:
    return after.at == before.at + 1 and before.is_level_with(after)


def _piece(run: list[Character]) -> Line:
    first = run[0]
    return Line(REDACTED, first.left, run[-1].right, first.baseline, first.size, is_boxed=True)


def _small_letters(line: Line) -> Box:
    """The band of a line that every letter inks."""
    top, bottom = (line.baseline - share * line.size for share in (0.45, 0.05))
    return Box(line.left, top, line.right, bottom)
