"""Train a ranker from corpora of judgments with summaries."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from comity.corpora.summaries import Report, SummarizedCase
from comity.errors import ComityError
from comity.summarization.ranker.examples import make_example
from comity.summarization.ranker.fitting import fit
from comity.summarization.ranker.model import Ranker
from comity.summarization.ranker.network import initial_weights
from comity.summarization.ranker.vocabulary import build_vocabulary
from comity.summarization.scoring import ReadCase, read_cases

FULL_WEIGHT = 600
"""A corpus weighs as much as its number of cases, up to this, so that no court drowns the rest."""
PASSES = 3
"""Steps for each unit of weight. More fits the training courts closer, and other courts worse."""
FEWEST_STEPS = 300

Track = Callable[[Sequence[ReadCase]], Iterable[ReadCase]]
"""Goes through the case of each step, and may show progress."""


def train_ranker(
    corpora: Sequence[Sequence[SummarizedCase]],
    report: Report,
    max_steps: int | None = None,
    track: Track = iter,
) -> Ranker:
    """The same corpora always give the same ranker."""
    generator = np.random.default_rng(0)
    sizes = np.array([min(len(corpus), FULL_WEIGHT) for corpus in corpora])
    steps = max(round(PASSES * sizes.sum()), FEWEST_STEPS)
    quotas = np.ceil(min(steps, max_steps or steps) * sizes / sizes.sum()).astype(int)
    read = [
        _sample(corpus, quota, generator, report)
        for corpus, quota in zip(corpora, quotas, strict=True)
    ]
    vocabulary = build_vocabulary(
        [[case.reasons.texts for case in cases[:FULL_WEIGHT]] for cases in read]
    )
    turns = generator.permutation(np.repeat(np.arange(len(read)), quotas))[:max_steps]
    streams = [in_passes(cases, generator) for cases in read]
    schedule = [next(streams[turn]) for turn in turns]
    start = initial_weights(make_example(schedule[0], vocabulary).features, generator)
    examples = (make_example(case, vocabulary) for case in track(schedule))
    return Ranker(vocabulary, fit(start, examples, len(schedule), generator))


def in_passes(cases: Sequence[ReadCase], generator: np.random.Generator) -> Iterator[ReadCase]:
    """Every case in a random order, again and again."""
    while True:
        yield from (cases[index] for index in generator.permutation(len(cases)))


def _sample(
    corpus: Sequence[SummarizedCase], most: int, generator: np.random.Generator, report: Report
) -> list[ReadCase]:
    picked = (corpus[index] for index in generator.permutation(len(corpus)))
    if cases := list(islice(read_cases(picked, report), most)):
        return cases
    raise ComityError(f"no case of the corpus with {corpus[0].id} can be read. Leave it out.")
