"""`comity compare`."""

import json
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from comity.cli.evaluate_summarizer import TableFormat
from comity.errors import ComityError, import_extra
from comity.reports.terminal import tell
from comity.runtime.progress import track

_PLOTS = (".png", ".svg", ".pdf")
_PERPLEXITY = "Perplexity"


def compare(
    target: Annotated[
        Path, typer.Argument(exists=True, help="Your court's judgments: a folder, or JSON Lines.")
    ],
    source: Annotated[
        list[Path], typer.Option(exists=True, help="A corpus with summaries. Repeatable.")
    ],
    more: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, metavar="[CORPUS]...", help="Further sources."),
    ] = None,
    cases: Annotated[
        int, typer.Option(min=1, help="Measure each corpus on a sample of at most this many.")
    ] = 500,
    plot: Annotated[Path | None, typer.Option(help="Draw it in this .png, .svg or .pdf.")] = None,
    format: Annotated[TableFormat, typer.Option(case_sensitive=False)] = TableFormat.text,
    sample: Annotated[
        int,
        typer.Option(
            min=0, help="Judgments of each corpus; 0 leaves it out.", rich_help_panel=_PERPLEXITY
        ),
    ] = 30,
    max_tokens: Annotated[
        int,
        typer.Option(
            min=0, help="Tokens of each, from its middle; 0 for all.", rich_help_panel=_PERPLEXITY
        ),
    ] = 1536,
    language_model: Annotated[
        str, typer.Option(help="A name on Hugging Face, or a folder.", rich_help_panel=_PERPLEXITY)
    ] = "openai-community/gpt2",
) -> None:
    """Compare your court with corpora that have summaries, and rank them as sources."""
    from comity.corpora.court import read_collection
    from comity.corpora.similarity import profile, rank_sources
    from comity.corpora.summaries import corpus_name
    from comity.reports.comparison import comparison_record, plot_comparison, render_comparison

    if plot:
        import_extra("matplotlib", "neural")
    if plot and (plot.suffix.lower() not in _PLOTS or not plot.parent.is_dir()):
        raise ComityError(f"{plot}: give --plot a {' or '.join(_PLOTS)} in a folder that exists.")
    paths = [target, *dict.fromkeys([*source, *(more or [])])]
    names = [corpus_name(path) for path in paths]
    if len(set(names)) < len(names):
        names = [str(path) for path in paths]
    corpora = [read_collection(path, tell) for path in paths]
    for path, corpus in zip(paths[1:], corpora[1:], strict=True):
        if not any(case.summaries for case in corpus):
            raise ComityError(f"{path}: a source needs summaries, and it has none. Give another.")
    perplexity = _load_perplexity(language_model, sample, max_tokens or None)
    profiles = []
    for name, corpus in zip(names, corpora, strict=True):
        tell(f"Measuring {name}.")
        profiles.append(profile(name, corpus, cases, perplexity))
        if caveat := profiles[-1].caveat:
            tell(f"{name}: {caveat}")
    own, *others = profiles
    choices = rank_sources(own, others)
    if format is TableFormat.json:
        print(json.dumps(comparison_record(own, choices), indent=1))
    else:
        print(render_comparison(own, choices))
    best = paths[1 + others.index(choices[0].source)]
    tell(
        f"To adapt from the first: comity adapt {quote(str(target))} --method bart "
        f"--source {quote(str(best))} --out DIR"
    )
    if plot:
        plot_comparison(own, choices, plot)


def _load_perplexity(
    name: str, sample: int, max_tokens: int | None
) -> Callable[[Sequence[str]], float] | None:
    if not sample:
        return None
    if not (find_spec("torch") and find_spec("transformers")):
        tell('Perplexity is left out. For it, run in the Comity folder: pip install ".[neural]"')
        return None
    from comity.corpora.perplexity import LanguageModel

    model = LanguageModel(name)
    tell(f"Perplexity reads up to {sample} judgments of each corpus. --sample 0 leaves it out.")
    return lambda texts: model.perplexity(track(texts[:sample], _PERPLEXITY), max_tokens)
