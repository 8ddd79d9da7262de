"""A comparison of corpora as Markdown tables, as JSON and as a plot."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from comity.corpora.similarity import CorpusProfile, SourceChoice, SummaryStatistics, overlap
from comity.reports.tables import markdown_table
from comity.reports.terminal import printable

_OF_SUMMARIES: dict[str, Callable[[SummaryStatistics], str]] = {
    "Tokens in a summary": lambda found: f"{found.tokens:,.0f}",
    "Compression ratio": lambda found: f"{found.compression:.3f}",
    "Copy length": lambda found: f"{found.copy_length:.2f}",
    "Coverage": lambda found: f"{found.coverage:.3f}",
    "Density": lambda found: f"{found.density:.2f}",
    "Novelty (3-grams)": lambda found: f"{found.novelty:.3f}",
    "Repetition (2-grams)": lambda found: f"{found.repetition:.3f}",
}
_NONE = "-"


def render_comparison(target: CorpusProfile, choices: Sequence[SourceChoice]) -> str:
    """Tables of the corpora's statistics, their overlap, and the sources from the best down."""
    profiles = [target, *(choice.source for choice in choices)]
    names = [one.name for one in profiles]
    overlaps = [
        [one.name, *(f"{100 * overlap(one.vocabulary, to.vocabulary):.1f}" for to in profiles)]
        for one in profiles
    ]
    ranking = [
        [
            f"{place}. {choice.source.name}",
            f"{100 * choice.overlap:.1f}",
            _optional(choice.perplexity_gap),
            f"gradient reversal{' and silver summaries' * choice.silver}: {choice.reason}",
        ]
        for place, choice in enumerate(choices, 1)
    ]
    tables: list[tuple[list[str], Iterable[list[str]]]] = [
        (["Statistics", *names], _statistics(profiles)),
        (["Vocabulary overlap, %", *names], overlaps),
        ([f"Source for {target.name}", "overlap, %", "perplexity gap", "recipe"], ranking),
    ]
    return printable("\n\n".join(markdown_table(*table, aligned=True) for table in tables))


def comparison_record(target: CorpusProfile, choices: Sequence[SourceChoice]) -> dict[str, Any]:
    """The same figures, ready for JSON."""
    sources = [
        _figures(choice.source)
        | {
            "overlap": choice.overlap,
            "perplexity_gap": choice.perplexity_gap,
            "transfer": "silver" if choice.silver else "reversal",
            "reason": choice.reason,
        }
        for choice in choices
    ]
    return {"target": _figures(target), "sources": sources, "best": choices[0].source.name}


def plot_comparison(target: CorpusProfile, choices: Sequence[SourceChoice], path: Path) -> None:
    """A panel for each figure that some corpus has. The target's bar is the orange one."""
    from matplotlib.figure import Figure

    profiles = [target, *(choice.source for choice in choices)]
    summaries = [profile.summaries for profile in profiles]
    panels: dict[str, list[float | None]] = {
        "Vocabulary shared with the target, %": [None, *(100 * one.overlap for one in choices)],
        "Perplexity": [one.perplexity for one in profiles],
        "Compression ratio": [one.compression if one else None for one in summaries],
        "Novel 3-grams": [one.novelty if one else None for one in summaries],
    }
    panels = {title: row for title, row in panels.items() if set(row) != {None}}
    canvas = Figure(figsize=(3.2 * len(panels) + 1, 1 + 0.4 * len(profiles)), layout="constrained")
    grid = canvas.subplots(1, len(panels), sharey=True, squeeze=False)[0]
    for axes, (title, row) in zip(grid, panels.items(), strict=True):
        for place, value in enumerate(row):
            if value is not None:
                bar = axes.barh(place, value, color="#4878a8" if place else "#d1603d")
                axes.bar_label(bar, fmt="%.3g", padding=3)
        axes.set_title(title, fontsize=10)
        axes.margins(x=0.2)
        axes.spines[["top", "right"]].set_visible(False)
    grid[0].set_yticks(range(len(profiles)), [one.name for one in profiles], parse_math=False)
    grid[0].invert_yaxis()
    canvas.savefig(path, dpi=80)


def _statistics(profiles: Sequence[CorpusProfile]) -> Iterator[list[str]]:
    yield ["Judgments", *(f"{one.judgments:,}" for one in profiles)]
    yield ["With a summary", *(f"{one.summarized:,}" for one in profiles)]
    yield ["Measured", *(f"{one.measured:,}" for one in profiles)]
    yield ["Tokens in a judgment", *(f"{one.tokens:,.0f}" for one in profiles)]
    for label, show in _OF_SUMMARIES.items():
        yield [label, *(show(one.summaries) if one.summaries else _NONE for one in profiles)]
    yield ["Perplexity", *(_optional(one.perplexity) for one in profiles)]


def _figures(profile: CorpusProfile) -> dict[str, Any]:
    return {name: value for name, value in asdict(profile).items() if name != "vocabulary"}


def _optional(value: float | None) -> str:
    return _NONE if value is None else f"{value:.2f}"
