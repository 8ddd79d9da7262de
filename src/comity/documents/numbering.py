"""Find the court's own paragraph numbers. One counts only as part of a run that spans the text."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, takewhile
from statistics import median
from typing import NamedTuple

from comity.documents import phrases
from comity.documents.passages import NumberLabel, Passage, read_label
from comity.text.patterns import lazy_pattern

# A typist who numbers "17." now and then slips into "17" or "17)".
_SLIPS = {"dot": ("bare", "closed"), "bare": ("dot",), "closed": ("dot",)}
_SURE_FORMS = ("dot", "bracket", "pilcrow")
_FILLER = -0.01
_LONG_RUN = 15
_UNNUMBERED_OPENING = 200  # In words, as are the next two.
_LONGEST_MEAN = 900
_TITLE = 10
_HIDDEN = lazy_pattern(r"(?:[.:?](?<=[a-z)\d]{4}.)|[.?][”\"’]) (?=[\[¶ \d]{1,6}[.\]]? [A-Z“\"])")
_WIDEST_GAP = 12
_GAP_COST = 0.7
_LATE_START_COST = 3.0
_STRAY_COST = 0.5
_RESUMING_GAIN = 1.5
_TIE = 1e-9


class _Candidate(NamedTuple):
    at: int
    label: NumberLabel
    weight: float
    """How much it looks like a paragraph of the court's. Below 0, it can only fill a gap."""
    opens_list: bool = False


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
    own = _longest_rise({at: label.levels for at, label in labels.items()})
    return [
        (labels[at].number, item[labels[at].length :]) if at in own else (None, item)
        for at, item in enumerate(items)
    ]


def carry_numbers(passages: Sequence[Passage]) -> None:
    """Give quotations and sub-items the number of the paragraph that holds them."""
    shown = {at: int(p.number.partition(".")[0]) for at, p in enumerate(passages) if p.number}
    for start, end in pairwise([*shown, len(passages)]):
        holder, following = passages[start], shown.get(end, 0)
        # What stands before a skipped number may belong to the paragraph that was skipped.
        if following > shown[start] + 1:
            continue
        while end > start + 1 and passages[end - 1].style == "heading":
            end -= 1
        for passage in passages[start + 1 : end]:
            if passage.byline or (passage.part, passage.opinion) != (holder.part, holder.opinion):
                break
            if passage.section != holder.section or (passage.style == "heading" and not following):
                break
            passage.number = holder.number


def _stretches(passages: list[Passage]) -> Iterator[list[Passage]]:
    start, part = 0, passages[0].marked_part
    for at, passage in enumerate(passages):
        opens = passage.byline or passage.opens or passage.marked_part != part
        if at and (opens or (len(passage.text) < 140 and _is_fence(passages, at))):
            yield passages[start:at]
            start, part = at, passage.marked_part
    yield passages[start:]


def _is_fence(passages: Sequence[Passage], at: int) -> bool:
    """A heading such as "JUDGMENT" or "ANNEX", after which the numbers start again."""
    text = passages[at].text
    if _has_own_numbers(text):
        return True
    is_annex = phrases.ANNEX_HEADING.match(text) and not passages[at - 1].leads_in
    if not (is_annex or phrases.JUDGMENT_HEADING.fullmatch(text)):
        return False
    first = next((p.first_number for p in passages[at + 1 : at + 20] if p.first_number), None)
    return first is None or first.value <= 2


def _has_own_numbers(heading: str) -> bool:
    """The items of an order and the notes are numbered, but are not paragraphs."""
    is_order = phrases.OPERATIVE_HEADING.match(heading)
    return bool(is_order or phrases.NOTES_HEADING.fullmatch(heading))


def _find_run(stretch: Sequence[Passage], expected: Collection[int]) -> list[_Candidate]:
    by_form: dict[str, list[_Candidate]] = defaultdict(list)
    for index, passage in enumerate(stretch):
        label = passage.first_number
        if label is None or passage.byline or not label.value or label.levels[1:] not in ((), (1,)):
            continue
        recent = by_form[label.form][-8:]
        if label.levels[1:] and any(c.label.value == label.value and c.weight > 0 for c in recent):
            continue  # "7.1" stands for paragraph 7 only where there is no "7."
        opens_list = index > 0 and stretch[index - 1].leads_in
        by_form[label.form].append(_Candidate(index, label, _weight(passage, label), opens_list))
    best: tuple[float, list[_Candidate]] = (0.0, [])
    for form, candidates in by_form.items():
        others = (slip for other in _SLIPS.get(form, ()) for slip in by_form.get(other, ()))
        slips = [_Candidate(slip.at, slip.label, -0.2) for slip in others]
        score, run = _best_run(sorted(candidates + slips), expected)
        if form == "enclosed":
            score /= 10  # A list of "(1)" items may outnumber the paragraphs that hold it.
        if score > best[0] and any(candidate.weight > 0 for candidate in run):
            best = score, run
    return best[1]


def _weight(passage: Passage, label: NumberLabel) -> float:
    is_heading = passage.style == "heading" and label.form not in ("bracket", "pilcrow")
    if is_heading or passage.style == "quotation":
        return _FILLER
    first = passage.text[label.length]
    weight = 0.3 if first.islower() or first in ";,." else 1.0
    return weight * 0.7 if passage.indent or label.levels[1:] else weight


def _recover_hidden(stretch: list[Passage], run: Sequence[_Candidate]) -> bool:
    """Where the run skips a number, look for it after a sentence in the passages between."""
    size = len(stretch)
    for before, after in reversed(list(pairwise(run))):
        skipped = range(before.label.value + 1, after.label.value)
        for index in reversed(range(before.at, after.at) if skipped else ()):
            passage = stretch[index]
            for space in reversed(list(_HIDDEN.finditer(passage.text))):
                label = read_label(passage.text[space.end() : space.end() + 20])
                if label and label.form == before.label.form and label.value in skipped:
                    stretch.insert(index + 1, passage.cut(space.end()))
                    skipped = range(skipped.start, label.value)
    return len(stretch) > size


def _spans(stretch: Sequence[Passage], run: Sequence[_Candidate]) -> bool:
    """Whether the run numbers the stretch, and is not a list, headings or notes within it."""
    if _has_own_numbers(stretch[0].text):
        return False
    first, last = run[0], run[-1]
    lead = stretch[: first.at]
    within = sum(passage.words for passage in stretch[first.at : last.at + 1])
    is_sparse = len(run) < 0.6 * (last.label.value - first.label.value + 1)
    are_titles = within > 100 * len(run) and median(stretch[c.at].words for c in run) <= _TITLE
    if is_sparse or are_titles or within > _LONGEST_MEAN * len(run):
        return False
    sentences = (one for one in run if stretch[one.at].lower_case_share >= 0.4)
    if not any(islice(sentences, len(run) // 2, None)):
        return False  # A list of the parties.
    tail = takewhile(lambda p: not phrases.CLOSING.match(p.text), stretch[last.at + 1 :])
    # Prose is slow to tell, and no rule needs a count beyond this.
    before, after = (_prose_words(part, 3 * within + _UNNUMBERED_OPENING) for part in (lead, tail))
    if len(run) == 1:
        is_sure = first.label.form in _SURE_FORMS and stretch[first.at].is_prose
        return is_sure and not before and after < within
    if len(run) >= _LONG_RUN:
        has_headnote = any(phrases.HEADNOTE_OPENING.match(passage.text) for passage in lead)
        if before < _UNNUMBERED_OPENING or (
            has_headnote and not stretch[0].byline and 2 * within > before
        ):
            return 3 * within > after
        return within > before + after and within > 2 * before
    if first.label.form not in _SURE_FORMS and (before > 40 or first.label.value > 2):
        return False
    is_list = first.opens_list and before > 0
    return not is_list and within > before + after and before < _UNNUMBERED_OPENING


def _prose_words(passages: Iterable[Passage], enough: int) -> int:
    count = 0
    for passage in passages:
        count += passage.words * passage.is_prose
        if count > enough:
            break
    return count


def _apply(stretch: Sequence[Passage], run: Sequence[_Candidate]) -> Iterator[Passage]:
    """Number the run's passages, and the decimal paragraphs ("7.1") under each."""
    places, reached = {candidate.at for candidate in run}, run[0].label.levels
    for at, passage in enumerate(stretch[run[0].at :], run[0].at):
        if label := passage.first_number:
            is_decimal = passage.style != "quotation" and _is_next_decimal(label.levels, reached)
            if is_decimal or at in places:
                passage.number, passage.label_length = label.number, label.length
                reached = label.levels
                yield passage


def _is_next_decimal(levels: tuple[int, ...], reached: tuple[int, ...]) -> bool:
    return levels[0] == reached[0] and levels > reached and levels[1] <= (*reached, 0)[1] + 2


def _best_run(
    candidates: Sequence[_Candidate], expected: Collection[int]
) -> tuple[float, list[_Candidate]]:
    """The rising run with the highest score, and that score, in linear time.

    It may start at 1 or at an `expected` number. It pays for each number that it skips, and for
    taking over a number that plainly continues some other run, such as a list's.
    """
    scores: list[float] = []
    previous: list[int | None] = []
    best_at: dict[int, int] = {}
    passed_over = 0.0
    values = [candidate.label.value for candidate in candidates]
    for position, (candidate, value) in enumerate(zip(candidates, values, strict=True)):
        score, link = -_start_cost(candidate, expected, passed_over), None
        neighbour = [position - 1] if position and values[position - 1] == value - 1 else []
        lower = range(value - 1, value - 1 - _WIDEST_GAP, -1)
        for earlier in neighbour + [best_at[number] for number in lower if number in best_at]:
            skipped = value - values[earlier] - 1
            linked = scores[earlier] - _GAP_COST * skipped
            if neighbour and earlier != position - 1:
                linked -= _STRAY_COST
            # On a tie the earlier of two equal numbers wins: a list follows its paragraph.
            wins_tie = link is not None and not skipped
            if linked > score + (-_TIE if wins_tie else _TIE):
                score, link = linked, earlier
        scores.append(score + candidate.weight)
        previous.append(link)
        if value not in best_at or scores[position] > scores[best_at[value]] + _TIE:
            best_at[value] = position
        passed_over += max(candidate.weight, 0)

    run = [scores.index(max(scores))]
    while (link := previous[run[-1]]) is not None:
        run.append(link)
    return max(scores), [candidates[position] for position in reversed(run)]


def _start_cost(candidate: _Candidate, expected: Collection[int], passed_over: float) -> float:
    if candidate.label.value in expected:
        return -_RESUMING_GAIN
    list_cost = 1.5 if candidate.opens_list and passed_over else 0.0
    return list_cost + min(0.2 + _GAP_COST * (candidate.label.value - 1), _LATE_START_COST)


def _longest_rise(values: dict[int, tuple[int, ...]]) -> set[int]:
    """The keys of a longest strictly rising subsequence. Of two, the one with higher values."""
    starts: list[int] = []  # Where the best rise of each length starts, the longest first.
    following: dict[int, int | None] = {}
    for at in reversed(values):
        place = bisect_right(starts, values[at], key=values.__getitem__)
        following[at] = starts[place] if place < len(starts) else None
        starts[max(place - 1, 0) : place] = [at]
    rise, first = set(), starts[0] if starts else None
    while first is not None:
        rise.add(first)
        first = following[first]
    return rise
