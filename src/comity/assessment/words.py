"""Numbers in words, and a split into words that is quick enough to do beside the model."""

from string import ascii_lowercase, digits

_ONES = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ONES = {word: at for at, word in enumerate(_ONES.split(), 1)}
TENS = {word: 10 * at for at, word in enumerate(_TENS.split(), 2)}
_SPACED = bytes(code if chr(code) in ascii_lowercase + digits else 32 for code in range(256))


def fold(text: str) -> str:
    """The text in lower-case ASCII, with each character at its own offset."""
    for typed, plain in (("’", "'"), ("\xa0", " "), ("–", "-"), ("‑", "-")):
        text = text.replace(typed, plain)
    return text.encode("ascii", "replace").lower().decode()


def without_marks(folded: str) -> str:
    """The same, with a space for all but letters and digits."""
    return folded.encode().translate(_SPACED).decode()
