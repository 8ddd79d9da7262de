"""Turns the image of a page into the lines and rules that a printed page would have given.

OCR gives only words and loose boxes. Baselines, sizes, tabs and raised figures, on which the later
passes depend, are measured in the ink.
"""

import math
from collections import defaultdict
from dataclasses import replace

import cv2
import numpy as np

from comity.documents.formats.pdf.engine import find_lines, read_line
from comity.documents.formats.pdf.page import REDACTED, Box, Line, Page, Rule, set_in_box
from comity.documents.formats.pdf.raster import Raster
from comity.documents.formats.pdf.strips import Strip, area

_FEW_BLOTS = 4
_SHORTEST_RULE = 30
_SURE, _LEGIBLE = 0.9, 0.6
"""The confidence that a third of a page's print must reach, and that any piece needs to be kept."""
_ILLEGIBLE = "[illegible]"


def recognise(raster: Raster) -> Page:
    """The page in an image. It has no lines if it has no print, and is garbled if illegible."""
    scale = raster.scale
    grey, corners = _upright(cv2.cvtColor(raster.pixels, cv2.COLOR_BGR2GRAY))
    bars = Raster(np.dstack([grey] * 3), scale).bars()
    # Hairlines are paler than Otsu's threshold, and without them small letters fall apart.
    level = 0.6 * cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[0] + 0.4 * np.median(grey[::8, ::8])
    ink = (grey < level).astype(np.uint8)
    pixel_bars = [Box(*(edge * scale for edge in bar)) for bar in bars]
    for bar in pixel_bars:
        ink[area(bar.widened(1))], grey[area(bar.widened(1))] = 0, 255
    rules = _take_rules(ink, scale)
    readings = [
        reading
        for strip in _strips(_blots(ink), corners)
        for reading in strip.read(grey, pixel_bars)
    ]
    height, width = (side / scale for side in grey.shape)
    # A short piece that cannot be read is a speck or a signature, but a long one is a loss.
    lines = [
        _in_points(line if confidence > _LEGIBLE else replace(line, text=_ILLEGIBLE), scale)
        for line, confidence in readings
        if confidence > _LEGIBLE or (line.right - line.left) / scale > width / 2
    ]
    lines += [set_in_box(REDACTED, bar, lines) for bar in bars if bar.may_be_a_bar(lines)]
    sure = sum(line.right - line.left for line, confidence in readings if confidence > _SURE)
    is_garbled = 3 * sure < sum(line.right - line.left for line, _ in readings)
    return Page(
        width=width,
        height=height,
        lines=[] if is_garbled else lines,
        rules=rules,
        is_garbled=is_garbled,
        is_from_ocr=True,
    )


def _upright(grey: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The image turned so that its lines are level, and the corners of those lines."""
    corners = find_lines(grey)
    across, down = np.ptp(corners, axis=1).sum(axis=0)
    if down > across:
        grey = np.ascontiguousarray(np.rot90(grey))
        corners = find_lines(grey)
    tops = corners[:, 1] - corners[:, 0]
    long = tops[tops[:, 0] > grey.shape[1] / 4]
    angle = math.degrees(np.median(np.arctan2(long[:, 1], long[:, 0]))) if len(long) else 0.0
    if abs(angle) > 0.1:
        grey = _turned(grey, angle)
        corners = find_lines(grey)
    if _is_upside_down(grey, corners):
        grey = np.ascontiguousarray(np.rot90(grey, 2))
        corners = np.array(grey.shape[::-1]) - corners
    return grey, corners


def _turned(grey: np.ndarray, degrees: float) -> np.ndarray:
    height, width = grey.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    return cv2.warpAffine(grey, turn, (width, height), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)


def _is_upside_down(grey: np.ndarray, corners: np.ndarray) -> bool:
    """Whether the starts of the longest lines read better that way up."""
    boxes = sorted(map(_bounds, corners), key=lambda box: box.width)[-3:]
    starts = [grey[area(box._replace(right=box.left + 8 * box.height))] for box in boxes]
    upright = sum(read_line(start).confidence for start in starts)
    return upright < sum(read_line(start[::-1, ::-1].copy()).confidence for start in starts)


def _take_rules(ink: np.ndarray, scale: float) -> list[Rule]:
    """Take the level and upright rules out of `ink`, and give the level ones."""
    length = round(_SHORTEST_RULE * scale) | 1
    level, upright = (
        cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        for shape in ((1, length), (length, 1))
    )
    level = cv2.dilate(level, np.ones((3, 1), np.uint8))
    ink[(level > 0) | (upright > 0)] = 0
    return [
        Rule(blot.left / scale, blot.right / scale, (blot.top + blot.bottom) / 2 / scale)
        for blot in _blots(level)
    ]


def _blots(ink: np.ndarray) -> list[Box]:
    """A box for each patch of ink, which is mostly a letter, but for specks."""
    patches = cv2.connectedComponentsWithStats(ink)[2][1:].tolist()
    return [Box(x, y, x + width, y + height) for x, y, width, height, size in patches if size > 3]


def _strips(blots: list[Box], corners: np.ndarray) -> list[Strip]:
    """Give each blot to the line that it stands in."""
    if not blots or not len(corners):
        return []
    left, top, right, bottom = np.array([_bounds(line) for line in corners]).T
    height = bottom - top
    left, right = left - height / 4, right + height / 4  # The box may miss a full stop.
    members: dict[int, list[Box]] = defaultdict(list)
    strays: list[Box] = []
    for blot in blots:
        y = (blot.top + blot.bottom) / 2
        reach = np.abs(y - (top + bottom) / 2) / height
        reach[(blot.right < left) | (blot.left > right) | (blot.height > 1.3 * height)] = 1
        nearest = int(reach.argmin())
        (members[nearest] if reach[nearest] < 0.45 else strays).append(blot)
    strips = [Strip.around(found) for found in members.values() if len(found) > _FEW_BLOTS]
    # A number or a mark that stands apart is boxed by itself, or missed. It belongs to its line.
    alone = [found for found in members.values() if len(found) <= _FEW_BLOTS]
    for found in alone:
        if strip := _line_for(max(found, key=lambda blot: blot.height), strips):
            strip.blots += found
        else:
            strips.append(Strip.around(found))
    for blot in strays:
        if strip := _line_for(blot, strips):
            strip.blots.append(blot)
    return strips


def _line_for(blot: Box, strips: list[Strip]) -> Strip | None:
    return next((strip for strip in strips if strip.may_hold(blot)), None)


def _in_points(line: Line, scale: float) -> Line:
    measures = (line.left, line.right, line.baseline, line.size)
    left, right, baseline, size = (measure / scale for measure in measures)
    return Line(line.text, left, right, baseline, size)


def _bounds(corners: np.ndarray) -> Box:
    return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())
