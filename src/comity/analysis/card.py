"""The model card of an analyzer."""

from collections.abc import Iterable

_CARD = """\
# Judgment analyzer

Tells what each sentence of an English-language judgment is, whose it is, and which of a lawyer's
questions it answers. docs/analysis.md describes it, and docs/results-summaries.md has its scores.

It holds no text. Its vocabulary is marks, tokens of one or two letters, and words that at least
three judgments write in lower case. Any other word, and so any name, is known only by its shape.

## Data

| corpus | records | use |
| --- | --- | --- |
{rows}

Use and share these weights on the terms of those corpora.
"""


def analyzer_card(
    labelled: Iterable[tuple[str, int]], unlabelled: Iterable[tuple[str, int]]
) -> str:
    """The card, given each corpus's name and its number of records."""
    uses = {"labels and word vectors": labelled, "word vectors": unlabelled}
    rows = (f"| {name} | {count:,} | {use} |" for use in uses for name, count in uses[use])
    return _CARD.format(rows="\n".join(rows))
