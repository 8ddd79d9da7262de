"""The sentence or two of a passage that state its result."""

import re
from itertools import pairwise

from comity.analysis.results import Outcome
from comity.documents.judgment import Judgment
from comity.summarization.outcome.clauses import Weight
from comity.summarization.outcome.passages import Order, Passage
from comity.text.courts.order_formulas import SUBSTITUTION

_MOST_WORDS = 80
_MOST_ORDERS = 4
# Room for a space and a list item's label between sentences that follow one another.
_ADJACENT = 8
_ITEM_LABEL = re.compile(r"\(?(?:\d{1,2}|[a-z]|[ivx]{1,4})[.)]\s+")


def excerpt(judgment: Judgment, passage: Passage) -> Outcome:
    orders = _chosen(passage)
    first = orders[0]
    paragraph = judgment.paragraphs[first.paragraph]
    label = _ITEM_LABEL.match(first.text)
    text = first.text[label.end() :] if label else first.text
    for earlier, order in pairwise(orders):
        text += _joint(judgment, earlier, order) + order.text
    if first.main.leans:
        text = f"{_sentence_before(judgment, first)} {text}"
    if text.endswith(":") and not re.search(SUBSTITUTION, orders[-1].text.lower()):
        text += _what_is_introduced(judgment, orders[-1])
    number = None if paragraph.part == "front" else paragraph.number
    return Outcome(text.strip(), first.paragraph, number, paragraph.page_at(first.start))


def _chosen(passage: Passage) -> list[Order]:
    """The leading order, those that decide other appeals or claims, and one neighbour."""
    lead = passage.lead
    orders = list(passage.orders)
    chosen = [lead]
    for order in orders:
        if len(chosen) < _MOST_ORDERS and _decides_more(order, chosen):
            chosen.append(order)
    if len(chosen) == 1:
        at = orders.index(lead)
        for order in orders[at + 1 : at + 2] + orders[max(at - 1, 0) : at]:
            earlier, later = sorted((lead, order), key=lambda one: one.position)
            is_short = len(f"{lead.text} {order.text}".split()) <= _MOST_WORDS
            if is_short and _are_adjacent(earlier, later) and _adds_to(order, lead):
                return [earlier, later]
    return sorted(chosen, key=lambda order: order.position)


def _decides_more(order: Order, chosen: list[Order]) -> bool:
    """Whether to leave the order out would tell half of a mixed result."""
    clause, lead = order.main, chosen[0].main
    peers = [c for one in chosen for c in one.clauses if c.weight == lead.weight]
    told = {(peer.noun == "cross-appeal", peer.direction) for peer in peers}
    return (
        clause.weight == lead.weight >= Weight.PROCEEDING
        and (clause.noun == "cross-appeal", clause.direction) not in told
        and clause.voice != "outvoted"
        and (clause.voice != "bare" or lead.voice == "bare")
        and not order.is_echo
    )


def _adds_to(order: Order, lead: Order) -> bool:
    return (
        order.main.voice != "outvoted"
        and (order.main.voice != "bare" or lead.main.voice == "bare")
        and not order.text.endswith(":")
        and not order.is_echo
    )


def _are_adjacent(earlier: Order, later: Order) -> bool:
    return 0 <= later.position - earlier.end <= _ADJACENT


def _joint(judgment: Judgment, earlier: Order, later: Order) -> str:
    """What stands between two orders in the judgment, or an ellipsis for it."""
    if not _are_adjacent(earlier, later):
        return " … "
    if earlier.paragraph != later.paragraph:
        return " "
    text = judgment.paragraphs[later.paragraph].text
    return text[earlier.start + len(earlier.text) : later.start]


def _what_is_introduced(judgment: Judgment, order: Order) -> str:
    """The sentence after "...as follows:", or the items that make it up, while they are short."""
    following = (
        paragraph.text[start:end]
        for index, paragraph in enumerate(judgment.paragraphs[order.paragraph :], order.paragraph)
        if paragraph.part != "footnote"
        for start, end in paragraph.sentences
        if index > order.paragraph or start > order.start
    )
    text = ""
    for sentence in following:
        if len(f"{text} {sentence}".split()) > _MOST_WORDS:
            break
        text += f" {sentence}"
        if not sentence.endswith((";", "; and")):
            break
    return text


def _sentence_before(judgment: Judgment, order: Order) -> str:
    paragraph = judgment.paragraphs[order.paragraph]
    spans = [span for span in paragraph.sentences if span[1] <= order.start]
    if not spans and order.paragraph:
        paragraph = judgment.paragraphs[order.paragraph - 1]
        spans = list(paragraph.sentences)
    return paragraph.text[slice(*spans[-1])] if spans else ""
