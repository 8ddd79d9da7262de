"""Invented labelled judgments, in which each kind of sentence has a cue of its own."""

import json
import random

import numpy as np
from invented_summaries import sentence

from comity.analysis.network import ALL_SLOTS
from comity.analysis.sentences import Analysis
from comity.corpora.briefs import PARTS, RESULTS
from comity.text.terms import find_terms, weigh_topics

# The opening words, the part and the slot.
KINDS = [
    ("One stormy night", "F", "story"),
    ("The puzzle is whether", "I", "issue"),
    ("Learned friends urge that", "A", None),
    ("The key point is that", "R", "reason"),
    ("The upshot is that", "R", "holding"),
    *[("The record shows that", "F", None)] * 10,
]
ORDERS = {"allowed": "The appeal succeeds.", "dismissed": "The appeal fails."}


def labelled_case(seed):
    generator = random.Random(seed)
    kinds = generator.sample(KINDS, len(KINDS))
    result = generator.choice(list(ORDERS))
    rows = [(sentence(generator, cue), part, slot) for cue, part, slot in kinds]
    rows.append((ORDERS[result], "O", "order"))
    return {
        "id": f"case-{seed}",
        "text": "\n\n".join(text for text, _, _ in rows),
        "sentences": [{"text": text, "part": part} for text, part, _ in rows],
        "slots": {"below": []} | {slot: [i] for i, (_, _, slot) in enumerate(rows) if slot},
        "result": result,
    }


def write_labelled(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def analysis_of(judgment, *labels, result="dismissed"):
    """An analysis that is sure of each sentence's label: its part and its slots, as "R holding"."""
    sentences, labels = judgment.sentences(), [label.split() for label in labels]
    assert len(sentences) == len(labels)
    counts = find_terms([one.text for one in sentences]).counts()
    spread = np.bincount(counts.indices)
    slots = np.array([[0.9 * (name in label) for name in ALL_SLOTS] for label in labels], "f")
    return Analysis(
        sentences=sentences,
        parts=np.array([[part == label[0] for part in PARTS] for label in labels], "f"),
        slots=slots,
        results=np.array([[0.7 if name == result else 0.1 for name in RESULTS]] * len(labels), "f"),
        quoted=np.zeros(len(labels), bool),
        topics=weigh_topics(counts, np.log((len(labels) + 1) / spread)),
    )
