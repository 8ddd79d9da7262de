"""Sets of words, written as running text."""


def word_set(text: str) -> frozenset[str]:
    """The words of `text`, in which `_` stands for a space inside a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())
