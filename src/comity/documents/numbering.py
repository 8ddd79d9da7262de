"""Find the court's own paragraph numbers. A number counts only as one of a run that spans the text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from comity.documents.passages import Passage
from comity.documents.sequences import Candidate, best_run
from comity.text.courts import matter

_LABEL = re.compile(
    r"(?:\[(?P<bracket>\d{1,4})\]\.? ?|\{?¶ ?(?P<pilcrow>\d{1,4})[.}]? ?"
    r"|(?P<decimal>\d{1,3})(?P<tail>(?:\.\d{1,2}){1,3})\.? (?=[^a-z\d])"
    r"|(?P<dot>\d{1,4}) ?\.(?: |(?=[A-Z“\"‘]))|(?P<closed>\d{1,3})\) |\((?P<enclosed>\d{1,3})\) "
    r"|(?P<bare>\d{1,4}) (?=[^a-z\d]))(?=\S)"
)
_DATE = re.compile(
    r"(?:Jan|Febr)uary|March|April|May|June|July|August|October|(?:Sept|Nov|Dec)ember"
)
# A typist who numbers "17." now and then slips into "17" or "17)".
_SLIPS = {"dot": ("bare", "closed"), "bare": ("dot",), "closed": ("dot",)}
_FILLER = -0.1
_LONG_RUN = 15
_UNNUMBERED_OPENING = 200  # In words, as is the next.
_LONGEST_MEAN = 900


def number_paragraphs(passages: list[Passage]) -> list[list[Passage]]:
    """Set `number` on the passages that show one, and return them run by run.

    Numbers may start again with each opinion, so each is searched on its own.
    """
    runs: list[list[Passage]] = []
    expected: dict[int, int] = {}
    result: list[Passage] = []
    for stretch in _stretches(passages):
        run = _find_run(stretch, expected)
        if _recover_hidden(stretch, run):
            run = _find_run(stretch, expected)
        result += stretch
        if not run or not _spans(stretch, run, continues=run[0].value in expected):
            continue
        numbered = _apply(stretch, run)
        position = expected.pop(run[0].value, len(runs))
        # A run that the main one resumes after was only a quotation's or a list's.
        for passage in (
            passage for interruption in runs[position + 1 :] for passage in interruption
        ):
            passage.number, passage.label_length = None, 0
        runs[position:] = [[*runs[position], *numbered] if position < len(runs) else numbered]
        expected = {value: at for value, at in expected.items() if at < position}
        expected[run[-1].value + 1] = position
    passages[:] = result
    return runs


def number_facts(items: Sequence[str]) -> list[tuple[str | None, str]]:
    """Each item's own leading number, and its text without it. A list may be an excerpt."""
    labels = [_LABEL.match(item) for item in items]
    return [
        (_number(label), item[label.end() :])
        if label and _style(label) in ("dot", "bracket", "pilcrow")
        else (None, item)
        for label, item in zip(labels, items, strict=True)
    ]


def carry_numbers(passages: Sequence[Passage]) -> None:
    """Give quotations and sub-items the number of the paragraph that holds them."""
    shown = [at for at, passage in enumerate(passages) if passage.label_length]
    for start, end in pairwise([*shown, len(passages)]):
        holder = passages[start]
        following = passages[end].number if end < len(passages) else None
        # What stands before a skipped number may belong to the paragraph that was skipped.
        if following and _whole(following) > _whole(holder.number or "0") + 1:
            continue
        while end > start + 1 and passages[end - 1].style == "heading":
            end -= 1
        for passage in passages[start + 1 : end]:
            if passage.byline or (passage.part, passage.opinion) != (holder.part, holder.opinion):
                break
            if passage.style == "heading" and (not following or passage.section != holder.section):
                break
            passage.number = holder.number


def _stretches(passages: list[Passage]) -> Iterator[list[Passage]]:
    fences = (
        matter.JUDGMENT_HEADING.fullmatch,
        matter.ANNEX_HEADING.match,
        matter.NOTES_HEADING.fullmatch,
        matter.OPERATIVE_HEADING.match,
    )
    start = 0
    for at, passage in enumerate(passages):
        is_fence = len(passage.text) < 140 and any(fence(passage.text) for fence in fences)
        if at and (
            is_fence
            or passage.byline
            or passage.opens
            or passage.marked_part != passages[at - 1].marked_part
        ):
            yield passages[start:at]
            start = at
    yield passages[start:]


def _find_run(stretch: list[Passage], expected: dict[int, int]) -> list[Candidate]:
    by_style: dict[str, list[Candidate]] = defaultdict(list)
    for index, passage in enumerate(stretch):
        label = _LABEL.match(passage.text)
        if label is None or passage.byline or label["tail"] not in (None, ".1"):
            continue
        style, value = _style(label), _whole(_number(label))
        if label["tail"] and any(c.value == value and c.weight > 0.5 for c in by_style[style][-8:]):
            continue  # "7.1" stands for paragraph 7 only where there is no "7."
        if value and not (style == "bare" and _DATE.match(passage.text, label.end())):
            opens_list = index > 0 and stretch[index - 1].text.endswith((":", ":-", "—"))
            by_style[style].append(Candidate(index, value, _weight(passage, label), opens_list))
    best: tuple[float, list[Candidate]] = (0.0, [])
    for style, candidates in by_style.items():
        slips = [
            Candidate(slip.index, slip.value, 2 * _FILLER)
            for other in _SLIPS.get(style, ())
            for slip in by_style.get(other, ())
        ]
        score, run = best_run(sorted(candidates + slips, key=lambda one: one.index), expected)
        # A list of "(1)" items may outnumber the paragraphs that hold it.
        score *= 0.1 if style == "enclosed" else 1.0
        if run and run[0].value in expected:
            score += 3.0
        if score > best[0]:
            best = score, run
    return best[1]


def _weight(passage: Passage, label: re.Match[str]) -> float:
    if passage.kind == "heading" or (passage.style == "heading" and not label["bracket"]):
        return _FILLER
    if passage.style == "quotation" and (passage.kind == "quotation" or passage.indent):
        return _FILLER
    weight = 0.25 if passage.style == "quotation" else 1.0
    if passage.text[label.end()].islower() or passage.text[label.end()] in ";,.":
        weight *= 0.3
    if passage.indent or label["tail"]:
        weight *= 0.7
    return weight


def _recover_hidden(stretch: list[Passage], run: list[Candidate]) -> bool:
    """Where the run skips a number, look for it after a sentence in the passages between."""
    found = False
    for before, after in reversed(list(pairwise(run))):
        label = _LABEL.match(stretch[before.index].text)
        if label is None or label["tail"] or label["bare"]:
            continue
        for value in range(after.value - 1, before.value, -1):
            shown = re.escape(label[0].strip().replace(str(before.value), str(value)))
            hidden = re.compile(
                rf"(?:(?<=[a-z)\d]{{4}}[.:?])|(?<=[.?][”\"’])) (?={shown} [A-Z“\"])"
            )
            for index in range(before.index, after.index):
                if match := hidden.search(stretch[index].text):
                    stretch.insert(index + 1, stretch[index].cut(match.start()))
                    found = True
                    break
    return found


def _spans(stretch: list[Passage], run: list[Candidate], continues: bool) -> bool:
    """Whether the run numbers the stretch, and is not a list or a set of headings within it."""
    if continues and sum(candidate.weight for candidate in run) > 0:
        return True
    if matter.OPERATIVE_HEADING.match(stretch[0].text) or matter.NOTES_HEADING.fullmatch(
        stretch[0].text
    ):
        return False
    first, last = run[0], run[-1]
    before = sum(passage.words for passage in stretch[: first.index] if passage.is_prose)
    within = sum(passage.words for passage in stretch[first.index : last.index + 1])
    after = sum(passage.words for passage in stretch[last.index + 1 :])
    if within > _LONGEST_MEAN * len(run) or len(run) < 0.6 * (last.value - first.value + 1):
        return False
    if len(run) == 1:
        return not before and after < within
    opening = _LABEL.match(stretch[first.index].text)
    style = _style(opening) if opening else ""
    if len(run) >= _LONG_RUN:
        if before < _UNNUMBERED_OPENING or style in ("bracket", "pilcrow"):
            return 4 * within > before + after
        return within > before + after and within > 2 * before
    if style in ("bare", "closed", "enclosed") and (before > 40 or first.value > 2):
        return False  # These are more often a list's or a footnote's.
    is_list = first.opens_list and before > 0 and last.index - first.index + 1 == len(run)
    return not is_list and within > before + after and before < _UNNUMBERED_OPENING


def _apply(stretch: list[Passage], run: list[Candidate]) -> list[Passage]:
    """Number the run's passages, and the decimal paragraphs ("7.1") under each."""
    numbered = []
    for candidate, end in zip(run, [*(one.index for one in run[1:]), len(stretch)], strict=True):
        reached: tuple[int, ...] = ()
        for passage in stretch[candidate.index : end]:
            label = _LABEL.match(passage.text)
            if label is None:
                continue
            levels = tuple(map(int, (label["tail"] or "").split(".")[1:]))
            if passage is not stretch[candidate.index] and not (
                _whole(_number(label)) == candidate.value
                and reached < levels
                and levels[0] <= (reached[0] if reached else 0) + 2
                and passage.style != "quotation"
            ):
                continue
            passage.number, passage.label_length, reached = _number(label), label.end(), levels
            numbered.append(passage)
    return numbered


def _style(label: re.Match[str]) -> str:
    return "dot" if label["tail"] else label.lastgroup or ""


def _number(label: re.Match[str]) -> str:
    return (
        label["decimal"] + label["tail"] if label["tail"] else str(int(label[label.lastindex or 0]))
    )


def _whole(number: str) -> int:
    return int(number.partition(".")[0])
