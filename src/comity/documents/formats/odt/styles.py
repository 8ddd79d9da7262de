"""The styles of an OpenDocument text, from which its paragraphs and lists take their look."""

import re
from collections.abc import Callable, Iterable
from typing import Any, cast

from comity.documents.formats.css import BOLD_WEIGHTS
from comity.documents.formats.fonts import PLAIN, Font, Position
from comity.documents.formats.lists import Level, Levels
from comity.documents.formats.markup import integer, local_name
from comity.documents.formats.numerals import Numeral
from comity.documents.formats.xmltree import Element

Properties = dict[str, str]

DEEPEST_LEVEL = 10

_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_NAME, _FAMILY, _PARENT = (_STYLE + key for key in ("name", "family", "parent-style-name"))
_NUMERALS: dict[str, Numeral | None] = {"": None, "a": "a", "A": "A", "i": "i", "I": "I"}
_LONGEST_ANCESTRY = 50
_RISE = re.compile(r"-?\d{1,3}")
_LEAST_RISE = 15
"""Per cent of the font's height. Text that is moved by less was only nudged into line."""


def attributes(element: Element) -> Properties:
    """An element's attributes without their namespaces, which differ between writers."""
    items = cast(list[tuple[str, str]], element.items())
    return {key.rpartition("}")[2]: value for key, value in items}


class Styles:
    """A document's named and automatic styles. A later one replaces an earlier of its name."""

    def __init__(self, containers: Iterable[Element]) -> None:
        self._styles: dict[tuple[str, str], Element] = {}
        self._families: dict[str, str] = {}
        self._resolved: dict[tuple[str, str], Properties] = {}
        self._fonts: dict[tuple[str, str, Font], Font] = {}
        self._lists: dict[str, Element] = {}
        self._levels: dict[str, Levels] = {}
        for container in containers:
            for style in container:
                name = style.get(_NAME, "")
                match local_name(style):
                    case "style":
                        self._styles[style.get(_FAMILY, ""), name] = style
                    case "font-face":
                        self._families[name] = attributes(style).get("font-family", name)
                    case "list-style":
                        self._lists[name] = style
                    case "outline-style":
                        self._lists[""] = self._lists[name] = style

    def properties(self, family: str, name: str, depth: int = 0) -> Properties:
        """What a style sets or inherits. `shown-name` is its name, or its named parent's."""
        if (found := self._resolved.get((family, name))) is not None:
            return found
        if (style := self._styles.get((family, name))) is None or depth == _LONGEST_ANCESTRY:
            return {}
        found = attributes(style)
        if next(style.iterancestors("{*}automatic-styles"), None) is None:
            found["shown-name"] = found.get("display-name") or name
        for settings in style.iterchildren("{*}text-properties", "{*}paragraph-properties"):
            found |= attributes(settings)
        if "font-name" in found:
            found["font-family"] = self._families.get(found["font-name"], found["font-name"])
        found = self.properties(family, style.get(_PARENT, ""), depth + 1) | found
        self._resolved[family, name] = found
        return found

    def font(self, family: str, name: str, outer: Font = PLAIN) -> Font:
        """The font under a style, inside text that has the font `outer`."""
        if (font := self._fonts.get(key := (family, name, outer))) is None:
            found = self.properties(family, name)
            changes = {field: read(found[at]) for at, (field, read) in _FONT.items() if at in found}
            font = self._fonts[key] = outer._replace(**changes)
        return font

    def levels(self, name: str) -> Levels:
        """The levels of a list's style. That of numbered headings has the empty name."""
        if name not in self._levels:
            self._levels[name] = dict(map(_level, self._lists.get(name, ())))
        return self._levels[name]


def _level(element: Element) -> tuple[int, Level]:
    found: Properties = {}
    for part in element.iter():
        found |= attributes(part)
    last = min(integer(found.get("level"), 1), DEEPEST_LEVEL + 1)
    first = max(last - integer(found.get("display-levels"), 1), 0) + 1
    counts = ".".join(f"%{place}%" for place in range(first, last + 1))
    template = found.get("num-prefix", "") + counts + found.get("num-suffix", "")
    is_bullet = element.tag.endswith(("bullet", "image"))
    return last - 1, Level(
        template="•" if is_bullet else found.get("num-list-format") or template,
        numeral=_NUMERALS.get(found.get("num-format", "")[:1], "1"),
        start=integer(found.get("start-value"), 1),
        properties=found,
    )


def _position(setting: str) -> Position:
    rise = int(match[0]) if (match := _RISE.match(setting)) else 0
    if setting.startswith("super") or rise >= _LEAST_RISE:
        return "super"
    return "sub" if setting.startswith("sub") or rise <= -_LEAST_RISE else "baseline"


_FONT: dict[str, tuple[str, Callable[[str], Any]]] = {
    "font-weight": ("bold", lambda weight: weight in BOLD_WEIGHTS),
    "font-style": ("italic", lambda slant: slant != "normal"),
    "text-underline-style": ("underlined", lambda line: line != "none"),
    "text-transform": ("capitals", lambda case: case == "uppercase"),
    "text-line-through-style": ("struck", lambda line: line != "none"),
    "text-position": ("position", _position),
    "font-family": ("family", str),
    "display": ("hidden", lambda display: display == "none"),
}
"""The field of `Font` that each property sets, and to what."""
