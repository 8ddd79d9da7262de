"""`comity train assessor`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from comity.cli import network_options as network
from comity.errors import ComityError, import_extra
from comity.reports.terminal import tell

if TYPE_CHECKING:
    from collections.abc import Sequence

    from comity.assessment.provisions import Provision

CORPUS_HELP = "JSON Lines, LexGLUE (Parquet or hub name) or a HUDOC export."


class MethodChoice(StrEnum):
    default = "default"
    entailment = "entailment"
    classifier = "classifier"


class TaskChoice(StrEnum):
    alleged = "alleged"
    violated = "violated"
    both = "both"


def train_assessor(
    train: Annotated[list[str], typer.Option(help=f"Labelled cases: {CORPUS_HELP} Repeatable.")],
    out: Annotated[Path, typer.Option(help="The folder to write the model to.")],
    dev: Annotated[
        list[str] | None,
        typer.Option(help="More cases. The default method cross-validates, so it pools the two."),
    ] = None,
    articles: Annotated[
        str | None, typer.Option(help="Learn from the labels of these only, such as 6,8,P1-1.")
    ] = None,
    provisions: Annotated[
        Path | None, typer.Option(help="The provisions' texts, in place of the built-in ones.")
    ] = None,
    task: Annotated[
        TaskChoice, typer.Option(case_sensitive=False, help="Which labels to learn from.")
    ] = TaskChoice.both,
    method: Annotated[
        MethodChoice,
        typer.Option(case_sensitive=False, help="The two networks need the neural extra."),
    ] = MethodChoice.default,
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
    finetune_encoder: network.Finetune = False,
    adapt: network.Adapt = None,
    setting: network.AdaptSetting = None,
    gamma: network.Gamma = None,
    learning_rate: network.LearningRate = None,
    seed: network.Seed = None,
    precision: network.PrecisionOption = None,
    max_paragraphs: network.MaxParagraphs = None,
    max_tokens: network.MaxTokens = None,
    hidden: network.Hidden = None,
    cache: network.Cache = None,
) -> None:
    """Train a model that assesses facts against provisions."""
    from comity.assessment.linear import training
    from comity.assessment.linear.ridge import STEPS
    from comity.assessment.provisions import CONVENTION, read_provisions
    from comity.corpora.cases import TASKS
    from comity.corpora.echr import read_cases
    from comity.models.folder import prepare_folder
    from comity.research.entailment.loader import require_extra
    from comity.research.entailment.settings import Architecture
    from comity.research.entailment.wishes import Wishes

    listed = read_provisions(provisions) if provisions else CONVENTION
    sources = parse_articles(articles, listed) if articles is not None else None
    tasks = [name for name in TASKS if task in (name, TaskChoice.both)]
    wishes = Wishes(
        finetune_encoder=finetune_encoder or None,
        adapt=adapt,
        setting=setting,
        gamma=gamma,
        learning_rate=learning_rate,
        seed=seed,
        precision=precision,
        max_paragraphs=max_paragraphs,
        max_tokens=max_tokens,
        hidden=hidden,
        cache=cache,
    )
    if method is not MethodChoice.default:
        recipe = wishes.recipe(Architecture(method), tasks, encoder, max_steps)
        require_extra()
        from comity.research.entailment.training import train_network

        prepare_folder(out)
        splits = read_cases(train, "train", tell), read_cases(dev or [], "validation", tell)
        train_network(*splits, listed, sources, recipe, out, cache, tell)
        return
    wishes.refuse_any()
    prepare_folder(out)
    cases = read_cases(train, "train", tell) + read_cases(dev or [], "validation", tell)
    cases = list({case.facts: case for case in cases}.values())
    lexicon = None
    if encoder:
        import_extra("transformers", "neural")
        from comity.assessment.linear.distil import distil_lexicon

        tell(f"Making word vectors with {encoder}.")
        lexicon = distil_lexicon(cases, encoder)
    tell(f"Training on {len(cases):,} cases.")
    corpus = training.encode_corpus(cases, lexicon)
    training.train_assessor(corpus, listed, sources, tasks, max_steps or STEPS, tell).save(out)
    tell(f"Wrote {out}.")


def parse_articles(written: str, provisions: "Sequence[Provision]") -> list[str]:
    """The ids in a list such as "6, 8, p1-1", each of which must be a provision's."""
    from comity.corpora.cases import article_id

    ids = {provision.id.casefold(): provision.id for provision in provisions}
    names = [name.strip() for name in written.replace(";", ",").split(",") if name.strip()]
    found = [ids.get(name.casefold()) or ids.get(article_id(name).casefold()) for name in names]
    if not found or None in found:
        wrong = names[found.index(None)] if found else written
        raise ComityError(
            f"--articles: {wrong!r:.40} is not among the provisions. "
            f"Choose from {', '.join(list(ids.values())[:40])}, or give --provisions."
        )
    return list(dict.fromkeys(filter(None, found)))
