"""The zip archive that a Word file is, and the styles from which its text inherits."""

import io
import posixpath
import zipfile
import zlib

from comity.documents.formats import xmltree
from comity.documents.formats.xmltree import Element, local_name
from comity.errors import InputError

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
Properties = dict[str, str]

_SWITCHES = {W + tag: tag for tag in ("b", "i", "u", "caps", "vanish", "specVanish")}
_INDENTS = {"left": "left", "start": "left", "firstLine": "first", "hanging": "first"}
_OFF = ("0", "false", "off", "none")
_LONGEST_ANCESTRY = 50


class Package:
    """A Word file's main document and the parts that it names. Pictures are never unpacked."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        if data.startswith(_COMPOUND_FILE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise self._encrypted()
            raise InputError(
                name,
                "it is in Word's old .doc format. Save it as .docx in Word, "
                "or run: soffice --headless --convert-to docx FILE",
            )
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self._damaged() from error
        main = self._relationships("").get("officeDocument", "word/document.xml")
        document = self._parse(main)
        body = None if document is None else document.find(f"{W}body")
        if body is None:
            raise InputError(
                name,
                "it is a zip archive, but not a Word document. "
                "Unpack it, or save the judgment as .docx or PDF.",
            )
        self.body = body
        self._parts = self._relationships(main)

    def part(self, role: str) -> Element | None:
        """The `styles`, `numbering`, `footnotes` or `endnotes`, where the file has them."""
        return self._parse(self._parts.get(role, f"word/{role}.xml"))

    def _relationships(self, source: str) -> dict[str, str]:
        folder, file = posixpath.split(source)
        listing = self._parse(posixpath.join(folder, "_rels", f"{file}.rels"))
        return {
            posixpath.basename(link.get("Type", "")): posixpath.normpath(
                posixpath.join(folder, link.get("Target", ""))
            ).lstrip("/")
            for link in (() if listing is None else listing)
        }

    def _parse(self, path: str) -> Element | None:
        try:
            with self._archive.open(path) as member:
                # The size that an archive declares is not to be trusted.
                data = member.read(xmltree.MAX_BYTES + 1)
        except KeyError:
            return None
        except _DAMAGE as error:
            raise self._damaged() from error
        except RuntimeError as error:
            raise self._encrypted() from error
        xmltree.check_markup(data, self._name)
        return xmltree.parse(data.replace(_STRICT, W[1:-1].encode()), self._name)

    def _damaged(self) -> InputError:
        return InputError(
            self._name, "the Word file is damaged or cut short. Download or save it again."
        )

    def _encrypted(self) -> InputError:
        return InputError(
            self._name, "it is encrypted. Open it in Word and save a copy without the password."
        )


def value(parent: Element | None, tag: str) -> str | None:
    """The `w:val` of a child element."""
    child = None if parent is None else parent.find(W + tag)
    return None if child is None else child.get(f"{W}val")


def integer(text: str | None, default: int = 0) -> int:
    """An attribute's number, or `default` if it has none."""
    try:
        return int(text or "")
    except ValueError:
        return default


def run_properties(settings: Element | None) -> Properties:
    """What a `w:rPr` sets. A switch that is off is the empty string."""
    if settings is None:
        return {}
    return {
        _SWITCHES[child.tag]: "" if child.get(f"{W}val") in _OFF else "on"
        for child in settings
        if child.tag in _SWITCHES
    }


def paragraph_properties(settings: Element | None) -> Properties:
    """What a `w:pPr` sets. Indents are in twentieths of a point."""
    found: Properties = {}
    for child in () if settings is None else settings:
        match local_name(child):
            case "jc" | "outlineLvl" as tag:
                found[tag] = child.get(f"{W}val", "")
            case "numPr":
                found |= {local_name(item): item.get(f"{W}val", "") for item in child}
            case "ind":
                for attribute, key in _INDENTS.items():
                    if (size := child.get(W + attribute)) is not None:
                        found[key] = f"-{size}" if attribute == "hanging" else size
    return found


class Styles:
    """A document's styles, by their ids."""

    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall(f"{W}style")
        self._styles = {style.get(f"{W}styleId", ""): style for style in styles}
        self._resolved: dict[str, Properties] = {}
        self.default = next(
            (
                identity
                for identity, style in self._styles.items()
                if style.get(f"{W}type") == "paragraph" and style.get(f"{W}default") == "1"
            ),
            "",
        )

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

    def properties(self, identity: str) -> Properties:
        """What the style sets or inherits."""
        if identity not in self._resolved:
            found: Properties = {}
            for ancestor in reversed(self.ancestry(identity)):
                style = self._styles[ancestor]
                found |= paragraph_properties(style.find(f"{W}pPr"))
                found |= run_properties(style.find(f"{W}rPr"))
            self._resolved[identity] = found
        return self._resolved[identity]
