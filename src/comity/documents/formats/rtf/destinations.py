"""The groups of an RTF file that are data and not running text: fonts, forms and equations."""

import codecs
from typing import NamedTuple

from comity.documents.formats.characters import plain_characters
from comity.documents.formats.equations import word_equation
from comity.documents.formats.fields import check_box, drop_down
from comity.documents.formats.rtf.groups import Control, Group, find, head, numbers, text_of

_CODE_PAGES = {
    2: 28591, 77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258,
    177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850, 0: 1252,
}  # fmt: skip
"""By a font's `fcharset`. The codes of a font of symbols, 2, are kept as they are."""
_UNANSWERED = 25
"""The result of a form's field that still shows its default."""


class Face(NamedTuple):
    """An entry of the table of fonts. Without an encoding, it has the document's."""

    family: str = ""
    encoding: str | None = None


def read_fonts(table: Group) -> dict[int, Face]:
    """The fonts by their numbers. Each may have a group of its own, or all may share one."""
    entries: list[Group] = [[]]
    for item in table:
        if isinstance(item, list) and "f" in numbers(item):
            entries.append(item)
        elif isinstance(item, Control) and item.word == "f":
            entries.append([item])
        else:
            entries[-1].append(item)
    fonts = {}
    for entry in entries[1:]:
        found = numbers(entry)
        page = found.get("cpg") or _CODE_PAGES.get(found.get("fcharset", -1))
        fonts[found["f"]] = Face(text_of(entry).strip(" ;"), encoding(page) if page else None)
    return fonts


def encoding(code_page: int) -> str:
    """Python's name for a Windows code page."""
    name = {10000: "mac_roman", 28591: "latin-1"}.get(code_page, f"cp{code_page}")
    try:
        return codecs.lookup(name).name
    except LookupError:
        return "cp1252"


def read_style_names(sheet: Group) -> dict[int, str]:
    """The names of the paragraph styles, by their numbers."""
    styles = (item for item in sheet if isinstance(item, list) and item[:1] != [Control("*")])
    return {numbers(style).get("s", 0): text_of(style).rstrip(";") for style in styles}


def form_value(field: Group) -> str:
    """What a field shows if it is a drop-down list or a check box."""
    for form in find(field, "formfield"):
        found = numbers(form)
        for inner in form:
            found |= numbers(inner) if isinstance(inner, list) else {}
        result = found.get("ffres", _UNANSWERED)
        chosen = found.get("ffdefres", 0) if result == _UNANSWERED else result
        if found.get("fftype") == 1:
            return check_box(chosen == 1)
        return drop_down([text_of(entry) for entry in find(form, "ffl")], chosen)
    return ""


def equation(group: Group) -> str:
    """The text of an equation, whose control words are the tags of Office Math after an "m"."""
    from lxml import etree  # Slow to import, and seldom needed.

    def add(math: Group, parent: etree._Element) -> None:
        word = head(math)
        element = etree.SubElement(parent, word[1:]) if word[:1] == "m" and word[1:] else parent
        for item in math:
            if isinstance(item, list):
                add(item, element)
            elif text := plain_characters(text_of([item])).strip("\ufffe\uffff"):
                etree.SubElement(element, "t").text = text

    root = etree.Element("oMathPara")
    add([*find(group, "moMath")], root)
    return word_equation(root)
