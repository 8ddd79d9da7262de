"""Akoma Ntoso (LegalDocML), as Find Case Law and the African LIIs publish it."""

import re
from dataclasses import replace

from lxml import etree

from comity.documents.blocks import Block, Draft
from comity.documents.formats import xmltree
from comity.documents.formats.css import Font, Stylesheet, laid_out
from comity.documents.formats.flow import Flow, Layout
from comity.documents.formats.xmltree import Element, local_name
from comity.documents.judgment import Opinion, OpinionKind, Part
from comity.errors import InputError

_INLINE = {
    "a", "abbr", "argument", "b", "caseNumber", "concept", "courtType", "date", "decoration",
    "def", "docDate", "docJurisdiction", "docNumber", "docTitle", "docType", "docketNumber",
    "embeddedText", "entity", "event", "i", "img", "inline", "ins", "judge", "lawyer", "location",
    "mod", "mref", "neutralCitation", "omissis", "opinion", "organization", "outcome", "party",
    "person", "quantity", "quotedText", "ref", "remark", "role", "rref", "shortTitle",
    "signature", "span", "sub", "sup", "term", "time", "u",
}  # fmt: skip
_UNSHOWN = {"meta", "toc", "del"}
_HEADINGS = {"heading", "subheading", "crossHeading"}
_QUOTATIONS = {"embeddedStructure", "quotedStructure"}
_SUB_ITEMS = {"subparagraph", "item", "point", "li"}
_PARTS: dict[str, Part] = {
    "coverPage": "front",
    "header": "front",
    "attachment": "annex",
    "headnote": "headnote",
    "flynote": "headnote",
}
_OPINIONS: dict[str, OpinionKind] = {"dissenting": "dissent", "agreeing": "concurrence"}
_SUB_ITEM_INDENT = 36.0
_DATE = re.compile(r"(?:1[2-9]|2\d)\d\d-\d\d-\d\d")


def read(data: bytes, name: str) -> Draft:
    """The blocks and particulars of an Akoma Ntoso file."""
    root = xmltree.parse(data, name)
    wrapper = next(root.iter("{*}akomaNtoso"), None)
    if wrapper is None or not len(wrapper):
        raise InputError(
            name,
            f"it is XML (<{local_name(root)}>), but not an Akoma Ntoso judgment. "
            "Give the judgment as Akoma Ntoso, Word, PDF, HTML or text.",
        )
    document = wrapper[0]
    date = _DATE.match(_attribute(document, "FRBRWork/{*}FRBRdate", "date") or "")
    return Draft(
        _AkomaNtosoWalker(document).blocks(),
        title=_attribute(document, "FRBRname", "value")
        or _attribute(document, "FRBRalias[@name='title']", "value")
        or _text(document, "docTitle"),
        citation=_text(document, "proprietary/{*}cite") or _text(document, "neutralCitation"),
        court=_court(document),
        date=date[0] if date else None,
    )


class _AkomaNtosoWalker:
    def __init__(self, document: Element) -> None:
        self._document = document
        self._styles = Stylesheet("".join(item.text or "" for item in document.iter("{*}style")))
        self._flow = Flow()
        self._notes = list(document.iterfind("{*}meta/{*}notes/{*}note"))

    def blocks(self) -> list[Block]:
        self._block(self._document, Layout(), Font())
        for note in self._notes:  # grows as it is read, where a note holds another
            self._flow.position()
            self._flow.label = note.get("marker")
            self._block(note, Layout(note=self._key(note)), Font())
        return self._flow.finish()

    def _block(self, element: Element, outer: Layout, font: Font) -> None:
        tag, rules = local_name(element), self._styles.rules(element)
        layout = outer
        if tag == "p":
            # Find Case Law measures a paragraph's margin from the page, not from its parent.
            inside = replace(outer, indent=0.0) if "margin-left" in rules else outer
            layout = laid_out(inside, rules).styled(element.get("class", ""))
        elif tag in _QUOTATIONS:
            layout = replace(outer, kind="quotation", indent=outer.indent + _SUB_ITEM_INDENT)
        elif tag in _SUB_ITEMS:
            layout = replace(outer, indent=outer.indent + _SUB_ITEM_INDENT)
        elif tag in _HEADINGS and outer.kind == "body":
            layout = replace(outer, kind="heading", style=tag)
        elif part := _PARTS.get(tag) or _PARTS.get(element.get("name", "").lower()):
            layout = replace(outer, part=part)
        self._flow.start(layout)
        self._flow.opens = self._opinion(element) or self._flow.opens
        self._children(element, layout, font.under(tag, rules))
        self._flow.start(outer)
        if element.find("{*}num") is not None:
            self._flow.label = None

    def _children(self, element: Element, layout: Layout, font: Font) -> None:
        self._write(element.text, font)
        cells = []
        for child in element:
            tag = local_name(child)
            if tag in _INLINE:
                self._children(child, layout, font.under(tag, self._styles.rules(child)))
            elif tag == "num":
                self._number(child)
            elif tag == "authorialNote":
                self._cite(child)
            elif tag == "noteRef":
                self._flow.cite(child.get("href", "").lstrip("#"))
            elif tag in ("br", "eol"):
                self._flow.break_line()
            elif tag == "marker":
                self._flow.write("\t")
            elif tag == "eop":
                self._flow.write(" ")
            elif tag not in _UNSHOWN:
                if tag in ("td", "th"):
                    cells.append(self._flow.position())
                self._block(child, layout, font)
            self._write(child.tail, font)
        if cells:
            self._flow.join_row(cells)

    def _number(self, number: Element) -> None:
        for note in number.findall(".//{*}authorialNote"):
            self._cite(note)
        etree.strip_elements(number, "{*}authorialNote", with_tail=False)
        self._flow.number("".join(map(str, number.itertext())))

    def _write(self, text: str | None, font: Font) -> None:
        if text:
            self._flow.write(font.shown(text), font.emphasised)

    def _cite(self, note: Element) -> None:
        self._notes.append(note)
        self._flow.cite(self._key(note))

    @staticmethod
    def _key(note: Element) -> str:
        # The walker holds every note, so no other element can come to have the same id().
        return note.get("eId", "") if local_name(note) == "note" else str(id(note))

    def _opinion(self, element: Element) -> Opinion | None:
        """The separate opinion that a division of the body declares in its first paragraph."""
        parent = element.getparent()
        if parent is None or local_name(parent) != "judgmentBody":
            return None
        first = element.find(".//{*}p")
        declared = None if first is None else first.find(".//{*}opinion")
        if declared is None or (kind := _OPINIONS.get(declared.get("type", ""))) is None:
            return None
        return Opinion(_shown_as(self._document, declared.get("by")), kind)


def _court(document: Element) -> str | None:
    author = _attribute(document, "FRBRWork/{*}FRBRauthor", "href")
    return _shown_as(document, author) or _text(document, "courtType")


def _shown_as(document: Element, reference: str | None) -> str | None:
    for entity in document.iterfind("{*}meta/{*}references/*"):
        if reference == f"#{entity.get('eId') or entity.get('id')}":
            return entity.get("showAs")
    return None


def _attribute(document: Element, path: str, attribute: str) -> str | None:
    element = document.find(".//{*}" + path)
    return None if element is None else element.get(attribute)


def _text(document: Element, path: str) -> str | None:
    element = document.find(".//{*}" + path)
    return None if element is None else " ".join("".join(map(str, element.itertext())).split())
