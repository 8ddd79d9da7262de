"""Word's automatic numbers, of lists and notes."""

import re
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from comity.documents.formats.lists import PLAIN_LEVEL, Counts, Level, Levels, advance
from comity.documents.formats.markup import integer
from comity.documents.formats.numerals import Numeral, spell
from comity.documents.formats.word.package import Properties, Styles, W, properties, value
from comity.documents.formats.xmltree import Element

_NUMERALS: dict[str, Numeral] = {
    "decimalZero": "01",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "ordinal": "1st",
}
_PLACEHOLDER = re.compile(r"%[1-9]")
_BUILT_IN: dict[str, tuple[str, list[Numeral]]] = {
    "legaldefault": (" ".join(accumulate(f"%{n}." for n in range(1, 10))), ["1"] * 9),
    "outlinedefault": (
        "%1. %2. %3. %4) (%5) (%6) (%7) (%8) (%9)",
        ["I", "A", "1", "a", "1", "a", "i", "a", "i"],
    ),
    "numberdefault": ("%1) %2) %3) (%4) (%5) (%6) %7. %8. %9.", ["1", "a", "i"] * 3),
}
"""The templates and numerals of the lists that a LISTNUM field may name without defining."""


class _List(NamedTuple):
    counts: Counts
    """Lists made from one definition count on from each other."""
    levels: Levels
    restarts: set[int]
    """Levels that start again if this list's first paragraph is on them."""


class Numbering:
    """A document's lists, and how far each has counted. Only those that it uses are read."""

    def __init__(self, root: Element, styles: Styles) -> None:
        self._styles = styles
        self._definitions = {
            item.get(f"{W}abstractNumId", ""): item for item in root.iterchildren(f"{W}abstractNum")
        }
        by_style = {value(item, "styleLink"): key for key, item in self._definitions.items()}
        self._instances: dict[str, tuple[str, Element]] = {}
        self._named: dict[str, str] = {}
        for instance in root.iterchildren(f"{W}num"):
            identity, key = instance.get(f"{W}numId", ""), value(instance, "abstractNumId") or ""
            if link := value(self._definitions.get(key), "numStyleLink"):
                key = by_style.get(link, key)
            self._instances[identity] = key, instance
            if name := value(self._definitions.get(key), "name"):
                self._named.setdefault(name.lower(), identity)
        self._defined: dict[str, Levels] = {}
        self._counts: dict[str, Counts] = defaultdict(dict)
        self._lists: dict[str, _List] = {}
        self._latest: tuple[str, int] | None = None

    def place(self, style: str, direct: Properties) -> tuple[str, int] | None:
        """The list and the level of a paragraph with this style and these properties of its own."""
        inherited = self._styles.properties(style)
        identity = direct.get("numId", inherited.get("numId", ""))
        if identity not in self._instances:
            return None
        if "ilvl" in direct:
            return identity, integer(direct["ilvl"])
        levels = self._list(identity).levels
        linked = {level.properties.get("pStyle"): depth for depth, level in levels.items()}
        depths = (linked[above] for above in self._styles.ancestry(style) if above in linked)
        return identity, next(depths, integer(inherited.get("ilvl")))

    def level(self, identity: str, depth: int) -> Level:
        """One level of a list, or the default where it has none."""
        return self._list(identity).levels.get(depth, PLAIN_LEVEL)

    def advance(self, identity: str, depth: int, start: int | None = None) -> str:
        """Count one more item, and give its label."""
        counts, levels, restarts = self._list(identity)
        if depth not in levels:
            return ""
        self._latest = identity, depth
        if start is None and depth in restarts:
            start = levels[depth].start
        restarts.clear()
        return advance(counts, levels, depth, start)

    def advance_field(self, name: str, depth: int | None, start: int | None) -> str:
        """The label of a LISTNUM field. One that names no list goes on with the latest."""
        if not name and self._latest:
            identity, latest_depth = self._latest
            return self.advance(identity, latest_depth if depth is None else depth, start)
        identity = self._named.get(name, name or "numberdefault")
        if identity not in self._instances:
            templates, numerals = _BUILT_IN.get(identity, _BUILT_IN["numberdefault"])
            levels = map(Level, _PLACEHOLDER.sub(r"\g<0>%", templates).split(), numerals)
            self._lists.setdefault(identity, _List({}, dict(enumerate(levels)), set()))
        return self.advance(identity, depth or 0, start)

    def _list(self, identity: str) -> _List:
        if identity not in self._lists:
            key, instance = self._instances[identity]
            if key not in self._defined:
                self._defined[key] = _levels(self._definitions.get(key))
            levels, restarts = self._defined[key].copy(), set()
            for override in instance.iterchildren(f"{W}lvlOverride"):
                depth = integer(override.get(f"{W}ilvl"))
                levels |= _levels(override)
                if (start := value(override, "startOverride")) and depth in levels:
                    levels[depth] = levels[depth]._replace(start=integer(start))
                    restarts.add(depth)
            self._lists[identity] = _List(self._counts[key], levels, restarts)
        return self._lists[identity]


class NoteNumbering:
    """The marks of footnotes and endnotes, which each section of a document may set anew."""

    def __init__(self, body: Element) -> None:
        self._sections = body.iter(f"{W}sectPr")
        self._counts = {"footnote": 0, "endnote": 0}
        self._settings: dict[str, Properties] = {}
        self.start_section()

    def start_section(self) -> None:
        """Pass to the next section."""
        section = next(self._sections, None)
        for kind in self._counts:
            settings = None if section is None else section.find(f"{W}{kind}Pr")
            self._settings[kind] = {} if settings is None else properties(settings)
            if self._settings[kind].get("numRestart") == "eachSect":
                self._counts[kind] = 0

    def advance(self, kind: str) -> str:
        """Count one more "footnote" or "endnote", and give its mark."""
        settings = self._settings[kind]
        number = integer(settings.get("numStart"), 1) + self._counts[kind]
        self._counts[kind] += 1
        default = "lowerRoman" if kind == "endnote" else "decimal"
        return spell(number, _NUMERALS.get(settings.get("numFmt") or default, "1"))


def _levels(parent: Element | None) -> Levels:
    levels = {}
    for item in () if parent is None else parent.iterchildren(f"{W}lvl"):
        # Word wraps a custom numeral in a choice between its versions.
        found, written = properties(item), next(item.iter(f"{W}numFmt"), None)
        numeral = "" if written is None else written.get(f"{W}val", "")
        template = _PLACEHOLDER.sub(r"\g<0>%", found.get("lvlText", ""))
        levels[min(abs(integer(item.get(f"{W}ilvl"))), 8)] = Level(
            template="•" if numeral == "bullet" else template,
            numeral=None if numeral == "none" else _NUMERALS.get(numeral, "1"),
            start=integer(found.get("start")),
            restarts_after=integer(found.get("lvlRestart"), 9),
            legal=bool(found.get("isLgl")),
            properties=found,
        )
    return levels
