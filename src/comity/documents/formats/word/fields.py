"""Word's fields. Most store the text that they show; those that count may store none."""

import re
from collections import Counter
from dataclasses import dataclass

from comity.documents.formats.numerals import Numeral, spell
from comity.documents.formats.word.numbering import Numbering

_NUMERALS: dict[str, Numeral] = {"alphabetic": "a", "ALPHABETIC": "A", "roman": "i", "ROMAN": "I"}
_HEAD = re.compile(r'\s*(\w*)\s*"?(\w*)')
_SWITCH = re.compile(r"\\([*a-zA-Z])\s*([^\s\\]*)")


@dataclass(slots=True)
class _Field:
    instruction: str = ""
    in_result: bool = False
    has_result: bool = False


class Fields:
    """The fields that are open at a point of the text. They nest, and may span paragraphs."""

    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._open: list[_Field] = []
        self._unseparated = 0
        self._sequences: Counter[str] = Counter()
        self.cites_note = False
        """Whether the text here repeats the mark of an earlier footnote."""

    def begin(self) -> None:
        self._open.append(_Field())
        self._unseparated += 1

    def instruct(self, text: str) -> None:
        if self._open and not self._open[-1].in_result and len(self._open[-1].instruction) < 500:
            self._open[-1].instruction += text

    def separate(self) -> None:
        if self._open and not (field := self._open[-1]).in_result:
            field.in_result = True
            self._unseparated -= 1
            self.cites_note = "NOTEREF" in field.instruction and "\\f" in field.instruction

    def shows(self, text: str) -> bool:
        """Whether Word shows text that stands here, and not inside a field's instruction."""
        if self._open and text:
            self._open[-1].has_result = True
        return not self._unseparated and not self.cites_note

    def end(self) -> str:
        """Close a field, and give the number that Word would work out for it, if any."""
        if not self._open:
            return ""
        self.separate()
        self.cites_note = False
        field = self._open.pop()
        number = "" if self._unseparated else self._count(field.instruction)
        return "" if field.has_result else number

    def _count(self, instruction: str) -> str:
        head = _HEAD.match(instruction)
        code, name = (head[1].upper(), head[2].lower()) if head else ("", "")
        pairs = _SWITCH.findall(instruction)
        switches = {key.lower(): argument for key, argument in pairs}
        numeral: Numeral = next((_NUMERALS[word] for _, word in pairs if word in _NUMERALS), "1")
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
