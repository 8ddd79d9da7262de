"""What is reported of a court's order, and of a sentence."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["facts", "history", "issue", "argument", "law", "reasoning", "order"]
Speaker = Literal["court", "party", "court_below", "quoted"]


@dataclass(frozen=True, slots=True)
class ArticleResult:
    """What the European Court of Human Rights held on one complaint under one article."""

    article: str | None
    """As "6" or "P1-1"; None where the Court names no article ("the remainder")."""
    result: str
    """violation, no violation, would be a violation, would be no violation, inadmissible,
    not applicable, not examined, no jurisdiction or struck out."""
    vote: str | None
    """Such as "unanimous", "majority", or the count, as "6-1"."""
    text: str
    paragraph: int
    point: str | None = None
    """The number of the operative provision, which is not a paragraph number."""
    provision: str | None = None
    """The article with its paragraphs, as "6 § 1"."""
    read_with: tuple[str, ...] = ()
    """The articles in conjunction with which this one was taken."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """The court's order, and where it stands."""

    text: str
    """The court's own words. " … " marks words left out between two orders."""
    paragraph: int
    """An index into the judgment's paragraphs: where the order starts."""
    number: str | None
    page: str | None
    articles: tuple[ArticleResult, ...] = ()
    result: str | None = None
    """For whoever brought the appeal, application or motion: allowed, dismissed, partly or other.
    None where Comity is unsure."""
