"""The order of the court that gave the judgment, verbatim and with its pinpoint."""

from comity.analysis.results import ArticleResult, Outcome
from comity.summarization.outcome.find import find_outcome

__all__ = ["ArticleResult", "Outcome", "find_outcome"]
