"""The operative provisions that close a judgment, in a system that has a form for them."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate

from comity.analysis.article_results import article_results
from comity.analysis.results import ArticleResult, Outcome
from comity.documents.judgment import Judgment
from comity.jurisdictions import OperativeForm, get_jurisdiction

_MOST_PARAGRAPHS = 400
_MOST_WORDS = 110
_MOST_CONCLUSIONS = 3
# How many characters back "that Article" may point.
_RECALL = 600
# The results that a reader most needs in the headline come first.
_HEADLINE = ("violation", "would be a violation", "no violation", "would be no violation")
_VERBS = (
    "Holds|Declares|Decides|Dismisses|Joins|Rejects|Strikes|Finds|Upholds|Allows|Accepts|Takes"
    "|Reserves|Orders|Annuls|Disjoins|Sets|Refers"
)
_PROVISION = (
    r"(?:\b(\d{1,2})\s?\\?\.[\s*]*)?"
    rf"((?:Unanimously,? |By \w+ votes to \w+,? )?\b(?i:{_VERBS})\b)"
)
# How the Court ends its reasons on a complaint.
_CONCLUSION = (
    r"\b[Tt]here has,? (?:\w+,? ){0,2}been (?:\w+ )?(?:a|no) (?:violation|breach) of (?:Article|th)"
)
_NOT_A_CONCLUSION = r"\b(?:whether|[Ii]f|alleg|submit|argu|contend|complain(?:s|ed))|“"
_BARE_ORDER = r"[\s*]*(?:1\s?\\?[.)][\s*]*)?(\S.*?)\*{0,2}(?:\s\d{1,2}\\?\.)?[\s*]{0,9}"


@dataclass(frozen=True, slots=True)
class _Provision:
    start: int
    end: int
    point: str | None


class _Operative:
    """The paragraphs from the opening formula to the closing one, as one text."""

    def __init__(
        self, judgment: Judgment, first: int, opening: re.Match[str], form: OperativeForm
    ) -> None:
        self.judgment, self.opening = judgment, opening
        following = enumerate(judgment.paragraphs[first : first + _MOST_PARAGRAPHS], first)
        self.indexes = [index for index, paragraph in following if paragraph.part == "majority"]
        texts = [judgment.paragraphs[index].text for index in self.indexes]
        self.starts = [0, *accumulate(len(text) + 1 for text in texts[:-1])]
        text = " ".join(texts)
        end = re.compile(form.closing).search(text, opening.end())
        self.text = text[: end.start()] if end else text

    def paragraph(self, position: int) -> int:
        return self.indexes[bisect_right(self.starts, position) - 1]

    def provisions(self) -> list[_Provision]:
        """Each stretch that opens with an operative verb."""
        found = [
            match
            for match in re.compile(_PROVISION).finditer(self.text, self.opening.end())
            if match[2][0].isupper() or match[1]
        ]
        if not found:
            return []
        # The last ends with its sentence, since signatures may follow.
        last = next(
            (s - 1 for s in self.starts if s > found[-1].end() and self.text[s - 2 : s - 1] == "."),
            len(self.text),
        )
        ends = [match.start() for match in found[1:]] + [last]
        return [_Provision(m.start(2), end, m[1]) for m, end in zip(found, ends, strict=True)]

    def outcome(self, start: int, end: int, rows: tuple[ArticleResult, ...] = ()) -> Outcome:
        """Operative provisions lie outside the numbered paragraphs, so no number is given."""
        index = self.paragraph(start)
        text = self.text[start:end].strip().rstrip(";")
        return Outcome(text, index, None, self.judgment.paragraphs[index].page, rows)


def operative_outcome(judgment: Judgment) -> Outcome | None:
    """The outcome of a judgment that closes on operative provisions; None for any other."""
    form = get_jurisdiction(judgment.jurisdiction).operative
    if form is None:
        return None
    read = _by_article if form.rules_by_article else _whole
    for index, paragraph in reversed(list(enumerate(judgment.paragraphs))):
        if paragraph.part == "majority" and paragraph.style != "quotation":
            opening = re.search(form.opening, paragraph.text)
            if opening and (outcome := read(_Operative(judgment, index, opening, form))):
                return outcome
    return None


def _whole(operative: _Operative) -> Outcome | None:
    """A ruling on a reference is given whole; of the orders in an action, all but costs."""
    text, start = operative.text, operative.opening.end()
    later = operative.provisions()[1:]
    end = next((p.start for p in later if re.search(r"\bcosts\b", text[p.start : p.end])), None)
    # The first order's number is left out, and so is that of the order on costs.
    order = re.fullmatch(_BARE_ORDER, text[start:end])
    return operative.outcome(start + order.start(1), start + order.end(1)) if order else None


def _by_article(operative: _Operative) -> Outcome | None:
    """The findings on the merits, with a row for each article that a provision rules on."""
    judgment, index, opening = operative.judgment, operative.indexes[0], operative.opening
    provisions = operative.provisions()
    if not provisions:
        return _from_reasons(judgment, index) if opening[0].isupper() else None
    preamble = operative.text[opening.end() : provisions[0].start]
    if not re.fullmatch(
        r"(?i)(?:\W|\d|unanimously|by|a|majority|\w+ votes to \w+){0,40}", preamble
    ):
        return None  # The same words open many an ordinary sentence.
    rows: list[tuple[_Provision, ArticleResult]] = []
    for provision in provisions:
        found = article_results(
            operative.text[provision.start : provision.end].strip(),
            operative.paragraph(provision.start),
            provision.point,
            preamble,
            earlier=operative.text[max(provision.start - _RECALL, 0) : provision.start],
        )
        rows += [(provision, row) for row in found]
    if not rows and (outcome := _from_reasons(judgment, index)):
        return outcome
    first, last = _headline(operative.text, rows) if rows else (provisions[0], provisions[0])
    return operative.outcome(first.start, last.end, tuple(row for _, row in rows))


def _from_reasons(judgment: Judgment, end: int) -> Outcome | None:
    """The Court's conclusions on the complaints, where an export has dropped the operative list."""
    conclusions = [
        Outcome(paragraph.text[start:stop], index, paragraph.number, paragraph.page_at(start))
        for index, paragraph in enumerate(judgment.paragraphs[:end])
        if paragraph.part == "majority" and paragraph.style == "body"
        for start, stop in paragraph.sentences[-2:]
        if re.search(_CONCLUSION, paragraph.text[start:stop])
        and not re.search(_NOT_A_CONCLUSION, paragraph.text[start:stop])
    ]
    violations = [
        one for one in conclusions if not re.search(r"\bno (?:violation|breach)", one.text)
    ]
    told = (violations or conclusions)[:_MOST_CONCLUSIONS]
    return (
        replace(told[0], text=" … ".join(dict.fromkeys(one.text for one in told))) if told else None
    )


def _headline(
    text: str, rows: list[tuple[_Provision, ArticleResult]]
) -> tuple[_Provision, _Provision]:
    """All the findings on the merits if they are short; else those from the first violation on."""
    merits = [(provision, row) for provision, row in rows if row.result in _HEADLINE] or rows
    first, last = merits[0][0], merits[-1][0]
    if len(text[first.start : last.end].split()) <= _MOST_WORDS:
        return first, last
    first = next((provision for provision, row in merits if row.result in _HEADLINE[:2]), first)
    fitting = [
        provision
        for provision, _ in merits
        if provision.start > first.start
        and len(text[first.start : provision.end].split()) <= _MOST_WORDS
    ]
    return first, fitting[-1] if fitting else first
