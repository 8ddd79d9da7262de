"""The network's settings, with the defaults of Appendix A. This does not import PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from comity.corpora.cases import TASKS, Task
from comity.research.adaptation import Adaptation
from comity.research.options import EntailmentOptions
from comity.training.settings import TrainingSettings

DEFAULT_ENCODER = "nlpaueb/legal-bert-base-uncased"
PAPER_PARAGRAPHS, PAPER_TOKENS = 50, 256
STEPS = 10_000
AVERAGING = 0.99
ENCODER_LEARNING_RATE = 2e-5


class Architecture(StrEnum):
    """Whether the network reads an article's text with the facts, or the facts alone."""

    entailment = "entailment"
    classifier = "classifier"


@dataclass(frozen=True, slots=True)
class Sizes:
    """The widths of the network's layers."""

    token_context: int = 300
    hidden: int = 200
    """Of each direction of each GRU."""
    sentence_context: int = 200
    classifier: int = 200
    dropout: float = 0.1

    @classmethod
    def scaled(cls, hidden: int) -> "Sizes":
        """The paper's proportions, for GRUs of another size."""
        return cls(hidden * 3 // 2, hidden, hidden, hidden)

    @property
    def features(self) -> int:
        """The width of a GRU's output, with both directions."""
        return 2 * self.hidden


def _training_for(steps: int = STEPS) -> TrainingSettings:
    """Up to twenty validations, and none so close together that they cost more than the steps."""
    return TrainingSettings(steps, validate_every=max(500, steps // 20), averaging=AVERAGING)


@dataclass(frozen=True, slots=True)
class NetworkRecipe:
    """Everything but the data that decides how a network is trained."""

    architecture: Architecture = Architecture.entailment
    tasks: tuple[Task, ...] = TASKS
    encoder: str = DEFAULT_ENCODER
    finetune_encoder: bool = False
    max_paragraphs: int | None = None
    max_tokens: int | None = None
    """These two cut the training and dev cases. A saved model reads every case whole."""
    sizes: Sizes = Sizes()
    training: TrainingSettings = _training_for()  # noqa: RUF009
    adaptation: Adaptation | None = None


def make_recipe(
    options: EntailmentOptions, tasks: Sequence[Task], encoder: str | None, steps: int | None
) -> NetworkRecipe:
    """The paper's recipe without adaptation, but for what the user has set."""
    training = options.given("learning_rate", "seed", "precision")
    return NetworkRecipe(
        tasks=tuple(tasks),
        encoder=encoder or DEFAULT_ENCODER,
        sizes=Sizes.scaled(options.hidden) if options.hidden else Sizes(),
        training=replace(_training_for(steps or STEPS), **training),
        **options.given("finetune_encoder", "max_paragraphs", "max_tokens"),
    )
