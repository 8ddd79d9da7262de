"""Cutting a judgment into chunks."""

import random

import pytest

pytest.importorskip("torch")

from comity.research.generators.chunker import cut_chunks


@pytest.mark.parametrize("seed", range(20))
def test_chunks_lose_nothing_and_end_with_sentences(seed):
    draw, numbers = random.Random(seed), iter(range(10**6))
    limit = draw.randint(5, 40)
    sentences = {
        index: [next(numbers) for _ in range(draw.choice([1, 3, 8, 20, 90]))]
        for index in range(draw.randint(1, 30))
    }
    chunks = cut_chunks(sentences, limit)
    assert [token for chunk in chunks for token in chunk.tokens] == list(range(next(numbers)))
    assert all(0 < len(chunk.tokens) <= limit for chunk in chunks)
    for index, tokens in sentences.items():
        assert len(tokens) > limit or sum(index in chunk.sentences for chunk in chunks) == 1


def test_chunks_are_even():
    chunks = cut_chunks({index: [0] * 10 for index in range(12)}, 100)
    assert [len(chunk.tokens) for chunk in chunks] == [60, 60]
