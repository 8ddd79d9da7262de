"""Cases and provisions in the form that the network learns from."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from comity.assessment.provisions import Provision
from comity.corpora.cases import TASKS, Case, Task, label_table
from comity.documents.sentences import split_sentences

Text = tuple[str, ...]
"""The paper's "sentences": the paragraphs of a case, or the clauses of a provision."""


@dataclass(frozen=True, slots=True)
class Examples:
    """Training sees cases only in this form, so no label of another article can reach it."""

    facts: Sequence[Text]
    labels: NDArray[np.float64]
    """Cases x articles x `TASKS`: 1, 0, or NaN where the corpus does not say."""

    @classmethod
    def of(
        cls, cases: Sequence[Case], articles: Sequence[Provision], max_paragraphs: int | None = None
    ) -> "Examples":
        """The cases, cut to `max_paragraphs`, with their labels for these articles."""
        tables = [label_table(cases, [item.id for item in articles], task) for task in TASKS]
        return cls(
            [case.facts[:max_paragraphs] for case in cases],
            np.stack([np.where(known, true, np.nan) for true, known in tables], axis=-1),
        )

    def labels_for(self, tasks: Sequence[Task]) -> NDArray[np.float64]:
        """Cases x articles x `tasks`."""
        return self.labels[..., [TASKS.index(task) for task in tasks]]

    def rates(self) -> NDArray[np.float64]:
        """Articles x `TASKS`: the share of cases with each label, never quite 0 or 1."""
        known = np.isfinite(self.labels).sum(axis=0)
        return np.asarray((np.nansum(self.labels, axis=0) + 0.5) / (known + 1))

    def digest(self) -> str:
        """A short hash of the facts and labels."""
        digest = hashlib.sha256(self.labels.tobytes())
        for text in self.facts:
            digest.update("\n".join(text).encode(errors="surrogatepass") + b"\0")
        return digest.hexdigest()[:12]


@dataclass(frozen=True, slots=True)
class TransferData:
    """All that training is shown. The examples hold the labels of `source` alone."""

    train: Examples
    dev: Examples
    source: Sequence[Text]
    target: Sequence[Text]


def clauses(provision: Provision) -> Text:
    """Its title, then each sentence or item of its text."""
    lines = [provision.title, *provision.text.splitlines()]
    found = (line[start:end].strip() for line in lines for start, end in split_sentences(line))
    return tuple(clause for clause in found if any(map(str.isalpha, clause)))
