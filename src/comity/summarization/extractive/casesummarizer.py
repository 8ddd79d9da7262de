"""CaseSummarizer (Polsley et al. 2016): TF-IDF, raised for dates, names and legal terms."""

import re
from collections.abc import Sequence

import numpy as np

from comity.summarization.term_weights import best_first, content_counts, tf_idf
from comity.text.terms import WORD, find_terms, stem_words

_LEGAL_TERMS = """
    accused acquittal act adjournment admissible affidavit affirm allegation amendment appeal
    appellant applicant arbitration article assessment authority award bail breach certiorari
    charge claim claimant clause compensation constitution construction contempt contract
    convention conviction counsel court covenant custody damages decree defence defendant detention
    discretion dismiss doctrine duty entitlement equity estoppel evidence finding fraud guilty
    hearing held indictment injunction interlocutory interpretation judge judgment judicial
    jurisdiction jury lawful lease legal legislation liability limitation litigation mandamus merits
    mortgage motion negligence obligation offence order ordinance party penalty petition petitioner
    plaintiff plea precedent presumption principle proceedings proof prosecution provision proviso
    quash regulation relief remand remedy respondent reverse right rule section sentence statute
    statutory submission subsection suit tenant testimony tort trial tribunal trust unlawful valid
    verdict void waiver warrant witness writ
""".split()  # noqa: SIM905
TITLE = "CaseSummarizer"
NUMBER_WEIGHT, NAME_WEIGHT, LEGAL_WEIGHT = 0.2, 0.3, 1.5
_LEGAL_STEMS = frozenset(stem_words(_LEGAL_TERMS))
_DIGIT = re.compile(r"\d")


def rank(texts: Sequence[str], budget: int) -> list[int]:
    """Sentence indexes, from the highest weight down."""
    terms = find_terms(texts)
    counts = content_counts(terms)
    lengths = np.maximum(terms.lengths(), 1)
    # Each word weighs what it weighs in the document as a whole.
    weight = counts @ tf_idf(counts).sum(axis=0) / lengths
    has_number = np.array([_DIGIT.search(text) is not None for text in texts])
    names = np.array([sum(word.istitle() for word in WORD.findall(text)[1:]) for text in texts])
    legal = terms.counts() @ np.array([stem in _LEGAL_STEMS for stem in terms.stems], float)
    bonus = NUMBER_WEIGHT * has_number + (NAME_WEIGHT * names + LEGAL_WEIGHT * legal) / lengths
    return best_first(weight + weight.std() * bonus)
