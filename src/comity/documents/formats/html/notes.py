"""Finds a web page's footnotes and the marks that cite them."""

import re
from collections import defaultdict, deque
from itertools import islice

from turbohtml import Document, Element, Text

from comity.documents.formats.html.site import PAGE_MARK_NAMES, names, size, text_of
from comity.documents.formats.markup import integer
from comity.text.patterns import lazy_pattern

_MARK = lazy_pattern(
    r"[\[(]?(?:(?:FN|Footnote|Note):? ?)?(\d{1,4}|[*†‡]{1,3}|[a-z]|[ivxl]{1,7})[\])]?[.:]?",
    re.IGNORECASE,
)
_TYPED_MARK = lazy_pattern(r"\s*\[?(\d{1,4}|\*{1,3})[\].]?\s")
_BACK = lazy_pattern(r"\[?(?:back|return)[\w ]{0,12}\]?|[↩↑^].?", re.IGNORECASE)
_LONGEST_RUN_ON = 1500
"""More characters than this after the last note are another opinion, not the rest of the note."""
_NOTE_ANCHOR = lazy_pattern(r"f(?:t?n|oot)|note|edn", re.IGNORECASE)
_PARAGRAPH_ANCHOR = lazy_pattern(r"(?:p|par|para|paragraph)[-_]?\d+", re.IGNORECASE)
_UNLINKED = "sup, footnotemark, footnote, [class~=footnote], [id=footnote], h2, h3, h4, b, p"
"""What may be a mark, a note or the notes' heading."""
_NOTES_HEADING = lazy_pattern(r"(?:foot|end)?notes:?", re.IGNORECASE)


class Notes:
    """A page's footnotes, whether or not links lead to them. Each is known by its start."""

    def __init__(self, page: Document) -> None:
        self.labels: dict[Element, str] = {}
        """By each note's start: the element that holds it, or the anchor after which it runs."""
        self.marks: dict[Element, Element] = {}
        self.later_paragraphs: dict[Element, Element] = {}
        self.omitted: set[Element] = set()
        """Links back to the text, and the notes' heading."""
        self._follow_links(page)
        self._pair_unlinked(page)
        self._claim_later_paragraphs()

    def _follow_links(self, page: Document) -> None:
        order = {item: place for place, item in enumerate(page.select("a, [id], [name]"))}
        anchors = {item.attr(kind): item for item in reversed(order) for kind in ("id", "name")}
        for link in page.select("a[href*='#']"):
            name = (link.attr("href") or "").partition("#")[2]
            if _PARAGRAPH_ANCHOR.fullmatch(name):
                continue
            target, mark = anchors.get(name), bare_mark(link)
            if mark is None:
                if _BACK.fullmatch(_short_text(link)):
                    self.omitted.add(link)
            elif target and target != link and _looks_like_mark(link, name):
                if order[target] > order[link]:
                    self.marks[link], self.labels[target] = target, mark
                    _drop_typed_mark(target, mark)
                else:
                    self.omitted.add(link)
            elif link in self.labels or target in self.marks:
                self.omitted.add(link)

    def _pair_unlinked(self, page: Document) -> None:
        """Pair marks with the notes that bear the same label. Each opinion counts from 1 again."""
        waiting: dict[str, deque[Element]] = defaultdict(deque)
        under_heading = None
        for element in page.select(_UNLINKED):
            tag, label = element.tag, None
            if tag in ("sup", "footnotemark"):
                if not element.select_one("a") and (mark := bare_mark(element)):
                    waiting[mark].append(element)
            elif tag != "a" and "footnote" in names(element):
                label = element.attr("label") or element.attr("data-label")
            elif (waiting or self.labels) and _NOTES_HEADING.fullmatch(_short_text(element)):
                under_heading = element.parent
                self.omitted.add(element)
            if under_heading and tag == "p" and element.parent == under_heading and len(element):
                typed = _TYPED_MARK.match(element[0].text) if type(element[0]) is Text else None
                if typed and waiting.get(typed[1]):
                    _drop_typed_mark(element, label := typed[1])
            if label and element not in self.labels:
                self.labels[element] = label
                if waiting[label]:
                    self.marks[waiting[label].popleft()] = element

    def _claim_later_paragraphs(self) -> None:
        """Where notes are plain paragraphs, those between two notes belong to the first."""
        firsts = {first: start for start in self.labels if (first := start.closest("p"))}
        for first, start in firsts.items():
            run, following = [], None
            for sibling in first.next_siblings:
                if isinstance(sibling, Element):
                    if (following := firsts.get(sibling)) or sibling.tag not in ("p", "blockquote"):
                        break
                    run.append(sibling)
            label, after = self.labels[start], following and self.labels[following]
            are_consecutive = label.isdecimal() and after == str(integer(label) + 1)
            if are_consecutive or sum(map(size, run)) < _LONGEST_RUN_ON:
                self.later_paragraphs |= dict.fromkeys(run, start)


def bare_mark(element: Element) -> str | None:
    """The note's mark, if that is all that the element holds."""
    match = _MARK.fullmatch(_short_text(element))
    return match[1] if match else None


def _short_text(element: Element) -> str:
    """Its text, unless it has too much markup to be a mark or a heading."""
    return "" if any(islice(element.iter_elements(), 12, 13)) else text_of(element)


def _looks_like_mark(link: Element, target: str) -> bool:
    return bool(
        _NOTE_ANCHOR.search(" ".join([target, link.attr("name") or "", *names(link)]))
        or link.select_one("sup")
        or link.closest("sup")
    ) and PAGE_MARK_NAMES.isdisjoint(names(link))


def _drop_typed_mark(start: Element, label: str) -> None:
    is_empty = not any(start.iter_elements()) and not start.text.strip()
    text = start.next_sibling if is_empty else start[0]
    if isinstance(text, Text) and (typed := _TYPED_MARK.match(text.data)) and typed[1] == label:
        text.data = text.data[typed.end() :]
