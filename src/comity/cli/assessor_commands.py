"""`comity train assessor` and `comity evaluate assessor`."""

import json
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from comity.cli.document_commands import Treaty
from comity.cli.evaluate_summarizer import TableFormat
from comity.cli.option_groups import with_option_groups
from comity.reports.terminal import tell
from comity.research import require_neural
from comity.research.adaptation import Adaptation
from comity.research.options import ADAPTING, AssessorOptions

_CORPUS_HELP = "JSON Lines, LexGLUE (Parquet or hub name) or a HUDOC export."


_Method = StrEnum("_Method", ["default", "entailment", "classifier"])
_Task = StrEnum("_Task", ["alleged", "violated", "both"])


@with_option_groups
def train_assessor(
    train: Annotated[list[str], typer.Option(help=f"Labelled cases: {_CORPUS_HELP} Repeatable.")],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    options: AssessorOptions,
    dev: Annotated[
        list[str] | None,
        typer.Option(help="More cases. The default method cross-validates, so it pools the two."),
    ] = None,
    articles: Annotated[
        str | None, typer.Option(help="Learn from the labels of these only, such as 6,8,P1-1.")
    ] = None,
    instrument: Annotated[
        Treaty, typer.Option(case_sensitive=False, help="The treaty that the labels are of.")
    ] = Treaty["echr"],
    provisions: Annotated[
        Path | None, typer.Option(help="The provisions' texts, in place of the built-in ones.")
    ] = None,
    task: Annotated[
        _Task, typer.Option(case_sensitive=False, help="Which labels to learn from.")
    ] = _Task.both,
    method: Annotated[
        _Method,
        typer.Option(case_sensitive=False, help="The two networks need the neural extra."),
    ] = _Method.default,
    encoder: Annotated[
        str | None,
        typer.Option(
            help="A Hugging Face model or its folder. The networks read with it (Legal-BERT if "
            "none is given); the default method makes new word vectors with it."
        ),
    ] = None,
    max_steps: Annotated[
        int | None, typer.Option(min=1, help="Stop each fit after this many steps.")
    ] = None,
) -> None:
    """Train a model that assesses facts against provisions."""
    from comity.api.evaluate_assessor import parse_articles
    from comity.assessment.linear import training
    from comity.assessment.linear.classifiers import STEPS
    from comity.assessment.linear.model import load
    from comity.assessment.provisions import COVENANT, TREATY_PROVISIONS, read_provisions
    from comity.assessment.scorer import SHIPPED_ASSESSOR
    from comity.corpora.cases import TASKS
    from comity.corpora.echr import read_cases
    from comity.models.folder import prepare_folder

    listed = read_provisions(provisions) if provisions else TREATY_PROVISIONS[instrument]
    sources = parse_articles(articles, listed) if articles is not None else None
    tasks = [name for name in TASKS if task in (name, _Task.both)]
    options.check(method)
    if method is not _Method.default or encoder:
        require_neural()
    prepare_folder(out)
    splits = read_cases(train, "train", tell), read_cases(dev or [], "validation", tell)
    if method is not _Method.default:
        from comity.research.entailment import settings
        from comity.research.entailment.training import train_network

        adapting = options.given("setting", *ADAPTING)
        recipe = replace(
            settings.make_recipe(options, tasks, encoder, max_steps),
            architecture=settings.Architecture(method),
            adaptation=Adaptation(options.adapt, **adapting) if options.adapt else None,
        )
        train_network(*splits, listed, sources, recipe, out, options.cache, tell)
        return
    cases = list({case.facts: case for split in splits for case in split}.values())
    lexicon = None
    if encoder:
        from comity.assessment.linear.distil import distil_lexicon

        tell(f"Making word vectors with {encoder}.")
        lexicon = distil_lexicon(cases, encoder)
    tell(f"Training on {len(cases):,} cases.")
    base = load(SHIPPED_ASSESSOR) if listed == COVENANT and not encoder else None
    corpus = training.encode_corpus(cases, lexicon, base)
    training.train_assessor(corpus, listed, sources, tasks, max_steps or STEPS, tell).save(out)
    tell(f"Wrote {out}.")


def evaluate_assessor(
    corpus: Annotated[list[str], typer.Argument(help=f"Labelled cases: {_CORPUS_HELP}")],
    model: Annotated[
        Path | None, typer.Option(help="A folder that `comity train assessor` wrote.")
    ] = None,
    instrument: Annotated[
        Treaty, typer.Option(case_sensitive=False, help="Which of the shipped models to score.")
    ] = Treaty["echr"],
    provisions: Annotated[
        Path | None, typer.Option(help="Score these provisions in place of the model's own.")
    ] = None,
    articles: Annotated[
        str | None, typer.Option(help="The articles to score. By default the common ones.")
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
    from comity.api.evaluate_assessor import score_assessor
    from comity.reports.scores import render_results

    results = score_assessor(
        corpus,
        model=model,
        instrument=instrument,
        provisions=provisions,
        articles=articles,
        train=train,
        dev=dev,
        predictions=predictions,
    )
    if format is TableFormat.json:
        print(json.dumps([asdict(task) for task in results], indent=1))
    else:
        print(render_results(results))
