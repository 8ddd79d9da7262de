"""From the options that a user gave to a whole recipe."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from comity.corpora.cases import Task
from comity.errors import ComityError
from comity.research.adaptation import Adaptation, AdaptationSetting, AdversaryKind
from comity.research.entailment.settings import (
    DEFAULT_ENCODER,
    STEPS,
    Architecture,
    NetworkRecipe,
    Sizes,
    training_for,
)
from comity.training.settings import Precision


@dataclass(frozen=True, slots=True)
class Wishes:
    """Each field is the option of that name, or None where it was not given."""

    finetune_encoder: bool | None = None
    adapt: AdversaryKind | None = None
    setting: AdaptationSetting | None = None
    gamma: float | None = None
    learning_rate: float | None = None
    seed: int | None = None
    precision: Precision | None = None
    max_paragraphs: int | None = None
    max_tokens: int | None = None
    hidden: int | None = None
    cache: Path | None = None

    def recipe(
        self,
        architecture: Architecture,
        tasks: Sequence[Task],
        encoder: str | None,
        steps: int | None,
    ) -> NetworkRecipe:
        adapting = self._given("setting", "gamma")
        if adapting and not self.adapt:
            raise ComityError(f"--{min(adapting)} is for adaptation. Add --adapt, or leave it out.")
        if self.adapt and architecture is Architecture.classifier:
            raise ComityError("--adapt: the classifier reads no article. Use --method entailment.")
        training = self._given("learning_rate", "seed", "precision")
        return NetworkRecipe(
            architecture,
            tuple(tasks),
            encoder or DEFAULT_ENCODER,
            bool(self.finetune_encoder),
            self.max_paragraphs,
            self.max_tokens,
            Sizes.scaled(self.hidden) if self.hidden else Sizes(),
            replace(training_for(steps or STEPS), **training),
            Adaptation(self.adapt, **adapting) if self.adapt else None,
        )

    def refuse_any(self) -> None:
        """For a method that would pass them over in silence."""
        if given := self._given(*asdict(self)):
            raise ComityError(
                f"--{next(iter(given)).replace('_', '-')} is for the networks. "
                "Add --method entailment, or leave it out."
            )

    def _given(self, *names: str) -> dict[str, Any]:
        return {name: value for name in names if (value := getattr(self, name)) is not None}
