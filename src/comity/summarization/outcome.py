"""The outcome alone, for a caller who wants no brief."""

from comity.analysis.model import SHIPPED_ANALYZER, load_analyzer
from comity.analysis.outcome import decide_outcome
from comity.analysis.results import Outcome
from comity.analysis.sentences import analyze
from comity.documents.judgment import Judgment
from comity.text.terms import tokenize


def find_outcome(judgment: Judgment) -> Outcome | None:
    """This court's order in its own words, or None where it makes none or it is in doubt."""
    sentences = judgment.sentences()
    if not sentences:
        return None
    tokens = tokenize([sentence.text for sentence in sentences])
    analysis = analyze(judgment, sentences, tokens, load_analyzer(SHIPPED_ANALYZER))
    return decide_outcome(judgment, analysis)
