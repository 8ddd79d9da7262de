"""A reader and either network, as one function of texts."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from comity.research.entailment.examples import Text
from comity.research.entailment.network import Answers, Classifier, Document, Entailment
from comity.research.entailment.reader import Reader, batches_by_length
from comity.research.entailment.settings import Architecture, Sizes

_TYPICAL_CASES = 32


class Predictor(nn.Module):
    """`known` are the source articles. The classifier can be asked about no others."""

    def __init__(
        self,
        reader: Reader,
        architecture: Architecture,
        sizes: Sizes,
        tasks: int,
        known: Sequence[Text],
    ) -> None:
        super().__init__()
        self.reader, self.tasks, self.known = reader, tasks, list(known)
        self.network: Entailment | Classifier
        if architecture is Architecture.entailment:
            self.network = Entailment(reader.width, sizes, tasks)
        else:
            self.network = Classifier(reader.width, sizes, tasks, len(known))

    def forward(
        self, cases: Sequence[Document], articles: Sequence[Text], pairs: NDArray[np.int64]
    ) -> Answers:
        """Each row of `pairs` indexes one of `cases` and one of `articles`."""
        if isinstance(self.network, Entailment):
            return self.network.forward(cases, self.reader(articles), torch.from_numpy(pairs))
        outputs = torch.tensor([self.known.index(article) for article in articles])
        case, article = torch.from_numpy(pairs).T
        return self.network.forward(cases, torch.column_stack([case, outputs[article]]))

    @torch.no_grad()
    def centre_on(self, facts: Sequence[Text]) -> None:
        """Before training, show the network what typical facts and articles are like."""
        self.network.facts.centre_on(self.reader(facts[:: -(-len(facts) // _TYPICAL_CASES)]))
        if isinstance(self.network, Entailment):
            self.network.article.centre_on(self.reader(self.known))

    @torch.no_grad()
    def answer_all(self, cases: Sequence[Document], articles: Sequence[Text]) -> Answers:
        """Every case with every article, one case after another."""
        pairs = np.indices((len(cases), len(articles)), dtype=np.int64).reshape(2, -1).T
        return self.forward(cases, articles, pairs)

    @torch.no_grad()
    def logits(self, facts: Sequence[Text], articles: Sequence[Text]) -> NDArray[np.float64]:
        """Cases x articles x tasks."""
        found = np.empty((len(facts), len(articles), self.tasks))
        for batch in batches_by_length(facts):
            answers = self.answer_all(self.reader([facts[index] for index in batch]), articles)
            found[batch] = answers.logits.view(len(batch), len(articles), -1).cpu().numpy()
        return found
