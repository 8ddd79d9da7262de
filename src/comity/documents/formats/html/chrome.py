"""Tells the judgment on a web page from the site around it."""

from lxml import etree

from comity.documents.blocks import Block
from comity.documents.formats.css import declarations
from comity.documents.formats.xmltree import Element
from comity.text.courts import sites

_NEVER_TEXT = {
    "head", "title", "script", "style", "noscript", "template", "svg", "iframe", "object",
    "button", "select", "textarea", "nav", "dialog", "del", "xml",
}  # fmt: skip
_EDGE = 12
"""A site's head and foot lie within this many blocks of the page's ends."""


def names(element: Element) -> list[str]:
    """The tag, id and classes, any of which may say what the element is."""
    return [element.tag, *element.get("id", "").split(), *element.get("class", "").split()]


def text_of(element: Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


def without_site_head(page: str) -> str:
    """Drop the body's start where a comment in the source says that the judgment follows."""
    head, comment, judgment = page.partition(sites.HEAD_END_COMMENT)
    body = head.lower().find("<body")
    return f"{head[:body]}<body>{judgment}" if comment and body >= 0 else page


def find_judgment(root: Element) -> list[Element]:
    """The elements that hold the judgment: a known site's, the page's main one, or the page."""
    named: dict[str, list[Element]] = {name: [] for name in (*sites.CONTAINERS, "main")}
    for element in root.iter():
        for name in named.keys() & names(element):
            if not named[name] or named[name][-1] not in element.iterancestors():
                named[name].append(element)
    # A short element of the same name is more likely a label than the judgment.
    least = min(size(root) // 4, 2000)
    return next((found for found in named.values() if sum(map(size, found)) > least), [root])


def is_chrome(element: Element, page_size: int) -> bool:
    if element.tag in _NEVER_TEXT:
        return True
    style = element.get("style", "")
    marked = (
        element.get("hidden") is not None
        or element.get("role") in sites.CHROME_ROLES
        or ("none" in style and declarations(style).get("display") == "none")
        or any(map(sites.CHROME_NAMES.fullmatch, names(element)))
    )
    # A tag left unclosed may hold the whole judgment.
    return marked and size(element) < page_size / 2


def trim(blocks: list[Block]) -> list[Block]:
    """Cut the head and foot that older sites set apart by nothing but their words."""
    heads = [i for i, block in enumerate(blocks[:_EDGE]) if sites.HEAD_ENDS.match(block.text)]
    kept = blocks[heads[-1] + 1 :] if heads else blocks
    feet = (
        index
        for index in range(max(len(kept) - _EDGE, 0), len(kept))
        if sites.FOOT_STARTS.match(kept[index].text)
    )
    end = next(feet, len(kept))
    kept = kept[:end] + [block for block in kept[end:] if block.kind == "footnote"]
    return [block for block in kept if not sites.NOTICES.fullmatch(block.text)]


def size(element: Element) -> int:
    return len(etree.tostring(element, method="text", encoding=str, with_tail=False))
