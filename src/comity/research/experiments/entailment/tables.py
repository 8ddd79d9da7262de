"""Tables 1 to 5 of the paper, each with the claims that the paper draws from it."""

from collections.abc import Mapping, Sequence

from comity.corpora.cases import TASKS, Task
from comity.research.entailment.settings import DEFAULT_ENCODER, Architecture
from comity.research.experiments.entailment import paper
from comity.research.experiments.entailment.baselines import baselines
from comity.research.experiments.entailment.bench import Bench
from comity.research.experiments.entailment.layout import (
    BESIDE_THE_PAPER,
    METHODS,
    NOISE,
    READING,
    adapted_cells,
    columns,
    figures,
    transfer_table,
)
from comity.research.experiments.entailment.networks import network_cell
from comity.research.experiments.entailment.transfers import ALL, BACK, FORTH, RELATED, UNRELATED
from comity.research.experiments.entailment.unseen import relatedness_cell
from comity.research.experiments.grid import Cell, Experiment, Figure, Finding, Row, Table
from comity.research.experiments.options import Options

BERT = "google-bert/bert-base-uncased"
_NOTES = (READING, BESIDE_THE_PAPER)
_UDA = (paper.UDA_DISCRIMINATOR, paper.UDA_WASSERSTEIN)
_ADA = (paper.ADA_DISCRIMINATOR, paper.ADA_WASSERSTEIN)


def table1(options: Options) -> Experiment:
    bench = Bench(options)
    methods = {"Classification": Architecture.classifier, "Entailment": Architecture.entailment}
    cells = {
        label: [network_cell(bench, task, ALL, architecture=architecture) for task in TASKS]
        for label, architecture in methods.items()
    }
    cells |= {label: [cell, cell] for label, cell in baselines(bench, ALL).items()}
    found = {
        label: [
            figure
            for cell, task, reported in zip(
                pair, TASKS, paper.TABLE_1.get(label, (None, None)), strict=True
            )
            for figure in figures(cell, f"{task}_source", reported)
        ]
        for label, pair in cells.items()
    }
    rows = [Row(label, row) for label, row in found.items()]
    table = Table("Ten articles", columns(*TASKS), rows, [f"{task} micro-F1" for task in TASKS])
    pairs = list(zip(found["Entailment"], found["Classification"], strict=True))
    findings = [
        Finding(f"Entailment beats classification in {name}", pairs[index::3], NOISE)
        for index, name in enumerate(("macro-F1", "micro-F1"))
    ]
    return Experiment("Table 1: classification against entailment", [table], findings, _NOTES)


def table2(options: Options) -> Experiment:
    return _zero_shot(Bench(options), "alleged", "Table 2: transfer to unseen articles, alleged")


def table3(options: Options) -> Experiment:
    return _zero_shot(Bench(options), "violated", "Table 3: transfer to unseen articles, violated")


def table4(options: Options) -> Experiment:
    bench = Bench(options)
    legal, general = (
        adapted_cells(bench, "violated", BACK, name) for name in (DEFAULT_ENCODER, BERT)
    )
    tables = [
        transfer_table(
            "Legal-BERT", "violated", legal, paper.TABLES_2_AND_3["violated", BACK.name]
        ),
        transfer_table("BERT base", "violated", general | baselines(bench, BACK), paper.TABLE_4),
    ]
    pairs = [_pair(legal[label], general[label], "violated_target_micro") for label in METHODS]
    finding = Finding("A legal encoder transfers better, in micro-F1", pairs, NOISE)
    title = "Table 4: the encoder's pre-training, violated, split 1 to split 0"
    return Experiment(title, tables, [finding], _NOTES)


def table5(options: Options) -> Experiment:
    bench = Bench(options)
    names = {
        "two_class_macro": "both classes, macro-F1",
        "two_class_micro": "both classes, micro-F1",
        "micro": "F1 of a violation",
        "ap": "AP",
    }
    grids, tables = [], []
    for side, transfer in enumerate((RELATED, UNRELATED)):
        grids.append(adapted_cells(bench, "violated", transfer) | baselines(bench, transfer))
        rows = []
        for label, cell in grids[-1].items():
            reported = paper.TABLE_5[label][side] if label in paper.TABLE_5 else ()
            theirs = dict(zip(names, reported, strict=False))
            found = [Figure(cell, f"violated_target_{name}", theirs.get(name)) for name in names]
            rows.append(Row(label, found))
        title = f"{transfer.name.capitalize()} sources: {transfer}"
        tables.append(Table(title, list(names.values()), rows, ["both classes, macro-F1", "AP"]))
    related, unrelated = grids
    findings = [
        Finding(
            f"Related sources transfer better ({names[name]})",
            [
                _pair(related[label], unrelated[label], f"violated_target_{name}")
                for label in METHODS
            ],
            NOISE,
        )
        for name in ("two_class_macro", "micro", "ap")
    ]
    uda_over_ada = _compare(
        grids, list(zip(_UDA, _ADA, strict=True)), "violated_target_two_class_macro"
    )
    findings.append(Finding("UDA beats ADA (both classes, macro-F1)", uda_over_ada, NOISE))
    cell = relatedness_cell(bench)
    agreement = [(Figure(cell, RELATED.name), Figure(cell, UNRELATED.name))]
    findings.append(Finding("Our measure orders the sources as the paper does", agreement, NOISE))
    matrix = [Row(row, [Figure(cell, f"{row} {id}") for id in ALL.source]) for row in ALL.source]
    tables.append(Table("Relatedness of articles, from -100 to 100", ALL.source, matrix, digits=0))
    return Experiment("Table 5: related and unrelated sources, violated", tables, findings, _NOTES)


def _zero_shot(bench: Bench, task: Task, title: str) -> Experiment:
    grids, tables = [], []
    for transfer in (FORTH, BACK):
        cells = {paper.SOURCE_ONLY: network_cell(bench, task, transfer)}
        cells |= adapted_cells(bench, task, transfer) | baselines(bench, transfer)
        grids.append(cells)
        reported = paper.TABLES_2_AND_3[task, transfer.name]
        tables.append(transfer_table(str(transfer), task, cells, reported))
    adapting = [(label, paper.SOURCE_ONLY) for label in METHODS]
    claims = [
        ("Adaptation beats source only on the target, in micro-F1", adapting, "target_micro"),
        ("The same in AP, which the paper does not give", adapting, "target_ap"),
        ("UDA beats ADA on the target", list(zip(_UDA, _ADA, strict=True)), "target_micro"),
        ("In UDA, Wasserstein beats the discriminator on the target", [_UDA[::-1]], "target_micro"),
        (
            "Wasserstein costs macro-F1 on the source",
            [(paper.SOURCE_ONLY, labels[1]) for labels in (_UDA, _ADA)],
            "source_macro",
        ),
    ]
    findings = [
        Finding(claim, _compare(grids, pairs, f"{task}_{metric}"), NOISE)
        for claim, pairs, metric in claims
    ]
    gaps = [
        (Figure(cells[label], f"{task}_source_ap"), Figure(cells[label], f"{task}_target_ap"))
        for cells in grids
        for label in METHODS
    ]
    findings.append(Finding("Even adapted, the target stays far below the source", gaps, 5 * NOISE))
    return Experiment(title, tables, findings, _NOTES)


def _compare(
    grids: Sequence[Mapping[str, Cell]], labels: Sequence[tuple[str, str]], metric: str
) -> list[tuple[Figure, Figure]]:
    return [
        _pair(cells[first], cells[second], metric) for cells in grids for first, second in labels
    ]


def _pair(first: Cell, second: Cell, metric: str) -> tuple[Figure, Figure]:
    return Figure(first, metric), Figure(second, metric)
