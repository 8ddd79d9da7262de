"""What the readers of marked-up files share: limits of size, and tags and their numbers."""

import re
from typing import TYPE_CHECKING

from comity.documents.validation import check_size

if TYPE_CHECKING:  # lxml is slow to import, and RTF and HTML do without it.
    from comity.documents.formats.xmltree import Element

MAX_BYTES = 100_000_000
MAX_TAGS = 5_000_000
MAX_DEPTH = 256
"""libxml2's own limit, which keeps the recursive readers inside Python's stack."""

_INTEGER = re.compile(r"\s*[-+]?\d{1,9}\s*")


def check_markup(size: int, tags: int, name: str) -> None:
    """Refuse markup whose bytes or tags would take too much time or memory."""
    check_size(name, size, MAX_BYTES, "bytes of markup")
    check_size(name, tags, MAX_TAGS, "tags")


def local_name(element: "Element") -> str:
    """The tag without its namespace, which differs between versions of a standard."""
    return element.tag.rpartition("}")[2]


def integer(text: str | None, default: int = 0) -> int:
    """An attribute's number, or `default` if it has none."""
    return int(text) if text and _INTEGER.fullmatch(text) else default
