"""The Word file around a report: its page, styles and footer."""

from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Inches, Mm, Pt, RGBColor

_BODY = "word/document.xml"
_FONT = "Georgia"
_INK, _NAVY, _GREY = RGBColor(0x1B, 0x1F, 0x27), RGBColor(0x1F, 0x3A, 0x5F), RGBColor(90, 96, 107)
_PARAGRAPH_STYLES = {
    # The size, the space before and the space after, in points; the colour.
    "Normal": (10.5, 0, 7, _INK),
    "Heading 1": (16, 0, 3, _INK),
    "Heading 2": (11.5, 14, 4, _NAVY),
    "Particulars": (10, 0, 10, _GREY),
    "Note": (9.5, 0, 7, _GREY),
    "Cell": (9, 2, 2, _INK),
    "Footer": (9, 0, 0, _GREY),
}


def write_package(body: Iterable[str], stream: BinaryIO) -> None:
    """python-docx would hold every result in memory, so it makes only the empty document."""
    empty = BytesIO()
    _empty_document().save(empty)
    with ZipFile(empty) as source, ZipFile(stream, "w", ZIP_DEFLATED) as package:
        for name in source.namelist():
            if name != _BODY:
                package.writestr(name, source.read(name))
        before, page_setup, after = source.read(_BODY).partition(b"<w:sectPr")
        with package.open(_BODY, "w") as part:
            part.write(before)
            for fragment in body:
                part.write(fragment.encode())
            part.write(page_setup + after)


def _empty_document() -> Document:
    document = docx.Document()
    _set_styles(document)
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Inches(1)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
    _forget_the_template(document)
    return document


def _set_styles(document: Document) -> None:
    styles = document.styles
    for name, (size, before, after, colour) in _PARAGRAPH_STYLES.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        # The template's theme font would win over a named one.
        style.element.get_or_add_rPr()._remove_rFonts()
        style.font.name, style.font.size, style.font.color.rgb = _FONT, Pt(size), colour
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)
    styles.add_style("Pinpoint", WD_STYLE_TYPE.CHARACTER).font.color.rgb = _NAVY


def _forget_the_template(document: Document) -> None:
    """Drop the template's author, date and thumbnail, and its claim to be from Word 2010."""
    properties = document.core_properties
    properties.author, properties.comments = "Comity", ""
    properties.created = properties.modified = datetime.now(UTC)
    relations = document.part.package.rels
    for key in [
        key for key, one in relations.items() if one.reltype == RELATIONSHIP_TYPE.THUMBNAIL
    ]:
        del relations[key]
    for mode in document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
