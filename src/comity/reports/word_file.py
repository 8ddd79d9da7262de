"""Put WordprocessingML into a .docx file: an A4 page, with our styles and a page number.

python-docx would hold every result in memory, and takes longer to load than a brief to make.
"""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from html import escape
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

_OPEN_XML = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_OPEN_XML}/officeDocument/2006/relationships"
_WORD = f'xmlns:w="{_OPEN_XML}/wordprocessingml/2006/main"'
_TYPE = "application/vnd.openxmlformats-"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'

_INK, _NAVY, _GREY = "1B1F27", "1F3A5F", "5A606B"
_PARAGRAPH_STYLES = {
    # The size, the space before and the space after, in points; the colour.
    "Normal": (10.5, 0, 7, _INK),
    "heading 1": (16, 0, 3, _INK),
    "heading 2": (11.5, 14, 4, _NAVY),
    "heading 3": (10.5, 10, 1, _INK),
    "Contents": (9.5, 0, 2, _INK),
    "Digest": (9.5, 0, 3, _INK),
    "Particulars": (10, 0, 10, _GREY),
    "Note": (9.5, 0, 7, _GREY),
    "Cell": (9, 2, 2, _INK),
    "footer": (9, 0, 0, _GREY),
}
_CHARACTER_STYLES = {
    "Strong": "<w:b/>",
    "Emphasis": "<w:i/>",
    "Pinpoint": f'<w:color w:val="{_NAVY}"/>',
}
_DEFAULTS = """<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Georgia" w:hAnsi="Georgia"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:line="276" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>"""
_PAGE = f"""<w:sectPr><w:footerReference xmlns:r="{_RELATIONS}" w:type="default" r:id="footer"/>
<w:pgSz w:w="11906" w:h="16838"/><w:pgMar w:top="1440" w:right="1440" w:bottom="1440"
w:left="1440" w:header="720" w:footer="720" w:gutter="0"/></w:sectPr>"""
_FOOTER = f"""<w:ftr {_WORD}><w:p><w:pPr><w:pStyle w:val="Footer"/><w:jc w:val="center"/></w:pPr>
<w:fldSimple w:instr="PAGE"/></w:p></w:ftr>"""
# Without this, Word opens the file in its mode for Word 2007.
_SETTINGS = f"""<w:settings {_WORD}><w:compat><w:compatSetting w:name="compatibilityMode"
w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>"""
_TYPES = f"""<Types xmlns="{_OPEN_XML}/package/2006/content-types">
<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>
<Override PartName="/docProps/core.xml" ContentType="{_TYPE}package.core-properties+xml"/>
<Override PartName="/word/document.xml"
ContentType="{_TYPE}officedocument.wordprocessingml.document.main+xml"/>
"""


def write_word_file(title: str, blocks: Iterable[str], stream: BinaryIO) -> None:
    """Write the document whose body is `blocks`, holding one of them at a time."""
    with ZipFile(stream, "w", ZIP_DEFLATED) as package:
        for name, xml in _parts(title):
            package.writestr(name, _DECLARATION + xml)
        with package.open("word/document.xml", "w") as part:
            part.write(f"{_DECLARATION}<w:document {_WORD}><w:body>".encode())
            part.writelines(block.encode() for block in blocks)
            part.write(f"{_PAGE}</w:body></w:document>".encode())


def _parts(title: str) -> Iterator[tuple[str, str]]:
    styles = f"<w:styles {_WORD}>{_DEFAULTS}{''.join(_styles())}</w:styles>"
    parts = {"styles": styles, "settings": _SETTINGS, "footer": _FOOTER}
    types = (
        f'<Override PartName="/word/{name}.xml" '
        f'ContentType="{_TYPE}officedocument.wordprocessingml.{name}+xml"/>'
        for name in parts
    )
    yield "[Content_Types].xml", f"{_TYPES}{''.join(types)}</Types>"
    document = "document", f"{_RELATIONS}/officeDocument", "word/document.xml"
    core = "core", f"{_OPEN_XML}/package/2006/relationships/metadata/core-properties"
    yield "_rels/.rels", _relationships([document, (*core, "docProps/core.xml")])
    yield "docProps/core.xml", _properties(title)
    related = ((name, f"{_RELATIONS}/{name}", f"{name}.xml") for name in parts)
    yield "word/_rels/document.xml.rels", _relationships(related)
    yield from ((f"word/{name}.xml", xml) for name, xml in parts.items())


def _relationships(related: Iterable[tuple[str, str, str]]) -> str:
    lines = "".join('<Relationship Id="{}" Type="{}" Target="{}"/>'.format(*one) for one in related)
    return f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships">{lines}</Relationships>'


def _properties(title: str) -> str:
    """The format allows a title 255 characters."""
    return f"""<coreProperties xmlns="{_OPEN_XML}/package/2006/metadata/core-properties"
xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:dcterms="http://purl.org/dc/terms/"
xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
<dc:title>{escape(title[:255])}</dc:title><dc:creator>Comity</dc:creator>
<dcterms:created xsi:type="dcterms:W3CDTF">{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}</dcterms:created>
</coreProperties>"""


def _styles() -> Iterator[str]:
    for name, (size, before, after, colour) in _PARAGRAPH_STYLES.items():
        layout = f'<w:spacing w:before="{20 * before}" w:after="{20 * after}"/>'
        font = f'<w:color w:val="{colour}"/><w:sz w:val="{2 * size:g}"/>'
        if name.startswith("heading"):
            layout = (
                f'<w:keepNext/><w:keepLines/>{layout}<w:outlineLvl w:val="{int(name[-1]) - 1}"/>'
            )
            font = f"<w:b/>{font}"
        yield _style("paragraph", name, f"<w:pPr>{layout}</w:pPr><w:rPr>{font}</w:rPr>")
    for name, font in _CHARACTER_STYLES.items():
        yield _style("character", name, f"<w:rPr>{font}</w:rPr>")


def _style(kind: str, name: str, properties: str) -> str:
    id, is_default = name.title().replace(" ", ""), int(name == "Normal")
    opening = f'<w:style w:type="{kind}" w:default="{is_default}" w:styleId="{id}">'
    return f'{opening}<w:name w:val="{name}"/><w:qFormat/>{properties}</w:style>'
