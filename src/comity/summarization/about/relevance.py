"""Score a judgment, and each of its sentences, against a question."""

from dataclasses import dataclass
from math import log

import numpy as np

from comity.summarization.about.question import Question, rarities, unit_length, word_vectors
from comity.summarization.brief import SPEAKS
from comity.summarization.reasons import Reasons
from comity.text.terms import Floats

WHOLE = 0.92
"""A judgment speaks to a question if one sentence has this share of it, if only in passing."""
USUAL_SENTENCES = 150
CONTEXT, MEANING = 0.3, 0.3
"""What a sentence gains by its neighbours' matches, and by its words as a whole."""
_TELLING = ("brief", "story", "issue", "holding", "reason")


@dataclass(frozen=True, slots=True)
class Relevance:
    """How much a judgment's reasons have to say on a question."""

    score: float
    """From 0 to 1. It is under `SPEAKS` only if the judgment says nothing on the question."""
    shares: Floats
    """For each sentence, the share of the question that it holds, by weight."""
    sentences: Floats
    """For each sentence, how much it is to be wanted."""


def find_relevance(reasons: Reasons, question: Question) -> Relevance:
    """Match the question's words, or words of like meaning, in each sentence."""
    terms, analysis = reasons.terms(reasons.rows), reasons.analysis
    holds = terms.counts().sign()
    by_stem = question.matches(terms.stems)
    matches = np.zeros((terms.sentence_count, len(question.stems)), np.float32)
    hits = np.flatnonzero(by_stem.sum(axis=1)[terms.tokens])
    np.maximum.at(matches, terms.owners[hits], by_stem[terms.tokens[hits]])
    shares = matches @ question.weights

    meaning = unit_length(question.weights @ word_vectors(question.stems))
    vectors = unit_length(holds @ (word_vectors(terms.stems) * rarities(terms.stems)[:, None]))
    central = np.max([analysis.slot(name) for name in _TELLING], axis=0)
    uses = (matches**2).sum(axis=0)
    enough = 0.3 + 0.9 * len(matches) / USUAL_SENTENCES  # As BM25 allows for length.
    signs = (
        # The question's words are in the sentences that tell the case, together, and often.
        (matches * np.sqrt(central)[:, None]).max(axis=0) @ question.weights,
        np.sort(shares)[-3:].mean(),
        uses / (uses + enough) @ question.weights,
        # The judgment's words, as a whole, are like the question's.
        (unit_length((central + 0.05) @ vectors) @ meaning).clip(0),
    )
    score = float(np.mean(signs))
    # Half of a long question is telling, where half of "drink driving" is not.
    needed = max(0.65 - 0.15 * log(question.information), 0.22)
    speaks = score >= needed or shares.max() >= WHOLE
    score = SPEAKS + (1 - SPEAKS) * score if speaks else SPEAKS * score / needed

    around = np.convolve(shares, [0.25, 0.25, 0, 0.25, 0.25])[2:-2]
    match = shares + CONTEXT * around + MEANING * (vectors @ meaning).clip(0)
    # What the court itself concluded is wanted before what it was told, or only recounts.
    voice = 0.5 + 0.3 * analysis.part("R") + 0.15 * analysis.part("ILF") - 0.5 * analysis.part("XS")
    answers = np.maximum(analysis.slot("holding"), analysis.slot("reason"))
    wanted = match * (voice + 0.3 * answers + 0.2 * central)
    return Relevance(int(1000 * score) / 1000, shares, wanted)
