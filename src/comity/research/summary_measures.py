"""What can be measured of a summary besides ROUGE."""

from collections.abc import Sequence

from comity.evaluation.particulars import share_found
from comity.evaluation.rouge import segment_recall
from comity.research import require_neural
from comity.research.generators.checker import Checker
from comity.summarization.lines import SummaryLine
from comity.summarization.scoring import Measure, ReadCase, sentences_of


def faithfulness(lines: Sequence[SummaryLine], case: ReadCase) -> dict[str, float]:
    """The share of particulars that the source holds, and of sentences that fail a check."""
    if not any(line.generated for line in lines):
        return {"found": 1.0, "faulty": 0.0}
    texts = case.reasons.texts
    checker = Checker(texts)
    faulty = sum(bool(checker.check(line.text, [line.support]).faults) for line in lines)
    found = share_found((line.text for line in lines), "\n".join(texts))
    return {"found": found, "faulty": faulty / len(lines)}


def segments(lines: Sequence[SummaryLine], case: ReadCase) -> dict[str, float]:
    """The recall of each segment of the reference (the paper's appendix B)."""
    parts = {name: "\n".join(sentences_of(text)) for name, text in case.segments.items()}
    return segment_recall("\n".join(line.text for line in lines), parts)


def load_bertscore(model: str | None = None, truncate: bool = False) -> Measure:
    """The measure that gives a summary's BERTScore under this encoder."""
    require_neural()
    from comity.evaluation.bertscore import MODEL, BertScorer

    scorer = BertScorer(model or MODEL, truncate)

    def bertscore(lines: Sequence[SummaryLine], case: ReadCase) -> dict[str, float]:
        references = [" ".join(summary.split()) for summary in case.summaries]
        return {"bertscore": scorer.score(" ".join(line.text for line in lines), references)}

    return bertscore
