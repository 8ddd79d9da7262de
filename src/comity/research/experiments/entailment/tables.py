"""Tables 1 to 5 of the paper with its claims, and two studies of what it leaves open."""

from collections.abc import Mapping, Sequence

from comity.corpora.cases import TASKS, Task
from comity.research.adaptation import Adaptation, AdaptationSetting, AdversaryKind
from comity.research.entailment.settings import DEFAULT_ENCODER, Architecture
from comity.research.experiments.entailment import paper
from comity.research.experiments.entailment.cells import adaptation_of, baselines, network_cell
from comity.research.experiments.entailment.setup import (
    ALL,
    FIRST_TO_SECOND,
    RELATED,
    SECOND_TO_FIRST,
    UNRELATED,
    ArticleSplit,
    EntailmentSetup,
)
from comity.research.experiments.entailment.unseen import (
    left_out_cell,
    matching_cell,
    relatedness_cell,
    self_training_cell,
)
from comity.research.experiments.grid import (
    Cell,
    Claim,
    Experiment,
    Measurement,
    ResultRow,
    ResultTable,
)
from comity.research.experiments.options import ExperimentOptions

Reported = Sequence[tuple[float, float]]

NOISE = 2.0
"""Points of F1 that some 500 test cases cannot tell from chance."""

METHODS = {
    paper.UDA_DISCRIMINATOR: (AdaptationSetting.uda, AdversaryKind.discriminator),
    paper.UDA_WASSERSTEIN: (AdaptationSetting.uda, AdversaryKind.wasserstein),
    paper.ADA_DISCRIMINATOR: (AdaptationSetting.ada, AdversaryKind.discriminator),
    paper.ADA_WASSERSTEIN: (AdaptationSetting.ada, AdversaryKind.wasserstein),
}
MEASURES = {"macro": "macro-F1", "micro": "micro-F1", "ap": "AP"}

BESIDE_THE_PAPER = (
    "Figures in brackets are the paper's, on LexGLUE with Legal-BERT. Unless the runs below name "
    "the same, ours are on other data with another encoder: compare the order of the rows, not "
    "the levels."
)
READING = (
    "All figures are percentages on the test cases. AP is average precision, the mean over "
    "articles, and needs no threshold. Thresholds are chosen on the dev labels of source articles "
    "alone. The JSON file adds 95% intervals, and F1 at the network's raw threshold of one half. "
    f"Differences of {NOISE:g} points or less count as noise."
)


def adapted_cells(
    setup: EntailmentSetup, task: Task, split: ArticleSplit, encoder: str | None = None
) -> dict[str, Cell]:
    """By the label of the row."""
    return {
        label: network_cell(setup, task, split, adaptation_of(setup, *how), encoder=encoder)
        for label, how in METHODS.items()
    }


def columns(*groups: str) -> list[str]:
    return [f"{group} {name}" for group in groups for name in MEASURES.values()]


def figures(
    cell: Cell, prefix: str, reported: tuple[float, float] | None = None
) -> list[Measurement]:
    """Macro-F1, micro-F1 and AP, of which the paper gives the first two."""
    theirs = dict(zip(MEASURES, reported or (), strict=False))
    return [Measurement(cell, f"{prefix}_{name}", theirs.get(name)) for name in MEASURES]


def transfer_table(
    title: str, task: Task, cells: Mapping[str, Cell], reported: Mapping[str, Reported]
) -> ResultTable:
    rows = []
    for label, cell in cells.items():
        source, target = reported.get(label, (None, None))
        found = figures(cell, f"{task}_source", source) + figures(cell, f"{task}_target", target)
        rows.append(ResultRow(label, found))
    return ResultTable(title, columns("source", "target"), rows, ["target micro-F1", "target AP"])


BERT = "google-bert/bert-base-uncased"
_NOTES = (READING, BESIDE_THE_PAPER)
_UDA = (paper.UDA_DISCRIMINATOR, paper.UDA_WASSERSTEIN)
_ADA = (paper.ADA_DISCRIMINATOR, paper.ADA_WASSERSTEIN)


def table1(options: ExperimentOptions) -> Experiment:
    setup = EntailmentSetup(options)
    methods = {"Classification": Architecture.classifier, "Entailment": Architecture.entailment}
    cells = {
        label: [network_cell(setup, task, ALL, architecture=architecture) for task in TASKS]
        for label, architecture in methods.items()
    }
    cells |= {label: [cell, cell] for label, cell in baselines(setup, ALL).items()}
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
    rows = [ResultRow(label, row) for label, row in found.items()]
    table = ResultTable(
        "Ten articles", columns(*TASKS), rows, [f"{task} micro-F1" for task in TASKS]
    )
    pairs = list(zip(found["Entailment"], found["Classification"], strict=True))
    findings = [
        Claim(f"Entailment beats classification in {name}", pairs[index::3], NOISE)
        for index, name in enumerate(("macro-F1", "micro-F1"))
    ]
    return Experiment("Table 1: classification against entailment", [table], findings, _NOTES)


def table2(options: ExperimentOptions) -> Experiment:
    return _zero_shot(
        EntailmentSetup(options), "alleged", "Table 2: transfer to unseen articles, alleged"
    )


def table3(options: ExperimentOptions) -> Experiment:
    return _zero_shot(
        EntailmentSetup(options), "violated", "Table 3: transfer to unseen articles, violated"
    )


def table4(options: ExperimentOptions) -> Experiment:
    setup = EntailmentSetup(options)
    legal, general = (
        adapted_cells(setup, "violated", SECOND_TO_FIRST, name) for name in (DEFAULT_ENCODER, BERT)
    )
    tables = [
        transfer_table(
            "Legal-BERT", "violated", legal, paper.TABLES_2_AND_3["violated", SECOND_TO_FIRST.name]
        ),
        transfer_table(
            "BERT base", "violated", general | baselines(setup, SECOND_TO_FIRST), paper.TABLE_4
        ),
    ]
    pairs = [_pair(legal[label], general[label], "violated_target_micro") for label in METHODS]
    finding = Claim("A legal encoder transfers better, in micro-F1", pairs, NOISE)
    title = "Table 4: the encoder's pre-training, violated, split 1 to split 0"
    return Experiment(title, tables, [finding], _NOTES)


def table5(options: ExperimentOptions) -> Experiment:
    setup = EntailmentSetup(options)
    names = {
        "two_class_macro": "both classes, macro-F1",
        "two_class_micro": "both classes, micro-F1",
        "micro": "F1 of a violation",
        "ap": "AP",
    }
    grids, tables = [], []
    for side, split in enumerate((RELATED, UNRELATED)):
        grids.append(adapted_cells(setup, "violated", split) | baselines(setup, split))
        rows = []
        for label, cell in grids[-1].items():
            reported = paper.TABLE_5[label][side] if label in paper.TABLE_5 else ()
            theirs = dict(zip(names, reported, strict=False))
            found = [
                Measurement(cell, f"violated_target_{name}", theirs.get(name)) for name in names
            ]
            rows.append(ResultRow(label, found))
        title = f"{split.name.capitalize()} sources: {split}"
        tables.append(
            ResultTable(title, list(names.values()), rows, ["both classes, macro-F1", "AP"])
        )
    related, unrelated = grids
    findings = [
        Claim(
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
    findings.append(Claim("UDA beats ADA (both classes, macro-F1)", uda_over_ada, NOISE))
    cell = relatedness_cell(setup)
    agreement = [(Measurement(cell, RELATED.name), Measurement(cell, UNRELATED.name))]
    findings.append(Claim("Our measure orders the sources as the paper does", agreement, NOISE))
    matrix = [
        ResultRow(row, [Measurement(cell, f"{row} {id}") for id in ALL.source])
        for row in ALL.source
    ]
    tables.append(
        ResultTable("Relatedness of articles, from -100 to 100", ALL.source, matrix, digits=0)
    )
    return Experiment("Table 5: related and unrelated sources, violated", tables, findings, _NOTES)


def _zero_shot(setup: EntailmentSetup, task: Task, title: str) -> Experiment:
    grids, tables = [], []
    for split in (FIRST_TO_SECOND, SECOND_TO_FIRST):
        cells = {paper.SOURCE_ONLY: network_cell(setup, task, split)}
        cells |= adapted_cells(setup, task, split) | baselines(setup, split)
        grids.append(cells)
        reported = paper.TABLES_2_AND_3[task, split.name]
        tables.append(transfer_table(str(split), task, cells, reported))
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
        Claim(claim, _compare(grids, pairs, f"{task}_{metric}"), NOISE)
        for claim, pairs, metric in claims
    ]
    gaps = [
        (
            Measurement(cells[label], f"{task}_source_ap"),
            Measurement(cells[label], f"{task}_target_ap"),
        )
        for cells in grids
        for label in METHODS
    ]
    findings.append(Claim("Even adapted, the target stays far below the source", gaps, 5 * NOISE))
    return Experiment(title, tables, findings, _NOTES)


def _compare(
    grids: Sequence[Mapping[str, Cell]], labels: Sequence[tuple[str, str]], metric: str
) -> list[tuple[Measurement, Measurement]]:
    return [
        _pair(cells[first], cells[second], metric) for cells in grids for first, second in labels
    ]


def _pair(first: Cell, second: Cell, metric: str) -> tuple[Measurement, Measurement]:
    return Measurement(first, metric), Measurement(second, metric)


_DEV_AP = "target AP on dev"
_TRIED = (
    "Standardized over unlabelled cases",
    "Calibrated on left-out articles",
    "Self-training",
    "Matching",
)


def reversal(options: ExperimentOptions) -> Experiment:
    setup = EntailmentSetup(options)
    cells = {paper.SOURCE_ONLY: network_cell(setup, "alleged", FIRST_TO_SECOND)}
    for gamma in (0.1, 10.0):
        for twice, where in ((True, "in the loss too"), (False, "in the reversal only")):
            adaptation = Adaptation(gamma=gamma, weigh_loss=twice)
            cells[f"γ = {gamma:g}, λ {where}"] = network_cell(
                setup, "alleged", FIRST_TO_SECOND, adaptation
            )
    rows = [
        ResultRow(
            label,
            [
                Measurement(cell, "alleged_target_dev_ap") if label in cells else None,
                *figures(cell, "alleged_source"),
                *figures(cell, "alleged_target"),
            ],
        )
        for label, cell in (cells | baselines(setup, FIRST_TO_SECOND)).items()
    ]
    names = [_DEV_AP, *columns("source", "target")]
    table = ResultTable(
        f"UDA, discriminator, alleged: {FIRST_TO_SECOND}", names, rows, [_DEV_AP, "source AP"]
    )
    note = "The paper has γ = 0.05 to 0.2 and λ in the loss too; Ganin has γ = 10 and λ once."
    return Experiment("The strength of the gradient reversal", [table], notes=[note, READING])


def unseen(options: ExperimentOptions) -> Experiment:
    setup = EntailmentSetup(options)
    tables = [
        _unseen_table(setup, task, split)
        for task in TASKS
        for split in (FIRST_TO_SECOND, SECOND_TO_FIRST)
    ]
    micro = [{row.label: row.figures[1] for row in table.rows} for table in tables]
    findings = [
        Claim(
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


def _unseen_table(setup: EntailmentSetup, task: Task, split: ArticleSplit) -> ResultTable:
    plain = network_cell(setup, task, split)
    reported = paper.TABLES_2_AND_3[task, split.name]
    makers = (left_out_cell, self_training_cell, matching_cell)
    cells = {
        paper.SOURCE_ONLY: plain,
        paper.UDA_WASSERSTEIN: adapted_cells(setup, task, split)[paper.UDA_WASSERSTEIN],
        _TRIED[0]: plain,
        **{label: make(setup, task, split) for label, make in zip(_TRIED[1:], makers, strict=True)},
    }
    rows = []
    for label, cell in (cells | baselines(setup, split)).items():
        side = "standardized" if label == _TRIED[0] else "target"
        found = figures(cell, f"{task}_{side}", reported[label][1] if label in reported else None)
        on_dev = Measurement(cell, f"{task}_target_dev_ap") if label in cells else None
        rows.append(ResultRow(label, [*found, on_dev]))
    title = f"{task.capitalize()}: {split}"
    return ResultTable(title, [*columns("target"), _DEV_AP], rows, ["target micro-F1"])
