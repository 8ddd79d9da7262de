"""ROUGE scores as a Markdown table."""

from collections.abc import Sequence

from comity.reports.tables import markdown_table
from comity.reports.terminal import printable
from comity.summarization.scoring import Scores


def render_scores(systems: Sequence[Scores]) -> str:
    measures = [name.replace("rouge", "ROUGE-") for name in systems[0].measures]
    rows = [["system", "words", *measures]]
    for scores in systems:
        cells = [f"{e.mean:.3f} ({e.low:.3f}-{e.high:.3f})" for e in scores.measures.values()]
        rows.append([scores.system, f"{scores.mean_words:.0f}", *cells])
    if systems[0].p_value is not None:
        tests = ["Wilcoxon p, ROUGE-2", *(f"{scores.p_value:.2g}" for scores in systems)]
        rows = [[*row, test] for row, test in zip(rows, tests, strict=True)]
    note = f"Stemmed F-measures over {systems[0].cases:,} cases, with 95% bootstrap intervals."
    return printable(f"{markdown_table(rows[0], rows[1:], aligned=True)}\n\n{note}")
