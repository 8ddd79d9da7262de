"""Find the quotations that stand as paragraphs of their own."""

import re
from collections.abc import Sequence
from itertools import pairwise

from comity.documents.labels import ENUMERATOR, read_label
from comity.documents.passages import Passage
from comity.text.courts.matter import QUOTATION_LEAD, RESULT_WORD

QUOTATION_MARKS = {"“": "”", '"': '"', "‘": "’", "«": "»"}
_LONGEST_QUOTATION = 60  # In paragraphs.


def mark_quotations(passages: Sequence[Passage]) -> None:
    at = 0
    while at < len(passages):
        end = _end_of_marked(passages, at) or _end_of_indented(passages, at)
        if end is None and passages[at].kind == "quotation":
            end = at + 1
        for passage in passages[at : end or at]:
            passage.style = "quotation"
        at = end or at + 1


def mark_bare_quotations(passages: Sequence[Passage]) -> None:
    """Among numbered paragraphs, what follows "she said:" without a number of its own is quoted.

    So are the paragraphs that go on from it under another judgment's numbers.
    """
    reached = None
    for before, passage in pairwise(passages):
        label = None if passage.label_length else read_label(passage.text)
        is_led = before.leads_in and QUOTATION_LEAD.search(before.text[-80:])
        goes_on = label and reached and label.value > reached
        is_bare = passage.style == "body" and not passage.label_length and not passage.byline
        reached = None
        if is_bare and (goes_on or (is_led and not RESULT_WORD.search(passage.text[:80]))):
            # The court's own lists follow such words too.
            if label and label.value > 1:
                passage.style, reached = "quotation", label.value
            elif not ENUMERATOR.match(passage.text):
                passage.style = "quotation"


def _end_of_marked(passages: Sequence[Passage], start: int) -> int | None:
    """The end of a quotation that opens with a mark at `start` and ends a passage."""
    opener = passages[start].text[0]
    if opener not in QUOTATION_MARKS:
        return None
    closer = QUOTATION_MARKS[opener]
    for at in range(start, min(start + _LONGEST_QUOTATION, len(passages))):
        text = passages[at].text
        ends_there = closer in text[-3:] or _closes_before_source(text, closer)
        if at == start:
            if ends_there:
                is_led = start > 0 and passages[start - 1].leads_in
                return at + 1 if is_led or text.count(closer) <= 1 + (opener == closer) else None
            if _is_balanced(text, opener, closer):
                return None
        elif ends_there and (text[0] == opener or not _is_balanced(text, opener, closer)):
            if text[0] != opener or not passages[at - 1].leads_in:
                return at + 1
            break
        elif passages[at].byline or (text[0] == opener and passages[at - 1].leads_in):
            break
    return start + 1


def _closes_before_source(text: str, closer: str) -> bool:
    """As in: ... of the Act.” (emphasis added)"""
    after = text[-80:].rpartition(closer)
    return (
        bool(after[1])
        and after[2].startswith((" (", " ["))
        and after[2].rstrip(".").endswith((")", "]"))
    )


def _is_balanced(text: str, opener: str, closer: str) -> bool:
    if opener == "‘":  # Its partner is also the apostrophe.
        return text.count(opener) == len(re.findall(r"’(?![a-z])(?<!s’)", text))
    return (
        text.count(opener) % 2 == 0
        if opener == closer
        else text.count(opener) == text.count(closer)
    )


def _end_of_indented(passages: Sequence[Passage], start: int) -> int | None:
    """The end of an indented extract that the passage before `start` introduces."""
    first = passages[start]
    if not first.indent or not start or first.indent <= passages[start - 1].indent:
        return None
    lead = passages[start - 1].text
    if not passages[start - 1].leads_in or RESULT_WORD.search(first.text[:80]):
        return None
    # The court's own lists are indented too.
    if ENUMERATOR.match(first.text) and not QUOTATION_LEAD.search(lead[-120:]):
        return None
    end = start + 1
    while end < len(passages) and passages[end].indent > passages[start - 1].indent:
        end += 1
    return end
