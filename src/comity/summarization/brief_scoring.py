"""Score a method's briefs on labelled judgments."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from comity.corpora.briefs import LabelledJudgment
from comity.errors import InputError
from comity.evaluation.briefs import BRIEF_MEASURES, check_brief
from comity.runtime.progress import track
from comity.summarization.registry import DEFAULT
from comity.summarization.summarize import summarize

LONG = 10_000
"""Words."""

BriefScores = dict[str, float | None]


def score_briefs(
    cases: Sequence[LabelledJudgment], words: int, method: str = DEFAULT, model: Path | None = None
) -> dict[str, BriefScores]:
    """Each measure in percent, for all the judgments and for any long ones. A refusal is empty."""
    checked = []
    for case in track(cases, "Scoring"):
        try:
            brief = asdict(summarize(case.judgment, words, method=method, model=model))
        except InputError:
            brief = {"sentences": [], "outcome": None}
        checked.append(list(check_brief(case, brief)))
    sizes = [sum(len(text.split()) for text in case.texts) for case in cases]
    long = [checks for checks, size in zip(checked, sizes, strict=True) if size > LONG]
    groups = {"all": checked, f"over {LONG:,} words": long}
    return {name: _percentages(group) for name, group in groups.items() if group}


def _percentages(checked: list[list[tuple[str, bool]]]) -> BriefScores:
    marks: dict[str, list[bool]] = {measure: [] for measure in BRIEF_MEASURES}
    for measure, holds in (check for checks in checked for check in checks):
        marks[measure].append(holds)
    return {
        "judgments": len(checked),
        **{
            name: round(100 * sum(one) / len(one), 1) if one else None
            for name, one in marks.items()
        },
        "claims a brief": round(len(marks["claim holds"]) / len(checked), 1),
    }
