"""Find the court's own paragraph numbers. One counts only as part of a run that spans the text."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, pairwise, takewhile
from statistics import median

from comity.documents.labels import Label, read_label
from comity.documents.passages import Passage
from comity.documents.sequences import Candidate, best_run, longest_rise
from comity.text.courts import matter

# A typist who numbers "17." now and then slips into "17" or "17)".
_SLIPS = {"dot": ("bare", "closed"), "bare": ("dot",), "closed": ("dot",)}
_SURE_FORMS = ("dot", "bracket", "pilcrow")
_FILLER = -0.01
_LONG_RUN = 15
_UNNUMBERED_OPENING = 200  # In words, as are the next two.
_LONGEST_MEAN = 900
_TITLE = 10
_HIDDEN = re.compile(r"(?:(?<=[a-z)\d]{4}[.:?])|(?<=[.?][”\"’])) (?=[\[¶ \d]{1,6}[.\]]? [A-Z“\"])")


def number_paragraphs(passages: list[Passage]) -> list[list[Passage]]:
    """Set `number` on the passages that show one, and return them run by run.

    Numbers may start again with each opinion, so each is searched on its own.
    """
    runs: list[list[Passage]] = []
    expected: dict[int, int] = {}  # The number that would continue a run, and that run's index.
    stretches = list(_stretches(passages))
    for stretch in stretches:
        run = _find_run(stretch, expected)
        if _recover_hidden(stretch, run):
            run = _find_run(stretch, expected)
        if not run or not (run[0].label.value in expected or _spans(stretch, run)):
            continue
        position = expected.pop(run[0].label.value, len(runs))
        # A run after which an earlier one resumes was only a quotation's or a list's.
        for passage in chain.from_iterable(runs[position + 1 :]):
            passage.number, passage.label_length = None, 0
        del runs[position + 1 :]
        while expected and next(reversed(expected.values())) > position:
            expected.popitem()
        if position == len(runs):
            runs.append([])
        runs[position] += _apply(stretch, run)
        expected.pop(run[-1].label.value + 1, None)
        expected[run[-1].label.value + 1] = position
    passages[:] = chain.from_iterable(stretches)
    return runs


def number_facts(items: Sequence[str]) -> list[tuple[str | None, str]]:
    """Each item's own number, and its text without it. The list may be an excerpt, with gaps."""
    labels = {
        at: label
        for at, item in enumerate(items)
        if (label := read_label(item)) and label.form in _SURE_FORMS
    }
    places = list(labels)
    own = {places[at] for at in longest_rise([label.levels for label in labels.values()])}
    return [
        (labels[at].number, item[labels[at].length :]) if at in own else (None, item)
        for at, item in enumerate(items)
    ]


def carry_numbers(passages: Sequence[Passage]) -> None:
    """Give quotations and sub-items the number of the paragraph that holds them."""
    shown = [at for at, passage in enumerate(passages) if passage.label_length]
    for start, end in pairwise([*shown, len(passages)]):
        holder = passages[start]
        following = passages[end].number if end < len(passages) else None
        # What stands before a skipped number may belong to the paragraph that was skipped.
        if following and holder.number and _whole(following) > _whole(holder.number) + 1:
            continue
        while end > start + 1 and passages[end - 1].style == "heading":
            end -= 1
        for passage in passages[start + 1 : end]:
            if passage.byline or (passage.part, passage.opinion) != (holder.part, holder.opinion):
                break
            if passage.section != holder.section or (passage.style == "heading" and not following):
                break
            passage.number = holder.number


def _whole(number: str) -> int:
    return int(number.partition(".")[0])


def _stretches(passages: list[Passage]) -> Iterator[list[Passage]]:
    start = 0
    for at, (before, passage) in enumerate(pairwise(passages), 1):
        opens = passage.byline or passage.opens or passage.marked_part != before.marked_part
        if opens or (len(passage.text) < 140 and _is_fence(passages, at)):
            yield passages[start:at]
            start = at
    yield passages[start:]


def _is_fence(passages: Sequence[Passage], at: int) -> bool:
    """A heading such as "JUDGMENT" or "ANNEX", after which the numbers start again."""
    text = passages[at].text
    if matter.OPERATIVE_HEADING.match(text) or matter.NOTES_HEADING.fullmatch(text):
        return True
    if not (matter.JUDGMENT_HEADING.fullmatch(text) or matter.ANNEX_HEADING.match(text)):
        return False
    if passages[at - 1].leads_in and matter.ANNEX_HEADING.match(text):
        return False
    labels = (read_label(passage.text) for passage in passages[at + 1 : at + 20])
    first = next(filter(None, labels), None)
    return first is None or first.value <= 2


def _find_run(stretch: Sequence[Passage], expected: Collection[int]) -> list[Candidate]:
    by_form: dict[str, list[Candidate]] = defaultdict(list)
    for index, passage in enumerate(stretch):
        label = None if passage.byline else read_label(passage.text)
        if label is None or not label.value or label.levels[1:] not in ((), (1,)):
            continue
        recent = by_form[label.form][-8:]
        if label.levels[1:] and any(c.label.value == label.value and c.weight > 0 for c in recent):
            continue  # "7.1" stands for paragraph 7 only where there is no "7."
        opens_list = index > 0 and stretch[index - 1].leads_in
        by_form[label.form].append(Candidate(index, label, _weight(passage, label), opens_list))
    best: tuple[float, list[Candidate]] = (0.0, [])
    for form, candidates in by_form.items():
        slips = [
            Candidate(slip.index, slip.label, -0.2)
            for other in _SLIPS.get(form, ())
            for slip in by_form.get(other, ())
        ]
        score, run = best_run(sorted(candidates + slips, key=lambda one: one.index), expected)
        if form == "enclosed":
            score /= 10  # A list of "(1)" items may outnumber the paragraphs that hold it.
        if score > best[0] and any(candidate.weight > 0 for candidate in run):
            best = score, run
    return best[1]


def _weight(passage: Passage, label: Label) -> float:
    is_heading = passage.style == "heading" and label.form not in ("bracket", "pilcrow")
    if is_heading or passage.style == "quotation":
        return _FILLER
    first = passage.text[label.length]
    weight = 0.3 if first.islower() or first in ";,." else 1.0
    return weight * 0.7 if passage.indent or label.levels[1:] else weight


def _recover_hidden(stretch: list[Passage], run: Sequence[Candidate]) -> bool:
    """Where the run skips a number, look for it after a sentence in the passages between."""
    size = len(stretch)
    for before, after in reversed(list(pairwise(run))):
        skipped = range(before.label.value + 1, after.label.value)
        for index in reversed(range(before.index, after.index) if skipped else ()):
            passage = stretch[index]
            for space in reversed(list(_HIDDEN.finditer(passage.text))):
                label = read_label(passage.text[space.end() : space.end() + 20])
                if label and label.form == before.label.form and label.value in skipped:
                    stretch.insert(index + 1, passage.cut(space.start()))
                    skipped = range(skipped.start, label.value)
    return len(stretch) > size


def _spans(stretch: Sequence[Passage], run: Sequence[Candidate]) -> bool:
    """Whether the run numbers the stretch, and is not a list, headings or notes within it."""
    opening, first, last = stretch[0].text, run[0], run[-1]
    if matter.OPERATIVE_HEADING.match(opening) or matter.NOTES_HEADING.fullmatch(opening):
        return False
    lead = stretch[: first.index]
    tail = takewhile(lambda p: not matter.CLOSING.match(p.text), stretch[last.index + 1 :])
    before = sum(passage.words for passage in lead if passage.is_prose)
    after = sum(passage.words for passage in tail if passage.is_prose)
    within = sum(passage.words for passage in stretch[first.index : last.index + 1])
    is_sparse = len(run) < 0.6 * (last.label.value - first.label.value + 1)
    are_titles = median(stretch[c.index].words for c in run) <= _TITLE and within > 100 * len(run)
    if is_sparse or are_titles or within > _LONGEST_MEAN * len(run):
        return False
    if 2 * sum(stretch[candidate.index].lower_case_share >= 0.4 for candidate in run) <= len(run):
        return False  # A list of the parties.
    if len(run) == 1:
        is_sure = first.label.form in _SURE_FORMS and stretch[first.index].is_prose
        return is_sure and not before and after < within
    if len(run) >= _LONG_RUN:
        has_headnote = any(matter.HEADNOTE_OPENING.match(passage.text) for passage in lead)
        if before < _UNNUMBERED_OPENING or (
            has_headnote and not stretch[0].byline and 2 * within > before
        ):
            return 3 * within > after
        return within > before + after and within > 2 * before
    if first.label.form not in _SURE_FORMS and (before > 40 or first.label.value > 2):
        return False
    is_list = first.opens_list and before > 0
    return not is_list and within > before + after and before < _UNNUMBERED_OPENING


def _apply(stretch: Sequence[Passage], run: Sequence[Candidate]) -> list[Passage]:
    """Number the run's passages, and the decimal paragraphs ("7.1") under each."""
    numbered = []
    for candidate, end in zip(run, [*(one.index for one in run[1:]), len(stretch)], strict=True):
        reached = candidate.label.levels
        for index in range(candidate.index, end):
            passage = stretch[index]
            label = read_label(passage.text)
            if label and (
                index == candidate.index
                or (passage.style != "quotation" and _is_next_decimal(label.levels, reached))
            ):
                passage.number, passage.label_length = label.number, label.length
                reached = label.levels
                numbered.append(passage)
    return numbered


def _is_next_decimal(levels: tuple[int, ...], reached: tuple[int, ...]) -> bool:
    return levels[0] == reached[0] and levels > reached and levels[1] <= (*reached, 0)[1] + 2
