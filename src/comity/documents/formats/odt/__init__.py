"""OpenDocument text (.odt, or flat .fodt), as it reads with changes accepted."""

import posixpath
from typing import NamedTuple

from comity.documents.blocks import Draft
from comity.documents.formats import xmltree
from comity.documents.formats.archive import Archive, encrypted
from comity.documents.formats.css import points
from comity.documents.formats.equations import mathml_equation
from comity.documents.formats.fields import check_box, drop_down
from comity.documents.formats.flow import TRACKED, Flow, Layout
from comity.documents.formats.fonts import Font
from comity.documents.formats.lists import PLAIN_LEVEL, Counts, advance
from comity.documents.formats.markup import integer, local_name
from comity.documents.formats.odt.styles import DEEPEST_LEVEL, Properties, Styles, attributes
from comity.documents.formats.xmltree import Element, children
from comity.errors import InputError

_UNSHOWN = {
    "annotation", "binary-data", "desc", "forms", "index-title-template", "number", "placeholder",
    "ruby-text", "script", "table-of-content-source", "tracked-changes",
}  # fmt: skip
_STYLES = ("{*}font-face-decls", "{*}styles", "{*}automatic-styles")
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_STYLE_NAME = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}style-name"
_CHARACTERS = {"s": " ", "tab": "\t"}
_OLD_EQUATION = "Equation Native".encode("utf-16-le")
"""The stream in which Word's old editor of equations keeps one."""
_MANIFEST = "META-INF/manifest.xml"


class _List(NamedTuple):
    """The list that a paragraph stands in, and its level there, from 0."""

    counts: Counts
    style: str
    depth: int


def read(data: bytes, name: str) -> Draft:
    """The blocks of an OpenDocument text, with a warning of what was left out or is not final."""
    flow = Flow()
    _OdtWalker(data, name, flow).read()
    return flow.draft(name)


class _OdtWalker:
    def __init__(self, data: bytes, name: str, flow: Flow) -> None:
        self._name, self._flow = name, flow
        self._archive = Archive(data, name) if data.startswith(b"PK") else None
        if self._archive and b"encryption-data" in (self._archive.read(_MANIFEST) or b""):
            raise encrypted(name)
        content = self._part("content.xml") if self._archive else xmltree.parse(data, name)
        body = None if content is None else content.find("{*}body/{*}text")
        if content is None or body is None:
            raise InputError(name, "it holds no OpenDocument text. Save it again as .odt or PDF.")
        self._body = body
        roots = [root for root in (self._part("styles.xml"), content) if root is not None]
        self._styles = Styles(styles for root in roots for styles in root.iterchildren(*_STYLES))
        self._layouts: dict[tuple[object, ...], Layout] = {}
        self._outline: Counts = {}
        self._counts: dict[tuple[str, str], Counts] = {}
        """Those of each list by its id, and of the latest list in each style."""
        self._controls = {attributes(item).get("id"): item for item in body.iterfind("{*}forms//*")}
        regions = body.iterfind("{*}tracked-changes/*[{*}deletion]")
        self._deletions = {attributes(region).get("id") for region in regions}
        self._is_deleted = False
        """Deleted text is usually kept with the changes, but may be left between two marks."""
        self._drawings: list[Element] = []
        self._notes: list[Element] = []

    def read(self) -> None:
        for change in self._body.iterfind("{*}tracked-changes/*/*"):
            if local_name(change) in ("insertion", "deletion"):
                self._flow.warn(TRACKED)
        self._contents(self._body)
        for note in self._notes:
            self._flow.start_note(note, note.findtext("{*}note-citation"))
            self._contents(note)

    def _part(self, path: str) -> Element | None:
        data = self._archive and self._archive.read(path)
        return xmltree.parse(data, self._name) if data else None

    def _contents(self, container: Element, within: _List | None = None) -> None:
        for child in container:
            tag = local_name(child)
            if tag in ("p", "h"):
                self._paragraph(child, within)
            elif tag in ("list", "numbered-paragraph"):
                self._list(child, within)
            elif tag == "table-row":
                self._row(child)
            elif tag in ("change-start", "change-end"):
                self._pass_change(child)
            elif tag not in _UNSHOWN and attributes(child).get("display") != "none":
                self._contents(child)

    def _row(self, row: Element) -> None:
        starts: list[int] = []
        for cell in row.iterchildren("{*}table-cell"):
            self._flow.start_cell(starts)
            self._contents(cell)
        self._flow.join_row(starts)

    def _list(self, element: Element, outer: _List | None) -> None:
        found = attributes(element)
        outer = outer or _List(self._continued(found), "", -1)
        depth = min(integer(found.get("level"), outer.depth + 2), DEEPEST_LEVEL) - 1
        within = _List(outer.counts, found.get("style-name") or outer.style, depth)
        for item in element if local_name(element) == "list" else [element]:
            first = next(item.iterchildren("{*}p", "{*}h", "{*}list"), None)
            settings = attributes(item)
            if first is not None and local_name(first) != "list":
                own = self._styles.properties("paragraph", first.get(_STYLE_NAME, ""))
                style = settings.get("style-override") or within.style or own.get("list-style-name")
                if local_name(item) != "list-header":
                    self._number(within._replace(style=style or ""), settings)
            self._contents(item, within)

    def _continued(self, found: Properties) -> Counts:
        """The counts of an outermost list with these attributes: new, or those it continues."""
        latest = "style", found.get("style-name", "")
        counts: Counts = {}
        if earlier := found.get("continue-list") or found.get("list-id"):
            counts = self._counts.setdefault(("id", earlier), counts)
        elif found.get("continue-numbering") == "true":
            counts = self._counts.get(latest, counts)
        self._counts["id", found.get("id", "")] = self._counts[latest] = counts
        return counts

    def _number(self, place: _List, settings: Properties) -> None:
        levels, start = self._styles.levels(place.style), integer(settings.get("start-value"), -1)
        label = advance(place.counts, levels, place.depth, None if start < 0 else start)
        if levels.get(place.depth, PLAIN_LEVEL).properties.get("display") != "none":
            self._flow.number(label)

    def _paragraph(self, paragraph: Element, within: _List | None) -> None:
        style, is_heading = paragraph.get(_STYLE_NAME, ""), local_name(paragraph) == "h"
        found = self._styles.properties("paragraph", style)
        if is_heading and not within and "list-style-name" not in found:
            own = attributes(paragraph)
            if own.get("is-list-header") != "true":
                depth = min(integer(own.get("outline-level"), 1), DEEPEST_LEVEL) - 1
                self._number(within := _List(self._outline, "", depth), own)
        if (key := (style, is_heading, within and within[1:])) not in self._layouts:
            level = within and self._styles.levels(within.style).get(within.depth)
            indents = {**level.properties, **found} if level else found
            self._layouts[key] = Layout(
                kind="heading" if is_heading else "body",
                indent=points(indents.get("margin-left", "")),
                first_line=points(indents.get("text-indent", "")),
                centred=found.get("text-align") == "center",
            ).styled(found.get("shown-name", ""))
        self._flow.start(self._layouts[key])
        self._inline(paragraph, self._styles.font("paragraph", style))
        self._flow.end_paragraph()
        drawings, self._drawings = self._drawings, []
        for drawing in drawings:
            self._contents(drawing)

    def _inline(self, container: Element, font: Font) -> None:
        self._write(container.text, font)
        for child in children(container):
            tag = local_name(child)
            if tag == "span":
                if child.text or len(child):
                    self._inline(child, self._styles.font("text", child.get(_STYLE_NAME, ""), font))
            elif tag in ("change-start", "change-end"):
                self._pass_change(child)
            elif font.hidden or self._is_deleted or tag in _UNSHOWN:
                pass
            elif tag in _CHARACTERS:
                self._flow.write(_CHARACTERS[tag], font)
            elif tag == "line-break":
                self._flow.break_line()
            elif tag == "note":
                if self._flow.note is None and not font.struck:
                    self._flow.cite(child)
                    self._notes.append(child)
            elif tag in ("fieldmark", "control"):
                self._flow.write(self._form_value(child), font)
            elif child.tag.startswith(_DRAWING):
                self._drawing(child)
            elif not _is_hidden_field(child):
                self._inline(child, font)
            self._write(child.tail, font)

    def _write(self, text: str | None, font: Font) -> None:
        if text and not self._is_deleted:
            self._flow.write(text, font)

    def _pass_change(self, mark: Element) -> None:
        if attributes(mark).get("change-id") in self._deletions:
            self._is_deleted = local_name(mark) == "change-start"

    def _drawing(self, drawing: Element) -> None:
        embedded = next(drawing.iterchildren("{*}object", "{*}object-ole"), None)
        if embedded is None:
            self._drawings.append(drawing)
            return
        path = posixpath.normpath(attributes(embedded).get("href", "."))
        math = embedded.find("{*}math") if path == "." else self._part(f"{path}/content.xml")
        if math is not None and local_name(math) == "math":
            self._flow.write_formula(mathml_equation(math))
        elif self._archive and _OLD_EQUATION in (self._archive.read(path) or b""):
            self._flow.write_formula(None)

    def _form_value(self, field: Element) -> str:
        """What a field of Word's kind, or a control of a form, shows."""
        control = self._controls.pop(attributes(field).get("control", ""), field)
        found, parts = attributes(control), [attributes(part) for part in control]
        named = {part.get("name"): part.get("value", "") for part in parts}
        if found.get("type", "").endswith("CHECKBOX") or local_name(control) == "checkbox":
            return check_box(
                named.get("Checkbox_Checked") == "true" or found.get("current-state") == "checked"
            )
        entries = [p.get("value", "") for p in parts if p.get("name") == "Dropdown_ListEntry"]
        chosen = [p.get("label", "") for p in parts if p.get("current-selected") == "true"]
        selected = drop_down(entries, integer(named.get("Dropdown_Selected")))
        return selected or "".join(chosen) or found.get("current-value", "")


def _is_hidden_field(field: Element) -> bool:
    """Hidden text, or the prompt of an unfilled content control."""
    found = attributes(field)
    return "true" in (found.get("is-hidden"), found.get("showing-place-holder"))
