"""The formats in which results are handed on. Each is made a result at a time, so it can stream."""

from collections.abc import Iterable
from importlib import import_module
from typing import TYPE_CHECKING, BinaryIO, ClassVar, Literal, TypeAlias

from comity.errors import ComityError
from comity.reports.terminal import printable

if TYPE_CHECKING:
    from comity.assessment.results import Assessment
    from comity.documents.judgment import Judgment
    from comity.summarization.brief import Brief

Job = Literal["summarize", "assess"]
Result: TypeAlias = "Brief | Assessment"

_CLASSES = {
    "markdown": ("markdown", "Markdown"),
    "html": ("html", "Html"),
    "docx": ("word", "Word"),
    "csv": ("spreadsheet", "Csv"),
}
FORMATS = tuple(_CLASSES)


class ReportFormat:
    """A file of text is `head`, a fragment for each result or failure, and `tail`."""

    suffix: ClassVar[str]
    media_type: ClassVar[str]
    binary: ClassVar[bool] = False
    """True where only `write` can make the file."""

    def __init__(self, job: Job) -> None:
        self.job = job

    @property
    def head(self) -> str:
        return ""

    @property
    def tail(self) -> str:
        return ""

    def fragment(self, result: Result, judgment: "Judgment") -> str:
        """One result. `judgment` is the document that it was made from."""
        raise NotImplementedError

    def failure(self, id: str, problem: str) -> str:
        """The place of an input that gave no result."""
        raise NotImplementedError

    def write(self, fragments: Iterable[str], stream: BinaryIO) -> None:
        """Write the whole file, holding one fragment at a time."""
        stream.write(self.head.encode())
        for fragment in fragments:
            stream.write(fragment.encode())
        stream.write(self.tail.encode())


def load_format(name: str, job: Job) -> ReportFormat:
    if name not in _CLASSES:
        raise ComityError(f"there is no report {name!r}. Choose from: {', '.join(FORMATS)}.")
    module, kind = _CLASSES[name]
    form: ReportFormat = getattr(import_module(f"comity.reports.{module}"), kind)(job)
    return form


def one_line(text: str) -> str:
    """`text` without line ends, control codes, or the two characters more that XML forbids."""
    return " ".join(printable(text).replace("\ufffe", "").replace("\uffff", "").split())
