"""A page as pixels."""

import math
from dataclasses import dataclass
from functools import reduce

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from comity.documents.formats.pdf.page import Box

Pixels = NDArray[np.uint8]

DARK = 100
"""Below this, a level of grey is ink."""
_BROADEST_STROKE = 5.5
_TILE = 24
_MOST_PIXELS = 6_000_000


@dataclass(frozen=True)
class Raster:
    """An image of a page, by row, column and colour, with `scale` pixels to a point."""

    pixels: Pixels
    scale: float
    top: float = 0.0
    """How far down the page it starts."""

    def within(self, box: Box) -> Pixels:
        """The pixels of a box: at least one, and those of the page's edge for a box beyond it."""
        height, width, _ = self.pixels.shape
        rows = _span(box.top - self.top, box.bottom - self.top, self.scale, height)
        return self.pixels[rows, _span(box.left, box.right, self.scale, width)]

    def dark_share(self, box: Box) -> float:
        """How much of the box is ink."""
        return float((self.within(box).max(axis=2) < DARK).mean())

    def is_plain(self, box: Box) -> bool:
        """Whether the box is all of one colour."""
        return bool(np.ptp(self.within(box), axis=(0, 1)).max() < 40)

    def is_blank(self) -> bool:
        """Whether it is white paper, like the back of a sheet."""
        rows, columns = (side // 20 for side in self.pixels.shape[:2])
        inner = self.pixels[rows : -rows or None, columns : -columns or None]
        return bool(np.count_nonzero(inner < 210) < 1e-4 * inner.size)

    def is_figure(self) -> bool:
        """Whether most of the ink is in patches too tall and too wide for lines of print."""
        grey = reduce(np.minimum, self.pixels.transpose(2, 0, 1))  # far quicker than `min`
        ink = grey < np.median(grey[::4, ::4]) - 30
        side = max(round(_TILE * self.scale), 1)
        rows, columns = (length // side for length in ink.shape)
        tiles = ink[: rows * side, : columns * side].reshape(rows, side, columns, side)
        # In a tile of print, however it lies, some row or column is blank.
        is_full = tiles.any(axis=3).all(axis=1) & tiles.any(axis=1).all(axis=2)
        amounts = tiles.sum(axis=(1, 3))
        return bool(amounts[is_full].sum() > 0.7 * amounts.sum())

    def bars(self) -> list[Box]:
        """The solid black areas, but for a scanner's shadow along an edge."""
        from scipy import ndimage  # Slow to import, and only scans need it.

        stroke = round(_BROADEST_STROKE * self.scale) | 1
        cores = ndimage.maximum_filter(self.pixels[:, :, 1], stroke) < DARK
        (height, width), above = cores.shape, self.top * self.scale
        boxes = [
            Box(x.start, y.start + above, x.stop, y.stop + above)
            for y, x in ndimage.find_objects(ndimage.label(cores)[0])
            if min(x.start, y.start, width - x.stop, height - y.stop) > 2 * stroke
            and cores[y, x].mean() > 0.5
        ]
        return [Box(*(e / self.scale for e in box.widened(stroke / 2))) for box in boxes]


def _span(start: float, end: float, scale: float, length: int) -> slice:
    first = min(max(round(start * scale), 0), length - 1)
    return slice(first, min(max(round(end * scale), first + 1), length))


def render(
    page: pdfium.PdfPage, scale: float, turns: int, band: tuple[float, float] = (0, 1e9)
) -> Raster:
    """The page, turned clockwise by quarter `turns`, from the top of `band` to its bottom.

    A very large page gets a smaller scale.
    """
    size = page.get_size()
    scale = min(scale, math.sqrt(_MOST_PIXELS / math.prod(size)))
    rotation = (90 * turns - page.get_rotation()) % 360
    height = math.ceil(size[rotation % 180 == 0] * scale)
    rows = _span(*band, scale, height)
    # pypdfium2 rounds a crop up to whole pixels.
    crop = 0, (height - rows.stop - 0.5) / scale, 0, (rows.start - 0.5) / scale
    bitmap = page.render(scale, rotation, crop, force_bitmap_format=raw.FPDFBitmap_BGR)
    pixels = bitmap.to_numpy()  # Python owns the buffer, so it outlives the bitmap.
    bitmap.close()  # Now, and not later in a thread that does not hold PDFium's lock.
    return Raster(pixels, scale, rows.start / scale)
