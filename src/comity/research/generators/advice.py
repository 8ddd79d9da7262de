"""Which of the paper's settings suits a source and a target."""

from collections.abc import Sequence

from comity.corpora.similarity import profile, rank_sources
from comity.corpora.summaries import Report, SummarizedCase
from comity.research.generators.recipes import Transfer

_SAMPLE = 300
_ERASABLE = "legal-pegasus"


def advise_transfer(
    method: str, source: Sequence[SummarizedCase], target: Sequence[SummarizedCase], report: Report
) -> Transfer:
    """Section 9 of the paper."""
    if method == _ERASABLE:
        silver, reason = True, "reversal alone erases a legal model's pre-training"
    else:
        [choice] = rank_sources(profile("", target, _SAMPLE), [profile("", source, _SAMPLE)])
        silver, reason = choice.silver, choice.reason
    report(f"Adapting by gradient reversal{' and silver summaries' * silver}: {reason}.")
    return Transfer.silver if silver else Transfer.reversal
