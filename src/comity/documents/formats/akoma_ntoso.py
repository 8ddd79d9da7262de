"""Akoma Ntoso (LegalDocML), as Find Case Law and the African LIIs publish it."""

import re
from collections import defaultdict
from typing import cast

from lxml import etree

from comity.documents.blocks import Draft
from comity.documents.formats import xmltree
from comity.documents.formats.css import Declarations, as_style, declarations, font_under, laid_out
from comity.documents.formats.equations import mathml_equation
from comity.documents.formats.flow import Flow, Layout
from comity.documents.formats.fonts import PLAIN, Font
from comity.documents.formats.markup import local_name
from comity.documents.formats.xmltree import Element, children
from comity.documents.judgment import Opinion, OpinionKind, Part
from comity.errors import InputError

# Every inline element of the schema's versions 2 and 3 that holds no blocks.
_INLINE = {
    "a", "abbr", "affectedDocument", "argument", "b", "caseNumber", "change", "concept",
    "courtType", "date", "decoration", "def", "del", "docAuthority", "docCommittee", "docDate",
    "docIntroducer", "docJurisdiction", "docNumber", "docProponent", "docPurpose", "docStage",
    "docStatus", "docTitle", "docType", "docketNumber", "embeddedText", "entity", "event",
    "extractText", "fillIn", "i", "img", "inline", "ins", "judge", "lawyer", "legislature",
    "location", "mmod", "mod", "mref", "neutralCitation", "object", "omissis", "opinion",
    "organization", "outcome", "party", "person", "placeholder", "process", "quantity",
    "quotedText", "recordedTime", "ref", "relatedDocument", "remark", "rmod", "role", "rref",
    "session", "shortTitle", "signature", "span", "sub", "sup", "term", "time", "u", "vote",
}  # fmt: skip
_UNSHOWN = {"meta", "toc"}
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
_KIND_OF_DOCUMENT = re.compile(
    r"(?i)(?:\W*(?:judge?ments?|decision|order|opinion|ruling|sentence|reasons|for|of|and|the"
    r"|court|final|approved))*\W*"
)
_CLASS = re.compile(r"\w*\.([\w-]+)")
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
    flow, entities = Flow(), document.findall("{*}meta/{*}references/*")
    shown = {f"#{item.get('eId') or item.get('id')}": item.get("showAs") for item in entities[::-1]}
    _AkomaNtosoWalker(document, shown, flow).read()
    court = shown.get(_attribute(document, "FRBRWork/{*}FRBRauthor", "href") or "")
    return Draft(
        flow.finish(),
        title=_title(document),
        citation=_text(document, "proprietary/{*}cite") or _text(document, "neutralCitation"),
        court=court or _text(document, "courtType"),
        date=date[0] if date else None,
        warnings=flow.warnings,
    )


class _AkomaNtosoWalker:
    def __init__(self, document: Element, shown: dict[str, str | None], flow: Flow) -> None:
        self._document, self._flow = document, flow
        self._classes = _classes("".join(item.text or "" for item in document.iter("{*}style")))
        self._looks: dict[tuple[object, ...], tuple[Layout, Font]] = {}
        self._notes = document.findall("{*}meta/{*}notes/{*}note")
        self._opinions = {
            division: Opinion(shown.get(declared.get("by", "")), kind)
            for division in document.iterfind(".//{*}judgmentBody/*")
            if (first := division.find(".//{*}p")) is not None
            and (declared := first.find(".//{*}opinion")) is not None
            and (kind := _OPINIONS.get(declared.get("type", "")))
        }
        """The separate opinion that a division of the body declares in its first paragraph."""

    def read(self) -> None:
        self._element(self._document, local_name(self._document), Layout(), PLAIN)
        for note in self._notes:  # grows as it is read, where a note holds another
            tag = local_name(note)
            self._flow.start_note(
                note.get("eId", "") if tag == "note" else note, note.get("marker")
            )
            self._element(note, tag, Layout(), PLAIN)

    def _element(self, element: Element, tag: str, outer: Layout, outer_font: Font) -> None:
        flow, attributes = self._flow, cast(dict[str, str], dict(element.items()))
        names = attributes.get("class", ""), attributes.get("style", ""), attributes.get("name", "")
        if (look := self._looks.get(key := (tag, names, outer, outer_font))) is None:
            look = self._looks[key] = self._look(tag, *names, outer, outer_font)
        layout, font = look
        if is_block := tag not in _INLINE:
            flow.start(layout)
            flow.opens = self._opinions.get(element, flow.opens)
        # The schema keeps a quotation's marks in attributes, and out of its text.
        if "startQuote" in attributes:
            flow.open_quotation(attributes["startQuote"])
        flow.write(element.text, font)
        cells, is_numbered = [], False
        for child in children(element):
            match inner := local_name(child):
                case "num":
                    self._number(child)
                    is_numbered = True
                case "math":
                    flow.write_formula(mathml_equation(child))
                case "authorialNote":
                    self._cite(child)
                case "noteRef":
                    flow.cite(child.get("href", "").lstrip("#"))
                case "br" | "eol":
                    flow.break_line()
                case "marker" | "eop":
                    flow.write("\t" if inner == "marker" else " ")
                case _ if inner not in _UNSHOWN:
                    if inner in ("td", "th"):
                        cells.append(flow.position())
                    self._element(child, inner, layout, font)
            flow.write(child.tail, font)
        if "endQuote" in attributes:
            flow.close_quotation(attributes["endQuote"])
        if cells:
            flow.join_row(cells)
        if is_block:
            flow.start(outer)
            if is_numbered:
                flow.label = None

    def _look(
        self, tag: str, classes: str, style: str, name: str, layout: Layout, font: Font
    ) -> tuple[Layout, Font]:
        """The layout and font inside an element with these attributes, from those outside it."""
        rules: Declarations = {}
        for class_name in classes.split():
            rules |= self._classes.get(class_name, {})
        rules |= declarations(style)
        if tag == "p":
            # Find Case Law measures a paragraph's margin from the page, not from its parent.
            inside = layout._replace(indent=0.0) if "margin-left" in rules else layout
            layout = laid_out(inside, rules).styled(classes)
        elif tag in _QUOTATIONS:
            layout = layout._replace(kind="quotation", indent=layout.indent + _SUB_ITEM_INDENT)
        elif tag in _SUB_ITEMS:
            layout = layout._replace(indent=layout.indent + _SUB_ITEM_INDENT)
        elif tag in _HEADINGS and layout.kind == "body":
            layout = layout._replace(kind="heading", style=tag)
        elif tag not in _INLINE and (part := _PARTS.get(tag) or _PARTS.get(name.lower())):
            layout = layout._replace(part=part)
        return layout, font_under(font, tag, as_style(rules))

    def _number(self, number: Element) -> None:
        text = number.text or ""
        if len(number):
            notes = number.findall(".//{*}authorialNote")
            etree.strip_elements(number, "{*}authorialNote", with_tail=False)
            for note in notes:
                if note.getparent() is None:  # The others are in these.
                    self._cite(note)
            text = "".join(map(str, number.itertext()))
        self._flow.number(text)

    def _cite(self, note: Element) -> None:
        self._notes.append(note)
        self._flow.cite(note)


def _classes(sheet: str) -> dict[str, Declarations]:
    """Rules are matched by their last class alone, which is how exported documents write them."""
    classes: dict[str, Declarations] = defaultdict(dict)
    for rule in sheet.split("}"):
        selectors, _, body = rule.rpartition("{")
        for selector in selectors.split(","):
            if (words := selector.split()) and (match := _CLASS.fullmatch(words[-1])):
                classes[match[1]] |= declarations(body)
    return classes


def _title(document: Element) -> str | None:
    """FRBRname is a part of the work's address, such as "judgment", but some put the name there."""
    names = (
        _attribute(document, "FRBRalias[@name='title']", "value"),
        _attribute(document, "FRBRname", "value"),
        _text(document, "docTitle"),
        _text(document, "shortTitle"),
    )
    worded = (name for name in names if name and " " in name and not name.islower())
    return next((name for name in worded if not _KIND_OF_DOCUMENT.fullmatch(name[:200])), None)


def _attribute(document: Element, path: str, attribute: str) -> str | None:
    element = document.find(".//{*}" + path)
    return None if element is None else element.get(attribute)


def _text(document: Element, path: str) -> str | None:
    element = document.find(".//{*}" + path)
    return None if element is None else " ".join("".join(map(str, element.itertext())).split())
