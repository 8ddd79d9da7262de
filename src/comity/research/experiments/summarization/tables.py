"""Tables 4, 5 and 6, and the paper's claims about them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

from comity.research.experiments.grid import Claim, Experiment, Measurement, ResultRow, ResultTable
from comity.research.experiments.options import ExperimentOptions
from comity.research.experiments.summarization import paper
from comity.research.experiments.summarization.cells import (
    CHECKED,
    bertscore_cell,
    rouge_cell,
    wilcoxon_cell,
)
from comity.research.experiments.summarization.runs import NAMES, RunBuilder, SystemRun
from comity.research.generators.recipes import RECIPES, Transfer
from comity.research.summarunner import SUMMARUNNER
from comity.summarization.registry import BASELINES, DEFAULT

# The paper's, in its order.
UNSUPERVISED = ("lexrank", "reduction", "lsa", "luhn", "letsum", "casesummarizer", "mmr")
_GENERAL = ("bart", "bert-bart")
_ADAPTED = (*_GENERAL, "legal-pegasus")
_TRANSFERS = list(permutations(NAMES, 2))
_SETTINGS = {
    Transfer.source: "",
    Transfer.reversal: ", reversal",
    Transfer.silver: ", reversal and silver",
}
_OURS = {DEFAULT: "ranker (our default, trained on all three)"} | {one: one for one in BASELINES}
_COLUMNS = ("ROUGE-2", "ROUGE-L", "ROUGE-Lsum", "BERTScore")
_CHECKS = {
    "ROUGE-2, checked": CHECKED + "rouge2",
    "Faulty": "faulty",
    "Faulty, checked": CHECKED + "faulty",
}
_SEGMENTS = ("background", "judgement", "reasons")
_NOISE = 0.005
_NOTES = (
    "Each system is given its reference's length. ROUGE is the stemmed F-measure, averaged over "
    "references. The paper's figures are in brackets. It does not name its variant of ROUGE-L, so "
    "**they cannot be compared with ours**: compare rows with each other, and with `random`.",
    "Generators are scored raw, as in the paper, but in the columns marked *checked*. *Faulty* is "
    "the share of sentences that fail a check. `docs/generative.md` has the method and commands.",
)


def table4(options: ExperimentOptions) -> Experiment:
    runs = RunBuilder(options)
    tables = [_table(target, _table4_rows(runs, target)) for target in NAMES]

    def tuned(method: str, source: str, target: str) -> SystemRun:
        return runs.tuned(method, source, target, Transfer.source)

    findings = [
        _finding(
            "MMR and CaseSummarizer beat the other unsupervised methods",
            (
                (runs.untrained(best, target), runs.untrained(other, target))
                for target in NAMES
                for best in ("mmr", "casesummarizer")
                for other in UNSUPERVISED
                if other not in ("mmr", "casesummarizer")
            ),
        ),
        _finding(
            "SummaRuNNer from another court does not beat MMR",
            ((runs.untrained("mmr", to), runs.summarunner(by, to)) for by, to in _TRANSFERS),
        ),
        _finding(
            "A generator tuned on another court beats MMR",
            (
                (tuned(method, source, target), runs.untrained("mmr", target))
                for method in _ADAPTED
                for source, target in _TRANSFERS
            ),
        ),
        _finding(
            "The more similar source is the better one",
            (
                (tuned(method, near, target), tuned(method, far, target))
                for method in RECIPES
                for target, near, far in map(str.split, ("uk in bva", "in uk bva", "bva uk in"))
            ),
        ),
    ]
    return Experiment("Table 4: summarizing across jurisdictions", tables, findings, _NOTES)


def table5(options: ExperimentOptions) -> Experiment:
    runs = RunBuilder(options)
    tables = [_table(to, _table5_rows(runs, to), ["Wilcoxon p"]) for to in NAMES]

    def gain(claim: str, methods: Sequence[str], of: Transfer, over: Transfer) -> Claim:
        pairs = (
            (runs.tuned(method, source, target, of), runs.tuned(method, source, target, over))
            for method in methods
            for source, target in _TRANSFERS
            if of is not Transfer.silver or "bva" in (source, target)
        )
        return _finding(claim, pairs)

    source, reversal, silver = Transfer
    findings = [
        gain("Gradient reversal helps BART and BERT-BART", _GENERAL, reversal, source),
        gain("Gradient reversal harms Legal-Pegasus", ["legal-pegasus"], source, reversal),
        gain("Silver summaries help between dissimilar courts", _ADAPTED, silver, reversal),
    ]
    notes = [*_NOTES, "The Wilcoxon test is two-sided, on ROUGE-Lsum, against the source alone."]
    return Experiment("Table 5: gradient reversal and silver summaries", tables, findings, notes)


def table6(options: ExperimentOptions) -> Experiment:
    runs = RunBuilder(options)

    def row(
        label: str, run: SystemRun, reported: Sequence[float | None] = (None,) * 3
    ) -> ResultRow:
        cell = rouge_cell(run)
        return ResultRow(
            label, [Measurement(cell, *pair) for pair in zip(_SEGMENTS, reported, strict=True)]
        )

    rows = [row(label, runs.untrained(method, "uk")) for method, label in _OURS.items()]
    rows += [
        row(_label(method, source, how), runs.tuned(method, source, "uk", how), reported)
        for (method, source), settings in paper.SEGMENTS.items()
        for how, reported in zip(Transfer, settings, strict=True)
    ]
    columns = [name.capitalize() for name in _SEGMENTS]
    table = ResultTable("ROUGE-Lsum recall on UK-Abs", columns, rows, digits=3)
    return Experiment("Table 6: recall of each segment of the summary", [table], notes=_NOTES[:1])


def _table4_rows(runs: RunBuilder, target: str) -> Iterator[ResultRow]:
    place, sources = list(NAMES).index(target), [key for key in NAMES if key != target]
    yield from _our_rows(runs, target)
    for method in UNSUPERVISED:
        yield _row(method, runs.untrained(method, target), paper.UNTRAINED[method][place])
    for source in sources:
        reported = paper.TRAINED[SUMMARUNNER, source, target]
        yield _row(_label(SUMMARUNNER, source), runs.summarunner(source, target), reported)
    for method in RECIPES:
        reported = paper.UNTRAINED[method][place]
        yield _row(f"{method}, untuned", runs.untrained(method, target), reported)
    for method in RECIPES:
        for source in sources:
            run = runs.tuned(method, source, target, Transfer.source)
            yield _row(_label(method, source), run, paper.TRAINED[method, source, target])


def _table5_rows(runs: RunBuilder, target: str) -> Iterator[ResultRow]:
    yield from (ResultRow(row.label, [*row.figures, None]) for row in _our_rows(runs, target))
    for method, source, _ in (key for key in paper.ADAPTED if key[2] == target):
        alone = runs.tuned(method, source, target, Transfer.source)
        settings = (paper.TRAINED[method, source, target], *paper.ADAPTED[method, source, target])
        for how, reported in zip(Transfer, settings, strict=True):
            run = runs.tuned(method, source, target, how)
            row = _row(_label(method, source, how), run, reported)
            test = None if how is Transfer.source else Measurement(wilcoxon_cell(run, alone), "p")
            yield ResultRow(row.label, [*row.figures, test])


def _our_rows(runs: RunBuilder, target: str) -> Iterator[ResultRow]:
    return (_row(label, runs.untrained(method, target)) for method, label in _OURS.items())


def _table(target: str, rows: Iterable[ResultRow], more: Sequence[str] = ()) -> ResultTable:
    return ResultTable(f"On {NAMES[target]}", [*_COLUMNS, *_CHECKS, *more], [*rows], ["ROUGE-2"], 3)


def _row(label: str, run: SystemRun, reported: Sequence[float | None] = (None, None)) -> ResultRow:
    cell = rouge_cell(run)
    figures = [
        Measurement(cell, "rouge2"),
        Measurement(cell, "rougeL"),
        Measurement(cell, "rougeLsum", reported[0]),
        Measurement(bertscore_cell(run), "bertscore", reported[1]),
    ]
    checks = [Measurement(cell, metric) if run.start else None for metric in _CHECKS.values()]
    return ResultRow(label, [*figures, *checks])


def _label(method: str, source: str, how: Transfer = Transfer.source) -> str:
    return f"{method} from {NAMES[source]}{_SETTINGS[how]}"


def _finding(claim: str, pairs: Iterable[tuple[SystemRun, SystemRun]]) -> Claim:
    comparisons = [
        (Measurement(rouge_cell(first), "rougeLsum"), Measurement(rouge_cell(second), "rougeLsum"))
        for first, second in pairs
    ]
    return Claim(f"{claim} (ROUGE-Lsum)", comparisons, _NOISE)
