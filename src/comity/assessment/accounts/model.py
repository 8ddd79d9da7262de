"""The account reader, and its folder."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from comity.assessment.accounts import network
from comity.assessment.accounts.features import START, describe_account, plain_text
from comity.assessment.linear.lexicon import shipped_lexicon
from comity.assessment.provisions import TREATY_PROVISIONS, Provision, name_provisions
from comity.assessment.provisions.provision import same_wording
from comity.models.folder import SHIPPED, open_model, write_model
from comity.text.terms import Indexes
from comity.training import gradients as op
from comity.training.gradients import Array, Node

KIND = "account-reader"
ARTICLES = [(treaty, item.id) for treaty, listed in TREATY_PROVISIONS.items() for item in listed]
"""The network's outputs, which one more follows: that the text describes no case."""


def article_columns(provisions: Sequence[Provision]) -> Array:
    """`ARTICLES` by `provisions`: 1 where a provision is that article, by its id and title."""
    treaty = name_provisions(tuple(provisions), "echr").name
    titles = {item.id: item.title for item in TREATY_PROVISIONS[treaty]}
    ids = [p.id if same_wording(p.title, titles.get(p.id, "")) else None for p in provisions]
    return np.array([[(treaty, id) == one for id in ids] for one in ARTICLES], np.float32)


class AccountReading(NamedTuple):
    """What an account says."""

    engaged: Array
    """The chance of each of `ARTICLES`."""
    no_case: float
    evidence: Array
    """Passages by `ARTICLES`: the chance of each, were that passage all."""
    affirmed: list[str]
    """The known words of each passage, but for those that are denied."""
    denials: set[int]
    """The passages that mostly say that something did not go wrong."""


class AccountVocabulary:
    """The shipped lexicon's words, and some that have a learnt embedding beside or without them."""

    def __init__(self, learnt: Sequence[str]) -> None:
        self.learnt, self._lexicon = learnt, shipped_lexicon()
        others = [word for word in learnt if word not in self._lexicon.index]
        self.words = [*self._lexicon.words, *others]
        self.index = self._lexicon.index | dict(zip(others, count(len(self._lexicon))))
        self._rows = np.full(len(self.words), len(learnt))
        self._rows[[self.index[word] for word in learnt]] = range(len(learnt))

    def look_up(self, tokens: Indexes, embedding: Node) -> tuple[Array, Node]:
        """Each token's word vector and its row of `embedding`, whose last is for all the rest."""
        is_known = tokens < len(self._lexicon)
        vectors: Array = self._lexicon.vectors[tokens * is_known] * is_known[:, None]
        return vectors, op.pick(embedding, self._rows[tokens])


class AccountReader(NamedTuple):
    """Says which built-in articles a plain account engages, by the mean of a few networks."""

    vocabulary: AccountVocabulary
    networks: Sequence[Mapping[str, Array]]

    def read(self, passages: Sequence[str], today: date | None = None) -> AccountReading:
        """Read the passages as one account. What is still going on has lasted until `today`."""
        texts, index = [plain_text(passage) for passage in passages], self.vocabulary.index
        account = describe_account(texts, index, today or date.today())
        starts = np.flatnonzero(account.tokens == index[START])
        lengths = np.diff(starts, append=len(account.tokens))
        runs = lengths.sum(keepdims=True), lengths
        logits = []
        with op.no_gradients():
            for arrays in self.networks:
                weights = {name: Node(array) for name, array in arrays.items()}
                inputs = self.vocabulary.look_up(account.tokens, weights["embedding"])
                states = network.read_tokens([account], *inputs, weights)
                scores = [network.score_runs(states, run, weights).value for run in runs]
                logits.append([*scores, states.denials.value[:, 0]])
        [whole], evidence, denied = (
            op.sigmoid(np.array(own)).mean(axis=0) for own in zip(*logits, strict=True)
        )
        spans = map(slice, starts + 1, starts + lengths)
        kept = [account.tokens[span][denied[span] < 0.5].tolist() for span in spans]
        affirmed = [" ".join(self.vocabulary.words[token] for token in one) for one in kept]
        denials = {at for at, one in enumerate(kept) if 3 * len(one) < lengths[at] - 1}
        return AccountReading(whole[:-1], float(whole[-1]), evidence[:, :-1], affirmed, denials)

    def save(self, folder: Path, card: str) -> None:
        """Write the reader's folder."""
        arrays = {
            name: np.stack([one[name] for one in self.networks]).astype(np.float16)
            for name in self.networks[0]
        }
        write_model(folder, KIND, {"words": " ".join(self.vocabulary.learnt)}, arrays, card)


@cache
def load_reader(folder: Path = SHIPPED / "accounts") -> AccountReader:
    """The reader in a folder that `save` wrote. A process reads it once."""
    with open_model(folder, KIND) as stored:
        networks = [
            {name: array[at].astype(np.float32) for name, array in stored.arrays.items()}
            for at in range(len(stored.arrays["embedding"]))
        ]
        return AccountReader(AccountVocabulary(stored.config["words"].split()), networks)
