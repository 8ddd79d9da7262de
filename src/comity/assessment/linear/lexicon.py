"""The words that the model can see, each with a vector of its meaning.

Names, places, states, dates and numbers are not among them, so none can change an answer.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase

import numpy as np

from comity.assessment.linear.arrays import Indexes, Quantized, Stored, Table, quantize
from comity.assessment.scorer import SHIPPED_ASSESSOR
from comity.models.folder import StoredModel, read_model
from comity.text.patterns import lazy_pattern

# For UTF-8: an accented Latin letter becomes "_", which no known word has, and a mark a space.
_LETTERS = bytes(
    code if chr(code) in ascii_lowercase else ord("_" if 0xC3 <= code <= 0xC8 else " ")
    for code in range(256)
)
_LATER_BYTES = bytes(range(0x80, 0xC0))
# Ordinary words that stand here as part of a person's name, a state's name or a date.
_NAMING = lazy_pattern(
    r"\b(?:(?:mrs?|ms|miss|dr)\b\.? ?(?:[a-z]\. ?){0,3}[a-z]+"
    r"|former yugoslav|great britain|(?:north|northern) (?:macedonia|ireland)|united states"
    r"|march(?= \d)|(?<=\d )march|(?<=in )march)\b"
)
_NAMING_OPENS = frozenset(
    {"mr", "mrs", "ms", "miss", "dr", "yugoslav", "britain", "north", "northern", "united", "march"}
)
_INVISIBLE = lazy_pattern("[\xad\u200b-\u200d\u2060\ufeff]")


def plain_case(text: str) -> str:
    """A text in lower case, without invisible or merely typographic characters."""
    plain = text if text.isascii() else unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return plain.lower()


def without_names(plain: str) -> str:
    """A lower-case text with spaces for those ordinary words that are part of a name or a date."""
    return _NAMING.sub(lambda match: " " * len(match[0]), plain)


def _split_words(plain: str) -> list[str]:
    return plain.encode(errors="replace").translate(_LETTERS, _LATER_BYTES).decode().split()


class Lexicon:
    """The known words, and their vectors: words by dimensions."""

    def __init__(self, words: Sequence[str], vectors: Table, encoder: str) -> None:
        self.words = words
        self.vectors = vectors
        self.encoder = encoder
        """The sentence encoder from which the vectors were distilled."""
        self.index = dict(zip(words, range(len(words)), strict=True))

    def __len__(self) -> int:
        return len(self.words)

    def encode(self, text: str) -> Indexes:
        """The positions of the text's known words, in its order."""
        words = _split_words(plain := plain_case(text))
        if not _NAMING_OPENS.isdisjoint(words):  # Most paragraphs are spared the slow pattern.
            words = _split_words(without_names(" ".join(plain.split())))
        return np.array([at for at in map(self.index.get, words) if at is not None], np.int32)

    def arrays(self) -> Stored:
        """What to store."""
        words = np.frombuffer(" ".join(self.words).encode(), dtype=np.uint8)
        return {"words": words, **quantize("vectors", self.vectors)}

    @classmethod
    def restore(cls, stored: StoredModel) -> "Lexicon":
        """That of an assessor's folder."""
        words = stored.arrays["words"].tobytes().decode().split()
        return cls(words, Quantized("vectors", stored.arrays), stored.config["encoder"])


@cache
def shipped_model() -> StoredModel:
    """The Convention's model as it is stored. The Covenant's and the account reader share it."""
    return read_model(SHIPPED_ASSESSOR, "assessor")


@cache
def shipped_lexicon() -> Lexicon:
    """The lexicon of the model that comes with Comity."""
    return Lexicon.restore(shipped_model())
