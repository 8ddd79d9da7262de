"""The little of CSS that tells a judgment's structure: emphasis, capitals, centring and indents."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from comity.documents.formats.flow import Layout
from comity.documents.formats.xmltree import Element

Declarations = dict[str, str]

_READ = {
    "display", "font-style", "font-weight", "list-style", "list-style-type", "margin",
    "margin-left", "padding-left", "text-align", "text-decoration", "text-decoration-line",
    "text-indent", "text-transform",
}  # fmt: skip
_POINTS = {"pt": 1.0, "px": 0.75, "in": 72.0, "cm": 28.35, "mm": 2.835, "em": 12.0, "%": 4.5}
_LENGTH = re.compile(r"(-?\d{0,5}\.?\d{1,6})\d*(pt|px|in|cm|mm|em|%)")
_CLASS = re.compile(r"\w*\.([\w-]+)")


@dataclass(frozen=True, slots=True)
class Font:
    """What text inherits from the elements around it."""

    bold: bool = False
    italic: bool = False
    underlined: bool = False
    capitals: bool = False

    @property
    def emphasised(self) -> bool:
        """Whether it is bold, italic or underlined."""
        return self.bold or self.italic or self.underlined

    def shown(self, text: str) -> str:
        """The text as this font displays it."""
        return text.upper() if self.capitals else text

    def under(self, tag: str, rules: Declarations) -> "Font":
        """The font inside an element with this tag and these rules."""
        if not rules and tag not in ("b", "strong", "i", "em", "u"):
            return self
        weight, slant = rules.get("font-weight"), rules.get("font-style")
        case = rules.get("text-transform")
        line = rules.get("text-decoration", "") + rules.get("text-decoration-line", "")
        return Font(
            weight in ("bold", "bolder", "600", "700", "800", "900")
            if weight
            else self.bold or tag in ("b", "strong"),
            slant != "normal" if slant else self.italic or tag in ("i", "em"),
            self.underlined or tag == "u" or "underline" in line,
            case == "uppercase" if case else self.capitals,
        )


class Stylesheet:
    """Rules are matched by their last class alone, which is how exported documents write them."""

    def __init__(self, text: str) -> None:
        self._classes: dict[str, Declarations] = defaultdict(dict)
        for rule in text.split("}"):
            selectors, _, body = rule.rpartition("{")
            declared = declarations(body)
            for selector in selectors.split(","):
                if (words := selector.split()) and (match := _CLASS.fullmatch(words[-1])):
                    self._classes[match[1]] |= declared

    def rules(self, element: Element) -> Declarations:
        """What an element's classes and its own style declare."""
        found: Declarations = {}
        for name in element.get("class", "").split():
            found |= self._classes.get(name, {})
        return found | declarations(element.get("style", ""))


def declarations(text: str) -> Declarations:
    """The properties, of those that are read, that a rule or a style attribute sets."""
    pairs = (item.partition(":") for item in text.lower().split(";") if item)
    return {key.strip(): setting.strip() for key, _, setting in pairs if key.strip() in _READ}


def laid_out(outer: Layout, rules: Declarations) -> Layout:
    """The layout of a block element with these rules, inside one with the layout `outer`."""
    sides = rules.get("margin", "").split() or [""]
    margin = rules.get("margin-left", sides[{1: 0, 4: 3}.get(len(sides), 1)])
    alignment = rules.get("text-align")
    return replace(
        outer,
        indent=outer.indent + _points(margin) + _points(rules.get("padding-left", "")),
        first_line=_points(rules.get("text-indent", "")),
        centred=alignment == "center" if alignment else outer.centred,
    )


def _points(length: str) -> float:
    match = _LENGTH.match(length[:24])
    return float(match[1]) * _POINTS[match[2]] if match else 0.0
