"""The choices that find the names of the parties and the court, with each candidate's features.

A title is found from its pivot: the "v" or "and" between the parties, or the "In re" before a
matter. For each name, one choice finds its start and another its end. Few candidates are left out
by rule, since a rule that drops the right one hands its chance to a wrong one.
"""

import re
from itertools import takewhile

from comity.documents.particulars.features import Candidates, line_features
from comity.documents.particulars.tokens import BREAK, Cover

_SEPARATORS = {BREAK, ",", ";", ":", "-", "(", ")", ".", "?", "|", "rule", "item", "role"}
_JOINERS = {"of", "and", "from", "against", "between", "matter"}
_NEVER_LAST = (_SEPARATORS | _JOINERS | {"link"}) - {")"}
_ENDS_NAME = {"docket", "DATE", "CITATION", "rule", "between", "before", "versus", "item", ":", "|"}
_NEVER_FIRST = _SEPARATORS | _JOINERS | _ENDS_NAME | {"words", "heading", "others", "described"}
_NOT_PARTIES = {"between", "DATE", "CITATION", "docket", "court", "before", "judge", "heading"}
_NOT_PARTIES |= {"division", "matter", "counsel", "appeal", "from", "number", "cite"}
_STATUTE = re.compile(r"(?i)matter of (?:an ap|.{0,80}\b(?:act|section|article|rules|ordinance)\b)")
_COURT_WORDS, _PLACES = {"court", "body"}, {"name", "state", "nation"}
_FULL_LINE = 40
_LINES_BEFORE, _TOKENS_BEFORE, _TOKENS_AFTER, _LONGEST_NAME = 14, 70, 24, 26


def pivots(cover: Cover) -> Candidates:
    """Each word that might stand between the parties, or before the name of a matter."""
    kinds, found = cover.kinds, {}
    earlier: set[str] = set()
    passed: dict[str, None] = {}
    for at, kind in enumerate(kinds):
        if kind in ("cases", "counsel", "between", "role"):
            passed[f"passed {kind}"] = None
        if not _may_be_pivot(cover, at):
            continue
        line = cover.tokens[at].line
        is_inline = _layout(cover, at) == "inline"  # As a cited case is.
        is_listed = earlier and "passed cases" in passed and cover.place(at) in ("cover", "body")
        if (is_listed or {"cases", "CITATION"} <= cover.line_kinds[line].keys()) and is_inline:
            continue
        near = [f"before {one}" for one in dict.fromkeys(kinds[max(at - 12, 0) : at])]
        near += [f"after {one}" for one in dict.fromkeys(kinds[at + 1 : at + 13])]
        general = [f"earlier {one}" for one in sorted(earlier)] + line_features(cover, line) + near
        general += [_roles(cover, at), *passed]
        edges = [f"{kinds[at - 1]} _ {kinds[at + 1]}", f"{kinds[at - 2]} {kinds[at - 1]} _"]
        edges += [f"_ {kinds[at + 1]} {kinds[at + 2]}", f"{kinds[at - 1]} _", f"_ {kinds[at + 1]}"]
        own = [f"{kind} {feature}" for feature in (*general, *edges, cover.tokens[at].case)]
        found[at] = [*general, *own, kind, f"word={cover.tokens[at].word}"]
        if kind != "and" or kinds[at + 1] in (BREAK, "-"):
            earlier.add(kind)
    return found


def first_starts(cover: Cover, pivot: int) -> Candidates:
    """Where the first party's name might start."""
    kinds, tokens = cover.kinds, cover.tokens
    found: Candidates = {}
    form, gap, breaks = _layout(cover, pivot), dict[str, int](), 0
    passed: list[str] = []
    reach = _LINES_BEFORE if form != "inline" else cover.place(pivot) in ("cover", "body")
    for at in range(pivot - 1, max(pivot - _TOKENS_BEFORE, 2), -1):
        breaks += kinds[at] == BREAK
        if kinds[at] == BREAK and breaks > 1:
            passed.append(_sort_of_line(cover, tokens[at].line + 1))
        if kinds[at] in ("between", "versus") or breaks > reach:
            break
        gap[kinds[at]] = gap.get(kinds[at], 0) + 1
        if _may_start(cover, at):
            others, opening = min(passed.count("other"), 2), _opening(cover, at)
            far = [f"lines {min(breaks, 6)}", kinds[at - 1], f"{min(breaks, 2)} {kinds[at - 1]}"]
            far += [f"passed {min(len(found), 3)}", f"others {others}", f"{others} {opening}"]
            far = [f"{form} {feature}" for feature in (*far, opening)]
            far += [f"gap {kind} {min(count, 2)}" for kind, count in gap.items()]
            found[at] = _boundary(cover, at) + _around(cover, at) + far
    return found


def second_starts(cover: Cover, pivot: int) -> Candidates:
    """Where the second party's name might start."""
    kinds = cover.kinds
    found: Candidates = {}
    for at in range(pivot + 1, min(pivot + _TOKENS_AFTER, len(kinds) - 3)):
        if kinds[at] == "versus" or (found and kinds[at] == "role"):
            break
        if _may_start(cover, at):
            gap = [f"gap {kind}" for kind in dict.fromkeys(kinds[pivot + 1 : at])]
            order = [f"passed {min(len(found), 4)}", f"{_layout(cover, pivot)} {kinds[at - 1]}"]
            order += [f"{_layout(cover, pivot)} passed {min(len(found), 2)}"]
            order += [_opening(cover, at), f"{min(len(found), 2)} {_opening(cover, at)}"]
            found[at] = _boundary(cover, at) + _around(cover, at) + gap + order
    return found


def party_ends(cover: Cover, start: int, pivot: int) -> Candidates:
    """Where a name that starts at `start`, on either side of the pivot, might end."""
    side = "first" if start < pivot else "matter" if cover.kinds[pivot] == "matter" else "second"
    kinds, form = cover.kinds, f"{side} {_layout(cover, pivot)}"
    ends = _ends(cover, start, pivot if start < pivot else len(kinds) - 3)
    # "Osk Sand and Gravel" may be one party or two. To give both is right either way.
    found = {
        at: features
        for at, features in ends.items()
        if cover.groups[at + 1 : at + 3] != ["and", "word"] and not _awaits_comma(cover, at)
    }
    for at, features in found.items():
        features += [f"{form} {kinds[at + 1]}", f"{side} {kinds[at + 1]} {kinds[at + 2]}"]
        if kinds[at + 1] == BREAK:
            below = _sort_of_line(cover, cover.tokens[at].line + 1)
            features += [f"{form} then {below} {cover.groups[at + 2]}"]
        # A name may go on below, even past a role or a number in the second column.
        last, later = cover.tokens[at], cover.tokens[_next_word(cover, at)]
        gap = " ".join(dict.fromkeys(kinds[at + 1 : _next_word(cover, at)]))
        alike = f"{later.case == last.case} {_sort_of_line(cover, later.line)}"
        features += [f"{side} over {gap} {one}" for one in (later.kind, alike)]
        features += [f"{form} {one}" for one in features if one.startswith("holds")]
    return found


def court_starts(cover: Cover) -> Candidates:
    """Where the court's name might start: a little before a word such as "Court"."""
    kinds, tokens = cover.kinds, cover.tokens
    found: Candidates = {}
    heads = [at for at, kind in enumerate(kinds) if kind in _COURT_WORDS]
    for order, head in enumerate(one for one in heads if tokens[one].case != "lower"):
        line = tokens[head].line
        if "from" in cover.lead(head):
            continue
        shared = [f"order {min(order, 3)}", f"head={tokens[head].word}"]
        shared += line_features(cover, line)
        shared += [f"then {kinds[head + 1]} {kinds[head + 2]}", f"then={tokens[head + 1].word}"]
        lead = [token for token in tokens[max(head - 16, 0) : head] if token.line >= line - 1]
        shared += dict.fromkeys(f"lead {token.kind} {token.line == line}" for token in lead)
        shared += [f"head {kinds[head]} {kinds[head - 1]}", f"head {tokens[head].case}"]
        shared += ["in title"] * ("versus" in kinds[max(head - 8, 0) : head + 8])
        first_line = line - (cover.line_kinds[line - 1].keys() <= {"link", "rank", "nation"})
        for at in range(head, max(head - 7, 2), -1):
            if kinds[at] in _ENDS_NAME or tokens[at].line < first_line:
                break
            if kinds[at] not in _NEVER_FIRST and kinds[at] not in ("link", "figure"):
                gap = [f"gap {kind}" for kind in dict.fromkeys(kinds[at:head])]
                found.setdefault(at, [*_boundary(cover, at), *gap, *shared])
    return found


def court_ends(cover: Cover, start: int) -> Candidates:
    """Where the court's name might end."""
    kinds = cover.kinds
    head = next(at for at in range(start, len(kinds)) if kinds[at] in _COURT_WORDS)
    stops = (at for at in range(head + 1, len(kinds)) if _stops_court(cover, start, at))
    ends = _ends(cover, start, next(stops, len(kinds) - 3))
    return {
        at: [*features, f"ends {kinds[at]} {kinds[at + 1]}"]
        for at, features in ends.items()
        if at >= head and cover.tokens[at + 1].word != "for"
        if kinds[at] != "rank" or cover.tokens[at].word == "county"
    }


def _stops_court(cover: Cover, start: int, at: int) -> bool:
    """The next line is a division, a seat or a party, unless the name is plainly unfinished."""
    kinds, line = cover.kinds, cover.tokens[at].line
    if kinds[at] != BREAK or not 0 < line < len(cover.lines):
        return kinds[at] in ("court", "heading", "(", BREAK)
    is_wrapped = len(cover.lines[line - 1]) > _FULL_LINE and cover.lines[line].isalpha()
    has_place = not _PLACES.isdisjoint(kinds[start:at])
    is_place = not has_place and cover.line_kinds[line + 1].keys() <= {*_PLACES, "of", "link"}
    return not ("link" in cover.groups[at - 1 : at + 2] or is_place or is_wrapped)


def _may_be_pivot(cover: Cover, at: int) -> bool:
    kinds = cover.kinds
    if kinds[at] == "and":  # It stands apart, and not between two appellants.
        beside = {one.kind for one in cover.tokens[at - 1 : at + 2] if one.case != "lower"}
        is_apart = not beside.isdisjoint((BREAK, "-", "role", "rule"))
        return is_apart and _roles(cover, at) != "roles True True True"
    if kinds[at] == "matter":  # "In the matter of the Ferries Act" names no case.
        return not _STATUTE.search(cover.lines[cover.tokens[at].line - 1])
    return kinds[at] in ("versus", "against") or kinds[at : at + 2] == ["role", ":"]


def _roles(cover: Cover, pivot: int) -> str:
    """Whether the parties on each side have roles, and different ones."""
    sides = cover.tokens[pivot : max(pivot - 9, 0) : -1], cover.tokens[pivot + 1 : pivot + 25]
    roles = [next((one.word[:6] for one in side if one.kind == "role"), "") for side in sides]
    return f"roles {bool(roles[0])} {bool(roles[1])} {roles[0] == roles[1]}"


def _layout(cover: Cover, pivot: int) -> str:
    """Whether the pivot stands in a title of one line, or between blocks of parties."""
    kinds = cover.kinds
    if kinds[pivot] in ("role", "matter"):
        return kinds[pivot]
    return "inline" if _SEPARATORS.isdisjoint((kinds[pivot - 1], kinds[pivot + 1])) else "block"


def _may_start(cover: Cover, at: int) -> bool:
    kind, word = cover.kinds[at], cover.tokens[at].word
    is_article = word == "the" and cover.kinds[at + 1] != "role"
    is_inside = cover.kinds[at - 1] == "name" and kind in ("name", "company")
    return kind not in _NEVER_FIRST and not is_inside and (kind != "link" or is_article)


def _next_word(cover: Cover, at: int) -> int:
    """The first token after this one that is no mark, role or docket number, if one is near."""
    near = range(at + 1, min(at + 6, len(cover.kinds) - 3))
    return next((one for one in near if cover.kinds[one] not in {*_SEPARATORS, "docket"}), at + 1)


def _ends(cover: Cover, start: int, stop: int) -> Candidates:
    kinds, found = cover.kinds, {}
    holds, depth = dict[str, None](), 0
    for at in range(start, min(start + _LONGEST_NAME, stop)):
        kind = kinds[at]
        depth += (kind == "(") - (kind == ")")
        last = cover.tokens[at - 1]
        has_stop = kind == BREAK and len(last.word) > 5 and cover.text[last.end - 1] == "."
        if kind in _ENDS_NAME or depth < 0 or has_stop:
            break
        holds[f"holds {kind}"] = None
        if at > start:
            holds[f"holds {kinds[at - 1]} {kind}"] = None
        if at > start + 1 and kinds[at - 1] in (BREAK, ",", "and"):
            holds[f"holds {kinds[at - 2]} {kinds[at - 1]} {kind}"] = None
        if kind not in _NEVER_LAST and not depth and not _goes_on(cover, at):
            length = len(cover.written(start, at).split()).bit_length()
            found[at] = [*_boundary(cover, at + 1), *holds, f"length {length}"]
    return found


def _awaits_comma(cover: Cover, at: int) -> bool:
    """Where roles end with commas, so do names in capitals, and a line without one goes on."""
    token, turn, following = cover.tokens[at : at + 3]
    is_open = cover.has_commas and turn.kind == BREAK and token.case == following.case == "upper"
    return is_open and following.group in ("word", "and") and cover.lines[token.line].isupper()


def _goes_on(cover: Cover, at: int) -> bool:
    """Whether no name can end here: before "of", "Ltd" or a word in the same capitals, say."""
    token, following, last = cover.tokens[at : at + 3]
    is_alike = token.case == following.case and token.group == "word"
    return (
        (is_alike and following.kind in ("name", "state", "body", "rank"))
        or (last if following.kind == BREAK else following).kind in ("of", "company")
        or token.word.endswith(("’s", "'s"))
        or cover.text.startswith(" (on the app", token.end)
    )


def _sort_of_line(cover: Cover, line: int) -> str:
    """Whether a line gives parties with their role, may hold names, or is about something else."""
    kinds = cover.line_kinds[line]
    if "role" in kinds:
        return "roles"
    is_other = kinds.keys() <= _SEPARATORS or not _NOT_PARTIES.isdisjoint(kinds)
    return "other" if is_other else "names"


def _opening(cover: Cover, at: int) -> str:
    """What a name that starts here would come after, and what sort of line it would open."""
    kinds = cover.kinds
    before = at - 1 - (kinds[at - 1] in ("item", ":", "-"))
    if kinds[before] == BREAK:
        lead = f"line {_sort_of_line(cover, cover.tokens[at].line - 1)}"
    else:
        lead = "mark" if kinds[before] in _NOT_PARTIES else cover.groups[before]
    rest = takewhile(lambda kind: kind not in (BREAK, "role", "versus", ","), kinds[at : at + 9])
    return f"after {lead} opens {_NOT_PARTIES.isdisjoint(rest)}"


def _boundary(cover: Cover, at: int) -> list[str]:
    """What stands on each side of the point just before a token."""
    third, second, left, right, following, last = cover.kinds[at - 3 : at + 3]
    groups = cover.groups[at - 2 : at + 2]
    before = cover.tokens[at - 1 - (left == BREAK)]
    after = cover.tokens[at + (right == BREAK)]
    return [
        *(f"{left} |", f"{second} {left} |", f"{third} {second} {left} |", f"{left} | {right}"),
        *(f"| {right}", f"| {right} {following}", f"| {right} {following} {last}"),
        *(f"{second} {left} | {right}", f"{left} | {right} {following}"),
        *(f"{groups[1]} : {groups[2]}", " ".join(groups[:3]) + " :", ": " + " ".join(groups[1:])),
        *(f"left={before.word}", f"right={after.word}"),
        f"glued {before.end == after.start} {left} {right}",
        f"case {before.case} {BREAK in (left, right)} {after.case}",
    ]


def _around(cover: Cover, at: int) -> list[str]:
    """The rest of a token's line, how it opens, and the lines above and below."""
    kinds, line = cover.kinds, cover.tokens[at].line
    rest = dict.fromkeys(kinds[at : kinds.index(BREAK, at)])
    above = cover.line_kinds[line - 1] if kinds[at - 1] == BREAK else {}
    lead = cover.lead(at)
    found = [f"in brackets {lead.count('(') > lead.count(')')}", f"line opens {lead[:1]}"]
    found += [f"below {kind}" for kind in list(cover.line_kinds[line + 1])[:1]]
    return [*found, *(f"rest {kind}" for kind in rest), *(f"above {kind}" for kind in above)]
