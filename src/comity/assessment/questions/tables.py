"""This package's TOML files: the words to look for, and the rules to cite."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from comity.assessment.questions.account import Sentence
from comity.assessment.results import Question


@cache
def table(name: str) -> dict[str, dict[str, str]]:
    """The entries of a file, each text on one line."""
    entries = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    return {
        title: {key: " ".join(text.split()) for key, text in entry.items()}
        for title, entry in entries.items()
    }


def question(topic: str, treaty: str, text: str, sentences: Iterable[Sentence] = ()) -> Question:
    """A question raised by some sentences, followed by the treaty's rule on its topic."""
    entry = table("procedure")[topic]
    evidence = tuple(dict.fromkeys(sentence.evidence for sentence in sentences))
    text = f"{text} {entry.get(treaty, '')}".rstrip()
    return Question(topic, text, evidence, entry[f"{treaty}_source"])
