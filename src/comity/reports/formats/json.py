"""Results as indented JSON: an object for one input, and an array for several."""

import json
from dataclasses import asdict
from typing import Any

from comity.documents.judgment import Judgment
from comity.reports.formats import JobName, OutputFormat


class JsonFormat(OutputFormat):
    """Every field of a result, with the document's text unchanged."""

    label = "JSON"
    suffixes = (".json",)
    media_type = "application/json"
    separator = ",\n"

    def __init__(self, job: JobName, several: bool = False) -> None:
        super().__init__(job)
        self.head, self.tail = ("[\n", "\n]\n") if several else ("", "\n")

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return json.dumps(asdict(result), indent=1)

    def failure(self, id: str, problem: str) -> str:
        return json.dumps({"id": id, "error": problem}, indent=1)


FORMAT = JsonFormat
