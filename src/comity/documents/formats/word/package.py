"""The zip archive that a Word file is, and the styles from which its text inherits."""

import posixpath

from lxml import etree

from comity.documents.formats import xmltree
from comity.documents.formats.archive import Archive
from comity.documents.formats.fonts import Font, Position
from comity.documents.formats.markup import integer
from comity.documents.formats.xmltree import Element, children
from comity.errors import InputError

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
Properties = dict[str, str]

_VALUE, _THEME_FONT, _FONT = (W + name for name in ("val", "asciiTheme", "ascii"))
_SWITCHES = {"b", "i", "u", "caps", "strike", "dstrike", "vanish", "specVanish", "isLgl"}
_GROUPS = {"pPr", "rPr", "numPr"}
_READ = {
    W + tag: tag
    for tag in (
        *_SWITCHES, *_GROUPS, "rStyle", "rFonts", "vertAlign", "position", "del", "moveFrom",
        "pStyle", "jc", "ind", "outlineLvl", "numId", "ilvl", "sectPr", "lvlText", "start",
        "lvlRestart", "numFmt", "numStart", "numRestart",
    )
}  # fmt: skip
_POSITIONS: dict[str, Position] = {"superscript": "super", "subscript": "sub"}
_LEAST_RISE = 4
"""Half-points. Text that is raised by less was only nudged into line."""
_INDENTS = {"left": "left", "start": "left", "firstLine": "first", "hanging": "first"}
_OFF = ("0", "false", "off", "none")
_LONGEST_ANCESTRY = 50


class Package:
    """A Word file's main document and the parts that it names. Pictures are never unpacked."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._archive = Archive(data, name)
        main = self._relationships("").get("officeDocument", "word/document.xml")
        body = self._parse(main).find(f"{W}body")
        if body is None:
            raise InputError(
                name,
                "it is a zip archive, but not a Word document. "
                "Unpack it, or save the judgment as .docx or PDF.",
            )
        self.body = body
        self._parts = self._relationships(main)

    def part(self, role: str) -> Element:
        """The `styles`, `numbering`, `footnotes` or `endnotes`. A missing part is empty."""
        return self._parse(self._parts.get(role, f"word/{role}.xml"))

    def _relationships(self, source: str) -> dict[str, str]:
        folder, file = posixpath.split(source)
        listing = self._parse(posixpath.join(folder, "_rels", f"{file}.rels"))
        return {
            posixpath.basename(link.get("Type", "")): posixpath.normpath(
                posixpath.join(folder, link.get("Target", ""))
            ).lstrip("/")
            for link in listing
        }

    def _parse(self, path: str) -> Element:
        if (data := self._archive.read(path)) is None:
            return etree.Element("missing")
        return xmltree.parse(data.replace(_STRICT, W[1:-1].encode()), self._name)


def value(parent: Element | None, tag: str) -> str | None:
    """The `w:val` of a child element."""
    child = None if parent is None else next(parent.iterchildren(W + tag), None)
    return None if child is None else child.get(_VALUE)


def properties(settings: Element) -> Properties:
    """What a style, a list's level or settings such as `w:pPr` set, of all that is read.

    A switch that is off is the empty string. Indents are in twentieths of a point.
    """
    found: Properties = {}
    for child in children(settings):
        if (name := _READ.get(child.tag)) is None:
            continue
        if name == "rFonts":
            if family := child.get(_THEME_FONT) or child.get(_FONT):
                found["family"] = family
        elif name in _SWITCHES:
            found[name] = "on" if is_on(child) else ""
        elif name in _GROUPS:
            found |= properties(child)
        elif name == "ind":
            for attribute, key in _INDENTS.items():
                if (size := child.get(W + attribute)) is not None:
                    found[key] = f"-{size}" if attribute == "hanging" else size
        else:
            found[name] = child.get(_VALUE, "")
    return found


def is_on(switch: Element | None) -> bool:
    """Whether a switch, such as `w:b`, is there and is not turned off."""
    return switch is not None and switch.get(_VALUE) not in _OFF


def _font_of(found: Properties) -> Font:
    is_raised = integer(found.get("position")) >= _LEAST_RISE
    return Font(
        bold=bool(found.get("b")),
        italic=bool(found.get("i")),
        underlined=bool(found.get("u")),
        capitals=bool(found.get("caps")),
        struck=bool(found.get("strike") or found.get("dstrike")),
        position=_POSITIONS.get(found.get("vertAlign", ""), "super" if is_raised else "baseline"),
        family=found.get("family", ""),
        hidden=bool(found.get("vanish")),
    )


class Styles:
    """A document's styles, by their ids."""

    def __init__(self, root: Element) -> None:
        styles = root.iterchildren(f"{W}style")
        self._styles = {style.get(f"{W}styleId", ""): style for style in styles}
        self._resolved: dict[str, Properties] = {}
        self._fonts: dict[tuple[object, ...], Font] = {}
        default = root.find(f"{W}style[@{W}default='1'][@{W}type='paragraph']")
        self.default = "" if default is None else default.get(f"{W}styleId", "")

    def name(self, identity: str) -> str:
        """The style's name as Word shows it."""
        return value(self._styles.get(identity), "name") or identity

    def ancestry(self, identity: str | None) -> list[str]:
        """The style, then the one that it is based on, and so on."""
        line: list[str] = []
        while identity in self._styles and len(line) < _LONGEST_ANCESTRY:
            line.append(identity)
            identity = value(self._styles[identity], "basedOn")
        return line

    def font(self, paragraph_style: str, direct: Properties) -> Font:
        """The font of a run with these properties of its own, in a paragraph of this style."""
        if (font := self._fonts.get(key := (paragraph_style, *direct.items()))) is None:
            outer, inner = map(self.properties, (paragraph_style, direct.get("rStyle", "")))
            # If both of its styles strike it through, they cancel out.
            twice = {"strike": ""} if outer.get("strike") and inner.get("strike") else {}
            font = self._fonts[key] = _font_of(outer | inner | twice | direct)
        return font

    def properties(self, identity: str) -> Properties:
        """What the style sets or inherits."""
        if identity not in self._resolved:
            found: Properties = {}
            for ancestor in reversed(self.ancestry(identity)):
                found |= properties(self._styles[ancestor])
            self._resolved[identity] = found
        return self._resolved[identity]
