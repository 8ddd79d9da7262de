"""The order of the court that gave the judgment, and who won."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

import numpy as np

from comity.analysis.disposal import only_mentions_an_order, stated_result
from comity.analysis.operative import operative_outcome
from comity.analysis.results import Outcome
from comity.analysis.sentences import Analysis
from comity.corpora.briefs import RESULTS
from comity.documents.judgment import Judgment
from comity.text.terms import Floats

SURE_OF_ORDER = 0.35
SURE_OF_RESULT = 0.6
STATED_ODDS = 8
"""How much likelier a result is when the order's verbs state it."""
IN_THE_ORDER = 0.35
MOST_WORDS = 220
_ITEM_LABEL = re.compile(r"\W*(?:\d{1,2}|[a-z]|[ivx]{1,4})\\?[.)]\W*")


def decide_outcome(judgment: Judgment, analysis: Analysis) -> Outcome | None:
    """The operative order in the court's words, or None where it makes none or it is in doubt."""
    paragraphs = [judgment.paragraphs[one.paragraph] for one in analysis.sentences]
    is_courts = np.array([one.part not in ("headnote", "dissent") for one in paragraphs])
    chances = analysis.slot("order") * is_courts
    for row in np.flatnonzero(chances > SURE_OF_ORDER).tolist():
        chances[row] *= not only_mentions_an_order(analysis.sentences[row].text)
    scores = chances * np.sqrt(analysis.part("O"))
    outcome = operative_outcome(judgment)
    if outcome is None and scores.max() >= SURE_OF_ORDER:
        # Where several judges write, the court's order outranks what each would do.
        is_divided = len(judgment.opinions) > 1
        is_formal = np.array([is_divided and one.section == "order" for one in paragraphs])
        best = int((scores * np.where(is_formal & (scores >= SURE_OF_ORDER), 2, 1)).argmax())
        outcome = _quote(judgment, analysis, _extent(judgment, analysis, best))
    weights = chances**2 + (analysis.slot("holding") * is_courts) ** 2 / 2
    return outcome and replace(outcome, result=_result(outcome, weights @ analysis.results))


def _extent(judgment: Judgment, analysis: Analysis, best: int) -> list[int]:
    """The sentences of the order that `best` is part of, without page heads and footnotes."""
    sentences, is_noise = analysis.sentences, analysis.part("X") > 0.6
    belongs = analysis.part("O") - IN_THE_ORDER
    home = judgment.paragraphs[sentences[best].paragraph]

    def goes_on(row: int) -> bool:
        paragraph = judgment.paragraphs[sentences[row].paragraph]
        is_title = paragraph.style == "heading" and analysis.slot("order")[row] < 0.1
        is_earlier = row < best and paragraph.number != home.number and not opens(row)
        is_same = (paragraph.part, paragraph.opinion) == (home.part, home.opinion)
        return is_same and not is_title and not is_earlier

    def opens(row: int) -> bool:
        chances = analysis.slot("order")
        return sentences[row].text.endswith((":", ":-")) or bool(chances[row] > chances[best] / 3)

    def reach(rows: range, words: int) -> list[int]:
        near = [row for row in takewhile(goes_on, rows[:40]) if not is_noise[row]]
        lengths = np.cumsum([len(sentences[row].text.split()) for row in near])
        gains = np.cumsum(np.append(0, belongs[near][lengths <= words]))
        return near[: gains.argmax()]

    before = reach(range(best - 1, -1, -1), MOST_WORDS // 2)[::-1]
    # The order starts at a lead-in or a disposal, and after any talk of one.
    talk = [row for row in before if only_mentions_an_order(sentences[row].text)]
    before = list(dropwhile(lambda row: row <= max(talk, default=-1) or not opens(row), before))
    used = sum(len(sentences[row].text.split()) for row in (*before, best))
    rows = [*before, best, *reach(range(best + 1, len(sentences)), MOST_WORDS - used)]
    while rows[-1] != best and _ITEM_LABEL.fullmatch(sentences[rows[-1]].text):
        rows.pop()
    return rows


def _quote(judgment: Judgment, analysis: Analysis, rows: list[int]) -> Outcome:
    first = analysis.sentences[rows[0]]
    text = first.text + "".join(
        (" " if row == before + 1 else " … ") + analysis.sentences[row].text
        for before, row in pairwise(rows)
    )
    is_cut = len(text.split()) > MOST_WORDS / 2 and analysis.part("O")[rows[-1] + 1 :][:1] > 0.5
    text += " …" * bool(np.any(is_cut))
    paragraph = judgment.paragraphs[first.paragraph]
    return Outcome(text, first.paragraph, paragraph.number, paragraph.page_at(first.start))


def _result(outcome: Outcome, odds: Floats) -> str | None:
    """Strasbourg's rows settle it. Elsewhere the analyzer's `odds` and the order's verbs do."""
    found = {row.result.removeprefix("would be ").removeprefix("a ") for row in outcome.articles}
    if "violation" in found:
        return "partly" if "no violation" in found else "allowed"
    if found & {"no violation", "inadmissible", "not applicable"}:
        return "dismissed"
    stated = stated_result(outcome.text)
    odds = odds * [STATED_ODDS if result == stated else 1 for result in RESULTS]
    likeliest = RESULTS[odds.argmax()]
    # On unseen courts, a winner that no verb names is right only half of the time.
    is_borne_out = likeliest in (stated, "partly", "other")
    return likeliest if is_borne_out and odds.max() > SURE_OF_RESULT * odds.sum() else None
