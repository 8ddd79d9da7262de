"""Results as JSON Lines."""

import json
from dataclasses import asdict
from typing import Any

from comity.documents.judgment import Judgment
from comity.reports.formats import OutputFormat


class JsonLinesFormat(OutputFormat):
    """A line for each input."""

    label = "JSON Lines"
    suffixes = (".jsonl", ".ndjson")
    media_type = "application/jsonl"

    def fragment(self, result: Any, judgment: Judgment) -> str:
        return json.dumps(asdict(result)) + "\n"

    def failure(self, id: str, problem: str) -> str:
        return json.dumps({"id": id, "error": problem}) + "\n"


FORMAT = JsonLinesFormat
