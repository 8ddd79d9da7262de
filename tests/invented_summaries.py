"""Invented judgments with summaries, in which the sentences worth keeping have a cue."""

import json
import random
from importlib.resources import files

from comity.documents.judgment import Judgment, Paragraph

SAMPLE = files("comity") / "samples" / "judgment.txt"

_NOUNS = """lease harbour permit invoice tenant vessel boundary pension warehouse contract orchard
licence cargo meadow surveyor drainage quarry bridge ferry notice deposit engine fence market
timber channel ledger tariff lantern cellar"""
_VERBS = "damaged covered replaced delayed required exceeded altered secured"
CUE = "The decisive point is that"


def judgment_of(*texts, part="majority"):
    return Judgment("invented", tuple(Paragraph(t, ((0, len(t)),), part=part) for t in texts))


def sentence(generator, opening="The record shows that"):
    first, second, third, fourth = generator.sample(_NOUNS.split(), 4)
    verb = generator.choice(_VERBS.split())
    return f"{opening} the {first} {second} {verb} the {third} near the {fourth}."


def case(seed, length=30):
    generator = random.Random(seed)
    kept = generator.sample(range(length), 4)
    sentences = [
        sentence(generator, CUE) if i in kept else sentence(generator) for i in range(length)
    ]
    summary = " ".join(sentences[i] for i in sorted(kept))
    return {"id": f"case-{seed}", "text": "\n\n".join(sentences), "summaries": [summary]}


def write_corpus(path, seeds):
    path.write_text("".join(json.dumps(case(seed)) + "\n" for seed in seeds), encoding="utf-8")
    return path
