"""The splits of articles, and the data and settings that the cells of one command share."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from comity.assessment.linear.training import EncodedCorpus, encode_corpus
from comity.assessment.provisions import Provision, read_provisions
from comity.corpora.cases import COVENANT_ARTICLES, SPLITS, TASKS, TEN_ARTICLES, Case, Task
from comity.corpora.echr import read_cases
from comity.corpora.lexglue import REPOSITORY, is_lexglue
from comity.errors import ComityError
from comity.evaluation.classification import Labels
from comity.research.entailment import settings
from comity.research.entailment.examples import Examples, Text, TransferData, clauses
from comity.research.entailment.fitting import open_reader
from comity.research.entailment.settings import NetworkRecipe
from comity.research.entailment.token_states import StateReader
from comity.research.options import ExperimentOptions


@dataclass(frozen=True, slots=True)
class ArticleSplit:
    """The articles that a run learns from, and those that it is then asked about."""

    name: str
    source: tuple[str, ...]
    target: tuple[str, ...] = ()

    @property
    def articles(self) -> tuple[str, ...]:
        """The source and then the target, which is the order of every array's columns."""
        return self.source + self.target

    def __str__(self) -> str:
        if self is COVENANT:
            return "The Convention → the Covenant"
        return " → ".join(", ".join(side) for side in (self.source, self.target) if side)


ALL = ArticleSplit("all", TEN_ARTICLES)
BOTH_WAYS = (ArticleSplit("0to1", *SPLITS), ArticleSplit("1to0", *reversed(SPLITS)))
RELATED = ArticleSplit("related", ("6", "8"), ("P1-1",))
UNRELATED = ArticleSplit("unrelated", ("2", "3", "5"), ("P1-1",))
COVENANT = ArticleSplit("covenant", TEN_ARTICLES, tuple(f"ICCPR {id}" for id in COVENANT_ARTICLES))


class EntailmentSetup:
    """The cases, the articles' text and the encoders, each read once for all cells."""

    def __init__(self, options: ExperimentOptions) -> None:
        self.options = replace(
            options,
            max_paragraphs=options.max_paragraphs or settings.PAPER_PARAGRAPHS,
            max_tokens=options.max_tokens or settings.PAPER_TOKENS,
        )
        path = options.provisions or Path(options.data) / "convention.json"
        self.provisions = _read_articles(path, TEN_ARTICLES)
        self.covenant: tuple[Provision, ...] = ()
        """Its articles, if the test cases are the Covenant's and so have no source labels."""
        train, dev, test = (_read_split(options.data, split) for split in ("train", "dev", "test"))
        # The newest cases are the most like those of dev and test.
        self.train = sorted(train, key=lambda case: -(case.year or 0))[: options.train_cases]
        self.dev, self.test = dev[: options.test_cases], test[: options.test_cases]
        self._readers: dict[str, StateReader] = {}

    def on_covenant(self, folder: Path) -> "EntailmentSetup":
        """The same train and dev cases, with the Covenant's articles and its test cases."""
        articles, setup = _read_articles(folder / "covenant.json", COVENANT_ARTICLES), copy(self)
        setup.covenant = tuple(articles.values())
        setup.provisions = self.provisions | {f"ICCPR {id}": one for id, one in articles.items()}
        setup.test = _read_split(str(folder), "test")[: self.options.test_cases]
        digest = setup.examples(setup.test, COVENANT.target).digest()
        setup._data = self._data | {"target": f"{len(setup.test)} Covenant cases (digest {digest})"}
        return setup

    def recipe(self, cell: str, task: Task, encoder: str | None = None) -> NetworkRecipe:
        """How to train the cell of this name, without adaptation."""
        encoder, steps = encoder or self.options.encoder, self.options.steps_for(cell)
        return settings.make_recipe(self.options, [task], encoder, steps)

    def reader(self, recipe: NetworkRecipe) -> StateReader:
        """The recipe's encoder, which is loaded once."""
        if recipe.encoder not in self._readers:
            self._readers[recipe.encoder] = open_reader(recipe, self.options.cache)
        return self._readers[recipe.encoder]

    def transfer_data(self, split: ArticleSplit) -> TransferData:
        """What training is shown under this split."""
        return TransferData(
            self.examples(self.train, split.source),
            self.examples(self.dev, split.source),
            self.texts(split.source),
            self.texts(split.target),
        )

    def examples(self, cases: Sequence[Case], articles: Sequence[str] = ()) -> Examples:
        """The cases, cut to length, with the labels of these articles."""
        provisions = [self.provisions[id] for id in articles]
        return Examples.of(cases, provisions, self.options.max_paragraphs)

    def texts(self, articles: Sequence[str]) -> list[Text]:
        """The clauses of each of these articles."""
        return [clauses(self.provisions[id]) for id in articles]

    def truth(self, cases: Sequence[Case], articles: Sequence[str], task: Task) -> Labels:
        """Cases x articles: which labels are true."""
        return np.equal(self.examples(cases, articles).labels[..., TASKS.index(task)], 1)

    def record(self, split: ArticleSplit, recipe: NetworkRecipe | None = None) -> dict[str, Any]:
        """What a result must say of how it was made."""
        record = {**self._data, "articles": str(split)}
        if recipe is None:
            return record
        return record | {
            "encoder": recipe.encoder,
            "precision": recipe.training.precision.value,
            "cut": f"{recipe.max_paragraphs} paragraphs x {recipe.max_tokens} tokens",
        }

    @cached_property
    def default_corpus(self) -> EncodedCorpus:
        """What the default assessor is retrained on. It cross-validates, so it pools the two."""
        return encode_corpus([*self.train, *self.dev])

    @cached_property
    def _data(self) -> dict[str, str]:
        cases = [*self.train, *self.dev, *self.test]
        examples = Examples.of(cases, [self.provisions[id] for id in ALL.source])
        digest = replace(examples, facts=[*examples.facts, *self.texts(ALL.source)]).digest()
        return {
            "data": f"{Path(self.options.data).resolve().name} (digest {digest})",
            "cases": f"{len(self.train)} train, {len(self.dev)} dev, {len(self.test)} test",
        }


def _read_articles(path: Path, needed: Sequence[str]) -> dict[str, Provision]:
    if not path.is_file():
        raise ComityError(f"{path}: no such file. Put the articles' text there.")
    found = {provision.id: provision for provision in read_provisions(path)}
    if missing := [id for id in needed if id not in found]:
        raise ComityError(f"{path}: it lacks the articles {', '.join(missing)}. Add them.")
    return found


def _read_split(data: str, split: str) -> list[Case]:
    """From LexGLUE, or from a folder's `train.jsonl` and the like, compressed or not."""
    sources: Sequence[str | Path] = [data]
    if not is_lexglue(data):
        sources = sorted(Path(data).glob(f"{split}.*"))
    if not sources:
        raise ComityError(
            f"{data}: it has no {split}.jsonl. Give --data a folder with train, dev and test "
            f"cases, or {REPOSITORY}."
        )
    return read_cases(sources, "validation" if split == "dev" else split)
