"""What the trainings of the neural summarizers share: their settings, cases and scratch files."""

import random
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from comity.summarization.scoring import ReadCase
from comity.training.loop import CHECKPOINT
from comity.training.settings import Precision

Item = TypeVar("Item")

PREPARED = "prepared"
"""The folder, inside the model's, that holds an unfinished training's examples."""


@dataclass(frozen=True, slots=True)
class TrainingOptions:
    """None leaves a setting as the method has it."""

    steps: int | None = None
    learning_rate: float | None = None
    precision: Precision = Precision.no
    seed: int = 0


def sample(items: Sequence[Item], most: int | None = None) -> list[Item]:
    """In a random order, in which a smaller sample is the start of a larger one."""
    return random.Random(0).sample(list(items), len(items))[:most]


def digest(cases: Iterable[ReadCase], *settings: object) -> str:
    """Stands for these cases and settings, so that only the same run resumes from its files."""
    found = sha256(ascii(settings).encode())
    for case in cases:
        found.update(ascii((case.reasons.texts, case.summaries)).encode())
    return found.hexdigest()[:16]


def clear_scratch(folder: Path) -> None:
    """Once the model is saved. The examples hold the judgments' text."""
    shutil.rmtree(folder / PREPARED, ignore_errors=True)
    (folder / CHECKPOINT).unlink(missing_ok=True)
