"""Marked-up files that only wrap plain text, with a paragraph for each printed line."""

from itertools import pairwise

from comity.documents.blocks import Block
from comity.documents.formats import plain

_LONGEST_LINE = 135


def unwrapped(blocks: list[Block], name: str) -> list[Block]:
    """The paragraphs of a judgment that was pasted or converted from a PDF line by line."""
    body = [block for block in blocks if block.kind != "footnote"]
    broken = sum(
        40 < len(line.text) < _LONGEST_LINE and line.text[-1].isalpha() and after.text[0].islower()
        for line, after in pairwise(body)
    )
    if broken < max(3, len(body) / 4) or any(block.page or block.opens for block in body):
        return blocks
    lines = (f"{block.label} {block.text}" if block.label else block.text for block in body)
    notes = [block for block in blocks if block.kind == "footnote"]
    return plain.read_text("\n".join(lines), name).blocks + notes
