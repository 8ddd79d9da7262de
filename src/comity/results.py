"""What every result of the Python functions can do: show itself, and give flat rows."""

from dataclasses import asdict, dataclass
from importlib import import_module
from typing import ClassVar

Row = dict[str, str | float | bool | None]


class Result:
    """A brief or an assessment. `reports`, which imports them, is found by name when needed."""

    __slots__ = ()
    error: ClassVar[None] = None
    """Only a `Failure` has one."""

    def row(self) -> Row:
        """The result in one flat row, as in a digest's CSV."""
        row: Row = import_module("comity.reports.rows").digest_row(self)
        return row

    def rows(self) -> list[Row]:
        """A flat row for each entry of a brief, or for each provision, as in a report's CSV."""
        rows: list[Row] = import_module("comity.reports.rows").detail_rows(self)
        return rows

    def __repr__(self) -> str:
        return str(import_module("comity.reports.notebook").short_repr(self))

    def _repr_html_(self) -> str:
        return str(import_module("comity.reports.formats.html").notebook_html(self))


@dataclass(frozen=True, slots=True)
class Failure:
    """What stands, among many results, in the place of an input that gave none."""

    id: str
    error: str

    def row(self) -> Row:
        """Its `id` and `error`."""
        return asdict(self)

    def rows(self) -> list[Row]:
        """That one row."""
        return [self.row()]
