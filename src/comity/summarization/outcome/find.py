"""Finding the outcome of any judgment."""

from comity.analysis.operative import operative_outcome
from comity.analysis.results import Outcome
from comity.documents.judgment import Judgment
from comity.summarization.outcome.choice import choose_passage
from comity.summarization.outcome.excerpt import excerpt
from comity.summarization.outcome.passages import order_passages


def find_outcome(judgment: Judgment) -> Outcome | None:
    """This court's order in its own words, or None where it makes none or it is in doubt."""
    if outcome := operative_outcome(judgment):
        return outcome
    passage = choose_passage(judgment, order_passages(judgment))
    return excerpt(judgment, passage) if passage else None
