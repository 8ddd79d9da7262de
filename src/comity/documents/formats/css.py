"""The little of CSS that bears on a judgment's words and structure: fonts, centring and indents."""

import re
from functools import lru_cache

from comity.documents.formats.flow import Layout
from comity.documents.formats.fonts import Font, Position

Declarations = dict[str, str]

BOLD_WEIGHTS = ("bold", "bolder", "600", "700", "800", "900")
_READ = {
    "display", "font-family", "font-style", "font-weight", "list-style", "list-style-type",
    "margin", "margin-left", "padding-left", "text-align", "text-decoration", "text-indent",
    "text-transform", "vertical-align",
}  # fmt: skip
_TAG_STYLES = {
    **dict.fromkeys(("b", "strong"), "font-weight: bold"),
    **dict.fromkeys(("i", "em"), "font-style: italic"),
    **dict.fromkeys(("s", "strike", "del"), "text-decoration: line-through"),
    "u": "text-decoration: underline",
    "sup": "vertical-align: super",
    "sub": "vertical-align: sub",
}
_POSITIONS: dict[str, Position] = {"super": "super", "sub": "sub"}
_POINTS = {"pt": 1.0, "px": 0.75, "in": 72.0, "cm": 28.35, "mm": 2.835, "em": 12.0, "%": 4.5}
_LENGTH = re.compile(r"(-?\d{0,5}\.?\d{1,6})\d*(pt|px|in|cm|mm|em|%)")


@lru_cache(maxsize=1024)
def font_under(outer: Font, tag: str, style: str | None) -> Font:
    """The font inside an element with this tag and this style."""
    rules = declarations(_TAG_STYLES.get(tag)) | declarations(style)
    weight, slant = rules.get("font-weight"), rules.get("font-style")
    case, line = rules.get("text-transform"), rules.get("text-decoration", "")
    return Font(
        bold=weight in BOLD_WEIGHTS if weight else outer.bold,
        italic=slant != "normal" if slant else outer.italic,
        underlined=outer.underlined or ("underline" in line and tag != "a"),
        capitals=case == "uppercase" if case else outer.capitals,
        struck=outer.struck or "line-through" in line,
        position=_POSITIONS.get(rules.get("vertical-align", ""), outer.position),
        family=rules.get("font-family", outer.family),
    )


@lru_cache(maxsize=1024)
def declarations(text: str | None) -> Declarations:
    """The properties, of those that are read, that a rule or a style attribute sets. Read-only."""
    text = (text or "").lower().replace("decoration-line", "decoration").replace("!important", "")
    pairs = (item.partition(":") for item in text.split(";") if item)
    return {key.strip(): setting.strip() for key, _, setting in pairs if key.strip() in _READ}


def as_style(rules: Declarations) -> str:
    """The style attribute that declares these."""
    return ";".join(map(":".join, rules.items()))


def laid_out(outer: Layout, rules: Declarations) -> Layout:
    """The layout of a block element with these rules, inside one with the layout `outer`."""
    sides = rules.get("margin", "").split() or [""]
    margin = rules.get("margin-left", sides[{1: 0, 4: 3}.get(len(sides), 1)])
    alignment = rules.get("text-align")
    return outer._replace(
        indent=outer.indent + points(margin) + points(rules.get("padding-left", "")),
        first_line=points(rules.get("text-indent", "")),
        centred=alignment == "center" if alignment else outer.centred,
    )


def points(length: str) -> float:
    """A length such as "0.5in" in points, or 0 if it is none."""
    match = _LENGTH.match(length[:24])
    return float(match[1]) * _POINTS[match[2]] if match else 0.0
