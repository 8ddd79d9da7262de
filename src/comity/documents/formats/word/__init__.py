"""Word (.docx), as it reads with changes accepted, and with exactly the labels that Word shows."""

from collections import Counter
from itertools import islice

from comity.documents.blocks import Block, Draft
from comity.documents.formats.flow import Flow, Layout
from comity.documents.formats.plain import unwrapped
from comity.documents.formats.word.lists import Fields, Numbering
from comity.documents.formats.word.package import (
    Package,
    Properties,
    Styles,
    W,
    integer,
    paragraph_properties,
    run_properties,
    value,
)
from comity.documents.formats.xmltree import Element, local_name

_UNSHOWN = {"del", "moveFrom", "pPr", "sdtPr", "sectPr", "tblPr", "tcPr", "trPr", "Fallback"}
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_SYMBOLS = {"F0B7": "•", "F02D": "–", "F0BE": "—", "F0BC": "…", "F0B0": "°", "F0B4": "×"}
_TWIPS_A_POINT = 20


def read(data: bytes, name: str) -> Draft:
    """The blocks of a Word file, with a warning if part of it could not be read."""
    package = Package(data, name)
    draft = Draft(unwrapped(_WordWalker(package).blocks(), name))
    if package.body.find(f".//{W}altChunk") is not None:
        draft.warnings.append(
            "A document that is embedded in this one was not read. "
            "Open the file in Word and save it again, which merges the two."
        )
    return draft


class _WordWalker:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package.part("styles"))
        self._numbering = Numbering(package.part("numbering"), self._styles)
        self._fields = Fields(self._numbering)
        self._flow = Flow()
        self._text_boxes: list[Element] = []
        self._marks: dict[str, str] = {}
        self._note_counts: Counter[str] = Counter()
        self._note: str | None = None
        self._runs_on = False
        self._later_sections = islice(package.body.iter(f"{W}sectPr"), 1, None)

    def blocks(self) -> list[Block]:
        self._contents(self._package.body)
        for kind in ("footnote", "endnote"):
            notes = self._package.part(f"{kind}s") if self._marks else None
            for note in () if notes is None else notes:
                self._note = f"{kind} {note.get(f'{W}id')}"
                if self._note in self._marks:
                    self._flow.position()
                    self._flow.label = self._marks[self._note]
                    self._contents(note)
        return self._flow.finish()

    def _contents(self, container: Element) -> None:
        for child in container:
            tag = local_name(child)
            if tag == "p":
                self._paragraph(child)
            elif tag == "tr":
                self._row(child)
            elif tag not in _UNSHOWN:
                self._contents(child)

    def _row(self, row: Element) -> None:
        if row.find(f"{W}trPr/{W}del") is not None:
            return
        starts = []
        for cell in row:
            starts.append(self._flow.position())
            self._contents(cell)
        self._flow.join_row(starts)

    def _paragraph(self, paragraph: Element) -> None:
        settings = paragraph.find(f"{W}pPr")
        style = value(settings, "pStyle") or self._styles.default
        inherited = self._styles.properties(style)
        mark = None if settings is None else settings.find(f"{W}rPr")
        # Deleting a paragraph's mark joins its text to the next paragraph.
        deleted = mark is not None and any(local_name(item) in _UNSHOWN for item in mark)
        if deleted and not _has_text(paragraph):
            return
        if not self._runs_on:
            self._open(style, paragraph_properties(settings), run_properties(mark))
        self._runs_on = deleted
        self._inline(paragraph, inherited)
        if not deleted:
            self._flow.position()
            if self._flow.label and not self._note and not _alone_in_first_cell(paragraph):
                self._flow.label = None
        boxes, self._text_boxes = self._text_boxes, []
        for box in boxes:
            self._contents(box)
        if settings is not None and settings.find(f"{W}sectPr") is not None:
            self._start_section(next(self._later_sections, None))

    def _start_section(self, section: Element | None) -> None:
        notes = None if section is None else section.find(f"{W}footnotePr")
        if value(notes, "numRestart") == "eachSect":
            self._note_counts["footnote"] = 0

    def _open(self, style: str, direct: Properties, mark: Properties) -> None:
        inherited = self._styles.properties(style)
        place = self._numbering.place(style, direct)
        level = self._numbering.level(*place).properties if place else {}
        # A list's indents give way to those of the style that names it, but not to another's.
        found = (inherited | level if "numId" in direct else level | inherited) | direct
        outlined = integer(found.get("outlineLvl"), 9) < 9
        layout = Layout(
            kind="heading" if outlined else "body",
            indent=integer(found.get("left")) / _TWIPS_A_POINT,
            first_line=integer(found.get("first")) / _TWIPS_A_POINT,
            centred=found.get("jc") == "center",
            note=self._note,
        )
        self._flow.start(layout.styled(self._styles.name(style)))
        if place:
            label = self._numbering.advance(*place)
            # Word hides the mark between a run-in heading and its text, but not the number.
            if mark.get("specVanish") or not (inherited | mark | level).get("vanish"):
                self._flow.number(label)

    def _inline(self, container: Element, inherited: Properties) -> None:
        """Read through links, smart tags, content controls and insertions to the runs inside."""
        for child in container:
            tag = local_name(child)
            if tag == "r":
                self._run(child, inherited)
            elif tag == "fldSimple":
                self._fields.begin()
                self._fields.instruct(child.get(f"{W}instr", ""))
                self._fields.separate()
                self._inline(child, inherited)
                self._flow.write(self._fields.end())
            elif tag not in _UNSHOWN and not _is_placeholder(child):
                self._inline(child, inherited)

    def _run(self, run: Element, inherited: Properties) -> None:
        settings = run.find(f"{W}rPr")
        look = inherited
        if settings is not None:
            character_style = self._styles.properties(value(settings, "rStyle") or "")
            look = inherited | character_style | run_properties(settings)
        custom_mark = False
        for child in run:
            match tag := local_name(child):
                case "t" if not custom_mark:
                    self._write(child.text or "", look)
                case "rPr":
                    pass
                case "instrText":
                    self._fields.instruct(child.text or "")
                case "fldChar":
                    self._field_edge(child.get(f"{W}fldCharType"), look)
                case "br" | "cr":
                    self._flow.break_line()
                case "sym" if not custom_mark:
                    self._write(_symbol(child.get(f"{W}char", "")), look)
                case "footnoteReference" | "endnoteReference":
                    custom_mark = child.get(f"{W}customMarkFollows") in ("1", "true")
                    self._cite(tag.removesuffix("Reference"), child, run if custom_mark else None)
                case _ if tag in _CHARACTERS:
                    self._write(_CHARACTERS[tag], look)
                case _:
                    self._text_boxes += _text_boxes(child)

    def _write(self, text: str, look: Properties) -> None:
        if self._fields.shows(text) and not look.get("vanish"):
            emphasised = bool(look.get("b") or look.get("i") or look.get("u"))
            self._flow.write(text.upper() if look.get("caps") else text, emphasised)

    def _field_edge(self, edge: str | None, look: Properties) -> None:
        if edge == "begin":
            self._fields.begin()
        elif edge == "separate":
            self._fields.separate()
        else:
            self._write(self._fields.end(), look)

    def _cite(self, kind: str, reference: Element, custom_mark: Element | None) -> None:
        key = f"{kind} {reference.get(f'{W}id')}"
        if custom_mark is None:
            self._note_counts[kind] += 1
            self._marks[key] = str(self._note_counts[kind])
        else:
            self._marks[key] = custom_mark.findtext(f"{W}t") or "*"
        self._flow.cite(key)


def _has_text(paragraph: Element) -> bool:
    kept = (text for text in paragraph.iter(f"{W}t") if text.text)
    return any(next(text.iterancestors(f"{W}moveFrom"), None) is None for text in kept)


def _alone_in_first_cell(paragraph: Element) -> bool:
    """An empty numbered paragraph there numbers the text in the cell beside it."""
    cell = paragraph.getparent()
    if cell is None or cell.tag != f"{W}tc" or len(cell.findall(f"{W}p")) > 1:
        return False
    return next(cell.itersiblings(f"{W}tc", preceding=True), None) is None


def _is_placeholder(element: Element) -> bool:
    """An unfilled content control holds a prompt, such as "Click here to enter text"."""
    return element.tag == f"{W}sdt" and element.find(f"{W}sdtPr/{W}showingPlcHdr") is not None


def _text_boxes(drawing: Element) -> list[Element]:
    """The outermost text boxes, without the copies that Word keeps for its older versions."""
    if drawing.tag == f"{W}txbxContent":
        return [drawing]
    children = (child for child in drawing if local_name(child) != "Fallback")
    return [box for child in children for box in _text_boxes(child)]


def _symbol(code: str) -> str:
    """A character of the Symbol font, where it is one that prose uses."""
    if code.upper() in _SYMBOLS:
        return _SYMBOLS[code.upper()]
    try:
        character = chr(int(code, 16) & 0xFF)
    except ValueError:
        return ""
    return character if character in "()[]*+=<>%&/.,:;§¶" else ""
