"""The jobs that a batch can do. Each is its settings, and imports its libraries in the worker."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from comity.documents.records import Record


@dataclass(frozen=True, kw_only=True)
class Job(ABC):
    """Whatever can change a result must be a field: results are reused only if all are equal."""

    name: ClassVar[str]
    has_reports: ClassVar[bool] = True
    model: Path | None = None

    @property
    def may_be_neural(self) -> bool:
        """Whether one document may rightly take minutes, and use every core."""
        return self.model is not None

    @abstractmethod
    def load(self) -> Callable[[Record], Any]:
        """The function that gives one result. A wrong setting is refused here, before any input."""

    @abstractmethod
    def render(self, result: Any) -> str:
        """A result as terminal text."""


@dataclass(frozen=True, kw_only=True)
class Read(Job):
    name = "read"
    has_reports = False

    def load(self) -> Callable[[Record], Any]:
        return lambda record: record.judgment

    def render(self, result: Any) -> str:
        from comity.reports.judgment import render_judgment

        return render_judgment(result)


@dataclass(frozen=True, kw_only=True)
class Summarize(Job):
    name = "summarize"
    words: int
    method: str

    def load(self) -> Callable[[Record], Any]:
        from comity.summarization.methods import load_method
        from comity.summarization.summarize import summarize

        load_method(self.method, self.model)
        return lambda record: summarize(
            record.judgment, record.words or self.words, method=self.method, model=self.model
        )

    def render(self, result: Any) -> str:
        from comity.reports.brief import render_brief

        return render_brief(result)
