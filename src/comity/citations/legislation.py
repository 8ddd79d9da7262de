"""Mentions of legislation, with each provision credited to its instrument, or left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from comity.citations.titles import TitleMention, find_titles
from comity.jurisdictions import get_jurisdiction
from comity.jurisdictions.council_of_europe import CONVENTION
from comity.jurisdictions.united_states import CONSTITUTION
from comity.text.patterns import finder
from comity.text.words import word_set

_UNITS = {
    **dict.fromkeys(word_set("section sections s s. ss ss. sec. u/s u/s."), "section"),
    **dict.fromkeys(word_set("article articles art art. arts."), "Article"),
    **dict.fromkeys(word_set("regulation regulations reg reg."), "regulation"),
    **dict.fromkeys(word_set("rule rules"), "rule"),
}
_SUBDIVISIONS = r"(?: ?\(\w{1,4}\)| §§? ?\d| para\. \d| \(art\. [\d-]+\)){0,5}"
# A number after what may be the last letter of a unit; the unit itself is then looked up.
_find_provisions = finder(
    r"(?P<number>\d{1,4}(?:\.\d{1,2}|-?[A-Z]{1,2}|-\d{1,3}-\d{1,4}|(?<!\d{3})-\d{3}(?:\.\d)?)?)\b"
    rf"(?!/\d{{4}}){_SUBDIVISIONS}"
    r"(?P<protocol> of (?:the First Protocol|Protocol (?:No\.? ?)?\d{1,2}))?",
    opening=r"0(?:(?<=[nsetg.] .)|(?<=\..))",
)
# From a provision, over any others in a list with it, to the title.
_LINK = re.compile(
    r"(?:(?:, ?|[-–/]|,? (?:and|or|to|&|read with) (?:(?i:sections?|articles?|schedule|ss?\.?) )?)"
    rf"(?:\d{{1,4}}[A-Z]{{0,2}}|\(\w{{1,4}}\)){_SUBDIVISIONS}){{0,6}}"
    r",? ?(?P<of>of )?(?:the |that |this |these )?(?:said |same )?[“\"‘]?"
)
_CODE = re.compile(
    r"(U\. ?S\. ?C\.(?: ?A\.)?|USC|C\. ?F\. ?R\.|CFR) ?(?:[§\ufffd]{1,2} ?)?"
    r"(\d{1,5}[a-z]?(?:\.\d{1,4})?)"
)
_CODE_HINT = re.compile(r"C(?:(?<=S\.C)|(?<=S\. C)|(?<=USC)|\. ?F|FR)")  # Far quicker to rule out.
_AMENDMENTS = word_set("""
    First Second Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Thirteenth Fourteenth
    Fifteenth
""")
_RIGHTS = {f"Article {number}" for number in range(2, 15)}
_RECALL = 1500  # How many characters on a bare "section 3" still follows "section 3 of the Act".


@dataclass(frozen=True, slots=True)
class LegislationMention:
    """An instrument, or one of its provisions, and where the text mentions it."""

    title: str
    provision: str | None
    """As "section 3" or "Article 8", without subdivisions."""
    start: int


def find_legislation(text: str, jurisdiction: str | None = None) -> list[LegislationMention]:
    """Every mention of an instrument or of one of its provisions, in order."""
    local = get_jurisdiction(jurisdiction).local_instruments
    titles = {mention.start: mention for mention in find_titles(text, local)}
    provisions = list(_provisions(text, titles))
    mentions = [LegislationMention(m.title, None, m.start) for m in titles.values() if m.title]
    # A bare "Article 8" is the Convention's in its own court, or if nothing else has articles.
    by_article = {title for provision, _, title in provisions if title and provision[0] == "A"}
    is_named = any(mention.title == CONVENTION for mention in mentions) or CONVENTION in by_article
    is_convention = CONVENTION in local.values() or (is_named and by_article <= {CONVENTION})
    mentions += _credited(provisions, is_convention)
    return sorted([*mentions, *_american(text)], key=lambda mention: mention.start)


def _provisions(
    text: str, titles: dict[int, TitleMention]
) -> Iterator[tuple[str, int, str | None]]:
    """Each provision, its start, and any title beside it, which then leaves `titles`.

    One of something that is no instrument, or that is not known, is passed over.
    """
    starts, ends = dict(titles), {mention.end: mention for mention in titles.values()}
    for match in _find_provisions(text):
        before = text[max(match.start() - 14, 0) : match.start()]
        word = before.removesuffix(" ").rpartition(" ")[2].rpartition("\n")[2].lstrip("(“‘")
        unit = _UNITS.get(word.lower())
        if unit is None or word in ("S.", "S", "Rules", "Regulations"):  # A report, or a title.
            continue
        provision = f"{unit} {re.sub('-(?=[A-Z])', '', match['number'])}"
        start = match.start() - len(before) + before.rfind(word)
        titles.pop(start, None)  # "Regulation 5" is a provision only.
        link = _LINK.match(text, match.end())
        assert link
        beside = starts.get(link.end())
        if beside is None and not link["of"] and text.endswith(" ", 0, start):
            beside = ends.get(start - 1 - text.endswith(", ", 0, start))  # "Ferries Act, s 3"
        if beside:
            titles.pop(beside.start, None)
        if match["protocol"]:
            number = (re.findall(r"\d+", match["protocol"]) or ["1"])[0]
            yield f"{provision} of Protocol No. {number}", start, CONVENTION
        elif beside and (beside.title or beside.written == beside.kind):
            yield provision, start, beside.title
        elif not (beside or link["of"]):
            yield provision, start, None


def _credited(
    provisions: list[tuple[str, int, str | None]], is_convention: bool
) -> Iterator[LegislationMention]:
    """A bare "section 3" is of the instrument just named with it, or else of its usual one.

    That must be nearly always named with it, and be among those whose provisions are most cited.
    """
    owners: dict[str, Counter[str]] = defaultdict(Counter)
    by_unit: dict[str, Counter[str]] = defaultdict(Counter)
    for provision, _, title in provisions:
        if title:
            owners[provision][title] += 1
            by_unit[provision[0]][title] += 1
    most = {unit: max(counts.values()) for unit, counts in by_unit.items()}
    usual = dict.fromkeys(_RIGHTS if is_convention else (), CONVENTION)
    for provision, counts in owners.items():
        [(owner, count)] = counts.most_common(1)
        if (
            4 * count >= 3 * counts.total()
            and 3 * by_unit[provision[0]][owner] >= most[provision[0]]
        ):
            usual.setdefault(provision, owner)
    latest: dict[str, LegislationMention] = {}
    for provision, start, title in provisions:
        last = latest.get(provision)
        recalled = last.title if last and start - last.start < _RECALL else None
        if credited := title or recalled or usual.get(provision):
            latest[provision] = LegislationMention(credited, provision, start)
            yield latest[provision]


def _american(text: str) -> Iterator[LegislationMention]:
    """Sections of the federal codes, and amendments to the Constitution."""
    sections: dict[str, str] = {}
    for code in _CODE.finditer(text) if _CODE_HINT.search(text) else ():
        if volume := re.search(r"\b(\d{1,2}) ?\Z", text[max(code.start() - 4, 0) : code.start()]):
            series = "U.S.C." if code[1][0] == "U" else "C.F.R."
            sections[code[2]] = f"{volume[1]} {series} § {code[2]}"
            yield LegislationMention(sections[code[2]], None, code.start())
    for bare in re.finditer(r"§ ?(\d{1,5}[a-z]?(?:\.\d{1,4})?)", text) if sections else ():
        before = text[max(bare.start() - 4, 0) : bare.start()].rstrip(" §")
        if bare[1] in sections and not before.endswith(("C.", "R.", "A.", "SC", "FR")):
            yield LegislationMention(sections[bare[1]], None, bare.start())
    is_american = any(sign in text for sign in ("United States", "U.S.", "U. S."))
    for word in re.finditer(r" Amendment\b(?! Act|\))", text) if is_american else ():
        ordinal = text[max(word.start() - 12, 0) : word.start()].rpartition(" ")[2]
        if ordinal in _AMENDMENTS:
            start = word.start() - len(ordinal)
            yield LegislationMention(CONSTITUTION, f"{ordinal} Amendment", start)
