"""Walks a web page as a browser lays it out. It does not recurse: old pages leave tags open."""

import re
from collections.abc import Iterator

from turbohtml import Document, Element, Node, Text
from turbohtml.etree import ElementView, to_lxml

from comity.documents.formats import plain
from comity.documents.formats.caselaw import OPINION_TYPES
from comity.documents.formats.css import Declarations, declarations, font_under, laid_out
from comity.documents.formats.equations import mathml_equation
from comity.documents.formats.fields import check_box
from comity.documents.formats.flow import STRUCK, TRACKED, Flow, Layout
from comity.documents.formats.fonts import PLAIN, Font
from comity.documents.formats.html.notes import Notes, bare_mark
from comity.documents.formats.html.site import PAGE_MARK_NAMES, boilerplate, names, size, text_of
from comity.documents.formats.numerals import Numeral, spell
from comity.documents.judgment import Opinion, Part

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_INDENTING = {"blockquote", "dir", "ol", "ul", "dd"}
_BLOCKS = {
    "address", "article", "aside", "body", "caption", "center", "div", "dl", "dt", "figure",
    "footer", "header", "hr", "li", "main", "p", "section", "table", "td", "th", "tr",
    # The elements of the Caselaw Access Project, which CourtListener serves as they are.
    "attorneys", "author", "court", "decisiondate", "docketnumber", "footnote", "headnotes",
    "judges", "opinion", "otherdate", "parties", "summary", "syllabus",
} | _HEADINGS | _INDENTING  # fmt: skip
_NUMERALS: dict[str, Numeral] = {
    "a": "a", "A": "A", "i": "i", "I": "I",
    "lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I",
}  # fmt: skip
_NUMBER_CLASS = re.compile(r"num|para-?num(?:ber)?|[\w-]+__number|akn-num", re.IGNORECASE)
_DIGITS = re.compile(r"\d{1,6}")
_PUNCTUATION = set(".,;:?!)]”’\"'")
_INDENT = 30.0
_TYPED_PAGE_MARK = re.compile(r"\[\*(\d{1,5})\]|\{\*\*[^{}]{1,40}\}")
"""New York's slip pages. Its second series, in braces, is dropped: a paragraph has one page."""
_PARTS: dict[str, Part] = {
    "head-matter": "front",
    "judgment-header": "front",
    "headnotes": "headnote",
    "headnote": "headnote",
    "syllabus": "headnote",
}
"""Tags and classes that hold no words of the judges."""
_NOT_PROSE = {"br", "math", "input", "select", "textarea", "pre", "sup", "footnotemark"}


class _Items:
    """How a list counts."""

    def __init__(self, start: int, numeral: str) -> None:
        self.next, self.numeral = start, numeral


class _Box:
    """An open block element. Inline elements share the box of the block around them."""

    def __init__(self, layout: Layout, note: Element | None, items: _Items) -> None:
        self.layout, self.note, self.items = layout, note, items
        self.cells: list[int] | None = None


class HtmlWalker:
    """Turns one page's elements into blocks."""

    def __init__(self, page: Document, name: str, flow: Flow) -> None:
        self._name, self._flow = name, flow
        self._notes = notes = Notes(page)
        self._holds_notes = {outer for start in notes.labels for outer in start.ancestors}
        self._split = {pre.parent for pre in page.select("div > pre[class=inline]")}
        """CourtListener ends its preformatted text at each citation, and starts it again after."""
        self._page_marks = {
            element
            for element in page.select("[class*=pag], [id*=pag], page-number, page-label")
            if not PAGE_MARK_NAMES.isdisjoint(names(element)) and size(element) < 40
        }
        spans = page.select("span[class*=num i]")
        self._numbers = {
            span for span in spans if _NUMBER_CLASS.fullmatch(span.attr("class") or "")
        }
        self._special = {*notes.labels, *notes.marks, *notes.omitted, *self._split}
        self._special |= self._page_marks | self._numbers
        self._layouts: dict[tuple[object, ...], Layout] = {}
        self._stray_items = _Items(1, "")

    def read(self, holder: Element) -> None:
        """Write what an element holds."""
        omitted, special = boilerplate(holder) - self._holds_notes, self._special
        warnings = self._flow.warnings
        unread: Iterator[Node] = iter([holder])
        font, box = PLAIN, _Box(Layout(), None, self._stray_items)
        outer: list[tuple[Iterator[Node], Font, _Box]] = []
        while True:
            for node in unread:
                if type(node) is Text:
                    self._write(node.data, font)
                elif type(node) is Element and node not in omitted:
                    tag, style = node.tag, node.attr("style")
                    if (tag in _NOT_PROSE or node in special) and self._take_whole(node, font, box):
                        continue
                    if tag in ("ins", "del") and TRACKED not in warnings and text_of(node):
                        warnings.append(TRACKED)
                    outer.append((unread, font, box))
                    unread, font = iter(node), font_under(font, tag, style)
                    if tag in _BLOCKS:
                        box = self._open(node, declarations(style), box)
                    break
            else:
                if not outer:
                    return
                inner = box
                unread, font, box = outer.pop()
                if box is not inner:
                    self._close(inner, box)

    def _take_whole(self, element: Element, font: Font, box: _Box) -> bool:
        """Deal with an element whose own text is no part of the prose, and say whether it was."""
        tag, flow, notes = element.tag, self._flow, self._notes
        if font.struck:
            return False
        if element in notes.labels and tag not in _BLOCKS:
            self._open_note(element, box)
            return bare_mark(element) is not None
        if element in notes.marks:
            flow.cite(notes.marks[element])
        elif tag == "br":
            flow.break_line()
        elif element in self._page_marks:
            text = text_of(element)
            # Two stars count the pages of a second reporter.
            if (page := _DIGITS.search(text)) and "**" not in text and not flow.note:
                flow.turn_page(page[0])
            flow.write(" " if element.text != text else "")
        elif element in self._numbers:
            flow.number(text_of(element))
        elif tag == "math":
            flow.write_formula(mathml_equation(to_lxml(ElementView(element))))
        elif tag in ("input", "select", "textarea"):
            # A control that stands in no sentence is the site's.
            if flow.last_character() or element.attr("type") in ("checkbox", "radio"):
                flow.write(_form_value(element), font)
        elif tag == "pre" or element in self._split:
            for inner in list(element.iter_elements(include_self=True)):
                if font_under(PLAIN, inner.tag, inner.attr("style")).struck:
                    inner.clear()
                    flow.warn(STRUCK)
            if text := element.text.strip("\r\n").rstrip():
                flow.add(plain.read_text(text, self._name).blocks)
        elif tag in ("sup", "footnotemark") and not element.select_one("a"):
            # Its note is missing. After a letter or a digit it may be a power: "50 m2".
            mark = bare_mark(element)
            return mark is not None and not mark.isalpha() and flow.last_character() in _PUNCTUATION
        else:
            return element in notes.omitted
        return True

    def _open(self, element: Element, rules: Declarations, outer: _Box) -> _Box:
        tag, flow, called = element.tag, self._flow, names(element)
        key = outer.layout, element.attr("style"), element.attr("align"), *called
        if (layout := self._layouts.get(key)) is None:
            layout = self._layouts[key] = _layout(element, outer.layout, rules)
        box = _Box(layout, self._notes.later_paragraphs.get(element, outer.note), outer.items)
        flow.start(layout)
        flow.note = box.note
        if "opinion" in called:
            flow.opens = _opinion(element) or flow.opens
        if tag in ("ol", "ul"):
            numeral = rules.get("list-style-type") or element.attr("type", "1") or ""
            box.items = _Items(_integer(element, "start", 1), numeral * (tag == "ol"))
        elif tag == "tr":
            box.cells = []
        elif tag in ("td", "th") and outer.cells is not None:
            flow.start_cell(outer.cells)
        if element in self._notes.labels:
            self._open_note(element, box)
        elif tag == "li" and rules.get("list-style-type", rules.get("list-style")) != "none":
            self._number_item(element, box.items)
        return box

    def _close(self, box: _Box, outer: _Box) -> None:
        self._flow.start(outer.layout)
        self._flow.note = outer.note
        if box.cells:
            self._flow.join_row(box.cells)
        elif box.items is not outer.items:
            self._flow.end_paragraph()  # in case the last item was empty or struck out

    def _open_note(self, start: Element, box: _Box) -> None:
        box.note = start
        self._flow.start_note(start, self._notes.labels[start])

    def _number_item(self, item: Element, items: _Items) -> None:
        value = item.attr("value")
        if value or any(type(before) is Element for before in item.previous_siblings):
            self._flow.label = None  # in case the item before was empty
        number = _integer(item, "value", items.next)
        items.next = number + 1
        numeral = item.attr("type") or items.numeral or ("1" if value else "")
        if numeral in ("", "disc", "circle", "square"):
            self._flow.number("•")
        elif numeral != "none":
            self._flow.number(f"{spell(number, _NUMERALS.get(numeral, '1'))}.")

    def _write(self, text: str, font: Font) -> None:
        text = text.replace("\t", " ")  # In HTML a tab or a line end is only a space.
        if "*" not in text:
            self._flow.write(text, font)
            return
        for place, piece in enumerate(_TYPED_PAGE_MARK.split(text)):
            if place % 2 == 0:
                self._flow.write(piece, font)
            elif piece and not self._flow.note:
                self._flow.turn_page(piece)


def _layout(element: Element, outer: Layout, rules: Declarations) -> Layout:
    tag, layout = element.tag, laid_out(outer, rules)
    if tag in _INDENTING and layout.indent == outer.indent:
        layout = layout._replace(indent=outer.indent + _INDENT)
    if align := element.attr("align", "center" if tag == "center" else ""):
        layout = layout._replace(centred=align.lower() == "center" and tag != "table")
    if tag == "blockquote":
        layout = layout._replace(kind="quotation")
    elif tag in _HEADINGS and layout.kind == "body":
        layout = layout._replace(kind="heading", style=tag)
    elif tag == "p":
        layout = layout.styled(element.attr("class") or "")
    parts = (_PARTS[name] for name in names(element) if name in _PARTS)
    return layout._replace(part=next(parts, outer.part))


def _form_value(control: Element) -> str:
    """What a control of a form shows."""
    if control.tag == "select":
        option = control.select_one("option[selected]") or control.select_one("option")
        return text_of(option) if option else ""
    kind = (control.attr("type") or "text").lower()
    if kind in ("checkbox", "radio"):
        return check_box(control.checked)
    return control.attr("value") or text_of(control) if kind in ("text", "number", "date") else ""


def _opinion(element: Element) -> Opinion | None:
    kind = OPINION_TYPES.get(element.attr("type") or element.attr("data-type") or "")
    authors = (child for child in element if type(child) is Element and "author" in names(child))
    return Opinion(next(map(text_of, authors), None), kind) if kind else None


def _integer(element: Element, attribute: str, default: int) -> int:
    digits = _DIGITS.search(element.attr(attribute) or "")
    return int(digits[0]) if digits else default
