"""How much of each segment of a reference a summary recalls (the paper's appendix B)."""

from collections.abc import Mapping

from rouge_score_rs import RougeScorer


def segment_recall(
    summary: str, segments: Mapping[str, str], measure: str = "rougeLsum"
) -> dict[str, float]:
    """The whole summary against each segment that is not empty. A line is a sentence."""
    scorer = RougeScorer([measure], use_stemmer=True)
    return {
        name: scorer.score(text, summary)[measure].recall
        for name, text in segments.items()
        if text.strip()
    }
