"""Fit a ranker to one court, and keep the change only if it helps on judgments held out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from comity.corpora.court import Summarized
from comity.corpora.summaries import Report, mean_words
from comity.errors import InputError
from comity.evaluation.rouge import rouge
from comity.summarization.methods import choose_within
from comity.summarization.ranker.examples import make_example
from comity.summarization.ranker.fitting import fit
from comity.summarization.ranker.model import Ranker
from comity.summarization.ranker.training import in_passes
from comity.summarization.reasons import Reasons
from comity.summarization.scoring import ReadCase

FOLDS = 4
ENOUGH_HELD_OUT = 40
"""No further fold is tried once this many cases have been held out."""
PASSES = 8
FEWEST_STEPS, MOST_STEPS = 80, 1000


@dataclass(frozen=True, slots=True)
class Adapted:
    """The result of `adapt_ranker`."""

    ranker: Ranker
    """Fitted to every case or, where that did not help, the ranker that was given."""
    verdict: str


def as_cases(summarized: Iterable[Summarized], report: Report) -> list[ReadCase]:
    """The first `MOST_STEPS` judgments that have reasons, with their summaries."""
    cases = []
    for judgment, summaries in islice(summarized, MOST_STEPS):
        try:
            cases.append(ReadCase(Reasons(judgment), summaries, mean_words(summaries)))
        except InputError as error:
            report(f"{error.name}: left out, since {error.problem}")
    return cases


def adapt_ranker(ranker: Ranker, cases: Sequence[ReadCase], report: Report) -> Adapted:
    """Cross-validate the fit, and then make it on all of `cases`."""
    if len(cases) < FOLDS:
        needs = f"A fit that can be checked needs {FOLDS} judgments with summaries"
        return Adapted(ranker, f"{needs}, and there are {len(cases)}. The model is unchanged.")
    order = np.random.default_rng(0).permutation(len(cases))
    scores: list[tuple[float, float]] = []
    for fold in np.array_split(order, FOLDS):
        held_out = fold[: 2 * ENOUGH_HELD_OUT]
        report(f"Trying a fit with {len(held_out)} held out.")
        trial = fine_tune(ranker, [cases[index] for index in np.setdiff1d(order, held_out)])
        scores += [(_score(ranker, cases[i]), _score(trial, cases[i])) for i in held_out]
        if len(scores) >= ENOUGH_HELD_OUT:
            break
    before, after = np.mean(scores, axis=0)
    result = f"ROUGE-2 on {len(scores)} held-out judgments: {before:.3f} before, {after:.3f} after."
    if after <= before:
        return Adapted(ranker, f"{result} Fitting did not help, so the model is unchanged.")
    return Adapted(fine_tune(ranker, cases), f"{result} The model is fitted to all {len(cases):,}.")


def fine_tune(ranker: Ranker, cases: Sequence[ReadCase]) -> Ranker:
    """`ranker`, trained further on `cases`."""
    generator = np.random.default_rng(0)
    steps = min(max(PASSES * len(cases), FEWEST_STEPS), MOST_STEPS)
    schedule = islice(in_passes(cases, generator), steps)
    examples = (make_example(case, ranker.vocabulary) for case in schedule)
    return Ranker(ranker.vocabulary, fit(ranker.weights, examples, steps, generator))


def _score(ranker: Ranker, case: ReadCase) -> float:
    chosen = choose_within(ranker.choose, case.reasons, case.words)
    summary = "\n".join(case.reasons.texts[index] for index in chosen)
    return rouge(summary, case.summaries, ["rouge2"])["rouge2"]
