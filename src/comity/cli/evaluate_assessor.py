"""`comity evaluate assessor`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from comity.cli.evaluate_summarizer import TableFormat
from comity.cli.train_assessor import CORPUS_HELP, parse_articles
from comity.errors import ComityError, import_extra
from comity.reports.terminal import tell
from comity.runtime.progress import track


def evaluate_assessor(
    corpus: Annotated[list[str], typer.Argument(help=f"Labelled cases: {CORPUS_HELP}")],
    model: Annotated[
        Path | None, typer.Option(help="A folder that `comity train assessor` wrote.")
    ] = None,
    provisions: Annotated[
        Path | None, typer.Option(help="Score these provisions in place of the model's own.")
    ] = None,
    articles: Annotated[
        str | None, typer.Option(help="The articles to score. By default the ten of LexGLUE.")
    ] = None,
    train: Annotated[
        list[str] | None,
        typer.Option(help="Cases for the SVM baseline. By default the corpus's own train split."),
    ] = None,
    dev: Annotated[list[str] | None, typer.Option(help="Cases to tune the SVM on.")] = None,
    predictions: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Write each case's answers here.")
    ] = None,
    format: Annotated[TableFormat, typer.Option(case_sensitive=False)] = TableFormat.text,
) -> None:
    """Score an assessor by F1 and calibration, beside a tuned TF-IDF SVM and "always yes"."""
    from comity.assessment.evaluate import evaluate, predict, svm_baseline, write_predictions
    from comity.assessment.provisions import read_provisions
    from comity.assessment.scorer import load_scorer
    from comity.corpora.cases import TEN_ARTICLES
    from comity.corpora.echr import other_split, read_cases
    from comity.reports.scores import render_results

    import_extra("sklearn", "train")
    read = [*corpus, *(train or []), *(dev or []), *([str(provisions)] if provisions else [])]
    if predictions and predictions.resolve() in [Path(source).resolve() for source in read]:
        raise ComityError(f"{predictions}: --predictions is among the inputs. Choose another file.")
    scorer = load_scorer(model)
    listed = read_provisions(provisions) if provisions else scorer.provisions
    ids = [provision.id for provision in listed]
    if articles is None:
        scored = list(TEN_ARTICLES) if set(TEN_ARTICLES) <= set(ids) else ids
    else:
        scored = parse_articles(articles, listed)
    cases = read_cases(corpus, "test", tell)
    if not any((c.alleged or c.violated or frozenset()) & set(scored) for c in cases):
        raise ComityError(f"{corpus[0]}: no case is labelled with these articles. Check their ids.")
    answers = predict(scorer, track(cases, "Scoring"), listed, scored)
    if predictions:
        write_predictions(predictions, cases, scored, answers)
    if not train:
        train, dev = other_split(corpus, "train"), dev or other_split(corpus, "validation")
    baseline = svm_baseline(train, dev or [], cases, scored, tell)
    results = evaluate({str(model or "comity"): answers, **baseline}, cases, scored)
    if not results:
        raise ComityError(f"{corpus[0]}: it does not label all these articles. Give --articles.")
    if format is TableFormat.json:
        print(json.dumps([asdict(task) for task in results], indent=1))
    else:
        print(render_results(results))
