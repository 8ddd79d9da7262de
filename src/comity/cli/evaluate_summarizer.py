"""`comity evaluate summarizer` and `comity evaluate briefs`."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class TableFormat(StrEnum):
    """How scores are printed."""

    text = "text"
    json = "json"


Extra = StrEnum("Extra", ["bertscore", "segments", "faithfulness"])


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
    from comity.api.evaluate_summarizer import score_summarizers
    from comity.reports.scores import render_scores

    scores = score_summarizers(
        corpus,
        method=method,
        model=model,
        words=words,
        cases=cases,
        measure=measure,
        bertscore_model=bertscore_model,
        truncate=truncate,
        against=against,
    )
    if format is TableFormat.json:
        print(json.dumps([asdict(system) for system in scores], indent=1))
    else:
        print(render_scores(scores))


def evaluate_briefs(
    corpus: Annotated[
        Path, typer.Argument(help="Labelled judgments: JSON Lines, or a folder for its test split.")
    ],
    method: Annotated[list[str] | None, typer.Option(help="A method. Repeatable.")] = None,
    model: Annotated[Path | None, typer.Option(help="A trained analyzer or summarizer.")] = None,
    words: Annotated[int, typer.Option(min=1, help="The budget of each brief.")] = 300,
    format: Annotated[TableFormat, typer.Option(case_sensitive=False)] = TableFormat.text,
) -> None:
    """Score whether briefs say what happened, the issue, the holding and why, and the outcome."""
    from comity.api.evaluate_summarizer import score_brief_methods
    from comity.reports.scores import render_brief_scores

    scores = score_brief_methods(corpus, method=method, model=model, words=words)
    is_json = format is TableFormat.json
    print(json.dumps(scores, indent=1) if is_json else render_brief_scores(scores))
