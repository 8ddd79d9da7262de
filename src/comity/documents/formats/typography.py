"""Judges a file's styles and indents by how the whole file uses them."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from comity.documents.blocks import Block

_LONGEST_HEADING = 60
_BODY_SHARE = 0.2
"""The body's indent is the least that holds this share of the text: quotations may hold more."""
_NEAR = 4.0


@dataclass(slots=True)
class Placed:
    """A block, with what only the format knows of it."""

    block: Block
    style: str
    first_line: float
    notes: list[str]


def settle(body: list[Placed]) -> None:
    _demote_false_headings(body)
    _demote_false_quotations([placed.block for placed in body])
    _measure_indents_from_body(body)


def _demote_false_headings(body: list[Placed]) -> None:
    """Typists often number their paragraphs with a heading style."""
    by_style = defaultdict(list)
    for placed in body:
        if placed.block.kind == "heading":
            by_style[placed.style].append(placed.block)
    for blocks in by_style.values():
        holds_prose = 2 * sum(map(_is_prose, blocks)) > len(blocks)
        for block in blocks:
            if holds_prose or block.text.count(" ") >= _LONGEST_HEADING:
                block.kind = "body"


def _is_prose(block: Block) -> bool:
    return block.text.count(" ") >= 12 and block.text.endswith((".", ";", ".”", '."'))


def _demote_false_quotations(blocks: list[Block]) -> None:
    """Old web pages wrap the whole judgment in a block quotation to give it margins."""
    quoted = [block for block in blocks if block.kind == "quotation"]
    if len(quoted) > 5 and _size(quoted) > 0.9 * _size(blocks):
        for block in quoted:
            block.kind = "body"


def _measure_indents_from_body(body: list[Placed]) -> None:
    sizes: Counter[int] = Counter()
    for placed in body:
        if placed.block.kind == "body":
            sizes[round(placed.block.indent)] += len(placed.block.text)
    enough = min(_BODY_SHARE * sizes.total(), max(sizes.values(), default=0))
    margin = min((indent for indent, size in sizes.items() if size >= enough), default=0)
    for placed in body:
        block = placed.block
        hangs_at_margin = block.indent + placed.first_line < _NEAR
        beyond = block.indent - margin
        block.indent = 0.0 if hangs_at_margin or beyond < _NEAR else round(beyond, 1)


def _size(blocks: list[Block]) -> int:
    return sum(len(block.text) for block in blocks)
