import random

import numpy as np
import pytest

from comity.text.terms import END, TOKEN, WORD, find_terms, group, stem_words, tokenize

SCRAPS = ["Ferries", "ferry", "sailed", "s.12(3)", "“no”", "—", "o’clock", "_", " ", " ", "\n", "§"]
SCRAPS += ["\x00", "\x1c", "\U0001f600", "²", "Zoë"]


def stems(terms):
    pairs = zip(terms.owners.tolist(), terms.tokens, strict=True)
    return [(owner, terms.stems[token]) for owner, token in pairs]


def test_tokens_are_the_patterns_and_their_words_are_the_terms():
    generator = random.Random(0)
    for _ in range(300):
        texts = ["".join(generator.choices(SCRAPS, k=generator.randrange(9))) for _ in range(4)]
        tokens = tokenize(texts)
        expected = [token for text in texts for token in (*TOKEN.findall(text), END)]
        assert [tokens.types[index] for index in tokens.indexes] == expected
        assert tokens.words.tolist() == [len(text.split()) for text in texts]
        rows = generator.sample(range(4), 3)
        words = [stem_words(WORD.findall(texts[row].lower())) for row in rows]
        expected = [(owner, stem) for owner, of_row in enumerate(words) for stem in of_row]
        assert stems(tokens.terms.words_of(rows)) == expected
        assert stems(find_terms([texts[row] for row in rows])) == expected


@pytest.mark.parametrize("size", [0, 1, 2, 500])
def test_groups_are_those_of_numpy(size):
    codes = np.random.default_rng(0).integers(40, size=size) * 10**12
    _, *expected = np.unique(codes, return_index=True, return_inverse=True, return_counts=True)
    found = group(codes)
    np.testing.assert_equal([found.firsts, found.kinds, found.uses], expected)
