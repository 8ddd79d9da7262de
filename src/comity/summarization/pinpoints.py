"""Pinpoints, written as the court that gave the judgment writes them."""

import re
from dataclasses import dataclass

from comity.documents.judgment import Judgment
from comity.jurisdictions import get_jurisdiction

# A slip opinion's reasons start after a cover of a few pages; a volume's pages run higher.
_LAST_SLIP_START = 12
_REPORTED = re.compile(r"\d+ [A-Z][A-Za-z. ]{0,15}\.(?: ?\d(?:d|th))? \d+")


@dataclass(frozen=True, slots=True)
class PinpointStyle:
    """Templates, each with `{}` for the number."""

    paragraph: str
    page: str


def pinpoint_style(judgment: Judgment) -> PinpointStyle:
    """The style of the judgment's court, or "at [17]" where the court is not known."""
    system = get_jurisdiction(judgment.jurisdiction)
    slip_page = system.slip_page_pinpoint if _is_slip(judgment) else None
    return PinpointStyle(system.paragraph_pinpoint, slip_page or system.page_pinpoint)


def pinpoint(style: PinpointStyle, number: str | None, page: str | None) -> str | None:
    """The paragraph if it is numbered, else the page, else None."""
    if number:
        return style.paragraph.format(number)
    return style.page.format(page) if page else None


def _is_slip(judgment: Judgment) -> bool:
    """Whether the pages are the opinion's own, and not those of a law report."""
    first = next((p.page for p in judgment.paragraphs if p.page and p.part == "majority"), "")
    if not first.isdecimal() or int(first) > _LAST_SLIP_START:
        return False
    reported = _REPORTED.search(judgment.citation or "")
    return not reported or int(reported[0].split()[-1]) > int(first)
