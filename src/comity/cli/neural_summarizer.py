"""What `comity train summarizer` and `comity adapt` do for the neural methods. It needs PyTorch."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from comity.cli.generator_options import Wishes
from comity.corpora.court import read_collection
from comity.corpora.summaries import SummarizedCase, corpus_name, drop_copies, read_summary_corpus
from comity.errors import ComityError
from comity.reports.terminal import tell
from comity.research.generators.adapting import advise_transfer, hold_out, keep_if_better
from comity.research.generators.recipes import GAMMA, RECIPES, Transfer
from comity.research.generators.training import FineTuningData, train_generator
from comity.research.summarizer_training import sample
from comity.research.summarunner.training import train_summarunner
from comity.runtime.progress import track
from comity.summarization.scoring import ReadCase, read_cases

Cases = Sequence[SummarizedCase]

_CASES_A_STEP = 4
"""A short training has no use for more, and reading a large corpus takes minutes."""


def train_neural(
    method: str,
    corpora: Mapping[Path, Cases],
    dev: Cases,
    wishes: Wishes,
    steps: int | None,
    out: Path,
) -> None:
    cases = [case for corpus in corpora.values() for case in corpus]
    origin, schedule = _origin(corpora), wishes.schedule(steps)
    if method not in RECIPES:
        train_summarunner(_read(cases, steps), _read(dev, steps), origin, schedule, out)
        return
    recipe = wishes.recipe(method)
    data = FineTuningData(_read(cases, steps), origin, _read(dev, steps))
    if wishes.target:
        # As in the paper, the target's summaries are not shown. `comity adapt` does use them.
        target = [replace(case, summaries=()) for case in read_collection(wishes.target, tell)]
        data = _with_target(data, method, cases, drop_copies(target, dev, tell), wishes, steps)
    train_generator(method, recipe, data, schedule, out)


def adapt_generator(
    method: str, target: Path, source: Path, wishes: Wishes, steps: int | None, out: Path
) -> str:
    """Gives the verdict."""
    recipe = wishes.recipe(method)
    if wishes.model and wishes.model.resolve() == out.resolve():
        raise ComityError(f"{out}: --out is the model to start from. Choose a new folder.")
    own, held_out = hold_out(read_collection(target, tell), tell)
    taught = drop_copies(read_summary_corpus(source, "train", tell), held_out, tell)
    if not taught:
        raise ComityError(f"{source}: it only repeats the target. Give another court's corpus.")
    if wishes.transfer is None and any(case.summaries for case in own):
        tell("The target's own summaries are learnt, and silver ones where it has none.")
        wishes = replace(wishes, transfer=Transfer.silver)
    data = FineTuningData(_read(taught, steps), _origin({source: taught}))
    data = _with_target(data, method, taught, own, wishes, steps)
    train_generator(method, recipe, data, wishes.schedule(steps), out, tidy=False)
    return keep_if_better(method, recipe, list(read_cases(held_out, tell)), out)


def _with_target(
    data: FineTuningData,
    method: str,
    source: Cases,
    target: Cases,
    wishes: Wishes,
    steps: int | None,
) -> FineTuningData:
    if not target:
        raise ComityError("every judgment of the target is held out. Give it more judgments.")
    transfer = Transfer.silver if wishes.silver else wishes.transfer
    return replace(
        data,
        target=_read(target, steps),
        transfer=transfer or advise_transfer(method, source, target, tell),
        silver=(wishes.silver or data.silver).lower(),
        gamma=GAMMA if wishes.gamma is None else wishes.gamma,
    )


def _read(cases: Cases, steps: int | None) -> list[ReadCase]:
    """In a random order, but for those with summaries, which come first."""
    drawn = sorted(sample(cases, None), key=lambda case: not case.summaries)
    most = steps and _CASES_A_STEP * steps
    return list(islice(read_cases(track(drawn, "Reading"), tell), most))


def _origin(corpora: Mapping[Path, Cases]) -> str:
    sizes = (f"{corpus_name(path)} ({len(cases):,} judgments)" for path, cases in corpora.items())
    return f"Its examples were drawn from {', '.join(sizes)}."
