"""Judgments whose sentences are labelled with rhetorical roles, under one set of labels."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from comity.documents.json_lines import read_json_lines
from comity.documents.judgment import Judgment, Paragraph
from comity.errors import InputError

Role = Literal["facts", "history", "issue", "argument", "law", "reasoning", "order"]
ROLES: tuple[Role, ...] = get_args(Role)

# The labels of Bhattacharya et al., MARRO, BUILD and VetClaims. None is a sentence with no role.
_LABELS: dict[Role | None, tuple[str, ...]] = {
    "facts": ("facts", "fac", "evidencesentence"),
    "history": ("history", "ruling by lower court", "rlc"),
    "issue": ("issue",),
    "argument": ("argument", "arg", "arg_petitioner", "arg_respondent"),
    "law": ("law", "statute", "precedent", "sta", "pre", "pre_relied", "pre_not_relied",
            "legalrulesentence"),
    "reasoning": ("reasoning", "ratio of the decision", "ratio", "analysis", "reasoningsentence",
                  "findingsentence"),
    "order": ("order", "ruling by present court", "rpc"),
    None: ("", "none", "preamble", "sentence", "citationsentence"),
}  # fmt: skip
_ROLE_OF = {label: role for role, labels in _LABELS.items() for label in labels}
_FORM = 'Write {"id": ..., "sentences": [{"text": ..., "label": ...}]} on each line.'
_HEADING = re.compile(r"[A-Z](?:[^ .]|\. ?(?=[A-Z]))*(?: [^ .,;:]+){0,8}")


@dataclass(frozen=True, slots=True)
class LabelledCase:
    """A judgment with one paragraph for each labelled sentence."""

    corpus: str
    judgment: Judgment
    roles: tuple[Role | None, ...]
    """The role of each paragraph."""


def read_role_corpus(path: Path) -> list[LabelledCase]:
    """The cases in a JSON Lines file, or in every such file of a folder."""
    files = sorted(path.glob("[!.]*.jsonl*")) if path.is_dir() else [path]
    cases = [
        _case(fields, file.name.partition(".")[0], f"{file}:{line}")
        for file in files
        for line, fields in read_json_lines(file)
    ]
    if not cases:
        raise InputError(str(path), f"it holds no labelled judgments. {_FORM}")
    return cases


def _case(fields: dict[str, Any], corpus: str, name: str) -> LabelledCase:
    rows = fields.get("sentences")
    if not isinstance(rows, list) or not all(
        isinstance(row, dict) and isinstance(row.get("text"), str) and "label" in row
        for row in rows
    ):
        raise InputError(name, f"it has no list of labelled sentences. {_FORM}")
    rows = [row for row in rows if row["text"].strip()]
    texts = [" ".join(row["text"].split()) for row in rows]
    # A line without a stop is a heading, but only in a corpus that keeps its stops.
    has_stops = 2 * sum(text.endswith(".") for text in texts) > len(texts)
    paragraphs = tuple(
        Paragraph(
            text,
            ((0, len(text)),),
            style="heading" if has_stops and _HEADING.fullmatch(text[:200]) else "body",
        )
        for text in texts
    )
    roles = tuple(_role(row["label"], name) for row in rows)
    return LabelledCase(corpus, Judgment(str(fields.get("id", name)), paragraphs), roles)


def _role(label: object, name: str) -> Role | None:
    key = "" if label is None else str(label).strip().lower()
    if key not in _ROLE_OF:
        raise InputError(name, f"the label {label!r} is unknown. Use {', '.join(ROLES)} or none.")
    return _ROLE_OF[key]
