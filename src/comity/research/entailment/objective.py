"""The losses of equation 6, for the training loop."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from comity.corpora.cases import TASKS
from comity.evaluation.ranking import average_precision
from comity.research.adaptation import Setting
from comity.research.adversaries import Adversary
from comity.research.entailment.calibration import calibrate
from comity.research.entailment.examples import Examples, Text
from comity.research.entailment.predictor import Predictor
from comity.research.entailment.sampler import BATCH, BalancedSampler, draw_target_pairs
from comity.research.entailment.settings import ENCODER_LEARNING_RATE, Architecture, Recipe
from comity.training.objective import Objective, Step, Validation


class AssessorObjective(Objective):
    """`train` and `dev` hold the labels of `predictor.known`. Of `target` there is only text."""

    def __init__(
        self,
        predictor: Predictor,
        recipe: Recipe,
        train: Examples,
        dev: Examples,
        target: Sequence[Text],
    ) -> None:
        super().__init__()
        self.predictor, self.recipe, self.dev = predictor, recipe, dev
        self.facts, self.labels = train.facts, train.labels_for(recipe.tasks)
        self.rates = train.rates()
        # With both tasks, a pair is positive if either says so.
        self.sampler = BalancedSampler(np.fmax.reduce(self.labels, axis=-1))
        adaptation, sources = recipe.adaptation, len(predictor.known)
        in_uda = adaptation is not None and adaptation.setting is Setting.uda
        self.articles = [*predictor.known, *(target if in_uda else ())]
        self.targets = range(sources, len(self.articles))
        self.adversary = (
            Adversary(adaptation, recipe.sizes.features, sources, len(self.targets))
            if adaptation
            else None
        )

    def forward(self, step: Step) -> Mapping[str, Tensor]:
        labelled = pairs = self._draw(step.random)
        if self.targets:
            pairs = np.vstack([pairs, draw_target_pairs(pairs[:, 0], self.targets, step.random)])
        cases, case_places = np.unique(pairs[:, 0], return_inverse=True)
        articles, article_places = np.unique(pairs[:, 1], return_inverse=True)
        answers = self.predictor(
            self.predictor.reader([self.facts[case] for case in cases]),
            [self.articles[article] for article in articles],
            np.column_stack([case_places, article_places]),
        )
        logits = answers.logits[: len(labelled)]
        labels = torch.from_numpy(self.labels[labelled[:, 0], labelled[:, 1]]).to(logits)
        known = labels.isfinite()
        losses = {
            "loss": nn.functional.binary_cross_entropy_with_logits(logits[known], labels[known])
        }
        if self.adversary:
            domains = torch.from_numpy(pairs[:, 1]).to(logits.device)
            losses["domain_loss"] = self.adversary(answers.features, domains, step.progress)
        return losses

    def validate(self) -> Validation:
        """Log loss and average precision on source dev, once the sampler's bias is undone."""
        logits = self.predictor.logits(self.dev.facts, self.predictor.known)
        losses, scores = [], []
        for column, task in enumerate(map(TASKS.index, self.recipe.tasks)):
            found, labels = logits[..., column, None], self.dev.labels[..., task]
            known = np.isfinite(labels)
            chances = calibrate(found, labels, self.rates[:, task]).seen(found)[known]
            true = labels[known] == 1
            losses.append(-np.log(np.where(true, chances, 1 - chances).clip(1e-9)).mean())
            scores.append(average_precision(chances, true))
        return Validation(float(np.mean(losses)), float(np.mean(scores)))

    def constrain(self) -> None:
        if self.adversary:
            self.adversary.constrain()

    def parameter_groups(self) -> list[dict[str, Any]]:
        """A pretrained encoder takes far smaller steps than the layers that start at random."""
        fresh = [*self.predictor.network.parameters()]
        fresh += self.adversary.parameters() if self.adversary else ()
        pretrained = [*self.predictor.reader.parameters()]
        slow = [{"params": pretrained, "lr": ENCODER_LEARNING_RATE}] if pretrained else []
        return [{"params": fresh}, *slow]

    def _draw(self, random: np.random.Generator) -> NDArray[np.int64]:
        """The classifier's batch is of cases at random, each with its whole multi-hot target."""
        if self.recipe.architecture is Architecture.entailment:
            return self.sampler.draw(random)
        labelled = np.flatnonzero(np.isfinite(self.labels).any(axis=(1, 2)))
        cases = random.permutation(labelled)[:BATCH]
        return np.array([(case, at) for case in cases for at in range(len(self.articles))])
