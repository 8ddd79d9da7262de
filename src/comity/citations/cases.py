"""Mentions of cases: a name, the citations that follow it, or both."""

import re
from bisect import bisect_left
from dataclasses import dataclass

from comity.citations.grammar import Citation, find_citations
from comity.citations.names import first_party, last_party, name_before
from comity.text.dates import MONTH

_VERSUS = re.compile(r" (?:vs?\.?|V[Ss]?\.|Vs|versus|Versus) ")
_PINPOINT = (
    r"(?:,? (?:at |pp?\.? ?|paras?\.? ?|paragraphs? |§§? ?|¶¶? ?|nn?\. ?){0,2}"
    r"\[?\d{1,4}\]?[A-H]?(?:(?:[-–‑]| and | to )\[?\d{1,4}\]?[A-H]?)?(?: in fine)?){0,6}"
)
_PARALLEL = re.compile(rf"{_PINPOINT}(?: \(CanLII\))?\)?(?:[,;:]| =| :)? [(\[]?")
# What may stand between a name and its citation.
_BEFORE_CITATION = re.compile(
    r"(?: ?\(?\[GC\]| ?\((?:dec\.|merits|just satisfaction|preliminary objections|plenary|\d{4})\)"
    r"| ?\(\d{1,2}\)|,? \(?(?:(?:judgment|decision) )?(?:of )?\d{1,2} [A-Z][a-z]{2,8} \d{4}"
    r"|,? judgment|, supra|,? reported (?:in|at|as)|, §§? ?\d{1,3}(?:[-–‑]\d{1,3})?){0,5}"
    r"\.? ?[,:]? ?\(?(?:[Aa]pplication |App )?"
)
_YEAR = re.compile(rf"{_PINPOINT} [(\[]((?:[A-Z\d][\w.’' ]{{0,28}}?)?\d{{4}})[)\]]")
# The rest of a name, which only the citation after it shows to be one: ", Ex p Quill", ", N. A.".
_NAME_TAIL = re.compile(
    r"(?!,? (?:and|In|Re|See|The|Lord)\b)(?:,? "
    r"(?:(?:of|for|the|and|to|&|p|parte|rel\.|d[eu]s?(?: [a-zé]+ de)?) ){0,3}"
    r"(?:[A-Z][\w.’'-]{0,20}|\([A-Z][^()\n]{1,40}\))){1,8}"
)
_ALIAS = re.compile(rf"{_PINPOINT} \((?:hereinafter )?[“\"‘']?([A-Z][\w’' -]{{1,40}}?)[”\"’']?\)")
_LONGEST_GAP = 90
# What else marks a name with no "v" as that of a case.
_LONE_NAME = re.compile(
    r"^(?:In [Rr]e|Re|Ex p|(?:In the )?Matter of|Reference|The [A-Z“\"])|\b[Cc]ase$"
)
# Some courts cite by date and name: "judgment of 7 May 2031, Quill, C-12/31".
_DATED_NAME = re.compile(
    rf"(?:udgments?|rders?|and|[,;]) of \d\d? {MONTH} \d{{4}}, ?(\w[^,;\n]{{1,150}}?) ?(?:, | \()\Z"
)


@dataclass(frozen=True, slots=True)
class CaseMention:
    """A case's name, its citations or both, and where they stand in the text."""

    name: str | None
    citations: tuple[Citation, ...]
    """Parallel citations, in the order given."""
    start: int
    end: int
    is_case_name: bool
    """False where the words before a citation may as well be a court's or a judge's name."""
    year: str | None = None
    """What stands in brackets after an American citation: "1973", "9th Cir. 2008"."""
    alias: str | None = None
    """The short name that the court gives it: `Quill v Marsh [2001] UKHL 1 ("Quill")`."""


def find_cases(text: str) -> list[CaseMention]:
    """The cases that the text names or cites, in order. No name runs across a line break."""
    runs = _parallel_runs(text, find_citations(text))
    starts = [run[0].start for run in runs]
    mentions: list[CaseMention] = []
    taken: set[int] = set()
    for versus in _VERSUS.finditer(text):
        at = bisect_left(starts, versus.end())
        floor = max(runs[at - 1][-1].end if at else 0, mentions[-1].end if mentions else 0)
        start = first_party(text, versus.start(), min(floor, versus.start()))
        end = _name_end(text, versus.end(), starts[at] if at < len(runs) else len(text))
        if start == versus.start() or end == versus.end():
            continue
        if at < len(runs) and starts[at] - end < _LONGEST_GAP:
            tail = _NAME_TAIL.match(text, end, starts[at])
            end = tail.end() if tail and _leads_to(text, tail.end(), starts[at]) else end
        run: list[Citation] = []
        if at < len(runs) and _leads_to(text, end, starts[at]):
            run = runs[at]
            taken.add(at)
        elif at and at - 1 not in taken and _is_docket_before(text, runs[at - 1], start):
            run = runs[at - 1]
            taken.add(at - 1)
        if run or versus[0][1] == "v" or versus[0] != " V. ":
            mentions.append(_mention(text, start, end, run, is_case_name=True))
    for at, run in enumerate(runs):
        if at not in taken:
            mentions.append(_without_versus(text, run, runs[at - 1][-1].end if at else 0))
    return sorted(mentions, key=lambda mention: mention.start)


def _without_versus(text: str, run: list[Citation], floor: int) -> CaseMention:
    """The mention that ends on these citations, and starts no earlier than `floor`."""
    cited = run[0].start
    if "/" in run[0].text and (dated := _DATED_NAME.search(text, max(cited - 190, floor), cited)):
        return _mention(text, *dated.span(1), run, is_case_name=True)
    before = text[max(cited - 10, 0) : cited]
    end = cited - len(before) + len(before.rstrip(", (").removesuffix(", supra"))
    start = name_before(text, end, min(floor, end))
    return _mention(text, start, end, run, bool(_LONE_NAME.search(text[start:end])))


def _name_end(text: str, start: int, ceiling: int) -> int:
    """In "A v B and C v D", the second case's first party is not part of the first's name."""
    end = last_party(text, start, ceiling)
    if _VERSUS.match(text, end) and (cut := text.rfind(" and ", start, end)) > 0:
        return cut
    return end


def _parallel_runs(text: str, citations: list[Citation]) -> list[list[Citation]]:
    runs: list[list[Citation]] = []
    for citation in citations:
        reached = runs[-1][-1].end if runs else -_LONGEST_GAP
        if citation.start - reached < _LONGEST_GAP and (
            _PARALLEL.fullmatch(text, reached, citation.start)
            or ("/" in runs[-1][-1].text and _leads_to(text, reached, citation.start))
        ):
            runs[-1].append(citation)
        else:
            runs.append([citation])
    return runs


def _leads_to(text: str, end: int, start: int) -> bool:
    return start - end < _LONGEST_GAP and bool(_BEFORE_CITATION.fullmatch(text, end, start))


def _is_docket_before(text: str, run: list[Citation], start: int) -> bool:
    """A case's number may come first: "Case C-12/34 Quill v Commission"."""
    return "/" in run[-1].text and text[run[-1].end : start] in (" ", ", ", " P ")


def _mention(
    text: str, start: int, end: int, run: list[Citation], is_case_name: bool
) -> CaseMention:
    name = re.sub(r"[’']s$|(?<=[a-z.])\d{1,3}$", "", text[start:end]) or None
    if not run:
        return CaseMention(name, (), start, end, is_case_name)
    end = max(end, run[-1].end)
    year = _YEAR.match(text, end) if run[-1].jurisdiction == "united_states" else None
    alias = _ALIAS.match(text, year.end() if year else end)
    return CaseMention(
        name,
        tuple(run),
        min(start, run[0].start),
        alias.end() if alias else end,
        is_case_name,
        year[1] if year else None,
        alias[1] if alias else None,
    )
