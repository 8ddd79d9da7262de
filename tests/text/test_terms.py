import random

from comity.text.terms import END, TOKEN, find_terms, tokenize

SCRAPS = ["Ferries", "ferry", "sailed", "s.12(3)", "“no”", "—", "o’clock", "_", " ", " ", "\n", "§"]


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
        rows = generator.sample(range(4), 3)
        assert stems(tokens.terms.words_of(rows)) == stems(find_terms([texts[i] for i in rows]))
