"""Turns a web page's bytes into the elements that a browser would make of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import cast

import turbohtml
from turbohtml import Comment, Document, Element
from turbohtml.convert import css_specificity
from turbohtml.cssom import StyleSheet

from comity.documents.formats import plain
from comity.documents.formats.css import as_style, declarations
from comity.documents.formats.html.site import without_site_head
from comity.documents.formats.markup import check_markup
from comity.documents.validation import check_size

MAX_STYLE_TESTS = 500_000_000
"""Each rule of a style sheet is tried on each element."""

_XML_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,40}encoding=["']([\w-]+)""")
_XHTML = re.compile(rb"<\?xml|xmlns")
_PRE_OPENS_LINE = re.compile(rb"<pre\b[^<>]*>(?=\r?\n)")
_SELF_CLOSED = re.compile(rb"<(?!br\b)([a-z][\w:-]*+)((?:\s[^<>]*)?)/>")


def parse(
    data: bytes, name: str, encoding: str | None = None, sheets: Sequence[str] = ()
) -> Document:
    """The page, with what its style sheets say in each element's `style`.

    `encoding` and `sheets` are what came with the page, as in a web archive.
    """
    check_markup(len(data), tags := data.count(b"<"), name)
    if declared := _XML_ENCODING.match(data):
        encoding = encoding or declared[1].decode()
    if _XHTML.search(data, 0, 1024):
        data = _SELF_CLOSED.sub(rb"<\1\2></\1>", data)  # HTML's parser would leave <title/> open.
    # The standard drops a line end after <pre>, but text may run on from the <pre> before.
    data = _PRE_OPENS_LINE.sub(rb"\g<0>\n", without_site_head(data))
    try:
        page = turbohtml.parse(data, encoding=encoding, positions=False)
    except LookupError:
        page = turbohtml.parse(data, positions=False)
    # A page that was saved again keeps its old declaration, but only UTF-8 is valid as UTF-8.
    if b"\0" in data[:100] or _is_utf8(data) != (page.encoding == "UTF-8" or data.isascii()):
        page = turbohtml.parse(plain.decode(data, name), positions=False)
    own = [style.text for style in page.select("style:not([media=print])")]
    _apply_styles(page.remove("template"), [*sheets, *own], tags, name)
    for comment in cast(list[Comment], page.xpath("//comment()")):
        comment.extract()
    cast(Element, page.root).normalize()  # A comment may have split a text.
    return page


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _apply_styles(page: Document, sheets: list[str], tags: int, name: str) -> None:
    rules = sorted((rule for sheet in sheets for rule in _rules(sheet)), key=lambda rule: rule[0])
    check_size(name, len(rules) * tags, MAX_STYLE_TESTS, "pairs of a style rule and a tag")
    normal: dict[Element, dict[str, str]] = defaultdict(dict)
    important: dict[Element, dict[str, str]] = defaultdict(dict)
    for (is_important, *_), selector, declared in rules:
        with suppress(ValueError, RecursionError):  # A browser skips a selector that it cannot use.
            for element in page.select(selector):
                (important if is_important else normal)[element] |= declared
    for element in page.select("font[face]"):
        normal[element].setdefault("font-family", element.attr("face") or "")
    for element in normal.keys() | important.keys():
        found = normal[element] | declarations(element.attr("style") or "") | important[element]
        element.attrs["style"] = as_style(found)


def _rules(sheet: str) -> Iterator[tuple[tuple[int, ...], str, dict[str, str]]]:
    """Each selector with the properties that are read, after its weight in the cascade."""
    for rule in StyleSheet(sheet).rules:
        text, style = rule.selector_text, rule.style
        for is_important in (False, True):
            chosen = (key for key in style if style.important(key) == is_important)
            if declared := declarations(";".join(f"{key}:{style[key]}" for key in chosen)):
                for selector in [text] if "(" in text or "[" in text else text.split(","):
                    with suppress(ValueError):
                        yield (is_important, *max(css_specificity(selector))), selector, declared
