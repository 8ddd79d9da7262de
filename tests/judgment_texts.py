"""Invented prose, from which tests lay out judgments as different courts do."""

from comity.documents.read import read_text

SENTENCES = (
    "The tenant kept bees on the roof of the mill and sold the honey at the gate.",
    "The landlord wrote twice to say that the hives were a breach of the lease.",
    "Neither letter was answered, and the rent was paid on time throughout the year.",
    "A covenant of this kind is to be read as a reasonable tenant would have read it.",
    "Nothing in the evidence suggests that the roof was damaged by the weight of the hives.",
    "The surveyor accepted that the gutters had been blocked long before the bees arrived.",
    "It follows that the notice was served too early to have any effect on the tenancy.",
)


def prose(seed=0, sentences=3):
    return " ".join(SENTENCES[(seed + step) % len(SENTENCES)] for step in range(sentences))


def numbered(first, last, label="{}. "):
    return [label.format(number) + prose(number) for number in range(first, last + 1)]


def unnumbered(count):
    return [prose(seed, 4) for seed in range(count)]


def read_lines(*lines):
    """Read paragraphs, or lists of them, set one a line."""
    flat = [one for line in lines for one in ([line] if isinstance(line, str) else line)]
    return read_text("\n".join(flat))


def find(judgment, words):
    """The one paragraph that holds `words`."""
    (paragraph,) = [paragraph for paragraph in judgment.paragraphs if words in paragraph.text]
    return paragraph


def numbers(judgment):
    """Each number once for each stretch of paragraphs that carries it."""
    found = [paragraph.number for paragraph in judgment.paragraphs if paragraph.number]
    return [number for at, number in enumerate(found) if not at or found[at - 1] != number]


def counting(first, last):
    return [str(number) for number in range(first, last + 1)]
