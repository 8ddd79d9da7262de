"""What a page draws besides its letters: rules, pictures, and whatever may hide text."""

import ctypes
import math
import struct
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby, repeat
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from comity.documents.formats.pdf import calls
from comity.documents.formats.pdf.glyphs import Glyphs
from comity.documents.formats.pdf.page import Box, Rule

Colour = tuple[int, ...]
"""Red, green, blue and opacity, each up to 255."""

_BLACK = (0, 0, 0, 255)
_PALE, _FAINT = 235, 20
_OUTPUT = ctypes.create_string_buffer(16)
"""Where PDFium writes the four numbers of a colour or a rectangle. Its lock guards this."""
_TO_OUTPUT = [ctypes.byref(_OUTPUT, offset) for offset in range(0, 16, 4)]
_as_colour, _as_edges = struct.Struct("4I").unpack, struct.Struct("4f").unpack
_THIN = 3
_TALLEST_PATCH = 200
_LETTERS_AS_SHAPES = 300
"""Some printer drivers draw every letter as a shape."""
_SIMPLE_CLIP = 7
"""A clip with more paths than this, or more corners in one, may have holes."""


class Cover(NamedTuple):
    """An area in which text may not be seen."""

    box: Box
    order: float = math.inf
    """How many text objects are drawn before it."""
    may_be_black: bool = True
    is_shading: bool = False
    """Whether it is a shape or picture that hides only text before it, or of its `colour`."""
    colour: Colour | None = None
    opacity: float = 1.0


class Drawings:
    """All that a page's objects do to its text, and what `annotations` then adds."""

    def __init__(self, page: pdfium.PdfPage, glyphs: Glyphs) -> None:
        self.rules: list[Rule] = []
        self.picture_share = 0.0
        self.texts: list[Any] = []
        """The handles of the text objects, in the order in which they are drawn."""
        self.has_invisible_text = False
        self.covers: list[Cover] = []
        self.clips: dict[int, list[Box]] = {}
        """The clips that cut a text object, by its address."""
        self.clipped: list[float] = []
        """How far down the page each of those objects stands."""
        self.redactions: list[Box] = []
        """Areas that are marked for redaction, though nothing need cover them yet."""
        self.deletions: list[Box] = []
        """Areas that an annotation strikes out."""
        self.fields: list[tuple[Box, str]] = []
        """The filled fields of a form, with their values."""
        self._glyphs, self._shapes = glyphs, 0
        self._matrices: list[pdfium.PdfMatrix | None] = []
        """For each text object, from the form XObject that holds it to the page."""
        self._cuts: list[tuple[Any, Box, Box | None]] = []
        """Each text object that a clip may cut, its bounds, and the clip."""

        count = raw.FPDFPage_CountObjects(page)
        self._add(map(calls.get_object, repeat(page.raw), range(count)), None, [])
        if self._shapes > _LETTERS_AS_SHAPES:
            self.picture_share = 1.0
        self.inks = _colours(self.texts)
        """The colour of each text object."""
        self._palette = set(self.inks)
        if whites := set(filter(_is_white, self._palette)):
            inked = zip(self._text_boxes, self.inks, strict=True)
            self.covers += [Cover(box, 0, False) for box, ink in inked if ink in whites]
        # A flattened page repeats a text under several clips, and PDFium reads only one copy.
        copies = Counter(self._text_boxes if self._cuts else ())
        for text, box, clip in self._cuts:
            if copies[box] == 1 and clip is None:
                self.covers.append(Cover(box, 0, False))
            elif copies[box] == 1 and clip:
                self.clips.setdefault(ctypes.addressof(text.contents), []).append(clip)
                self.clipped.append((box.top + box.bottom) / 2)

    def hides_text(self, shading: Cover) -> bool:
        """Whether it reaches the middle third of a text that is under it, or of its own colour."""
        alike = {ink for ink in self._palette if _is_like(shading.colour, ink)}
        left, top, right, bottom = shading.box
        return bool(shading.order or alike) and any(
            min(bottom, y1) - max(top, y0) > max(_THIN, (y1 - y0) / 3)
            for order, (x0, y0, x1, y1) in enumerate(self._text_boxes)
            if order < shading.order or self.inks[order] in alike
            if top < y1 and y0 < bottom and x0 + 2 < right and left < x1 - 2
        )

    @cached_property
    def _text_boxes(self) -> list[Box]:
        return list(map(self._box, self.texts, self._matrices))

    def _add(
        self, items: Iterable[Any], matrix: pdfium.PdfMatrix | None, clips: list[Box | None]
    ) -> None:
        """Visit objects, and those in forms, whose depth PDFium bounds. `clips` are the forms'."""
        # Only text has a render mode, so one call gives both that and the kind of object.
        for mode, run in groupby(items, calls.get_render_mode):
            if mode != raw.FPDF_TEXTRENDERMODE_UNKNOWN:
                self.has_invisible_text |= mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
                self._add_texts(list(run), matrix, clips)
                continue
            for item in run:
                kind = calls.get_object_type(item)
                if kind == raw.FPDF_PAGEOBJ_FORM:
                    self._add_form(item, matrix, [*clips, *self._clips(item, matrix)])
                elif kind == raw.FPDF_PAGEOBJ_PATH:
                    self._add_path(item, self._box(item, matrix))
                else:
                    self._add_picture(self._box(item, matrix), kind == raw.FPDF_PAGEOBJ_IMAGE)

    def _add_texts(
        self, texts: list[Any], matrix: pdfium.PdfMatrix | None, outer: list[Box | None]
    ) -> None:
        self.texts += texts
        self._matrices += [matrix] * len(texts)
        # PDFium drops a plain clip that cuts nothing off, so few texts have one.
        if not outer and max(map(calls.count_clip_paths, map(calls.get_clip, texts))) < 1:
            return
        for text in texts:
            for clip in (*outer, *self._clips(text, matrix)):
                box = self._box(text, matrix)
                y = (box.top + box.bottom) / 2
                if not (clip and clip.holds(box.left + 1, y) and clip.holds(box.right - 1, y)):
                    self._cuts.append((text, box, clip))

    def _clips(self, item: Any, matrix: pdfium.PdfMatrix | None) -> Iterator[Box | None]:
        """The bounds of each path that clips an object, or None where only rendering can tell."""
        clip = calls.get_clip(item)
        paths = calls.count_clip_paths(clip)
        for path in range(min(paths, _SIMPLE_CLIP)):
            corners = range(calls.count_clip_corners(clip, path))
            if paths > _SIMPLE_CLIP or not 0 < len(corners) <= _SIMPLE_CLIP:
                yield None
                return
            points = (_point(calls.get_clip_corner(clip, path, n)) for n in corners)
            xs, ys = zip(*points, strict=True)
            yield self._placed((min(xs), min(ys), max(xs), max(ys)), matrix)

    def _add_form(self, form: Any, outer: pdfium.PdfMatrix | None, clips: list[Box | None]) -> None:
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(form, own)
        matrix = pdfium.PdfMatrix.from_raw(own)
        items = map(calls.get_form_object, repeat(form), range(raw.FPDFFormObj_CountObjects(form)))
        before, opacity = len(self.covers), _colours([form])[0][3] / 255
        self._add(items, matrix.multiply(outer) if outer else matrix, clips)
        if opacity < 1:
            inner = self.covers[before:]
            self.covers[before:] = [one._replace(opacity=one.opacity * opacity) for one in inner]

    def _add_path(self, path: Any, box: Box) -> None:
        fills, strokes, pen = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
        raw.FPDFPath_GetDrawMode(path, fills, strokes)
        (colour,) = _colours([path], is_stroke=not fills.value)
        if box.height < _THIN:
            self._add_rule(box, colour)
            return
        self._shapes += 1
        raw.FPDFPageObj_GetStrokeWidth(path, pen)
        # The bounds of a straight stroke are as high as its pen is broad, in any units.
        is_broad = pen.value >= _THIN or raw.FPDFPath_CountSegments(path) == 2
        if box.width >= _THIN and (fills.value or is_broad):
            is_dark, fill = max(colour[:3]) < 100, colour if fills.value else None
            opacity = 1.0 if strokes.value else colour[3] / 255
            self.covers.append(Cover(box, len(self.texts), is_dark, not is_dark, fill, opacity))

    def _add_picture(self, box: Box, is_image: bool) -> None:
        if box.height < _THIN:
            self._add_rule(box, _BLACK)
            return
        # A large picture under the text is a watermark or a letterhead.
        is_patch = is_image and box.height < _TALLEST_PATCH
        self.covers.append(Cover(box, len(self.texts), is_patch, is_shading=not is_patch))
        area = self._glyphs.width * self._glyphs.height
        self.picture_share += is_image * box.width * box.height / (area or 1)

    def _add_rule(self, box: Box, colour: Colour) -> None:
        if box.width > _THIN and not _is_white(colour):
            self.rules.append(Rule(box.left, box.right, (box.top + box.bottom) / 2))

    def _box(self, item: Any, matrix: pdfium.PdfMatrix | None) -> Box:
        calls.get_bounds(item, *_TO_OUTPUT)
        return self._placed(_as_edges(_OUTPUT), matrix)

    def _placed(self, edges: tuple[float, ...], matrix: pdfium.PdfMatrix | None) -> Box:
        return self._glyphs.place_box(*(matrix.on_rect(*edges) if matrix else edges))


def _colours(items: list[Any], is_stroke: bool = False) -> list[Colour]:
    """The colours in which page objects are filled, or stroked."""
    get = calls.get_stroke_colour if is_stroke else calls.get_fill_colour
    answers = map(get, items, *map(repeat, _TO_OUTPUT))
    return [_as_colour(_OUTPUT) if has_colour else _BLACK for has_colour in answers]


def _point(corner: Any) -> tuple[float, ...]:
    calls.get_point(corner, *_TO_OUTPUT[:2])
    return _as_edges(_OUTPUT)[:2]


def _is_white(colour: Colour) -> bool:
    """Whether it leaves next to no mark on paper."""
    return min(colour[:3]) > _PALE or colour[3] < _FAINT


def _is_like(fill: Colour | None, ink: Colour) -> bool:
    return fill is not None and all(abs(fill[n] - ink[n]) < 64 for n in range(3))
