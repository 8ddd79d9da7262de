"""Rich Text Format. Its writers store each list label as shown, so nothing need be counted."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from comity.documents.blocks import Draft
from comity.documents.formats import xmltree
from comity.documents.formats.flow import Flow, Layout
from comity.documents.formats.plain import unwrapped
from comity.errors import InputError

MAX_DEPTH = 256

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2})+)|\\(.)|([{}])|([^\\{}\r\n]+)",
    re.DOTALL,
)
_CHARACTERS = {
    "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’",
    "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "qmspace": " ",
    "~": "\xa0", "_": "-", "\\": "\\", "{": "{", "}": "}",
}  # fmt: skip
_SKIPPED = {
    "annotation", "colortbl", "fldinst", "fonttbl", "footer", "footerf", "footerl", "footerr",
    "header", "headerf", "headerl", "headerr", "info", "listtable", "nonesttables", "nonshppict",
    "objdata", "pict", "pn", "pntxta", "pntxtb", "revtbl", "shprslt", "sp", "tc", "xe",
}  # fmt: skip
_DESTINATIONS = {"listtext": "label", "pntext": "label", "stylesheet": "styles"}
_READ_THOUGH_OPTIONAL = {"footnote", "shpinst", "nesttableprops", "cs"}
_SWITCHES = {"b", "i", "ul", "caps", "v", "deleted"}
_TWIPS_A_POINT = 20


@dataclass(slots=True)
class _Group:
    """The settings in force, which a closing brace restores."""

    destination: str = "text"
    switches: frozenset[str] = frozenset()
    layout: Layout = Layout()  # noqa: RUF009 (it is frozen)
    style: int = 0
    in_table: bool = False
    fallback_length: int = 1
    """How many characters follow each Unicode one, for readers that lack Unicode."""


def read(data: bytes, name: str) -> Draft:
    """The blocks of an RTF file."""
    xmltree.check_markup(data, name, b"\\")
    return Draft(unwrapped(_Reader(name).read(data).finish(), name))


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._flow = Flow()
        self._groups = [_Group()]
        self._encoding = "cp1252"
        self._style_names: dict[int, str] = {}
        self._optional = False
        self._to_skip = 0
        self._high_surrogate = ""
        self._label = ""
        self._cells: list[int] = []
        self._notes: list[list[str]] = []
        """Notes stand in mid-paragraph, so their runs wait here until the body is read."""

    def read(self, data: bytes) -> Flow:
        # RTF should be ASCII, but scripts write UTF-8 into it unescaped.
        is_utf8 = "\ufffd" not in data.decode(errors="replace")
        for word, number, escaped, symbol, brace, text in _tokens(data):
            if brace:
                self._brace(brace)
            elif self._groups[-1].destination == "skipped":
                continue
            elif word or symbol:
                self._control((word or symbol).decode("latin-1"), int(number) if number else None)
            else:
                raw = text or bytes.fromhex(escaped.replace(b"\\'", b"").decode())
                raw, self._to_skip = raw[self._to_skip :], max(self._to_skip - len(raw), 0)
                self._write(raw.decode("utf-8" if text and is_utf8 else self._encoding, "replace"))
        if len(self._groups) > 1:
            raise InputError(self._name, "the RTF file is cut short. Download or save it again.")
        self._write_notes()
        return self._flow

    def _brace(self, brace: bytes) -> None:
        self._to_skip = 0
        if brace == b"{":
            if len(self._groups) > MAX_DEPTH:
                raise InputError(
                    self._name,
                    f"its RTF is nested more than {MAX_DEPTH} deep. Save it again as .docx.",
                )
            self._groups.append(replace(self._groups[-1]))
        elif len(self._groups) > 1:
            self._groups.pop()
            if self._label and self._groups[-1].destination != "label":
                self._flow.label = None
                self._flow.number(self._label if any(map(str.isalnum, self._label)) else "•")
                self._label = ""

    def _control(self, word: str, number: int | None) -> None:
        group = self._groups[-1]
        optional, self._optional = self._optional, word == "*"
        if word in _SKIPPED or (optional and word not in _READ_THOUGH_OPTIONAL):
            group.destination = "skipped"
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word in _SWITCHES:
            group.switches = group.switches - {word} if number == 0 else group.switches | {word}
        elif word in _DESTINATIONS:
            group.destination = _DESTINATIONS[word] if group.destination == "text" else "skipped"
        elif word in ("par", "\n", "\r", "sect", "cell", "nestcell", "row", "line"):
            self._break(word)
        elif word == "footnote":
            group.destination = "note"
            self._notes.append([])
            self._flow.cite(str(len(self._notes)))
        elif word == "u" and number is not None:
            self._write_unicode(chr(number % 0x10000))
            self._to_skip = group.fallback_length
        else:
            self._set(group, word, number or 0)

    def _set(self, group: _Group, word: str, number: int) -> None:
        match word:
            case "plain":
                group.switches = frozenset()
            case "ulnone":
                group.switches -= {"ul"}
            case "pard":
                group.layout, group.style, group.in_table = Layout(), 0, False
            case "li":
                group.layout = replace(group.layout, indent=number / _TWIPS_A_POINT)
            case "fi":
                group.layout = replace(group.layout, first_line=number / _TWIPS_A_POINT)
            case "qc" | "ql" | "qr" | "qj":
                group.layout = replace(group.layout, centred=word == "qc")
            case "outlinelevel" if number < 9:
                group.layout = replace(group.layout, kind="heading")
            case "s" | "cs" if word == "s" or group.destination == "styles":
                group.style = number if word == "s" else -1
            case "intbl":
                group.in_table = True
            case "uc":
                group.fallback_length = max(number, 0)
            case "ansicpg" | "mac":
                self._encoding = _encoding(f"cp{number}" if number else "mac_roman")

    def _break(self, word: str) -> None:
        group = self._groups[-1]
        if group.destination != "text":
            self._write(" ")
        elif word == "line":
            self._flow.break_line()
        elif word == "row":
            self._flow.join_row(self._cells[:-1])
            self._cells = []
        else:
            end = self._flow.position()
            if word == "cell":
                self._cells = [*(self._cells or [end]), end]
            else:
                self._flow.label = None

    def _write_unicode(self, character: str) -> None:
        if "\ud800" <= character < "\udc00":
            self._high_surrogate = character
            return
        units = (self._high_surrogate + character).encode("utf-16", "surrogatepass")
        self._high_surrogate = ""
        self._write(units.decode("utf-16", "replace"))

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if not group.switches.isdisjoint(("v", "deleted")):
            return
        text = text.upper() if "caps" in group.switches else text
        if group.destination == "styles":
            self._style_names[group.style] = text.rstrip(";")
        elif group.destination == "label":
            self._label += text
        elif group.destination == "note":
            self._notes[-1].append(text)
        else:
            if group.in_table and not self._cells:
                self._cells = [self._flow.position()]
            # A paragraph's settings may follow its first words: those of its last words hold.
            self._flow.layout = group.layout.styled(self._style_names.get(group.style, ""))
            self._flow.write(text, not group.switches.isdisjoint(("b", "i", "ul")))

    def _write_notes(self) -> None:
        for number, runs in enumerate(self._notes, 1):
            self._flow.start(Layout(note=str(number)))
            self._flow.label = str(number)
            self._flow.write("".join(runs))


def _tokens(data: bytes) -> Iterator[tuple[bytes, ...]]:
    position = 0
    while token := _TOKEN.search(data, position):
        position = token.end()
        if token[1] == b"bin":  # raw bytes follow, which may look like braces
            position += max(int(token[2] or 0), 0)
        else:
            yield token.groups(b"")


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        return "cp1252"
