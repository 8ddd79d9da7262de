"""What the user may set for an experiment. None leaves a setting as the paper has it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from comity.errors import ComityError
from comity.training.settings import Precision


@dataclass(frozen=True, slots=True)
class ExperimentOptions:
    data: str
    steps: Sequence[tuple[str, int]] = ()
    """Patterns of cell names, each with its training steps. The last that matches holds."""
    train_cases: int | None = None
    test_cases: int | None = None
    precision: Precision = Precision.no
    cache: Path | None = None
    encoder: str | None = None
    provisions: Path | None = None
    max_paragraphs: int | None = None
    max_tokens: int | None = None
    hidden: int | None = None
    gamma: float | None = None
    lambda_twice: bool = False
    learning_rate: float | None = None
    checkpoints: Sequence[tuple[str, str]] = ()
    """Patterns of cell names, each with the generator to start from. The last to match holds."""
    bertscore_model: str | None = None

    def steps_for(self, cell: str, default: int) -> int:
        found = (count for pattern, count in reversed(self.steps) if fnmatchcase(cell, pattern))
        return next(found, default)

    def checkpoint_for(self, cell: str, default: str) -> str:
        found = (name for pattern, name in reversed(self.checkpoints) if fnmatchcase(cell, pattern))
        return next(found, default)


def read_checkpoint(value: str) -> tuple[str, str]:
    pattern, _, name = (part.strip() for part in value.partition("="))
    if not (pattern and name):
        raise ComityError(
            f"--checkpoint {value}: give PATTERN=NAME, such as 'bart-*-to-*=facebook/bart-base'."
        )
    return pattern, name


def read_steps(value: str) -> tuple[str, int]:
    """`300` is for every cell, and `alleged-*=300` for those whose names match."""
    pattern, _, count = (part.strip() for part in value.rpartition("="))
    if not (count.isdecimal() and len(count) < 10 and int(count) > 0):
        raise ComityError(f"--steps {value}: give a whole number above 0, or PATTERN=NUMBER.")
    return pattern or "*", int(count)
