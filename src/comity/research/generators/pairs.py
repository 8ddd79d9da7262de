"""Training examples: each chunk of a judgment, with the part of the summary that tells of it."""

from collections.abc import Sequence
from typing import NamedTuple

from comity.research.generators.chunks import Chunk
from comity.research.generators.embedding import nearest
from comity.research.generators.reader import Reader
from comity.summarization.methods import Choose, choose_within
from comity.summarization.reasons import Reasons
from comity.summarization.scoring import ReadCase, sentences_of


class Pair(NamedTuple):
    chunk: list[int]
    summary: list[int]
    """Empty for a judgment that is only to be read."""


def gold_pairs(reader: Reader, case: ReadCase) -> list[Pair]:
    """Each sentence of a summary goes to the chunk that holds the sentence most like it."""
    chunks = reader.chunks(case.reasons.texts)
    summaries = [sentences_of(summary) for summary in case.summaries]
    if len(chunks) <= 1:
        return [_pair(reader, chunk, summary) for chunk in chunks for summary in summaries]
    places = [(number, index) for number, chunk in enumerate(chunks) for index in chunk.sentences]
    vectors = reader.embed([case.reasons.texts[index] for _, index in places])
    pairs = []
    for summary in summaries:
        parts: dict[int, list[str]] = {}
        for text, place in zip(summary, nearest(reader.embed(summary), vectors), strict=True):
            parts.setdefault(places[place][0], []).append(text)
        pairs += [_pair(reader, chunks[number], part) for number, part in sorted(parts.items())]
    return pairs


def silver_pairs(reader: Reader, reasons: Reasons, choose: Choose, ratio: float) -> list[Pair]:
    """The summary is an unsupervised method's, of `ratio` times the judgment's length."""
    chunks = reader.chunks(reasons.texts)
    chosen = set(choose_within(choose, reasons, round(ratio * sum(reasons.lengths))))
    pairs = []
    for chunk in chunks:
        if part := [reasons.texts[index] for index in chunk.sentences if index in chosen]:
            pairs.append(_pair(reader, chunk, part))
    return pairs


def bare_pairs(reader: Reader, reasons: Reasons) -> list[Pair]:
    return [Pair(reader.framed(chunk.tokens), []) for chunk in reader.chunks(reasons.texts)]


def _pair(reader: Reader, chunk: Chunk, sentences: Sequence[str]) -> Pair:
    """A summary that is too long loses whole sentences, lest the model learn to break off."""
    room = reader.output_tokens - len(reader.framed([]))
    first, *others = reader.encode(sentences)
    summary = first[:room]
    for tokens in others:
        if len(summary) + len(tokens) <= room:
            summary += tokens
    return Pair(reader.framed(chunk.tokens), reader.framed(summary))
