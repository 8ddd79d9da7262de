"""A web page that a browser or Word saved as one file (.mht). An e-mail has the same form."""

from email import message_from_bytes
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message
from typing import cast

from turbohtml import Document

from comity.documents.blocks import Draft
from comity.documents.formats import html, plain
from comity.documents.formats.html.parse import parse
from comity.documents.validation import check_size
from comity.errors import InputError

MAX_PARTS = 10_000
_MOST_FRAMES = 20
_MOST_LINES = 5_000_000


def read(data: bytes, name: str) -> Draft:
    """The blocks of the saved page or, if it has frames, of the one with the most text."""
    check_size(name, data.lower().count(b"\ncontent-type:"), MAX_PARTS, "parts")
    check_size(name, max(data.count(b"\n"), data.count(b"\r")), _MOST_LINES, "lines")
    # Python joins a line that ends in "=" only if nothing but a line feed follows.
    lines = data.removeprefix(b"\xef\xbb\xbf").lstrip().splitlines()
    try:
        message = message_from_bytes(b"\n".join(line.rstrip(b" \t") for line in lines))
        parts = list(message.walk())
    except RecursionError as error:
        raise InputError(name, "its parts are nested too deeply. Save the page again.") from error
    if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in message.defects):
        raise InputError(name, "it is cut short. Download or save the page again.")
    if message.get_content_type() == "multipart/mixed" and any(p.get_filename() for p in parts):
        raise InputError(name, "it is an e-mail with attachments. Save them, and give those.")
    sheets = [_content(part).decode(errors="replace") for part in _of_type(parts, "text/css")]
    pages = [
        parse(_content(part), name, part.get_content_charset(), sheets)
        for part in _of_type(parts, "text/html", "application/xhtml+xml")[:_MOST_FRAMES]
    ]
    if pages:
        return html.read_page(max(pages, key=_shown_length), name)
    for part in _of_type(parts, "text/plain"):
        return plain.read(_content(part), name)
    raise InputError(name, "it is a web archive with no page in it. Save the page again.")


def _of_type(parts: list[Message], *types: str) -> list[Message]:
    return [part for part in parts if part.get_content_type() in types]


def _content(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _shown_length(page: Document) -> int:
    texts = cast(list[str], page.xpath("//body//text()[not(parent::script or parent::style)]"))
    return sum(len(text.strip()) for text in texts)
