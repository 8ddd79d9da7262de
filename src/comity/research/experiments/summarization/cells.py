"""What is measured of a run. BERTScore and the test are cells apart, so that each can wait."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from statistics import fmean

from comity.evaluation.bertscore import MODEL
from comity.evaluation.rouge import rouge
from comity.evaluation.statistics import wilcoxon
from comity.research.experiments.grid import Cell
from comity.research.experiments.summarization.runs import SystemRun
from comity.research.generators.drafts import Review
from comity.research.summary_measures import faithfulness, load_bertscore, segments
from comity.summarization.lines import SummaryLine
from comity.summarization.scoring import ReadCase, by_measure, sentences_of

CHECKED = "checked_"
_bertscore = lru_cache(maxsize=1)(load_bertscore)


def rouge_cell(run: SystemRun) -> Cell:
    """ROUGE and segment recall. For a generator, its faults too, and all again after the checks."""

    def measure(seed: int, scratch: Path) -> Mapping[str, float]:
        summaries = run.summaries(seed, scratch.parent)
        figures = _means(_scores(one.lines, one.case) for one in summaries)
        if reviews := [(one.review, one.case) for one in summaries if one.review]:
            checked = _means(_checked_scores(*one) for one in reviews)
            figures |= {CHECKED + name: value for name, value in checked.items()}
            # Of every sentence that the model wrote, whether or not it fitted the budget.
            faulty = [bool(one.faults) for review, _ in reviews for one in review.candidates]
            figures["faulty"] = fmean(faulty or [0])
        return figures | {"cases": len(summaries)}

    return Cell(run.name, run.recipe, measure, seeded=run.train is not None)


def bertscore_cell(run: SystemRun) -> Cell:
    """The mean BERTScore of the run's summaries."""
    model = run.corpus.options.bertscore_model or MODEL

    def measure(seed: int, scratch: Path) -> Mapping[str, float]:
        score = _bertscore(model)
        return _means(score(one.lines, one.case) for one in run.summaries(seed, scratch.parent))

    recipe = run.recipe | {"BERTScore": model}
    return Cell(f"bertscore-{run.name}", recipe, measure, seeded=run.train is not None)


def wilcoxon_cell(run: SystemRun, baseline: SystemRun) -> Cell:
    """The p-value of the run's ROUGE-Lsum against the baseline's."""

    def measure(seed: int, scratch: Path) -> Mapping[str, float]:
        own, other = (
            [_scores(one.lines, one.case)["rougeLsum"] for one in summaries]
            for summaries in (each.summaries(seed, scratch.parent) for each in (run, baseline))
        )
        return {"p": wilcoxon(own, other)}

    recipe = run.recipe | {"against": f"{baseline.model['model']}, {baseline.model['steps']}"}
    return Cell(f"wilcoxon-{run.name}", recipe, measure)


def _scores(lines: Sequence[SummaryLine], case: ReadCase) -> dict[str, float]:
    text = "\n".join(line.text for line in lines)
    references = ["\n".join(sentences_of(summary)) for summary in case.summaries]
    return rouge(text, references) | segments(lines, case) | {"words": len(text.split())}


def _checked_scores(review: Review, case: ReadCase) -> dict[str, float]:
    lines = review.corrected(case.words)
    generated = sum(line.generated for line in lines) / max(len(lines), 1)
    return _scores(lines, case) | faithfulness(lines, case) | {"generated": generated}


def _means(rows: Iterable[Mapping[str, float]]) -> dict[str, float]:
    return {name: fmean(values) for name, values in by_measure(rows).items()}
