"""What a format reader hands to the format-blind passes that make a Judgment."""

from dataclasses import dataclass, field
from typing import Literal

from comity.documents.judgment import Opinion, Part

Kind = Literal["body", "heading", "quotation", "footnote"]


@dataclass(slots=True)
class Block:
    """One paragraph as the file lays it out, with single spaces and no running headers."""

    text: str
    label: str | None = None
    """A label that the format sets apart, as shown ("17.", "(a)"). Typed ones stay in `text`."""
    kind: Kind = "body"
    """Other than `body` only where the markup or the typography says so."""
    indent: float = 0.0
    """The left indent of the whole block in points, beyond that of the body text."""
    emphasised: bool = False
    """Wholly bold, italic, underlined or centred."""
    page: str | None = None
    """The printed page on which the block starts."""
    page_turns: tuple[tuple[int, str], ...] = ()
    """The offset in `text` at which each later printed page begins, with that page."""
    running_head: str | None = None
    """The head of the block's first page, a row a line. It may name the opinion ("Syllabus")."""
    marked_part: Part | None = None
    """Set only where the markup says which part this is."""
    opens: Opinion | None = None
    """Set on the first block of an opinion that the markup delimits."""


@dataclass(slots=True)
class Draft:
    """A file's blocks, with the particulars that its markup states."""

    blocks: list[Block]
    title: str | None = None
    citation: str | None = None
    court: str | None = None
    date: str | None = None
    warnings: list[str] = field(default_factory=list)
