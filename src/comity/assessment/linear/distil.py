"""Make a lexicon: choose words that name nobody, and take their vectors from an encoder.

This is the only part of the default assessor that needs PyTorch, and only `--encoder` runs it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoTokenizer

from comity.assessment.linear.arrays import Floats, normalize
from comity.assessment.linear.lexicon import Lexicon
from comity.assessment.linear.training_data import read_accounts
from comity.assessment.provisions import CONVENTION
from comity.corpora.cases import Case
from comity.models.encoder import Encoder, Encoding
from comity.text.words import STOP_WORDS

DIMENSIONS = 240
WHITENING = 0.7
_CASED_TOKENIZER = "FacebookAI/roberta-base"
_MIN_CASES = 3
_BRACKETS = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"[^\W\d_]+")
_MEANINGFUL_GRAMMAR = "no not against without own same again only because after before"
_ALWAYS_CAPITALISED = """
    muslim muslims islam islamic roma gypsy gypsies jewish jews catholic jehovah sikh hindu buddhist
    baptist pentecostal africans hindus christians christianity bible koran quran ramadan sabbath
    god facebook twitter hiv dna lgbt ngo european strasbourg"""
# Words that are written in lower case, yet give away a state or often name a person or a town.
_GIVEAWAYS = """
    united kingdom republic federation turkey polish china guinea jersey
    rouble roubles ruble rubles euro euros pound pounds sterling franc francs lira liras lire
    hryvnia hryvnias zloty zlotys koruna korunas kuna kunas lei lev levs forint forints marks
    schilling schillings guilder guilders kronor kroner dinar dinars dollar dollars drachmas
    amber angel archer baker barber basil bell berry bill bob brown bush butler carol carpenter
    cliff cook cooper coward daisy dawn dean don drew earl fisher ford fox frank gardener
    gene graham grace gray green grey hall harry hill holly hunter ion iris ivy jack jade joy king
    knight lamb lee lily marina mark mason max miller morris nick olive pat pearl penny peter porter
    potter prince ray reed rob robin rose ruby sally shepherd singer smith stone swift tailor taylor
    turner victor violet wade walker weaver wolf wood woods wright
    bath nice graz van von der den del ben bin ibn ali"""


def distil_lexicon(cases: Sequence[Case], encoder_name: str) -> Lexicon:
    """A lexicon of the cases' ordinary words and of everyday ones, with the encoder's vectors."""
    encoder = Encoder(Encoding(encoder_name))
    chosen = _words_of_cases(cases) | _everyday_words(encoder) | _words_of_accounts()
    chosen = {word for word in chosen if word.isascii() and len(word) > 2} - STOP_WORDS
    chosen |= {*_MEANINGFUL_GRAMMAR.split(), *_ALWAYS_CAPITALISED.split()}
    words = sorted(chosen - set(_GIVEAWAYS.split()))
    with torch.inference_mode():
        vectors = np.stack([states.mean(dim=0).float().numpy() for states in encoder(words)])
    return Lexicon(words, _whiten(vectors), encoder_name)


def _lower_case_words(text: str) -> set[str]:
    return {word for word in _WORD.findall(text) if word.islower()}


def _words_of_cases(cases: Sequence[Case]) -> set[str]:
    """Words of several cases and states. Brackets are skipped, since they hold foreign terms."""
    counts: Counter[str] = Counter()
    states: defaultdict[str, set[str]] = defaultdict(set)
    for case in cases:
        text = " ".join(case.facts)
        if text.islower():
            continue  # Its names could not be told from words.
        words = _lower_case_words(_BRACKETS.sub(" ", text))
        counts.update(words)
        for word in words:
            states[word].add(case.respondent or case.id)
    return {word for word, count in counts.items() if count >= _MIN_CASES and len(states[word]) > 1}


def _everyday_words(encoder: Encoder) -> set[str]:
    """Whole words of the encoder that a cased tokenizer ranks above their capitalised form."""
    ranks = AutoTokenizer.from_pretrained(_CASED_TOKENIZER).get_vocab()
    words = {token.lstrip("Ġ▁") for token in encoder.tokenizer.get_vocab()}
    return {
        word
        for word in words
        if word.isalpha()
        and word.islower()
        and ranks.get(f"Ġ{word}", len(ranks)) < ranks.get(f"Ġ{word.capitalize()}", len(ranks))
    }


def _words_of_accounts() -> set[str]:
    texts = [account.text for account in read_accounts()] + [item.text for item in CONVENTION]
    return _lower_case_words(" ".join(texts))


def _whiten(vectors: Floats) -> Floats:
    """Keep the main directions, and flatten the few that all words share."""
    centred = normalize(vectors) - normalize(vectors).mean(axis=0)
    _, strengths, directions = np.linalg.svd(centred, full_matrices=False)
    return normalize(centred @ directions[:DIMENSIONS].T / strengths[:DIMENSIONS] ** WHITENING)
