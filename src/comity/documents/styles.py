"""Tell headings and quotations from the court's running text."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from comity.documents.passages import ENUMERATOR, Passage
from comity.documents.phrases import FINITE_VERB, PLAIN_HEADING, RESULT_WORD
from comity.text.patterns import lazy_pattern

_DIVISION = re.compile(r"(?:[IVX]{1,5}|[A-H]|\d)\.?|[*\s]+")
_LONGEST_HEADING = 300
_MOST_WORDS = 14  # Of a heading that has no number, or that ends as a sentence does.
_QUOTATION_MARKS = {"“": "”", '"': '"', "‘": "’", "«": "»"}
_NOT_APOSTROPHE = re.compile(r"’(?![a-z])(?<!s’)")
_SOURCE = re.compile(r" [(\[].*[)\]]\.*")  # As in: ... of the Act.” (emphasis added)
_LONGEST_QUOTATION = 60  # In paragraphs.
_QUOTATION_LEAD = lazy_pattern(
    r"(?i)\b(?:said|says?|stat(?:ed|es|ing)|held|observ(?:ed|es|ations?)|provid(?:ed|es|ing)|reads?"
    r"|wrote|noted|explained|put it|remarked|passage|in (?:these|the following) (?:terms|words))\b"
)


def mark_styles(passages: Sequence[Passage]) -> None:
    """Set each passage's style, as far as that can be told before the numbers are known."""
    _mark_quotations(passages)
    # Notes that were typed without full stops would otherwise be all headings.
    is_punctuated = sum(2 * p.words if p.is_closed else -p.words for p in passages) > 0
    in_list = False
    for passage, following in zip_longest(passages, passages[1:]):
        text = passage.text
        if passage.words > _MOST_WORDS and text[-1] == "." and passage.kind != "heading":
            in_list = False  # A plain sentence, as most passages are.
            continue
        may_head = passage.style != "quotation" and len(text) <= _LONGEST_HEADING
        if may_head and _is_heading(passage, following, in_list or not is_punctuated):
            passage.style = "heading"
        in_list = (
            passage.style != "heading"
            and not passage.byline
            and (
                passage.leads_in
                or text.endswith((";", ",", " and", " or"))
                or (in_list and (not passage.is_closed or text.endswith("?")))
            )
        )


def settle_styles(passages: Sequence[Passage]) -> None:
    """Correct the styles now that the numbers are known: a numbered paragraph is the court's."""
    overran = False
    for passage in passages:
        if passage.label_length:
            overran = passage.style == "quotation"
            if overran or (passage.style == "heading" and passage.is_closed):
                passage.style = "body"
        elif overran and passage.style == "quotation" and passage.kind != "quotation":
            overran = passage.text[0] not in _QUOTATION_MARKS and not passage.indent
            passage.style = "body" if overran else "quotation"
    if any(passage.label_length for passage in passages):
        _mark_bare_quotations(passages)


def _is_heading(passage: Passage, following: Passage | None, needs_proof: bool) -> bool:
    text = passage.text
    if passage.kind == "heading":
        return not (passage.words < 9 and _states_result(text) and not ENUMERATOR.match(text))
    if _DIVISION.fullmatch(text):
        return True
    if following is None or passage.words > 40:
        return False
    enumerator = ENUMERATOR.match(text)
    title = text[enumerator.end() :] if enumerator else text
    if not title or not (title[0].isupper() or (title[0] in '“‘"' and passage.emphasised)):
        return False
    if passage.words < 7 and PLAIN_HEADING.fullmatch(title):
        return True
    has_stop = text.endswith((".", ":"))
    if has_stop and not (passage.emphasised or (title.isupper() and enumerator)):
        return False
    if _states_result(title) and (passage.words < 9 or not enumerator):
        return False
    is_title = passage.words <= _MOST_WORDS and not FINITE_VERB.search(title)
    if has_stop:
        return is_title
    if passage.emphasised or (title.isupper() and not needs_proof):
        return not text.endswith((";", ","))
    if needs_proof or text.endswith((",", " and", " or", "—", "-")) or following.text[0].islower():
        return False
    if passage.is_closed:
        return text.endswith("?") and bool(enumerator) and text[0].isupper()
    if enumerator:
        longest = 16 if FINITE_VERB.search(title) and "hether" not in title else 30
        has_two_sentences = ". " in title[8:].replace("v. ", "").replace("o. ", "")
        return passage.words <= longest and not has_two_sentences
    return is_title


def _states_result(text: str) -> bool:
    return bool(RESULT_WORD.search(text)) and not text.endswith("?")


def _mark_quotations(passages: Sequence[Passage]) -> None:
    end = 0
    for at, first in enumerate(passages):
        is_quotation = first.kind == "quotation"
        if at >= end and (is_quotation or first.indent or first.text[0] in _QUOTATION_MARKS):
            end = (
                _end_of_marked(passages, at) or _end_of_indented(passages, at) or at + is_quotation
            )
            for passage in passages[at:end]:
                passage.style = "quotation"


def _mark_bare_quotations(passages: Sequence[Passage]) -> None:
    """Among numbered paragraphs, what follows "she said:" without a number of its own is quoted.

    So are the paragraphs that go on from it under another judgment's numbers.
    """
    reached = None
    for before, passage in pairwise(passages):
        label = passage.first_number
        goes_on = label and reached and label.value > reached
        reached = None
        if passage.label_length or passage.style != "body" or passage.byline:
            continue
        is_led = before.leads_in and _QUOTATION_LEAD.search(before.text[-80:])
        if goes_on or (is_led and not RESULT_WORD.search(passage.text[:80])):
            # The court's own lists follow such words too.
            if label and label.value > 1:
                passage.style, reached = "quotation", label.value
            elif not ENUMERATOR.match(passage.text):
                passage.style = "quotation"


def _end_of_marked(passages: Sequence[Passage], start: int) -> int | None:
    """The end of a quotation that opens with a mark at `start` and ends a passage."""
    opener = passages[start].text[0]
    if opener not in _QUOTATION_MARKS:
        return None
    closer = _QUOTATION_MARKS[opener]
    for at in range(start, min(start + _LONGEST_QUOTATION, len(passages))):
        text = passages[at].text
        ends_there = _ends_quotation(text, closer)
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


def _ends_quotation(text: str, closer: str) -> bool:
    _, found, after = text[-80:].rpartition(closer)
    return bool(found and (len(after) < 3 or _SOURCE.fullmatch(after)))


def _is_balanced(text: str, opener: str, closer: str) -> bool:
    if opener == closer:
        return text.count(opener) % 2 == 0
    closers = len(_NOT_APOSTROPHE.findall(text)) if closer == "’" else text.count(closer)
    return text.count(opener) == closers


def _end_of_indented(passages: Sequence[Passage], start: int) -> int | None:
    """The end of an indented extract that the passage before `start` introduces."""
    lead, first = passages[start - 1], passages[start]
    if not (start and lead.leads_in and first.indent and first.indent > lead.indent):
        return None
    # The court's own lists and orders are indented too.
    is_list = ENUMERATOR.match(first.text) and not _QUOTATION_LEAD.search(lead.text[-120:])
    if is_list or RESULT_WORD.search(first.text[:80]):
        return None
    later = range(start, len(passages))
    return next((at for at in later if passages[at].indent <= lead.indent), len(passages))
