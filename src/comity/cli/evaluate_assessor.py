"""`comity evaluate assessor`."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from comity.cli.evaluate_summarizer import TableFormat
from comity.cli.train_assessor import CORPUS_HELP, parse_articles
from comity.errors import ComityError, import_extra
from comity.reports.terminal import tell
from comity.runtime.progress import track

if TYPE_CHECKING:
    from comity.assessment.evaluate import Predictions
    from comity.corpora.cases import Case

_FEWEST_FOR_SVM = 10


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
    from comity.assessment.evaluate import evaluate, predict
    from comity.assessment.provisions import read_provisions
    from comity.assessment.scorer import load_scorer
    from comity.corpora.cases import TEN_ARTICLES
    from comity.corpora.echr import read_cases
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
        _write_predictions(predictions, cases, scored, answers)
    systems = {str(model or "comity"): answers, **_svm(corpus, train, dev, cases, scored)}
    results = evaluate(systems, cases, scored)
    if not results:
        raise ComityError(f"{corpus[0]}: it does not label all these articles. Give --articles.")
    if format is TableFormat.json:
        print(json.dumps([asdict(task) for task in results], indent=1))
    else:
        print(render_results(results))


def _svm(
    corpus: list[str],
    train: list[str] | None,
    dev: list[str] | None,
    cases: Sequence["Case"],
    articles: Sequence[str],
) -> dict[str, "Predictions"]:
    from comity.assessment.baselines import cross_validated_svm, tuned_svm
    from comity.assessment.evaluate import Predictions
    from comity.corpora.echr import other_split, read_cases

    if not train:
        train, dev = other_split(corpus, "train"), dev or other_split(corpus, "validation")
    if train:
        tell(f"Fitting the SVM to {', '.join(train)}.")
        scored = {case.facts for case in cases}
        fit, tune = (
            [case for case in read_cases(sources, split, tell) if case.facts not in scored]
            for sources, split in ((train, "train"), (dev or [], "validation"))
        )
        if len(fit) >= _FEWEST_FOR_SVM:
            return {"TF-IDF SVM": Predictions(tuned_svm(fit, tune, cases, articles))}
    if len(cases) < _FEWEST_FOR_SVM:
        tell("There are too few cases to fit the SVM baseline. Give --train.")
        return {}
    tell("With no --train, the SVM is cross-validated on the cases scored, and so is weaker.")
    return {"TF-IDF SVM, cross-validated": Predictions(cross_validated_svm(cases, articles))}


def _write_predictions(
    path: Path, cases: Sequence["Case"], articles: Sequence[str], answers: "Predictions"
) -> None:
    from comity.corpora.cases import TASKS

    assert answers.probabilities is not None
    with path.open("w", encoding="utf-8") as file:
        for case, flags, chances in zip(
            cases, answers.predicted, answers.probabilities, strict=True
        ):
            record: dict[str, object] = {"id": case.id, "respondent": case.respondent}
            for at, task in enumerate(TASKS):
                labels = case.labels(task)
                record[task] = {
                    "true": None if labels is None else [a for a in articles if a in labels],
                    "predicted": [
                        a for a, flag in zip(articles, flags[:, at], strict=True) if flag
                    ],
                    "probability": dict(
                        zip(articles, chances[:, at].round(4).tolist(), strict=True)
                    ),
                }
            file.write(json.dumps(record) + "\n")
