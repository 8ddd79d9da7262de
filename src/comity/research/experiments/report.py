"""An experiment's results as Markdown and JSON."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from comity.errors import ComityError
from comity.reports.tables import markdown_table
from comity.research.experiments.grid import Claim, Experiment, Measurement, ResultTable
from comity.research.experiments.plot import draw
from comity.research.experiments.runner import CellResult, ResultStore

NOT_RUN = "not run"


@dataclass(frozen=True, slots=True)
class ClaimVerdict:
    claim: str
    verdict: str
    agree: int
    within_noise: int
    disagree: int
    not_run: int
    mean_difference: float | None


def check_claim(finding: Claim, store: ResultStore) -> ClaimVerdict:
    """A claim holds if most comparisons agree with it and none disagrees."""
    pairs = [(store.mean(first), store.mean(second)) for first, second in finding.comparisons]
    gaps = [first - second for first, second in pairs if first is not None and second is not None]
    agree = sum(gap > finding.noise for gap in gaps)
    disagree = sum(gap < -finding.noise for gap in gaps)
    if not gaps:
        verdict = NOT_RUN
    elif not agree:
        verdict = "does not hold" if disagree else "no difference"
    else:
        verdict = "holds" if not disagree and 2 * agree > len(gaps) else "mixed"
    level, missing = len(gaps) - agree - disagree, len(pairs) - len(gaps)
    mean = round(fmean(gaps), 4) if gaps else None
    return ClaimVerdict(finding.claim, verdict, agree, level, disagree, missing, mean)


def write_report(name: str, experiment: Experiment, store: ResultStore, folder: Path) -> str:
    """Write NAME.md, NAME.json and, if there is anything to plot, NAME.png. Gives the Markdown."""
    folder.mkdir(parents=True, exist_ok=True)
    verdicts = [check_claim(finding, store) for finding in experiment.findings]
    results = [result for cell in experiment.cells() for result in store.results(cell)]
    blocks = [f"# {experiment.title}", *experiment.notes]
    for table in experiment.tables:
        blocks += [f"## {table.title}", _table(table, store)]
    if draw(experiment, store, folder / f"{name}.png"):
        blocks.append(f"![The figures above as bars]({name}.png)")
    if verdicts:
        blocks += ["## Findings", _findings(verdicts, experiment.tables[0].digits)]
    if results:
        blocks += ["## Runs", *_runs(results)]
    markdown = "\n\n".join(blocks) + "\n"
    record = {
        "title": experiment.title,
        "tables": [_table_record(table, store) for table in experiment.tables],
        "findings": [asdict(verdict) for verdict in verdicts],
        "runs": [asdict(result) for result in results],
        "not_run": [cell.name for cell in experiment.cells() if not store.results(cell)],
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


def _table(table: ResultTable, store: ResultStore) -> str:
    rows = (
        [row.label, *(_figure(figure, store, table.digits) for figure in row.figures)]
        for row in table.rows
    )
    return markdown_table(["", *table.columns], rows)


def _figure(figure: Measurement | None, store: ResultStore, digits: int) -> str:
    if figure is None:
        return ""
    values = store.values(figure)
    if values:
        text = f"{fmean(values):.{digits}f}"
    else:
        text = "undefined" if store.results(figure.cell) else NOT_RUN
    if len(values) > 1:
        text += f" ± {stdev(values):.{digits}f}"
    return text if figure.paper is None else f"{text} *({figure.paper:.{digits}f})*"


def _table_record(table: ResultTable, store: ResultStore) -> dict[str, Any]:
    rows = {
        row.label: {
            column: {"ours": store.mean(figure), "paper": figure.paper}
            for column, figure in zip(table.columns, row.figures, strict=True)
            if figure
        }
        for row in table.rows
    }
    return {"title": table.title, "rows": rows}


def _findings(verdicts: Sequence[ClaimVerdict], digits: int) -> str:
    head = ["Claim", "Here", "Comparisons for / within noise / against", "Mean difference"]
    rows = (
        [
            item.claim,
            f"**{item.verdict}**",
            f"{item.agree} / {item.within_noise} / {item.disagree}"
            + (f" ({item.not_run} {NOT_RUN})" if item.not_run else ""),
            "" if item.mean_difference is None else f"{item.mean_difference:+.{digits}f}",
        ]
        for item in verdicts
    )
    return markdown_table(head, rows)


def _runs(results: Sequence[CellResult]) -> Iterator[str]:
    """What the runs have in common stands once, and the rest in a row for each."""
    records = [
        {**run.recipe, "seed": run.seed, "hardware": run.hardware, "software": run.software}
        for run in results
    ]
    values: dict[str, set[str]] = {}
    for record in records:
        for key, value in record.items():
            values.setdefault(key, set()).update([] if value is None else [str(value)])
    varying = [key for key, found in values.items() if len(found) > 1]
    yield "\n".join(f"- {key}: {min(found)}" for key, found in values.items() if len(found) == 1)
    rows = (
        [run.cell, *(_text(record.get(key)) for key in varying), f"{run.cpu_seconds:.0f}"]
        for run, record in zip(results, records, strict=True)
    )
    yield markdown_table(["cell", *varying, "CPU seconds, since any resume"], rows)


def _text(value: object) -> str:
    return "" if value is None else str(value)
