"""Results as JSON Lines."""

import json
from dataclasses import fields
from typing import TYPE_CHECKING, Any, BinaryIO, ClassVar

from comity.documents.judgment import Judgment
from comity.reports.formats import OutputFormat

if TYPE_CHECKING:
    from comity.reports.digest.ordering import Digest


class JsonLinesFormat(OutputFormat):
    """A line for each input."""

    label = "JSON Lines"
    suffixes: ClassVar[tuple[str, ...]] = (".jsonl", ".ndjson")
    media_type = "application/jsonl"

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return self._dump(result)

    def failure(self, id: str, problem: str) -> str:
        return self._dump({"id": id, "error": problem})

    def write_digest(self, digest: "Digest", stream: BinaryIO) -> None:
        self.write(map(self._dump, digest.rows()), stream)

    def _dump(self, value: object) -> str:
        return json.dumps(value, default=as_object) + "\n"


def as_object(instance: Any) -> dict[str, Any]:
    """The fields of a dataclass. `asdict` would copy each, which takes longer than the JSON."""
    # An assessment is hundreds of small objects, which for this reason have no slots.
    own = getattr(instance, "__dict__", None)
    return own or {field.name: getattr(instance, field.name) for field in fields(instance)}


FORMAT = JsonLinesFormat
