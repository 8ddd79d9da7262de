"""Two questions that the paper leaves open: how to use lambda, and what transfers better."""

from comity.corpora.cases import TASKS, Task
from comity.research.adaptation import Adaptation
from comity.research.experiments.entailment import paper
from comity.research.experiments.entailment.baselines import baselines
from comity.research.experiments.entailment.bench import Bench
from comity.research.experiments.entailment.layout import (
    BESIDE_THE_PAPER,
    NOISE,
    READING,
    adapted_cells,
    columns,
    figures,
)
from comity.research.experiments.entailment.networks import network_cell
from comity.research.experiments.entailment.transfers import BACK, FORTH, Transfer
from comity.research.experiments.entailment.unseen import (
    left_out_cell,
    matching_cell,
    self_training_cell,
)
from comity.research.experiments.grid import Experiment, Figure, Finding, Row, Table
from comity.research.experiments.options import Options

_DEV_AP = "target AP on dev"
_TRIED = (
    "Standardized over unlabelled cases",
    "Calibrated on left-out articles",
    "Self-training",
    "Matching",
)


def reversal(options: Options) -> Experiment:
    bench = Bench(options)
    cells = {paper.SOURCE_ONLY: network_cell(bench, "alleged", FORTH)}
    for gamma in (0.1, 10.0):
        for twice, where in ((True, "in the loss too"), (False, "in the reversal only")):
            adaptation = Adaptation(gamma=gamma, weigh_loss=twice)
            cells[f"γ = {gamma:g}, λ {where}"] = network_cell(bench, "alleged", FORTH, adaptation)
    rows = [
        Row(
            label,
            [
                Figure(cell, "alleged_target_dev_ap") if label in cells else None,
                *figures(cell, "alleged_source"),
                *figures(cell, "alleged_target"),
            ],
        )
        for label, cell in (cells | baselines(bench, FORTH)).items()
    ]
    names = [_DEV_AP, *columns("source", "target")]
    table = Table(f"UDA, discriminator, alleged: {FORTH}", names, rows, [_DEV_AP, "source AP"])
    note = "The paper has γ = 0.05 to 0.2 and λ in the loss too; Ganin has γ = 10 and λ once."
    return Experiment("The strength of the gradient reversal", [table], notes=[note, READING])


def unseen(options: Options) -> Experiment:
    bench = Bench(options)
    tables = [_unseen_table(bench, task, transfer) for task in TASKS for transfer in (FORTH, BACK)]
    micro = [{row.label: row.figures[1] for row in table.rows} for table in tables]
    findings = [
        Finding(
            f"{label} beats source only, in micro-F1",
            [
                (ours, base)
                for row in micro
                if (ours := row[label]) and (base := row[paper.SOURCE_ONLY])
            ],
            NOISE,
        )
        for label in _TRIED
    ]
    return Experiment(
        "Beyond the paper: unseen articles", tables, findings, [READING, BESIDE_THE_PAPER]
    )


def _unseen_table(bench: Bench, task: Task, transfer: Transfer) -> Table:
    plain = network_cell(bench, task, transfer)
    reported = paper.TABLES_2_AND_3[task, transfer.name]
    makers = (left_out_cell, self_training_cell, matching_cell)
    cells = {
        paper.SOURCE_ONLY: plain,
        paper.UDA_WASSERSTEIN: adapted_cells(bench, task, transfer)[paper.UDA_WASSERSTEIN],
        _TRIED[0]: plain,
        **{
            label: make(bench, task, transfer)
            for label, make in zip(_TRIED[1:], makers, strict=True)
        },
    }
    rows = []
    for label, cell in (cells | baselines(bench, transfer)).items():
        side = "standardized" if label == _TRIED[0] else "target"
        found = figures(cell, f"{task}_{side}", reported[label][1] if label in reported else None)
        on_dev = Figure(cell, f"{task}_target_dev_ap") if label in cells else None
        rows.append(Row(label, [*found, on_dev]))
    title = f"{task.capitalize()}: {transfer}"
    return Table(title, [*columns("target"), _DEV_AP], rows, ["target micro-F1"])
