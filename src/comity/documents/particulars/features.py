"""The dates and citations of a cover, with the features that tell which is the judgment's own."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from comity.documents.particulars.tokens import BREAK, Cover
from comity.text.dates import find_dates

_LONG_LINE = 200

Candidates = dict[int, list[str]]
"""The features of each token that might be chosen, by its index. A word of the text follows "="."""


def citations(cover: Cover) -> Candidates:
    """Each citation, of which one may be the judgment's own."""
    written = {at: cover.written(at, at) for at in _all(cover, "CITATION")}
    written = {
        at: text
        for at, text in written.items()
        if not (_is_below(cover, at) or _has_result(cover, at))
    }
    years = [date[:4] for date in dates_of(cover).values()]
    found = {}
    for order, (at, text) in enumerate(written.items()):
        form = "".join(mark for mark in text if not mark.isalnum())[:3]
        found[at] = [
            *_context(cover, at),
            f"order {min(order, 3)}",
            f"form {form}",
            f"repeated {list(written.values()).count(text) > 1}",
            f"latest year {max(years) in text if years else None}",
            f"earlier year {any(year in text for year in years if year != max(years))}",
        ]
    return found


def dates(cover: Cover, citation: str | None) -> Candidates:
    """Each date, of which one may be the judgment's."""
    found = {}
    values = {at: day for at, day in dates_of(cover).items() if not _is_other_day(cover, at)}
    is_spelt = {at: any(map(str.isalpha, cover.written(at, at))) for at in values}
    seen = set()
    latest = sorted(set(values.values()), reverse=True)
    for order, (at, value) in enumerate(values.items()):
        place = cover.place(at)
        rank = f"rank {min(latest.index(value), 2)} of {min(len(latest), 2)}"
        cue = _cue(cover, at)
        found[at] = [
            *_context(cover, at),
            *(rank, f"{rank} {place}", cue, f"{cue} {place}", f"{cue} {rank}"),
            f"order {min(order, 3)}",
            f"first of its kind {(cue, place) not in seen}",
            f"spelt {is_spelt[at]} {any(is_spelt.values())}",
            f"years behind {min(int(latest[0][:4]) - int(value[:4]), 2)}",
            f"repeated {list(values.values()).count(value) > 1}",
            f"cited year {value[:4] in citation if citation else None}",
            f"year first {cover.written(at, at)[:4].isdecimal()}",
        ]
        seen.add((cue, place))
    return found


def dates_of(cover: Cover) -> dict[int, str]:
    """Each date's YYYY-MM-DD, by its index, with the day first where that is in doubt."""
    return {
        at: value
        for at in _all(cover, "DATE")
        for _, _, value in find_dates(cover.written(at, at), day_first=True)
    }


def _is_below(cover: Cover, at: int) -> bool:
    """Whether "on appeal from" or the like shows that the token is of another decision."""
    lead = cover.lead(at)
    start = at - len(lead)
    above = [kind for kind in cover.kinds[max(start - 3, 0) : start] if kind not in (BREAK, ":")]
    return "from" in (*lead, *above[-1:])


def line_features(cover: Cover, line: int) -> list[str]:
    """Where a line stands, how long it is and what it holds."""
    length = f"length {(len(cover.lines[line - 1]) // 12).bit_length()}"
    place = cover.places[line - 1]
    kinds = [f"line {kind}" for kind in cover.line_kinds[line]]
    kinds += [f"opens {kind}" for kind in list(cover.line_kinds[line])[:1]]
    words = cover.lines[line - 1].split()
    kinds += [f"lower {4 * sum(map(str.islower, words)) // (len(words) + 1)}"]
    return [place, length, f"{place} {length}", f"down {line.bit_length()}", *kinds]


def _all(cover: Cover, kind: str) -> Iterator[int]:
    return (at for at, one in enumerate(cover.kinds) if one == kind)


def _has_result(cover: Cover, at: int) -> bool:
    """Whether "affirmed" or the like shows that a citation is of the decision below."""
    is_wrapped = cover.kinds[at + 1 : at + 4] == [",", BREAK, "result"]
    return is_wrapped or "result" in cover.line_kinds[cover.tokens[at].line]


def _is_other_day(cover: Cover, at: int) -> bool:
    """Whether the words beside a date say that it is a hearing's, or the decision's below."""
    kinds, token = cover.kinds, cover.tokens[at]
    lead = takewhile(lambda one: one.kind != "DATE", reversed(cover.tokens[max(at - 7, 0) : at]))
    own = [one.kind for one in lead if token.line - one.line <= (kinds[at - 1] in (BREAK, ":"))]
    cues = [kind for kind in own if kind in ("heard", "decided", "heading")]
    following = kinds[at + 1 + (kinds[at + 1] == BREAK)]
    is_list = following in (",", ";", "and") and "DATE" in kinds[at + 2 : at + 9]
    is_hearing = cues[:1] == ["heard"] or is_list or cover.tokens[at + 1].word == "session"
    is_told = not cues and len(cover.lines[token.line - 1]) > _LONG_LINE and kinds[at - 1] == "link"
    is_appealed = own[1:4] == ["heading", "link", "against"] or _is_below(cover, at)
    return is_hearing or is_told or is_appealed


def _context(cover: Cover, at: int) -> list[str]:
    """The line of a date or a citation, and the words that lead up to it."""
    kinds, line = cover.kinds, cover.tokens[at].line
    lead = [token for token in cover.tokens[max(at - 7, 0) : at] if token.word][-4:]
    features = [
        *line_features(cover, line),
        f"{kinds[at - 1]} _ {kinds[at + 1]}",
        f"_ {kinds[at + 1]}",
    ]
    features += [f"lead {token.kind} {token.line == line}" for token in lead]
    features += [f"lead={token.word}" for token in lead if token.line >= line - 1]
    features += [f"after {kind}" for kind in dict.fromkeys(kinds[at + 1 : kinds.index(BREAK, at)])]
    features += [f"lead {one.kind} {other.kind}" for one, other in pairwise(lead)]
    return [*features, f"next={cover.tokens[at + 1].word}", f"_ {kinds[at + 1]} {kinds[at + 2]}"]


def _cue(cover: Cover, at: int) -> str:
    """The last few words before a date that say what it is the date of."""
    cues: list[str] = []
    for token in reversed(cover.tokens[max(at - 12, 0) : at]):
        if token.kind == "DATE" or (cues and token.kind == BREAK):
            break
        if token.kind in ("decided", "heard", "heading", "date", "appeal", "from", "against"):
            cues.append(token.kind)
    return " ".join(["cue", *cues[:3]])
