"""The model card of a ranker."""

from collections.abc import Iterable
from pathlib import Path

_UK_AND_INDIA = "Shukla et al. 2022, Zenodo 7152317 | no licence stated; cite the authors"
_CREDITS = {
    "uk-abs": _UK_AND_INDIA,
    "in-abs": _UK_AND_INDIA,
    "bva-ext": "Zhong et al. 2019, github.com/luimagroup/bva-summarization | MIT",
}
_CARD = """\
# Sentence ranker

Chooses the sentences of an English-language judgment that a summary of a given length would draw
on. docs/summarize.md describes it, and docs/results-summaries.md has its scores.

It holds no text. Its vocabulary is word stems, and pairs of them, that at least four judgments
write in lower case. Every other word, and so every name, is one unknown word.

## Data

{origin}

| corpus | judgments | source | terms |
| --- | --- | --- | --- |
{rows}

The summaries are the work of those corpora's sources. Use and share these weights on their terms.
"""


def model_card(origin: str, corpora: Iterable[tuple[str, int]]) -> str:
    """`corpora` gives each corpus's name and its number of judgments."""
    rows = (
        f"| {name} | {count:,} | {_CREDITS.get(name.lower(), 'not stated | not stated')} |"
        for name, count in corpora
    )
    return _CARD.format(origin=origin, rows="\n".join(rows))


def adapted_card(earlier: Path, verdict: str) -> str:
    """The card of the model that was adapted, which holds its terms, and what came of adapting."""
    card = earlier.read_text(encoding="utf-8") if earlier.exists() else "# Sentence ranker\n"
    return f"{card}\n## Adaptation\n\n`comity adapt` reported: {verdict}\n"
