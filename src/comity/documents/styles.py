"""Tell headings from the court's running text."""

import re
from collections.abc import Sequence

from comity.documents.labels import ENUMERATOR
from comity.documents.passages import Passage
from comity.documents.quotations import QUOTATION_MARKS, mark_bare_quotations, mark_quotations
from comity.text.courts.headings import FINITE_VERB, PLAIN_HEADING
from comity.text.courts.matter import RESULT_WORD

_DIVISION = re.compile(r"(?:[IVX]{1,5}|[A-H]|\d)\.?|[*\s]+")
_LONGEST_HEADING = 300


def mark_styles(passages: Sequence[Passage]) -> None:
    mark_quotations(passages)
    # Notes that were typed without full stops would otherwise be all headings.
    is_punctuated = 3 * sum(p.words for p in passages if p.is_closed) > sum(
        p.words for p in passages
    )
    in_list = False
    for at, passage in enumerate(passages):
        if passage.style != "quotation" and len(passage.text) <= _LONGEST_HEADING:
            following = passages[at + 1] if at + 1 < len(passages) else None
            if _is_heading(passage, following, in_list or not is_punctuated):
                passage.style = "heading"
        in_list = (
            passage.style != "heading"
            and not passage.byline
            and (
                passage.leads_in
                or passage.text.endswith((";", ",", " and", " or"))
                or (in_list and (not passage.is_closed or passage.text.endswith("?")))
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
            overran = passage.text[0] not in QUOTATION_MARKS and not passage.indent
            passage.style = "body" if overran else "quotation"
    if any(passage.label_length for passage in passages):
        mark_bare_quotations(passages)


def _is_heading(passage: Passage, following: Passage | None, needs_proof: bool) -> bool:
    text = passage.text
    if passage.kind == "heading":
        return not (passage.words < 9 and _states_result(text) and not ENUMERATOR.match(text))
    if _DIVISION.fullmatch(text):
        return True
    if following is None or passage.words > (14 if text[-1] == "." else 40):
        return False
    enumerator = ENUMERATOR.match(text)
    title = text[enumerator.end() :] if enumerator else text
    if not title or not (title[0].isupper() or (title[0] in '“‘"' and passage.emphasised)):
        return False
    if passage.words < 7 and PLAIN_HEADING.fullmatch(title):
        return True
    if _states_result(title) and (passage.words < 9 or not enumerator):
        return False
    if text.endswith((".", ":")):
        is_set_apart = passage.emphasised or (title.isupper() and bool(enumerator))
        return is_set_apart and passage.words <= 14 and not FINITE_VERB.search(title)
    if passage.emphasised or (title.isupper() and not needs_proof):
        return not text.endswith((";", ","))
    if needs_proof or text.endswith((",", " and", " or", "—", "-")) or following.text[0].islower():
        return False
    if passage.is_closed:
        return text.endswith("?") and bool(enumerator) and text[0].isupper()
    if enumerator:
        longest = 16 if FINITE_VERB.search(title) and "hether" not in title else 30
        return passage.words <= longest and ". " not in title[8:].replace("v. ", "").replace(
            "o. ", ""
        )
    return passage.words <= 14 and not FINITE_VERB.search(title)


def _states_result(text: str) -> bool:
    return bool(RESULT_WORD.search(text)) and not text.endswith("?")
