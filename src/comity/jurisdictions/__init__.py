"""What differs between legal systems. Each module here defines one, as its `JURISDICTION`.

To add a court, add or edit its system's module. Nothing else lists the modules.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal, NamedTuple

from comity.text.patterns import Finder

_NEVER = "(?!)"


class SectionHeading(NamedTuple):
    """A heading that opens a section. With `after`, only where one of those sections is open."""

    section: Literal["procedure", "facts", "law", "complaints", "reasoning", "order"]
    pattern: str
    after: tuple[str | None, ...] = ()


class OperativeForm(NamedTuple):
    """The formulas before and after the operative provisions that close a judgment."""

    opening: str
    closing: str
    rules_by_article: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Jurisdiction:
    """One legal system. Each string is a pattern, but for names and the pinpoints' templates."""

    signs: str = _NEVER
    """Found, in any case, in the name of one of its courts or in a citation of one."""
    layouts: tuple[tuple[str, ...], ...] = ()
    """Sets of paragraph openings that, together, give away a text that names no court."""
    courts: Mapping[str, str] = field(default_factory=dict)
    """A sample of each court's own citation, whatever its figures, with the court's name."""
    courts_on_cover: Mapping[str, str] = field(default_factory=dict)
    """How a line of the cover starts, with the name of the court that it shows."""
    cover_citations: str = _NEVER
    """What a cover gives as the judgment's own citation, beyond the forms in which others cite."""
    day_first: bool | None = None
    """Whether 01/02/2031 is in February. None where the courts differ."""
    sections: tuple[SectionHeading, ...] = ()
    """Where judgments follow one plan: the only headings that open sections."""
    operative_heading: str = _NEVER
    """Opens the operative part, whose items are numbered on their own."""
    operative: OperativeForm | None = None
    paragraph_pinpoint: str = "at [{}]"
    page_pinpoint: str = "at {}"
    slip_page_pinpoint: str | None = None
    """For pages counted from the opinion's own first page, where those are cited otherwise."""
    reporters: tuple[str, ...] = ()
    """The law reports whose citations look neutral: "[2031] AC 1"."""
    citation_forms: tuple[str | Finder, ...] = ()
    """Beyond the common ones. A group `key` holds the part that stays when the rest varies, and a
    group `shared` marks a citation that many cases have. Start on a letter, or use `finder`.
    """
    short_names: Literal["first party", "one party", "either party"] = "one party"
    """By whom the cases cited in those forms are called for short."""
    instruments: Mapping[str, str] = field(default_factory=dict)
    """Names that lawyers anywhere use without defining them, with the titles they stand for."""
    local_instruments: Mapping[str, str] = field(default_factory=dict)
    """The same, for names that mean this only in its own courts."""
    own_procedure: str = _NEVER
    """The "title, provision" that its courts cite as a matter of course, and not as authority."""


@cache
def all_jurisdictions() -> dict[str, Jurisdiction]:
    """Every legal system, by the name of its module."""
    names = (module.name for module in iter_modules(__path__))
    return {name: import_module(f"{__name__}.{name}").JURISDICTION for name in names}


def get_jurisdiction(name: str | None) -> Jurisdiction:
    """The system that a judgment's `jurisdiction` names, or the defaults for an unknown one."""
    return all_jurisdictions().get(name or "") or Jurisdiction()


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """One pattern for what any of the systems has, to use before a text's own is known."""
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns if pattern != _NEVER))


def find_jurisdiction(
    court: str | None, citation: str | None, cover: Sequence[str], paragraphs: Sequence[str]
) -> str | None:
    """The name of a judgment's system, by its court, its citation, its layout, then its cover."""
    if name := _first_named(court or "") or _first_named(citation or ""):
        return name
    for name, system in all_jurisdictions().items():
        for layout in system.layouts:
            if all(any(map(re.compile(opening).match, paragraphs)) for opening in layout):
                return name
    # A neutral citation of some other system says more than a place that the cover mentions.
    return None if (citation or "").startswith("[") else _first_named("\n".join(cover))


def _first_named(text: str) -> str | None:
    sign = _signs().search(text)
    return sign.lastgroup if sign else None


@cache
def _signs() -> re.Pattern[str]:
    """Trying no sign at a small letter makes the search several times quicker."""
    signs = "|".join(f"(?P<{name}>{one.signs})" for name, one in all_jurisdictions().items())
    return re.compile(rf"(?=[^a-z\s])(?ai:{signs})", re.MULTILINE)
