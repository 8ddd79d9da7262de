"""The syntax of RTF: groups in braces, which hold control words and text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from comity.documents.formats.markup import MAX_DEPTH, check_markup
from comity.errors import InputError

_TOKEN = re.compile(
    rb"""(?xs) [^\\{}]+ | [{}] | \\u-?\d{1,10}[ ]? | \\uc(?![a-zA-Z])(?:-?\d{1,10})?[ ]?
    | (?:\\(?!u[-\d]|uc(?![a-zA-Z])) [a-zA-Z]{1,32}+ (?:-?\d{1,10})?+ [ ]?){1,64}+
    | (?:\\'[0-9a-fA-F]{2})+ | \\."""
)
"""A row of control words is one token, since a file repeats the same few rows. `u` and `uc`, which
bear on how the next tokens are read, stand alone."""
_CONTROL = re.compile(r"\\([a-zA-Z]+|.)(-?\d+)?", re.DOTALL)
_BINARY = re.compile(rb"\\bin(\d{1,10}) ?")
_CHARACTERS = {
    "tab": "\t", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’",
    "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "qmspace": " ",
    "~": "\xa0", "_": "-", "\\": "\\", "{": "{", "}": "}",
}  # fmt: skip
_NEVER_A_FALLBACK = ("u", "par", "cell")
"""Where one of these follows a Unicode character, the writer has left its fallback out."""


class Control(NamedTuple):
    """A control word, such as `li720`."""

    word: str
    number: int | None = None


Group: TypeAlias = list["Control | Group | bytearray | str"]
"""Bytes are text in the encoding of the font that is then in force."""


def parse(data: bytes, name: str) -> Group:
    """The groups of a file. Unicode characters and those that have a name become strings."""
    check_markup(len(data), max(data.count(b"\\"), data.count(b"{")), name)
    # RTF should be ASCII, but scripts write UTF-8 into it unescaped.
    is_utf8 = not data.isascii() and "\ufffd" not in data.decode(errors="replace")
    group: Group = []
    # Each Unicode character is followed by this many others, for readers that lack Unicode.
    fallback_length, to_skip = 1, 0
    outer: list[tuple[Group, int]] = []
    for token in _TOKEN.findall(_without_binary(data)):
        if token == b"{":
            if len(outer) == MAX_DEPTH:
                problem = f"its RTF is nested more than {MAX_DEPTH} deep. Save it again as .docx."
                raise InputError(name, problem)
            outer.append((group, fallback_length))
            group, to_skip = [], 0
            outer[-1][0].append(group)
        elif token == b"}":
            group, fallback_length = outer.pop() if outer else (group, fallback_length)
            to_skip = 0
        elif (is_typed := token[:1] != b"\\") or (token[:2] == b"\\'" and token[2:]):
            if is_typed:
                raw = token.replace(b"\n", b"").replace(b"\r", b"")
            else:
                raw = bytes.fromhex(token.decode().replace("\\'", ""))
            if to_skip:
                raw, to_skip = raw[to_skip:], max(to_skip - len(raw), 0)
            _add_text(group, raw.decode(errors="ignore") if is_typed and is_utf8 else raw)
        else:
            controls = _controls(token)
            while to_skip and controls and head(controls[:1]) not in _NEVER_A_FALLBACK:
                controls, to_skip = controls[1:], to_skip - 1
            first = controls[0] if controls else None
            if type(first) is Control and first.word == "u" and first.number is not None:
                _add_text(group, chr(first.number % 0x10000))
                to_skip = fallback_length
            elif type(first) is Control and first.word == "uc":
                fallback_length = max(first.number or 0, 0)
            elif controls:
                group += controls
                to_skip = 0
    if outer:
        raise InputError(name, "the RTF file is cut short. Download or save it again.")
    return group


@lru_cache(maxsize=4096)
def _controls(token: bytes) -> Group:
    """The control words of a token, and the characters that have a name. Read-only."""
    return [
        _CHARACTERS.get(word) or Control(word, int(number) if number else None)
        for word, number in _CONTROL.findall(token.decode("latin-1"))
    ]


def _without_binary(data: bytes) -> bytes:
    """Drop the raw bytes that follow `bin`, which may look like braces."""
    pieces, position = [], 0
    while found := _BINARY.search(data, position):
        before = data[position : found.start()]
        is_typed = (len(before) - len(before.rstrip(b"\\"))) % 2  # Its backslash is escaped.
        pieces.append(before + (found[0] if is_typed else b"\\bin "))
        position = found.end() + (0 if is_typed else int(found[1]))
    return b"".join([*pieces, data[position:]])


def head(group: Group) -> str:
    """The control word that says what a group holds."""
    return next((item.word for item in group[:2] if type(item) is Control and item.word != "*"), "")


def find(group: Group, word: str, depth: int = 4) -> Iterator[Group]:
    """The outermost groups with this head, down to this depth."""
    for item in group if depth else ():
        if isinstance(item, list):
            yield from [item] if head(item) == word else find(item, word, depth - 1)


def numbers(group: Group) -> dict[str, int]:
    """The control words of a group itself, with their numbers."""
    return {item.word: item.number or 0 for item in group if isinstance(item, Control)}


def text_of(group: Group) -> str:
    """A group's text, in the Western encoding and without its optional groups."""
    pieces = []
    for item in group:
        if isinstance(item, list):
            pieces.append("" if item[:1] == [Control("*")] else text_of(item))
        elif not isinstance(item, Control):
            pieces.append(item if isinstance(item, str) else item.decode("cp1252", "replace"))
    return "".join(pieces).encode(errors="replace").decode()


def _add_text(group: Group, text: bytes | str) -> None:
    """Join the two bytes, or the two surrogates, that one character may take."""
    last = group[-1] if group else None
    if isinstance(text, bytes) and isinstance(last, bytearray):
        last += text
    elif isinstance(text, str) and isinstance(last, str) and "\ud800" <= last < "\udc00" <= text:
        group[-1] = (last + text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    elif text:
        group.append(bytearray(text) if isinstance(text, bytes) else text)
