"""Whether one system scores higher than another on the same cases."""

from collections.abc import Sequence


def wilcoxon(scores: Sequence[float], baseline: Sequence[float]) -> float:
    """The two-sided p-value of the Wilcoxon signed-rank test: 1 where no case differs."""
    from scipy import stats

    differences = [own - other for own, other in zip(scores, baseline, strict=True) if own != other]
    return float(stats.wilcoxon(differences).pvalue) if differences else 1.0
