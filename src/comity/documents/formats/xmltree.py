"""XML from an untrusted file: bounded in size and depth, with entities and the network off."""

from typing import TypeAlias

from lxml import etree

from comity.documents.validation import check_size
from comity.errors import InputError

Element: TypeAlias = etree._Element

MAX_BYTES = 100_000_000
MAX_TAGS = 5_000_000
MAX_DEPTH = 256
"""libxml2's own limit, which keeps the recursive readers inside Python's stack."""


def parse(data: bytes, name: str) -> Element:
    """The root of an XML file. One that is damaged or unsafe is refused."""
    check_markup(data, name)
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        if "depth" in error.msg:
            problem = f"its XML is nested more than {MAX_DEPTH} deep, which no judgment is"
        else:
            problem = f"its XML is damaged ({error.msg})"
        raise InputError(name, f"{problem}. Download or export the judgment again.") from error
    if next(root.iter(etree.Entity), None) is not None:
        raise InputError(
            name,
            "its XML uses entities of its own, which are not expanded, for safety. "
            "Export the judgment without a DTD, or as PDF or Word.",
        )
    return root


def check_markup(data: bytes, name: str, opener: bytes = b"<") -> None:
    """Refuse markup that would take too much time or memory. `opener` starts each of its tags."""
    check_size(name, len(data), MAX_BYTES, "bytes of markup")
    check_size(name, data.count(opener), MAX_TAGS, "tags")


def local_name(element: Element) -> str:
    """The tag without its namespace, which differs between versions of a standard."""
    return element.tag.rpartition("}")[2]
