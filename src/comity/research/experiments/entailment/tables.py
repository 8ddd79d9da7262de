"""Tables 1 to 5 of the paper with its claims, and two studies of what it leaves open."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from comity.corpora.cases import TASKS, Task
from comity.research.adaptation import Adaptation
from comity.research.entailment.settings import DEFAULT_ENCODER, Architecture
from comity.research.experiments.entailment import paper
from comity.research.experiments.entailment.cells import SplitCells
from comity.research.experiments.entailment.setup import (
    ALL,
    BOTH_WAYS,
    COVENANT,
    RELATED,
    UNRELATED,
    EntailmentSetup,
)
from comity.research.experiments.grid import Cell, Claim, Experiment, Metric, ResultTable, Rows
from comity.research.options import ExperimentOptions

_NOISE = 2.0
"""Points of F1 that some 500 test cases cannot tell from chance."""
_NOTES = (
    "All figures are percentages on the test cases. AP is average precision, the mean over "
    "articles, and needs no threshold. Thresholds are chosen on the dev labels of source articles "
    "alone. The JSON file adds 95% intervals, and F1 at the network's raw threshold of one half. "
    f"Differences of {_NOISE:g} points or less count as noise.",
    "Figures in brackets are the paper's, on LexGLUE with Legal-BERT. Unless the runs below name "
    "the same, ours are on other data with another encoder: compare the order of the rows, not "
    "the levels.",
)
_MEASURES = {"macro": "macro-F1", "micro": "micro-F1", "ap": "AP"}
_DEV_AP = "target AP on dev"
_UDA = (paper.UDA_DISCRIMINATOR, paper.UDA_WASSERSTEIN)
_ADA = (paper.ADA_DISCRIMINATOR, paper.ADA_WASSERSTEIN)
_UDA_OVER_ADA = tuple(zip(_UDA, _ADA, strict=True))


def entailment_table1(options: ExperimentOptions) -> Experiment:
    """Classification against entailment, on all ten articles."""
    setup = EntailmentSetup(options)
    methods = {"Classification": Architecture.classifier, "Entailment": Architecture.entailment}
    rows: dict[str, list[Metric]] = {}
    for at, task in enumerate(TASKS):
        make = SplitCells(setup, task, ALL)
        cells = {label: make.network(architecture=kind) for label, kind in methods.items()}
        for label, cell in (cells | make.baselines()).items():
            reported = paper.TABLE_1[label][at] if label in methods else ()
            rows.setdefault(label, []).extend(_metrics(cell, f"{task}_source", reported))
    table = ResultTable("Ten articles", _columns(*TASKS), rows, _columns(*TASKS)[1::3])
    pairs = list(zip(rows["Entailment"], rows["Classification"], strict=True))
    claims = [
        Claim(f"Entailment beats classification in {name}", pairs[index::3], _NOISE)
        for index, name in enumerate(("macro-F1", "micro-F1"))
    ]
    return Experiment("Table 1: classification against entailment", [table], claims, _NOTES)


def entailment_table2(options: ExperimentOptions) -> Experiment:
    """Transfer to unseen articles, for allegations."""
    return _zero_shot(options, "alleged", "Table 2")


def entailment_table3(options: ExperimentOptions) -> Experiment:
    """The same for violations."""
    return _zero_shot(options, "violated", "Table 3")


def entailment_table4(options: ExperimentOptions) -> Experiment:
    """Legal-BERT against BERT."""
    make = SplitCells(EntailmentSetup(options), "violated", BOTH_WAYS[1])
    legal, general = make.adapted(DEFAULT_ENCODER), make.adapted("google-bert/bert-base-uncased")
    tables = [
        _transfer_table("Legal-BERT", "violated", legal, paper.TABLES_2_AND_3["violated", "1to0"]),
        _transfer_table("BERT base", "violated", general | make.baselines(), paper.TABLE_4),
    ]
    pairs = zip(legal.values(), general.values(), strict=True)
    claim = _claim("A legal encoder transfers better, in micro-F1", pairs, "violated_target_micro")
    title = "Table 4: the encoder's pre-training, violated, split 1 to split 0"
    return Experiment(title, tables, [claim], _notes(options))


def entailment_table5(options: ExperimentOptions) -> Experiment:
    """Transfer to P1-1 from related and from unrelated articles."""
    setup, prefix = EntailmentSetup(options), "violated_target"
    names = {
        "two_class_macro": "both classes, macro-F1",
        "two_class_micro": "both classes, micro-F1",
        "micro": "F1 of a violation",
        "ap": "AP",
    }
    grids, tables = [], []
    for side, split in enumerate((RELATED, UNRELATED)):
        make = SplitCells(setup, "violated", split)
        grids.append(make.adapted() | make.baselines())
        rows = {
            label: _metrics(cell, prefix, paper.TABLE_5.get(label, ((), ()))[side], names)
            for label, cell in grids[-1].items()
        }
        title = f"{split.name.capitalize()} sources: {split}"
        tables.append(ResultTable(title, [*names.values()], rows, [names["two_class_macro"], "AP"]))
    pairs = [(grids[0][label], grids[1][label]) for label in paper.ADAPTATIONS]
    claims = [
        _claim(f"Related sources transfer better ({names[name]})", pairs, f"{prefix}_{name}")
        for name in ("two_class_macro", "micro", "ap")
    ]
    pairs, metric = _pairs(grids, _UDA_OVER_ADA), f"{prefix}_two_class_macro"
    claims.append(_claim("UDA beats ADA (both classes, macro-F1)", pairs, metric))
    cell, ids = SplitCells(setup, "violated", ALL).relatedness(), ALL.source
    agreement = [(Metric(cell, "related"), Metric(cell, "unrelated"))]
    claims.append(Claim("Our measure orders the sources as the paper does", agreement, _NOISE))
    matrix = {row: [Metric(cell, f"{row} {id}") for id in ids] for row in ids}
    tables.append(ResultTable("Relatedness of articles, from -100 to 100", ids, matrix, digits=0))
    return Experiment(
        "Table 5: related and unrelated sources, violated", tables, claims, _notes(options)
    )


def entailment_lambda(options: ExperimentOptions) -> Experiment:
    """The paper's schedule for lambda against Ganin's."""
    make = SplitCells(EntailmentSetup(options), "alleged", BOTH_WAYS[0])
    cells = {paper.SOURCE_ONLY: make.network()}
    for gamma in (0.1, 10.0):
        for once, where in ((False, "in the loss too"), (True, "in the reversal only")):
            adaptation = Adaptation(gamma=gamma, lambda_once=once)
            cells[f"γ = {gamma:g}, λ {where}"] = make.network(adaptation)
    rows: Rows = {}
    for label, cell in (cells | make.baselines()).items():
        on_dev = Metric(cell, "alleged_target_dev_ap") if label in cells else None
        rows[label] = [on_dev, *_metrics(cell, "alleged_source"), *_metrics(cell, "alleged_target")]
    title, columns = f"UDA, discriminator, alleged: {make.split}", _columns("source", "target")
    table = ResultTable(title, [_DEV_AP, *columns], rows, [_DEV_AP, "source AP"])
    note = "The paper has γ = 0.05 to 0.2 and λ in the loss too; Ganin has γ = 10 and λ once."
    return Experiment("The strength of the gradient reversal", [table], notes=[note, _NOTES[0]])


def entailment_unseen(options: ExperimentOptions) -> Experiment:
    """Two ways to do better than the paper on articles without labels."""
    setup, tables, best = EntailmentSetup(options), [], paper.UDA_WASSERSTEIN
    gains: dict[str, list[tuple[Metric, Metric]]] = {"Self-training": [], "Matching": []}
    for task, split in product(TASKS, BOTH_WAYS):
        make, reported = SplitCells(setup, task, split), paper.TABLES_2_AND_3[task, split.name]
        cells = {paper.SOURCE_ONLY: make.network(), best: make.adapted()[best]}
        cells |= zip(gains, (make.self_training(), make.matching()), strict=True)
        rows = {
            label: _metrics(cell, f"{task}_target", reported.get(label, ((), ()))[1])
            for label, cell in (cells | make.baselines()).items()
        }
        for label, pairs in gains.items():
            pairs.append((rows[label][1], rows[paper.SOURCE_ONLY][1]))
        title = f"{task.capitalize()}: {split}"
        tables.append(ResultTable(title, _columns("target"), rows, ["target micro-F1"]))
    claims = [
        Claim(f"{label} beats source only, in micro-F1", pairs, _NOISE)
        for label, pairs in gains.items()
    ]
    return Experiment("Beyond the paper: unseen articles", tables, claims, _notes(options))


def _zero_shot(options: ExperimentOptions, task: Task, name: str) -> Experiment:
    setup, grids, tables = EntailmentSetup(options), [], []
    for split in BOTH_WAYS:
        make, reported = SplitCells(setup, task, split), paper.TABLES_2_AND_3[task, split.name]
        grids.append({paper.SOURCE_ONLY: make.network()} | make.adapted() | make.baselines())
        tables.append(_transfer_table(str(split), task, grids[-1], reported))
    if options.covenant:
        tables.append(_covenant_table(setup.on_covenant(options.covenant), task))
    adapting = [(label, paper.SOURCE_ONLY) for label in paper.ADAPTATIONS]
    wasserstein = [(paper.SOURCE_ONLY, labels[1]) for labels in (_UDA, _ADA)]
    stated = [
        ("Adaptation beats source only on the target, in micro-F1", adapting, "target_micro"),
        ("The same in AP, which the paper does not give", adapting, "target_ap"),
        ("UDA beats ADA on the target", _UDA_OVER_ADA, "target_micro"),
        ("In UDA, Wasserstein beats the discriminator on the target", [_UDA[::-1]], "target_micro"),
        ("Wasserstein costs macro-F1 on the source", wasserstein, "source_macro"),
    ]
    claims = [_claim(text, _pairs(grids, rows), f"{task}_{on}") for text, rows, on in stated]
    adapted = [cells[label] for cells in grids for label in paper.ADAPTATIONS]
    gaps = [(Metric(one, f"{task}_source_ap"), Metric(one, f"{task}_target_ap")) for one in adapted]
    claims.append(Claim("Even adapted, the target stays far below the source", gaps, 5 * _NOISE))
    return Experiment(
        f"{name}: transfer to unseen articles, {task}", tables, claims, _notes(options)
    )


def _covenant_table(setup: EntailmentSetup, task: Task) -> ResultTable:
    make = SplitCells(setup, task, COVENANT)
    cells = {paper.SOURCE_ONLY: make.network()} | make.adapted() | {"Matching": make.matching()}
    rows = {
        name: _metrics(one, f"{task}_target") for name, one in (cells | make.baselines()).items()
    }
    return ResultTable(str(COVENANT), _columns("target"), rows, ["target micro-F1", "target AP"])


def _notes(options: ExperimentOptions) -> list[str]:
    """For a table with adapted rows. A variant of the paper's method is named first."""
    variants = {
        "gamma": f"γ is fixed at {options.gamma}, where the paper searches it",
        "lambda_once": "λ is applied once, where the paper applies it twice",
        "pooled_critic": "the UDA critic pools the articles, where the paper has a mean for each",
    }
    named = "; ".join(variants[name] for name in options.given(*variants))
    return [f"**The adapted rows are a variant:** {named}.", *_NOTES] if named else [*_NOTES]


def _transfer_table(
    title: str, task: Task, cells: dict[str, Cell], reported: Mapping[str, Sequence[paper.F1s]]
) -> ResultTable:
    rows = {}
    for label, cell in cells.items():
        source, target = reported.get(label, ((), ()))
        on_source = _metrics(cell, f"{task}_source", source)
        rows[label] = on_source + _metrics(cell, f"{task}_target", target)
    return ResultTable(title, _columns("source", "target"), rows, ["target micro-F1", "target AP"])


def _columns(*groups: str) -> list[str]:
    return [f"{group} {name}" for group in groups for name in _MEASURES.values()]


def _metrics(
    cell: Cell, prefix: str, reported: Sequence[float] = (), names: Iterable[str] = _MEASURES
) -> list[Metric]:
    """The cell's figures of these names, of which the paper gives the first two."""
    theirs = dict(zip(names, reported, strict=False))
    return [Metric(cell, f"{prefix}_{name}", theirs.get(name)) for name in names]


def _pairs(grids: list[dict[str, Cell]], rows: Sequence[Sequence[str]]) -> list[tuple[Cell, Cell]]:
    return [(cells[first], cells[second]) for cells in grids for first, second in rows]


def _claim(text: str, pairs: Iterable[tuple[Cell, Cell]], metric: str) -> Claim:
    return Claim(text, [(Metric(a, metric), Metric(b, metric)) for a, b in pairs], _NOISE)
