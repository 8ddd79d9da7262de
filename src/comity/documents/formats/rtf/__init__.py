"""Rich Text Format. Its writers store each list label as shown, so nothing need be counted."""

from collections import Counter
from functools import lru_cache
from operator import itemgetter
from typing import Any

from comity.documents.blocks import Draft
from comity.documents.formats.fields import equation_field, symbol_field
from comity.documents.formats.flow import TRACKED, Flow, Layout
from comity.documents.formats.fonts import Font, symbols_of
from comity.documents.formats.numerals import Numeral, spell
from comity.documents.formats.rtf import destinations
from comity.documents.formats.rtf.destinations import Face
from comity.documents.formats.rtf.groups import Control, Group, find, numbers, parse, text_of

_SKIPPED = {
    "annotation", "colortbl", "fldinst", "footer", "footerf", "footerl", "footerr", "header",
    "headerf", "headerl", "headerr", "info", "listtable", "nonesttables", "nonshppict", "objdata",
    "pict", "pn", "pntxta", "pntxtb", "revtbl", "shprslt", "sp", "tc", "xe",
}  # fmt: skip
_DESTINATIONS = {
    "fonttbl", "stylesheet", "listtext", "pntext", "footnote", "mmath", "field", "object",
    "shptxt",
}  # fmt: skip
_READ_THOUGH_OPTIONAL = {"footnote", "shpinst", "nesttableprops", "cs"}
_OPENS_NOTE, _MARK = (Control("*"), Control("footnote")), Control("chftn")
_BREAKS = {
    "par", "\n", "\r", "sect", "cell", "nestcell", "row", "nestrow", "line", "page", "column",
}  # fmt: skip
_SWITCHES = {
    "b": "bold", "i": "italic", "ul": "underlined", "caps": "capitals", "strike": "struck",
    "striked": "struck", "v": "hidden", "deleted": "deleted", "mvf": "deleted",
}  # fmt: skip
_CHANGES = {"deleted", "revised", "mvf", "mvt"}
_CODE_PAGES = {"mac": 10000, "pc": 437, "pca": 850}
_ENDNOTE_NUMERALS: dict[str, Numeral] = {
    "aftnnar": "1", "aftnnalc": "a", "aftnnauc": "A", "aftnnrlc": "i", "aftnnruc": "I",
}  # fmt: skip
_LEAST_RISE = 4
"""Half-points. Text that is raised by less was only nudged into line."""
_TWIPS_A_POINT = 20

_Settings = dict[str, Any]
"""Those in force, which a closing brace restores. Most are fields of `Font` and `Layout`."""
_PLAIN_TEXT: _Settings = Font()._asdict() | {"face": None, "deleted": False}
_PLAIN_PARAGRAPH: _Settings = Layout()._asdict() | {"style": 0, "in_table": False, "nested": False}
_FIXED: dict[str, _Settings] = {
    "plain": _PLAIN_TEXT,
    "pard": _PLAIN_PARAGRAPH,
    "ulnone": {"underlined": False},
    "nosupersub": {"position": "baseline"},
    "intbl": {"in_table": True},
    **{word: {"centred": word == "qc"} for word in ("qc", "ql", "qr", "qj")},
}
_FONT, _LAYOUT = itemgetter(*Font._fields), itemgetter(*Layout._fields)
_ACTIONS = {*_SKIPPED, *_DESTINATIONS, *_BREAKS, *_CHANGES, *_CODE_PAGES, *_ENDNOTE_NUMERALS}
_ACTIONS |= {"*", "ansicpg", "deff"}


def read(data: bytes, name: str) -> Draft:
    """The blocks of an RTF file, with a warning of what was left out or is not final."""
    flow = Flow()
    _RtfWalker(flow).read(parse(data, name))
    return flow.draft(name)


@lru_cache(maxsize=4096)
def _sets(control: Control) -> _Settings:
    """The settings that a control word changes. Read-only."""
    word, given = control
    number, is_on = given or 0, given != 0
    match word:
        case _ if word in _SWITCHES:
            return {_SWITCHES[word]: is_on}
        case "super" | "sub":
            return {"position": word if is_on else "baseline"}
        case "up":
            return {"position": "super" if given is None or given >= _LEAST_RISE else "baseline"}
        case "f" | "s":
            return {"face" if word == "f" else "style": number}
        case "li" | "fi":
            return {"indent" if word == "li" else "first_line": number / _TWIPS_A_POINT}
        case "itap":
            return {"nested": number > 1}
        case "outlinelevel" if number < 9:
            return {"kind": "heading"}
    return _FIXED.get(word, {})


class _RtfWalker:
    def __init__(self, flow: Flow) -> None:
        self._flow = flow
        self._encoding = "cp1252"
        self._fonts: dict[int, Face] = {}
        self._default_font = 0
        self._style_names: dict[int, str] = {}
        self._cells: dict[bool, list[int]] = {}
        """Where the cells of the open row start, and those of a row that is nested in it."""
        self._notes: list[tuple[Group, str | None]] = []
        """They stand in mid-paragraph, so they wait here, with any typed mark, until the end."""
        self._text_boxes: list[Group] | None = []
        """These wait for the paragraph's end. None while they are read."""
        self._layouts: dict[tuple[object, ...], Layout] = {}
        self._endnote_numeral: Numeral = "1"

    def read(self, document: Group) -> None:
        self._read_story(document)
        counts: Counter[bool] = Counter()
        for key, (note, mark) in enumerate(self._notes):
            if mark is None:
                is_endnote = "ftnalt" in numbers(note)
                counts[is_endnote] += 1
                mark = spell(counts[is_endnote], self._endnote_numeral if is_endnote else "1")
            self._flow.start_note(key, mark)
            self._read_story(note)

    def _read_story(self, story: Group) -> None:
        """Read the body, a note or a text box."""
        self._walk(story, _PLAIN_TEXT | _PLAIN_PARAGRAPH)
        self._flow.end_paragraph()
        self._read_text_boxes()

    def _read_text_boxes(self) -> None:
        if boxes := self._text_boxes:
            self._flow.position()
            self._text_boxes = None
            for box in boxes:
                self._read_story(box)
            self._text_boxes = []

    def _walk(self, group: Group, settings: _Settings) -> None:
        optional, unmet = False, _DESTINATIONS
        for item in group:
            if not isinstance(item, Control):
                if isinstance(item, list):
                    self._walk(item, settings.copy())
                else:
                    self._write(self._decoded(item, settings), settings)
            elif not optional and item[0] not in _ACTIONS:
                settings |= _sets(item)
                continue
            elif (word := item.word) in _SKIPPED or (
                optional and word not in _READ_THOUGH_OPTIONAL
            ):
                return
            elif word in unmet:
                if self._take_whole(word, group, settings):
                    return
                unmet = unmet - {word}
            else:
                self._act(item, settings)
            optional = item == ("*", None)

    def _take_whole(self, word: str, group: Group, settings: _Settings) -> bool:
        """Deal with a group that is not running text, and say whether it was such."""
        is_shown = not (settings["hidden"] or settings["deleted"] or settings["struck"])
        if word == "fonttbl":
            self._fonts = destinations.read_fonts(group)
        elif word == "stylesheet":
            self._style_names = destinations.read_style_names(group)
        elif word in ("listtext", "pntext"):
            self._number(text_of(group))
        elif word == "footnote":
            if is_shown and self._flow.note is None:
                note = [item for item in group if item not in _OPENS_NOTE]
                mark = None if _is_counted(note) else self._flow.take_mark(text_of(note))
                self._flow.cite(len(self._notes))
                self._notes.append((note, mark))
        elif word == "shptxt":
            if self._text_boxes is None:
                return False
            self._text_boxes += [group] if is_shown else []
        elif word == "mmath":
            self._flow.write_formula(destinations.equation(group) if is_shown else "")
        elif word == "field":
            return is_shown and self._field(group, settings)
        elif any(text_of(kind).startswith("Equation") for kind in find(group, "objclass")):
            self._flow.write_formula(None if is_shown else "")
        else:
            return False
        return True

    def _field(self, field: Group, settings: _Settings) -> bool:
        """Write a field that stores no result, and say whether it was one."""
        instruction = text_of(next(find(field, "fldinst"), []))
        if formula := equation_field(instruction):
            self._flow.write_formula(formula)
        elif text := symbol_field(instruction) or destinations.form_value(field):
            self._write(text, settings)
        else:
            # This one repeats the mark of an earlier note.
            return "NOTEREF" in instruction and "\\f" in instruction
        return True

    def _number(self, label: str) -> None:
        if label.strip() and self._flow.note is None:
            self._flow.label = None
            self._flow.number(label if any(c.isascii() and c.isalnum() for c in label) else "•")

    def _act(self, control: Control, settings: _Settings) -> None:
        word, number = control
        if word in _CHANGES:
            settings |= _sets(control)
            if number != 0:
                self._flow.warn(TRACKED)
        elif word == "deff":
            self._default_font = number or 0
        elif word == "ansicpg" or word in _CODE_PAGES:
            self._encoding = destinations.encoding(_CODE_PAGES.get(word, number or 0))
        elif word in _ENDNOTE_NUMERALS:
            self._endnote_numeral = _ENDNOTE_NUMERALS[word]
        elif word in ("line", "page", "column"):
            self._flow.break_line(ends_page=word != "line")
        elif word in ("row", "nestrow"):
            self._flow.join_row(self._cells.pop(word == "nestrow", [])[:-1])
        elif word in ("cell", "nestcell"):
            self._read_text_boxes()
            end = self._flow.position()
            self._cells.setdefault(word == "nestcell", [end]).append(end)
        elif word in _BREAKS and not (settings["deleted"] and self._flow.last_character()):
            self._flow.end_paragraph()  # Deleting its mark joins a paragraph to the next.
            self._read_text_boxes()

    def _decoded(self, text: bytearray | str, settings: _Settings) -> str:
        number = settings["face"]
        face = self._fonts.get(self._default_font if number is None else number) or Face()
        if isinstance(text, str):
            decoded = text.encode(errors="replace").decode()  # A surrogate may be left unpaired.
        else:
            decoded = text.decode(face.encoding or self._encoding, "replace")
        return decoded.translate(symbols) if (symbols := symbols_of(face.family)) else decoded

    def _write(self, text: str, settings: _Settings) -> None:
        if settings["hidden"] or settings["deleted"]:
            return
        for nested in (False, settings["nested"]) if settings["in_table"] else ():
            if nested not in self._cells:
                self._cells[nested] = [self._flow.position()]
        if (key := _LAYOUT(settings)) not in self._layouts:
            self._layouts[key] = Layout(*key).styled(self._style_names.get(settings["style"], ""))
        # A paragraph's settings may follow its first words: those of its last words hold.
        self._flow.layout = self._layouts[key]
        self._flow.write(text, Font._make(_FONT(settings)))


def _is_counted(note: Group) -> bool:
    """Whether a note has an automatic mark."""
    return any(_is_counted(item) if type(item) is list else item == _MARK for item in note)
