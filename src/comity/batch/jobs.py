"""The jobs that a batch can do. Each is its settings, and imports its libraries in the worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from comity.assessment.instruments import Instrument
from comity.documents.records import Record
from comity.errors import ComityError
from comity.reports.formats import FORMATS, PLAIN_FORMATS, JobName
from comity.summarization.registry import neural_methods

_QUICK_KINDS = ("summarizer", "analyzer", "assessor")


@dataclass(frozen=True, kw_only=True)
class Job(ABC):
    """Whatever can change a result must be a field: results are reused only if all are equal."""

    name: ClassVar[JobName]
    formats: ClassVar[tuple[str, ...]] = FORMATS
    model: Path | None = None

    @cached_property
    def may_be_neural(self) -> bool:
        """Whether one document may rightly take minutes, and use every core."""
        if self.model is None:
            return False
        from comity.models.folder import read_config

        try:
            return read_config(self.model).get("kind") not in _QUICK_KINDS
        except ComityError:  # A name on a model hub, or a mistake that `load` will explain.
            return True

    @abstractmethod
    def load(self) -> Callable[[Record], Any]:
        """The function that gives one result. A wrong setting is refused here, before any input."""


@dataclass(frozen=True, kw_only=True)
class ReadJob(Job):
    """Gives each input's `Judgment`."""

    name = "read"
    formats = PLAIN_FORMATS

    def load(self) -> Callable[[Record], Any]:
        return lambda record: record.judgment


@dataclass(frozen=True, kw_only=True)
class SummarizeJob(Job):
    """Gives each input's `Brief`. A record's own budget comes before `words`."""

    name = "summarize"
    words: int
    method: str
    about: str | None = None

    @cached_property
    def may_be_neural(self) -> bool:
        return self.method in neural_methods() or super().may_be_neural

    def load(self) -> Callable[[Record], Any]:
        from comity.summarization.summarize import load_summarizer

        summarizer = load_summarizer(self.method, self.model, self.about)
        return lambda record: summarizer(record.judgment, record.words or self.words)


@dataclass(frozen=True, kw_only=True)
class AssessJob(Job):
    """Gives each input's `Assessment`, against `provisions`, `instrument` or the model's own."""

    name = "assess"
    instrument: str | None = None
    provisions: Instrument | None = None
    kind: str | None = None

    def load(self) -> Callable[[Record], Any]:
        from comity.assessment.assess import load_assessor

        assessor = load_assessor(self.instrument, self.provisions, self.model, self.kind)
        return lambda record: assessor(record.unsplit)
