"""The functions of PDFium that are called for every line or object, at a third of the usual cost.

ctypes then converts no argument, so pass only PDFium's handles, integers and `ctypes.byref`s.
"""

import ctypes
from collections.abc import Callable
from typing import Any

import pypdfium2.raw as raw


def _direct(function: Any) -> Callable[..., Any]:
    return ctypes.cast(function, ctypes.PYFUNCTYPE(function.restype))


get_char_origin = _direct(raw.FPDFText_GetCharOrigin)
get_loose_char_box = _direct(raw.FPDFText_GetLooseCharBox)
get_char_matrix = _direct(raw.FPDFText_GetMatrix)
get_font_size = _direct(raw.FPDFText_GetFontSize)
get_font_info = _direct(raw.FPDFText_GetFontInfo)
get_unicode = _direct(raw.FPDFText_GetUnicode)
get_text_object = _direct(raw.FPDFText_GetTextObject)
get_render_mode = _direct(raw.FPDFTextObj_GetTextRenderMode)
get_object = _direct(raw.FPDFPage_GetObject)
get_form_object = _direct(raw.FPDFFormObj_GetObject)
get_bounds = _direct(raw.FPDFPageObj_GetBounds)
get_object_type = _direct(raw.FPDFPageObj_GetType)
get_fill_colour = _direct(raw.FPDFPageObj_GetFillColor)
get_stroke_colour = _direct(raw.FPDFPageObj_GetStrokeColor)
get_clip = _direct(raw.FPDFPageObj_GetClipPath)
count_clip_paths = _direct(raw.FPDFClipPath_CountPaths)
count_clip_corners = _direct(raw.FPDFClipPath_CountPathSegments)
get_clip_corner = _direct(raw.FPDFClipPath_GetPathSegment)
get_point = _direct(raw.FPDFPathSegment_GetPoint)
