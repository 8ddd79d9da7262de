"""Word (.docx), as it reads with changes accepted, and with exactly the labels that Word shows."""

from typing import NamedTuple

from comity.documents.blocks import Draft
from comity.documents.formats.equations import word_equation
from comity.documents.formats.flow import TRACKED, Flow, Layout
from comity.documents.formats.fonts import Font, symbol
from comity.documents.formats.markup import integer, local_name
from comity.documents.formats.word.fields import Fields
from comity.documents.formats.word.lists import NoteNumbering, Numbering
from comity.documents.formats.word.package import Package, Properties, Styles, W, properties
from comity.documents.formats.xmltree import Element, children

_UNSHOWN = {"del", "moveFrom", "pPr", "sdtPr", "sectPr", "tblPr", "tcPr", "trPr", "Fallback"}
_CHANGES = [W + tag for tag in ("ins", "del", "moveFrom", "moveTo", "cellIns", "cellDel")]
_RUN, _TEXT, _RUN_SETTINGS, _SETTINGS = (W + tag for tag in ("r", "t", "rPr", "pPr"))
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_TWIPS_A_POINT = 20
_EMBEDDED = (
    "A document that is embedded in this one was not read. "
    "Open the file in Word and save it again, which merges the two."
)


class _Format(NamedTuple):
    """What a paragraph's style, list and own settings come to."""

    layout: Layout
    place: tuple[str, int] | None
    """Its list and level."""
    shows_number: bool


def read(data: bytes, name: str) -> Draft:
    """The blocks of a Word file, with a warning of what was left out or is not final."""
    package, flow = Package(data, name), Flow()
    walker = _WordWalker(package, flow)
    walker.read(package.body)
    for kind in ("footnote", "endnote"):
        for note in package.part(f"{kind}s") if walker.marks else ():
            if (key := f"{kind} {note.get(f'{W}id')}") in walker.marks:
                flow.start_note(key, walker.marks[key])
                walker.read(note)
    return flow.draft(name)


class _WordWalker:
    def __init__(self, package: Package, flow: Flow) -> None:
        self.marks: dict[str, str] = {}
        """The mark of each note that the text cites."""
        self._styles = Styles(package.part("styles"))
        self._numbering = Numbering(package.part("numbering"), self._styles)
        self._fields = Fields(self._numbering, flow)
        self._flow = flow
        self._text_boxes: list[Element] = []
        self._formats: dict[tuple[object, ...], _Format] = {}
        self._note_numbers = NoteNumbering(package.body)
        self._runs_on = False

    def read(self, story: Element) -> None:
        """Read the body or one note."""
        if next(story.iter(*_CHANGES), None) is not None:
            self._flow.warn(TRACKED)
        self._runs_on = False
        self._contents(story)

    def _contents(self, container: Element) -> None:
        for child in container:
            tag = local_name(child)
            if tag == "p":
                self._paragraph(child)
            elif tag == "tr":
                self._row(child)
            elif tag == "altChunk":
                self._flow.warn(_EMBEDDED)
            elif _is_shown(child, tag):
                self._contents(child)

    def _row(self, row: Element) -> None:
        if row.find(f"{W}trPr/{W}del") is None:
            starts: list[int] = []
            for cell in row:
                if local_name(cell) not in ("trPr", "tblPrEx"):
                    self._flow.start_cell(starts)
                    self._contents(cell)
            self._flow.join_row(starts)

    def _paragraph(self, paragraph: Element) -> None:
        content = children(paragraph)
        direct = properties(content.pop(0)) if content and content[0].tag == _SETTINGS else {}
        style = direct.get("pStyle") or self._styles.default
        # Deleting a paragraph's mark joins its text to the next paragraph.
        deleted = "del" in direct or "moveFrom" in direct
        if deleted and not _has_text(paragraph):
            return
        if not self._runs_on:
            if (key := tuple(direct.items())) not in self._formats:
                self._formats[key] = self._format(style, direct)
            layout, place, shows_number = self._formats[key]
            self._flow.start(layout)
            if place and (label := self._numbering.advance(*place)) and shows_number:
                self._flow.number(label)
        self._runs_on = deleted
        self._inline(content, style)
        if not deleted:
            self._flow.end_paragraph()
        boxes, self._text_boxes = self._text_boxes, []
        for box in boxes:
            self._contents(box)
        if "sectPr" in direct:
            self._note_numbers.start_section()

    def _format(self, style: str, direct: Properties) -> _Format:
        inherited = self._styles.properties(style)
        place = self._numbering.place(style, direct)
        level = dict(self._numbering.level(*place).properties) if place else {}
        # A list's indents give way to those of the style that names it, but not to another's.
        found = (inherited | level if "numId" in direct else level | inherited) | direct
        layout = Layout(
            kind="heading" if integer(found.get("outlineLvl"), 9) < 9 else "body",
            indent=integer(found.get("left")) / _TWIPS_A_POINT,
            first_line=integer(found.get("first")) / _TWIPS_A_POINT,
            centred=found.get("jc") == "center",
        )
        # Word hides the mark between a run-in heading and its text, but not the number.
        hidden = (inherited | direct | level).get("vanish") and not direct.get("specVanish")
        return _Format(layout.styled(self._styles.name(style)), place, not hidden)

    def _inline(self, content: list[Element], style: str) -> None:
        """Read through links, smart tags, content controls and insertions to the runs inside."""
        plain_font = self._styles.font(style, {})
        for child in content:
            if child.tag == _RUN:
                self._run(child, style, plain_font)
            elif (tag := local_name(child)) == "fldSimple":
                self._fields.begin()
                self._fields.instruct(child.get(f"{W}instr", ""))
                self._fields.separate()
                self._inline(children(child), style)
                self._fields.end(plain_font)
            elif tag == "oMath":
                self._flow.write_formula(word_equation(child))
            elif _is_shown(child, tag) and len(child):
                self._inline(children(child), style)

    def _run(self, run: Element, style: str, font: Font) -> None:
        custom_mark = ""
        for child in children(run):
            if (tag := child.tag) == _TEXT:
                if not custom_mark:
                    self._fields.write(child.text, font)
                continue
            if tag == _RUN_SETTINGS:
                if direct := properties(child):
                    font = self._styles.font(style, direct)
                continue
            match tag := local_name(child):
                case "fldChar":
                    self._fields.pass_edge(child, font)
                case "instrText":
                    self._fields.instruct(child.text or "")
                case "br" | "cr":
                    self._flow.break_line(ends_page=child.get(f"{W}type") in ("page", "column"))
                case "sym" if not custom_mark:
                    self._fields.write(_symbol(child), font._replace(family="", capitals=False))
                case "footnoteReference" | "endnoteReference":
                    if child.get(f"{W}customMarkFollows") in ("1", "true"):
                        custom_mark = custom_mark or run.findtext(_TEXT) or "*"
                    self._cite(child, custom_mark, font)
                case "ruby":
                    self._inline(child.findall(f"{W}rubyBase"), style)
                case "object" if not font.hidden and _is_equation(child):
                    self._flow.write_formula(None)
                case _ if tag in _CHARACTERS:
                    self._fields.write(_CHARACTERS[tag], font)
                case _:
                    self._text_boxes += _text_boxes(child)

    def _cite(self, reference: Element, custom_mark: str, font: Font) -> None:
        kind = local_name(reference).removesuffix("Reference")
        key = f"{kind} {reference.get(f'{W}id')}"
        mark = custom_mark or self._note_numbers.advance(kind)
        if font.is_read:
            self.marks[key] = mark
            self._flow.cite(key)


def _is_shown(element: Element, tag: str) -> bool:
    """An unfilled content control holds only a prompt, such as "Click here to enter text"."""
    if tag == "sdt":
        return element.find(f"{W}sdtPr/{W}showingPlcHdr") is None
    return tag not in _UNSHOWN


def _is_equation(embedded: Element) -> bool:
    return any(item.get("ProgID", "").startswith("Equation") for item in embedded)


def _has_text(paragraph: Element) -> bool:
    kept = (text for text in paragraph.iter(_TEXT) if text.text)
    return any(next(text.iterancestors(f"{W}moveFrom"), None) is None for text in kept)


def _text_boxes(drawing: Element) -> list[Element]:
    """The outermost text boxes, without the copies that Word keeps for its older versions."""
    if drawing.tag == f"{W}txbxContent":
        return [drawing]
    shown = (child for child in drawing if local_name(child) != "Fallback")
    return [box for child in shown for box in _text_boxes(child)]


def _symbol(element: Element) -> str:
    try:
        return symbol(int(element.get(f"{W}char", ""), 16), element.get(f"{W}font", "Symbol"))
    except ValueError:
        return ""
