"""`comity evaluate summarizer`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from comity.errors import ComityError
from comity.reports.terminal import tell
from comity.runtime.progress import track

if TYPE_CHECKING:
    from comity.summarization.methods import System


class TableFormat(StrEnum):
    """How scores are printed."""

    text = "text"
    json = "json"


class Extra(StrEnum):
    """What can be measured besides ROUGE."""

    bertscore = "bertscore"
    segments = "segments"
    faithfulness = "faithfulness"


def evaluate_summarizer(
    corpus: Annotated[
        Path,
        typer.Argument(help="JSON Lines with summaries, or a corpus folder for its test split."),
    ],
    method: Annotated[
        list[str] | None, typer.Option(help="A method, or `all`. Repeatable. [default: ranker]")
    ] = None,
    model: Annotated[
        list[Path] | None, typer.Option(help="A trained model's folder. Repeatable.")
    ] = None,
    words: Annotated[
        int | None, typer.Option(min=1, help="A fixed budget, in place of each reference's length.")
    ] = None,
    cases: Annotated[int | None, typer.Option(min=1, help="Score only the first so many.")] = None,
    measure: Annotated[
        list[Extra] | None,
        typer.Option(case_sensitive=False, help="Measure this besides ROUGE. Repeatable."),
    ] = None,
    bertscore_model: Annotated[
        str | None, typer.Option(help="BERTScore's encoder. The default is roberta-large.")
    ] = None,
    truncate: Annotated[
        bool, typer.Option("--truncate", help="Cut texts at 510 tokens, as bert-score does.")
    ] = False,
    against: Annotated[
        str | None, typer.Option(metavar="SYSTEM", help="Test each row against this (Wilcoxon).")
    ] = None,
    format: Annotated[TableFormat, typer.Option(case_sensitive=False)] = TableFormat.text,
) -> None:
    """Score summaries by ROUGE, beside the lead and random baselines."""
    from comity.corpora.summaries import read_summary_corpus
    from comity.reports.scores import render_scores
    from comity.research.summary_measures import faithfulness, load_bertscore, segments
    from comity.summarization.scoring import Measure, read_cases, score_systems

    wanted = measure or []
    scored = read_summary_corpus(corpus, "test", tell)[:cases]
    if Extra.segments in wanted and not any(case.segments for case in scored):
        raise ComityError(f"{corpus}: its summaries have no segments. Give UK-Abs's test split.")
    systems = _load_systems([name.lower() for name in method or []], model or [])
    if against is not None and against not in systems:
        raise ComityError(f"--against {against}: no such row. Choose from: {', '.join(systems)}.")
    extras: list[Measure] = []
    if Extra.bertscore in wanted or bertscore_model or truncate:
        extras.append(load_bertscore(bertscore_model, truncate))
    extras += [segments] * (Extra.segments in wanted)
    extras += [faithfulness] * (Extra.faithfulness in wanted)
    read = read_cases(track(scored, "Scoring"), tell)
    scores = score_systems(systems, read, words, extras=extras, against=against)
    if format is TableFormat.json:
        print(json.dumps([asdict(system) for system in scores], indent=1))
    else:
        print(render_scores(scores))


def _load_systems(names: list[str], models: list[Path]) -> "dict[str, System]":
    """A generator gets a second row, for what it wrote before the checks."""
    from comity.summarization.lines import Writer
    from comity.summarization.methods import load_method
    from comity.summarization.registry import BASELINES, CORE_METHODS, DEFAULT, neural_methods

    # With models, a neural method says how to run them, which a name on the hub cannot.
    runs_models = next((name for name in names if name in neural_methods() and models), DEFAULT)
    if runs_models != DEFAULT:
        names = [name for name in names if name != runs_models]
    loaded = {str(folder): load_method(runs_models, folder) for folder in models}
    for name in [*(names or ([] if models else [DEFAULT])), *BASELINES]:
        loaded |= {one: load_method(one) for one in (CORE_METHODS if name == "all" else [name])}
    systems: dict[str, System] = {}
    for name, system in loaded.items():
        systems[name] = system
        if isinstance(system, Writer):
            systems[name], systems[f"{name}, raw"] = system.checked_and_raw()
    return systems
