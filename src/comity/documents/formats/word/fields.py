"""Word's fields: those that count, those of forms, and those that only draw something."""

from collections import Counter

from comity.documents.formats.fields import check_box, drop_down, equation_field, symbol_field
from comity.documents.formats.flow import Flow
from comity.documents.formats.fonts import Font
from comity.documents.formats.markup import integer
from comity.documents.formats.numerals import Numeral, spell
from comity.documents.formats.word.lists import Numbering
from comity.documents.formats.word.package import W, is_on, value
from comity.documents.formats.xmltree import Element
from comity.text.patterns import lazy_pattern

_FIELD_NUMERALS: dict[str, Numeral] = {
    "alphabetic": "a",
    "ALPHABETIC": "A",
    "roman": "i",
    "ROMAN": "I",
}
_HEAD = lazy_pattern(r'\s*(\w*)\s*"?(\w*)')
_SWITCH = lazy_pattern(r"\\([*a-zA-Z])\s*([^\s\\]*)")


class _Field:
    instruction = form_value = ""
    in_result = has_result = False


class Fields:
    """The fields that are open at a point of the text. They nest, and may span paragraphs."""

    def __init__(self, numbering: Numbering, flow: Flow) -> None:
        self._flow = flow
        self._numbering = numbering
        self._open: list[_Field] = []
        self._unseparated = 0
        self._sequences: Counter[str] = Counter()
        self._cites_note = False
        """Whether the text here repeats the mark of an earlier footnote."""

    def pass_edge(self, edge: Element, font: Font) -> None:
        """Begin, separate or end a field, as a `w:fldChar` says."""
        match edge.get(f"{W}fldCharType"):
            case "begin":
                self.begin("".join(map(_form_value, edge)))
            case "separate":
                self.separate()
            case _:
                self.end(font)

    def begin(self, form_value: str = "") -> None:
        """Open a field."""
        self._open.append(_Field())
        self._open[-1].form_value = form_value
        self._unseparated += 1

    def instruct(self, text: str) -> None:
        """Add to the open field's instruction."""
        if self._open and not self._open[-1].in_result and len(self._open[-1].instruction) < 500:
            self._open[-1].instruction += text

    def separate(self) -> None:
        """Pass from the open field's instruction to its result."""
        if self._open and not (field := self._open[-1]).in_result:
            field.in_result = True
            self._unseparated -= 1
            self._cites_note = "NOTEREF" in field.instruction and "\\f" in field.instruction

    def write(self, text: str | None, font: Font) -> None:
        """Write text that stands here, unless it is inside a field's instruction."""
        if self._open and text:
            self._open[-1].has_result = True
        if not (self._unseparated or self._cites_note):
            self._flow.write(text, font)

    def end(self, font: Font) -> None:
        """Close a field, and write what Word would work out for it."""
        if not self._open:
            return
        self.separate()
        self._cites_note = False
        field = self._open.pop()
        number = "" if self._unseparated else self._count(field.instruction)
        if field.has_result or font.hidden:
            return
        text = number or field.form_value or symbol_field(field.instruction)
        self.write(text, font._replace(family=""))
        if font.is_read and not self._unseparated:
            self._flow.write_formula(equation_field(field.instruction))

    def _count(self, instruction: str) -> str:
        head = _HEAD.match(instruction)
        code, name = (head[1].upper(), head[2].lower()) if head else ("", "")
        pairs = _SWITCH.findall(instruction)
        switches = {key.lower(): argument for key, argument in pairs}
        numeral: Numeral = next((_FIELD_NUMERALS[w] for _, w in pairs if w in _FIELD_NUMERALS), "1")
        numbers = {key: int(text) for key, text in switches.items() if text.isdecimal()}
        if code == "SEQ":
            step = "c" not in switches
            self._sequences[name] = numbers.get("r", self._sequences[name] + step)
            return "" if "h" in switches else spell(self._sequences[name], numeral)
        if code in ("AUTONUM", "AUTONUMLGL", "AUTONUMOUT"):
            self._sequences[code] += 1
            number = spell(self._sequences[code], "I" if code == "AUTONUMOUT" else numeral)
            return f"{number}{'' if 'e' in switches else switches.get('s', '.')} "
        if code == "LISTNUM":
            depth = numbers["l"] - 1 if "l" in numbers else None
            return self._numbering.advance_field(name, depth, numbers.get("s")) + " "
        return ""


def _form_value(form: Element) -> str:
    """What a drop-down list or a check box shows. A text field stores its result, as others do."""
    if (choices := form.find(f"{W}ddList")) is not None:
        entries = [entry.get(f"{W}val", "") for entry in choices.iterfind(f"{W}listEntry")]
        return drop_down(entries, integer(value(choices, "result") or value(choices, "default")))
    if (box := form.find(f"{W}checkBox")) is not None:
        checked = box.find(f"{W}checked")
        return check_box(is_on(box.find(f"{W}default") if checked is None else checked))
    return ""
