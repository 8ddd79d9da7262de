"""XML from an untrusted file: bounded in size and depth, with entities and the network off."""

from collections.abc import Callable
from operator import itemgetter
from typing import TypeAlias

from lxml import etree

from comity.documents.formats.markup import MAX_DEPTH, check_markup
from comity.errors import InputError

Element: TypeAlias = etree._Element

children: Callable[[Element], list[Element]] = itemgetter(slice(None))
"""An element's children, which lxml lists sooner than it makes an iterator of them."""


def parse(data: bytes, name: str) -> Element:
    """The root of an XML file. One that is damaged or unsafe is refused."""
    check_markup(len(data), data.count(b"<"), name)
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
    if root.getroottree().docinfo.internalDTD and next(root.iter(etree.Entity), None) is not None:
        raise InputError(
            name,
            "its XML uses entities of its own, which are not expanded, for safety. "
            "Export the judgment without a DTD, or as PDF or Word.",
        )
    return root
