"""The registry of output formats. Each module here is one format, which has the module's name.

To add one, write a module whose `FORMAT` is a subclass of `OutputFormat`. The choices of
`--format`, the suffixes of `--out`, batches and the page's downloads all follow from it.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from importlib import import_module
from itertools import chain, islice
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar, Literal

from comity.errors import ComityError

if TYPE_CHECKING:
    from comity.documents.judgment import Judgment
    from comity.reports.digest.ordering import Digest

JobName = Literal["read", "summarize", "assess"]

PLAIN_FORMATS = ("text", "json", "jsonl")
"""These can also show a judgment as it was read. A report shows a brief or an assessment."""
REPORT_FORMATS = tuple(one.name for one in iter_modules(__path__) if one.name not in PLAIN_FORMATS)
FORMATS = PLAIN_FORMATS + REPORT_FORMATS


class OutputFormat(ABC):
    """A file is `head`, a fragment for each input with `separator` between them, and `tail`.

    Fragments are made apart, in worker processes, so that a batch can stream and resume.
    """

    label: ClassVar[str]
    """What users call it."""
    suffixes: ClassVar[tuple[str, ...]]
    """The usual one first."""
    media_type: ClassVar[str]
    binary = False
    """True where fragments cannot just follow one another, so that only `write` makes the file."""
    menu_position: ClassVar[int] = 100
    """The page lists its downloads from the lowest."""
    head = separator = tail = ""

    def __init__(self, job: JobName, several: bool = False) -> None:
        self.job = job

    @abstractmethod
    def fragment(self, result: Any, judgment: "Judgment") -> str:
        """The text for one result of the job, which was made from `judgment`."""

    @abstractmethod
    def failure(self, id: str, problem: str) -> str:
        """The text that keeps the place of an input that gave no result."""

    def write(self, fragments: Iterable[str], stream: BinaryIO) -> None:
        """Write the whole file to `stream`, holding one fragment at a time."""
        stream.write(self.head.encode())
        for position, fragment in enumerate(filter(None, fragments)):
            stream.write((self.separator * bool(position) + fragment).encode())
        stream.write(self.tail.encode())

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        """Write a digest to `stream`, holding one item at a time."""
        raise ComityError(f"a digest cannot be written as {self.label}. Choose another format.")


def sole_title(fragments: Iterable[str], heading: str) -> tuple[str, Iterable[str]]:
    """The markup that the pattern `heading` finds in a lone fragment, and the fragments."""
    rest = iter(fragments)
    first = list(islice(rest, 2))
    found = re.search(heading, first[0], re.DOTALL) if len(first) == 1 else None
    return found[1] if found else "", chain(first, rest)


def format_class(name: str) -> type[OutputFormat]:
    """The class of the format called `name`. Its module is imported only now."""
    if name not in FORMATS:
        raise ComityError(f"there is no format {name!r}. Choose from: {', '.join(FORMATS)}.")
    found: type[OutputFormat] = import_module(f"{__name__}.{name}").FORMAT
    return found


def load_format(
    name: str, job: JobName, *, several: bool = False, digest: bool = False
) -> OutputFormat:
    """The format called `name`, for the results of `job`: one, `several`, or a `digest` of them."""
    if digest:
        from comity.reports.digest.render import DigestFormat

        return DigestFormat(name, job)
    return format_class(name)(job, several)
