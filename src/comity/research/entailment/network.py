"""The entailment network of section 4.1, the classifier of section 5.1, and both over texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from comity.research.adversaries import feed_forward
from comity.research.entailment.examples import Text
from comity.research.entailment.layers import (
    BiGRU,
    SentenceAttention,
    SentenceVectors,
    Standardize,
    TokenAttention,
    cross_attend,
    initialize_large,
)
from comity.research.entailment.settings import Architecture, Sizes
from comity.research.entailment.token_states import Document, StateReader

_SENTENCES_AT_ONCE = 4096
_TYPICAL_CASES = 32


@dataclass(frozen=True, slots=True)
class NetworkOutput:
    """A row for each pair of a case and an article."""

    logits: Tensor
    """A column for each task."""
    features: Tensor
    """The article-dependent representation of the facts, which an adversary sees."""
    attention: Tensor
    """The weight of each sentence of the facts."""


class PreInteraction(nn.Module):
    """Section 4.1.1: token attention, then a GRU over the sentences."""

    def __init__(self, width: int, sizes: Sizes) -> None:
        super().__init__()
        self.tokens = TokenAttention(width, sizes.token_context)
        self.standardize = Standardize(width)
        self.dropout = nn.Dropout(sizes.dropout)
        self.context = BiGRU(width, sizes.hidden)

    def forward(self, documents: Sequence[Document]) -> SentenceVectors:
        """A vector for each sentence, in its context."""
        vectors = self.tokens([sentence for document in documents for sentence in document])
        counts = [len(document) for document in documents]
        vectors = self.dropout(self.standardize(vectors))
        sentences: SentenceVectors = self.context(SentenceVectors.pad(vectors, counts))
        return SentenceVectors(self.dropout(sentences.vectors), sentences.mask)

    def centre_on(self, documents: Sequence[Document]) -> None:
        """Fit the standardization to the sentences of these documents."""
        means = [sentence.float().mean(0) for document in documents for sentence in document]
        self.standardize.fit(torch.stack(means))


class PostInteraction(nn.Module):
    """Section 4.1.3: equation 5, a non-linear projection, a GRU and sentence attention."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        project = nn.Linear(4 * sizes.features, sizes.hidden)
        initialize_large(project)
        self.project = nn.Sequential(project, nn.ReLU(), nn.Dropout(sizes.dropout))
        self.context = BiGRU(sizes.hidden, sizes.hidden)
        self.attention = SentenceAttention(sizes.features, sizes.sentence_context)
        self.dropout = nn.Dropout(sizes.dropout)

    def forward(
        self, own: SentenceVectors, attended: Tensor, initial: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Each document's vector, and each sentence's weight."""
        parts = [own.vectors, attended, own.vectors - attended, own.vectors * attended]
        projected = SentenceVectors(self.project(torch.cat(parts, dim=-1)), own.mask)
        vector, weights = self.attention(self.context(projected, initial))
        return self.dropout(vector), weights


class Entailment(nn.Module):
    """Reads a case together with an article's text, and so takes any article."""

    def __init__(self, width: int, sizes: Sizes, tasks: int) -> None:
        super().__init__()
        self.facts, self.article = PreInteraction(width, sizes), PreInteraction(width, sizes)
        self.final_facts, self.final_article = PostInteraction(sizes), PostInteraction(sizes)
        self.classify = _classification_layer(sizes, tasks)

    def forward(
        self, cases: Sequence[Document], articles: Sequence[Document], pairs: Tensor
    ) -> NetworkOutput:
        """Each row of `pairs` indexes a case and an article, which are each read only once."""
        facts, clauses = self.facts(cases), self.article(articles)
        longest = facts.mask.shape[1]
        size = max(1, _SENTENCES_AT_ONCE // max(longest, clauses.mask.shape[1]))
        logits, features, attention = [], [], []
        for part in pairs.to(facts.mask.device).split(size):
            case, article = facts.select(part[:, 0]), clauses.select(part[:, 1])
            for_case, for_article = cross_attend(case, article)
            condition, _ = self.final_article(article, for_article)
            vector, weights = self.final_facts(case, for_case, initial=condition)
            logits.append(self.classify(vector).float())
            features.append(vector)
            attention.append(nn.functional.pad(weights, (0, longest - weights.shape[1])))
        return NetworkOutput(torch.cat(logits), torch.cat(features), torch.cat(attention))


class Classifier(nn.Module):
    """Reads the facts alone, and has an output for each article that it was trained on."""

    def __init__(self, width: int, sizes: Sizes, tasks: int, articles: int) -> None:
        super().__init__()
        self.tasks = tasks
        self.facts = PreInteraction(width, sizes)
        self.attention = SentenceAttention(sizes.features, sizes.sentence_context)
        self.dropout = nn.Dropout(sizes.dropout)
        self.classify = _classification_layer(sizes, articles * tasks)

    def forward(self, cases: Sequence[Document], pairs: Tensor) -> NetworkOutput:
        """Each row of `pairs` indexes a case and one of the outputs."""
        vectors, weights = self.attention(self.facts(cases))
        logits = self.classify(self.dropout(vectors)).float().unflatten(1, (-1, self.tasks))
        case, article = pairs.to(logits.device).T
        return NetworkOutput(logits[case, article], vectors[case], weights[case])


def _classification_layer(sizes: Sizes, outputs: int) -> nn.Sequential:
    """Section 4.1.4."""
    layers = feed_forward(sizes.features, [sizes.classifier], outputs, sizes.dropout)
    initialize_large(cast(nn.Linear, layers[0]))
    return layers


class Predictor(nn.Module):
    """`known` are the source articles. The classifier can be asked about no others."""

    def __init__(
        self,
        reader: StateReader,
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
    ) -> NetworkOutput:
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
    def all_pairs(self, cases: Sequence[Document], articles: Sequence[Text]) -> NetworkOutput:
        """Every case with every article, one case after another."""
        pairs = np.indices((len(cases), len(articles)), dtype=np.int64).reshape(2, -1).T
        return self.forward(cases, articles, pairs)

    @torch.no_grad()
    def logits(self, facts: Sequence[Text], articles: Sequence[Text]) -> NDArray[np.float64]:
        """Cases x articles x tasks."""
        found = np.empty((len(facts), len(articles), self.tasks))
        for batch, cases in self.reader.in_batches(facts):
            output = self.all_pairs(cases, articles)
            found[batch] = output.logits.view(len(batch), len(articles), -1).cpu().numpy()
        return found
