"""An experiment's results as Markdown, as JSON and as a plot."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import compress
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from comity.errors import ComityError
from comity.reports.tables import markdown_table
from comity.research.experiments.grid import Claim, Experiment, Metric, ResultTable
from comity.research.experiments.runner import CellResult, ResultStore

NOT_RUN = "not run"
_PANELS_A_ROW = 2


@dataclass(frozen=True, slots=True)
class _ClaimVerdict:
    claim: str
    verdict: str
    agree: int
    within_noise: int
    disagree: int
    not_run: int
    mean_difference: float | None


def check_claim(claim: Claim, store: ResultStore) -> _ClaimVerdict:
    """A claim holds if most comparisons agree with it and none disagrees."""
    pairs = [(store.mean(first), store.mean(second)) for first, second in claim.comparisons]
    gaps = [first - second for first, second in pairs if first is not None and second is not None]
    agree = sum(gap > claim.noise for gap in gaps)
    disagree = sum(gap < -claim.noise for gap in gaps)
    if not gaps:
        verdict = NOT_RUN
    elif not agree:
        verdict = "does not hold" if disagree else "no difference"
    else:
        verdict = "holds" if not disagree and 2 * agree > len(gaps) else "mixed"
    level, missing = len(gaps) - agree - disagree, len(pairs) - len(gaps)
    mean = round(fmean(gaps), 4) if gaps else None
    return _ClaimVerdict(claim.text, verdict, agree, level, disagree, missing, mean)


def write_report(
    name: str, experiment: Experiment, store: ResultStore, folder: Path, command: str
) -> str:
    """Write what was run as NAME.md, NAME.json and perhaps NAME.png. Gives the Markdown.

    `command` is the one that runs the rest.
    """
    folder.mkdir(parents=True, exist_ok=True)
    verdicts = [check_claim(claim, store) for claim in experiment.claims]
    decided = [verdict for verdict in verdicts if verdict.verdict != NOT_RUN]
    missing = [cell.name for cell in experiment.cells() if not store.results(cell)]
    tables = [shown for table in experiment.tables if (shown := _as_run(table, store)).rows]
    results = [result for cell in experiment.cells() for result in store.results(cell)]
    blocks = [f"# {experiment.title}", *experiment.notes]
    for table in tables:
        blocks += [f"## {table.title}", _table(table, store)]
    if _plot(tables, store, folder / f"{name}.png"):
        blocks.append(f"![The figures above as bars]({name}.png)")
    if decided:
        blocks += ["## Findings", _findings(decided, experiment.tables[0].digits)]
    if missing:
        left_out = _left_out(len(missing), len(experiment.cells()), verdicts)
        blocks += ["## Not run", left_out, f"```console\n{command}\n```"]
    if results:
        blocks += ["## Runs", *_runs(results)]
    markdown = "\n\n".join(blocks) + "\n"
    record = {
        "title": experiment.title,
        "tables": [_table_record(table, store) for table in tables],
        "findings": [asdict(verdict) for verdict in verdicts],
        "runs": [asdict(result) for result in results],
        "not_run": missing,
    }
    (folder / f"{name}.md").write_text(markdown, encoding="utf-8")
    (folder / f"{name}.json").write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
    return markdown


def read_runs(report: Path) -> list[CellResult]:
    """The results in a NAME.json of `write_report`."""
    try:
        return [CellResult(**run) for run in json.loads(report.read_bytes())["runs"]]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise ComityError(
            f"{report}: not an experiment's report. Give --reuse a JSON file that "
            "`comity experiment` wrote."
        ) from error


def _as_run(table: ResultTable, store: ResultStore) -> ResultTable:
    """The table without the figures that were not run, or any row or column that has no other."""
    rows = {
        label: [figure if figure and store.values(figure) else None for figure in row]
        for label, row in table.rows.items()
    }
    kept = [any(column) for column in zip(*rows.values(), strict=True)]
    columns = list(compress(table.columns, kept))
    rows = {label: list(compress(row, kept)) for label, row in rows.items() if any(row)}
    plotted = [column for column in table.plotted if column in columns]
    return replace(table, columns=columns, rows=rows, plotted=plotted)


def _left_out(missing: int, cells: int, verdicts: Sequence[_ClaimVerdict]) -> str:
    untested = "; ".join(item.claim for item in verdicts if item.verdict == NOT_RUN)
    return (
        f"{missing} of {cells} cells, which the JSON file names, are left out above."
        + (f" So these claims are untested: {untested}." if untested else "")
        + " This runs them:"
    )


def _table(table: ResultTable, store: ResultStore) -> str:
    rows = (
        [label, *(_figure(figure, store, table.digits) for figure in row)]
        for label, row in table.rows.items()
    )
    return markdown_table(["", *table.columns], rows)


def _figure(figure: Metric | None, store: ResultStore, digits: int) -> str:
    if figure is None:
        return ""
    values = store.values(figure)
    text = f"{fmean(values):.{digits}f}"
    if len(values) > 1:
        text += f" ± {stdev(values):.{digits}f}"
    return text if figure.paper is None else f"{text} *({figure.paper:.{digits}f})*"


def _table_record(table: ResultTable, store: ResultStore) -> dict[str, Any]:
    rows = {
        label: {
            column: {"ours": store.mean(figure), "paper": figure.paper}
            for column, figure in zip(table.columns, row, strict=True)
            if figure
        }
        for label, row in table.rows.items()
    }
    return {"title": table.title, "rows": rows}


def _findings(verdicts: Sequence[_ClaimVerdict], digits: int) -> str:
    head = ["Claim", "Here", "Comparisons for / within noise / against", "Mean difference"]
    rows = (
        [
            item.claim,
            f"**{item.verdict}**",
            f"{item.agree} / {item.within_noise} / {item.disagree}",
            "" if item.mean_difference is None else f"{item.mean_difference:+.{digits}f}",
        ]
        for item in verdicts
    )
    return markdown_table(head, rows)


def _runs(results: Sequence[CellResult]) -> Iterator[str]:
    """What the runs have in common stands once, and the rest in a row for each."""
    records = []
    values: dict[str, set[str]] = {}
    for run in results:
        facts = {**run.recipe, "seed": run.seed, "hardware": run.hardware, "software": run.software}
        records.append({key: str(value) for key, value in facts.items() if value is not None})
        for key, value in facts.items():
            values.setdefault(key, set()).update([] if value is None else [str(value)])
    varying = [key for key, found in values.items() if len(found) > 1]
    yield "\n".join(f"- {key}: {min(found)}" for key, found in values.items() if len(found) == 1)
    rows = (
        [run.cell, *(record.get(key, "") for key in varying), f"{run.cpu_seconds:.0f}"]
        for run, record in zip(results, records, strict=True)
    )
    yield markdown_table(["cell", *varying, "CPU seconds, since any resume"], rows)


def _plot(tables: Sequence[ResultTable], store: ResultStore, path: Path) -> bool:
    """False, and no file, where no column is plotted."""
    panels = [(table, column) for table in tables for column in table.plotted]
    if not panels:
        return False
    across = min(len(panels), _PANELS_A_ROW)
    down = math.ceil(len(panels) / across)
    height = 1.0 + 0.28 * max(len(table.rows) for table, _ in panels)
    canvas = Figure(figsize=(5.5 * across, height * down + 0.3), layout="constrained")
    legend: dict[str, Artist] = {}
    for index, (table, column) in enumerate(panels, 1):
        axes = canvas.add_subplot(down, across, index)
        _panel(axes, table, column, store)
        handles, labels = axes.get_legend_handles_labels()
        legend.update(zip(labels, handles, strict=True))
    if legend:
        canvas.legend(legend.values(), legend, loc="outside lower center", ncols=2, frameon=False)
    canvas.savefig(path, dpi=80, metadata={"Software": None})
    return True


def _panel(axes: Axes, table: ResultTable, column: str, store: ResultStore) -> None:
    index = table.columns.index(column)
    rows = [(label, figure) for label, row in table.rows.items() if (figure := row[index])]
    for place, (_, figure) in enumerate(rows):
        values = store.values(figure)
        spread = stdev(values) if len(values) > 1 else None
        axes.barh(place, fmean(values), xerr=spread, color="#4878a8", label="measured here")
        if figure.paper is not None:
            axes.plot(figure.paper, place, "D", color="#d1603d", label="the paper, on its own data")
    axes.set_yticks(range(len(rows)), [label for label, _ in rows])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.set_xlim(left=0)
    axes.set_title(f"{table.title}\n{column}", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
