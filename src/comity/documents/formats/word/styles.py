"""The properties of paragraphs and runs, as Word inherits them from styles."""

from comity.documents.formats.word.package import W, value
from comity.documents.formats.xmltree import Element, local_name

Properties = dict[str, str]

_SWITCHES = {W + tag: tag for tag in ("b", "i", "u", "caps", "vanish", "specVanish")}
_INDENTS = {"left": "left", "start": "left", "firstLine": "first", "hanging": "first"}
_OFF = ("0", "false", "off", "none")
_LONGEST_ANCESTRY = 50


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
        return value(self._styles.get(identity), "name") or identity

    def ancestry(self, identity: str | None) -> list[str]:
        """The style, then the one that it is based on, and so on."""
        line: list[str] = []
        while identity in self._styles and len(line) < _LONGEST_ANCESTRY:
            line.append(identity)
            identity = value(self._styles[identity], "basedOn")
        return line

    def properties(self, identity: str) -> Properties:
        if identity not in self._resolved:
            found: Properties = {}
            for ancestor in reversed(self.ancestry(identity)):
                style = self._styles[ancestor]
                found |= paragraph_properties(style.find(f"{W}pPr"))
                found |= run_properties(style.find(f"{W}rPr"))
            self._resolved[identity] = found
        return self._resolved[identity]
