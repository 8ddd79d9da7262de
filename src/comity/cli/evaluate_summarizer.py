"""`comity evaluate summarizer`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from comity.cli.output import tell
from comity.cli.progress import track


class TableFormat(StrEnum):
    text = "text"
    json = "json"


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
    format: Annotated[TableFormat, typer.Option(case_sensitive=False)] = TableFormat.text,
) -> None:
    """Score summaries by ROUGE, beside the lead and random baselines."""
    from comity.corpora.summaries import read_summary_corpus
    from comity.reports.rouge import render_scores
    from comity.summarization.methods import BASELINES, DEFAULT, METHODS, load_method
    from comity.summarization.scoring import read_cases, score_systems

    names = [name.lower() for name in method or ([] if model else [DEFAULT])]
    systems = {str(folder): load_method(model=folder) for folder in model or []}
    systems |= {name: load_method(name) for name in (METHODS if "all" in names else names)}
    systems |= {name: load_method(name) for name in BASELINES}
    cases = track(read_summary_corpus(corpus, "test", tell), "Scoring")
    scores = score_systems(systems, read_cases(cases, tell), words)
    if format is TableFormat.json:
        print(json.dumps([asdict(system) for system in scores], indent=1))
    else:
        print(render_scores(scores))
