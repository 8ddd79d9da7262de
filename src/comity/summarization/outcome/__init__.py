"""The order of the court that gave the judgment, verbatim and with its pinpoint."""

from comity.summarization.outcome.find import find_outcome
from comity.summarization.outcome.results import ArticleResult, Outcome

__all__ = ["ArticleResult", "Outcome", "find_outcome"]
