"""What the default assessor learns from: labels, and short texts, invented or cut from cases."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from comity.assessment.linear.arrays import Flags, Floats, Indexes
from comity.assessment.linear.features import TermSpace, TextFeatures
from comity.assessment.linear.zero_shot import ZeroShotModel
from comity.assessment.provisions import CONVENTION, COVENANT, Provision
from comity.assessment.provisions.covenant import COUNTERPARTS
from comity.corpora.cases import TASKS, Case, Task, label_table

NO_CASE = "none"
CUES = "cues"
TRAINING_ACCOUNTS = Path(__file__).with_name("accounts.txt")
FOLDS = 5
EVERY_FOLD = -1
"""The fold of a text that is always trained on."""
_PASSAGES_EACH, _PASSAGE_WORDS, _PASSAGE_WEIGHT = 60, 8, 0.15
_EXCERPTS, _EXCERPT_WORDS = 2000, (12, 60)
_NOISE_TEXTS, _NOISE_WEIGHT = 100, 0.05
_COMBINED = 400
Paragraphs = Sequence[Indexes]


@dataclass(frozen=True, slots=True)
class TrainingLabels:
    """The labels that training may read, as arrays of cases by provisions."""

    alleged: Flags
    """Where a corpus gives violations alone, they stand in: what was violated was alleged."""
    violated: Flags
    has_alleged: Flags
    """Whether the label is known, and may be used. Where it is not, it is False."""
    has_violated: Flags
    tasks: tuple[Task, ...]
    """The tasks that have labels of their own."""


def gather_labels(
    cases: Sequence[Case],
    provisions: Sequence[Provision],
    articles: Collection[str] | None,
    tasks: Collection[Task],
) -> TrainingLabels:
    """Every label outside `articles` and `tasks` is dropped here, so no later step can see it."""
    ids = [provision.id for provision in provisions]
    allowed = np.array([articles is None or id in articles for id in ids])

    def table(task: Task) -> tuple[Flags, Flags]:
        labels, known = label_table(cases, ids, task)
        usable = known & allowed & (task in tasks)
        return labels & usable, usable

    (alleged, has_alleged), (violated, has_violated) = table("alleged"), table("violated")
    present = tuple(compress(TASKS, (has_alleged.any(), has_violated.any())))
    has_either = has_alleged if "alleged" in present else has_violated
    return TrainingLabels(alleged | violated, violated, has_either, has_violated, present)


@dataclass(frozen=True, slots=True)
class Account:
    """An invented account in everyday words, which shows how clients tell their stories."""

    text: str
    labels: tuple[str, ...]


def read_accounts(path: Path = TRAINING_ACCOUNTS) -> list[Account]:
    """One account a line, under headings such as `[14 P12-1]` that give its labels."""
    accounts: list[Account] = []
    labels: tuple[str, ...] = ()
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            labels = tuple(line.strip("[]").split())
        elif line and not line.startswith("#"):
            accounts.append(Account(line, labels))
    return accounts


class Example(NamedTuple):
    """A short text, with a target and a weight for every provision, for "lay" and for "no case"."""

    text: Indexes
    fold: int
    targets: Floats
    weights: Floats


def link_articles(convention: Sequence[Provision], provisions: Sequence[Provision]) -> Flags:
    """Articles of the Convention by `provisions`: whether that is it, or its counterpart."""
    titles = {(provision.id, provision.title.casefold()) for provision in CONVENTION}
    if tuple(provisions) == COVENANT:
        sources = [COUNTERPARTS.get(provision.id, ()) for provision in provisions]
    else:
        sources = [(p.id,) if (p.id, p.title.casefold()) in titles else () for p in provisions]
    return np.array([[article.id in ids for ids in sources] for article in convention])


def usable_accounts(
    provisions: Sequence[Provision], articles: Collection[str] | None
) -> list[Account]:
    """Those of no case, and those of articles whose labels may be used, under their ids."""
    ids = np.array([provision.id for provision in provisions])
    allowed = np.isin(ids, ids if articles is None else list(articles))
    links = link_articles(CONVENTION, provisions) & allowed
    linked = {article.id: ids[row].tolist() for article, row in zip(CONVENTION, links, strict=True)}
    return [
        Account(one.text, tuple(new for id in one.labels for new in linked.get(id, [id])))
        for one in read_accounts()
        if linked.get(one.labels[0], True)
    ]


def account_examples(
    accounts: Sequence[Account], provisions: Sequence[Provision], space: TermSpace
) -> Iterator[Example]:
    """The invented accounts as texts to learn from, dealt out among the folds."""
    ids = [provision.id for provision in provisions]
    for number, account in enumerate(accounts):
        targets = np.array([*np.isin(ids, account.labels), True, NO_CASE in account.labels], float)
        fold, weights = number % FOLDS, np.ones(len(targets))
        if CUES in account.labels:
            fold, weights = EVERY_FOLD, np.append(2 * weights[:-2], [0, 1])
        yield Example(space.lexicon.encode(account.text), fold, targets, weights)


def noise_examples(accounts: Sequence[Example], space: TermSpace) -> Iterator[Example]:
    """Longer texts that are no case: runs of the short ones, among words drawn at random."""
    generator = np.random.default_rng(0)
    for number in range(_NOISE_TEXTS):
        pool = _non_cases(accounts, number % FOLDS)
        picked = generator.permutation(pool)[: generator.integers(2, len(pool) + 1)]
        stray = generator.integers(len(space.lexicon), size=generator.integers(1, 20 * len(picked)))
        text = np.concatenate([*(accounts[at].text for at in picked), stray])
        first = accounts[pool[0]]
        yield first._replace(text=text, weights=_NOISE_WEIGHT * first.weights)


def _non_cases(accounts: Sequence[Example], fold: int) -> list[int]:
    """The texts of a fold that are no case."""
    return [at for at, one in enumerate(accounts) if one.fold == fold and one.targets[-1]]


def combined_examples(accounts: Sequence[Example]) -> Iterator[Example]:
    """Longer accounts, of several wrongs or of one, made by joining those of one fold."""
    generator = np.random.default_rng(0)
    targets = np.array([one.targets for one in accounts])
    folds = np.array([one.fold for one in accounts])
    for number in range(_COMBINED):
        fold = number % FOLDS
        pool = np.flatnonzero((folds == fold) & targets[:, :-2].any(axis=1))
        if len(pool):
            wrongs = targets[generator.choice(pool, generator.integers(1, 4))].argmax(axis=1)
            pool = pool[np.isin(targets[pool].argmax(axis=1), wrongs)]
            picked = generator.permutation(pool)[: generator.integers(2, 10)]
            # Clients also say much that bears on nothing.
            asides = generator.permutation(_non_cases(accounts, fold))
            asides = asides[: generator.integers(len(picked))]
            text = np.concatenate([accounts[at].text for at in (*picked, *asides)])
            yield Example(text, fold, targets[picked].max(axis=0), accounts[picked[0]].weights)


def provision_examples(provisions: Sequence[Provision], space: TermSpace) -> Iterator[Example]:
    """A provision's own text is an example of it, and says nothing of the others."""
    for provision, own in zip(provisions, np.eye(len(provisions) + 2), strict=False):
        text = space.lexicon.encode(f"{provision.title}. {provision.text}")
        yield Example(text, EVERY_FOLD, own, np.append(0.3 + 1.7 * own[:-2], [0, 1]))


def passage_examples(
    cases: Sequence[Paragraphs], labels: TrainingLabels, zero_shot: ZeroShotModel, space: TermSpace
) -> Iterator[Example]:
    """From some cases under each provision, the paragraph that best matches its text."""
    generator = np.random.default_rng(0)
    for column in range(labels.alleged.shape[1]):
        alleging = generator.permutation(np.flatnonzero(labels.alleged[:, column]))
        for case in alleging[:_PASSAGES_EACH]:
            passages = [text for text in cases[case] if len(text) >= _PASSAGE_WORDS]
            passages = passages or [np.concatenate(cases[case])]
            matches = TextFeatures(space, passages).meaning @ zero_shot.meanings[:, column]
            # The passage may or may not bear on the case's other articles.
            certain = labels.has_alleged[case] & ~labels.alleged[case]
            certain[column] = True
            targets = np.array([*labels.alleged[case], False, False], float)
            weights = _PASSAGE_WEIGHT * np.array([*certain, True, True], float)
            yield Example(passages[matches.argmax()], case % FOLDS, targets, weights)


def cut_excerpts(cases: Sequence[Paragraphs], chances: Floats) -> tuple[list[Indexes], Indexes]:
    """A few sentences' worth from the first half of some cases, and the case that each is from."""
    generator = np.random.default_rng(0)
    chosen = generator.choice(len(cases), min(_EXCERPTS, len(cases)), p=chances / chances.sum())
    excerpts = []
    for case in chosen:
        start = int(generator.integers((len(cases[case]) + 1) // 2))
        excerpts.append(np.concatenate(cases[case][start:])[: generator.integers(*_EXCERPT_WORDS)])
    return excerpts, chosen
