"""Judgments whose sentences are labelled with what they are and which questions they answer."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from comity.corpora.summaries import Report, Split, find_split, leaving_out
from comity.documents.json_lines import read_json_lines
from comity.documents.judgment import Judgment
from comity.documents.records import read_record
from comity.errors import InputError

PARTS = {
    "X": "not the opinion",
    "F": "facts",
    "H": "procedure",
    "B": "the reasons of a court below",
    "A": "a party's submission",
    "I": "the court's statement of the question",
    "L": "law",
    "R": "the court's reasoning",
    "O": "its order",
    "S": "a separate opinion",
}
SLOTS = ("story", "below", "issue", "holding", "reason", "order")
OPTIONAL_SLOTS = ("brief", "test", "question", "answer", "leans")
RESULTS = ("allowed", "dismissed", "partly", "other")

_FORM = (
    'Write {"text": ..., "sentences": [{"text": ..., "part": ...}], "slots": {...}} on each line.'
)


@dataclass(frozen=True, slots=True)
class LabelledJudgment:
    """One labelling of a judgment. Its sentences need not be split as Comity splits them."""

    judgment: Judgment
    texts: list[str]
    parts: list[str]
    """For each of `texts`, a key of `PARTS`."""
    slots: dict[str, list[int]]
    """For each slot that was labelled, indexes into `texts`, best first."""
    result: str | None


def read_labelled(path: Path, split: Split, report: Report) -> list[LabelledJudgment]:
    """The judgments of a JSON Lines file, or of a folder's `split`. `report` hears of bad texts."""
    source, cases = find_split(path, split) or path, []
    for line, record in read_json_lines(source):
        fields, place = {key.lower(): value for key, value in record.items()}, f"{source}:{line}"
        labels = _labels(fields, place)
        with leaving_out(report):
            judgment = read_record(fields, str(fields.get("id", place))).judgment
            cases.append(LabelledJudgment(judgment, *labels))
    if not cases:
        raise InputError(str(source), f"it holds no labelled judgment. {_FORM}")
    return cases


def _labels(
    fields: dict[str, Any], place: str
) -> tuple[list[str], list[str], dict[str, list[int]], str | None]:
    try:
        texts = [row["text"].strip() for row in fields["sentences"]]
        parts = [row["part"].strip().upper() for row in fields["sentences"]]
        slots = {name.lower(): list(indexes) for name, indexes in fields["slots"].items()}
        slots |= {"brief": list(fields["brief"])} if "brief" in fields else {}
        result = (fields.get("result") or "").strip().lower() or None
    except (AttributeError, KeyError, TypeError):
        texts = []
    if not texts:
        raise InputError(place, f"it has no labelled sentences and slots. {_FORM}")
    for kind, found, known in (
        ("part", parts, PARTS),
        ("slot", slots, SLOTS + OPTIONAL_SLOTS),
        ("result", [result] if result else [], RESULTS),
    ):
        if unknown := [label for label in found if label not in known]:
            raise InputError(place, f"no {kind} is named {unknown[0]!r}. Use {', '.join(known)}.")
    for name, indexes in slots.items():
        if not all(isinstance(index, int) and 0 <= index < len(texts) for index in indexes):
            raise InputError(place, f"{name!r} must list sentences by their index, from 0.")
    return texts, parts, slots, result
