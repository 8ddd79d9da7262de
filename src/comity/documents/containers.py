"""Tell a file of many documents from a file of one, by its contents."""

import io
import re
from pathlib import PurePath
from typing import IO, Literal

from comity.documents.spreadsheets import looks_like_table, text_of
from comity.errors import InputError
from comity.text.words import word_set

Container = Literal["zip", "tar", "workbook", "table"]

HEAD_BYTES = 65_536
"""How much of a file's start is needed."""
ZIP = (b"PK\x03\x04", b"PK\x05\x06")

LINES_SUFFIXES = word_set(".jsonl .ndjson")
_TABLE_SUFFIXES = word_set(".csv .tsv .tab")
_COMPRESSED_SUFFIX = re.compile(r"(?i)\.(?:gz|bz2|xz)$")
_SHEET_SUFFIXES = word_set(".xls .xlsx .xlsm .xlsb .ods .numbers")
_ZIPPED_DOCUMENT_SUFFIXES = word_set(".docx .docm .doc .odt")
DOCUMENT_SUFFIXES = _ZIPPED_DOCUMENT_SUFFIXES | word_set("""
    .pdf .wpd .rtf .txt .md .html .htm .xhtml .mht .mhtml .xml .tif .tiff .png .jpg .jpeg
""")
INPUT_SUFFIXES = word_set(".json .zip .tar .tgz .gz .bz2 .xz").union(
    DOCUMENT_SUFFIXES, LINES_SUFFIXES, _TABLE_SUFFIXES, _SHEET_SUFFIXES
)
_DOCUMENT_PARTS = {"[Content_Types].xml", "_rels/.rels", "word/document.xml", "mimetype"}
_OTHER_ARCHIVE = (b"Rar!\x1a\x07", b"7z\xbc\xaf\x27\x1c")
_JSON_LIST = re.compile(r'\s*\[\s*\{\s*"')
_NOT_A_TABLE = re.compile(r"\s*+(?:%PDF-|\{\\rtf|<[!?a-zA-Z]|\[?\s*\{\s*\")|[^\0]{0,16}\0")


def container_kind(head: bytes, file: IO[bytes], name: str) -> Container | None:
    """What holds the file's documents, or None if it is one. One that is not read is refused.

    `head` is the file's start. `file` is used only if that is a zip's, and must then be seekable.
    """
    suffix = PurePath(_COMPRESSED_SUFFIX.sub("", name)).suffix.lower()
    if head.startswith(_OTHER_ARCHIVE):
        raise InputError(name, "it is a RAR or 7-Zip archive. Unpack it, or make a zip.")
    if head.startswith(b"ustar", 257) and b"\0" in head[:257]:
        return "tar"
    if head.startswith(ZIP):
        kind = _zip_kind(file, name, suffix)
    else:
        kind = "table" if _is_table(text_of(head), suffix) else None
    if suffix in _SHEET_SUFFIXES and kind not in ("workbook", "table"):
        raise InputError(
            name,
            "it is a spreadsheet of a kind that Comity does not read, or has a password. "
            "Save it as .xlsx or CSV, with no password.",
        )
    return kind


def refuse_container(contents: bytes | str, name: str) -> None:
    """Refuse a table, an archive or a JSON list where one document is expected."""
    if isinstance(contents, str):
        start = contents[:HEAD_BYTES]
        kind = "table" if _is_table(start, "") else None
    else:
        start = text_of(contents[:100])
        kind = container_kind(contents[:HEAD_BYTES], io.BytesIO(contents), name)
    if kind in ("zip", "tar"):
        what, each = "an archive", "file"
    elif kind is not None:
        what, each = "a table", "row"
    elif _JSON_LIST.match(start):
        what, each = "a list", "record"
    else:
        return
    raise InputError(
        name,
        f"it is {what}, not one document. Give one {each} of it, "
        f"or give it as a batch for a result a {each}.",
    )


def _is_table(start: str, suffix: str) -> bool:
    if _NOT_A_TABLE.match(start):
        return False
    return suffix in _TABLE_SUFFIXES or looks_like_table(start)


def _zip_kind(file: IO[bytes], name: str, suffix: str) -> Container | None:
    """Word, OpenDocument and Excel files are zips too."""
    from zipfile import BadZipFile, ZipFile

    try:
        with ZipFile(file) as archive:
            members = set(archive.namelist())
            # Cut short, a zip may end with another that it holds, and pass for that one.
            if members and all(info.header_offset for info in archive.infolist()):
                raise BadZipFile
    except (BadZipFile, OSError, ValueError, NotImplementedError) as error:
        if suffix in _ZIPPED_DOCUMENT_SUFFIXES:
            return None  # Its reader will say what is wrong.
        raise damaged(name) from error
    if "xl/workbook.xml" in members:
        return "workbook"
    return None if members & _DOCUMENT_PARTS else "zip"


def damaged(name: str) -> InputError:
    """The refusal of a file that cannot be unpacked."""
    return InputError(name, "it is damaged or cut short. Download it again.")
