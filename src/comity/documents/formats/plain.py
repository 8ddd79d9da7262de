"""Plain text: hard-wrapped, one paragraph a line, or one sentence a line."""

import re

from comity.documents.blocks import Block, Draft
from comity.documents.limits import MAX_CHARACTERS, check_size
from comity.errors import InputError
from comity.text.sentences import stops_short

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "cp1252", "mac_roman"]


def read(data: bytes, name: str) -> Draft:
    return read_text(decode(data, name), name)


def decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise InputError(name, "it is not text. Give a PDF, Word, HTML, XML, RTF or text file.")
    return str(match)


def read_text(text: str, name: str) -> Draft:
    check_size(name, len(text), MAX_CHARACTERS, "characters")
    lines = text.splitlines()
    if sum(len(line) > 100 for line in lines) < len(lines) / 50:
        lines = re.split(r"\n\s*\n", "\n".join(lines))
    texts: list[str] = []
    for line in filter(None, (" ".join(line.split()) for line in lines)):
        if texts and stops_short(texts[-1], line):
            texts[-1] += " " + line
        else:
            texts.append(line)
    return Draft([Block(text) for text in texts])
