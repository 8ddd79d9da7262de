"""Tells the judgment on a web page from the site around it."""

import re
from functools import lru_cache

from turbohtml import Document, Element, Node

from comity.documents.blocks import Block
from comity.documents.formats.css import declarations

_NEVER_TEXT = {
    "head", "title", "script", "style", "noscript", "template", "svg", "iframe", "object",
    "button", "nav", "dialog", "xml", "noframes", "noembed", "datalist", "rt", "rp",
}  # fmt: skip
_EDGE = 12
"""A site's head and foot lie within this many blocks of the page's ends."""
_LONGEST_LINK = 300
_CONTAINERS = (
    "documentcontent",  # CanLII, and the Canadian courts' own sites
    "originalDocument",
    "opinion-content",  # CourtListener
    "the-document",  # AustLII
    "judgment",  # Find Case Law
    "document-content",  # the African LIIs
    "casebody",  # Caselaw Access Project
    "gs_opinion",  # Google Scholar
    "main",
)
"""The id or class of the element that holds the judgment, the surest first."""
_BOILERPLATE_NAMES = re.compile(
    r"(?:site|page|global|main)?[-_]?(?:footer|nav|navbar|navigation|menu|breadcrumbs?|toolbar)"
    r"|(?:site|global)[-_]?header|side-?bar|cookies?(?:[-_]\w+)?|skip[-_]?links?|share|social"
    r"|sr-only|visually-?hidden|unselectable|dropdown-menu|modal",
    re.IGNORECASE,
)
"""A whole id or class that marks a site's menus and notices."""
_HIDDEN = (
    "[hidden], [role]:is([role=banner], [role=navigation], [role=contentinfo], [role=search],"
    " [role=complementary], [role=dialog], [role=alert]),"
    " div:is([title=header], [title=footer], [id^='Table of Contents'])"
)
"""The last are the running heads and generated contents in a page that LibreOffice saved."""
_HEAD_END_COMMENT = b"<!--make_database header end-->"
"""AustLII's software, which most legal information institutes run, writes it above the judgment."""
_HEAD_ENDS = re.compile(
    r"You are here:|\[(?:New search|Database Search|Home)\]|Last Updated: \d"
    r"|\[?Download original files\]?$"
)
"""Opens one of the last lines of the site's head, where nothing in the markup sets it apart."""
_FOOT_STARTS = re.compile(r"\w{2,5}LII: ?(?:Copyright Policy|Terms of Use|Feedback|Disclaimers)")
PAGE_MARK_NAMES = {"star-pagination", "page-label", "page-number", "gsl_pagenum", "gsl_pagenum2"}
"""The tag or class of the mark at which a reporter's page begins."""
_NOTICES = re.compile(
    r"(?i)\[?(?:back|return) to (?:top|[\w ]{0,20}(?:list|index|results))\]?"
    r"|this opinion is uncorrected\b.*"
)
"""A whole paragraph that a publisher adds."""
_CREDIT = re.compile(r"(?:.{0,10}\| ?)?(?:Published|Transformed|Digiti[sz]ed) by [A-Z].{0,120}")


def names(element: Element) -> list[str]:
    """The tag, id and classes, any of which may say what the element is."""
    return f"{element.tag} {element.attr('id', '')} {element.attr('class', '')}".split()


def text_of(element: Element) -> str:
    """All of an element's text, with single spaces."""
    return " ".join(element.text.split())


def without_site_head(page: bytes) -> bytes:
    """Drop the body's start where a comment in the source says that the judgment follows."""
    head, comment, judgment = page.partition(_HEAD_END_COMMENT)
    body = head.lower().find(b"<body") if comment else -1
    return b"%b<body>%b" % (head[:body], judgment) if body >= 0 else page


def prompts(page: Document) -> list[str]:
    """What a page asks of its visitor by its controls, in the words that it would use."""
    asked = {"Log in": "input[type=password]", "Captcha": "[class*=captcha]"}
    return [words for words, selector in asked.items() if page.select_one(selector)]


def link_texts(holders: list[Element]) -> list[str]:
    """The words of each link to another page."""
    links = (link for holder in holders for link in holder.select("a[href]:not([href^='#'])"))
    distinct = {link.attr("href"): link for link in links}.values()
    return [text for link in distinct if len(text := text_of(link)) < _LONGEST_LINK]


def find_judgment(page: Document) -> list[Element]:
    """The elements that hold the judgment: a known site's, the page's main one, or the page."""
    named: dict[str, list[Element]] = {name: [] for name in _CONTAINERS}
    for element in page.select("[id], [class], main, casebody, judgment"):
        for name in named.keys() & names(element):
            if not named[name] or named[name][-1] not in element.ancestors:
                named[name].append(element)
    # A short element of the same name is more likely a label than the judgment.
    least = min(size(page) // 4, 2000)
    large = (found for found in named.values() if sum(map(size, found)) > least)
    return next(large, None) or page.select("html")[:1]


def boilerplate(holder: Element) -> set[Element]:
    """The elements in it that are hidden, or are one of the site's menus or notices."""
    marked = holder.select(_HIDDEN)
    for element in holder.select("[style*=none]"):
        if declarations(element.attr("style")).get("display") == "none":
            marked.append(element)
    for element in holder.iter_elements():
        if _names_boilerplate(element.tag, element.attr("id"), element.attr("class")):
            marked.append(element)
    # A tag left unclosed may hold the whole judgment.
    most = size(holder) / 2
    return {*holder.iter_elements(_NEVER_TEXT), *(item for item in marked if size(item) < most)}


@lru_cache(maxsize=1024)
def _names_boilerplate(*names: str | None) -> bool:
    return any(map(_BOILERPLATE_NAMES.fullmatch, " ".join(filter(None, names)).split()))


def trim(blocks: list[Block]) -> list[Block]:
    """Cut the head and foot that older sites set apart by nothing but their words."""
    heads = [i for i, block in enumerate(blocks[:_EDGE]) if _HEAD_ENDS.match(block.text)]
    kept = blocks[heads[-1] + 1 :] if heads else blocks
    feet = (
        index
        for index in range(max(len(kept) - _EDGE, 0), len(kept))
        if _FOOT_STARTS.match(kept[index].text)
    )
    end = next(feet, len(kept))
    kept = kept[:end] + [block for block in kept[end:] if block.kind == "footnote"]
    credits = [block for block in (*kept[:_EDGE], *kept[-_EDGE:]) if _CREDIT.fullmatch(block.text)]
    return [block for block in kept if block not in credits and not _NOTICES.fullmatch(block.text)]


def size(node: Node) -> int:
    """How many characters of text it holds."""
    return len(node.text)
